package airsup.pilot.opponent;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.RadarState;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.pilot.model.EndState;
import airsup.pilot.model.Sightline;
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
    static Input.Order declaredFor(Evaluation evaluation, Route flight, Input.Order order) {
        if (!wantsLock(evaluation, flight) || !endsFacingFoe(evaluation, flight)) {
            return order;
        }
        Aircraft me = evaluation.me.aircraft();
        return Stream.of(RadarState.Mode.AUTOTRACK, RadarState.Mode.BORESIGHT)
                .filter(mode -> Play.objection(evaluation.game, trial -> Locks.declare(trial, me, mode))
                        .isEmpty())
                .findFirst()
                .map(mode -> order.with(Lists.join(List.<Clause>of(new Choice.RadarMode(mode)), order.clauses())))
                .orElse(order);
    }

    private static boolean wantsLock(Evaluation evaluation, Route flight) {
        Game game = evaluation.game;
        Aircraft flown = flight.aircraft();
        boolean useful = evaluation.me.weapons().needRadar() || game.uses(Rule.RADAR_RANGING);
        if (!useful
                || evaluation.skill == Skill.NOVICE
                || !flown.isInPlay()
                || flown.card().radar().isEmpty()
                || flown.radarState().mode() != RadarState.Mode.NORMAL
                || Searches.isAble(game, flown)) {
            return false;
        }
        return flown.radarState().locks().isEmpty()
                || flight.flight().moves().stream().anyMatch(LostLocks::breaksLocks);
    }

    private static boolean endsFacingFoe(Evaluation evaluation, Route flight) {
        EndState end = EndState.here(flight.aircraft());
        return Lists.any(
                evaluation.duels(), duel -> Sightline.of(end, duel.expected()).nose() > AHEAD);
    }
}
