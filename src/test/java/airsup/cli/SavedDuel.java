package airsup.cli;

import airsup.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small game and a file to keep it in, for the tests of saving. */
abstract class SavedDuel {
    static final String DUEL = """
            new blank
            rules off 13
            place F4-1 F-4E side blue at A1020 facing N alt 10 speed 6
            place M-1 MiG-21MF side red at A1016 facing N alt 10 speed 5
            """;

    @TempDir
    Path home;

    Path save;

    @BeforeEach
    void nameTheSave() {
        save = home.resolve("game.airsup");
    }

    Run saving(String lines) {
        return Run.of(home, lines, "run", "-", "--seed", "1", "--save", save.toString());
    }

    Run resuming(String lines) {
        return Run.of(home, lines, "resume", save.toString());
    }
}
