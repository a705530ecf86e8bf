package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.store.cards.YamlBox;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each sample's script, played today with the sample's seed and cards, saves the bytes that 1.0.0 saved, apart from
 * its sentences.
 *
 * <p>To add a key to the format, describe it in docs/developers/record.md, list it in {@link #ADDED_KEYS}, and pin it with a
 * new sample. The samples themselves never change.
 */
class SavedBytesTest {
    /** Keys that hold sentences, which are free to change, and the checksum that covers them. */
    private static final Set<String> WORDING = Set.of("report", "for", "text", "sum");

    /** Keys that the format has gained since 1.0.0. They are compared only in the samples that have them. */
    private static final Set<String> ADDED_KEYS = Set.of(
            "attacks only",
            "held",
            "chosen",
            "seen by",
            "asked",
            "skipped",
            "cast",
            "mail",
            "by mail",
            "goes on",
            "orders");

    /** Samples whose scripts no longer play as they did, each with its reason. VersionOneTest still opens them. */
    private static final Set<String> NOT_REPLAYED = Set.of(
            // It names its scenario by a path from the folder that it was played in.
            "scenario-file.airsup",
            // The computer flies in these, and is free to fly better.
            "computer-with-decoys.airsup",
            "rockets.airsup",
            // Its start now stops at the sighting prompt, since not being asked would tell of a hidden type.
            "identified.airsup",
            // An aircraft is now identified in mid-flight (22.A).
            "secrets.airsup",
            // Its change of level now ends the run.
            "photograph-run.airsup",
            // Its targets now take their place in the order of flight (13.C).
            "solitaire-tables.airsup");

    @TempDir
    Path home;

    static List<Path> samples() throws IOException {
        return VersionOneTest.games().stream()
                .filter(game -> !NOT_REPLAYED.contains(game.getFileName().toString()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSeededGameIsSavedAsItWas(Path sample) throws IOException {
        Path save = home.resolve("game.airsup");
        try (Session session = new Session(
                new YamlBox(List.of(home, VersionOneTest.SAMPLES)),
                new Home(home),
                new SessionOptions(OptionalLong.of(1), false, Optional.of(save), false, false))) {
            Files.readAllLines(Path.of(sample.toString().replace(".airsup", ".air")))
                    .forEach(session::answer);
        }
        List<String> then = Files.readAllLines(sample);
        List<String> now = Files.readAllLines(save);
        List<String> added = ADDED_KEYS.stream()
                .filter(key -> then.stream().noneMatch(line -> line.contains('"' + key + "\":")))
                .toList();

        assertThat(now).hasSameSizeAs(then);
        for (int i = 1; i < then.size(); i++) {
            assertThat(pinned(now.get(i), added))
                    .as("%s, line %d", sample.getFileName(), i + 1)
                    .isEqualTo(pinned(then.get(i), added));
        }
    }

    private static String pinned(String line, List<String> added) {
        JsonObject entry = JsonParser.parseString(line).getAsJsonObject();
        assertThat(entry).hasToString(line);
        // Which cards a line happens to read first is no part of the format.
        entry.remove("sources");
        strip(entry, added);
        return entry.toString();
    }

    private static void strip(JsonElement json, List<String> added) {
        if (json instanceof JsonArray array) {
            array.forEach(item -> strip(item, added));
        } else if (json instanceof JsonObject object) {
            object.keySet().removeIf(key -> WORDING.contains(key) || added.contains(key));
            object.asMap().values().forEach(value -> strip(value, added));
        }
    }
}
