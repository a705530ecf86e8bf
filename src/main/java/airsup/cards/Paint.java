package airsup.cards;

import java.util.Locale;

/** 20.E: the paint schemes. */
public enum Paint {
    SILVER,
    UNCAMOUFLAGED,
    CAMOUFLAGED,
    GREY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
