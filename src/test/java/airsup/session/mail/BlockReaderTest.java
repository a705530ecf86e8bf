package airsup.session.mail;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Garbler;
import airsup.Run;
import airsup.game.Lists;
import airsup.store.Home;
import airsup.store.mail.Block;
import airsup.store.mail.Fields;
import airsup.store.mail.Hashes;
import airsup.store.mail.Key;
import airsup.text.TypedLine;
import airsup.view.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Blocks as mail programs leave them, and garbled ones. {@code -Dslips=100} looks for longer. */
class BlockReaderTest extends TwoSeats {
    private static final int SLIPS = Integer.getInteger("slips", 4);

    private String flight() {
        beginChase();
        red.type("R-1: fly 4");
        return red.send();
    }

    /** Games in progress depend on this. The faces were worked out apart, from docs/developers/mail-protocol.md. */
    @Test
    void aBlockOfVersionOneGivesTheSameDiceForEver() throws IOException {
        Block block = Copy.read(Files.readString(Path.of("src/test/resources/pinned-block.txt")));
        String signer = block.fields().text(Key.SIGNER);

        assertThat(block.isSignedBy(signer)).isTrue();
        assertThat(Hashes.earlier(signer, block.fields().text(Key.REVEAL)))
                .isEqualTo(block.fields().text(Key.CHAIN));
        assertThat(new MailDice(block, "0".repeat(64), 0).coming(8)).containsExactly(4, 7, 6, 1, 10, 7, 3, 3);
    }

    @Test
    void quotingAndRewrappingChangeNothing() {
        String block = flight();
        List<UnaryOperator<String>> mailers = List.of(
                text -> text.replace("\n", "\r\n"),
                text -> text.replaceAll("(?m)^", "> > "),
                text -> text.replaceAll("(?m)^", " JD> "),
                text -> text.replace('\n', ' '),
                text -> text.replace('\n', ' ').replaceAll("(.{31})", "$1\n> "),
                text -> text.replace(' ', '\u00a0').replace('-', '\u2013'),
                text -> "Dear Jo,\nundo\n```\n" + text + "```\n-- \nSent from my 'phone");

        assertThat(mailers)
                .allMatch(mailer -> Copy.read(mailer.apply(block))
                        .id()
                        .equals(Copy.read(block).id()));
    }

    @Test
    void theNewBlockIsFoundAmongQuotedOnes() {
        String block = flight();
        String quoted = blue.send().replaceAll("(?m)^", "> ");
        blue.receive(quoted + "My answer:\n" + block + quoted);

        assertThat(blue.hasChoice()).isTrue();
    }

    @Test
    void noLineOfAMailThatComesALineAtATimeIsACommand() {
        String block = flight();
        String mail = "cancel\nnew T-1\n" + blue.send() + block.replaceAll("(?m)^", "> ") + "cancel\nresign blue\n";
        blue.type("receive");
        mail.lines().forEach(row -> blue.session.answer(TypedLine.clean(row)));
        blue.type(blue.session.prompt().replaceAll(".*\\((\\w+).*", "$1"));

        assertThat(blue.game().aircraft("R-1").hasFlown()).isTrue();
        assertThat(blue.game().isOver()).isFalse();
        assertThat(blue.session.isAsking()).isFalse();
    }

    @Test
    void afterReceiveAllThatIsLeftInAPipeIsMail() {
        Path file = folder.resolve("written");
        blue.type("new G-2", "mail blue");
        String piped = "receive\n" + blue.send() + "export " + file + "\ncorrect F-4E drag HT CL 9\n";

        assertThat(Run.of(red.folder, piped, "run", "-", "--remember").out()).contains("red's seat");
        assertThat(file).doesNotExist();
        assertThat(new Home(red.folder).correctionsFile()).doesNotExist();
    }

    @Test
    void garbledTextIsRefusedOrIsTheSameBlock() {
        String block = flight();
        Garbler garbler = new Garbler(1);
        for (int i = 0; i < 100 * SLIPS; i++) {
            blue.session.receive(garbler.file(block));
        }
        blue.session.receive(block);

        assertThat(MailCommands.seat(blue.session).orElseThrow().blocks())
                .hasSize(2)
                .last()
                .matches(taken -> taken.id().equals(Copy.read(block).id()));
    }

    /** The signature is good, so each of these reaches the code behind it. */
    @Test
    void garbledFieldsGetAPlainAnswer() {
        Garbler garbler = new Garbler(2);
        Random random = new Random(2);
        for (String seat : List.of("blue", "umpire")) {
            blue.type("new G-2", "rules on 7.D", "correct here F-4E drag HT CL 3.5", "mail " + seat);
            String first = blue.send();
            for (int i = 0; i < 3 * SLIPS; i++) {
                String forged = blue.forge(first, fields -> {
                    int row = random.nextBoolean()
                            ? random.nextInt(fields.rows().size())
                            : Lists.indexOf(fields.each(), one -> one.has(Key.POSITION) || one.has(Key.CORRECTIONS));
                    return new Fields(Lists.with(
                            fields.rows(), row, garbler.line(fields.rows().get(row))));
                });
                try (Copy guest = new Copy(folder.resolve(seat + "Guest" + i))) {
                    Reply reply = guest.session.receive(forged);

                    assertThat(guest.session.match().isPresent()).isEqualTo(reply.isAccepted());
                    assertThat(String.join("", reply.printed())).doesNotContainPattern("\\p{Cntrl}");
                }
            }
        }
    }

    @Test
    void inputPastALimitIsRefused() {
        String block = flight();

        assertThat(blue.refusesMail("x".repeat(Inbox.LARGEST_MAIL) + block)).contains("1 MB");
        assertThat(blue.refusesMail(block.replace("CODE\n", "CODE\n" + "z".repeat(Block.LONGEST_CODE))))
                .contains("at most");
        assertThat(blue.refusesMail(block.repeat(51))).contains("50 blocks");
        assertThat(blue.refusesMail(red.forge(
                        block,
                        fields -> fields.withAll(Key.LINE, Collections.nCopies(Seat.MOST_LINES, "always red look")))))
                .contains("200 lines");
        assertThat(blue.refusesMail(block.substring(0, block.length() - 30))).contains("cut short");
    }
}
