package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.game.scenario.Scenario;
import airsup.store.cards.YamlBox;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold for every set-up and every type, and the list of scenarios. */
class GeneralScenariosTest {
    private static final YamlBox BOX = new YamlBox(List.of(Path.of(".")));

    private static List<JsonObject> accepted(CharSequence script) {
        List<JsonObject> answers = Run.script(script.toString());
        assertThat(answers)
                .isNotEmpty()
                .allSatisfy(answer -> assertThat(answer.get("message")).isNull());
        return answers;
    }

    @Test
    void everySetUpStartsWithForcesWithinATenthOfEachOther() {
        StringBuilder script = new StringBuilder();
        for (String id : IntStream.rangeClosed(1, 10).mapToObj(n -> "G-" + n).toList()) {
            for (Scenario.Setup setup : BOX.scenario(id).setups()) {
                script.append("new %s\nview both\nsetup %s\nstart\n".formatted(id, setup.name()));
            }
        }
        // Only the four duels with guns alone are uneven: a Phantom against a MiG-21.
        assertThat(accepted(script))
                .map(answer -> answer.get("text").getAsString())
                .filteredOn(text -> text.contains("balance"))
                .hasSize(4)
                .allMatch(text -> text.contains("a value of 24 against 30"));
    }

    @Test
    void everyFighterHasALegalDefaultLoadAsEscortAndAsBomber() {
        StringBuilder script = new StringBuilder("new G-8\nsetup strike\nrules off 13 20\n");
        BOX.aircraftTypes().stream()
                .filter(type -> BOX.aircraft(type).fixedSpeed().isEmpty())
                .forEach(
                        type -> script.append("choose escort %1$s\nchoose strike %1$s\nstart\nundo\n".formatted(type)));
        accepted(script);
    }

    @Test
    void theManualsExampleIsListedAndPlaysBesideABadFile(@TempDir Path home) throws IOException {
        String manual = Files.readString(Path.of("docs/authors/writing-scenarios.md"));
        Path folder = Files.createDirectory(home.resolve("scenarios"));
        Files.writeString(folder.resolve("Gauntlet.yaml"), manual.split("```(yaml)?", -1)[1]);
        Files.writeString(folder.resolve("Broken.yaml"), "id: Broken\n");

        Run list = Run.of(home, "", "scenarios");
        assertThat(list.status()).isZero();
        assertThat(list.out())
                .containsSubsequence("T-1", "G-10", "your own", "Broken", "title", "Running the Gauntlet");
        assertThat(Run.of(home, "new gauntlet\nrules off 13\nstart\n", "run", "-")
                        .out())
                .contains("Put SU17-2 on B");
    }

    @Test
    void availabilityIsLookedUpFromTheShell() {
        assertThat(Run.of(Run.HOME, "", "available", "Italy", "1984").out())
                .contains("F-104S", "AIM-9L")
                .doesNotContain("Aspide");
    }
}
