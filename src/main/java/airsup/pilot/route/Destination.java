package airsup.pilot.route;

import airsup.board.Bearing;
import airsup.board.Direction;
import airsup.board.Pose;
import airsup.board.Position;
import java.util.Optional;
import java.util.OptionalInt;

/** Where a flight is to end. A facing or an altitude that is left out may be any. */
public record Destination(Position position, Optional<Direction> facing, OptionalInt altitude) {
    /** How far off a pose is. A level or a facing counts one, and a hex four. */
    int miss(Pose pose) {
        return miss(pose.position().halfHexesTo(position), levelsFrom(pose), facingsFrom(pose));
    }

    private static int miss(int halfHexes, int levels, int facings) {
        return 2 * halfHexes + levels + facings;
    }

    int levelsFrom(Pose pose) {
        return Math.abs(altitude.orElse(pose.altitude()) - pose.altitude());
    }

    int facingsFrom(Pose pose) {
        return facing.isPresent() ? pose.facing().facingsTo(facing.get()) : 0;
    }

    /** No way of flying on from here misses by less. */
    int leastMiss(Route route) {
        Pose pose = route.pose();
        Bounds bounds = new Bounds(route);
        int levels = altitude.orElse(pose.altitude()) - pose.altitude();
        int apart = miss(
                bounds.halfHexesShort(position, 0),
                bounds.levelsShort(levels),
                Math.max(0, facingsFrom(pose) - bounds.facings()));
        return apart == 0 && bounds.halfHexesShort(position, bounds.vfpsFor(levels)) > 0 ? 1 : apart;
    }

    /** A guess at how awkward the rest of the way is, in FPs too many or too few and facings to be turned. */
    double awkwardness(Route route) {
        Pose pose = route.pose();
        double fps = pose.position().halfHexesTo(position) / 2.0 + levelsFrom(pose) / 2.0;
        int offNose = Bearing.of(pose, position)
                .map(bearing -> 180 - bearing.angleOff())
                .orElse(0);
        return Math.abs(fps - route.fpsLeft()) + offNose / 45.0 + facingsFrom(pose) / 2.0;
    }
}
