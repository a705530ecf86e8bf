package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.Band;
import airsup.cards.AircraftCard;
import airsup.cards.Configuration;
import airsup.cards.Halves;
import airsup.cards.Sweep;
import airsup.game.agenda.Phase;
import airsup.game.missile.Missile;
import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.session.replay.Verification;
import airsup.store.cards.YamlBox;
import airsup.store.mail.Block;
import airsup.store.record.ComputerOrder;
import airsup.view.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The samples of what release 2.0.0 added to the files. They must open for ever, and none may be changed.
 * VersionOneTest holds its games to the same as the earlier ones.
 */
class VersionTwoTest {
    static final Path SAMPLES = Path.of("src/test/resources/fixtures/v2");

    @TempDir
    Path home;

    private Session session() {
        return new Session(
                new YamlBox(List.of(home, VersionOneTest.SAMPLES)),
                new Home(home),
                new SessionOptions(OptionalLong.of(1), false, Optional.empty(), true, false));
    }

    private Session resumed(String sample) throws IOException {
        Path copy = Files.copy(SAMPLES.resolve(sample + ".airsup"), home.resolve("game.airsup"));
        Session session = session();
        assertThat(session.answer("resume " + copy).refusal()).isEmpty();
        return session;
    }

    @Test
    void aHeldOrderIsGivenWhenItsTurnComes() throws IOException {
        try (Session session = resumed("games/held-orders")) {
            assertThat(session.current().now().diceState()).matches(dice -> dice.chosen() && dice.attacksOnly());

            List.of("dice 1", "M-1: end", "F4-1: end").forEach(session::answer);

            assertThat(session.current().game().sky().missiles())
                    .extracting(Missile::target)
                    .containsExactly("M-1");
        }
    }

    @Test
    void aLineThatWaitsForFiguresKeepsItsDice() throws IOException {
        try (Session session = resumed("games/figures-after-a-die")) {
            assertThat(session.owedFigure()).isPresent();
            assertThat(session.current().history().latest().inquiry().cast()).isNotEmpty();
        }
    }

    @Test
    void theComputersOrdersPlayOver() throws IOException {
        try (Session session = resumed("games/computers-orders")) {
            assertThat(session.current().history().latest().orders().orElseThrow())
                    .extracting(ComputerOrder::asked)
                    .contains(Phase.FLIGHT, Phase.MISSILE_FLIGHT);
            assertThat(session.answer("review").printed())
                    .anyMatch(row -> row.contains("AIM-9L"))
                    .noneMatch(row -> row.contains("leaves out"));
        }
    }

    @Test
    void aGameOfVersionOneGainsOneHeaderAndLosesNothing() throws IOException {
        Path sample = VersionOneTest.SAMPLES.resolve("games/carried-turn.airsup");
        Path file = Files.copy(sample, home.resolve("old.airsup"));
        for (String note : List.of("note one", "note two")) {
            try (Session session = session()) {
                List.of("resume " + file, note).forEach(session::answer);
            }
        }

        List<String> old = Files.readAllLines(sample);
        assertThat(Files.readAllLines(file))
                .startsWith(old.toArray(String[]::new))
                .hasSize(old.size() + 3)
                .element(old.size())
                .isEqualTo("{\"format\":\"airsup game\",\"version\":2}");
    }

    @ParameterizedTest
    @CsvSource({"first-block, red", "umpires-first-block, blue"})
    void aFirstBlockBeginsAGameThatCanBeAnswered(String block, String seat) throws IOException {
        try (Session session = session()) {
            Reply received = session.receive(Files.readString(SAMPLES.resolve("mail/" + block + ".txt")));

            assertThat(received.refusal()).isEmpty();
            assertThat(session.game().orElseThrow().all(seat)).hasSize(1);
            session.answer("start");
            assertThat(session.answer("send").printed()).contains(Block.BEGINS);
        }
    }

    /** No sample keeps a seat's secret, so these can be read and checked, but can sign nothing new. */
    @ParameterizedTest
    @ValueSource(strings = {"chase", "umpire", "umpires-player"})
    void aGameByMailIsVerified(String name) {
        Reply verified = Verification.of(
                SAMPLES.resolve("mail/" + name + ".airsup"),
                new YamlBox(List.of(home, VersionOneTest.SAMPLES)),
                new Home(home));

        assertThat(verified.refusal()).as("%s", verified.printed()).isEmpty();
    }

    @Test
    void theNewKeysOfCardsCorrectionsAndScenariosAreRead() {
        YamlBox box = new YamlBox(List.of(SAMPLES.resolve("home"), SAMPLES, VersionOneTest.SAMPLES));
        AircraftCard flogger = box.aircraft("MiG-23MF");

        assertThat(flogger.swept(Sweep.FORWARD)
                        .velocity()
                        .minimum(Band.LO, Configuration.CLEAN)
                        .value())
                .isEqualTo(flogger.velocity()
                        .minimum(Band.LO, Configuration.CLEAN)
                        .value()
                        .minus(Halves.ONE));
        assertThat(box.scenario("Plateau").setups().get(0).ground()).isEqualTo(5);
    }
}
