package airsup.cli;

import airsup.game.Lists;
import airsup.session.Commands;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import picocli.CommandLine.ParseResult;

/** What was typed at the shell: a command, its words, and each option that was given with its values. */
record Arguments(String command, List<String> words, Map<String, List<String>> options) {
    static final String NO_COMMAND = "airsup";

    private static final List<ShellCommand> OF_ONE_WORD =
            List.of(ShellCommand.RUN, ShellCommand.PLAY, ShellCommand.RESUME);

    /** Words that the command cannot take. */
    static final class Misuse extends RuntimeException {
        Misuse(String message) {
            super(message);
        }
    }

    /** The commonest calls have no options. They leave picocli nothing to do, and start sooner without it. */
    static Optional<Arguments> plain(List<String> typed) {
        if (typed.isEmpty()) {
            return Optional.of(new Arguments(NO_COMMAND, typed, Map.of()));
        }
        Optional<ShellCommand> own = ShellCommand.named(typed.get(0));
        boolean plain = own.isPresent()
                ? OF_ONE_WORD.contains(own.get()) && typed.size() == 2
                : Commands.inShell(typed.get(0)).isPresent();
        for (String word : typed) {
            plain &= !word.startsWith("-");
        }
        return plain ? Optional.of(new Arguments(typed.get(0), Lists.rest(typed), Map.of())) : Optional.empty();
    }

    static Arguments of(ParseResult parsed) {
        Map<String, List<String>> options = new HashMap<>();
        parsed.matchedOptionsSet().forEach(option -> options.put(option.longestName(), option.originalStringValues()));
        return new Arguments(
                parsed.commandSpec().name(),
                Lists.flatMap(parsed.commandSpec().positionalParameters(), word -> word.originalStringValues()),
                options);
    }

    Optional<String> word(int index) {
        return index < words.size() ? Optional.of(words.get(index)) : Optional.empty();
    }

    boolean has(String option) {
        return options.containsKey(option);
    }

    List<String> values(String option) {
        return options.getOrDefault(option, List.of());
    }

    Optional<String> value(String option) {
        return Lists.last(values(option));
    }

    OptionalLong seed() {
        try {
            Optional<String> seed = value("--seed");
            return seed.isPresent() ? OptionalLong.of(Long.parseLong(seed.get())) : OptionalLong.empty();
        } catch (NumberFormatException malformed) {
            throw new Misuse("--seed takes a whole number.");
        }
    }

    boolean tableDice() {
        String dice = value("--dice").orElse("auto").toLowerCase(Locale.ROOT);
        if (!dice.equals("table") && !dice.equals("auto")) {
            throw new Misuse("--dice takes table or auto.");
        }
        return dice.equals("table");
    }
}
