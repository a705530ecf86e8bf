package airsup.files;

import airsup.cards.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What one file says at one place. A card that is "like" another has that one's layer beneath its own. */
record Layer(Spot spot, String text, List<Layer> items, List<Entry> entries) {

    /** A single value, a list, keys with values, or nothing where a key might have been. */
    enum Shape {
        VALUE,
        LIST,
        MAP,
        ABSENT
    }

    /**
     * Where it stands, which is the same each time that the file is read.
     *
     * @param within which word of a value, or which missing key of a map
     */
    record Spot(String file, int line, int offset, Shape shape, String within) {}

    /** A key and its value. The name is the key as it is matched. */
    record Entry(String name, Layer key, Layer value) {
        Entry(Layer key, Layer value) {
            this(Names.key(key.text), key, value);
        }
    }

    boolean is(Shape shape) {
        return spot.shape == shape;
    }

    boolean isNone() {
        return is(Shape.ABSENT) || text.equalsIgnoreCase("none");
    }

    /** Something that is not written itself, and is blamed on this line. */
    Layer part(Shape shape, String within, String content) {
        return new Layer(
                new Spot(spot.file, spot.line, spot.offset, shape, spot.within + "/" + within),
                content,
                List.of(),
                List.of());
    }

    /** A list's items, or a value's words. */
    List<Layer> parts() {
        List<Layer> parts = new ArrayList<>(items);
        for (String word : text.split(" ", -1)) {
            if (!word.isEmpty()) {
                parts.add(part(Shape.VALUE, Integer.toString(parts.size()), word));
            }
        }
        return parts;
    }

    /** As a player would type it. */
    String shown() {
        return is(Shape.VALUE)
                ? text.replaceAll(" +", " ")
                : is(Shape.LIST) && !items.isEmpty()
                        ? items.stream().map(Layer::shown).collect(Collectors.joining(", "))
                        : written();
    }

    /** As YAML, on one line. */
    String written() {
        return switch (spot.shape) {
            case ABSENT -> "none";
            case VALUE -> Yaml.quoted(shown());
            case LIST -> items.stream().map(Layer::written).collect(Collectors.joining(", ", "[", "]"));
            case MAP ->
                entries.stream()
                        .map(entry -> entry.key.written() + ": " + entry.value.written())
                        .collect(Collectors.joining(", ", "{", "}"));
        };
    }
}
