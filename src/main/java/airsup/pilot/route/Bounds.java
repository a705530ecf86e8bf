package airsup.pilot.route;

import airsup.board.Bearing;
import airsup.board.Position;
import airsup.dice.Rule;
import airsup.game.Flight;
import airsup.game.FlightType;
import airsup.game.Move;

/** The most that the rest of a flight could do. Each figure errs on the generous side, so that pruning loses nothing. */
final class Bounds {
    private static final int ANY_LEVELS = 99;
    /** Of a hex, the least that an FP gains along a heading so many facings off its own: the cosines. */
    private static final double[] HEADWAY = {1, 0.866, 0.5, 0, -0.5, -0.867, -1};

    private final Route route;
    private final FlightType type;
    private final int fps;
    private final int facings;
    private final int vfps;

    Bounds(Route route) {
        this.route = route;
        this.type = route.flight().typeOrLevel();
        this.fps = route.fpsLeft();
        this.facings = route.playbook().mostFacings(route);
        int most = route.game()
                .box()
                .thirds()
                .twoThirds(route.flight().start().fps())
                .value()
                .floor();
        this.vfps = type == FlightType.LEVEL
                ? 0
                : Math.min(fps, Math.max(1, most) - route.flight().count(Move.Kind.VFP));
    }

    int facings() {
        return facings;
    }

    /** How near the flight could end to a position, if so many of its FPs were VFPs. */
    int halfHexesShort(Position position, int spentVertically) {
        return Math.max(halfHexesBeyond(position, spentVertically), halfHexesOvershot(position));
    }

    /** How near it could pass. Facing from a hexside shifts a counter by half a hex. */
    int halfHexesBeyond(Position position, int spentVertically) {
        int shifts = Math.min(fps, (facings + 1) / 2 + (type.isVertical() ? fps : 0));
        return Math.max(0, route.pose().position().halfHexesTo(position) - 2 * (fps - spentVertically) - shifts);
    }

    /** With few facings in hand, the FPs that must be flown forward carry it past whatever is near or behind. */
    private int halfHexesOvershot(Position position) {
        int hfps = fps - Math.max(0, vfps) - (route.game().uses(Rule.SPEEDBRAKES) ? 2 : 0);
        if (facings > 2 || hfps <= 0) {
            return 0;
        }
        Position nose = route.pose().facing().unit();
        double ahead = nose.dot(position.minus(route.pose().position())) / Math.sqrt(8.0 * nose.dot(nose));
        int sidesteps = route.game().uses(Rule.MANEUVERS) ? hfps / 2 : 0;
        double headway =
                (hfps - sidesteps) * HEADWAY[facings] + sidesteps * Math.min(0.5, HEADWAY[facings + 2]) - facings / 2.0;
        return (int) Math.max(0, 2 * (headway - ahead));
    }

    /** Whether a position is so far astern that the flight can neither come back to it nor face it. */
    boolean leavesBehind(Position position) {
        Position line = position.minus(route.pose().position());
        return facings < 2
                && Position.ORIGIN.halfHexesTo(line) > 2
                && Bearing.of(route.pose(), position).orElseThrow().angleOff() < 60;
    }

    /** By how many levels it must fall short of gaining these, or losing them if negative. */
    int levelsShort(int levels) {
        int up = type == FlightType.SUSTAINED_CLIMB ? ANY_LEVELS : type.climbs() ? vfps * type.mostLevels() : 0;
        int down = type.dives() ? vfps * type.mostLevels() : mayUnload() ? fps : 0;
        return Math.max(0, Math.max(levels - up, -levels - down));
    }

    private boolean mayUnload() {
        Flight flight = route.flight();
        return type == FlightType.LEVEL
                && route.game().uses(Rule.MANEUVERS)
                && (!flight.has(Move.Kind.UNLOADED) || flight.endsWith(Move.Kind.UNLOADED));
    }

    /** The fewest FPs that changing altitude by so much takes from going forward. */
    int vfpsFor(int levels) {
        return type.mostLevels() == 0 ? 0 : (Math.abs(levels) + type.mostLevels() - 1) / type.mostLevels();
    }
}
