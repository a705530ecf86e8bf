package airsup.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;

/**
 * What the process was started with.
 *
 * @param interactive whether a person is at a terminal
 */
public record Shell(
        InputStream in, Writer out, PrintWriter err, Map<String, String> environment, boolean interactive) {}
