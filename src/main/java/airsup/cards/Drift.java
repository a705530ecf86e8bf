package airsup.cards;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * 2e-7.6: one result of the table that flies an aircraft whose pilot is out.
 *
 * @param steepest whether each VFP gains or loses the most levels that it can, or the fewest
 * @param rolls whether it ends in a vertical roll
 */
public record Drift(Slope slope, boolean steepest, Optional<TurnRate> rate, boolean rolls) {
    private static final Pattern FORM = Pattern.compile("([LGSZVDX])([+-]?)(?: +(EZ|TT|HT))?( +R)?");

    /** The kinds of flight, by the table's letters. */
    public enum Slope {
        L("level flight"),
        G("gradual descent"),
        S("sustained climb"),
        Z("zoom climb"),
        V("vertical climb"),
        D("steep dive"),
        X("vertical dive");

        private final String inWords;

        Slope(String inWords) {
            this.inWords = inWords;
        }

        public boolean isLevel() {
            return this == L || this == G;
        }
    }

    /** Reads what {@link #toString} writes, such as "Z+ HT". */
    public static Optional<Drift> parse(String text) {
        Matcher parts = FORM.matcher(text.toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Drift(
                Slope.valueOf(parts.group(1)),
                "+".equals(parts.group(2)),
                Optional.ofNullable(parts.group(3)).map(TurnRate::valueOf),
                parts.group(4) != null));
    }

    public String inWords() {
        return slope.inWords
                + (slope.isLevel() ? "" : steepest ? " at its steepest" : " at its gentlest")
                + rate.map(turn -> ", turning at " + turn).orElse("")
                + (rolls ? ", then a vertical roll" : "");
    }

    @Override
    public String toString() {
        return slope
                + (slope.isLevel() ? "" : steepest ? "+" : "-")
                + rate.map(turn -> " " + turn).orElse("")
                + (rolls ? " r" : "");
    }
}
