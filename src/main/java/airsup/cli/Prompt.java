package airsup.cli;

import airsup.game.Lists;
import airsup.pilot.Interruption;
import airsup.session.Session;
import airsup.store.Home;
import airsup.text.Line;
import airsup.text.Role;
import airsup.text.TypedLine;
import airsup.view.Reply;
import airsup.view.ruling.RefusalView;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The interactive prompt. It is a class of its own so that JLine is loaded for nothing else. */
final class Prompt {
    /** A pause of this many milliseconds ends a paste. */
    private static final int PASTE_GAP = 100;

    private final Session session;
    private final LineReader reader;
    private final Display display;
    private final InputStream keyboard;
    private boolean warned;

    /** Whether the reader may still hold keys that were read ahead and given back to it. */
    private boolean typedAhead;

    private Prompt(Session session, Home home, Terminal terminal, Shell shell) {
        this.session = session;
        this.display = new Display(terminal, shell.environment());
        this.keyboard = shell.in();
        // While a line is being typed, JLine has a handler of its own in place of this.
        terminal.handle(Terminal.Signal.INT, signal -> Interruption.request());
        TabCompleter tab = new TabCompleter(session);
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("airsup")
                .completer(tab)
                .parser(tab)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .completionMatcher(new TabCompleter.AsOffered())
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_TIMESTAMPED, false);
        boolean kept = mendHistory(home.promptHistory().toAbsolutePath());
        this.reader = (kept ? builder.variable(LineReader.HISTORY_FILE, home.promptHistory()) : builder).build();
        Widget accept = reader.getWidgets().get(LineReader.ACCEPT_LINE);
        reader.getWidgets().put(LineReader.ACCEPT_LINE, () -> {
            typeForEnter();
            return Objects.requireNonNull(accept).apply();
        });
    }

    /** Enter by itself stands for a line, which is shown as if it had been typed but is not worth recalling. */
    private void typeForEnter() {
        if (reader.getBuffer().toString().isBlank()) {
            reader.setVariable(LineReader.DISABLE_HISTORY, true);
            reader.getBuffer().clear();
            reader.getBuffer().write(session.lineForEnter());
        }
    }

    static int run(Session session, Home home, Shell shell, Reply opening) throws IOException {
        // JLine would log a history file that it cannot write with a stack trace, in the middle of the game.
        Logger log = Logger.getLogger("org.jline");
        log.setLevel(Level.OFF);
        try (Terminal terminal =
                TerminalBuilder.builder().system(true).dumb(true).build()) {
            return new Prompt(session, home, terminal, shell).converse(opening);
        } finally {
            log.setLevel(null);
        }
    }

    private int converse(Reply opening) {
        display.print(opening.text());
        while (true) {
            Interruption.clear();
            Optional<String> side = session.sideAsked();
            String owed = session.prompt();
            String prompt = side.map(name -> name + " ").orElse("") + owed;
            reader.setVariable(LineReader.DISABLE_HISTORY, session.keepsSecrets());
            try {
                String typed = reader.readLine(
                        (side.map(name -> display.side(name) + " ").orElse("") + owed).replace("%", "%%"));
                take(prompt, withRestOfMail(typed));
            } catch (UserInterruptException cleared) {
                continue;
            } catch (EndOfFileException leaving) {
                if (mayLeave()) {
                    break;
                }
            }
            if (session.takeLeave() && mayLeave()) {
                break;
            }
        }
        if (!session.isUnsaved()
                && session.saveFile().isPresent()
                && session.game().filter(game -> !game.isOver()).isPresent()) {
            display.print("The game is saved. Next time, type resume to go on with it.");
        }
        return session.isUnsaved() ? ExitStatus.UNSAVED : ExitStatus.ACCEPTED;
    }

    /**
     * A terminal that does not mark a paste gives its lines one by one. So what waits behind a line is read first, and
     * is then either the rest of a mail, or is typed again.
     */
    private String withRestOfMail(String typed) {
        String waiting = isPending() ? pending() : "";
        String whole = typed + "\n" + waiting.replace('\r', '\n');
        if (!waiting.isEmpty() && Script.isMail(whole)) {
            return whole;
        }
        typedAhead = typedAhead || !waiting.isEmpty();
        reader.runMacro(waiting);
        return typed;
    }

    /** Several lines may be pasted at once. They stop at the first that is refused, and a table from the box is one answer. */
    private void take(String prompt, String typed) {
        if (Script.isMail(typed)) {
            if (typed.contains("\n")) {
                session.endPaste();
            }
            receive(typed);
            dropRest(false);
            return;
        }
        List<String> rows = typed.lines().toList();
        boolean table = session.owedFigure().isPresent() && session.figures().areOneAnswer(rows);
        Iterator<String> lines = (table ? Stream.of(String.join(" ", rows)) : rows.stream())
                .map(TypedLine::clean)
                .filter(line -> !line.isEmpty())
                .iterator();
        while (lines.hasNext() && !session.isLeaving()) {
            if (!answer(typed.contains("\n") ? Optional.empty() : Optional.of(prompt), lines.next())
                    || Interruption.isRequested()) {
                dropRest(lines.hasNext());
                return;
            }
        }
    }

    /** A mail's greeting may have been refused before its block had come. */
    private void dropRest(boolean anyRead) {
        String rest = typedAhead || isPending() ? pending().replace('\r', '\n') : "";
        typedAhead = false;
        if (Script.isMail(rest)) {
            receive(rest);
        } else if (anyRead || !rest.isBlank()) {
            display.print(Script.PASTE_STOPPED);
        }
    }

    /** All that has been typed and not yet taken as a line, up to the first pause. */
    private String pending() {
        LineReaderImpl keys = (LineReaderImpl) reader;
        StringBuilder text = new StringBuilder();
        Attributes before = reader.getTerminal().enterRawMode();
        try {
            while (keys.peekCharacter(PASTE_GAP) >= 0) {
                text.appendCodePoint(keys.readCharacter());
            }
        } catch (IOError gone) {
            // The next line that is read finds that out for itself.
        } finally {
            reader.getTerminal().setAttributes(before);
        }
        return text.toString();
    }

    private boolean isPending() {
        try {
            return keyboard.available() > 0;
        } catch (IOException gone) {
            return false;
        }
    }

    private void receive(String mail) {
        display.print(FaultHandler.guarded(() -> session.receive(mail)).text());
    }

    /** The line stands on the screen after the prompt, unless it was one of several. Says whether it was accepted. */
    private boolean answer(Optional<String> shownAfter, String line) {
        String prompt = shownAfter.orElseGet(session::prompt);
        if (shownAfter.isEmpty()) {
            display.print(List.of(Line.of(Role.VERBATIM, prompt + line)));
        }
        Reply reply = FaultHandler.answer(session, line);
        if (Interruption.isRequested()) {
            // The terminal has shown ^C.
            display.print("");
        }
        if (reply.clearsScreen()) {
            display.clear();
            forget();
        }
        List<Line> mark = reply.mark()
                .map(where -> RefusalView.mark(prompt, line, where, display.width()))
                .orElse(List.of());
        display.print(Lists.join(mark, reply.text()));
        return reply.isAccepted();
    }

    /** JLine gives up at a byte that is no UTF-8, so any such is replaced first. Says whether the file can be used. */
    private static boolean mendHistory(Path file) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            if (!Files.exists(file)) {
                return Files.isWritable(file.resolveSibling(""));
            }
            byte[] bytes = Files.readAllBytes(file);
            byte[] mended = new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8);
            if (!Arrays.equals(bytes, mended)) {
                Files.write(file, mended);
            }
            return true;
        } catch (IOException unusable) {
            return false;
        }
    }

    /** Lines typed before secrets began to be kept may name them. */
    private void forget() {
        try {
            if (session.keepsSecrets()) {
                reader.getHistory().purge();
            }
        } catch (IOException kept) {
            display.print("The history of typed lines could not be cleared.");
        }
    }

    private boolean mayLeave() {
        if (session.isUnsaved() && !warned) {
            warned = true;
            display.print("The game is NOT SAVED. Type save FILE, or leave again to lose it.");
            return false;
        }
        return true;
    }
}
