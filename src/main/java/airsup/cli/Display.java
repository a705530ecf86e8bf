package airsup.cli;

import airsup.game.Lists;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jline.utils.InfoCmp;

/** Puts answers on a terminal: in colour where it helps, and a screenful at a time. */
final class Display {
    private static final String MORE = "-- more: space for a page, Enter for a line, q to stop --";

    private static final int NARROWEST = 40;

    private final Terminal terminal;
    private final boolean coloured;

    Display(Terminal terminal, Map<String, String> environment) {
        this.terminal = terminal;
        this.coloured = environment.getOrDefault("NO_COLOR", "").isEmpty() && !isDumb();
    }

    private boolean isDumb() {
        return terminal.getType().startsWith(Terminal.TYPE_DUMB);
    }

    void clear() {
        terminal.puts(InfoCmp.Capability.clear_screen);
        if (!isDumb()) {
            // What has scrolled off the top goes too.
            terminal.writer().print("\033[3J");
        }
    }

    void print(String sentence) {
        print(List.of(Line.of(sentence)));
    }

    void print(List<Line> lines) {
        boolean whole = isDumb() || terminal.getHeight() < 4 || Lists.any(lines, line -> line.role() == Role.MAIL);
        int page = whole ? Integer.MAX_VALUE : terminal.getHeight() - 2;
        int room = page;
        for (AttributedString row : lines.stream().flatMap(this::rows).toList()) {
            room = room > 0 ? room : more(page);
            if (room-- == 0) {
                break;
            }
            terminal.writer().println(coloured ? row.toAnsi(terminal) : row.toString());
        }
        terminal.flush();
    }

    /** As it is now, for a window can be resized. */
    int width() {
        return terminal.getWidth() == 0 ? Page.WIDTH : Math.max(NARROWEST, terminal.getWidth());
    }

    /** A side's name in its colour, as it stands before the prompt. */
    String side(String name) {
        int colour =
                switch (name.toLowerCase(Locale.ROOT)) {
                    case "blue" -> AttributedStyle.BLUE + AttributedStyle.BRIGHT;
                    case "red" -> AttributedStyle.RED + AttributedStyle.BRIGHT;
                    case "green" -> AttributedStyle.GREEN;
                    default -> AttributedStyle.YELLOW;
                };
        return coloured ? new AttributedString(name, AttributedStyle.BOLD.foreground(colour)).toAnsi(terminal) : name;
    }

    private Stream<AttributedString> rows(Line line) {
        return line.wrapped(width()).stream().map(row -> new AttributedString(row, style(line.role())));
    }

    private static AttributedStyle style(Role role) {
        return switch (role) {
            case PLAIN, VERBATIM, MAIL -> AttributedStyle.DEFAULT;
            case HEADING, SUGGESTION -> AttributedStyle.BOLD.foreground(AttributedStyle.CYAN);
            case ECHO -> AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN);
            case BOARD -> AttributedStyle.BOLD.foreground(AttributedStyle.GREEN);
            case REFUSAL -> AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
        };
    }

    /** How many more lines the reader wants. */
    private int more(int page) {
        Attributes before = terminal.enterRawMode();
        try {
            // Ctrl-C is then a key like any other, and no signal.
            Attributes keys = terminal.getAttributes();
            keys.setLocalFlag(Attributes.LocalFlag.ISIG, false);
            terminal.setAttributes(keys);
            terminal.writer().print(MORE);
            terminal.flush();
            int key = terminal.reader().peek(0);
            if (Character.isLetter(key) && Character.toLowerCase(key) != 'q') {
                // The reader has begun the next line, and its first letter must reach the prompt.
                return Integer.MAX_VALUE;
            }
            return switch (terminal.reader().read()) {
                case 'q', 'Q', '\003', '\004', -1 -> 0;
                case '\r', '\n' -> 1;
                default -> page;
            };
        } catch (IOException gone) {
            return 0;
        } finally {
            terminal.writer().print("\r" + " ".repeat(MORE.length()) + "\r");
            terminal.setAttributes(before);
        }
    }
}
