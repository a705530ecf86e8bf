package airsup.cards;

import java.util.Locale;

/** Where the pilot has set a manual swing wing. A card's own figures are those for the middle. */
public enum Sweep {
    FORWARD,
    MID,
    AFT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
