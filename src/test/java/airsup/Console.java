package airsup;

import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A keyboard and a screen with the program attached. */
public final class Console implements AutoCloseable {
    private static final Pattern ESCAPES = Pattern.compile("\u001b(\\[[0-9;?]*[A-Za-z]|[=>])");

    /** JLine switches bracketed paste on just before each prompt. */
    private static final String READING = "\u001b[?2004h";

    private final Process process;
    private final Reader display;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder shown = new StringBuilder();
    private int seen;

    public Console(ProcessBuilder program, int rows) throws IOException {
        program.environment().put("TERM", "xterm");
        process = new PtyProcessBuilder(program.command().toArray(String[]::new))
                .setEnvironment(program.environment())
                .setDirectory(Objects.toString(program.directory(), "."))
                .setInitialColumns(120)
                .setInitialRows(rows)
                .start();
        display = new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8);
        // A program that hangs is ended, so that the test fails and shows the screen.
        CompletableFuture.delayedExecutor(5, TimeUnit.MINUTES).execute(process::destroyForcibly);
    }

    public void press(String typed, String... expected) throws IOException {
        process.getOutputStream().write(typed.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        for (String text : expected) {
            await(text);
        }
    }

    /** Waits for this text to come after the last that was awaited. */
    public void await(String text) throws IOException {
        while (screen().indexOf(text, seen) < 0) {
            read(text);
        }
        seen = screen().indexOf(text, seen) + text.length();
    }

    /** Waits for the next prompt. Gives all that came before it, and clears the screen. */
    public String awaitPrompt() throws IOException {
        while (shown.indexOf(READING) < 0 || shown.indexOf("> ", shown.indexOf(READING)) < 0) {
            read("a prompt");
        }
        String answer = screen();
        shown.setLength(0);
        seen = 0;
        return answer;
    }

    private void read(String awaited) throws IOException {
        int count = display.read(buffer);
        assertThat(count)
                .withFailMessage(() -> "\"" + awaited + "\" never came:\n" + screen())
                .isNotNegative();
        shown.append(buffer, 0, count);
    }

    public String screen() {
        return ESCAPES.matcher(shown).replaceAll("");
    }

    public int exitStatus() throws InterruptedException {
        return process.waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
