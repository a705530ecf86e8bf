package airsup.board;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name of a position: one hex, or the two that meet at a hexside, such as A1013/1114. */
public record Label(Hex first, Optional<Hex> second) {
    private static final Pattern FORM =
            Pattern.compile("(?i)([a-z]{0,3})[- ]?(\\d\\d)(\\d\\d)(?: ?/ ?([a-z]{0,3})[- ]?(\\d\\d)(\\d\\d))?");

    /** A label without a sheet has the empty string for it. */
    public static Optional<Label> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Hex first = hex(parts, 1, "");
        return Optional.of(new Label(
                first, parts.group(5) == null ? Optional.empty() : Optional.of(hex(parts, 4, first.sheet()))));
    }

    private static Hex hex(Matcher parts, int group, String usualSheet) {
        String sheet = parts.group(group).toUpperCase(Locale.ROOT);
        return new Hex(
                sheet.isEmpty() ? usualSheet : sheet,
                Integer.parseInt(parts.group(group + 1)),
                Integer.parseInt(parts.group(group + 2)));
    }

    @Override
    public String toString() {
        if (second.isEmpty()) {
            return first.toString();
        }
        Hex other = second.get();
        return first + "/" + (other.sheet().equals(first.sheet()) ? other.number() : other.toString());
    }
}
