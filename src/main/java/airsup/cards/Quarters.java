package airsup.cards;

import java.util.List;
import java.util.Optional;

/** Altitude levels in a sustained climb, which are exact to the quarter (8.G.2, 10.A). */
public record Quarters(int count) {
    public static final Quarters ZERO = new Quarters(0);

    public static Quarters whole(int number) {
        return new Quarters(4 * number);
    }

    /** A number from 0 to 9999 that is a multiple of a quarter. It may have a decimal comma, or a fraction's sign. */
    public static Optional<Quarters> parse(String written) {
        String text = withPoint(written);
        if (text.length() > 8 || !hasOnlyDigitsAndPoints(text)) {
            return Optional.empty();
        }
        try {
            // A double holds every number of eight characters closely enough to tell the quarters from the rest.
            double count = 4 * Double.parseDouble(text);
            return count < 40_000 && count == (int) count ? Optional.of(new Quarters((int) count)) : Optional.empty();
        } catch (NumberFormatException malformed) {
            return Optional.empty();
        }
    }

    private static boolean hasOnlyDigitsAndPoints(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '.' && (c < '0' || c > '9')) {
                return false;
            }
        }
        return true;
    }

    /** A comma before three digits may part thousands, and is left to be refused. */
    private static String withPoint(String text) {
        int last = text.length() - 1;
        int fraction = last < 0 ? -1 : "\u00bc\u00bd\u00be".indexOf(text.charAt(last));
        if (fraction >= 0) {
            return text.substring(0, last).strip() + "." + 25 * (fraction + 1);
        }
        int comma = text.indexOf(',');
        return comma > 0 && comma < last && last - comma < 3 ? text.replace(',', '.') : text;
    }

    public Quarters plus(Quarters other) {
        return new Quarters(count + other.count);
    }

    public Quarters minus(Quarters other) {
        return new Quarters(count - other.count);
    }

    public Quarters atMost(Quarters cap) {
        return count > cap.count ? cap : this;
    }

    public int floor() {
        return count / 4;
    }

    /** What is left after the whole levels. */
    public Quarters fraction() {
        return new Quarters(count % 4);
    }

    public boolean isZero() {
        return count == 0;
    }

    @Override
    public String toString() {
        return floor() + List.of("", ".25", ".5", ".75").get(count % 4);
    }
}
