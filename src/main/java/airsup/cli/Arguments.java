package airsup.cli;

import airsup.game.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/** What was typed at the shell: a command, its words, and each option that was given with its values. */
record Arguments(String command, List<String> words, Map<String, List<String>> options) {
    static final String NO_COMMAND = "airsup";

    private static final List<String> LOOKUPS = List.of("rule", "chart", "card", "measure", "move", "odds", "roll");
    private static final List<String> OF_ONE_WORD = List.of("run", "play", "resume");

    /** A value that its option cannot take. */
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
        boolean plain = LOOKUPS.contains(typed.get(0)) || (OF_ONE_WORD.contains(typed.get(0)) && typed.size() == 2);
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
                parsed.commandSpec().positionalParameters().stream()
                        .flatMap(word -> word.originalStringValues().stream())
                        .toList(),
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
}
