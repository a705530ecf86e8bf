package airsup.miniatures;

import static airsup.miniatures.OneLine.answer;
import static airsup.miniatures.OneLine.number;
import static airsup.miniatures.OneLine.roll;
import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.miniatures.strike.Level;
import airsup.miniatures.strike.Size;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every cell and limit of sections 5.2, 5.5 and 5.6, through the commands that read them. */
class StrikeTablesTest {

    @ParameterizedTest
    @CsvSource({
        "dive, 0 0 0 50 50 50 50 50 100 100",
        "low, 0 0 0 50 50 50 100 100 200 200",
        "noe, 0 0 0 50 50 50 100 100 150 150"
    })
    void driftForEachFace(String approach, String yards) {
        assertThat(IntStream.rangeClosed(0, 9)
                        .mapToObj(die -> ""
                                + number(
                                        answer("strike bomb --size light --bombs 1 --approach " + approach + " --dice "
                                                + die),
                                        "attack",
                                        "drift")))
                .containsExactly(yards.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "--pattern single, 50, 50, 100",
        "--pattern dual, 100, 100, 200",
        "--pattern sat, 200, 300, 400",
        "--bombs 1, 50, 50, 100",
        "--bombs 2, 100, 100, 200",
        "--bombs 3, 200, 300, 400"
    })
    void impactZones(String pattern, int light, int medium, int heavy) {
        assertThat(Stream.of("lgt", "mdm", "hvy")
                        .map(size -> number(
                                answer("strike bomb --approach low --size " + size + " " + pattern), "attack", "zone")))
                .containsExactly(light, medium, heavy);
    }

    @ParameterizedTest
    @CsvSource({
        "--size heavy --pattern single, 60 40 70 50 25",
        "--size medium --pattern dual, 60 25 60 35 15",
        "--size light --pattern single, 60 10 50 25 10",
        "--size heavy --pattern saturation, 100 80 100 100 50",
        "--size medium --pattern saturation, 100 50 100 70 30",
        "--size light --pattern saturation, 100 20 100 50 20"
    })
    void chancesToHit(String bombs, String percents) {
        JsonObject answer =
                answer("strike bomb --approach dive --target inf-open,inf-cover,veh-open,ac1-3,ac4+ " + bombs);
        assertThat(IntStream.rangeClosed(1, 5)
                        .mapToObj(target -> roll(answer, target).get("need").getAsString()))
                .containsExactly(percents.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"100, LIGHT", "249, LIGHT", "250, MEDIUM", "499, MEDIUM", "500, HEAVY", "2000, HEAVY"})
    void bombWeights(int pounds, Size size) {
        assertThat(Size.ofPounds(pounds)).isEqualTo(size);
    }

    @ParameterizedTest
    @CsvSource({"30, NOE", "200, NOE", "201, LOW", "600, LOW", "601, HIGH"})
    void altitudes(int feet, Level level) {
        assertThat(Level.atFeet(feet)).isEqualTo(level);
    }

    @ParameterizedTest
    @CsvSource({
        "inf, 500, 5",
        "hmg, 1500, 10",
        "20mm, 1500, 15",
        "37mm, 2000, 15",
        "40mm, 2000, 20",
        "88mm, 3000, 15",
        "128mm, 3000, 15"
    })
    void antiAircraftFire(String weapon, int yards, int percent) {
        String fire = "strike aa --aa-unit --weapon " + weapon + " --range ";
        assertThat(number(answer(fire + yards + " --dice " + percent), "attack", "hits"))
                .isOne();
        assertThat(number(answer(fire + yards + " --barrels 1 --dice " + (percent + 1)), "attack", "hits"))
                .isZero();
        assertThat(roll(answer(fire + yards + " --barrels 4"), 0).get("need").getAsInt())
                .isEqualTo(2 * percent);
        assertThat(answer(fire + (yards + 1)).get("message").getAsString()).contains("out of range");
    }

    @Test
    void theProgramsDriftDieShowsEveryFaceFromZeroToNine() {
        List<JsonObject> drops = Run.script("strike bomb --approach low --size light --bombs 1\n".repeat(200));
        assertThat(drops.stream()
                        .map(drop -> roll(drop, 0).get("die").getAsInt())
                        .distinct())
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    }
}
