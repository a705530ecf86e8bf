package airsup.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** 9.D-a, b and c, for a target in a hex with every facing, and on each kind of hexside facing either way. */
class AngleOffTest {
    private static final int TAIL = 6;
    private static final List<Position> HEX_AND_HEXSIDES =
            List.of(new Position(20, 22), new Position(21, 22), new Position(20, 23), new Position(21, 21));

    static List<Pose> targets() {
        return HEX_AND_HEXSIDES.stream()
                .flatMap(position -> Stream.of(Direction.values()).map(facing -> new Pose(position, facing, 10)))
                .filter(Pose::liesOnGrid)
                .toList();
    }

    @Test
    void theTargetsAreTwelveInAHexAndSixOnHexsides() {
        assertThat(targets()).hasSize(18);
    }

    @ParameterizedTest
    @MethodSource("targets")
    void aBorderBelongsToTheArcNearerTheTail(Pose target) {
        for (Hand side : Hand.values()) {
            for (int border = 1; border <= 5; border++) {
                for (int steps = 1; steps <= 8; steps++) {
                    assertArc(target, line(target, side, border).times(steps), 30 * border);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("targets")
    void eachArcReachesRightUpToBothItsBorders(Pose target) {
        for (Hand side : Hand.values()) {
            for (int arc = 1; arc <= 6; arc++) {
                Position aft = line(target, side, arc - 1);
                Position fore = line(target, side, arc);
                for (int steps : new int[] {1, 2, 3, 100}) {
                    assertArc(target, aft.times(steps).plus(fore), 30 * arc);
                    assertArc(target, fore.times(steps).plus(aft), 30 * arc);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("targets")
    void theTailAndNoseLinesNeedTheAttackerToPointAtTheTarget(Pose target) {
        for (int steps = 1; steps <= 4; steps++) {
            Position ahead = target.facing().unit().times(steps);
            for (int turned = 0; turned < 12; turned++) {
                Direction facing = target.facing().turned(Hand.R, turned);
                assertThat(AngleOff.of(new Pose(target.position().minus(ahead), facing, 10), target))
                        .isEqualTo(turned == 0 ? AngleOff.TAIL_LINE : AngleOff.ARC_30);
                assertThat(AngleOff.of(new Pose(target.position().plus(ahead), facing, 10), target))
                        .isEqualTo(turned == TAIL ? AngleOff.HEAD_ON_LINE : AngleOff.ARC_180);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("targets")
    void inOnePositionTheHeadingsDecide(Pose target) {
        for (Hand side : Hand.values()) {
            assertThat(IntStream.rangeClosed(0, 6)
                            .mapToObj(turned ->
                                    new Pose(target.position(), target.facing().turned(side, turned), 10))
                            .map(attacker -> AngleOff.of(attacker, target).toString()))
                    .containsExactly("0 line", "30", "60", "90", "120", "150", "180 line");
        }
    }

    /** Trigonometry, which the program does not use, as a second opinion on every position nearby. */
    @ParameterizedTest
    @MethodSource("targets")
    void everyPositionOffTheCentreLineAgreesWithAProtractor(Pose target) {
        for (int q = -12; q <= 12; q++) {
            for (int r = -12; r <= 12; r++) {
                double bearing = Math.toDegrees(Math.atan2(q * Math.sqrt(3) / 2, -(r + q / 2.0)));
                double offTail = 180
                        - Math.abs(Math.IEEEremainder(
                                bearing - 30 * target.facing().hour(), 360));
                if ((q != 0 || r != 0) && offTail > 0.001 && offTail < 179.999) {
                    assertArc(target, new Position(q, r), 30 * (int) Math.ceil((offTail - 0.001) / 30));
                }
            }
        }
    }

    /** One step out along the line that lies this many arcs round from the target's tail. */
    private static Position line(Pose target, Hand side, int arcs) {
        return target.facing().turned(side, TAIL - arcs).unit();
    }

    /** Off the centre line, the attacker's own facing makes no difference. */
    private static void assertArc(Pose target, Position offset, int arc) {
        assertThat(Stream.of(Direction.values())
                        .map(facing -> new Pose(target.position().plus(offset), facing, 10))
                        .map(attacker -> AngleOff.of(attacker, target).toString()))
                .as("from %s", offset)
                .containsOnly(Integer.toString(arc));
    }
}
