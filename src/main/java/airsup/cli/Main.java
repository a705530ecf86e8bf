package airsup.cli;

import airsup.miniatures.command.Aids;
import airsup.session.Command;
import airsup.session.Commands;
import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.store.BadFile;
import airsup.store.FileNames;
import airsup.store.Home;
import airsup.store.ProgramFolder;
import airsup.store.cards.UnreadFiles;
import airsup.store.cards.YamlBox;
import airsup.text.Page;
import airsup.text.TypedLine;
import airsup.view.Reply;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;

/** The program. */
public final class Main {
    private static final String HELP = "Type airsup --help for the commands.";

    private final Shell shell;
    private final Arguments arguments;
    private final Home home;

    private Main(Shell shell, Arguments arguments) {
        this.shell = shell;
        this.arguments = arguments;
        Home found = Home.find(shell.environment());
        this.home = isScript() && !arguments.has(Home.OPTION) ? new Home(found.folder(), false) : found;
    }

    private boolean isScript() {
        return arguments.command().equals(ShellCommand.RUN.toString());
    }

    public static void main(String[] arguments) {
        System.exit(run(shellOfProcess(), arguments));
    }

    @SuppressWarnings("SystemConsoleNull") // It is null when there is no terminal.
    static Shell shellOfProcess() {
        // Java 22 to 24 would otherwise give a console for a pipe as well.
        System.setProperty("jdk.console", "java.base");
        Writer out = new BufferedWriter(
                new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8), 1 << 16);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        return new Shell(System.in, out, err, System.getenv(), System.console() != null);
    }

    /** Gives the exit status. */
    public static int run(Shell shell, String... arguments) {
        try {
            int status = parseAndRun(shell, arguments);
            shell.out().flush();
            return status;
        } catch (Arguments.Misuse misused) {
            shell.err().println("airsup: " + misused.getMessage());
            shell.err().println(HELP);
        } catch (BadFile bad) {
            shell.err().println("airsup: " + bad.reason());
        } catch (IOException | InvalidPathException failure) {
            shell.err().println("airsup: " + failure.getMessage());
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError fault) {
            shell.err().println(FaultHandler.apology(fault));
        }
        return ExitStatus.BAD_USAGE;
    }

    private static int parseAndRun(Shell shell, String[] words) throws IOException {
        if (words.length > 0 && Aids.isName(words[0])) {
            return AidCall.run(shell, List.of(words));
        }
        Optional<Arguments> arguments = Arguments.plain(List.of(words));
        if (arguments.isEmpty()) {
            arguments = Usage.parse(words, shell.out());
        }
        return arguments.isPresent() ? new Main(shell, arguments.get()).run() : ExitStatus.ACCEPTED;
    }

    /** The player's own cards come before the program's. */
    YamlBox yamlBox() {
        return new YamlBox(List.of(home.folder(), ProgramFolder.find()));
    }

    Shell shell() {
        return shell;
    }

    Script script(Session session) {
        return new Script(shell, session, arguments.has("--json"), arguments.has("--keep-going"));
    }

    private int run() throws IOException {
        Optional<ShellCommand> own = ShellCommand.named(arguments.command());
        boolean script = isScript();
        for (String warning : UnreadFiles.in(home, ProgramFolder.find())) {
            shell.err().println("airsup: " + warning);
        }
        SessionOptions options = new SessionOptions(
                arguments.seed(),
                arguments.tableDice(),
                arguments.value("--save").map(FileNames::one),
                !script,
                shell.interactive() && !script);
        try (Session session = new Session(yamlBox(), home, options)) {
            if (options.atTerminal()) {
                session.showProgress(new ProgressLine(shell.err()));
            }
            if (own.isPresent()) {
                return own.get().run(this, session, arguments);
            } else if (arguments.command().equals(Arguments.NO_COMMAND)) {
                return converse(session, welcome());
            }
            Reply reply = answer(session);
            return session.isAsking() || session.match().isPresent()
                    ? converse(session, reply)
                    : script(session).once(reply);
        }
    }

    /** One of the prompt's commands. */
    private Reply answer(Session session) {
        Optional<Command<?>.Call> call =
                Commands.inShell(arguments.command()).orElseThrow().fromShell(arguments.words());
        return call.isPresent()
                ? session.perform(() -> call.get().answer(session))
                : session.answer(TypedLine.clean(arguments.command() + " " + String.join(" ", arguments.words())));
    }

    private Reply welcome() {
        Page page = new Page().line("airsup, a referee for Air Superiority. Type help for examples.");
        home.lastUnfinished().ifPresent(game -> page.line("Type resume to go on with " + game.getFileName() + "."));
        return Reply.of(page.line("Start with tutorial, and then type new S-1 for a first game.")
                .lines());
    }

    /** Goes on from the opening at the prompt, or with the lines of a pipe. */
    int converse(Session session, Reply opening) throws IOException {
        if (!opening.isAccepted()) {
            opening.printed().forEach(shell.err()::println);
            return ExitStatus.BAD_USAGE;
        }
        if (shell.interactive() && !arguments.has("--json")) {
            boolean forPlay = !session.isAsking() || session.owedFigure().isPresent();
            Reply greeting = forPlay && !arguments.command().equals(ShellCommand.TUTORIAL.toString())
                    ? session.figures().openAtTerminal(opening)
                    : opening;
            session.aids().askForCells();
            return Prompt.run(session, home, shell, greeting);
        }
        Script script = script(session);
        script.open(opening);
        return script.converse();
    }
}
