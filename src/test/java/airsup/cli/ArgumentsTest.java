package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
    private static Run shell(String line) {
        return Run.of(Run.HOME, "", line.split(" "));
    }

    @Test
    void aMoveIsCheckedInOneCommand() {
        Run legal = shell("move F-4E at A1020 facing N alt 15 speed 6: climb zoom 2, turn R HT");
        assertThat(legal.status()).isZero();
        assertThat(legal.out()).contains("A1117 facing NNE, altitude 17");

        Run illegal = shell("move F-4E alt 15 speed 6: climb zoom 2, turn R ET");
        assertThat(illegal.status()).isEqualTo(1);
        assertThat(illegal.err()).contains("(8.C.1)");
    }

    @Test
    void optionsAreStillRead() {
        assertThat(shell("rule snap turn --json").out()).contains("\"matches\":[{\"rule\":\"14.I\"");
        assertThat(shell("rule --help").out()).startsWith("Usage: airsup rule");
        assertThat(shell("roll 20 --seed 7").out())
                .startsWith("d10: ")
                .isEqualTo(shell("roll 20 --seed 7").out())
                .isNotEqualTo(shell("roll 20 --seed 8").out());
    }
}
