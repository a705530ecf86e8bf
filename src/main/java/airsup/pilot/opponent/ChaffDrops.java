package airsup.pilot.opponent;

import airsup.cards.EcmChart;
import airsup.cards.Radar;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Choice;
import airsup.game.missile.Missile;
import airsup.rules.ecm.LockBreaking;
import airsup.rules.ecm.TrackingRadar;
import airsup.rules.missiles.Missiles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * 21.B.3: how much chaff to spend on breaking lock-ons. A bundle does more against most missiles than against most
 * radars, and a radar locks on again, so it is spent only where missiles would be lost with the lock-on.
 */
final class ChaffDrops {
    /** The chance that a bundle that is kept will be dropped in the path of a missile. */
    private static final double USED_LATER = 0.6;

    /** The same while it guides a missile of its own, which it would lose by engaging. */
    private static final double USED_LATER_IF_GUIDING = 0.2;

    /** Beyond so many, bundles are unlikely ever to be dropped in flight. */
    private static final int MOST_KEPT = 6;

    private final Game game;
    private final Aircraft me;
    private final List<Missile> guided;

    private ChaffDrops(Game game, Aircraft me) {
        this.game = game;
        this.me = me;
        this.guided = Lists.filter(Missiles.after(game, me.name()), Missile::needsLock);
    }

    /** A novice drops a bundle whenever a missile depends on a lock-on. */
    static Optional<Advice> againstLocks(Evaluation evaluation) {
        ChaffDrops drops = new ChaffDrops(evaluation.game, evaluation.me.aircraft());
        if (drops.guided.isEmpty()) {
            return Optional.empty();
        }
        return (evaluation.skill == Skill.NOVICE ? Optional.of(1) : drops.bundles())
                .map(bundles ->
                        Advice.of(drops.me, new Choice.BreakLock(bundles), "A missile depends on that lock-on"));
    }

    private Optional<Integer> bundles() {
        return IntStream.rangeClosed(1, me.defense().chaff())
                .boxed()
                .filter(bundles -> profit(bundles) > 0)
                .max(Comparator.comparingDouble(this::profit));
    }

    /** In tenths of a missile: those that are lost with their lock-ons, less what the bundles would do if kept. */
    private double profit(int bundles) {
        int lost = guided.stream()
                .mapToInt(missile -> game.chart(EcmChart.class)
                        .chaff(arcOfGuide(missile), bundles)
                        .value())
                .sum();
        int decoys = guided.stream()
                .mapToInt(missile -> missile.data().chaff().value())
                .max()
                .orElseThrow();
        int stock = me.defense().chaff();
        int missed = Math.min(stock, MOST_KEPT) - Math.min(stock - bundles, MOST_KEPT);
        boolean guiding = Lists.any(
                game.sky().missiles(),
                missile -> missile.needsLock() && missile.launcher().equals(me.name()));
        return lost - missed * decoys * (guiding ? USED_LATER_IF_GUIDING : USED_LATER);
    }

    private Radar.Arc arcOfGuide(Missile missile) {
        return LockBreaking.trackers(game, me).stream()
                .filter(radar -> radar.name().equals(missile.launcher()))
                .map(TrackingRadar::arc)
                .findFirst()
                .orElse(Radar.Arc.FROM_150);
    }
}
