package airsup.board;

import java.util.List;
import java.util.OptionalInt;

/** The shapes on the diagram reference sheet. */
public final class Diagrams {
    private static final int GUN_RANGE = 2;

    private Diagrams() {}

    /** 9.B, diagram 1: the range at which guns reach the target, altitude included. */
    public static OptionalInt gunRange(Pose firer, Pose target) {
        Position line = target.position().minus(firer.position());
        if (line.equals(Position.ORIGIN)) {
            return firer.meets(target) ? OptionalInt.of(0) : OptionalInt.empty();
        }
        for (int hexes = 1; hexes + firer.levelsTo(target) / 2 <= GUN_RANGE; hexes++) {
            if (fieldOfFire(firer.facing(), hexes).contains(line)) {
                return OptionalInt.of(hexes + firer.levelsTo(target) / 2);
            }
        }
        return OptionalInt.empty();
    }

    private static List<Position> fieldOfFire(Direction facing, int hexes) {
        Position ahead = facing.unit();
        int spread = facing.followsHexsides() ? 1 : 2;
        Position left = facing.turned(Hand.L, spread).unit();
        Position right = facing.turned(Hand.R, spread).unit();
        if (facing.followsHexsides()) {
            Position centre = ahead.times(hexes);
            return hexes == 1
                    ? List.of(centre, centre.plus(left), centre.plus(right))
                    : List.of(
                            centre,
                            centre.plus(left),
                            centre.plus(right),
                            ahead.plus(left.times(2)),
                            ahead.plus(right.times(2)));
        }
        Position flank = ahead.times(hexes + 1);
        return List.of(ahead.times(2 * hexes - 1), ahead.times(2 * hexes), flank.plus(left), flank.plus(right));
    }

    /** 17.B and 18.A, diagram 4: a narrow wedge that widens by half a hex at 1.1, 4.4 and 8.7 hexes ahead. */
    public static boolean inLimitedArc(Pose viewer, Position target) {
        Position axis = viewer.facing().unit();
        Position line = target.minus(viewer.position());
        long dot = axis.dot(line);
        long cross = axis.cross(line);
        // Squares of tenths of a hex, all multiplied by one scale, so that nothing is rounded.
        long scale = 8 * axis.dot(axis);
        long ahead = 100 * dot * dot;
        long aside = 300 * cross * cross;
        int width = ahead <= 11 * 11 * scale ? 0 : ahead <= 44 * 44 * scale ? 6 : ahead <= 87 * 87 * scale ? 11 : 16;
        return dot > 0 && aside <= scale * width * width;
    }

    /** 9.H, diagram 3: on the target's 0, 30 or 60 degree line, and pointing along it at the target. */
    public static boolean onTrackingLine(Pose firer, Pose target) {
        int headings = firer.facing().facingsTo(target.facing());
        Position here = target.position();
        if (headings > 2) {
            return false;
        }
        if (headings == 0 || here.isHex()) {
            return pointsAt(firer, here, 1);
        }
        Position along = target.facing().unit();
        if (headings == 1) {
            return pointsAt(firer, here.minus(along), 1);
        }
        // The ends of a hexside lie a third of a step from its middle.
        return pointsAt(firer, here.times(3).plus(along), 3)
                || pointsAt(firer, here.times(3).minus(along), 3);
    }

    private static boolean pointsAt(Pose firer, Position scaledPoint, int scale) {
        Position line = scaledPoint.minus(firer.position().times(scale));
        return firer.facing().unit().cross(line) == 0 && firer.facing().unit().dot(line) >= 0;
    }
}
