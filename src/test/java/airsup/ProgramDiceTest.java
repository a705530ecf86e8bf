package airsup;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Undoing a roll is no way to get a better one. The seed's faces are compared with each other, and never named. */
class ProgramDiceTest {
    private static final String SET_UP = """
            new blank
            rules off 13
            place F4-1 F-4E side blue at A1020 facing N alt 10 speed 5
            place F4-2 F-4E side blue at A1020 facing N alt 10 speed 5
            place M-1 MiG-21MF side red at A1015 facing E alt 10 speed 5
            """;

    @ParameterizedTest
    @ValueSource(strings = {"1", "2", "3", "4", "5"})
    void theDieIsTheSameAfterAnUndoWhateverIsDoneFirst(String seed) {
        String script = SET_UP + """
                F4-1: fly 3, guns M-1
                undo
                F4-1: fly 3, guns M-1
                undo
                F4-2: fly 3, guns M-1
                F4-1: fly 3, guns M-1 snap
                undo
                dice table
                F4-1: fly 3, guns M-1
                roll
                """;

        List<Integer> dice = Run.of(Run.HOME, script, "run", "-", "--json", "--seed", seed).json().stream()
                .flatMap(answer -> answer.getAsJsonArray("rolls").asList().stream())
                .map(JsonElement::getAsJsonObject)
                .filter(roll -> roll.get("unit").getAsString().equals("F4-1"))
                .map(roll -> roll.get("die").getAsInt())
                .toList();

        assertThat(dice).hasSize(4).containsOnly(dice.get(0));
    }
}
