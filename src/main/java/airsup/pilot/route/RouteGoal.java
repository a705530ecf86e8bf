package airsup.pilot.route;

import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.TurnRate;
import airsup.game.aircraft.Move;
import java.util.List;

/** What a {@link RouteSearch} looks for. It may want the best of several kinds, such as a shot from each arc. */
public interface RouteGoal {
    /** How well the goal is met, in one of its kinds. Of two with the same score, the lower kind is preferred. */
    record Result(int kind, int score) {}

    /** What a route achieves where it stands. */
    List<Result> results(Route route);

    /** The best results that any flight with this opening and {@link #history} could have in a pose. */
    List<Result> upperBounds(Route opening, Pose pose, int history);

    /** How promising a route looks, in points of energy. It decides only which are tried first. */
    double heuristic(Route route);

    default boolean isMetInMidFlight() {
        return false;
    }

    /** No route with a harder turn can meet the goal. */
    default TurnRate hardestRate() {
        return TurnRate.ET;
    }

    /** The most levels that a flight with this opening may climb or dive and meet the goal; negative if it cannot. */
    default int mostLevels(Route opening) {
        return Integer.MAX_VALUE;
    }

    /** False only if the goal cannot be met on that hex with that facing, at any altitude. */
    default boolean mayBeMetFrom(Pose pose) {
        return true;
    }

    /** False only if the goal cannot be met anywhere within so many half hexes of that position. */
    default boolean mayBeMetNear(Position position, int halfHexes) {
        return true;
    }

    /** As {@link SearchGoal#stateKey}. */
    default int stateKey(Route route) {
        return 0;
    }

    /**
     * Folds one more move into a summary, from 0 to 127, of what matters to the goal. The summary begins as 0, and may
     * not depend on altitude.
     */
    default int history(int before, Move.Kind kind, Pose to) {
        return 0;
    }
}
