package airsup.cli;

import airsup.session.Session;
import airsup.store.BadFile;
import airsup.store.FileNames;
import airsup.store.mail.Block;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.TypedLine;
import airsup.view.Reply;
import airsup.view.json.JsonView;
import airsup.view.ruling.RefusalView;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** Takes the prompt's lines from a file or a pipe. As text, the output reads like the screen would. */
final class Script {
    static final String PASTE_STOPPED = "The rest of the pasted lines were not taken.";

    private final Shell shell;
    private final Session session;
    private final boolean json;
    private final boolean keepGoing;

    Script(Shell shell, Session session, boolean json, boolean keepGoing) {
        this.shell = shell;
        this.session = session;
        this.json = json;
        this.keepGoing = keepGoing;
    }

    /** What comes before the first line. JSON has one object for each line and no more. */
    void open(Reply opening) throws IOException {
        if (!json) {
            print(shell, opening.text());
        }
    }

    /** The answer to a look-up from the shell. */
    int once(Reply reply) throws IOException {
        return once(shell, reply, json);
    }

    static int once(Shell shell, Reply reply, boolean json) throws IOException {
        if (json) {
            JsonView.write(shell.out(), 1, reply, Optional.empty(), Optional.empty());
        } else if (reply.isAccepted()) {
            print(shell, reply.text());
        } else {
            reply.printed().forEach(shell.err()::println);
        }
        return ExitStatus.of(reply);
    }

    /** A dash is standard input. */
    int run(String file) throws IOException {
        if (file.equals("-")) {
            return run(shell.in(), false);
        }
        try (InputStream in = Files.newInputStream(FileNames.one(file))) {
            return run(in, false);
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /**
     * Stands in for the prompt where there is no console. In Git Bash a person types into a pipe, and is known from a
     * script by having no line ready when the opening is shown.
     */
    int converse() throws IOException {
        return run(shell.in(), !json && shell.in().available() == 0);
    }

    private int run(InputStream bytes, boolean byHand) throws IOException {
        LineSource lines = new LineSource(bytes, shell.out());
        int status = ExitStatus.ACCEPTED;
        int number = 0;
        for (Optional<String> typed = lines.next(); typed.isPresent(); typed = lines.next()) {
            number++;
            String pasted = byHand ? typed.get() + "\n" + lines.waiting() : "";
            if (isMail(pasted) && Block.endsIn(pasted)) {
                lines.dropWaiting();
                session.endPaste();
                print(shell, FaultHandler.guarded(() -> session.receive(pasted)).text());
                continue;
            }
            String line = TypedLine.clean(typed.get());
            if (line.isEmpty()) {
                continue;
            }
            Reply reply = answer(number, line);
            status = Math.max(status, ExitStatus.of(reply));
            boolean stops = !reply.isAccepted() && !keepGoing;
            if (stops && byHand) {
                print(shell, lines.dropWaiting() ? List.of(Line.of(PASTE_STOPPED)) : List.of());
                continue;
            } else if (stops && !json) {
                shell.out().flush();
                shell.err().println("airsup: stopped at line " + number + ".");
            }
            if (stops || session.takeLeave()) {
                break;
            }
        }
        shell.out().flush();
        session.warnings().forEach(warning -> shell.err().println("airsup: " + warning));
        if (session.isUnsaved()) {
            shell.err().println("airsup: the game is not saved.");
            return ExitStatus.UNSAVED;
        }
        return status;
    }

    /** A paste with a block in it is taken whole, so none of its lines is a command. Its first line alone is not one. */
    static boolean isMail(String typed) {
        return typed.contains(Block.MARK)
                && !Block.allIn(typed).isEmpty()
                && (typed.contains("\n") || Block.endsIn(typed));
    }

    private Reply answer(int number, String line) throws IOException {
        String prompt = json ? "" : session.prompt();
        Reply reply = FaultHandler.answer(session, line);
        if (json) {
            JsonView.write(shell.out(), number, reply, session.game(), session.owed(), session.owedFigure());
        } else {
            print(shell, new Page().hanging(prompt, line).lines());
            if (reply.mark().isPresent()) {
                print(shell, RefusalView.mark(prompt, line, reply.mark().get()));
            }
            print(shell, reply.text());
        }
        return reply;
    }

    private static void print(Shell shell, List<Line> lines) throws IOException {
        for (String row : Line.printed(lines)) {
            shell.out().write(row);
            shell.out().write('\n');
        }
    }
}
