package airsup.files;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Garbler;
import airsup.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every card, chart and scenario, with a slip in it, is either played or reported: it never brings a fault. */
class GarbledFilesTest {
    /** For a longer search, give Maven -Dslips=200. */
    private static final int SLIPS = Integer.getInteger("slips", 4);

    static List<Path> files() throws IOException {
        try (Stream<Path> cards = Files.walk(Path.of("cards"));
                Stream<Path> scenarios = Files.walk(Path.of("scenarios"))) {
            return Stream.concat(cards, scenarios)
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void aSlipBringsNoFault(Path file, @TempDir Path home) throws IOException {
        Garbler garbler = new Garbler(file.getFileName().toString().hashCode());
        Path own = home.resolve(file);
        Files.createDirectories(own.getParent());
        for (int i = 0; i < SLIPS; i++) {
            String garbled = garbler.file(Files.readString(file));
            Files.write(own, garbled.getBytes(StandardCharsets.UTF_8));

            Run run = Run.of(home, scriptThatUses(file), "run", "-", "--keep-going", "--seed", "1");

            assertThat(run.out()).as("%s", garbled).doesNotContain("has a fault");
            if (run.status() == 2 && !file.startsWith("cards/miniatures")) {
                assertThat(Run.of(home, "", "check", own.toString()).status())
                        .as("check passes what a game refuses: %s%n%s", run.out(), garbled)
                        .isEqualTo(2);
            }
        }
    }

    static String scriptThatUses(Path file) {
        String name = file.getFileName().toString().replace(".yaml", "");
        return switch (file.getParent().getFileName().toString()) {
            case "scenarios" ->
                "new " + name + "\nstart\n" + "blue: end\nred: end\nblue: end\nnext\n".repeat(3) + "score";
            case "aircraft" -> "card " + name + "\n" + duel(name, "AIM-9L");
            case "missiles", "stores" -> "card " + name + "\n" + duel("F-4E", name);
            default -> "chart " + name + "\ncard Phantom\n" + duel("F-4E", "AIM-9L");
        };
    }

    private static String duel(String type, String store) {
        return """
                new blank
                rules on advanced
                place P-1 %s side blue at A1020 facing N alt 10 speed 6
                place M-1 MiG-21MF side red at A1016 facing N alt 10 speed 5 fly evasive
                load P-1 2:%s
                start
                P-1: ab, climb sustained 1, turn R HT
                next
                rules off 13
                set M-1 hex A1016 facing N alt 10
                set P-1 hex A1018 facing N alt 10
                dice 1 1
                P-1: fly 1, guns M-1, slide L
                next
                status
                score
                """.formatted(type, store);
    }
}
