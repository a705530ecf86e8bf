package airsup.reference;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the text files that the program carries. */
public final class Texts {
    private Texts() {}

    /** Each run of lines up to a blank one. A line that is set in continues the last, and # starts a comment line. */
    static List<List<String>> blocks(String name) {
        List<List<String>> blocks = new ArrayList<>();
        List<String> block = new ArrayList<>();
        for (String line : (read("/airsup/reference/" + name) + "\n").split("\n", -1)) {
            if (line.isBlank() && !block.isEmpty()) {
                blocks.add(block);
                block = new ArrayList<>();
            } else if (line.startsWith(" ")) {
                block.add(block.remove(block.size() - 1) + " " + line.strip());
            } else if (!line.isBlank() && !line.startsWith("#")) {
                block.add(line.strip());
            }
        }
        return blocks;
    }

    /** By its path among the resources. The module is asked, as a class would first search all of Java's own. */
    public static String read(String name) {
        try (InputStream in = Objects.requireNonNull(Texts.class.getModule().getResourceAsStream(name + ".txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
