package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.game.Lists;
import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.store.cards.Catalog;
import airsup.store.cards.Correction;
import airsup.store.cards.FigureTable;
import airsup.store.cards.TypedFigures;
import airsup.store.cards.YamlBox;
import airsup.store.charts.Charts;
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

/** The players' box wins: in the game at hand, in later ones, and in none that was saved before. */
class CorrectionsTest {
    private static final String GAME = """
            new blank
            place P F-4E side blue at A1020 facing N alt 15 speed 6 load 2:AIM-9L
            """;
    private static final String CORRECT = "correct F-4E drag HT CL 3\n";
    private static final String TURN = "turn R HT\n";
    private static final String STAND_IN = "decel 2 (HT)";
    private static final String CORRECTED = "decel 3 (HT)";

    @TempDir
    Path home;

    private String run(String lines) {
        return accepted(Run.of(home, lines, "run", "-", "--remember", "--seed", "1"));
    }

    private String saving(String lines) {
        return accepted(Run.of(home, lines, "run", "-", "--remember", "--seed", "1", "--save", save()));
    }

    private String resume(String lines) {
        return accepted(Run.of(home, lines, "resume", save()));
    }

    private String save() {
        return home.resolve("game.airsup").toString();
    }

    private static String accepted(Run run) {
        assertThat(run.status()).as("%s", run).isZero();
        return run.out();
    }

    private Path file() {
        return home.resolve("corrections.yaml");
    }

    @Test
    void itHoldsInThisGameAndTheNext() throws IOException {
        assertThat(run(GAME + CORRECT + TURN + "why")).contains(CORRECTED, "drag HT CL = 3: from your own box");
        assertThat(run(GAME + TURN)).contains(CORRECTED);
        assertThat(Files.readString(file())).endsWith("F-4E:\n  drag HT CL: 3\n");
    }

    @Test
    void itReachesAFlightUnderWayAndAStoreAlreadyHung() {
        assertThat(run(GAME + "turn R HT,\n" + CORRECT + "end")).contains(CORRECTED);
        assertThat(run(GAME + "correct AIM-9L load points 20\n" + TURN)).contains("decel 4 (HT)");
    }

    @Test
    void whyGivesALineThatClearsTheMark() {
        List<String> lines = run(GAME + TURN + "why")
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("correct "))
                .toList();

        assertThat(lines).contains("correct F-4E drag HT CL 2", "correct turn fps ML HT 6 2");
        run(String.join("\n", lines));
        assertThat(run(GAME + TURN)).contains("decel 2 (HT)").doesNotContain("~");
    }

    @Test
    void aGameSavedBeforeOpensUnchangedUntilThePlayersSay() {
        saving(GAME);
        run(CORRECT + "correct turn fps ML HT 6 4");

        assertThat(resume("try " + TURN + "corrections")).contains(STAND_IN, "2 FP", "without 2 of yours");
        assertThat(resume("corrections use\n" + TURN)).contains(CORRECTED, "4 FP");
    }

    @Test
    void aGameKeepsItsCorrectionsWhateverBecomesOfTheFolder() throws IOException {
        run("correct turn fps ML HT 6 4");
        saving(GAME + CORRECT);
        Files.delete(file());

        assertThat(resume("try " + TURN)).contains(CORRECTED, "4 FP");
        assertThat(resume("undo\ntry " + TURN)).contains(STAND_IN, "4 FP", "this game alone");
        assertThat(resume("redo\n" + TURN)).contains(CORRECTED);
        assertThat(file()).doesNotExist();
    }

    @Test
    void undoPutsBackWhatTheFolderHadAndRedoMakesItAgain() {
        run("correct F-4E drag HT CL 4");

        assertThat(run(GAME + CORRECT + "undo\n" + TURN)).contains("decel 4 (HT)");
        assertThat(run(GAME + TURN)).contains("decel 4 (HT)");
        run(GAME + CORRECT + "undo\nredo");
        assertThat(run(GAME + TURN)).contains(CORRECTED);
    }

    @Test
    void aWithdrawnFigureIsAStandInAgain() {
        saving(GAME + CORRECT + "uncorrect F-4E drag");

        assertThat(resume(TURN)).contains(STAND_IN);
        assertThat(run(GAME + TURN)).contains(STAND_IN);
    }

    @Test
    void aDieThatIsOwedIsRolledAgainstTheCorrectedFigure() {
        String attack = GAME + """
                place M MiG-21MF side red at A1018 facing N alt 15 speed 6
                rules off 13
                dice table
                P: fly 1, guns M
                """;

        assertThat(run(attack + "correct F-4E gun to hit 1 9\n1")).contains("against 9 or less");
        Run halfRolled = Run.of(home, attack + "9\ncorrect F-4E gun to hit 1 1", "run", "-", "--remember");
        assertThat(halfRolled.out()).contains("half rolled");
        assertThat(run("corrections")).contains("gun to hit 1  9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F-4E drag HT CL lots      | not "lots"
            F-4E drag HT 3 3          | CL, 1/2, DT
            F-4E darg HT CL 3         | Did you mean drag HT CL?
            F-4E min speed LO CL 20   | below the min speed
            F-4E min speed LO CL NA   | not "NA"
            F-4E load limits CL 15    | from 15 to 99
            F-4E power none           | "power" is missing
            F-4E typical load 12:Bombs | no station 12
            F-4E missiles AIM-99      | no store called AIM-99
            SU-15F gun rating 6       | "to hit" is missing
            F-4E gun {range: 3}       | no figure called "gun range"
            F-4Z ceiling CL 50        | no card or chart called F-4Z
            """)
    void whatWouldSpoilACardIsRefusedAndNothingIsLost(String correction, String cause) throws IOException {
        run(CORRECT);
        String before = Files.readString(file());

        Run run = Run.of(home, GAME + "correct " + correction + "\n" + TURN, "run", "-", "--remember", "--keep-going");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsIgnoringWhitespaces(cause).contains(CORRECTED);
        assertThat(file()).hasContent(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f4e DRAG ht 5 6 7                               | card F-4E     | Turn drag HT 5 6 7
            F-4E drag ET DT 7                               | card F-4E     | Turn drag ET 5 NA 7
            F-4E traits rapid accel                         | card F-4E     | Notes rapid accel
            F-4E radar none                                 | card F-4E     | Radar none
            F-4E ecm djm C                                  | card F-4E     | DJM C
            F-4E stations 1 pounds 3000                     | card F-4E     | Stations 1,5 wings, 3000 lb
            F-4S gun {to hit: 7 6 4, rating: 6, shots: 3}   | card F-4S     | hits on 7/6/4
            MiG-23MF wings aft drag BT CL 6                 | card MiG-23MF | Turn drag BT 6 NA NA
            AIM-7F turn BT/3                                | card AIM-7F   | turning at BT/3 Hits
            guns angle-off 0 line -3                        | chart guns    | -3
            """)
    void anyFigureCanBeReplaced(String correction, String look, String shown) {
        run("correct " + correction);

        assertThat(run(look)).containsIgnoringWhitespaces(shown);
    }

    @Test
    void aFigureThatTheWingsDoNotChangeIsCorrectedForEverySweep() {
        assertThat(run("""
                        new blank
                        place M MiG-23MF side red at A1020 facing N alt 15 speed 6
                        correct MiG-23MF power mil CL 1
                        wings forward, mil
                        """)).contains("accel 1 (mil)");
    }

    @Test
    void aPassCanBeLeftAndTakenUpAgainAndClearsEveryMark() {
        assertThat(run("correct F-4E\nok\n2 1 1\nDT 2\nok\nskip\nstop"))
                .contains("power mil CL is now 2", "power idle DT is now 2", "has stand-ins in");

        String second = run("correct F-4E");
        assertThat(second).contains("] power speedbrake");
        int rows = Integer.parseInt(second.replaceAll("(?s).*\\[1/(\\d+)].*", "$1"));
        assertThat(rows).isLessThan(80);
        assertThat(run("correct F-4E\n" + "ok\n".repeat(rows))).contains("no stand-ins left");
        assertThat(run("card F-4E"))
                .containsIgnoringWhitespaces("Military accel 2 1 1")
                .doesNotContain("~");
    }

    @Test
    void aPassSaysHowToAnswerAndWhereItsAnswersWent() {
        Run run =
                Run.of(home, "correct F-4E drag\ncard F-4E\nhelp\nok\nstop", "run", "-", "--remember", "--keep-going");

        assertThat(run.out())
                .containsIgnoringWhitespaces(
                        "Or type skip, stop or help.", "> help Enter (or ok) confirms", "passes to the cards");
    }

    @Test
    void undoKeepsWhatAnotherAirsupHasCorrectedSince() {
        SessionOptions options = new SessionOptions(OptionalLong.empty(), false, Optional.empty(), false, false);
        try (Session session = new Session(new YamlBox(List.of(home, Path.of("."))), new Home(home), options)) {
            (GAME + CORRECT).lines().forEach(session::answer);
            run("correct F-16A size 1");
            session.answer("undo");
        }

        assertThat(run("corrections")).contains("F-16A size").doesNotContain("drag");
    }

    @Test
    void anOpponentTakesThemFromAFile(@TempDir Path theirs) {
        String shared = home.resolve("my box.yaml").toString();
        run(CORRECT + "corrections save " + shared);

        String taken = accepted(Run.of(
                theirs,
                "correct F-4E drag HT CL 5\n" + GAME + "corrections load " + shared + "\n" + TURN,
                "run",
                "-",
                "--remember"));

        assertThat(taken).contains("They replace these of your own", "F-4E drag HT CL  5", CORRECTED);
    }

    @Test
    void anOpponentReplaysTheGameWithoutTakingItsCorrections(@TempDir Path theirs) {
        run("correct turn fps ML HT 6 4");
        saving(GAME + "correct F-4S gun {to hit: 7 6 4, rating: 6, shots: 3}\nuncorrect F-4S\ncorrect F-4E drag HT\n"
                + "3 4 5\n" + TURN + "next\ncorrect here F-4E drag HT CL 8\n" + TURN);

        accepted(Run.of(theirs, "", "verify", save()));
        String script = accepted(Run.of(theirs, "", "export", save(), "script"));

        assertThat(accepted(Run.of(theirs, script, "run", "-", "--remember")))
                .contains("4 FP", CORRECTED, "decel 8 (HT)");
        assertThat(theirs.resolve("corrections.yaml")).doesNotExist();
        assertThat(run(GAME + TURN)).contains(CORRECTED);
    }

    @Test
    void aCorrectionOutlivesANewVersionOfTheCard() throws IOException {
        run(CORRECT);
        Files.writeString(
                Files.createDirectories(home.resolve("cards/aircraft")).resolve("F-4E.yaml"),
                Files.readString(Path.of("cards/aircraft/F-4E.yaml")).replaceFirst("HT: 2 .*", "HT: 1 1 1"));

        assertThat(run("card F-4E")).containsIgnoringWhitespaces("Turn drag HT 3 1 1");
    }

    @Test
    void theFileMayCallACardByAnAliasButItsOwnNameWins() throws IOException {
        Files.writeString(file(), "F-4E:\n  drag HT DT: 7\nF-4E USAF:\n  drag HT: {CL: 3, DT: 6}\n");

        assertThat(run(GAME + TURN)).contains(CORRECTED);
        assertThat(run("corrections")).containsIgnoringWhitespaces("F-4E drag HT DT 7");
        assertThat(run("uncorrect F-4E drag\n" + GAME + TURN)).contains(STAND_IN);
    }

    @Test
    void aSlipInTheFileIsReportedAndCanBeWithdrawn() throws IOException {
        Files.writeString(file(), "F-4E:\n  drag: {HT: 3 4 5}\n  celing CL: 50\n");

        assertThat(Run.of(home, "", "card", "F-4E").err()).containsIgnoringWhitespaces("line 3", "ceiling CL?");
        assertThat(run("uncorrect F-4E celing\ncard F-4E"))
                .containsIgnoringWhitespaces("Turn drag TT 1 2 2 Turn drag HT 3 4 5");
    }

    /** What why prints for a figure must mean that figure, however its path and value run together. */
    @Test
    void everyFigureIsMeantByItsOwnLine() {
        YamlBox box = new YamlBox(List.of(home, Path.of(".")));
        for (String owner : Lists.join(Charts.listed(), List.of("MiG-23MF", "AIM-120", "SUU-23"))) {
            FigureTable figureTable = Catalog.figureTable(box, owner);
            for (FigureTable.Row row :
                    owner.equals("availability") ? List.<FigureTable.Row>of() : figureTable.rows("")) {
                FigureTable.Cell cell = row.cells().get(row.cells().size() - 1);
                String line = cell.path() + " " + cell.shown();

                assertThat(figureTable.has(line)).as(line).isFalse();
                assertThat(TypedFigures.meanings(figureTable, List.of(line.split(" ", -1)))
                                .get(0))
                        .as(line)
                        .extracting(Correction::path)
                        .containsExactly(cell.path());
            }
        }
    }
}
