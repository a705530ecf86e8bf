package airsup.session.review;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Snapshot;
import airsup.game.agenda.Owed;
import airsup.game.aircraft.Aircraft;
import airsup.game.report.Report;
import airsup.pilot.Interruption;
import airsup.referee.Referee;
import airsup.session.play.Match;
import airsup.session.play.Moments;
import airsup.session.replay.Turns;
import airsup.store.record.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A recorded game played over, one step of the referee at a time.
 *
 * @param unplayed how many lines that rolled dice play otherwise under today's rules, and so tell nothing
 */
record Timeline(List<Step> steps, int unplayed) {
    /** It runs from one die or choice that was owed to the next. */
    record Step(Game before, Game after, List<Report> reports) {
        List<Report.Rolled> rolls() {
            return reports.stream()
                    .filter(Report.Rolled.class::isInstance)
                    .map(Report.Rolled.class::cast)
                    .toList();
        }
    }

    static Timeline of(Match match, Turns turns, Consumer<String> progress) {
        Moments moments = new Moments(match);
        List<History.Entry> entries = match.history().standing();
        List<Step> steps = new ArrayList<>();
        int unplayed = 0;
        for (int i = 1; i < entries.size(); i++) {
            Interruption.check();
            History.Entry entry = entries.get(i);
            Snapshot start = entries.get(i - 1).after();
            Game game = start.game();
            if (turns.overlap(game, entry.after().game())) {
                progress.accept("Playing over game-turn " + game.turn() + " of "
                        + match.game().turn());
                List<Moments.Moment> line = moments.everyStep(start, entry);
                for (Moments.Moment moment : line) {
                    steps.add(new Step(game, moment.game(), moment.reports()));
                    game = moment.game();
                }
                if (line.isEmpty()) {
                    unplayed += entry.dice().isEmpty() ? 0 : 1;
                    steps.add(new Step(game, entry.after().game(), List.of()));
                }
            }
        }
        return new Timeline(steps, unplayed);
    }

    /** Where the flights of a game-turn left everybody, before any launch. Empty if play did not pause there. */
    Optional<Game> afterFlights(int turn) {
        return steps.stream()
                .map(Step::after)
                .filter(game -> game.turn() == turn && Lists.all(game.inPlay(), Aircraft::hasFlown))
                .filter(game -> Referee.owed(game) instanceof Owed.Decision asked
                        && asked.phase().isAfterFlights()
                        && !game.isOver())
                .findFirst();
    }

    /** The last position of a game-turn. Where play did not pause there, the first of the next has the same paths. */
    Optional<Game> endOf(int turn) {
        List<Game> games = Lists.map(steps, Step::after);
        Optional<Game> last = Lists.last(Lists.filter(games, game -> Turns.of(game) == turn));
        return last.filter(game -> Lists.all(game.inPlay(), Aircraft::hasFlown))
                .or(() -> Lists.first(games, game -> game.turn() == turn + 1).map(game -> game.withTurn(turn)))
                .or(() -> last);
    }

    List<Report> reportsOf(int turn) {
        List<Report> reports = new ArrayList<>();
        for (Step step : steps) {
            int now = Turns.of(step.before());
            for (Report report : step.reports()) {
                if (report instanceof Report.TurnBegan began) {
                    now = began.turn();
                } else if (now == turn) {
                    reports.add(report);
                }
            }
        }
        return reports;
    }
}
