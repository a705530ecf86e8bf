package airsup.cli;

import airsup.text.TypedLine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import java.util.Optional;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Lines from a stream. The answers so far are flushed before each line, so a program at the other end sees them. */
final class LineSource {
    private static final int KEPT = 2 * TypedLine.LONGEST;
    private static final int MOST_AHEAD = 1 << 21;

    private final InputStream bytes;
    private final Reader reader;
    private final Writer answers;
    private boolean afterReturn;

    LineSource(InputStream bytes, Writer answers) {
        this.bytes = bytes;
        this.reader = new BufferedReader(new UnicodeReader(bytes));
        this.answers = answers;
    }

    /** What has come already, up to more than the largest mail. It is left to be read. */
    String waiting() throws IOException {
        StringBuilder text = new StringBuilder();
        reader.mark(MOST_AHEAD);
        while (text.length() < MOST_AHEAD - 1 && (reader.ready() || bytes.available() > 0)) {
            text.append((char) reader.read());
        }
        reader.reset();
        return text.toString();
    }

    /** Drops all that has come already. Says whether there was more than blanks. */
    boolean dropWaiting() throws IOException {
        boolean any = false;
        while (reader.ready() || bytes.available() > 0) {
            any |= reader.read() > ' ';
        }
        return any;
    }

    /** Only the start of an overlong line is kept: enough to refuse it, however long it is. */
    Optional<String> next() throws IOException {
        answers.flush();
        StringBuilder line = new StringBuilder();
        for (int c = reader.read(); c >= 0; c = reader.read()) {
            boolean endsLine = c == '\r' || (c == '\n' && !afterReturn);
            afterReturn = c == '\r';
            if (endsLine) {
                return Optional.of(line.toString());
            } else if (c != '\n' && line.length() < KEPT) {
                line.append((char) c);
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }
}
