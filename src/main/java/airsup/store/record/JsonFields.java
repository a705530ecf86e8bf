package airsup.store.record;

import airsup.board.Direction;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.cards.Quarters;
import airsup.dice.Roll;
import airsup.game.Lists;
import airsup.store.yaml.Yaml;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One JSON object of a game record, for writing and reading alike. A field that is empty, zero or false is left out. */
public record JsonFields(JsonObject json) {
    /** Decimal places. An exponent could ask for millions. */
    private static final int FINEST = 40;

    /** Of speeds, points, fuel, counts and altitudes. */
    private static final int LARGEST = 100_000;

    /** Of coordinates: beyond any flight, and too small for a range to overflow. */
    private static final int FARTHEST = 10_000_000;

    JsonFields() {
        this(new JsonObject());
    }

    /** Empty unless the line is one JSON object. */
    static Optional<JsonFields> parse(String line) {
        try {
            return JsonParser.parseString(line) instanceof JsonObject object
                    ? Optional.of(new JsonFields(object))
                    : Optional.empty();
        } catch (JsonParseException malformed) {
            return Optional.empty();
        }
    }

    /** The words are part of the format: docs/developers/record.md lists them, and a test holds the constants to that list. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static <E extends Enum<E>> E named(String word, Class<E> type) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace(' ', '_'));
    }

    static JsonArray array(Collection<?> texts) {
        return array(texts, text -> new JsonPrimitive(text.toString()));
    }

    static <T> JsonArray array(Collection<T> values, Function<T, JsonElement> writing) {
        JsonArray array = new JsonArray();
        values.forEach(value -> array.add(writing.apply(value)));
        return array;
    }

    JsonFields put(String key, JsonElement value) {
        json.add(key, value);
        return this;
    }

    JsonFields put(String key, JsonFields value) {
        return put(key, value.json);
    }

    JsonFields put(String key, String value) {
        return value.isEmpty() ? this : put(key, new JsonPrimitive(value));
    }

    JsonFields put(String key, long value) {
        return value == 0 ? this : put(key, new JsonPrimitive(value));
    }

    JsonFields put(String key, boolean value) {
        return value ? put(key, new JsonPrimitive(true)) : this;
    }

    JsonFields put(String key, Halves value) {
        return value.isZero() ? this : put(key, new JsonPrimitive(new BigDecimal(value.toString())));
    }

    JsonFields put(String key, Quarters value) {
        return value.isZero() ? this : put(key, new JsonPrimitive(new BigDecimal(value.toString())));
    }

    JsonFields put(String key, Enum<?> value) {
        return put(key, word(value));
    }

    /** The two lattice coordinates, the facing as an hour of the clock, and the altitude. */
    JsonFields put(String key, Pose pose) {
        Position at = pose.position();
        return putNumbers(key, List.of(at.q(), at.r(), pose.facing().hour(), pose.altitude()));
    }

    JsonFields putConstant(String key, Optional<? extends Enum<?>> value) {
        return value.isEmpty() ? this : put(key, value.get());
    }

    <T> JsonFields putPart(String key, Optional<T> value, Function<T, JsonFields> writing) {
        return value.isEmpty() ? this : put(key, writing.apply(value.get()));
    }

    /** The usual value is left out. They are compared as written, since a record's first equals is slow to link. */
    <T> JsonFields putPart(String key, T value, Function<T, JsonFields> writing, T usual) {
        JsonObject written = writing.apply(value).json;
        return written.equals(writing.apply(usual).json) ? this : put(key, written);
    }

    <T> JsonFields putParts(String key, Collection<T> values, Function<T, JsonFields> writing) {
        return values.isEmpty() ? this : put(key, array(values, value -> writing.apply(value).json));
    }

    <T> JsonFields putMap(String key, Map<String, T> values, Function<T, JsonElement> writing) {
        JsonObject object = new JsonObject();
        values.forEach((name, value) -> object.add(name, writing.apply(value)));
        return object.isEmpty() ? this : put(key, object);
    }

    JsonFields putTexts(String key, Collection<?> values) {
        return values.isEmpty() ? this : put(key, array(values));
    }

    JsonFields putNumbers(String key, Collection<Integer> values) {
        return values.isEmpty() ? this : put(key, array(values, JsonPrimitive::new));
    }

    String text(String key) {
        return json.has(key) ? plain(json.get(key)) : "";
    }

    /** A saved game may come from an opponent, so nothing in it may steer a terminal. */
    private static String plain(JsonElement text) {
        return Yaml.plain(text.getAsString());
    }

    Optional<String> maybeText(String key) {
        return json.has(key) ? Optional.of(text(key)) : Optional.empty();
    }

    int number(String key) {
        return json.has(key) ? json.get(key).getAsInt() : 0;
    }

    /** A number that play never takes below zero. */
    int count(String key) {
        return within(key, number(key), 0, LARGEST);
    }

    List<Integer> faces(String key) {
        return Lists.map(numbers(key), face -> within(key, face, 1, Roll.FACES));
    }

    private static int within(String key, int value, int least, int most) {
        if (value < least || value > most) {
            throw new NumberFormatException(key);
        }
        return value;
    }

    BigDecimal decimal(String key) {
        BigDecimal value = new BigDecimal(text(key));
        if (Math.abs(value.scale()) > FINEST) {
            throw new NumberFormatException(key);
        }
        return value;
    }

    boolean flag(String key) {
        return json.has(key) && json.get(key).getAsBoolean();
    }

    Halves halves(String key) {
        return new Halves(shares(key, 2));
    }

    /** Halves that play never takes below zero. */
    Halves amount(String key) {
        return new Halves(within(key, shares(key, 2), 0, 2 * LARGEST));
    }

    Quarters quarters(String key) {
        return new Quarters(shares(key, 4));
    }

    private int shares(String key, int inOne) {
        double value = json.has(key) ? json.get(key).getAsDouble() : 0;
        if (Math.abs(value) > LARGEST) {
            throw new NumberFormatException(key);
        }
        return (int) (inOne * value);
    }

    Pose pose(String key) {
        List<Integer> at = Lists.map(numbers(key), value -> within(key, value, -FARTHEST, FARTHEST));
        return new Pose(
                new Position(at.get(0), at.get(1)),
                Direction.ofHour(at.get(2)),
                within(key, at.get(3), -LARGEST, LARGEST));
    }

    <E extends Enum<E>> E constant(String key, Class<E> type) {
        return named(text(key), type);
    }

    <E extends Enum<E>> Optional<E> maybeConstant(String key, Class<E> type) {
        return json.has(key) ? Optional.of(constant(key, type)) : Optional.empty();
    }

    JsonFields part(String key) {
        return maybePart(key).orElseGet(JsonFields::new);
    }

    <T> T part(String key, Function<JsonFields, T> reading, T otherwise) {
        return maybePart(key).map(reading).orElse(otherwise);
    }

    Optional<JsonFields> maybePart(String key) {
        return json.has(key) ? Optional.of(new JsonFields(json.getAsJsonObject(key))) : Optional.empty();
    }

    <T> List<T> parts(String key, Function<JsonFields, T> reading) {
        return elements(key, element -> reading.apply(new JsonFields(element.getAsJsonObject())));
    }

    List<String> texts(String key) {
        return elements(key, JsonFields::plain);
    }

    List<Integer> numbers(String key) {
        return elements(key, JsonElement::getAsInt);
    }

    /** An object whose keys are names of any kind. */
    <T> Map<String, T> map(String key, BiFunction<JsonFields, String, T> reading) {
        JsonFields part = part(key);
        Map<String, T> values = new LinkedHashMap<>();
        part.json.keySet().forEach(name -> values.put(Yaml.plain(name), reading.apply(part, name)));
        return Collections.unmodifiableMap(values);
    }

    private <T> List<T> elements(String key, Function<JsonElement, T> reading) {
        return json.has(key) ? Lists.map(json.getAsJsonArray(key).asList(), reading) : List.of();
    }
}
