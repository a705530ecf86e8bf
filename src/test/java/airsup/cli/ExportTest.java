package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Forger;
import airsup.Run;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private static final String GAME = """
            new S-1
            start
            F4-1: fly 6
            undo
            F4-1: turn L HT
            dice table
            next
            9
            """;

    @TempDir
    Path home;

    private Path save() {
        Path save = home.resolve("game.airsup");
        assertThat(Run.of(home, GAME, "run", "-", "--save", save.toString()).status())
                .isZero();
        return save;
    }

    @Test
    void aScriptPlaysTheSameGameWithNoSeedGiven() {
        String save = save().toString();
        String script = Run.of(home, "", "export", save, "script").out();
        List<JsonObject> again = Run.of(home, script, "run", "-", "--json").json();
        JsonObject saved =
                Run.of(home, "status", "resume", save, "--json").json().get(0);
        assertThat(script).doesNotContain("fly 6");
        assertThat(again.get(again.size() - 1).get("units")).isEqualTo(saved.get("units"));
    }

    @Test
    void anExportNeverOverwritesAFile() throws IOException {
        Path save = save();
        String before = Files.readString(save);
        Run run = Run.of(home, "", "export", save.toString(), "text", save.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(save).hasContent(before);
    }

    @Test
    void anUnknownFormatIsRefusedWithTheKnownOnes() {
        Path pdf = home.resolve("game.pdf");
        Run run = Run.of(home, "", "export", save().toString(), pdf.toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(".txt", ".md", ".air", ".svg", ".png", ".html");
        assertThat(pdf).doesNotExist();
    }

    @Test
    void anAccountCanBeLimitedToSomeGameTurns() {
        String game =
                "new blank\nplace P F-4E side blue at A1025 facing N alt 15 speed 5\n" + "fly 4\nnext\n".repeat(3);
        String save = home.resolve("long.airsup").toString();
        Run.of(home, game, "run", "-", "--save", save);
        assertThat(Run.of(home, "", "export", save, "markdown", "turn", "2").out())
                .contains("## Game-turn 2")
                .doesNotContain("## Set-up", "## Game-turn 1", "## Game-turn 3", "A1025");
        assertThat(Run.of(home, "", "export", save, "text", "turns", "8-9").status())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "markdown", "script", "svg", "html", "verify"})
    void aChosenSeedAndAnUndoAfterARollAreTold(String form) {
        String save = home.resolve("undone.airsup").toString();
        Run.of(home, "new S-1\ndice 7\nstart\nundo\nundo", "run", "-", "--seed", "5", "--save", save);
        Run run = form.equals("verify") ? Run.of(home, "", form, save) : Run.of(home, "", "export", save, form);
        assertThat(run.out()).contains("chose the seed,").containsOnlyOnce("an undo took back a line that rolled 7");
    }

    @Test
    void aRandomSeedAndAnUndoOfNoRollAreNotTold() {
        assertThat(Run.of(home, "", "verify", save().toString()).out()).doesNotContain("seed", "undo");
    }

    @Test
    void anUndoAfterASecretCameOutIsTold() {
        String save = home.resolve("peeked.airsup").toString();
        String game = """
                new blank
                rules on 22
                place One F-4E side blue at A0125 facing S alt 15 speed 5
                place Two MiG-21MF side red at A2001 facing N alt 35 speed 5
                view both
                rules off 22
                undo
                export text
                """;
        assertThat(Run.of(home, game, "run", "-", "--save", save).out()).contains("a line that showed a secret");
        assertThat(Run.of(home, "", "verify", save).out()).contains("an undo took back");
    }

    @Test
    void aLineWrittenIntoASaveIsNotRun() throws IOException {
        Path save = save();
        Path planted = home.resolve("planted.txt");
        Forger.edit(save, text -> text.replace("dice table", "export " + planted));
        assertThat(Run.of(home, "", "verify", save.toString()).err()).contains("no part of a game");
        assertThat(Run.of(home, "", "export", save.toString(), "script").status())
                .isEqualTo(1);
        assertThat(planted).doesNotExist();
    }

    @Test
    void textInASaveCannotSteerTheTerminal() throws IOException {
        Path save = save();
        Forger.edit(save, text -> text.replace("Put F4-1", "Put \\u001b[2J"));
        assertThat(Run.of(home, "", "export", save.toString()).out()).contains("Put  [2J");
    }

    @Test
    void aNameInASaveStaysOnItsLine() throws IOException {
        Path save = save();
        Forger.edit(save, text -> text.replace("\"blue\"", "\"blue\\r\\n```\\u202e\""));

        assertThat(Run.of(home, "status", "resume", save.toString()).out())
                .contains("blue ")
                .doesNotContain("\r", "\u202e");
    }

    @Test
    void verifyTakesAScenarioFileFromTheRecordAndNotFromTheDisk() throws IOException {
        Path scenario = Files.copy(Path.of("scenarios/T-1.yaml"), home.resolve("own.yaml"));
        String save = home.resolve("own.airsup").toString();
        Run.of(home, "start", "play", scenario.toString(), "--save", save);
        Files.writeString(scenario, "private: words");

        assertThat(Run.of(home, "", "verify", save).out()).contains("the same game");
    }

    @Test
    void verifyFindsNothingInAnUnchangedGame() {
        assertThat(Run.of(home, "", "verify", save().toString()).out()).contains("the same game");
    }

    @Test
    void verifyNamesTheLineThatAChangedCardWouldJudgeOtherwise() throws IOException {
        Path save = save();
        Path own = Files.createDirectories(home.resolve("cards/aircraft")).resolve("F-4F.yaml");
        Files.writeString(
                own, Files.readString(Path.of("cards/aircraft/F-16A.yaml")).replace("F-16A", "F-4F"));
        Run run = Run.of(home, "", "verify", save.toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("first differ");
    }
}
