package airsup.table;

import airsup.cards.Box;
import airsup.dice.Cup;
import airsup.files.History;
import airsup.game.Game;
import airsup.game.Report;
import airsup.game.Scenario;
import airsup.referee.Referee;
import airsup.view.BoardView;
import airsup.view.Narrator;
import airsup.view.Page;
import airsup.view.Reply;
import java.util.List;

/** A scenario just dealt: its record so far, and the rolls that were made for its set-up. */
record NewGame(History history, List<Report> rolls) {

    static NewGame deal(Box box, Scenario scenario, Cup cup, String line) {
        Dealer.Dealt dealt = Dealer.deal(cup, Referee.begin(box, scenario), false);
        Game game = dealt.after().game();
        Screen screen = new Screen();
        List<Report> rolls = screen.show(
                game,
                game,
                dealt.reports().stream().filter(Report.Rolled.class::isInstance).toList());
        List<String> briefing = new Page()
                .all(Narrator.tell(screen.show(game), rolls))
                .all(BoardView.briefing(screen.show(game)))
                .all(screen.notice(game))
                .lines();
        return new NewGame(
                new History(new History.Entry(History.Kind.PLAY, line, dealt.after(), dealt.dice(), briefing)), rolls);
    }

    Reply briefing() {
        return Reply.of(history.latest().report()).withReports(rolls);
    }
}
