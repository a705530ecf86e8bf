package airsup.notation;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.session.Commands;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClauseHelpTest {
    @ParameterizedTest
    @EnumSource(ClauseVerb.class)
    void everyClauseHasAnExampleInHelp(ClauseVerb verb) {
        String word = verb == ClauseVerb.POWER
                ? "ab"
                : verb.name().toLowerCase(Locale.ROOT).split("_", -1)[0];
        assertThat(Commands.help().on(List.of(word))).isNotEmpty();
    }
}
