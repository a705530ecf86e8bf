package airsup.pilot.opponent;

import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Choice;
import airsup.game.Clause;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Scope;
import airsup.game.Skill;
import airsup.pilot.route.Route;
import airsup.rules.Play;
import airsup.rules.radar.Locks;
import airsup.rules.radar.LostLocks;
import airsup.rules.radar.Searches;
import java.util.List;
import java.util.stream.Stream;

/** 18.G, 18.H: a flight that leaves no time to search loses nothing by boresight or auto track, and may gain a lock-on. */
final class RadarModes {
    /** The cosine of the angle within which an enemy that has yet to fly may end up ahead. */
    private static final double AHEAD = 0.7;

    private RadarModes() {}

    /** The order for this flight, begun with a mode if one would serve. */
    static Input.Order declaredFor(Picture picture, Route flight, Input.Order order) {
        if (!wantsLock(picture, flight) || !endsFacingFoe(picture, flight)) {
            return order;
        }
        Aircraft me = picture.me.aircraft();
        return Stream.of(Scope.Mode.AUTOTRACK, Scope.Mode.BORESIGHT)
                .filter(mode -> Play.objection(picture.game, trial -> Locks.declare(trial, me, mode))
                        .isEmpty())
                .findFirst()
                .map(mode -> order.with(Lists.join(List.<Clause>of(new Choice.RadarMode(mode)), order.clauses())))
                .orElse(order);
    }

    private static boolean wantsLock(Picture picture, Route flight) {
        Game game = picture.game;
        Aircraft flown = flight.aircraft();
        boolean useful = picture.me.weapons().needRadar() || game.uses(Rule.RADAR_RANGING);
        if (!useful
                || picture.skill == Skill.NOVICE
                || !flown.isInPlay()
                || flown.card().radar().isEmpty()
                || flown.scope().mode() != Scope.Mode.NORMAL
                || Searches.isAble(game, flown)) {
            return false;
        }
        return flown.scope().locks().isEmpty()
                || flight.flight().moves().stream().anyMatch(LostLocks::breaksLocks);
    }

    private static boolean endsFacingFoe(Picture picture, Route flight) {
        Stance end = Stance.here(flight.aircraft());
        return picture.foes.stream()
                .anyMatch(foe -> Sightline.of(end, foe.expected()).nose() > AHEAD);
    }
}
