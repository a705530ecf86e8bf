package airsup.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** No ruling depends on where on the table it is made, or from which side the table is seen. */
class GeometryPropertiesTest {
    /** Mirrors left and right if asked, then turns by sixths of a circle, then shifts by whole hexes. */
    record Symmetry(boolean mirrored, int sixths, Position shift) {
        Pose of(Pose pose) {
            Position at = pose.position();
            Position flipped = mirrored ? new Position(-at.q(), at.q() + at.r()) : at;
            int hour = mirrored ? -pose.facing().hour() : pose.facing().hour();
            return new Pose(flipped.rotated(sixths).plus(shift), Direction.ofHour(hour + 2 * sixths), pose.altitude());
        }

        Hand of(Hand hand) {
            return mirrored ? hand.opposite() : hand;
        }
    }

    @Property(seed = "1", tries = 100)
    void measurementsAreUnchanged(@ForAll("poses") Pose from, @ForAll("symmetries") Symmetry symmetry) {
        for (Pose to : posesAround(from.position(), 6)) {
            assertThat(measurements(symmetry.of(from), symmetry.of(to)))
                    .as("to %s", to)
                    .isEqualTo(measurements(from, to));
        }
    }

    @Property(seed = "2", tries = 2000)
    void distantMeasurementsAreUnchanged(
            @ForAll("poses") Pose from, @ForAll("poses") Pose to, @ForAll("symmetries") Symmetry symmetry) {
        assertThat(measurements(symmetry.of(from), symmetry.of(to))).isEqualTo(measurements(from, to));
        assertThat(from.rangeTo(to)).isEqualTo(to.rangeTo(from));
    }

    @Property(seed = "3", tries = 1000)
    void movesAreUnchangedAndEndOnTheGrid(
            @ForAll("poses") Pose pose, @ForAll Hand hand, @ForAll("symmetries") Symmetry symmetry) {
        List<Pose> moved = moves(pose, hand);

        assertThat(moves(symmetry.of(pose), symmetry.of(hand)))
                .isEqualTo(moved.stream().map(symmetry::of).toList());
        assertThat(moved).allMatch(Pose::liesOnGrid);
    }

    private static List<Object> measurements(Pose from, Pose to) {
        return List.of(
                from.hexesTo(to),
                from.rangeTo(to),
                from.meets(to),
                AngleOff.of(from, to),
                Bearing.of(from, to.position()).map(Bearing::angleOff),
                Diagrams.gunRange(from, to),
                Diagrams.inLimitedArc(from, to.position()),
                Diagrams.onTrackingLine(from, to));
    }

    private static List<Pose> moves(Pose pose, Hand hand) {
        List<Pose> moves =
                new ArrayList<>(List.of(pose.forward(), pose.climbed(2), pose.slid(hand), pose.lagRolled(hand)));
        for (int facings = 1; facings <= 6; facings++) {
            moves.add(pose.turned(hand, facings));
            moves.add(pose.spun(hand, facings));
        }
        return moves;
    }

    private static List<Pose> posesAround(Position centre, int halfHexes) {
        List<Pose> poses = new ArrayList<>();
        for (int q = -halfHexes; q <= halfHexes; q++) {
            for (int r = -halfHexes; r <= halfHexes; r++) {
                for (Direction facing : Direction.values()) {
                    poses.add(new Pose(centre.plus(new Position(q, r)), facing, 10));
                }
            }
        }
        return poses.stream().filter(Pose::liesOnGrid).toList();
    }

    @Provide
    Arbitrary<Pose> poses() {
        return Combinators.combine(
                        positions(),
                        Arbitraries.of(Direction.class),
                        Arbitraries.integers().between(7, 13))
                .as(Pose::new)
                .filter(Pose::liesOnGrid);
    }

    @Provide
    Arbitrary<Symmetry> symmetries() {
        return Combinators.combine(
                        Arbitraries.of(false, true),
                        Arbitraries.integers().between(0, 5),
                        positions().map(step -> step.times(2)))
                .as(Symmetry::new);
    }

    private static Arbitrary<Position> positions() {
        Arbitrary<Integer> coordinate = Arbitraries.integers().between(-24, 24);
        return Combinators.combine(coordinate, coordinate).as(Position::new);
    }

    @Test
    void aForwardArcHoldsJustThePositionsWithThatBearing() {
        for (Direction facing : Direction.values()) {
            Pose viewer = new Pose(Position.ORIGIN, facing, 1);
            for (int i = 0; i < 17 * 17; i++) {
                Position there = new Position(i / 17 - 8, i % 17 - 8);
                for (int arc : List.of(120, 150, 180)) {
                    assertThat(Bearing.isInOrAheadOf(viewer, there, arc))
                            .isEqualTo(Bearing.of(viewer, there)
                                    .filter(bearing -> bearing.angleOff() >= arc - 30)
                                    .isPresent());
                }
            }
        }
    }
}
