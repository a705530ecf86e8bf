package airsup.store.yaml;

import airsup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/** A parsed piece of YAML, with where it stands in its file. */
public record YamlValue(Spot spot, String text, List<YamlValue> items, List<Entry> entries) {

    /** A single value, a list, keys with values, or nothing where a key might have been. */
    public enum Shape {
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
    public record Spot(String file, int line, int offset, Shape shape, String within) {}

    /** A key and its value. The name is the key as it is matched. */
    public record Entry(String name, YamlValue key, YamlValue value) {
        Entry(YamlValue key, YamlValue value) {
            this(Names.key(key.text), key, value);
        }
    }

    public boolean is(Shape shape) {
        return spot.shape == shape;
    }

    public boolean isNone() {
        return is(Shape.ABSENT) || text.equalsIgnoreCase("none");
    }

    /** A word of this value, or a key that it lacks. Its faults are given this line. */
    YamlValue part(Shape shape, String within, String content) {
        return new YamlValue(
                new Spot(spot.file, spot.line, spot.offset, shape, spot.within + "/" + within),
                content,
                List.of(),
                List.of());
    }

    /** A list's items, or a value's words. */
    public List<YamlValue> parts() {
        List<YamlValue> parts = new ArrayList<>(items);
        for (StringTokenizer words = new StringTokenizer(text, " "); words.hasMoreTokens(); ) {
            parts.add(part(Shape.VALUE, Integer.toString(parts.size()), words.nextToken()));
        }
        return parts;
    }

    /** As a player would type it. */
    public String shown() {
        return is(Shape.VALUE)
                ? text.replaceAll(" +", " ")
                : is(Shape.LIST) && !items.isEmpty()
                        ? items.stream().map(YamlValue::shown).collect(Collectors.joining(", "))
                        : written();
    }

    /** As YAML, on one line. */
    public String written() {
        return switch (spot.shape) {
            case ABSENT -> "none";
            case VALUE -> Yaml.quoted(shown());
            case LIST -> items.stream().map(YamlValue::written).collect(Collectors.joining(", ", "[", "]"));
            case MAP ->
                entries.stream()
                        .map(entry -> entry.key.written() + ": " + entry.value.written())
                        .collect(Collectors.joining(", ", "{", "}"));
        };
    }
}
