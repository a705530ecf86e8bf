package airsup.table;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Owed;
import airsup.game.Report;
import airsup.game.Terms;
import airsup.referee.Referee;
import airsup.referee.Ruling;
import airsup.rules.intelligence.Censor;
import airsup.view.Narrator;
import airsup.view.Page;
import airsup.view.Reply;
import java.util.List;
import java.util.Set;

/** The answer to {@code try}: what a line would do, as far as the screen may show it. */
final class Rehearsal {
    private Rehearsal() {}

    static Reply of(Game game, Screen screen, Input input, Set<Rule> waived, List<String> notice) {
        Ruling ruling = Referee.rehearse(game, input, new Terms(waived, Set.of()));
        // Where a try leads is not the players' to know: it could identify an enemy, or end the game.
        Game after = screen.hides(game) ? ruling.game().withProgress(game.progress()) : ruling.game();
        List<Report> reports = screen.show(
                game,
                after,
                ruling.reports().stream()
                        .filter(report -> !screen.hides(game) || !Censor.reveals(report))
                        .toList());
        Page page = new Page().all(notice).all(Narrator.tell(screen.show(after), reports));
        screen.changes(game, after, false)
                .forEach(change ->
                        page.line("That would " + Character.toLowerCase(change.charAt(0)) + change.substring(1)));
        if (screen.show(after, ruling.owed()) instanceof Owed.DieRoll die) {
            page.line("What follows depends on " + die.roll().unit() + "'s roll for "
                    + die.roll().purpose() + ".");
        }
        return Reply.of(page.line("This was only a try: nothing has changed.").lines())
                .withReports(reports);
    }
}
