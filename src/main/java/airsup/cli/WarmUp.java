package airsup.cli;

import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.store.Home;
import airsup.store.ProgramFolder;
import airsup.store.cards.YamlBox;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** Plays a short game through every interface, so that Java can list the classes for {@link ClassArchive}. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] arguments) throws IOException {
        Main.shellOfProcess();
        byte[] script;
        try (InputStream in = Objects.requireNonNull(WarmUp.class.getResourceAsStream("warm-up.air"))) {
            script = in.readAllBytes();
        }
        run(script, false, "run", "-", "--keep-going", "--seed", "1", "--json");
        run(script, false, "play", "blank", "--keep-going", "--seed", "1");
        run(new byte[0], false, "card", "F-4E");
        run(new byte[0], false, "rule", "7.B", "--json");
        run(new byte[0], true, "resume");
        SessionOptions unsaved = new SessionOptions(OptionalLong.of(1), false, Optional.empty(), false, false);
        YamlBox box = new YamlBox(List.of(ProgramFolder.find()));
        try (Session session = new Session(box, Home.find(System.getenv()), unsaved)) {
            List.of("new S-1", "rules on advanced", "start").forEach(session::answer);
            List.of("", "turn L HT, ", "card ").forEach(session.completion()::of);
        }
        // To exit loads classes too.
        System.exit(0);
    }

    private static void run(byte[] input, boolean interactive, String... arguments) {
        Writer out =
                new BufferedWriter(new OutputStreamWriter(OutputStream.nullOutputStream(), StandardCharsets.UTF_8));
        Main.run(
                new Shell(new ByteArrayInputStream(input), out, new PrintWriter(out), System.getenv(), interactive),
                arguments);
    }
}
