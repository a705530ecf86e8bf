package airsup.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The shell commands and their options. They are built by hand, as reading annotations would slow every start. */
final class Usage {
    static final String FILE = "FILE";

    private static final List<String> COMMANDS = List.of(
            "play",
            "resume",
            "run",
            "rule",
            "simulate",
            "chart",
            "card",
            "measure",
            "move",
            "odds",
            "roll",
            "scenarios",
            "available",
            "correct",
            "corrections",
            "uncorrect",
            "check",
            "import",
            "strike",
            "battle",
            "tutorial",
            "export",
            "verify",
            "completion",
            "help");

    private Usage() {}

    /** Only the command that is named is built, unless none is. */
    static CommandLine of(String[] arguments) {
        CommandSpec root = spec("A referee for the board game Air Superiority. With no command, it opens the prompt.")
                .name("airsup");
        root.usageMessage().footer("%nStart with: airsup play T-1");
        for (String name : arguments.length > 0 && COMMANDS.contains(arguments[0]) ? List.of(arguments[0]) : COMMANDS) {
            root.addSubcommand(name, command(name));
        }
        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setOptionsCaseInsensitive(true)
                .setSubcommandsCaseInsensitive(true);
    }

    private static CommandSpec command(String name) {
        return switch (name) {
            case "play" ->
                scripted(newGames(spec("Start a scenario.")))
                        .addOption(OptionSpec.builder("--vs-computer")
                                .description("The computer flies every side but the first.")
                                .build())
                        .addPositional(word("SCENARIO", "1", "An id such as T-1, a scenario file, or blank."))
                        .addPositional(PositionalParamSpec.builder()
                                .index("1..*")
                                .paramLabel("LAYOUT")
                                .arity("0..*")
                                .type(String[].class)
                                .description("Your own layout, such as: sheets A B / C D top E.")
                                .build());
            case "resume" ->
                scripted(spec("Go on with a saved game."))
                        .addPositional(word(FILE, "0..1", "The default is the last unfinished game."));
            case "run" ->
                scripted(newGames(spec("Take the prompt's lines from a file or a pipe.")))
                        .addPositional(word(FILE, "1", "The script, or - for standard input."));
            case "tutorial" -> scripted(spec("Learn the order language in ten minutes."));
            case "export" ->
                spec("Write out a saved game.")
                        .addPositional(word(FILE, "1", "The saved game."))
                        .addPositional(
                                word("AS", "0..1", "text, markdown or script; or a new .txt, .md or .air file.")
                                        .toBuilder()
                                        .index("1")
                                        .build());
            case "verify" ->
                json(spec("Say where today's rules would differ from a saved game."))
                        .addPositional(word(FILE, "1", "The saved game."));
            case "completion" -> spec("Print a completion script for bash or zsh.");
            case "simulate" ->
                Simulate.options(spec("Let the computer play a scenario many times."))
                        .addPositional(word("SCENARIO", "1", "An id such as S-1, or a scenario file."));
            case "chart" -> lookup("Show a chart, or one answer: chart turn 6 ML.");
            case "card" -> lookup("Show a data card, or two side by side: card F-4E MiG-21MF.");
            case "correct" -> lookup("Put in your own box's figure: correct F-4F drag HT CL 3.");
            case "corrections" -> lookup("List your corrections, or save FILE or load FILE.");
            case "uncorrect" -> lookup("Withdraw corrections: uncorrect F-4F drag.");
            case "check" -> lookup("List the faults of card, chart, corrections or scenario files.");
            case "import" -> lookup("Make cards from air-power-data aircraft files.");
            case "rule" -> lookup("Show a rule, or find one: rule 14.C, rule snap turn.");
            case "measure" -> lookup("Range and angle-off: measure A1020 N 15 A1016 S 17.");
            case "move" -> lookup("Check one move: move F-4E alt 15 speed 6: turn R HT.");
            case "odds" -> lookup("Odds of a shot: odds guns F-4E at MIG-21MF range 1 arc 60.");
            case "roll" ->
                lookup("Roll dice: roll, roll 3, roll 2d6.")
                        .addOption(valued("--seed", "N", "The same seed gives the same dice."));
            case "scenarios" -> lookup("List the scenarios.");
            case "available" -> lookup("Show who had what: available USA 1985.");
            case "strike" -> lookup("Miniatures aid: air attacks on ground targets.");
            case "battle" -> lookup("Miniatures aid: set up a modern battle.");
            default -> lookup("Show examples of what to type at the prompt.");
        };
    }

    private static CommandSpec spec(String description) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().description(description);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    private static CommandSpec newGames(CommandSpec spec) {
        return spec.addOption(valued("--seed", "N", "The same seed gives the same dice."))
                .addOption(valued("--dice", "table|auto", "With table, you are asked for each roll."))
                .addOption(valued("--save", FILE, "Keep the game in this new file."));
    }

    private static CommandSpec scripted(CommandSpec spec) {
        return json(spec)
                .addOption(OptionSpec.builder("--keep-going")
                        .description("Do not stop at a refused line of a script.")
                        .build());
    }

    private static CommandSpec json(CommandSpec spec) {
        return spec.addOption(OptionSpec.builder("--json")
                .description("Answer each line with a JSON object.")
                .build());
    }

    private static CommandSpec lookup(String description) {
        return json(spec(description))
                .addPositional(PositionalParamSpec.builder()
                        .paramLabel("WORD")
                        .arity("0..*")
                        .type(String[].class)
                        .build());
    }

    static OptionSpec valued(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build();
    }

    private static PositionalParamSpec word(String label, String arity, String description) {
        return PositionalParamSpec.builder()
                .index("0")
                .paramLabel(label)
                .arity(arity)
                .required(arity.equals("1"))
                .type(String.class)
                .description(description)
                .build();
    }
}
