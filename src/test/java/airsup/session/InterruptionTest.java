package airsup.session;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.pilot.Interruption;
import airsup.store.Home;
import airsup.store.cards.YamlBox;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ctrl-C during long work. */
@Isolated
class InterruptionTest {
    private static final List<String> DUEL = List.of(
            "new blank",
            "rules off 13 20 21",
            "place M-1 MiG-21MF side red at A1010 facing N alt 15 speed 5",
            "place F4-1 F-4E side blue at A1015 facing N alt 15 speed 5 load 2:AIM-9L");

    @Test
    void theComputersMoveIsStoppedAndTheLineCanBeGivenAgain() {
        assertStopped(List.of("auto red"), "F4-1: turn R HT");
    }

    @Test
    void aMissilesGuidanceIsStopped() {
        assertStopped(List.of("M-1: end", "F4-1: end", "dice 1 1 1", "F4-1: launch AIM-9L at M-1", "next"), "M-1: end");
    }

    @ParameterizedTest
    @ValueSource(strings = {"reach F4-1 A1010", "hint F4-1", "review"})
    void aQuestionIsStopped(String question) {
        assertStopped(List.of("M-1: end", "F4-1: end", "next"), question);
    }

    private static void assertStopped(List<String> played, String line) {
        try (Session session =
                new Session(new YamlBox(List.of(Path.of("."))), new Home(Run.HOME), SessionOptions.SCRATCH)) {
            Lists.join(DUEL, played)
                    .forEach(earlier ->
                            assertThat(session.answer(earlier).refusal()).isEmpty());
            Game before = session.current().game();

            Interruption.request();
            try {
                assertThat(session.answer(line).refusal().orElseThrow().reason())
                        .contains("Ctrl-C");
            } finally {
                Interruption.clear();
            }

            assertThat(session.current().game()).isSameAs(before);
            assertThat(session.answer(line).isAccepted()).isTrue();
        }
    }
}
