package airsup.session;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.board.Band;
import airsup.cards.AircraftCard;
import airsup.cards.Configuration;
import airsup.cards.Sweep;
import airsup.dice.Reads;
import airsup.game.Lists;
import airsup.store.Home;
import airsup.store.cards.FigureTable;
import airsup.store.cards.RowName;
import airsup.store.cards.YamlBox;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Asking for the box's figures as they are needed, or ahead of time. */
class FigureQuestionsTest {
    private static final String GAME = "new blank; rules off 13;"
            + " place P F-4E side blue at A1020 facing N alt 15 speed 6;"
            + " place M MiG-29 side red at A1010 facing N alt 15 speed 6; ";
    private static final String ASKING = GAME + "figures ask; ";

    @TempDir
    Path home;

    private JsonObject last(String lines) {
        List<String> answers = Run.of(
                        home, lines.replace("; ", "\n"), "run", "-", "--remember", "--json", "--seed", "1")
                .out()
                .lines()
                .toList();
        assertThat(answers).hasSameSizeAs(lines.split("; ", -1));
        return JsonParser.parseString(answers.get(answers.size() - 1)).getAsJsonObject();
    }

    private String text(String lines) {
        return last(lines).get("text").getAsString();
    }

    private String owed(String lines) {
        JsonObject owed = last(lines).getAsJsonObject("owed");
        return owed.has("figure")
                ? owed.get("figure").getAsString()
                : owed.get("what").getAsString();
    }

    @Test
    void aQuestionIsSavedAndUndone() {
        Path save = home.resolve("game.airsup");
        String first = owed(ASKING + "save " + save + "; P: fly 6");

        assertThat(first).startsWith("F-4E ");
        assertThat(owed("resume " + save)).isEqualTo(first);
        assertThat(owed("resume " + save + "; ok; undo")).isEqualTo(first);
        assertThat(owed("resume " + save + "; undo")).doesNotStartWith("F-4E ");
        assertThat(new Home(home).corrections().isEmpty()).isTrue();
    }

    @Test
    void aLineWaitsThroughOtherCorrections() {
        String held = ASKING + "P: fly 6";

        assertThat(owed(held + "; correct SU-27 size 1; uncorrect SU-27")).isEqualTo(owed(held));
    }

    @Test
    void aSkipHoldsForOneGameAndATryAsksNothing() {
        String first = owed(ASKING + "P: fly 6");

        assertThat(text(ASKING + "P: fly 6; skip all; undo; P: fly 6")).contains("A1014");
        assertThat(owed(ASKING + "P: fly 6")).isEqualTo(first);
        assertThat(text(ASKING + "try P: fly 6")).contains("A1014");
    }

    @Test
    void aHiddenTypeIsAskedForInItsOwnersView() {
        String held = GAME + "rules on 22; view blue; figures ask; start; "
                + "correct F-4E min speed ML 2 2.5 3; correct F-4E load limits 8 14 16000";

        assertThat(last(held).toString()).doesNotContain("MiG");
        assertThat(text(held)).isEqualTo(text(held.replace("MiG-29", "SU-27")));
        assertThat(text(held + "; view red")).contains("MiG-29 ");
    }

    @Test
    void nobodySeesWhetherAHiddenSideWasAsked() {
        String held = GAME + "rules on 22; view blue; figures ask; start; skip all";
        String fresh = text(held);
        text("correct MiG-29"
                + "; ok"
                        .repeat(new YamlBox(List.of(Path.of(".")))
                                .figureTable("MiG-29").rows("").stream()
                                        .filter(FigureTable.Row::hasStandIn)
                                        .toList()
                                        .size()));

        assertThat(text(held)).isEqualTo(fresh).contains("view red");
        assertThat(text(held + "; view red")).doesNotContain("MiG-29 ");
        assertThat(text(held + "; view red; view none; undo")).contains("one side's secret");
        assertThat(owed(held + "; view red; view blue")).isEqualTo("flight");
        assertThat(owed(held.replace("MiG-29", "SU-27") + "; view red; skip all; view blue; M: end"))
                .isEqualTo("flight");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "card MiG-29",
                "card F-4E MiG-29",
                "correct MiG-29",
                "correct MiG-29 size",
                "correct here MiG-29 size 1",
                "uncorrect MiG-29",
                "corrections",
                "corrections MiG-29",
                "odds guns F-4E at MiG-29 range 1 arc 0",
                "move MiG-29 alt 15 speed 6: turn R HT"
            })
    void noLookUpTellsThatAHiddenCardHasBeenCorrected(String lookUp) {
        String hidden = GAME + "rules on 22; view red; ";
        String untouched = text(hidden + "view blue; " + lookUp);

        assertThat(text(hidden + "correct MiG-29 size -2; correct MiG-29 drag HT CL 7; view blue; " + lookUp))
                .isEqualTo(untouched);
    }

    @Test
    void aHiddenCardIsShownCorrectedToItsOwnerAndAsItBeganToOthers() {
        String corrected =
                "correct MiG-29 drag HT CL 8.5; " + GAME + "rules on 22; view red; correct MiG-29 drag HT CL 7.5; ";

        assertThat(text(corrected + "card MiG-29")).containsPattern("HT +7\\.5 ");
        assertThat(text(corrected + "view blue; card MiG-29")).containsPattern("HT +8\\.5 ");
    }

    @Test
    void aShotAsksTheSameWhetherItHitsOrMisses() {
        List<List<RowName>> asked = new ArrayList<>();
        for (String die : List.of("1", "10")) {
            try (Session session = Sessions.unsaved()) {
                for (String line : (GAME.replace("A1010", "A1018") + "start; figures ask; dice " + die + " " + die + " "
                                + die + "; P: fly 1, guns M,")
                        .split("; ", -1)) {
                    session.answer(line);
                }
                assertThat(session.current().history().latest().inquiry().cast())
                        .isEmpty();
                asked.add(session.current().history().latest().inquiry().asked());
            }
        }

        assertThat(asked.get(1))
                .isEqualTo(asked.get(0))
                .contains(new RowName("damage", "roll 5"), new RowName("MiG-29", "vulnerability"));
    }

    @Test
    void aQuestionThatADieLedToKeepsThatDie() {
        String held = GAME + "rules on 23; figures ask; start";

        assertThat(text(held + "; undo")).contains("takes back");
        Path save = home.resolve("game.airsup");
        last(held + "; save " + save);
        assertThat(text("resume " + save + "; undo; export text")).contains("an undo took back a line that rolled");
        last("resume " + save + "; redo; skip all");
        assertThat(Run.of(home, "", "verify", save.toString()).out()).contains("the same game");
    }

    @Test
    void aSweepsLesserMinimumIsRead() {
        AircraftCard swept =
                new YamlBox(List.of(Path.of("."))).aircraft("MiG-23MF").wings().get(Sweep.FORWARD);
        Reads reads = new Reads();
        reads.during(() -> swept.velocity().minimum(Band.LO, Configuration.CLEAN));

        assertThat(reads.names()).contains("MiG-23MF wings forward min speed less");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F-4E drag 1 1 1 2 2 2 3 3 3 4 4 -       | F-4E   | drag ET     | 4 4 -
            F-4E drag CL \u00bd DT HT 2\u00bd 3 4 ET 6 7 8 | F-4E | drag HT | 2.5 3 4
            damage roll 9 - - - - - - - L H *       | damage | roll 9      | - - - - - - - L H *
            F-4E power idle - 1 1 speedbrake 1 1 2  | F-4E   | power idle  | 0 1 1
            turn speeds 2 9                         | turn   | fps LO EZ   | 1 10
            damage columns 3                        | damage | roll 3      | L H H
            damage columns 11                       | damage | roll 9      | - - - L L 2L H H H C C
            radar columns 2                         | radar  | strength 5  | 5 10
            spotting eye 5 +1                       | spotting | eye 5     | +1
            """)
    void figuresAreTakenAsTheyArePrinted(String typed, String owner, String path, String figures) {
        last("correct " + typed);

        FigureTable table = new YamlBox(List.of(home, Path.of("."))).figureTable(owner);
        assertThat(String.join(" ", Lists.map(table.rows(path).get(0).cells(), FigureTable.Cell::shown)))
                .isEqualTo(figures);
    }

    @Test
    void aScenarioThatIsCorrectedAheadAsksNothing() {
        int rows = Integer.parseInt(text("corrections T-1").replaceAll("(?s).* in (\\d+) rows:.*", "$1"));

        assertThat(text("correct T-1" + "; ok".repeat(rows))).contains("no stand-ins left");
        assertThat(text("scenarios").lines().filter(line -> line.contains("(exact)")))
                .anyMatch(line -> line.contains("T-1"))
                .noneMatch(line -> line.contains("H-2"));
        assertThat(owed("figures ask; new T-1; start")).isEqualTo("flight");
    }

    @Test
    void anAnswerIsMarkedOnce() {
        assertThat(text(GAME + "P: turn R HT")).containsOnlyOnce("~");
        assertThat(text(GAME + "P: turn R HT").lines().filter(line -> line.contains("~")))
                .allMatch(line -> line.startsWith("Put P "));
        assertThat(text(GAME + "start; status").lines().filter(line -> line.contains("~")))
                .singleElement()
                .matches(line -> line.startsWith("~"));
    }
}
