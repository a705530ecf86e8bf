package airsup.pilot.opponent;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.pilot.model.EndState;
import airsup.pilot.model.Sightline;
import airsup.rules.flight.Throttle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Ranks a pilot's enemies, by what each is worth and how soon it can be fought. */
final class Targets {
    private static final int ESCORT_RANGE = 15;

    /** How much better another enemy must be before it leaves one that it is locked on to. */
    private static final double HELD = 1.5;

    private final Game game;
    private final Combatant me;
    private final List<Aircraft> covered;
    private final double cover;
    private final Map<String, Double> stakes = new HashMap<>();
    private final List<Target> all;

    /** An enemy, and how much it matters whether or not a radar holds it. */
    record Target(Combatant foe, double priority) {}

    /** It attacks sooner, by the weight {@code cover}, an enemy who threatens one of those that it covers. */
    Targets(Game game, Combatant me, List<Aircraft> covered, double cover) {
        this.game = game;
        this.me = me;
        this.covered = covered;
        this.cover = cover;
        this.all = game.enemiesOf(me.aircraft()).stream()
                .map(enemy ->
                        Combatant.of(game, enemy, Throttle.best(game, enemy), Evaluation.worth(enemy) + threat(enemy)))
                .map(foe -> new Target(foe, priority(foe)))
                .toList();
    }

    List<Target> all() {
        return all;
    }

    Combatant named(String name) {
        return Lists.first(all, target -> target.foe.name().equals(name)).orElseThrow().foe;
    }

    /** So many of those that matter most. The first is the one to fight. */
    List<Combatant> best(int count) {
        return all.stream()
                .sorted(Comparator.comparingDouble(target ->
                        -target.priority * (me.aircraft().radarState().isLockedOn(target.foe.name()) ? HELD : 1)))
                .limit(count)
                .map(Target::foe)
                .toList();
    }

    /** Interception and escort: what the enemy is about to score, and a share of what the friends near it would. */
    private double threat(Aircraft enemy) {
        return stake(enemy)
                + Lists.filter(game.enemiesOf(enemy), friend -> friend.pose().rangeTo(enemy.pose()) <= ESCORT_RANGE)
                        .stream()
                        .mapToDouble(friend -> stake(friend) / 4)
                        .sum();
    }

    private double stake(Aircraft aircraft) {
        return stakes.computeIfAbsent(
                aircraft.name(),
                unused -> Objective.of(game, aircraft).map(Objective::stake).orElse(0.0));
    }

    /** The near and the dangerous come first, and so does one who is after a friend. */
    private double priority(Combatant foe) {
        Sightline line = Sightline.of(me.now(), foe.now());
        double danger = 3 * Sightline.of(foe.now(), me.now()).positionQuality();
        for (Aircraft friend : covered) {
            danger = Math.max(
                    danger,
                    cover * Sightline.of(foe.now(), EndState.here(friend)).positionQuality());
        }
        return (foe.worth() + (foe.weapons().any() ? danger * me.worth() : 0)) / (10 + line.range() - 4 * line.nose());
    }
}
