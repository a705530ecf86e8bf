package airsup.session.mail;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.notation.Notation;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.opponent.Pilot;
import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.store.Home;
import airsup.store.cards.YamlBox;
import airsup.store.mail.Block;
import airsup.store.mail.Fields;
import airsup.store.mail.Key;
import airsup.view.Reply;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One player's program, with a data folder of its own. */
final class Copy implements AutoCloseable {
    private static final Skill SKILL = Skill.valueOf(System.getProperty("skill", "NOVICE"));

    final Path folder;
    final Session session;

    Copy(Path folder) {
        this.folder = folder;
        this.session = new Session(
                new YamlBox(List.of(folder, Path.of("."))),
                new Home(folder),
                new SessionOptions(
                        OptionalLong.of(1), false, Optional.empty(), true, false, Optional.of(secrets(folder))));
    }

    /** The same in every run, and different for each folder. {@code -Dsecrets=2} gives other dice. */
    private static SecureRandom secrets(Path folder) {
        try {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(
                    (folder.getFileName() + System.getProperty("secrets", "1")).getBytes(StandardCharsets.UTF_8));
            return random;
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException(required);
        }
    }

    /** Each line must be accepted. Gives the last answer. */
    String type(String... lines) {
        String answer = "";
        for (String line : lines) {
            answer = accepted(session.answer(line));
        }
        return answer;
    }

    private static String accepted(Reply reply) {
        String text = String.join("\n", reply.printed());
        assertThat(reply.isAccepted()).as(text).isTrue();
        return text;
    }

    /** The line must be refused, and change nothing. Gives the reason. */
    String refuses(String line) {
        int entries = entries();
        return reason(session.answer(line), entries);
    }

    String refusesMail(String mail) {
        int entries = entries();
        return reason(session.receive(mail), entries);
    }

    private String reason(Reply reply, int entries) {
        assertThat(reply.isAccepted()).as("%s", reply.printed()).isFalse();
        assertThat(entries()).isEqualTo(entries);
        return reply.refusal().orElseThrow().reason();
    }

    private int entries() {
        return session.match().map(match -> match.history().size()).orElse(0);
    }

    /** The block alone. */
    String send() {
        String answer = type("send");
        return answer.substring(answer.indexOf(Block.BEGINS), answer.indexOf("MAIL ENDS") + 9) + "\n";
    }

    String receive(String mail) {
        return accepted(session.receive(mail));
    }

    static Block read(String mail) {
        return Block.read(Block.allIn(mail).get(0));
    }

    /** A block with other fields, which this seat has signed: what a changed program could write. */
    String forge(String block, UnaryOperator<Fields> change) {
        return String.join(
                "\n",
                Block.write(
                        List.of(),
                        change.apply(without(read(block).fields(), Key.COVER)),
                        MailCommands.seat(session).orElseThrow().secret()));
    }

    static Fields without(Fields fields, Key key) {
        return fields.each().stream().filter(row -> !row.has(key)).reduce(Fields.NONE, Fields::plus);
    }

    Game game() {
        return session.current().game();
    }

    Owed.Decision asked() {
        return (Owed.Decision) session.owed().orElseThrow();
    }

    boolean hasChoice() {
        return asked().phase() != Phase.MAIL && asked().phase() != Phase.NOTHING;
    }

    /** Takes the computer's advice until the next choice is not this seat's. With no legal flight, it resigns. */
    void fight() {
        while (hasChoice()) {
            Owed.Decision asked = asked();
            if (asked.who().isEmpty()) {
                type(asked.phase() == Phase.SET_UP ? "start" : "next");
                continue;
            }
            Aircraft own = game().aircraft(own(asked));
            List<Advice> orders = Lists.join(
                    List.of(Opponent.hint(game(), own, asked.phase(), SKILL)),
                    asked.phase() == Phase.FLIGHT ? Pilot.fallbacks(own) : List.of());
            if (Lists.none(
                    orders,
                    advice -> session.answer(Notation.of(advice.input())).isAccepted())) {
                type(asked.phase() == Phase.FLIGHT ? "resign " + own.side() : "pass");
            }
        }
    }

    /** Flies straight and declines all else, until the next choice is not this seat's. */
    void cruise() {
        while (hasChoice()) {
            Owed.Decision asked = asked();
            type(
                    switch (asked.phase()) {
                        case SET_UP -> "start";
                        case NEXT -> "next";
                        case FLIGHT -> own(asked) + ": end";
                        default -> "pass";
                    });
        }
    }

    /** With Rule 13 off, both sides are asked to fly at once. */
    private String own(Owed.Decision asked) {
        String side = MailCommands.seat(session).orElseThrow().name;
        return asked.who().stream()
                .filter(unit -> game().aircraft(unit).side().equals(side))
                .findFirst()
                .orElseThrow();
    }

    Path save() {
        return session.saveFile().orElseThrow();
    }

    /** The whole folder, copied elsewhere and resumed. */
    Copy copiedTo(Path other) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                Files.copy(file, other.resolve(folder.relativize(file).toString()));
            }
        }
        Copy copy = new Copy(other);
        copy.type("resume " + other.resolve(folder.relativize(save())));
        return copy;
    }

    @Override
    public void close() {
        session.close();
    }
}
