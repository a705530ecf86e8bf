package airsup.table;

import airsup.Run;
import airsup.files.Cardboard;
import airsup.files.Home;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Sittings with the program's own cards and a fixed seed. */
final class Sittings {
    /** Shared, so that each card is read once. */
    private static final Cardboard BOX = new Cardboard(List.of(Path.of(".")));

    private Sittings() {}

    static Sitting unsaved() {
        return open(Optional.empty());
    }

    static Sitting savedIn(Path file) {
        return open(Optional.of(file));
    }

    private static Sitting open(Optional<Path> save) {
        return new Sitting(BOX, new Home(Run.HOME), new Options(OptionalLong.of(1), false, save, false, false));
    }
}
