package airsup.session.mail;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.game.Lists;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.store.Home;
import airsup.store.cards.YamlBox;
import airsup.store.mail.Key;
import airsup.store.record.Differences;
import airsup.view.ruling.Questions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What each seat may do, and what the other then sees. */
class SeatsTest extends TwoSeats {

    private void requireAgreement() {
        assertThat(Differences.between(blue.game(), red.game())).isEmpty();
    }

    @Test
    void aCopyOrdersItsOwnSideAndUndoesOnlyWhatIsUnsent() {
        beginChase();
        red.refuses("B-1: fly 4");
        red.type("R-1: turn R HT", "undo", "R-1: fly 4");
        assertThat(waits(red)).isTrue();
        blue.receive(red.send());

        requireAgreement();
        red.refuses("undo");
        red.refuses("undo 2");
        red.refuses("rewind 1");
        red.refuses("undo turn");
        blue.type("B-1: fly 4");
        blue.refuses("undo turn");
        blue.refuses("undo 2");
        blue.type("undo");
        red.refuses("always red return");
        blue.refuses("undo");
        blue.refuses("send");
    }

    @Test
    void aNoteAndAResignationGoIntoTheBlock() {
        beginChase();
        red.refuses("resign blue");
        red.type("note Well flown: #1 ace, <AIRSUP CODE>", "resign red");
        String block = red.send();

        assertThat(block).contains("Well flown");
        assertThat(blue.receive(block)).contains("Well flown: #1 ace, <AIRSUP CODE>");
        assertThat(blue.game().progress().result().orElseThrow().winner()).contains("blue");
    }

    @Test
    void questionsAboutFiguresLeaveTheCopiesAlike() {
        red.type("figures ask");
        beginChase();
        red.type("try R-1: turn R HT", "R-1: turn R HT");
        blue.receive(red.send());

        requireAgreement();
    }

    @Test
    void noLinePassesOverTheOtherSidesChoice() {
        beginHeadOn();
        red.type("R-1: fly 2, guns B-1");
        for (String line : List.of("pass", "next", "return", "B-1: return", "R-1: end")) {
            red.refuses(line);
        }
        blue.receive(red.send());

        assertThat(blue.asked().phase()).isEqualTo(Phase.RETURN_FIRE);
    }

    @Test
    void anOrderGivenInAdvanceAnswersWithoutAnotherBlock() {
        beginHeadOn();
        red.type("R-1: fly 1,", "set B-1 speed 4");
        blue.receive(red.send());
        blue.type("decline", "later B-1: return");
        red.receive(blue.send());
        red.type("R-1: fly 1, guns B-1");

        assertThat(red.session.current().isDieOwed()).isTrue();
        assertThat(blue.receive(red.send())).contains("B-1 rolls for guns");
    }

    @Test
    void friendsMayLetTheSenderRoll() {
        beginHeadOn("mail blue trust");
        red.type("R-1: fly 2, guns B-1");
        blue.receive(red.send());

        assertThat(blue.type("B-1: return")).contains("R-1 rolls for guns", "B-1 rolls for guns");
        blue.refuses("undo");
        blue.cruise();
        red.receive(blue.send());
        requireAgreement();
        Path save = red.save();
        red.close();
        assertThat(verify(save).out().replace('\n', ' ')).contains("The sender rolled", "signatures");
    }

    @Test
    void aSetTakesEffectWhenItIsAccepted() {
        beginChase();
        red.type("set B-1 alt 20");
        assertThat(red.game().aircraft("B-1").pose().altitude()).isEqualTo(15);
        blue.receive(red.send());
        blue.refuses("send");
        blue.type("accept");
        red.receive(blue.send());

        assertThat(red.game().aircraft("B-1").pose().altitude()).isEqualTo(20);
        requireAgreement();
    }

    @Test
    void anAcceptedCorrectionIsForThisGameAlone() {
        beginChase();
        red.type("correct F-4E drag HT CL 3.5");
        assertThat(YamlBox.of(red.game()).corrections().all()).isEmpty();
        blue.receive(red.send());
        blue.type("accept");
        red.receive(blue.send());

        assertThat(List.of(blue, red))
                .allMatch(copy -> YamlBox.of(copy.game()).corrections().all().size() == 1);
        assertThat(new Home(blue.folder).correctionsFile()).doesNotExist();
    }

    @Test
    void theFirstBlockCarriesTheScenarioRulesAndCorrections() throws IOException {
        Path scenario = folder.resolve("duel.yaml");
        Files.writeString(
                scenario, Files.readString(Path.of("scenarios/G-2.yaml")).replace("length: 15", "length: 4"));
        red.type("correct F-4E drag TT CL 2.5");
        blue.type("correct F-4E drag HT CL 3.5", "new " + scenario, "mail blue", "rules on 7.D", "setup abeam");
        String first = blue.send();
        Files.delete(scenario);
        red.receive(first);

        requireAgreement();
        assertThat(red.game().rules()).isEqualTo(blue.game().rules());
        assertThat(YamlBox.of(red.game()).corrections().all())
                .singleElement()
                .matches(correction -> correction.path().contains("HT"));
        red.refuses("choose blue F-15C");
        red.type("choose red MiG-29", "start");
        blue.receive(red.send());
        assertThat(blue.game().all("red").get(0).card().type()).isEqualTo("MiG-29");
    }

    @Test
    void aDifferenceInFiguresIsNamedAtOnce() throws IOException {
        Path own = Files.createDirectories(new Home(red.folder).aircraft()).resolve("F-4E.yaml");
        Files.writeString(
                own, Files.readString(Path.of("cards/aircraft/F-4E.yaml")).replaceFirst("(?m)^size: .*", "size: -2"));
        blue.type("new G-2", "mail blue");

        assertThat(red.refusesMail(blue.send())).contains("the figures of F-4E");
    }

    @Test
    void aDifferenceInVersionsIsNamed() throws IOException {
        assertThat(Files.readString(Path.of("pom.xml")))
                .containsPattern("airsup</artifactId>\\s*<version>" + Digest.RELEASE);
        beginChase();
        red.type("R-1: fly 4");
        String block = red.forge(
                red.send(),
                fields -> Copy.without(Copy.without(fields, Key.LINE), Key.PROGRAM)
                        .with(Key.PROGRAM, "9.9"));

        assertThat(blue.refusesMail(block)).contains("R-1", "airsup 9.9");
    }

    @Test
    void aGameWithSecretsNeedsAnUmpire() {
        blue.type("new G-7");
        assertThat(blue.refuses("mail blue")).contains("mail umpire");
        blue.type("new G-2", "mail blue");
        assertThat(blue.refuses("rules on 22 22.A")).contains("mail umpire");
    }

    @Test
    void anUmpireTellsARefusalToItsSideAndRulesOnProposals() {
        try (Copy umpire = new Copy(folder.resolve("umpire"))) {
            umpire.type("new G-7", "setup patrol", "mail umpire");
            umpire.session.answer("view blue");
            assertThat(umpire.session.current().shown()).isSameAs(umpire.game());
            red.receive(umpire.send());
            String forBlue = umpire.send();
            assertThat(red.refusesMail(forBlue)).contains("is for blue");
            blue.receive(forBlue);
            String name = blue.game().all("blue").get(0).name();
            blue.type("set " + name + " hex D0505");
            umpire.receive(blue.send());
            assertThat(blue.receive(umpire.send())).contains("could not take");

            blue.type("set " + name + " hex A0915", "set " + name + " damage L");
            umpire.receive(blue.send());
            umpire.type("accept");
            assertThat(blue.receive(umpire.send())).contains("accepts");
            assertThat(blue.game().aircraft(name).damage())
                    .isEqualTo(umpire.game().aircraft(name).damage())
                    .isNotEqualTo(umpire.game().all("red").get(0).damage());
            assertThat(blue.game().all("red")).hasSize(1);
        }
    }

    @Test
    void scriptsPlayByFilesAndAreToldWhenMailIsOwed() {
        Path first = folder.resolve("first.txt");
        Run host = Run.of(
                folder.resolve("host"),
                "new G-2\nmail blue\nstart\nsend " + first + "\n",
                "run",
                "-",
                "--remember",
                "--json");
        Run guest =
                Run.of(folder.resolve("guest"), "receive " + first + "\nstart\n", "run", "-", "--remember", "--json");

        assertThat(List.of(host, guest)).allSatisfy(run -> {
            assertThat(run.status()).as(run.out()).isZero();
            assertThat(run.json()
                            .get(run.json().size() - 1)
                            .getAsJsonObject("owed")
                            .get("what")
                            .getAsString())
                    .isEqualTo("mail");
        });
    }

    @Test
    void aBriefSeatIsToldOfEachBlockThatIsDueInAGameTurn() {
        Questions questions = new Questions();
        Owed send = new Owed.Decision(Phase.MAIL, List.of(), "Type send.");
        Owed receive = new Owed.Decision(Phase.MAIL, List.of(), "Type receive.");

        assertThat(Lists.map(
                        List.of(send, send, receive, send),
                        owed -> questions.ask(1, owed).size()))
                .containsExactly(1, 0, 1, 1);
    }
}
