package airsup.pilot.route;

import airsup.game.Aircraft;
import airsup.rules.flight.Altitude;
import java.util.ArrayList;
import airsup.game.Clause;
import airsup.game.Flight;
import airsup.rules.flight.FlightPoints;
import airsup.game.FlightType;
import airsup.rules.flight.FlightTypes;
import airsup.game.Game;
import java.util.List;
import airsup.rules.flight.Maneuvers;
import airsup.game.Move;
import java.util.Optional;
import java.util.OptionalInt;
import airsup.rules.flight.SustainedClimbs;
import airsup.game.Turn;
import airsup.cards.TurnRate;
import airsup.cards.TurningChart;

/**
 * What one type of flight lets an aircraft do, as the rules answer at its opening. FPs are counted in halves.
 *
 * @param turn the quickest, if it may turn at all
 * @param fewestLevels and the most, that one VFP gains or loses
 * @param lossPerLevel of {@link Route#energy}
 * @param brakes the most that speedbrakes can take
 */
record Leeway(
        FlightType type,
        Optional<TurningChart.Entry> turn,
        List<Shift> shifts,
        boolean unloads,
        boolean spins,
        int fewestLevels, int mostLevels, double lossPerLevel,
        int brakes) {

    /** A slide or roll, with the HFPs that prepare it. */
    record Shift(Move.Kind kind, int preparation, int cost) {}

    static Leeway of(Route opening, TurnRate hardest) {
        Game game = opening.game();
        Aircraft aircraft = opening.aircraft();
        FlightType type = opening.flight().typeOrLevel();
        List<Shift> shifts = new ArrayList<>();
        for (Move.Kind kind : Playbook.SHIFTS) {
            if (Maneuvers.isAllowed(game, aircraft, kind)) {
                shifts.add(new Shift(
                        kind,
                        Maneuvers.preparation(game, opening.flight().band(), kind),
                        Maneuvers.cost(aircraft, kind).count()));
            }
        }
        return new Leeway(
                type,
                opening.playbook().quickestTurn(opening, hardest),
                shifts,
                type == FlightType.LEVEL && Maneuvers.isAllowed(game, aircraft, Move.Kind.UNLOADED),
                type.isVertical() && Maneuvers.isAllowed(game, aircraft, Move.Kind.VERTICAL_ROLL),
                aircraft.card().fixedSpeed().isPresent() ? 0 : type.fewestLevels(), Math.max(1, Altitude.mostLevels(aircraft, type)), lossPerLevel(opening, type),
                opening.playbook().brakes().count());
    }

    private static double lossPerLevel(Route opening, FlightType type) {
int levels = type.fewestLevels();
return levels == 0 ? 0 : opening.then(new Clause.Abort())
 .flatMap(steady -> steady.then(new Clause.ChangeAltitude(Optional.of(type), type.climbs() ? levels : -levels, OptionalInt.of(1))))
 .map(flown -> (opening.energy() - flown.energy()) / levels).orElse(0.0);
}

boolean isSustained() {
        return type == FlightType.SUSTAINED_CLIMB;
    }

    /** The FPs that a route has left, bonus VFPs included. */
    int left(Route route) {
        return Math.max(0, FlightPoints.left(route.game().box(), route.aircraft()).count()) + 2 * bonusVfps(route);
    }

    /** The VFPs that a route may still fly. In vertical flight it must. */
    int vfps(Route route) {
        Flight flight = route.flight();
        int most = type == FlightType.LEVEL
                ? 0
                : isSustained() ? 1 : FlightTypes.mostVfps(route.game().box(), flight).value();
        return Math.max(0, most - flight.count(Move.Kind.VFP)) + bonusVfps(route);
    }

    private int bonusVfps(Route route) {
        return isSustained() ? SustainedClimbs.bonusLeft(route.aircraft()) : 0;
    }

    /** How far a route has come toward its next facing, as FPs of the quickest turn. In a gentle one it is in debt. */
    int credit(Route route) {
        Optional<Turn> banked = route.aircraft().turn();
        if (banked.isEmpty() || turn.isEmpty()) {
            return 0;
        }
        int wanting = route.playbook().entry(banked.get().rate()).fps() - banked.get().fps();
        return turn.get().fps() - Math.max(1, wanting);
    }

    /** Whether a flight can end with so much left. */
    boolean mayEnd(int left, int vfps) {
        return left - (isSustained() ? 2 * vfps : 0) <= 1 + brakes && (vfps == 0 || !type.isVertical());
    }
}
