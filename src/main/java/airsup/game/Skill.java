package airsup.game;

import java.util.Locale;

/** How well the computer flies. */
public enum Skill {
    NOVICE,
    REGULAR,
    ACE;

    public static final Skill USUAL = REGULAR;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
