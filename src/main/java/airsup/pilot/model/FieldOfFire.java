package airsup.pilot.model;

import airsup.board.AngleOff;
import airsup.board.Bearing;
import airsup.board.Diagrams;
import airsup.board.Direction;
import airsup.board.Pose;
import airsup.board.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * 9.B and 9.D as tables. An approach is a way to come at a target. It gives an angle-off for each facing that the target
 * may have, and there are so few that a set of them is the bits of one number.
 */
final class FieldOfFire {
    /** In half hexes, the farthest that guns reach. */
    static final int REACH = 5;

    private static final int SPAN = 2 * REACH + 1;
    private static final List<List<AngleOff>> APPROACHES = new ArrayList<>();
    private static final List<List<Spot>> BY_FACING = new ArrayList<>();
    private static final @Nullable Spot[] SPOTS = new Spot[12 * SPAN * SPAN];
    private static final int[] ENTRIES = new int[SPAN * SPAN];

    /** A place that guns bear on, so far from the firer. */
    record Spot(int q, int r, int range, int approach) {}

    static {
        for (Direction facing : Direction.values()) {
            Pose firer = new Pose(Position.ORIGIN, facing, 1);
            List<Spot> spots = new ArrayList<>();
            for (int i = 0; i < SPAN * SPAN; i++) {
                Position place = place(i);
                int range = Diagrams.gunRange(firer, new Pose(place, facing, 1)).orElse(0);
                if (range > 0) {
                    Spot spot = new Spot(place.q(), place.r(), range, approach(place, his -> AngleOff.of(firer, his)));
                    spots.add(spot);
                    SPOTS[12 * i + facing.hour()] = spot;
                }
            }
            BY_FACING.add(spots);
        }
        Arrays.setAll(
                ENTRIES,
                i -> approach(
                        place(i),
                        his -> Bearing.of(his, Position.ORIGIN)
                                .map(AngleOff::ofEntry)
                                .orElse(AngleOff.ARC_90)));
    }

    private FieldOfFire() {}

    private static Position place(int index) {
        return new Position(index / SPAN - REACH, index % SPAN - REACH);
    }

    private static int index(int q, int r) {
        return (q + REACH) * SPAN + r + REACH;
    }

    private static int approach(Position target, Function<Pose, AngleOff> angleOff) {
        List<AngleOff> arcs = Stream.of(Direction.values())
                .map(facing -> angleOff.apply(new Pose(target, facing, 1)))
                .toList();
        if (!APPROACHES.contains(arcs)) {
            APPROACHES.add(arcs);
        }
        return APPROACHES.indexOf(arcs);
    }

    /** Those at range 1 and 2. */
    static List<Spot> spots(int hour) {
        return BY_FACING.get(hour);
    }

    /** Null where the guns do not bear, and in the firer's own position. */
    static @Nullable Spot spot(int hour, int q, int r) {
        return Math.abs(q) > REACH || Math.abs(r) > REACH ? null : SPOTS[12 * index(q, r) + hour];
    }

    /** The approach of one who enters the target's position by a step of this size. */
    static int entry(int q, int r) {
        return ENTRIES[index(q, r)];
    }

    /** The approach of one who has come straight in, or has never left the target's position. */
    static int byHeading(int hour) {
        return entry(Token.stepQ(hour), Token.stepR(hour));
    }

    static AngleOff angleOff(int approach, int targetsHour) {
        return APPROACHES.get(approach).get(targetsHour);
    }

    static int approaches() {
        return APPROACHES.size();
    }
}
