package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.Band;
import airsup.board.Compass;
import airsup.board.Hand;
import airsup.cards.Configuration;
import airsup.cards.Paint;
import airsup.cards.Power;
import airsup.cards.Severity;
import airsup.cards.Sweep;
import airsup.cards.TurnRate;
import airsup.game.Skill;
import airsup.game.agenda.Phase;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Control;
import airsup.game.aircraft.Crew;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Identity;
import airsup.game.aircraft.Move;
import airsup.game.aircraft.Presence;
import airsup.game.aircraft.RadarState;
import airsup.game.missile.Decoy;
import airsup.store.record.History;
import airsup.store.record.JsonFields;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's page defines the record's format, so renaming a key or a constant must not pass unnoticed. */
class RecordPageTest {
    private static final Path PAGE = Path.of("docs/developers/record.md");

    /** Objects whose keys are names of the game's own. */
    private static final Set<String> BY_NAME = Set.of("sources", "counters", "routes", "nations");

    private static final List<Class<? extends Enum<?>>> WORDS = List.of(
            History.Kind.class,
            Skill.class,
            Identity.Mode.class,
            Compass.class,
            Paint.class,
            Sweep.class,
            Presence.State.class,
            Power.class,
            Control.State.class,
            Configuration.class,
            Hand.class,
            TurnRate.class,
            Band.class,
            RadarState.Mode.class,
            Crew.Fitness.class,
            Severity.class,
            Flight.Stage.class,
            FlightType.class,
            Move.Kind.class,
            Decoy.Kind.class,
            Phase.class,
            Task.Kind.class);

    @Test
    void theWordsAreThoseOnThePage() throws IOException {
        List<String> rows = Files.readAllLines(PAGE).stream()
                .dropWhile(line -> !line.equals("## Words"))
                .filter(line -> line.startsWith("|"))
                .skip(2)
                .toList();

        assertThat(rows).hasSameSizeAs(WORDS);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(Stream.of(WORDS.get(i).getEnumConstants()).map(JsonFields::word))
                    .containsExactlyInAnyOrder(
                            rows.get(i).split("\\|", -1)[2].strip().split(", ", -1));
        }
    }

    @Test
    void everyKeyInTheSamplesIsOnThePage() throws IOException {
        Set<String> keys = new TreeSet<>();
        for (Path game : VersionOneTest.allSaved()) {
            VersionOneTest.entries(game).forEach(line -> collect(JsonParser.parseString(line), keys));
        }
        String page = Files.readString(PAGE);

        assertThat(keys)
                .hasSizeGreaterThan(180)
                .filteredOn(key -> !page.contains("`" + key + "`"))
                .isEmpty();
    }

    private static void collect(JsonElement json, Set<String> keys) {
        if (json instanceof JsonArray array) {
            array.forEach(item -> collect(item, keys));
        } else if (json instanceof JsonObject object) {
            object.asMap().forEach((key, value) -> {
                keys.add(key);
                (BY_NAME.contains(key) ? value.getAsJsonObject().asMap().values() : List.of(value))
                        .forEach(part -> collect(part, keys));
            });
        }
    }
}
