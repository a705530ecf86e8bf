package airsup.pilot.opponent;

import airsup.cards.MissileData;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.RadarState;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.missile.Missile;
import airsup.pilot.model.Sightline;
import airsup.rules.radar.Locks;
import airsup.rules.radar.Searches;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Rule 18: whom a pilot searches for and locks on to, and when it gives up a lock-on for a better one. */
final class RadarWork {
    /** A lock-on is given up only for one that is worth so much more, as the roll for that may fail. */
    private static final double BETTER = 1.5;

    /** What a lock-on is still worth if no radar missile could use it in the next game-turn. */
    private static final double NO_SHOT = 0.4;

    /** The cosine of the angle within which an enemy can be kept in the radar's arc by a gentle turn. */
    private static final double AHEAD = 0.3;

    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft me;

    /** Of a lock-on to each enemy. */
    private final Map<String, Double> worth = new HashMap<>();

    private RadarWork(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.me = evaluation.me.aircraft();
        evaluation.targets.all().forEach(target -> worth.put(target.foe().name(), worthOf(target)));
    }

    /** The orders for the radar phase, the best first. */
    static Stream<Advice> orders(Evaluation evaluation) {
        Aircraft me = evaluation.me.aircraft();
        return me.card().radar().isEmpty() || evaluation.game.agenda().hasDecided(Phase.RADAR, me.side())
                ? Stream.empty()
                : new RadarWork(evaluation).orders();
    }

    private Stream<Advice> orders() {
        if (me.radarState().locks().size() < Locks.limit(game, me)) {
            return searchAndLock(me, List.of(), 0, "A lock-on guides missiles and ranges guns");
        }
        return spareLock().stream()
                .flatMap(spare -> searchAndLock(
                        me.withRadarState(me.radarState()
                                .withLocks(Lists.filter(me.radarState().locks(), lock -> !lock.equals(spare)))),
                        List.of(new Choice.Unlock(Optional.of(spare.target()))),
                        BETTER * worth(spare.target()),
                        "The radar is of more use there than on " + spare.target()));
    }

    /** For enemies that are worth more than the least, as the radar will be once it has done what comes first. */
    private Stream<Advice> searchAndLock(Aircraft tracker, List<Clause> first, double least, String why) {
        Stream<Advice> search = Lists.any(Searches.findable(game, me), enemy -> worth(enemy.name()) > least)
                ? Stream.of(Advice.of(
                        me, new Choice.Search(true, Optional.empty()), "An enemy is within its radar's reach"))
                : Stream.empty();
        return Stream.concat(
                search,
                Locks.lockable(game.with(tracker), tracker).stream()
                        .map(Aircraft::name)
                        .filter(enemy -> worth(enemy) > least)
                        .sorted(Comparator.comparingDouble(enemy -> -worth(enemy)))
                        .map(enemy -> new Advice(
                                new Input.Order(
                                        Optional.of(me.name()),
                                        Lists.plus(first, new Choice.Lock(Optional.of(enemy))),
                                        false),
                                why)));
    }

    /** The least useful of the older lock-ons on which no missile depends. A novice gives up none. */
    private Optional<RadarState.Lock> spareLock() {
        return me.radarState().locks().stream()
                .filter(lock -> evaluation.skill != Skill.NOVICE && lock.turn() < game.turn())
                .filter(lock -> Lists.none(
                        aimedAt(lock.target()),
                        missile -> missile.needsLock() && missile.launcher().equals(me.name())))
                .min(Comparator.comparingDouble(lock -> worth(lock.target())));
    }

    private double worth(String enemy) {
        return worth.getOrDefault(enemy, 0.0);
    }

    /** A radar that only ranges guns follows the fight. One that guides missiles looks for an enemy that is not spoken for. */
    private double worthOf(Targets.Target target) {
        if (evaluation.skill == Skill.NOVICE || !evaluation.me.weapons().needRadar()) {
            return target.priority();
        }
        Combatant foe = target.foe();
        return target.priority() * (promisesShot(foe) ? 1 : NO_SHOT) / (1 + claims(foe));
    }

    /** Whether it is within a radar missile's envelope after another game-turn in which both fly straight on. */
    private boolean promisesShot(Combatant foe) {
        Sightline line = Sightline.of(
                evaluation.me.now().ahead(evaluation.me.now().fps()),
                foe.now().ahead(foe.now().fps()));
        return line.nose() > AHEAD
                && evaluation.me.weapons().missiles().stream()
                        .filter(data -> !data.seeker().seeksHeat())
                        .map(MissileData::envelope)
                        .flatMap(envelope -> envelope.find(line.aspect()).stream())
                        .anyMatch(envelope -> line.range() >= envelope.least().value()
                                && line.range() <= envelope.most().value());
    }

    /** The missiles that are after it, and the friends that are locked on to it and have yet to launch theirs. */
    private double claims(Combatant foe) {
        List<Missile> onTheWay = aimedAt(foe.name());
        return onTheWay.size()
                + Lists.count(
                        game.all(me.side()),
                        friend -> !friend.name().equals(me.name())
                                && friend.radarState().isLockedOn(foe.name())
                                && Weapons.of(game, friend).needRadar()
                                && Lists.none(
                                        onTheWay, missile -> missile.launcher().equals(friend.name())));
    }

    /** With those that have just been launched. */
    private List<Missile> aimedAt(String enemy) {
        return Lists.filter(game.sky().missiles(), missile -> missile.target().equals(enemy));
    }
}
