package airsup.pilot.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.game.Lists;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

/** What the pilot makes of a scenario's clauses. */
class MissionsTest {
    private static JsonObject last(String script) {
        return Lists.last(Run.script(script)).orElseThrow();
    }

    @Test
    void underGroundFireItDivesEvenIfOneFlightCannotGetItClear() {
        JsonObject flown = last("""
                new H-13
                rules off 13 20
                start
                set F4-1 alt 12
                set SU27-1 alt 14
                set SU27-2 alt 14
                set SU27-3 alt 14
                set SU27-4 alt 14
                auto F4-1
                """).getAsJsonObject("units").getAsJsonObject("F4-1");
        assertThat(flown.get("alt").getAsInt()).isLessThanOrEqualTo(8);
    }

    @Test
    void aBomberMakesForItsTargetAndNamesIt() {
        assertThat(last("""
                        new H-3
                        rules off 13
                        set F4-1 hex A1715
                        start
                        blue: end
                        red: end
                        next
                        hint F4-2
                        """).get("text").getAsString()).contains("makes for tanker");
    }
}
