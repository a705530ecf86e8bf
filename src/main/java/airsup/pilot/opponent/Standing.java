package airsup.pilot.opponent;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.scenario.Progress;
import airsup.game.scenario.Scoring;
import airsup.rules.Play;
import airsup.rules.scenario.Endings;
import airsup.rules.victory.Scores;
import airsup.rules.victory.Victory;
import airsup.secrets.Secrets;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** The final scores of a side and its enemy, if all that are flying survive and nothing else is scored. */
record Standing(BigDecimal own, BigDecimal enemy) {
    /** More single points than these are not to be had from gun attacks. */
    private static final int POINTS_IN_REACH = 6;

    /** Empty unless the game is of two sides and a set length, is won on points, and has a score that is no secret. */
    static Optional<Standing> of(Game known, String side) {
        List<String> others = Lists.filter(known.sides(), other -> !other.equals(side));
        if (others.size() != 1
                || Endings.length(known).isEmpty()
                || !known.setup().outcomes().isEmpty()
                || Secrets.hasVeiledAnywhere(known)) {
            return Optional.empty();
        }
        Play rest = new Play(known, true);
        for (int turn = known.turn(); turn <= Endings.length(known).getAsInt(); turn++) {
            rest.update(rest.game().withTurn(turn));
            Scores.award(rest, known.inPlay(), Scoring.Event.TURN_SURVIVED, "");
        }
        List<Progress.Award> tally = Scores.tally(rest.game());
        return Optional.of(new Standing(Scores.total(tally, side), Scores.total(tally, others.get(0))));
    }

    /** 1 for a victory, 0 for a draw and -1 for a defeat. */
    int result() {
        return Victory.level(own.max(enemy), own.min(enemy), 0).isEmpty() ? 0 : own.compareTo(enemy);
    }

    Standing reversed() {
        return new Standing(enemy, own);
    }

    /** How far each further point goes toward a better result: a half, where two turn a draw into a victory. */
    double swing() {
        double most = 0;
        for (int points = 1; points <= POINTS_IN_REACH; points++) {
            int gain = new Standing(own.add(BigDecimal.valueOf(points)), enemy).result() - result();
            most = Math.max(most, gain / (double) points);
        }
        return most;
    }
}
