package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.session.figures.FileChecker;
import airsup.store.cards.YamlBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The check command finds each fault once, on its line, and invents none. */
class CheckTest {
    @TempDir
    Path home;

    private YamlBox box() {
        return new YamlBox(List.of(home, Path.of(".")));
    }

    private List<BadFile> faults(String name, String text) throws IOException {
        return FileChecker.check(Files.writeString(home.resolve(name), text), box())
                .faults();
    }

    /** A fault is expected on each line that ends in a comment, and the comment is part of its cause. */
    private void assertFaultsAsMarked(String name, String text) throws IOException {
        List<String> lines = text.lines().toList();
        List<BadFile> faults = faults(name, text);

        assertThat(faults.stream().map(fault -> lines.get(fault.line() - 1)))
                .as("%s", faults)
                .containsExactlyElementsOf(
                        lines.stream().filter(line -> line.contains("#")).toList());
        faults.forEach(fault ->
                assertThat(fault.problem()).contains(lines.get(fault.line() - 1).replaceAll(".*# ", "")));
    }

    @Test
    void anAircraftCard() throws IOException {
        assertFaultsAsMarked("F-4X.yaml", """
                type: F-4Y                         # the file is named F-4X
                title: Trial
                like: F-4E
                callsign: 4 4                      # a short name
                origin: mine                       # not "mine"
                except: {gun shot: later}          # no such figure
                celing: 60 50 40                   # Did you mean ceiling?
                drag:
                  TT: 1 2                          # expected 3 figures
                  HT: 2 x 4                        # not "x"
                crew: [2]                          # a single value
                traits: [smokes, steams]           # not "steams"
                stealth: {radar: 2}                # "heat" is missing
                size: 0
                Size: 1                            # given twice
                missiles: AIM-9L AIM-99            # AIM-99
                typical load: 14:AIM-9L            # no station 14
                """);
    }

    @Test
    void aChartWithNoRows() throws IOException {
        assertFaultsAsMarked("damage.yaml", """
                origin: yours
                roll: {}                           # at least one row
                worsens on: {L: 2, H: 3, C: 4}
                """);
    }

    @Test
    void aMissileCard() throws IOException {
        assertFaultsAsMarked("AIM-7X.yaml", """
                name: AIM-7X
                like: AIM-7F
                origin: yours
                turn: sharp                        # a rate such as
                envelope: {front: 9 3}             # from 9 to 999
                speed: 13 14 16 18 19 fast         # not "fast"
                """);
    }

    @Test
    void aChart() throws IOException {
        assertFaultsAsMarked("guns.yaml", """
                origin: yours
                angle-off: {0 line: -2, 30: 0, 60: 2, 90: 4, 120: 4, 150: 4, 180: 3} # "180 line" is missing
                ranging: {RE: -1, CA: -20, IG: -3} # not "-20"
                """);
    }

    @Test
    void aScenario() throws IOException {
        assertFaultsAsMarked("raid.yaml", """
                id: X-1
                title: Trial
                map: {sheets: A}
                length: five                       # not "five"
                units:
                  - type: F-99                     # F-99
                    side: blue
                    hex: 0215
                    facing: up                     # not "up"
                    alt: 10
                    speed: 5.3                     # steps of 0.5
                    load: 2:AIM-99                 # AIM-99
                  - {type: F-4E, side: red, hex: C0215, facing: N, alt: 10, speed: 5} # C0215
                first: blue
                rules: {through: 7, on: 7.Z}       # 7.Z
                """);
    }

    @Test
    void corrections() throws IOException {
        assertFaultsAsMarked("theirs.yaml", """
                F-4E:
                  drag HT CL: many                 # not "many"
                  darg HT CL: 3                    # Did you mean drag HT CL?
                  size: 1
                  SIZE: 1                          # given twice
                F-4Z:                              # no card or chart
                  size: 1
                turning:
                  fps LO TT 6: 0                   # from 1 to 50
                F-4F: 2                            # expected a card's name
                """);
    }

    @Test
    void theCommandGoesThroughEveryFileAndFailsIfAnyDoes() throws IOException {
        Path bad = Files.writeString(home.resolve("bad.yaml"), "F-4E: {size: big, crew: few}");
        String good = "cards/aircraft/F-4F.yaml";

        Run run = Run.of(home, "", "check", bad.toString(), good);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).containsIgnoringWhitespaces("is an aircraft card, and has no faults", "2 faults found");
        assertThat(Run.of(home, "", "check", good).status()).isZero();
    }

    @Test
    void everyShippedFileIsSound() throws IOException {
        try (Stream<Path> cards = Files.walk(Path.of("cards"));
                Stream<Path> scenarios = Files.list(Path.of("scenarios"))) {
            assertThat(Stream.concat(cards, scenarios)
                            .filter(file -> Files.isRegularFile(file) && !file.startsWith("cards/miniatures"))
                            .flatMap(file -> FileChecker.check(file, box()).faults().stream())
                            .map(BadFile::reason))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size: !!java.io.File x    | 2 | tag
            size: !mine 1             | 2 | tags
            size: &a [*a]             | 2 | nested more than 24 deep
            'size: 1\033[2J'          | 2 | control character U+001B
            'size: 1\\n\tcrew: 1'     | 3 | indented with a tab
            'size: "\\e[2J"'          | 2 | not "[2J"
            """)
    void whatAFileMayNotDo(String text, int line, String cause) throws IOException {
        assertThat(faults("theirs.yaml", "F-4E:\n  " + text.replace("\\n", "\n")))
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.line()).isEqualTo(line);
                    assertThat(fault.problem()).contains(cause).matches("[ -~]*");
                });
    }

    @Test
    void aliasesCannotBlowAFileUp() throws IOException {
        StringBuilder text = new StringBuilder("a0: &a0 [x, x, x, x]\n");
        for (int i = 1; i < 12; i++) {
            text.append("a%d: &a%d [*a%3$d, *a%3$d, *a%3$d, *a%3$d]\n".formatted(i, i, i - 1));
        }

        assertThat(faults("theirs.yaml", text.toString()).get(0).problem()).contains("more than 100000 values");
    }

    @Test
    void tabsBetweenFiguresAreSpaces() throws IOException {
        assertThat(faults("theirs.yaml", "F-4E:\n\t\n  drag HT:\t2\t3\t4\t\n")).isEmpty();
    }

    @Test
    void aSavedGameReachesNoFileOutsideTheFolder() throws IOException {
        Path own = Files.createDirectories(home.resolve("own"));
        Path save = home.resolve("game.airsup");
        Run.of(own, "new G-2", "run", "-", "--save", save.toString());
        Files.copy(Path.of("scenarios/G-2.yaml"), home.resolve("outside.yaml"));
        Files.writeString(
                save,
                Files.readString(save).replace("\"source\":\"scenarios/G-2.yaml\"", "\"source\":\"../outside.yaml\""));

        assertThat(Run.of(own, "", "resume", save.toString()).err()).containsIgnoringWhitespaces("damaged");
    }
}
