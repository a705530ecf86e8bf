package airsup.cli;

import airsup.files.Home;
import airsup.notation.Lines;
import airsup.table.Options;
import airsup.table.Sitting;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A look-up from the shell with no options. It has nothing for picocli to parse, and starts sooner without it. */
final class LookupCall {
    private static final List<String> COMMANDS = List.of("rule", "chart", "card", "measure", "move", "odds", "roll");

    private LookupCall() {}

    static boolean takes(List<String> words) {
        return !words.isEmpty()
                && COMMANDS.contains(words.get(0))
                && words.stream().noneMatch(word -> word.startsWith("-"));
    }

    static int run(Shell shell, List<String> words) throws IOException {
        Home home = Home.find(shell.environment());
        Options none = new Options(OptionalLong.empty(), false, Optional.empty(), false, false);
        try (Sitting sitting = new Sitting(Main.cardboard(home), home, none)) {
            return new Script(shell, sitting, false, false).once(sitting.answer(Lines.clean(String.join(" ", words))));
        }
    }
}
