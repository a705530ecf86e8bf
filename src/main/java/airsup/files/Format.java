package airsup.files;

import airsup.notation.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The version of the file formats. A YAML file may state it as {@code format: 1}, and is of version 1 if it does not. */
final class Format {
    static final int VERSION = 1;
    static final String STATEMENT = "format: " + VERSION + "\n";

    private Format() {}

    /** The file without its statement, which no reader then needs to know. */
    static Layer checked(Layer file) {
        for (Layer.Entry entry : file.entries()) {
            if (entry.name().equals("format")) {
                Node stated = Node.of(entry.value(), Reading.plain());
                require(file.spot().file(), stated.as(Format::version, "a format's number, such as 1"));
                List<Layer.Entry> rest = new ArrayList<>(file.entries());
                rest.removeIf(other ->
                        other.key().spot().offset() == entry.key().spot().offset());
                return new Layer(file.spot(), file.text(), file.items(), rest);
            }
        }
        return file;
    }

    static Optional<Integer> version(String text) {
        return Vocabulary.number(text).filter(number -> number > 0);
    }

    static void require(Object file, int version) {
        if (version > VERSION) {
            throw BadFile.newer(file, version);
        }
    }
}
