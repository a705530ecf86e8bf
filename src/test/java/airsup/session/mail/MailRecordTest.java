package airsup.session.mail;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.store.Home;
import airsup.store.record.Differences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the record of a game by mail keeps, and what is told from it. */
class MailRecordTest extends TwoSeats {
    private static final Path SAMPLES = Path.of("src/test/resources/fixtures/v2/mail");

    private String shot() {
        beginChase();
        red.type("R-1: fly 2, guns B-1");
        return red.send();
    }

    /** The lengths, from that one on, at which a kill leaves a whole entry or half of one, but not the last. */
    private static List<Integer> cuts(byte[] save, int from) {
        return IntStream.range(from, save.length - 1)
                .filter(at -> save[at] == '\n')
                .flatMap(at -> IntStream.of(at + 1, at + 20))
                .boxed()
                .toList();
    }

    @Test
    void aBlockThatWasHalfSavedCanBeReceivedAgain() throws IOException {
        String block = shot();
        Path file = blue.save();
        int before = (int) Files.size(file);
        blue.receive(block);
        blue.close();
        byte[] whole = Files.readAllBytes(file);

        assertThat(cuts(whole, before)).hasSizeGreaterThan(3);
        for (int cut : cuts(whole, before)) {
            Files.write(file, Arrays.copyOf(whole, cut));
            try (Copy again = new Copy(blue.folder)) {
                assertThat(again.type("resume")).contains("cut off");
                again.receive(block);

                assertThat(Differences.between(again.game(), blue.game())).isEmpty();
            }
        }
        assertThat(verify(file).err()).isEmpty();
    }

    @Test
    void noDieIsSaidToBeTyped() {
        assertThat(blue.receive(shot()) + blue.type("why"))
                .contains("R-1 rolls for guns")
                .doesNotContain("typed");
    }

    /** Blue's save, after a shot, a proposal and a note. The sample never changes, and its secret is not kept. */
    @Test
    void aSavedGameByMailOpensForEver() throws IOException {
        Path file = Files.copy(SAMPLES.resolve("chase.airsup"), folder.resolve("chase.airsup"));
        blue.type("resume " + file);

        assertThat(waits(blue)).isTrue();
        assertThat(blue.send()).isEqualToIgnoringNewLines(Files.readString(SAMPLES.resolve("chase-block.txt")));
        assertThat(new Audit(blue.session.current().history()).check()).contains("5 blocks");
    }

    @Test
    void anAccountTellsTheBlocksAndShowsNoLineThatNobodyTyped() {
        blue.receive(shot());

        assertThat(blue.type("export"))
                .contains("> R-1: fly 2, guns B-1", "Block 2 went from red to blue", "R-1 rolls for guns", "both seats")
                .doesNotContain("> dice", "> receive", "> send", "chose the seed");
    }

    @Test
    void aGameIsUnfinishedUntilItsEndIsSent() {
        beginChase();
        red.type("resign red");
        red.close();
        try (Copy again = new Copy(red.folder)) {
            again.type("resume");
            blue.receive(again.send());
        }

        assertThat(List.of(blue, red))
                .allMatch(copy -> new Home(copy.folder).lastUnfinished().isEmpty());
    }

    @Test
    void goingBackOrLookingBackTellsNoDieAndTakesBackNoBlock() {
        String block = shot();
        Path file = red.save();
        for (String line : List.of("undo", "undo 3", "undo turn", "rewind 1", "redo")) {
            red.refuses(line);
        }
        for (String line : List.of("review", "review all", "export", "export script", "why", "dice")) {
            assertThat(red.type(line)).doesNotContain("rolls for guns", "seed 0");
        }
        red.type("lesson 1", "resume " + file);

        assertThat(red.session.current().isDieOwed()).isTrue();
        assertThat(red.send()).isEqualTo(block);
    }
}
