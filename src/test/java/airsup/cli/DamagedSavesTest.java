package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that is not as the program left it opens as far as it can, or is named and left alone. */
class DamagedSavesTest extends SavedDuel {
    @ParameterizedTest
    @ValueSource(ints = {2, 40})
    void aTornLastEntryIsLeftOutAndWrittenOver(int lost) throws IOException {
        saving(DUEL + "F4-1: turn R HT\n");
        byte[] whole = Files.readAllBytes(save);
        Files.write(save, Arrays.copyOf(whole, whole.length - lost));

        assertThat(resuming("F4-1: turn L HT\n").out()).contains("cut off", "facing NNW");
        assertThat(resuming("").out()).contains("NNW").doesNotContain("cut off");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aSaveThatAnEditorHasRewrittenStillOpens(String lineEnd) throws IOException {
        saving(DUEL);
        Files.writeString(save, Files.readString(save).strip().replace("\n", lineEnd));

        assertThat(resuming("F4-1: turn L HT\n").status()).isZero();
        assertThat(resuming("").out()).contains("NNW");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":2           | "version":99          | format 99, which needs a newer airsup
            airsup game           | shopping list         | it is not a saved game
            {"line":"rules off 13 | "line":"rules off 13  | line 3: this entry is damaged
            "line":"place M-1     | line":"place M-1      | line 5: this entry is damaged
            "kind":"play"         | "kind":"undo"         | line 2: this entry is damaged
            "speed":5             | "speed":7             | line 5: this entry is damaged
            """)
    void aFileThatCannotBeReadIsNamedAndLeftUntouched(String good, String bad, String cause) throws IOException {
        saving(DUEL);
        String damaged = Files.readString(save).replace(good, bad);
        Files.writeString(save, damaged);

        Run run = resuming("start\n");

        assertThat(run.status()).isEqualTo(ExitStatus.BAD_USAGE);
        assertThat(run.err()).containsIgnoringWhitespaces(save.toString(), cause);
        assertThat(save).hasContent(damaged);
    }

    @Test
    void aLostEntryIsFoundAndTheLinesBeforeItOpen() throws IOException {
        saving(DUEL);
        List<String> lines = new ArrayList<>(Files.readAllLines(save));
        lines.remove(3);

        Files.write(save, lines);
        assertThat(resuming("").err()).containsIgnoringWhitespaces("line 4", "the lines before it will open");
        Files.write(save, lines.subList(0, 3));
        assertThat(resuming("").status()).isZero();
    }

    @Test
    void aGameThatANewerVersionWentOnWithIsNamed() throws IOException {
        saving(DUEL);
        Files.writeString(save, "{\"format\":\"airsup game\",\"version\":3}\n?\n", StandardOpenOption.APPEND);

        assertThat(resuming("").err()).containsIgnoringWhitespaces("format 3, which needs a newer airsup");
    }

    @Test
    void aFolderIsNoGame() {
        assertThat(Run.of(home, "", "resume", home.toString()).err()).containsIgnoringWhitespaces("not a file");
    }
}
