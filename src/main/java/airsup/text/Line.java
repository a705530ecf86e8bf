package airsup.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One line of output, of any length. It is wrapped only where it leaves the program.
 *
 * @param lead the indent or heading that stands before the text, and is not broken at its spaces
 * @param hang the indent of the rows after the first
 */
public record Line(Role role, String lead, int hang, String text) {
    private static final int NARROWEST_COLUMN = 20;
    private static final char NO_BREAK_SPACE = '\u00a0';

    public static Line of(String text) {
        return of(Role.PLAIN, text);
    }

    public static Line of(Role role, String text) {
        return new Line(role, "", 0, text);
    }

    /** Words to type, for use within a line's sentence. They stay on one row, and are printed with plain spaces. */
    public static String unbroken(String words) {
        return words.replace(' ', NO_BREAK_SPACE);
    }

    /** A sentence of ours in which the words to type stand between backticks. Each such part is {@link #unbroken}. */
    public static String withOrders(String sentence) {
        String[] parts = sentence.split("`", -1);
        for (int i = 1; i < parts.length; i += 2) {
            parts[i] = unbroken(parts[i]);
        }
        return String.join("", parts);
    }

    public static List<Line> verbatim(List<String> rows) {
        return rows.stream().map(row -> of(Role.VERBATIM, row)).toList();
    }

    /** The rows of these lines in a file or a pipe. */
    public static List<String> printed(List<Line> lines) {
        List<String> rows = new ArrayList<>();
        for (Line line : lines) {
            rows.addAll(line.wrapped(Page.WIDTH));
        }
        return rows;
    }

    public Line map(UnaryOperator<String> change) {
        return new Line(role, change.apply(lead), hang, change.apply(text));
    }

    /** Breaks at spaces, and inside a word only if it is wider than a row. */
    public List<String> wrapped(int width) {
        if (role == Role.VERBATIM || role == Role.MAIL || role == Role.SUGGESTION) {
            return List.of(toString());
        }
        String rest = lead + text;
        List<String> rows = new ArrayList<>();
        int indent = Math.max(0, Math.min(hang, width - NARROWEST_COLUMN));
        int textStart = lead.length();
        while (rest.length() > width) {
            int space = rest.lastIndexOf(' ', width);
            int cut = space >= textStart && !rest.substring(0, space).isBlank() ? space : width;
            rows.add(withPlainSpaces(rest.substring(0, cut)).stripTrailing());
            rest = " ".repeat(indent) + rest.substring(cut).stripLeading();
            textStart = indent;
        }
        rows.add(withPlainSpaces(rest).stripTrailing());
        return rows;
    }

    private static String withPlainSpaces(String row) {
        return row.replace(NO_BREAK_SPACE, ' ');
    }

    @Override
    public String toString() {
        return withPlainSpaces(lead + text);
    }
}
