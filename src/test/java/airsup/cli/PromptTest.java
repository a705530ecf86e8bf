package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Child;
import airsup.Run;
import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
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
        try (Console console = new Console(Child.of(home, "play", "blank", "--dice", "table", "--seed", "1"))) {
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
            console.press(ENTER, "T2 flight F4-1");

            console.press(CTRL_D, "The game is saved.");
            assertThat(console.process.waitFor()).isZero();
            assertThat(console.screen()).doesNotContain("Exception", "has a fault");
        }
        assertThat(home.resolve("history")).content().contains("F4-1: climb zoom 2, turn R HT");
        assertThat(Run.of(home, "", "resume").status()).isZero();
    }

    /** A keyboard and a screen with the program attached. */
    private static final class Console implements AutoCloseable {
        private static final Pattern ESCAPES = Pattern.compile("\u001b(\\[[0-9;?]*[A-Za-z]|[=>])");

        private final Process process;
        private final Reader display;
        private final StringBuilder shown = new StringBuilder();
        private int seen;

        Console(ProcessBuilder program) throws IOException {
            program.environment().put("TERM", "xterm");
            process = new PtyProcessBuilder(program.command().toArray(String[]::new))
                    .setEnvironment(program.environment())
                    .setInitialColumns(120)
                    .setInitialRows(40)
                    .start();
            display = new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8);
            // A program that hangs is ended, so that the test fails and shows the screen.
            CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(process::destroyForcibly);
        }

        void press(String typed, String... expected) throws IOException {
            process.getOutputStream().write(typed.getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            for (String text : expected) {
                await(text);
            }
        }

        /** Waits for this text to come after the last that was awaited. */
        void await(String text) throws IOException {
            char[] buffer = new char[4096];
            while (screen().indexOf(text, seen) < 0) {
                int count = display.read(buffer);
                assertThat(count)
                        .withFailMessage(() -> "\"" + text + "\" never came:\n" + screen())
                        .isNotNegative();
                shown.append(buffer, 0, count);
            }
            seen = screen().indexOf(text, seen) + text.length();
        }

        String screen() {
            return ESCAPES.matcher(shown).replaceAll("");
        }

        @Override
        public void close() {
            process.destroyForcibly();
        }
    }
}
