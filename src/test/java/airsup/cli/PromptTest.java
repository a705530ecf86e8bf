package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Child;
import airsup.Console;
import airsup.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real prompt, in a process of its own, on a pseudo-terminal. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class PromptTest {
    private static final String ENTER = "\r";
    private static final String UP = "\u001bOA";
    private static final String CTRL_C = "\u0003";
    private static final String CTRL_D = "\u0004";

    @Test
    void aGameIsPlayedFromTheKeyboard(@TempDir Path home) throws IOException, InterruptedException {
        try (Console console = new Console(Child.of(home, "play", "blank", "--dice", "table", "--seed", "1"), 40)) {
            console.await("set-up> ");
            console.press("rules off 13" + ENTER, "set-up> ");
            console.press("place F4-1 F-4E side blue at A1020 facing N alt 15 speed 6" + ENTER, "set-up> ");
            console.press("F4-1: climb zoom 2, turn R HT" + ENTER, "Put F4-1 on A1117 facing NNE", "T1 next> ");

            console.press("undo" + ENTER, "Undone: F4-1: climb zoom 2", "set-up> ");
            console.press(UP + UP + ENTER, "Put F4-1 on A1117 facing NNE", "T1 next> ");

            console.press("half a thought", "half a thought");
            console.press(CTRL_C, "T1 next> ");
            console.press("set F4-1 next-speed 1" + ENTER, "T1 next> ");
            assertThat(console.screen()).doesNotContain("There is no command");

            console.press("next" + ENTER, "press Enter and the program rolls it", "T2 die for F4-1");
            console.press(ENTER, "roll", "T2 flight F4-1");
            assertThat(console.screen()).containsOnlyOnce("T2 die for F4-1");

            console.press(CTRL_D, "The game is saved.");
            assertThat(console.exitStatus()).isZero();
            assertThat(console.screen()).doesNotContain("Exception", "has a fault");
        }
        assertThat(home.resolve("history")).content().contains("F4-1: climb zoom 2, turn R HT");
        assertThat(Run.of(home, "", "resume").status()).isZero();
    }

    @Test
    void thePromptOutlastsABadHistoryAPasteThatGoesWrongAndCtrlC(@TempDir Path home)
            throws IOException, InterruptedException {
        Files.write(
                home.resolve("history"), "caf\u00e9\nscenarios\n".repeat(400).getBytes(StandardCharsets.ISO_8859_1));
        String block = "rules off 13\rxyzzy\rplace F4-1 F-4E side blue at A1020 facing N alt 15 speed 6\r";
        Path save = home.resolve("game.airsup");
        try (Console console = new Console(Child.of(home, "play", "blank", "--save", save.toString()), 24)) {
            console.await("set-up> ");
            console.press(UP + ENTER, "-- more");
            console.press(CTRL_C, "set-up> ");

            console.press("\u001b[200~" + block + "\u001b[201~" + ENTER, Script.PASTE_STOPPED, "set-up> ");
            console.press(block, Script.PASTE_STOPPED, "set-up> ");

            console.press(CTRL_D, "The game is saved.");
            assertThat(console.exitStatus()).isZero();
        }
        assertThat(save).content().contains("rules off 13").doesNotContain("place F4-1");
    }

    @Test
    void aPastedMailAndAPastedTableAreEachTakenWhole(@TempDir Path home, @TempDir Path theirs) throws IOException {
        Path block = theirs.resolve("block.txt");
        Run.of(theirs, "new G-2\nmail blue\nsend " + block, "run", "-", "--remember");
        String mail = ("new T-1\n\n" + Files.readString(block) + "Yours\n").replace('\n', '\r');
        String table = "ab 3 3 2\rmil 2 1 1\ridle 1 1 1\rspeedbrake 1 1 2\r";
        try (Console console = new Console(Child.of(home), 200)) {
            console.await("airsup> ");
            console.press(mail, "Saving to", "> ");
            console.press("new blank" + ENTER, "Free play", "set-up> ");
            console.press("place P F-4E side blue at A1020 facing N alt 15 speed 6" + ENTER, "Put P", "set-up> ");
            console.press("figures ask" + ENTER, "set-up> ");
            console.press("turn R HT" + ENTER, "F-4E power mil> ");
            console.press("\u001b[200~" + table + "\u001b[201~" + ENTER + "quit" + ENTER, "The game is saved.");

            assertThat(console.screen()).doesNotContain(Script.PASTE_STOPPED);
            assertThat(home.resolve("saves/T-1.airsup")).doesNotExist();
        }
        assertThat(home.resolve("corrections.yaml")).content().contains("power mil", "power speedbrake");
    }
}
