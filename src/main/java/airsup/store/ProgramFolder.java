package airsup.store;

import airsup.store.cards.YamlBox;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that holds the program's own cards and scenarios. */
public final class ProgramFolder {
    public static final String PROPERTY = "airsup.root";

    private ProgramFolder() {}

    /** The one that the launcher names, or else the one that the jar is in. */
    public static Path find() {
        String named = System.getProperty(PROPERTY);
        return named != null ? Path.of(named) : around(jar());
    }

    private static Path jar() {
        URL place = ProgramFolder.class.getProtectionDomain().getCodeSource().getLocation();
        return Path.of(URI.create(place.toString()));
    }

    static Path around(Path jar) {
        for (Path folder = jar.getParent(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve(YamlBox.AIRCRAFT))) {
                return folder;
            }
        }
        throw new BadFile(
                jar, "it has been moved away from its cards folder. Unpack the whole archive, and run it there.");
    }
}
