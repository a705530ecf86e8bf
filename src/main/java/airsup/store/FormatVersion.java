package airsup.store;

import airsup.notation.Vocabulary;
import airsup.store.yaml.YamlNode;
import airsup.store.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The version of each file format but the saved game's, which has its own. A YAML file may state it as {@code format: 1}, and is of version 1 if it does not. */
public final class FormatVersion {
    public static final int VERSION = 1;
    public static final String STATEMENT = "format: " + VERSION + "\n";

    private FormatVersion() {}

    /** The file without its statement, which no reader then needs to know. */
    static YamlValue checked(YamlValue file) {
        for (YamlValue.Entry entry : file.entries()) {
            if (entry.name().equals("format")) {
                YamlNode stated = YamlNode.of(entry.value());
                require(file.spot().file(), stated.as(FormatVersion::version, "a format's number, such as 1"));
                List<YamlValue.Entry> rest = new ArrayList<>(file.entries());
                rest.removeIf(other ->
                        other.key().spot().offset() == entry.key().spot().offset());
                return new YamlValue(file.spot(), file.text(), file.items(), rest);
            }
        }
        return file;
    }

    public static Optional<Integer> version(String text) {
        return Vocabulary.number(text).filter(number -> number > 0);
    }

    private static void require(Object file, int version) {
        if (version > VERSION) {
            throw BadFile.newer(file, version);
        }
    }
}
