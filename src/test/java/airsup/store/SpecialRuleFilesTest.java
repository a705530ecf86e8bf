package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps and special rules as players write them, starting from the manual's own example. */
class SpecialRuleFilesTest {
    @TempDir
    Path home;

    private static String example() throws IOException {
        String manual = Files.readString(Path.of("docs/authors/special-rules.md"));
        int from = manual.indexOf("id: ");
        return manual.substring(from, manual.indexOf("```", from));
    }

    private Run play(String scenario, String lines) throws IOException {
        Path file = Files.writeString(home.resolve("raid.yaml"), scenario);
        return Run.of(home, "new " + file + "\n" + lines, "run", "-", "--seed", "1");
    }

    @Test
    void theExamplePlaysAsTheManualSays() throws IOException {
        Run run = play(example(), """
                rules off 13
                set SU22-1 hex A1112
                dice 3
                SU22-1: mil
                F4-1: mil
                next
                set SU22-1 hex A1002 facing E
                SU22-1: mil
                """);

        assertThat(run.status()).as(run.out()).isZero();
        assertThat(run.out()).contains("SU22-1 bombs the bridge", "victory for red: red 25, blue 0.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name: bombing, points | name: bombin, points | no rule under "when" is called "bombin". Did you mean bombing?
            name: home, if        | name: hone, if       | is called "hone". Did you mean home?
            raised: bombed        | raised: bomber       | no rule under "when" raises "bomber"
            edge: E               | edge: up             | expected top, bottom, left, right, or a facing such as W
            top: E                | top: E, north: W     | give "top" or "north", not both
            hex: A1114, levels    | edge: W, levels      | this needs "sheets"
            """)
    void aMistakeIsReportedWithItsLine(String good, String bad, String cause) throws IOException {
        String example = example();
        long line = example.substring(0, example.indexOf(good) + 1).lines().count();

        Run run = play(example.replace(good, bad), "");

        assertThat((run.out() + run.err()).replaceAll("\\s+", " ")).contains("line " + line + ":", cause);
    }

    @Test
    void thePlayersLayoutIsSavedWithTheGame() {
        String save = home.resolve("game.airsup").toString();
        Run.of(home, "new H-4 sheets A B top E\nrules off 13\nset MIG23-1 hex A1910\n", "run", "-", "--save", save);

        Run resumed = Run.of(home, "MIG23-1: mil\n", "resume", save);

        assertThat(resumed.out()).contains("B right of A", "MIG23-1 leaves the map by the south edge");
    }
}
