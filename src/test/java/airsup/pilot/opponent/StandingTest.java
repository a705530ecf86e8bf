package airsup.pilot.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.game.Game;
import airsup.referee.Referee;
import airsup.store.cards.YamlBox;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a pilot reads the score. A victory takes a lead of 5%. */
class StandingTest {
    private static Standing standing(int own, int enemy) {
        return new Standing(BigDecimal.valueOf(own), BigDecimal.valueOf(enemy));
    }

    @Test
    void itCountsTheGameTurnsThatAreYetToBeSurvived() {
        YamlBox box = new YamlBox(List.of(Path.of(".")));
        Game game = Referee.begin(box, box.scenario("G-2")).game();
        assertThat(Standing.of(game.withTurn(11), "blue")).hasValueSatisfying(blue -> {
            // Five game-turns, at 2 x 0.55 and 2 x 0.7.
            assertThat(blue.own()).isEqualByComparingTo("5.5");
            assertThat(blue.enemy()).isEqualByComparingTo("7");
            assertThat(blue.result()).isNegative();
        });
    }

    @Test
    void aPointCountsForWhatItDoesToTheResult() {
        assertThat(standing(20, 20).swing()).isEqualTo(1);
        assertThat(standing(24, 24).swing()).isEqualTo(0.5);
        assertThat(standing(25, 24).result()).isZero();
        assertThat(standing(26, 24).swing()).isZero();
        assertThat(standing(24, 50).swing()).isZero();
    }
}
