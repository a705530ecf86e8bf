package airsup.game.aircraft;

import airsup.game.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Rule 18: what an aircraft's radar holds, and what it has done in this game-turn.
 *
 * @param contacts everyone that it has in contact, those that it is locked on to among them
 * @param illuminating 19.B: whom, in this game-turn
 * @param searched whom it has rolled to find in this game-turn
 * @param tried whom it has rolled to lock on to in this game-turn
 */
@RecordBuilder
public record RadarState(
        List<String> contacts,
        List<Lock> locks,
        Mode mode,
        Optional<String> illuminating,
        List<String> searched,
        List<String> tried)
        implements RadarStateBuilder.With {
    public static final RadarState OFF =
            new RadarState(List.of(), List.of(), Mode.NORMAL, Optional.empty(), List.of(), List.of());

    /** A lock-on, the game-turn on which it was made, and whether by boresight (18.G). */
    public record Lock(String target, int turn, boolean boresighted) {}

    /** 18.G, 18.H: declared for one game-turn. */
    public enum Mode {
        NORMAL,
        BORESIGHT,
        AUTOTRACK;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Optional<Lock> lockOn(String target) {
        return Lists.first(locks, lock -> lock.target.equals(target));
    }

    public boolean isLockedOn(String target) {
        return lockOn(target).isPresent();
    }

    public RadarState inContact(String target) {
        return contacts.contains(target) ? this : withContacts(Lists.plus(contacts, target));
    }

    public RadarState forNextTurn() {
        return new RadarState(contacts, locks, Mode.NORMAL, Optional.empty(), List.of(), List.of());
    }
}
