package airsup.pilot.missile;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.Direction;
import airsup.board.Hand;
import airsup.board.Label;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Move;
import airsup.game.missile.Missile;
import airsup.game.missile.Trajectory;
import airsup.rules.missiles.Agility;
import airsup.rules.missiles.Tracking;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** For the whole grid: mvn test -Dtest=GuidanceTest -Dlaunches=all, with -Drules=attenuation for that module. */
class GuidanceTest {
    private static final int MOST_STATES = 1_000_000;

    /** What became of a launch. It is unsettled if the missile failed, and the search could not tell whether it had to. */
    private enum Fate {
        REACHED,
        NO_PATH,
        MISSED,
        UNSETTLED
    }

    @Test
    void theMissileReachesAStraightFlyerWhereverAPathExists() {
        List<Intercept> grid = Intercept.grid();
        Collections.shuffle(grid, new Random(1));
        String asked = System.getProperty("launches", "25");
        int wanted = asked.equals("all") ? grid.size() : Integer.parseInt(asked);
        Map<Fate, List<Intercept>> fates = new EnumMap<>(Fate.class);
        Arrays.stream(Fate.values()).forEach(fate -> fates.put(fate, new ArrayList<>()));
        grid.stream()
                .flatMap(shot -> shot.launched().map(game -> Map.entry(fate(shot, game), shot)).stream())
                .limit(wanted)
                .forEach(flown -> fates.get(flown.getKey()).add(flown.getValue()));
        fates.forEach((fate, shots) -> System.out.println(fate + " " + shots.size()));
        assertThat(fates.get(Fate.MISSED)).isEmpty();
        assertThat(fates.get(Fate.REACHED))
                .isNotEmpty()
                .hasSizeGreaterThanOrEqualTo(99 * fates.get(Fate.UNSETTLED).size());
    }

    @Test
    void aLaunchFromAbeamThatFewPathsCanSaveIsReached() {
        Intercept shot = new Intercept("AA-2C", 20, 6, Direction.ofHour(0), 3, 6, -1, 2);
        assertThat(shot.isReachedFrom(shot.launched().orElseThrow())).isTrue();
    }

    @Test
    void aLongHeadOnShotUnderAttenuationDoesNotWeaveAwayItsSpeed() {
        Intercept shot = new Intercept("AIM-120", 12, 5, Direction.ofHour(0), 0, 120, 0, 0);
        Game game = Intercept.type(shot.launched().orElseThrow(), "rules on attenuation")
                .game();
        // The launcher is gone, so its first factor is applied here: (18 + 5) x 0.8.
        Missile slowed = game.missile("MSL-1").withBase(Halves.whole(18));
        assertThat(shot.isReachedFrom(game.withSky(game.sky().with(slowed)))).isTrue();
    }

    @Test
    void aTargetThatIsRuledOutOfRangeCannotBeReachedByAnyPath() {
        Random random = new Random(1);
        int ruledOut = 0;
        for (int trial = 0; trial < 40; trial++) {
            Game game = coasting(random.nextInt(3, 6), random.nextInt(2, 9), random.nextInt(12), random.nextInt(-3, 4));
            Pursuit start = Pursuit.of(game, game.missile("MSL-1"));
            if (!new MissileRange(game).suffices(start)) {
                ruledOut++;
                assertThat(search(start)).as("trial %d", trial).isEqualTo(Fate.NO_PATH);
            }
        }
        assertThat(ruledOut).isBetween(10, 35);
    }

    @Test
    void aMissileThatCannotArriveStillClosesOnItsTarget() {
        Game game = coasting(7, 30, 0, 4);
        Guidance.Plan plan = Guidance.pursue(game, game.missile("MSL-1"));
        Pursuit start = Pursuit.of(game, game.missile("MSL-1"));
        Pursuit flown = start;
        for (Agility.Action action : plan.actions()) {
            flown = flown.after(action);
        }
        assertThat(plan.intercepts()).isFalse();
        assertThat(flown.outcome()).isEqualTo(Pursuit.Outcome.ON);
        assertThat(Tracking.gap(flown.path().pose(), start.target())).isLessThan(start.gap());
    }

    /** The first segment of a slow missile's last game-turn but one, so many hexes from its target and pointing at it. */
    private static Game coasting(int speed, int hexes, int targetHour, int below) {
        Game game = Intercept.type(
                        new Intercept("AIM-9L", 6, 4, Direction.TWELVE, 6, 4, 0, 0)
                                .launched()
                                .orElseThrow(),
                        "rules on attenuation")
                .game();
        Aircraft target = game.aircraft("T-1");
        Position at = target.pose().position();
        Missile missile = game.missile("MSL-1");
        Missile old = missile.withLaunchTurn(
                        game.turn() + 1 - missile.data().motor().time().value())
                .withBase(Halves.whole(speed))
                .withTrajectory(Trajectory.from(
                        new Pose(at.plus(Direction.SIX.step().times(hexes)), Direction.TWELVE, 6 - below), true));
        return Intercept.type(
                        game.with(target.withPose(new Pose(at, Direction.ofHour(targetHour), 6)))
                                .withSky(game.sky().with(old)),
                        "T-1: end")
                .game();
    }

    @Test
    void theRestOfTheTargetsLineIsNotKnown() {
        Game game = new Intercept("AIM-9L", 20, 6, Direction.ofHour(0), 4, 8, 0, 0)
                .launched()
                .orElseThrow();
        List<Game> paused = Stream.of("fly 6", "fly 1, turn L BT all", "fly 1, turn R BT all")
                .map(line -> Intercept.type(game, "T-1: " + line).game())
                .toList();
        assertThat(paused).doesNotHaveDuplicates();
        assertThat(paused.stream().map(now -> Guidance.steer(now, "MSL-1")).distinct())
                .hasSize(1);
    }

    @Test
    void aPathThatLeavesABoundedMapIsLost() {

        Game launched = new Intercept("AIM-9L", 20, 6, Direction.ofHour(0), 6, 8, 0, 0)
                .launched()
                .orElseThrow();
        Game open = Intercept.type(launched, "T-1: end").game();
        Missile missile = open.missile("MSL-1");
        Missile outward = missile.withTrajectory(missile.trajectory()
                .withPose(new Pose(open.locate(Label.parse("A1001").orElseThrow()), Direction.ofHour(0), 20)));
        Agility.Action ahead = Agility.Action.of(Move.Kind.HFP, Hand.R);
        Function<Game, Pursuit.Outcome> flown =
                game -> Pursuit.of(game, outward).after(ahead).after(ahead).outcome();
        assertThat(flown.apply(open)).isEqualTo(Pursuit.Outcome.ON);
        assertThat(flown.apply(open.withSetup(open.setup().withBounded(true)))).isEqualTo(Pursuit.Outcome.LOST);
    }

    private static Fate fate(Intercept shot, Game game) {
        if (shot.isReachedFrom(game)) {
            return Fate.REACHED;
        }
        Game first = Intercept.type(game, "T-1: end").game();
        return search(Pursuit.of(first, first.missile("MSL-1")));
    }

    /** Tries every legal action from every state that can be reached. */
    private static Fate search(Pursuit start) {
        Set<Long> seen = new HashSet<>();
        Deque<Pursuit> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty() && seen.size() < MOST_STATES) {
            Pursuit chase = open.pop();
            for (Agility.Action action : chase.actions()) {
                Pursuit next = chase.after(action);
                if (next.outcome() == Pursuit.Outcome.REACHED) {
                    return Fate.MISSED;
                }
                if (next.outcome() == Pursuit.Outcome.ON && seen.add(next.key())) {
                    open.push(next);
                }
            }
        }
        return open.isEmpty() ? Fate.NO_PATH : Fate.UNSETTLED;
    }
}
