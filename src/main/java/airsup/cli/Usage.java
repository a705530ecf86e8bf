package airsup.cli;

import airsup.session.Command;
import airsup.session.Commands;
import airsup.view.Help;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.module.ModuleDescriptor;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The shell's commands as picocli reads them. They are built by hand, as reading annotations would slow every start. */
final class Usage {
    static final String FILE = "FILE";

    static {
        // It would look for Groovy, and load converters for dates and JDBC, at every start.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.*");
    }

    private Usage() {}

    /** Empty where the words ask only for help or the version, which is then written out. */
    static Optional<Arguments> parse(String[] words, Writer out) throws IOException {
        ParseResult root = parsed(words);
        ParseResult arguments = root.hasSubcommand() ? root.subcommand() : root;
        if (root.isVersionHelpRequested()) {
            out.write(version() + "\n");
        } else if (root.isUsageHelpRequested() || arguments.isUsageHelpRequested()) {
            out.write(arguments.commandSpec().commandLine().getUsageMessage());
        } else {
            return Optional.of(Arguments.of(arguments));
        }
        return Optional.empty();
    }

    private static ParseResult parsed(String[] words) {
        try {
            return of(words[0]).parseArgs(words);
        } catch (RuntimeException failure) {
            // To name picocli's exception above would make Java 25 load it at every start, as it cannot be archived.
            if (!(failure instanceof ParameterException misused)) {
                throw failure;
            }
            StringWriter suggestions = new StringWriter();
            UnmatchedArgumentException.printSuggestions(misused, new PrintWriter(suggestions));
            throw new Arguments.Misuse((misused.getMessage() + System.lineSeparator() + suggestions).strip());
        }
    }

    /** Only the command that is named is built, unless none is. */
    private static CommandLine of(String word) {
        return command(word).isPresent() ? of(Stream.of(word)) : whole();
    }

    static CommandLine whole() {
        return of(Stream.concat(Stream.of(ShellCommand.values()).map(Object::toString), Commands.words().stream())
                .distinct());
    }

    private static CommandLine of(Stream<String> names) {
        CommandSpec root = spec("A referee for the board game Air Superiority. With no command, it opens the prompt.")
                .name("airsup")
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
        root.usageMessage().footer("""
                %nStart with airsup tutorial, and then airsup play S-1 for a first game.
                In a game, hint suggests flights, reach finds those that give a shot, shots
                lists the legal launches, and review tells how it went.""");
        names.forEach(name -> command(name).ifPresent(spec -> root.addSubcommand(name, spec)));
        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setOptionsCaseInsensitive(true)
                .setSubcommandsCaseInsensitive(true);
    }

    /** The build writes it in the jar's manifest, and a download has it in its module. */
    static String version() {
        return "airsup "
                + Optional.ofNullable(Usage.class.getModule().getDescriptor())
                        .flatMap(ModuleDescriptor::rawVersion)
                        .or(() -> Optional.ofNullable(Usage.class.getPackage().getImplementationVersion()))
                        .orElse("(not packaged)");
    }

    private static Optional<CommandSpec> command(String name) {
        return ShellCommand.named(name)
                .map(ShellCommand::spec)
                .or(() -> Commands.inShell(name).map(Usage::ofPrompt));
    }

    static CommandSpec spec(String description) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().description(description);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    static CommandSpec newGames(CommandSpec spec) {
        return seeded(spec)
                .addOption(valued("--dice", "table|auto", "With table, you are asked for each roll."))
                .addOption(valued("--save", FILE, "Keep the game in this new file."));
    }

    static CommandSpec scripted(CommandSpec spec) {
        return json(spec).addOption(flag("--keep-going", "Do not stop at a refused line of a script."));
    }

    static CommandSpec json(CommandSpec spec) {
        return spec.addOption(flag("--json", "Answer each line with a JSON object."));
    }

    private static CommandSpec ofPrompt(Command<?> command) {
        CommandSpec spec =
                json(spec(command.shellSummary().orElseThrow())).addPositional(word("0..*", "WORD", "0..*", ""));
        boolean rolls = command.examples().stream().anyMatch(example -> example.topic() == Help.Topic.DICE);
        return rolls ? seeded(spec) : spec;
    }

    private static CommandSpec seeded(CommandSpec spec) {
        return spec.addOption(valued("--seed", "N", "The same seed gives the same dice."));
    }

    static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name).description(description).build();
    }

    static OptionSpec valued(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build();
    }

    static PositionalParamSpec word(String index, String label, String arity, String description) {
        return PositionalParamSpec.builder()
                .index(index)
                .paramLabel(label)
                .arity(arity)
                .required(arity.equals("1"))
                .type(arity.endsWith("*") ? String[].class : String.class)
                .description(description)
                .build();
    }
}
