package airsup.cli;

import airsup.game.Lists;
import airsup.session.Session;
import airsup.session.lessons.Tutorial;
import airsup.session.play.NewCommand;
import airsup.session.replay.Export;
import airsup.session.replay.Verification;
import airsup.store.FileNames;
import airsup.store.Home;
import airsup.text.Line;
import airsup.text.TypedLine;
import airsup.view.Reply;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import picocli.AutoComplete;
import picocli.CommandLine.Model.CommandSpec;

/** The commands that only the shell has, each with its options and its work. All others are the prompt's own. */
enum ShellCommand {
    PLAY {
        @Override
        CommandSpec spec() {
            return Usage.scripted(Usage.newGames(Usage.spec("Start a scenario.")))
                    .addOption(Usage.flag(NewCommand.VS_COMPUTER, "The computer flies every side but the first."))
                    .addPositional(Usage.word("0", "SCENARIO", "1", "An id such as S-1, a scenario file, or blank."))
                    .addPositional(
                            Usage.word("1..*", "LAYOUT", "0..*", "Your own layout, such as: sheets A B / C D top E."));
        }

        /** A name alone is not parsed as a line, so a file may have any name. */
        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            String name = arguments.word(0).orElseThrow();
            String layout = String.join(" ", Lists.rest(arguments.words()));
            String line = TypedLine.clean("new " + name + " " + layout);
            boolean vsComputer = arguments.has(NewCommand.VS_COMPUTER);
            return main.converse(
                    session,
                    layout.isEmpty() && !name.equalsIgnoreCase(NewCommand.BLANK)
                            ? session.perform(() -> NewCommand.begin(
                                    session,
                                    line,
                                    new NewCommand.Opening(Optional.of(name), Optional.empty(), vsComputer)))
                            : session.answer(vsComputer ? line + " " + NewCommand.VS_COMPUTER : line));
        }
    },
    RESUME {
        @Override
        CommandSpec spec() {
            return Usage.scripted(Usage.spec("Go on with a saved game."))
                    .addPositional(Usage.word("0", Usage.FILE, "0..1", "The default is the last unfinished game."));
        }

        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            return main.converse(session, resume(session, arguments));
        }
    },
    RUN {
        @Override
        CommandSpec spec() {
            return Usage.scripted(Usage.newGames(Usage.spec("Take the prompt's lines from a file or a pipe.")))
                    .addOption(Usage.flag(
                            Home.OPTION, "Let the script change your data folder, as correct and import do."))
                    .addPositional(Usage.word("0", Usage.FILE, "1", "The script, or - for standard input."));
        }

        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            return main.script(session).run(arguments.word(0).orElseThrow());
        }
    },
    TUTORIAL {
        @Override
        CommandSpec spec() {
            return Usage.scripted(Usage.spec("Learn the orders in ten minutes."));
        }

        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            return main.converse(session, Tutorial.begin(session));
        }
    },
    SIMULATE {
        @Override
        CommandSpec spec() {
            return Simulate.options(Usage.spec("Let the computer play a scenario many times."))
                    .addPositional(Usage.word("0", "SCENARIO", "1", "An id such as S-1, or a scenario file."));
        }

        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            return new Simulate(main.shell(), arguments)
                    .run(main::yamlBox, arguments.seed().orElse(1));
        }
    },
    EXPORT {
        @Override
        CommandSpec spec() {
            return Usage.spec("Write out a saved game.")
                    .addPositional(Usage.word("0", Usage.FILE, "1", "The saved game."))
                    .addPositional(
                            Usage.word(
                                    "1..*",
                                    "AS",
                                    "0..*",
                                    "A new .txt, .md, .air, .svg, .png or .html file, or text, markdown or script to print it; then any game-turns, such as turns 3-5."));
        }

        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            Reply opened = resume(session, arguments);
            return main.script(session)
                    .once(
                            opened.isAccepted()
                                    ? session.perform(
                                            () -> Export.of(session, String.join(" ", Lists.rest(arguments.words()))))
                                    : opened);
        }
    },
    VERIFY {
        @Override
        CommandSpec spec() {
            return Usage.json(Usage.spec("Check a saved game by today's rules, and its mail's dice."))
                    .addPositional(Usage.word("0", Usage.FILE, "1", "The saved game."));
        }

        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            return main.script(session)
                    .once(Verification.of(
                            FileNames.one(arguments.word(0).orElseThrow()),
                            session.corrector().yamlBox(),
                            session.home()));
        }
    },
    COMPLETION {
        @Override
        CommandSpec spec() {
            return Usage.spec("Print a completion script for bash or zsh.");
        }

        @Override
        int run(Main main, Session session, Arguments arguments) throws IOException {
            return main.script(session)
                    .once(Reply.of(Line.verbatim(
                            AutoComplete.bash("airsup", Usage.whole()).lines().toList())));
        }
    };

    abstract CommandSpec spec();

    /** Gives the exit status. */
    abstract int run(Main main, Session session, Arguments arguments) throws IOException;

    static Optional<ShellCommand> named(String word) {
        for (ShellCommand command : values()) {
            if (command.toString().equals(word)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    private static Reply resume(Session session, Arguments arguments) {
        return session.perform(() -> session.resume(arguments.word(0).map(FileNames::one)));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
