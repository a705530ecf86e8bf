package airsup.rules.scenario;

import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Condition;
import airsup.game.Game;
import airsup.game.Progress;
import airsup.game.Report;
import airsup.game.Scenario;
import airsup.game.Scoring;
import airsup.rules.Play;
import airsup.rules.damage.Damages;
import airsup.rules.victory.Scores;
import airsup.rules.victory.Victory;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** When a scenario is over, and who has won it. */
public final class Endings {
    private Endings() {}

    public static boolean isDue(Game game, boolean turnEnding) {
        OptionalInt length = game.setup().length();
        Optional<Condition> end = game.setup().end();
        return (turnEnding && length.isPresent() && game.turn() >= length.getAsInt())
                || (end.isPresent() && holds(game, end.get(), turnEnding));
    }

    public static void decide(Play play) {
        creditUnopposedTurns(play);
        Progress.Result result = result(play);
        play.update(play.game().withProgress(play.game().progress().withResult(Optional.of(result))));
        play.report(new Report.Ended(result));
    }

    /** With no enemy left there is nothing to play out: the survivors score the game-turns that remain. */
    private static void creditUnopposedTurns(Play play) {
        Game game = play.game();
        int remaining = game.setup().length().orElse(0) - game.turn();
        for (Aircraft survivor : game.inPlay()) {
            if (remaining > 0 && game.enemiesOf(survivor).isEmpty()) {
                Scores.award(play, survivor, Scoring.Event.TURN_SURVIVED, remaining);
            }
        }
    }

    private static Progress.Result result(Play play) {
        for (Scenario.Outcome outcome : play.game().setup().outcomes()) {
            List<Aircraft> victims = outcome.destroys().map(play.game()::all).orElse(List.of());
            String roller = victims.isEmpty()
                    ? play.game().scenario().id()
                    : victims.get(0).name();
            if (holds(play.game(), outcome.condition(), false)
                    && outcome.hazard()
                            .map(hazard -> strikes(play, roller, hazard))
                            .orElse(true)) {
                victims.stream()
                        .filter(Aircraft::isInPlay)
                        .forEach(victim -> Damages.destroy(play, victim, "is shot down", Rule.SCENARIO));
                return new Progress.Result(outcome.winner(), Optional.empty(), outcome.text());
            }
        }
        return Victory.byPoints(play.game());
    }

    static boolean strikes(Play play, String unit, Scenario.Hazard hazard) {
        return play.risks(
                Roll.of(unit, hazard.purpose(), Rule.SCENARIO).needing(hazard.need(), "it is hit", "it escapes"));
    }

    static boolean holds(Game game, Condition condition, boolean turnEnding) {
        if (condition instanceof Condition.All all) {
            return all.parts().stream().allMatch(part -> holds(game, part, turnEnding));
        } else if (condition instanceof Condition.Any any) {
            return any.parts().stream().anyMatch(part -> holds(game, part, turnEnding));
        } else if (condition instanceof Condition.Not not) {
            return !holds(game, not.part(), turnEnding);
        } else if (condition instanceof Condition.TurnIn turn) {
            return turn.turns().holds(game.turn());
        } else if (condition instanceof Condition.Count count) {
            boolean inPlay = count.state() == Condition.State.IN_PLAY;
            return count.range().holds((int) game.all(count.who()).stream()
                    .filter(one -> one.isInPlay() == inPlay)
                    .count());
        } else if (condition instanceof Condition.CourseFlown) {
            return game.setup()
                    .course()
                    .map(course -> game.progress().gates() == course.gates().size())
                    .orElse(false);
        } else if (condition instanceof Condition.Leads leads) {
            List<Progress.Award> tally = Scores.tally(game);
            return game.sides().stream()
                    .filter(side -> !side.equals(leads.side()))
                    .allMatch(side -> Scores.total(tally, leads.side()).compareTo(Scores.total(tally, side)) > 0);
        }
        return condition instanceof Condition.TurnEnding && turnEnding;
    }
}
