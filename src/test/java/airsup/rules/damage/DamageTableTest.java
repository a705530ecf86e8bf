package airsup.rules.damage;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** 10.A: every cell of the Damage Table, each reached by a real gun attack. */
class DamageTableTest {
    /** Rows are modified rolls from 0 to 10, and columns attack ratings from 1 to 10. */
    private static final List<String> TABLE = """
            K  K  K  K  K  K  K  K  K  K
            C  C  K  K  K  K  K  K  K  K
            H  H  C  K  K  K  K  K  K  K
            L  H  H  C  K  K  K  K  K  K
            L  L  H  H  C  C  K  K  K  K
            L  L  2L H  C  C  C  K  K  K
            L  L  L  H  H  C  C  C  K  K
            -  L  L  L  H  H  C  C  C  K
            -  -  L  L  2L H  H  H  C  C
            -  -  -  L  L  2L H  H  H  C
            -  -  -  -  L  L  2L H  H  H
            """.lines().toList();

    /** Between them they bring rolls from -1 to 11, which is past both ends of the table. */
    private static final Map<String, Integer> VULNERABILITY = Map.of("MiG-21MF", -2, "F-4E", 0, "FA-18A", 1);

    @ParameterizedTest(name = "rating {0}")
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void everyRollInTheColumnMarksItsResult(int rating, @TempDir Path home) throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("cards/aircraft")).resolve("Test-Gun-Rated.yaml"),
                """
                type: Test-Gun-Rated
                title: Test-Gun-Rated
                like: F-4E
                source: Made up for this test.
                origin: estimate
                gun: {to hit: 7 6 4, rating: %d, shots: 3}
                """.formatted(rating));

        VULNERABILITY.forEach((target, vulnerability) -> assertThat(marksByDie(home, target))
                .as("against the %s", target)
                .isEqualTo(IntStream.rangeClosed(1, 10)
                        .mapToObj(die -> cell(die + vulnerability, rating))
                        .toList()));
    }

    private static String cell(int roll, int rating) {
        String cell = TABLE.get(Math.max(0, Math.min(10, roll))).split(" +", -1)[rating - 1];
        return Map.of("K", "killed", "-", "none").getOrDefault(cell, cell);
    }

    private static List<String> marksByDie(Path home, String target) {
        StringBuilder script = new StringBuilder("""
                new blank
                rules off 13
                place A-1 Test-Gun-Rated side blue at A1020 facing N alt 10 speed 5
                place B-1 %s side red at A1018 facing N alt 10 speed 5
                """.formatted(target));
        for (int die = 1; die <= 10; die++) {
            script.append("dice 1 ").append(die).append("\nA-1: fly 1, guns B-1\nundo\nundo\n");
        }
        Run run = Run.of(home, script.toString(), "run", "-", "--json");
        assertThat(run.status()).as(run.out()).isZero();
        return run.json().stream()
                .filter(answer -> !answer.getAsJsonArray("rolls").isEmpty())
                .map(answer -> answer.getAsJsonObject("units")
                        .getAsJsonObject("B-1")
                        .get("damage")
                        .getAsString())
                .toList();
    }
}
