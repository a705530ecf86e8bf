package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.board.Band;
import airsup.board.Compass;
import airsup.board.Position;
import airsup.cards.AircraftCard;
import airsup.cards.Configuration;
import airsup.cards.Seeker;
import airsup.cards.Store;
import airsup.cards.Sweep;
import airsup.cards.Trait;
import airsup.cards.TurnRate;
import airsup.dice.Origin;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Log;
import airsup.game.Seats;
import airsup.game.agenda.Owed;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.miniatures.store.BattleSchema;
import airsup.miniatures.store.Journal;
import airsup.miniatures.store.RaidSchema;
import airsup.notation.Remedies;
import airsup.referee.Referee;
import airsup.secrets.Secrets;
import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.session.figures.FileChecker;
import airsup.store.cards.Corrections;
import airsup.store.cards.YamlBox;
import airsup.store.record.EntrySchema;
import airsup.store.record.GameRecord;
import airsup.store.record.History;
import airsup.view.Reply;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files of version 1 must open for ever. Nothing here reads the program's own cards, and no sample may be changed. */
class VersionOneTest {
    static final Path SAMPLES = Path.of("src/test/resources/fixtures/v1");

    @TempDir
    Path home;

    static List<Path> samples(String ending) throws IOException {
        return samples(SAMPLES, ending);
    }

    private static List<Path> samples(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> games() throws IOException {
        return samples(".airsup");
    }

    /** Those of every version, with the games by mail. */
    static List<Path> allSaved() throws IOException {
        return Lists.join(games(), samples(VersionTwoTest.SAMPLES, ".airsup"));
    }

    static List<Path> playable() throws IOException {
        return Lists.join(games(), samples(VersionTwoTest.SAMPLES.resolve("games"), ".airsup"));
    }

    private static Path sample(String game) {
        return SAMPLES.resolve("games/" + game + ".airsup");
    }

    /** With no cards at all: a record holds what it needs. */
    private History open(Path game) {
        GameRecord.Opened opened = GameRecord.open(game, new YamlBox(List.of(home)));
        opened.record().close();
        assertThat(opened.torn()).isFalse();
        return opened.history();
    }

    private Game game(String name) {
        return open(sample(name)).now().game();
    }

    @ParameterizedTest
    @MethodSource("allSaved")
    void nothingInASavedGameIsLostInOpeningIt(Path game) throws IOException {
        History history = open(game);
        List<String> lines = entries(game);

        assertThat(history.size()).isEqualTo(lines.size());
        for (int i = 0; i < lines.size(); i++) {
            JsonObject saved = JsonParser.parseString(lines.get(i)).getAsJsonObject();
            // Where a step ends matters only to a file that was cut off, and is not kept once that has been read.
            List.of("sum", "sources", "goes on").forEach(saved::remove);
            assertHolds(EntrySchema.write(history, i, Map.of()).json(), saved, "entry " + (i + 1));
        }
    }

    /** The lines of a saved game but for its headers. */
    static List<String> entries(Path game) throws IOException {
        return Lists.filter(Files.readAllLines(game), line -> !line.startsWith("{\"format\""));
    }

    /** Today's writer may say more than the sample did. */
    private static void assertHolds(JsonElement today, JsonElement saved, String where) {
        if (saved instanceof JsonObject old && today instanceof JsonObject now) {
            old.asMap().forEach((key, value) -> assertHolds(now.get(key), value, where + ", " + key));
        } else if (saved instanceof JsonArray old && today instanceof JsonArray now && old.size() == now.size()) {
            IntStream.range(0, old.size()).forEach(i -> assertHolds(now.get(i), old.get(i), where));
        } else if (!saved.equals(today)) {
            assertThat(today).as(where).isEqualTo(saved);
        }
    }

    @ParameterizedTest
    @MethodSource("playable")
    void playGoesOn(Path game) throws IOException {
        Path copy = Files.copy(game, home.resolve("game.airsup"));
        int before = Files.readAllLines(copy).size();
        try (Session session = new Session(
                new YamlBox(List.of(home, SAMPLES)),
                new Home(home),
                new SessionOptions(OptionalLong.of(1), false, Optional.empty(), false, false))) {
            assertThat(session.perform(() -> session.resume(Optional.of(copy))).refusal())
                    .isEmpty();
            session.answer("view both");
            session.answer("figures assume");
            int turn = session.game().orElseThrow().turn();
            if (session.game().orElseThrow().isOver()) {
                assertThat(session.answer("undo").refusal()).isEmpty();
                assertThat(session.game().orElseThrow().isOver()).isFalse();
            } else {
                for (int step = 0; step < 30 && isIn(turn, session.game().orElseThrow()); step++) {
                    assertThat(waysOn(session).stream().anyMatch(line -> takes(session, line)))
                            .as(session.prompt())
                            .isTrue();
                }
                assertThat(isIn(turn, session.game().orElseThrow()))
                        .as(session.prompt())
                        .isFalse();
            }
        }
        assertThat(Files.readAllLines(copy)).hasSizeGreaterThan(before);
    }

    /** The line, or else the one that its refusal suggests. */
    private static boolean takes(Session session, String line) {
        Reply reply = session.answer(line);
        return reply.refusal()
                .flatMap(Refusal::remedy)
                .map(Remedies::line)
                .map(session::answer)
                .orElse(reply)
                .isAccepted();
    }

    private static boolean isIn(int turn, Game game) {
        return game.turn() == turn && !game.isOver();
    }

    private static List<String> waysOn(Session session) {
        if (!(session.owed().orElseThrow() instanceof Owed.Decision choice)) {
            return List.of("roll");
        }
        return Lists.join(
                List.of("start", "next", "pass"),
                choice.who().stream()
                        .flatMap(who ->
                                Stream.of("end", "mil", "dive steep 1", "C2").map(order -> who + ": " + order))
                        .toList());
    }

    @Test
    void aRepeatedColumnIsThereForTheRulesAndIsNotDoubled() {
        Log log = game("undone-in-game-turn-2").log();

        assertThat(log.before(2, "F4-1")).isPresent();
        assertThat(log.columns()).hasSize(1);
    }

    @Test
    void aCorrectionAnUndoAndQueuedDiceAreKept() {
        History history = open(sample("corrected-and-undone"));
        Game game = history.now().game();
        Aircraft phantom = game.aircraft("F4-1");

        assertThat(phantom.card().drag(TurnRate.HT, Configuration.CLEAN).orElseThrow())
                .hasToString("3.5");
        assertThat(phantom.card().size().origin()).isNotEqualTo(Origin.YOURS);
        // Six FPs north from A1020, the hex at 20, 30, and then 30 degrees to the right.
        assertThat(phantom.flight().orElseThrow().start().pose().position()).isEqualTo(new Position(20, 30));
        assertThat(phantom.pose().facing().hour()).isEqualTo(1);
        assertThat(game.aircraft("M-1").flight()).isEmpty();
        assertThat(history.now().diceState().queue()).containsExactly(4, 9);
        assertThat(IntStream.range(0, history.size()).mapToObj(history::get))
                .filteredOn(entry -> entry.kind() == History.Kind.UNDO)
                .hasSize(2);
    }

    @Test
    void secretsTheComputerAndAnOpenFlightAreKept() {
        Game game = game("secrets");

        assertThat(Secrets.areKept(game)).isTrue();
        assertThat(game.seats().seats()).extracting(Seats.Seat::who).containsExactly("red");
        assertThat(game.aircraft("F4-1").flight().orElseThrow().moves()).hasSize(2);
        assertThat(game.aircraft("F4-1").load().items())
                .extracting(item -> item.store().name())
                .containsExactly("AIM-9L", "AIM-9L");
    }

    @Test
    void missilesInFlightAndADieThatIsOwedAreKept() {
        History history = open(sample("two-missiles"));
        Game game = history.now().game();

        assertThat(game.sky().missiles()).extracting(Missile::target).containsExactly("M-1", "M-1");
        assertThat(game.aircraft("M-1").defense().engaged()).isTrue();
        assertThat(Referee.owed(game)).isInstanceOf(Owed.DieRoll.class);
        assertThat(open(sample("stopped-line")).latest().stopped()).isTrue();
    }

    @Test
    void aScenarioFileAndACardOfThePlayersOwnAreKept() {
        Game game = game("scenario-file");

        assertThat(game.scenario().title()).isEqualTo("Running the Gauntlet");
        assertThat(game.aircraft("F4-1").card().title()).isEqualTo("F-4G Wild Weasel");
        assertThat(game.aircraft("SU17-1").identity().heading()).contains(Compass.E);
        assertThat(game.log().columns()).hasSize(2);
    }

    @Test
    void everyCardChartAndScenarioOpens() throws IOException {
        YamlBox box = new YamlBox(List.of(SAMPLES));

        assertThat(samples(".yaml"))
                .filteredOn(file -> !file.startsWith(SAMPLES.resolve("home")))
                .allSatisfy(file -> assertThat(FileChecker.check(file, box).faults())
                        .as("%s", file)
                        .isEmpty());
        AircraftCard weasel = box.aircraft("F-4G");
        assertThat(weasel.gun()).isEmpty();
        assertThat(weasel.drag(TurnRate.HT, Configuration.DIRTY).orElseThrow()).hasToString("4");
        assertThat(weasel.cockpit().crew().value()).isEqualTo(2);
        assertThat(box.aircraft("MiG-23MF").wings()).containsOnlyKeys(Sweep.FORWARD, Sweep.AFT);
        assertThat(box.store("AIM-9L").missile().orElseThrow().seeker()).isEqualTo(Seeker.A);
        assertThat(box.store("FT-1200").kind()).isEqualTo(Store.Kind.TANK);
        assertThat(box.scenario("Gauntlet").setups().get(0).units()).hasSize(2);
    }

    /** Our cards of 1.0.0 gave these figures, and today's do not. */
    @Test
    void correctionsOfFiguresThatACardHasLostStillHold() throws IOException {
        Files.writeString(home.resolve(Corrections.FILE), """
                MiG-23MF:
                  wings forward min speed LO CL: 0.5
                F-4E-Recon:
                  radar lock-on: 5
                """);
        YamlBox today = new YamlBox(List.of(home, Path.of(".")));

        assertThat(today.aircraft("MiG-23MF").swept(Sweep.FORWARD).velocity().minimum(Band.LO, Configuration.CLEAN))
                .hasToString("0.5");
        assertThat(today.aircraft("F-4E-Recon").radar().orElseThrow().lockOn().value())
                .isEqualTo(5);
    }

    @Test
    void correctionsOpen() {
        YamlBox box = new YamlBox(List.of(SAMPLES.resolve("home"), SAMPLES));

        assertThat(box.corrections().owners()).containsExactly("F-4E", "F-4S", "turn");
        assertThat(box.aircraft("F-4E").drag(TurnRate.HT, Configuration.DIRTY).orElseThrow())
                .hasToString("4");
        assertThat(box.aircraft("F-4E").traits()).containsOnlyKeys(Trait.SMOKES, Trait.RAPID_ACCEL);
    }

    @Test
    void nothingInTheStateOfAnAidIsLostInOpeningIt() throws IOException {
        assertKept("strike.json", new RaidSchema());
        assertKept("battle.json", new BattleSchema());
    }

    private <S> void assertKept(String name, Journal.Schema<S> schema) throws IOException {
        Path sample = SAMPLES.resolve("home/miniatures").resolve(name);

        Journal.read(sample, schema).write(home.resolve(name), schema);

        assertHolds(
                JsonParser.parseString(Files.readString(home.resolve(name))),
                JsonParser.parseString(Files.readString(sample)),
                name);
    }

    @Test
    void aNewerStateIsNotGivenUpForAFreshStart() throws IOException {
        Path state = Files.createDirectories(home.resolve("miniatures")).resolve("strike.json");
        Files.writeString(state, "{\"format\": 2}");

        assertThat(Run.of(home, "", "strike", "new").err()).containsIgnoringWhitespaces("needs a newer airsup");
        assertThat(state).hasContent("{\"format\": 2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cards/aircraft/F-4E.yaml   | card F-4E
            cards/missiles/AIM-9L.yaml | card AIM-9L
            cards/charts/turning.yaml  | chart turn
            scenarios/T-1.yaml         | play T-1
            """)
    void aFileMayStateItsFormatAndANewerOneIsNamed(String name, String command) throws IOException {
        Path own = home.resolve(name);
        Files.createDirectories(own.getParent());
        String text = Files.readString(SAMPLES.resolve(name));

        Files.writeString(own, "format: 1\n" + text);
        assertThat(Run.of(home, "", command.split(" ", -1)).status()).isZero();

        Files.writeString(own, "wonders: 7\nformat: 2\n" + text);
        assertThat(Run.of(home, "", command.split(" ", -1)).err())
                .containsIgnoringWhitespaces(own.toString(), "format 2, which needs a newer airsup");
    }
}
