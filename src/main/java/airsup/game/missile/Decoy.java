package airsup.game.missile;

import airsup.board.Pose;
import airsup.cards.Seeker;
import java.util.Locale;
import java.util.Optional;

/**
 * 21.B.2: a chaff bundle or a flare on the map.
 *
 * @param against the missile that its owner has kept it for
 */
public record Decoy(String owner, Kind kind, Pose pose, Optional<String> against) {

    /** Chaff or a flare. */
    public enum Kind {
        CHAFF,
        FLARE;

        /** The kind that is meant for this seeker. */
        public static Kind against(Seeker seeker) {
            return seeker.seeksHeat() ? FLARE : CHAFF;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
