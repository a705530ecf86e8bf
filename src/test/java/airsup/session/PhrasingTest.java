package airsup.session;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.text.Line;
import airsup.text.Role;
import airsup.text.TypedLine;
import airsup.view.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhrasingTest {
    private static final List<String> FIRST_FLIGHT = List.of("new H-3", "rules on advanced", "dice 6 4 1 3", "start");
    private static final List<String> DOGFIGHT = List.of(
            "new blank",
            "place F4-1 F-4E side blue at A1020 facing N alt 15 speed 6 load 2:2xAIM-9P 8:AIM-7F",
            "place M-1 MiG-21MF side red at A1016 facing N alt 15 speed 5",
            "place M-2 MiG-23MF side red at A1010 facing N alt 15 speed 5");

    private static Session after(List<String> lines) {
        Session session = Sessions.unsaved();
        lines.forEach(session::answer);
        return session;
    }

    /** Where an order leaves the aircraft, or else what a question is told. */
    private static String outcome(String line) {
        try (Session session = after(FIRST_FLIGHT)) {
            Game before = session.current().game();
            Reply reply = session.answer(TypedLine.clean(line));
            Game after = session.current().game();
            if (!reply.isAccepted()) {
                return "refused";
            }
            return after.aircraft().equals(before.aircraft())
                    ? Lists.filter(reply.text(), row -> row.role() != Role.ECHO).toString()
                    : Lists.map(
                                    after.aircraft(),
                                    one -> List.of(
                                            one.pose(),
                                            one.power(),
                                            one.turn(),
                                            one.load().requests(),
                                            one.hasFlown(),
                                            one.speed(),
                                            one.latestFlight().typeOrLevel(),
                                            one.latestFlight().fpsFlown(),
                                            one.latestFlight().hardestRate()))
                            .toString();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"H-3.txt", "H-3-blind.txt"})
    void eachLineDoesWhatItsMeaningDoes(String file) throws IOException {
        List<String> wrong = new ArrayList<>();
        String wanted = "";
        for (String row : Files.readAllLines(Path.of("src/test/resources/phrasings", file))) {
            if (row.startsWith(" ")) {
                for (String line : row.strip().split(" \\| ", -1)) {
                    if (!outcome(line).equals(wanted)) {
                        wrong.add(line + " -> "
                                + after(FIRST_FLIGHT)
                                        .answer(TypedLine.clean(line))
                                        .text()
                                        .get(0));
                    }
                }
            } else if (!row.isBlank() && !row.startsWith("#")) {
                wanted = outcome(row);
                assertThat(wanted.equals("refused")).as(row).isEqualTo(row.equals("refused"));
            }
        }
        assertThat(String.join("\n", wrong)).isEmpty();
    }

    private static Optional<String> echo(Reply reply) {
        return Lists.first(reply.text(), row -> row.role() == Role.ECHO).map(Line::text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F4-1: fox 2 on the lead MiG                  | F4-1: launch AIM-9P at M-1
            F4-1: fire a Sparrow at the Flogger          | F4-1: launch AIM-7F at M-2
            F4-1: launch two sidewinders at the fishbed  | F4-1: launch 2 AIM-9P at M-1
            F4-1: shoot a missile at the nearest bandit  | F4-1: launch at M-1
            F4-1: 3 hexes then guns on the MiG-21        | F4-1: fly 3, guns M-1
            F4-1: fly 3, take a snap shot at M-1         | F4-1: fly 3, guns M-1 snap
            F4-1: fly 1, drop 2 flares                   | F4-1: fly 1, flares 2
            F4-1: fly 1, pop chaff and flares            | F4-1: fly 1, chaff 1, flares 1
            F4-1: get a radar lock on MiG 2              | F4-1: lock M-2
            F4-1: turn on the radar                      | F4-1: search
            F4-1: look right 150 and 180                 | F4-1: look R150 R180
            the Fishbed: check six                       | M-1: look L30 R30
            force F4-1: emergency turn left              | force F4-1: turn L ET
            next turn                                    | next
            place M-3 Fishbed side red at A0505 N 15     | place M-3 MiG-21MF side red at A0505 N 15
            F4-1: D2, VRR/D2/R90                         | F4-1: D2, D2, roll vertical E
            F4-1: dive vertical 8, vr left 180           | F4-1: dive vertical 8, roll vertical S
            """)
    void namesWeaponsAndTargets(String typed, String meant) {
        assertThat(echo(after(DOGFIGHT).answer(typed))).contains(meant);
    }

    @Test
    void choosesAircraftByNickname() {
        Reply reply = after(List.of("new G-1")).answer("choose red Fishbed");
        assertThat(reply.isAccepted()).isTrue();
        assertThat(echo(reply)).contains("choose red MiG-21MF");
    }

    @Test
    void ofSeveralThatAreDueTheEnemyMeasures() {
        Session session = after(Lists.join(DOGFIGHT, List.of("rules off 13", "start")));
        assertThat(echo(session.answer("how far is the lead MiG"))).contains("measure F4-1 M-1");
    }

    @Test
    void aLineWithTwoMeaningsGetsBoth() {
        Reply reply = after(DOGFIGHT).answer("F4-1: pop chaff 2 flares");
        assertThat(reply.isAccepted()).isFalse();
        assertThat(Lists.map(reply.text(), Line::text)).contains("F4-1: chaff 2, flares 1", "F4-1: chaff 1, flares 2");
    }

    @Test
    void theRecordKeepsTheManualsWords() {
        Session session = after(Lists.plus(FIRST_FLIGHT, "eagle one, hard right"));
        assertThat(session.current().history().latest().line()).isEqualTo("F15-1: turn R HT");
    }

    @Test
    void theManualsWordsAreNotEchoed() {
        assertThat(echo(after(FIRST_FLIGHT).answer("F15-1: turn right HT, climb 2")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F15-1: clmb zoom 2, turn R HT | F15-1: climb zoom 2, turn R HT
            F15-1: hard rihgt, clibm to 12 | F15-1: turn R HT, climb 2
            stauts F4-1                   | status F4-1
            rnage F15-1 F4-1              | measure F15-1 F4-1
            set F15-1 sped 5              | set F15-1 speed 5
            """)
    void enterTakesTheMendedLineOnce(String typed, String mended) {
        Session session = after(FIRST_FLIGHT);
        assertThat(session.answer(typed).isAccepted()).isFalse();
        assertThat(session.lineForEnter()).isEqualTo(mended);
        assertThat(session.answer(mended).isAccepted()).isTrue();
        assertThat(session.lineForEnter()).isEmpty();
    }

    @Test
    void aWordThatCouldNotStandThereIsNotSuggested() {
        Session session = after(FIRST_FLIGHT);
        assertThat(session.answer("F15-1: hard right, scare 2").printed()).noneMatch(row -> row.contains("mean"));
        assertThat(session.lineForEnter()).isEmpty();
    }

    /** 20.A: the arcs are 30 degrees wide, and R180 is the one to the right of the nose. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            look right             | look R120 R90
            look 3 o clock         | look R120 R90
            look at my ten o'clock | look L120 L150
            look 6 oclock          | look R30 L30
            """)
    void aLookToOneSideOrByTheClockIsTheTwoArcsThatMeetThere(String typed, String meant) {
        try (Session session = Sessions.unsaved()) {
            List.of("new H-3", "rules on 20", "view both").forEach(session::answer);

            assertThat(session.answer("F15-1: " + typed).printed()).first().isEqualTo("= F15-1: " + meant);
        }
    }
}
