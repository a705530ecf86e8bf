package airsup.pilot.missile;

import airsup.board.Direction;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.game.Game;
import airsup.game.missile.Attenuation;
import airsup.game.missile.Missile;
import airsup.pilot.StateHash;
import airsup.rules.MissileFlight;
import airsup.rules.missiles.AttenuatedFlight;
import airsup.rules.missiles.Segments;
import airsup.rules.scenario.Edges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Whether one missile still has the FPs to meet its target. It is generous, so that a search may drop what it rules out:
 * the missile turns for nothing, has the best air between the two, and gains in every game-turn what the whole dive to
 * its target would give. It does not allow for a missile that climbs or dives far past its target to gain speed.
 */
final class MissileRange {
    private static final int MOST_LEVELS_A_CLIMB = 2;

    private final Game game;
    private final Map<Long, List<Integer>> laterSpeeds = new HashMap<>();
    private final Map<Position, Boolean> onMap = new HashMap<>();

    MissileRange(Game game) {
        this.game = game;
    }

    /** No path from a hex is shorter than this. Level flight loses a level for nothing. */
    static int fewestFps(Pose from, Pose to) {
        int hexes = from.hexesTo(to);
        int above = to.altitude() - from.altitude();
        return hexes + (above > 0 ? (above + 1) / 2 : Math.max(0, (-above - hexes + 2) / 3));
    }

    /** The two fly by turns, as in {@link Pursuit}, until the missile has FPs enough or has no more. */
    boolean suffices(Pursuit pursuit) {
        Pursuit.TurnContext context = pursuit.context();
        Pose from = pursuit.path().pose();
        Pose target = pursuit.target();
        // A change of facing takes it off a hexside, and so half a hex nearer.
        int fps = pursuit.segmentLeft() + (from.position().isHex() ? 0 : 1);
        int unspent = pursuit.fpsLeft() - pursuit.segmentLeft();
        int size = context.segmentSize();
        int targetFps = pursuit.targetFpsLeft();
        int turnsBegun = 0;
        while (fewestFps(from, target) > fps || !canBeMetAt(target.position())) {
            boolean targetWaits = false;
            if (unspent == 0 && targetFps == 0) {
                List<Integer> speeds = laterSpeeds.computeIfAbsent(speedKey(pursuit), key -> laterSpeeds(pursuit));
                if (turnsBegun == speeds.size()) {
                    return false;
                }
                unspent = speeds.get(turnsBegun++);
                size = Segments.size(Halves.whole(unspent), context.targetSpeed());
                targetFps = context.targetSpeed().floor();
                targetWaits = context.missile().movesFirst();
            }
            if (targetFps > 0 && !targetWaits) {
                targetFps--;
                target = target.forward();
            }
            int segment = Math.min(size, unspent);
            fps += segment;
            unspent -= segment;
        }
        return true;
    }

    /** A hexside at the edge of the map is reached from half a hex away. */
    private boolean canBeMetAt(Position position) {
        return !game.setup().bounded()
                || onMap.computeIfAbsent(
                        position,
                        place -> !Edges.isBeyond(game, place)
                                || (!place.isHex()
                                        && IntStream.range(0, 6)
                                                .mapToObj(side -> place.plus(Direction.ofHour(2 * side)
                                                        .unit()))
                                                .anyMatch(beside -> !Edges.isBeyond(game, beside))));
    }

    private static long speedKey(Pursuit pursuit) {
        Attenuation used = pursuit.path().attenuation();
        return new StateHash()
                .and(pursuit.context().turn())
                .and(pursuit.context().speed())
                .and(used.facings())
                .and(used.levels())
                .and(pursuit.path().pose().altitude())
                .value();
    }

    /** Its best speed in each game-turn after this one, until its time is up or it must stall. */
    private static List<Integer> laterSpeeds(Pursuit pursuit) {
        Pursuit.TurnContext context = pursuit.context();
        MissileFlight flight = context.flight();
        Missile missile = context.missile();
        int level = pursuit.path().pose().altitude();
        int lowest = Math.min(level, pursuit.target().altitude());
        int highest = Math.max(level, pursuit.target().altitude() + MOST_LEVELS_A_CLIMB);
        Attenuation used = pursuit.path().attenuation();
        List<Integer> speeds = new ArrayList<>();
        int speed = context.speed();
        for (int turn = context.turn() + 1; turn <= flight.lastTurn(missile); turn++) {
            Halves base = AttenuatedFlight.nextBase(speed, used.withLevels(used.levels() + lowest - level));
            speed = 0;
            for (int altitude = lowest; altitude <= highest; altitude++) {
                int there = flight.speed(missile, turn, base, altitude);
                speed = flight.stall(there, altitude).isPresent() ? speed : Math.max(speed, there);
            }
            if (speed == 0) {
                break;
            }
            speeds.add(speed);
            used = Attenuation.NONE;
        }
        return speeds;
    }
}
