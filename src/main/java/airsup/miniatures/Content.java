package airsup.miniatures;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a chart's cells may hold. */
public enum Content {
    COUNT("a whole number from 0 to 9999"),
    PERCENT("the chance to hit in percent, from 0 to 100"),
    POINTS("a whole number from -99 to 99"),
    COST("a whole number from -99 to 0"),
    DISTANCE("a distance, such as 12 inches, 30 cm or 600 yards"),
    FACES("the kind of die, such as d6, d10 or d20"),
    TO_ROLL("the number to roll, from 1 to 100"),
    RATING("a number from 1 to 100, or none"),
    LIMIT("the most that may be bought: a number, none or any"),
    TECH("A, B, C or D"),
    STATE("supremacy, superiority, parity, inferiority or suppression"),
    NAME("a name of up to " + Content.LONGEST_NAME + " Latin letters"),
    NAMES("their names in Latin letters, with commas between"),
    RESULT("the entry, in up to 60 characters");

    public static final String NONE = "none";
    public static final String ANY = "any";

    private static final int LONGEST_NAME = 30;

    private final String wanted;

    Content(String wanted) {
        this.wanted = wanted;
    }

    public String wanted() {
        return wanted;
    }

    /** The value in its one spelling, if the text is one. */
    public Optional<String> read(String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
        boolean none = text.equals(NONE) || text.equals("-") || text.equals("na") || text.equals("n/a");
        return switch (this) {
            case COUNT -> none ? Optional.of("0") : number(text, 0, 9999);
            case PERCENT -> number(text.replaceFirst(" ?%$", ""), 0, 100);
            case POINTS -> number(text, -99, 99);
            case COST -> number(text, -99, 0);
            case DISTANCE -> distance(text);
            case FACES -> number(text.replaceFirst("^1?d", ""), 2, 100);
            case TO_ROLL -> number(text.replaceFirst("\\+$", ""), 1, 100);
            case RATING -> none ? Optional.of(NONE) : TO_ROLL.read(text);
            case LIMIT -> text.equals(ANY) || text.equals("unlimited") ? Optional.of(ANY) : COUNT.read(text);
            case TECH -> Optional.of(text.toUpperCase(Locale.ROOT)).filter(Axis.TECH.headings()::contains);
            case STATE -> Optional.of(text.replaceFirst("^airspace ", "")).filter(Axis.STATE.headings()::contains);
            case NAME -> name(text);
            case NAMES -> names(text);
            case RESULT -> Optional.of(text).filter(entry -> entry.matches("[ -~]{1,60}"));
        };
    }

    private static Optional<String> number(String text, int least, int most) {
        return Optional.of(text)
                .filter(digits -> digits.matches("[-+]?\\d{1,4}"))
                .map(Integer::valueOf)
                .filter(number -> number >= least && number <= most)
                .map(Object::toString);
    }

    /** A bare number is in inches, as the zone's width is. */
    private static Optional<String> distance(String text) {
        String number = text.replaceFirst("[^\\d.].*", "");
        if (!number.matches("\\d{1,5}(\\.\\d{1,2})?") || Double.parseDouble(number) == 0) {
            return Optional.empty();
        }
        return switch (text.substring(number.length()).strip()) {
            case "", "\"", "in", "inch", "inches" -> Optional.of(number + " inches");
            case "cm" -> Optional.of(number + " cm");
            case "yd", "yds", "yards" -> Optional.of(number + " yards");
            default -> Optional.empty();
        };
    }

    private static Optional<String> name(String text) {
        return heading(text).filter(name -> name.length() <= LONGEST_NAME);
    }

    /** A name in one cell becomes a heading of another chart, alone or beside a second, so both are spelled here. */
    public static Optional<String> heading(String typed) {
        return Optional.of(typed.toLowerCase(Locale.ROOT)
                        .replaceAll("[-_\\s]+", " ")
                        .strip()
                        .replaceFirst("( priority)+$", ""))
                .filter(name -> name.matches("[a-z0-9][a-z0-9 +/']{0," + 2 * LONGEST_NAME + "}"));
    }

    private static Optional<String> names(String text) {
        List<Optional<String>> names =
                Stream.of(text.split(",", -1)).map(Content::name).distinct().toList();
        return names.contains(Optional.<String>empty())
                ? Optional.empty()
                : Optional.of(names.stream().flatMap(Optional::stream).collect(Collectors.joining(", ")));
    }
}
