package airsup.session;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.game.Lists;
import airsup.game.Seats;
import airsup.game.Skill;
import airsup.game.Snapshot;
import airsup.game.input.Input;
import airsup.notation.LineParser;
import airsup.session.play.Match;
import airsup.session.replay.Replay;
import airsup.session.replay.Verification;
import airsup.store.Home;
import airsup.store.cards.YamlBox;
import airsup.store.record.ComputerOrder;
import airsup.store.record.GameRecord;
import airsup.store.record.History;
import airsup.store.record.Inquiry;
import airsup.view.Reply;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A saved game plays over from the orders in its record, whatever the computer would choose today. */
class PlaybackTest {
    @TempDir
    Path folder;

    private final YamlBox box = new YamlBox(List.of(Path.of(".")));

    private Path played(String lines) {
        Path file = folder.resolve("game.airsup");
        try (Session session = Sessions.savedIn(file)) {
            for (String line : lines.split("; ", -1)) {
                Reply reply = session.answer(line);
                assertThat(reply.isAccepted() || session.current().game().isOver())
                        .as("%s: %s", line, reply.printed())
                        .isTrue();
            }
        }
        return file;
    }

    private History open(Path file) {
        GameRecord.Opened opened = GameRecord.open(file, box);
        opened.record().close();
        return opened.history();
    }

    /** With aces in the computer's seats, who would fly otherwise if they were asked. */
    private static void assertPlaysOver(History history) {
        List<History.Entry> entries = history.standing();
        int inPlay = 0;
        for (int i = 1; i < entries.size(); i++) {
            History.Entry entry = entries.get(i);
            Snapshot before = entries.get(i - 1).after();
            Seats aces = new Seats(Lists.map(
                    before.game().seats().seats(),
                    seat -> new Seats.Seat(seat.who(), seat.skill().map(any -> Skill.ACE))));
            if (!entry.after().game().isInSetUp()) {
                inPlay++;
                assertThat(Replay.of(
                                new Match(history, false),
                                new Snapshot(before.game().withSeats(aces), before.diceState()),
                                entry,
                                Replay.playing(entry.line()).orElseThrow()))
                        .as("game-turn %d: %s", before.game().turn(), entry.line())
                        .isPresent();
            }
        }
        assertThat(inPlay).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"new H-2", "new G-2", "new G-5", "new H-3; rules on 22"})
    void aGameOfTheComputersPlaysOverAndIsVerified(String opening) {
        Path file = played(opening + "; auto novice; auto red novice; auto blue novice; start; next; next; next; next");

        assertPlaysOver(open(file));
        Reply verified = Verification.of(file, box, new Home(folder));
        assertThat(verified.refusal()).as("%s", verified.printed()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"computer-with-decoys", "rockets"})
    void soDoesOneOfVersionOne(String name) {
        assertPlaysOver(open(Path.of("src/test/resources/fixtures/v1/games", name + ".airsup")));
    }

    @Test
    void aMissileFliesAsItDidAndNotAsItWouldBeGuidedNow() {
        History history = open(
                played(
                        "new blank; rules off 13; place A F-4E side blue at A1020 facing N alt 15 speed 4 load 2:2xAIM-9L;"
                                + " place B MiG-21MF side red at A1012 facing N alt 15 speed 4; start; B: end; A: end; dice 1; A: launch AIM-9L; next; B: end"));
        History.Entry flown = history.latest();
        ComputerOrder swerve = ComputerOrder.of(
                new Input.Steered("MSL-1", ((Input.Order) LineParser.input("MSL-1: fly 2, turn R")).clauses()));
        Match copy = new Match(history, false).copyAt(history.beforeLatest().orElseThrow(), false);
        copy.playOver(new History.Entry(
                flown.kind(),
                flown.line(),
                flown.after(),
                flown.dice(),
                flown.report(),
                false,
                Inquiry.NONE,
                List.of(),
                Optional.of(List.of(swerve))));

        Reply again = Replay.playing(flown.line()).orElseThrow().apply(copy);

        assertThat(again.refusal()).isEmpty();
        assertThat(again.printed().toString()).contains("NNE");
        assertThat(flown.orders().orElseThrow()).isNotEmpty().doesNotContain(swerve);
        assertThat(copy.history().latest().orders().orElseThrow()).startsWith(swerve);
    }
}
