package airsup.miniatures;

import static airsup.miniatures.OneLine.answer;
import static airsup.miniatures.OneLine.number;
import static airsup.miniatures.OneLine.roll;
import static org.assertj.core.api.Assertions.assertThat;

import airsup.miniatures.battle.Defenses;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every list and modifier of the set-up page. The lists are grouped by value, as the page groups them. */
class BattleTablesTest {

    private static void holdsExactly(String table, String groups) {
        Map<String, String> expected = new HashMap<>();
        groups.lines()
                .map(line -> line.split(": ", -1))
                .forEach(group ->
                        Stream.of(group[1].split(", ", -1)).forEach(row -> expected.put(table + " " + row, group[0])));
        Map<String, String> shipped = new HashMap<>();
        for (JsonElement element : answer("battle table " + table).getAsJsonArray("figures")) {
            JsonObject figure = element.getAsJsonObject();
            assertThat(figure.get("origin").getAsString()).isEqualTo("rulebook");
            shipped.put(figure.get("name").getAsString(), figure.get("value").getAsString());
        }
        assertThat(shipped).isEqualTo(expected);
    }

    @Test
    void techLevels() {
        holdsExactly("tech-level", """
                A: Canada, Finland, France, Germany, Israel, Japan, Sweden, UK, USA
                B: China, Indonesia, Iran, Italy, Russia, Saudi Arabia, Ukraine, Vietnam
                C: Egypt, Iraq, Mexico, Philippines, South Africa, Thailand
                D: Cambodia, Cuba, Jordan, Venezuela
                """);
    }

    @Test
    void airSuperiorityPoints() {
        holdsExactly("air-superiority", """
                15: US Air Force
                8: US Naval aviation
                7: US Army aviation, Russian Air Force
                5: US Marine Corps aviation
                4: Indian Air Force
                3: Australia, China, France, Israel, Italy, Japan, South Korea, UK
                2: Egypt, Germany, Indonesia, Pakistan, Saudi Arabia, Sweden, Turkey, Ukraine
                1: Iran, Kuwait, Malaysia, Mexico, North Korea, Norway, Philippines, South Africa, Thailand
                1: Venezuela, Vietnam
                0: Afghanistan, Cambodia, Cuba, Libya, Myanmar, Niger, Sudan, Yemen
                """);
    }

    @Test
    void airDefensePoints() {
        holdsExactly("air-defense", """
                15: Russia
                14: USA
                13: China
                12: Israel
                11: India
                10: Iran
                9: Saudi Arabia
                8: Turkey, Ukraine
                7: Egypt, South Korea
                6: France, Germany, Italy
                5: Japan, Poland, UK
                4: Greece, Sweden, Taiwan
                3: Indonesia, Thailand, Vietnam
                2: Algeria, Morocco, Pakistan
                1: Denmark, Kuwait, Malaysia, Mexico, Philippines, Venezuela
                0: Afghanistan, Cambodia, Cuba, Jordan, Libya, Myanmar, Sudan
                """);
    }

    @Test
    void forceProjectionCosts() {
        holdsExactly("force-projection", """
                -8: USA
                -10: France, UK
                -12: China, Russia
                -14: Australia, India, Italy, Japan, Turkey
                -16: Canada, Germany, South Korea
                -18: Egypt, Saudi Arabia
                -20: Indonesia, Iran, Mexico, Thailand
                -22: Chile, Greece, Israel, Malaysia, Morocco, Philippines, Ukraine, Venezuela
                -26: Denmark, Iraq, Kuwait, South Africa, Sweden
                -28: Cambodia, Cuba, Jordan
                """);
    }

    @Test
    void pointTotalModifiers() {
        holdsExactly("point-modifiers", "4: home\n2: friendly-bases\n-2: neighboring\n-8: tied-up");
    }

    @Test
    void theExamplesGiveTheOnlyCellsOfTheirTables() {
        holdsExactly("discovery", "4: C A");
        holdsExactly("airspace-presence", "6: high parity");
    }

    @Test
    void eachFaceOfTheAirspaceDie() {
        int chinaAtHome = 3 + 13 + 4;
        assertThat(IntStream.rangeClosed(1, 20)
                        .mapToObj(die ->
                                number(answer("battle airspace --country China --home --dice " + die), "side", "rating")
                                        - chinaAtHome))
                .containsExactly(-1, -1, 2, 2, -3, -3, 4, 4, -5, -5, 6, 6, -7, -7, 8, 8, -9, -9, 10, 10);
    }

    @ParameterizedTest
    @CsvSource({"supremacy, 2", "superiority, 1", "parity, 0", "inferiority, -1", "suppression, -2"})
    void droneModifiers(String state, int modifier) {
        JsonObject answer = answer(
                "battle drones --cells src/test/resources/miniatures/cells.yaml --tech A --bases 100 --dice 1 --state "
                        + state);
        assertThat(roll(answer, 0).get("total").getAsInt()).isEqualTo(1 + modifier);
        assertThat(number(answer, "side", "drones")).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"20, 1", "100, 1", "149, 1", "150, 2", "200, 2", "300, 3"})
    void rollsForEachHundredBases(int bases, int rolls) {
        assertThat(Defenses.rolls(bases)).isEqualTo(rolls);
    }

    @ParameterizedTest
    @CsvSource({
        "U.S.A., USA",
        "the united states, USA",
        "Great Britain, UK",
        "Burma, Myanmar",
        "T\u00fcrkiye, Turkey",
        "ROK, South Korea",
        "DPRK, North Korea",
        "Viet Nam, Vietnam",
        "DE, Germany",
        "Austria, Austria",
        "Holland, Netherlands"
    })
    void countriesByAnyUsualName(String typed, String country) {
        assertThat(answer("battle tech --tech A --country " + typed)
                        .getAsJsonObject("side")
                        .get("country")
                        .getAsString())
                .isEqualTo(country);
    }
}
