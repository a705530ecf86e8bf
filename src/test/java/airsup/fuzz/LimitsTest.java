package airsup.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Forger;
import airsup.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is past a limit is refused with that limit, and what is within them is played. */
class LimitsTest {
    private static final String HEADING = "id: Big\ntitle: Big\nmap: {sheets: A}\n";
    private static final String UNIT = "  - {type: F-4E, side: blue, hex: A1010, facing: N, alt: 10, speed: 5}\n";

    @TempDir
    Path home;

    private static String numbered(int count, String line) {
        return IntStream.range(0, count)
                .mapToObj(i -> line.replace("#", "" + i))
                .collect(Collectors.joining());
    }

    static Stream<Arguments> excesses() {
        return Stream.of(
                Arguments.of("500 aircraft at most", "units:\n" + UNIT.repeat(501)),
                Arguments.of("50 set-ups at most", "setups:\n" + numbered(51, "  s#: {about: x}\n")),
                Arguments.of("more than 1000 items or keys", numbered(1001, "k#: 1\n")),
                Arguments.of("longer than 10000 characters", "briefing: " + "x".repeat(10_001)),
                Arguments.of(
                        "more than 1 MB of text", "a: &a " + "x".repeat(9000) + "\nb: [" + "*a,".repeat(200) + "]"),
                Arguments.of(
                        "more than 100000 values",
                        "a: &a [" + "1,".repeat(999) + "]\nb: &b [" + "*a,".repeat(20) + "]\nc: [" + "*b,".repeat(20)
                                + "]"),
                Arguments.of("nested more than 24 deep", "units: &a [*a]"),
                Arguments.of("larger than 1 MB", "#".repeat(1 << 20)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("excesses")
    void aFilePastALimitIsRefused(String cause, String text) throws IOException {
        Path file = Files.writeString(home.resolve("big.yaml"), HEADING + text);

        Run run = FuzzSettings.run(cause, home, "", "play", file.toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).containsIgnoringWhitespaces(cause);
    }

    @ParameterizedTest
    @CsvSource({"'', rules on 20", "rules on 20, ''"})
    void sightingIsHeldToAHundredAircraft(String before, String after) {
        String hundred = before + "\n" + numbered(100, "place F-# F-4E side blue at A1020 facing N alt 10 speed 5\n");
        String oneMore = "place X F-4E side blue at A1020 facing N alt 10 speed 5\n";

        assertThat(Run.of(home, hundred + after, "play", "blank").status()).isZero();
        assertThat(Run.of(home, hundred + oneMore + after, "play", "blank").out())
                .containsIgnoringWhitespaces("Rule 20 takes 100 aircraft at most", "rules off 20");
    }

    @Test
    void aLargerScenarioWithSightingOpensAndIsToldHowToStart() throws IOException {
        Path file = Files.writeString(
                home.resolve("big.yaml"), HEADING + "rules: {through: 21}\nunits:\n" + UNIT.repeat(101));

        assertThat(Run.of(home, "start", "play", file.toString()).out())
                .containsIgnoringWhitespaces("Rule 20 takes 100 aircraft at most", "rules off 20");
        assertThat(Run.of(home, "rules off 20\nstart", "play", file.toString()).status())
                .isZero();
    }

    @Test
    void tooManyCorrectionsAreOneFault() throws IOException {
        String table = numbered(600, "    k#: 1\n");
        Path file = Files.writeString(home.resolve("many.yaml"), "F-4E:\n  a:\n" + table + "  b:\n" + table);

        assertThat(Run.of(home, "", "check", file.toString()).err())
                .containsIgnoringWhitespaces("more than 1000 corrections", "1 fault");
    }

    @Test
    void anAircraftForgedFarFromTheMapDoesNotMakeItGrowForEver() throws IOException {
        Path save = home.resolve("game.airsup");
        Run.of(home, "place F-1 F-4E side blue at A1020 facing N alt 10 speed 5", "play", "blank", "--save", "" + save);
        Forger.edit(save, text -> text.replace("[20,30,", "[20,1000000,"));

        assertThat(FuzzSettings.run("far", home, "end", "resume", "" + save).out())
                .contains("more than 100 sheets away");
    }
}
