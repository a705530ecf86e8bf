package airsup.rules.victory;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** V-a: each level of victory, on its bounds and just past them. */
class VictoryTest {

    @ParameterizedTest(name = "{0} to {1}, against a force worth {2}: {3}")
    @CsvSource(textBlock = """
            0,      0,   30,  draw
            100,    100, 30,  draw
            104.99, 100, 30,  draw
            105,    100, 30,  marginal
            1.47,   1.4, 30,  marginal
            120,    100, 30,  marginal
            1.32,   1.1, 30,  marginal
            120.01, 100, 30,  substantial
            150,    100, 30,  substantial
            1.65,   1.1, 3,   substantial
            150.01, 100, 30,  decisive
            151,    100, 453, decisive
            151,    100, 454, substantial
            0.01,   0,   30,  substantial
            9.99,   0,   30,  substantial
            10,     0,   30,  decisive
            10.00,  0.0, 31,  substantial
            """)
    void theLevelFollowsFromBothScoresAndTheLosersValue(BigDecimal winner, BigDecimal loser, int value, String level) {
        assertThat(Victory.level(winner, loser, value).orElse("draw")).isEqualTo(level);
    }
}
