package airsup.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Forger;
import airsup.Garbler;
import airsup.Run;
import airsup.game.aircraft.Aircraft;
import airsup.store.BadFile;
import airsup.store.cards.YamlBox;
import airsup.store.record.GameRecord;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Saved games that have been damaged by accident, or forged by an opponent who can work out the sums. */
class GarbledRecordsTest {
    private static final Path GAMES = Path.of("src/test/resources/fixtures/v1/games");
    private static final List<String> AWKWARD = List.of(
            "0",
            "-1",
            "1",
            "0.3",
            "99",
            "1000000",
            "2147483647",
            "-2147483648",
            "1e999",
            "true",
            "null",
            "[]",
            "{}",
            "[{}]",
            "\"\"",
            "\"nobody\"",
            "\"M-1\"",
            "\"../../x\"",
            "\"\\u001b[2J\\r\"");
    private static final String PLAY =
            "view both\nstatus\nmap\nlog\nscore\noptions\nwhy\nexport\nroll\nblue: end\nred: end\nnext\nundo\nundo\nboard\n";

    @TempDir
    Path home;

    static List<Path> games() throws IOException {
        try (Stream<Path> files = Files.list(GAMES)) {
            return files.filter(file -> file.toString().endsWith(".airsup"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void damageIsNamedOrElseEveryLineThatOpensIsAsItWas(Path game) throws IOException {
        Garbler garbler = new Garbler(FuzzSettings.seed(game));
        List<String> whole = lines(game);
        Path save = home.resolve("game.airsup");
        for (int i = 0; i < FuzzSettings.SLIPS / 2; i++) {
            byte[] damaged = garbler.bytes(Files.readString(game));
            Files.write(save, damaged);
            try {
                List<String> kept = lines(save);
                assertThat(kept).isEqualTo(whole.subList(0, kept.size()));
            } catch (BadFile named) {
                assertThat(named.reason()).contains(save.toString());
            }
            assertThat(save).hasBinaryContent(damaged);
        }
    }

    /** What was typed and answered, and where it left each aircraft. */
    private List<String> lines(Path save) {
        GameRecord.Opened opened = GameRecord.open(save, new YamlBox(List.of(home)));
        opened.record().close();
        return IntStream.range(0, opened.history().size())
                .mapToObj(opened.history()::get)
                .map(entry -> entry.line()
                        + entry.report()
                        + entry.after().game().aircraft().stream()
                                .map(Aircraft::pose)
                                .toList())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aForgeryIsRefusedOrPlayed(Path game) throws IOException {
        Random random = new Random(FuzzSettings.seed(game));
        Path save = home.resolve("game.airsup");
        for (int i = 0; i < FuzzSettings.SLIPS / 4; i++) {
            List<String> lines = new ArrayList<>(Files.readAllLines(game));
            int line = Math.max(1, lines.size() - 1 - random.nextInt(3));
            JsonObject entry = JsonParser.parseString(lines.get(line)).getAsJsonObject();
            String change = game.getFileName() + ", line " + (line + 1) + forge(entry, random);
            lines.set(line, entry.toString());
            Files.writeString(save, Forger.sealed(String.join("\n", lines)));

            FuzzSettings.run(change, home, PLAY, "resume", save.toString(), "--keep-going");
        }
    }

    @Test
    void undoDoesNotGoBackToAForgedPosition() throws IOException {
        Path save = Files.copy(GAMES.resolve("missile-follows-a-roll.airsup"), home.resolve("game.airsup"));
        Forger.edit(save, text -> {
            int last = text.lastIndexOf("{\"line\"");
            return text.substring(0, last).replace("\"manual\":true", "\"manual\":false") + text.substring(last);
        });

        assertThat(FuzzSettings.run("undo", home, "undo", "resume", save.toString())
                        .out())
                .contains("is damaged");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"name\":\"MSL-1\" | \"name\":\"X-1\"",
                "\"first\":true,\"at\":[20, | \"first\":true,\"at\":[1000000,"
            })
    void aMissileThatCannotBeFlownRefusesTheLine(String real, String forged) throws IOException {
        Path save = Files.copy(GAMES.resolve("missile-flies-first.airsup"), home.resolve("game.airsup"));
        Forger.edit(save, text -> text.replace(real, forged));

        assertThat(FuzzSettings.run(forged, home, "undo\nM-1: level", "resume", save.toString())
                        .out())
                .contains("Undone", "cannot be flown");
        assertThat(FuzzSettings.run(forged, home, "board", "resume", save.toString())
                        .out())
                .contains("Resumed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "countries-and-pods | \"speed\":5 | \"speed\":-5",
                "pilot-blacked-out | \"queue\":[ | \"queue\":[11,",
                "missile-flies-first | \"size\": | \"size\":-"
            })
    void aNumberThatPlayCannotReachIsDamage(String game, String real, String forged) throws IOException {
        Path save = Files.copy(GAMES.resolve(game + ".airsup"), home.resolve("game.airsup"));
        Forger.edit(save, text -> text.replace(real, forged));

        Run run = FuzzSettings.run(forged, home, PLAY, "resume", save.toString(), "--keep-going");

        assertThat(run.out() + run.err()).contains("is damaged");
    }

    @Test
    void whyDoesNotPlayOverFromAForgedPosition() throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(GAMES.resolve("roll-for-set-up.airsup")));
        JsonObject entry = JsonParser.parseString(lines.get(4)).getAsJsonObject();
        entry.getAsJsonObject("parts").add("agenda", new JsonObject());
        lines.set(4, entry.toString());
        Path save = Files.writeString(home.resolve("game.airsup"), Forger.sealed(String.join("\n", lines)));

        assertThat(FuzzSettings.run("why", home, "view both\nwhy", "resume", save.toString())
                        .out())
                .contains("Resumed");
    }

    /** Changes one value anywhere in an entry, and says which. */
    private static String forge(JsonObject entry, Random random) {
        Map<String, Consumer<JsonElement>> places = new TreeMap<>();
        collect(entry, "", places);
        places.remove(" sum");
        String place = List.copyOf(places.keySet()).get(random.nextInt(places.size()));
        String value = AWKWARD.get(random.nextInt(AWKWARD.size()));
        places.get(place).accept(JsonParser.parseString(value));
        return ":" + place + " = " + value;
    }

    private static void collect(JsonElement json, String path, Map<String, Consumer<JsonElement>> places) {
        if (json instanceof JsonObject object) {
            for (String key : object.keySet()) {
                places.put(path + " " + key, value -> object.add(key, value));
                collect(object.get(key), path + " " + key, places);
            }
        } else if (json instanceof JsonArray array) {
            IntStream.range(0, array.size()).forEach(i -> {
                places.put(path + " " + i, value -> array.set(i, value));
                collect(array.get(i), path + " " + i, places);
            });
        }
    }
}
