package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program with pipes in place of a terminal. */
class NoConsoleTest {
    @TempDir
    Path home;

    /** Each part comes only when the program waits for it. */
    private static InputStream typed(String... parts) {
        return new SequenceInputStream(Collections.enumeration(Stream.concat(Stream.of(""), Stream.of(parts))
                .map(part -> new ByteArrayInputStream(part.getBytes(StandardCharsets.UTF_8)))
                .toList()));
    }

    private String run(InputStream in, String... arguments) {
        StringWriter out = new StringWriter();
        Main.run(new Shell(in, out, new PrintWriter(out), Map.of("AIRSUP_HOME", home.toString()), false), arguments);
        return out.toString();
    }

    @Test
    void aPersonGoesOnAfterATypoButTheirPasteStops() {
        String screen = run(typed("xyzzy\r\n", "plugh\r\nrules\r\n", "status\r\n"), "play", "T-1");

        assertThat(screen).contains("> status").doesNotContain("> rules").containsOnlyOnce(Script.PASTE_STOPPED);
    }

    private String block(Path theirs) throws IOException {
        Path block = theirs.resolve("block.txt");
        Run.of(theirs, "new G-2\nmail blue\nsend " + block, "run", "-", "--remember");
        return Files.readString(block);
    }

    @Test
    void noLineOfAPastedMailIsACommand(@TempDir Path theirs) throws IOException {
        String screen = run(typed("rules on 20\n" + block(theirs) + "rules on 22\n", "mail\n"), "play", "T-1");

        assertThat(screen).contains("red's seat").doesNotContain("> rules", Script.PASTE_STOPPED);
    }

    @Test
    void aBlockThatComesALineAtATimeNeedsNoReceive(@TempDir Path theirs) throws IOException {
        String screen = run(typed((block(theirs) + "rules on 22\n").split("(?<=\n)", -1)), "play", "T-1");

        assertThat(screen).contains("red's seat").doesNotContain("On: 22", "no command");
    }

    @Test
    void aScriptInAPipeStops() {
        assertThat(Run.of(home, "xyzzy\nstatus\n", "play", "T-1").out()).doesNotContain("> status");
    }

    @Test
    void aFaultNamesTheFileThatHasItsTrace() throws IOException {
        InputStream faulty = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] bytes, int from, int most) {
                throw new IllegalStateException("planted");
            }
        };

        String screen = run(faulty, "run", "-").strip();
        Path trace = Path.of(screen.substring(screen.indexOf("the file ") + "the file ".length()));

        assertThat(screen).doesNotContain("planted");
        assertThat(trace).content().contains(Usage.version(), "IllegalStateException: planted", "at airsup.cli.");
        Files.delete(trace);
    }

    @Test
    void itTellsItsVersion() {
        assertThat(Run.of(home, "", "--version")).isEqualTo(new Run(0, Usage.version() + "\n", ""));
    }
}
