package airsup.store;

import airsup.store.yaml.Yaml;
import airsup.store.yaml.YamlValue;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** A file that cannot be used, with its name, the line where that is known, and the cause. */
public final class BadFile extends RuntimeException {
    private final String reason;
    private final String problem;
    private final int line;
    private final List<YamlValue.Spot> locations;
    private final boolean newer;

    private BadFile(Object file, int line, String cause, List<YamlValue.Spot> locations, boolean newer) {
        super(null, null, false, false);
        this.problem = Yaml.plain(cause);
        this.reason = Yaml.plain(file + (line > 0 ? ", line " + line : "")) + ": " + problem;
        this.line = line;
        this.locations = locations;
        this.newer = newer;
    }

    public BadFile(Object file, String cause) {
        this(file, 0, cause);
    }

    public BadFile(Object file, int line, String cause) {
        this(file, line, cause, List.of(), false);
    }

    /** The place at fault comes first, and then each that it lies within. */
    public BadFile(List<YamlValue.Spot> locations, String cause) {
        this(locations.get(0).file(), locations.get(0).line(), cause, locations, false);
    }

    public static BadFile newer(Object file, int version) {
        String cause = "it is in format " + version + ", which needs a newer airsup. It was left untouched.";
        return new BadFile(file, 0, cause, List.of(), true);
    }

    public static BadFile of(Object file, IOException cause) {
        return new BadFile(file, cause(cause));
    }

    static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder.";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied.";
        } else if (failure instanceof CharacterCodingException) {
            return "it is not UTF-8 text. Save it as UTF-8.";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return (reason == null ? "it cannot be used" : reason) + ".";
    }

    public String reason() {
        return reason;
    }

    /** The reason without the file and line. */
    public String problem() {
        return problem;
    }

    /** Whether nothing is wrong with the file but that a later version wrote it. */
    public boolean isNewer() {
        return newer;
    }

    public int line() {
        return line;
    }

    public List<YamlValue.Spot> locations() {
        return locations;
    }

    @Override
    public String getMessage() {
        return reason;
    }
}
