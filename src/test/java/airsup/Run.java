package airsup;

import airsup.cli.Main;
import airsup.cli.Shell;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The whole program, run in this process as the shell would run it. */
public record Run(int status, String out, String err) {
    /** A player's folder with the cards that only tests need. Nothing is saved in it. */
    public static final Path HOME = Path.of("src/test/resources/home");

    public static Run of(Path home, String input, String... arguments) {
        return of(home, input.getBytes(StandardCharsets.UTF_8), arguments);
    }

    public static Run of(Path home, byte[] input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Shell shell = new Shell(
                new ByteArrayInputStream(input),
                out,
                new PrintWriter(err),
                Map.of("AIRSUP_HOME", home.toString()),
                false);
        return new Run(Main.run(shell, arguments), out.toString(), err.toString());
    }

    /** Every line of a script, with seed 1, answered in JSON. */
    public static List<JsonObject> script(String lines) {
        return of(HOME, lines, "run", "-", "--json", "--keep-going", "--seed", "1")
                .json();
    }

    public List<JsonObject> json() {
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }
}
