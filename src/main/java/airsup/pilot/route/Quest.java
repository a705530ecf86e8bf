package airsup.pilot.route;

import java.util.List;
import airsup.board.Pose;
import airsup.cards.TurnRate;

/** What the route finder has been asked for. It may want the best of several kinds, such as a shot from each arc. */
public interface Quest {
    /** Of two with the same score, the lower kind is preferred. */
    record Prize(int kind, int score) {}

    /** What a route wins where it stands. */
    List<Prize> prizes(Route route);

    /** The most that any flight with this opening could win in a pose, after so many FPs of {@link #tracks}. */
    List<Prize> hopes(Route opening, Pose pose, int tracked);

    /** How promising a route looks, in points of energy. It decides only which are tried first. */
    double guess(Route route);

    default boolean isWonInMidFlight() {
        return false;
    }

    /** No harder turn can lead to a prize. */
default TurnRate hardestRate() { return TurnRate.ET; }

/** False only if nothing is won on that hex with that facing, at any altitude. */
    default boolean mayBeWonFrom(Pose pose) {
        return true;
    }

    /** False only if what the route has done rules that kind out. */
    default boolean mayStillWin(Route route, int kind) {
        return true;
    }

    /** Whether an FP that ends on that hex with that facing could add to a run that improves the score. */
    default boolean tracks(Pose pose) {
        return false;
    }

    /** As {@link Purpose#memory}. */
    default int memory(Route route) {
        return 0;
    }
}
