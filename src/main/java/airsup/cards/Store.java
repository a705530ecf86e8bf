package airsup.cards;

import airsup.dice.Figure;
import java.util.Locale;
import java.util.Optional;

/** 4.A: anything that hangs on a weapon station. */
public record Store(
        String name,
        Kind kind,
        String source,
        Figure<Integer> pounds,
        Figure<Halves> loadPoints,
        Optional<Seeker> seeker,
        Optional<Gun> gun) {

    /** What sort of store it is. */
    public enum Kind {
        MISSILE,
        TANK,
        GUN_POD,
        ECM_POD,
        BOMBS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}
