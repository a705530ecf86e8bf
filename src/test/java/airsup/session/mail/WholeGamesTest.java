package airsup.session.mail;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Forger;
import airsup.Run;
import airsup.game.Game;
import airsup.game.agenda.Phase;
import airsup.secrets.SideCopy;
import airsup.store.mail.Key;
import airsup.store.record.Differences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whole games by blocks alone, each seat in a data folder of its own. {@code -Dgames=6 -Dskill=REGULAR} plays so many, and prints their counts and sizes.
 */
class WholeGamesTest {
    private static final int GAMES = Integer.getInteger("games", 1);

    @TempDir
    Path folder;

    private final List<Integer> sizes = new ArrayList<>();
    private int turns;

    /** The computer's advice changes as it improves, so no count or size is held to a game that it flies. */
    private Consumer<Copy> pilot = System.getProperty("games") == null ? Copy::cruise : Copy::fight;

    private Path play(String scenario, String seat, int number) {
        try (Copy blue = new Copy(folder.resolve("blue" + number));
                Copy red = new Copy(folder.resolve("red" + number))) {
            blue.type("new " + scenario, seat);
            red.receive(blue.send());
            for (Copy from = red, to = blue;
                    !blue.game().isOver()
                            || !red.game().isOver()
                            || from.asked().phase() == Phase.MAIL; ) {
                pilot.accept(from);
                String block = from.send();
                sizes.add(block.length());
                to.receive(block);
                // The receiver may have rolled on from there.
                assertThat(to.session.current().history().standing())
                        .filteredOn(entry -> Seat.mark(entry).has(Key.BLOCK))
                        .last()
                        .extracting(entry -> entry.after().game())
                        .satisfies(agreesWith(from));
                Copy next = to;
                to = from;
                from = next;
            }
            assertThat(red.game()).satisfies(agreesWith(blue));
            turns += blue.game().turn();
            return red.save();
        }
    }

    private static Consumer<Game> agreesWith(Copy other) {
        return game -> assertThat(Differences.between(game, other.game())).isEmpty();
    }

    /** Plays until the games have so many game-turns between them, for an average. */
    private Path playAll(String scenario, String seat, int leastTurns) {
        Path save = play(scenario, seat, 0);
        for (int number = 1; number < GAMES || turns < leastTurns; number++) {
            play(scenario, seat, number);
        }
        requireSmall(scenario + ", " + seat);
        return save;
    }

    private void requireSmall(String what) {
        sizes.sort(null);
        if (System.getProperty("games") != null) {
            System.out.printf(
                    "%s: %d blocks in %d game-turns; median %d bytes, most %d%n",
                    what, sizes.size(), turns, sizes.get(sizes.size() / 2), sizes.get(sizes.size() - 1));
        }
        assertThat(sizes.get((sizes.size() - 1) / 2)).isLessThan(2000);
        assertThat(sizes.get(sizes.size() - 1)).isLessThan(4000);
    }

    private Run verify(Path save) {
        return Run.of(folder.resolve("anyone"), "", "verify", save.toString());
    }

    @Test
    void twoFoldersPlayG2InThreeBlocksAGameTurnAndAnyoneCanVerifyIt() throws IOException {
        Path save = playAll("G-2", "mail blue", 30);
        Run verified = verify(save);

        assertThat(sizes).hasSizeLessThanOrEqualTo(3 * turns);
        assertThat(verified.status()).as(verified.err()).isZero();
        assertThat(verified.out()).contains("signatures");

        Forger.edit(save, text -> text.replaceFirst("(?<=\"dice\":\\[\\{\"face\":)(\\d+)", "1$1"));
        assertThat(verify(save).status()).isEqualTo(1);
    }

    @Test
    void aFightStaysInStepHoweverItIsFlown() {
        pilot = Copy::fight;

        assertThat(verify(play("G-2", "mail blue", 0)).err()).isEmpty();
    }

    @Test
    void twoFoldersPlayH2() {
        playAll("H-2", "mail blue", 1);

        assertThat(sizes).hasSizeGreaterThanOrEqualTo(turns);
    }

    /** SeatsTest tries trust on one attack, so a whole game is played only to be measured. */
    @Test
    @EnabledIfSystemProperty(named = "games", matches = ".+")
    void twoFoldersPlayG2OnTrust() {
        assertThat(verify(playAll("G-2", "mail blue trust", 1)).err()).isEmpty();
    }

    @Test
    void threeFoldersPlayG7AndNoBlockHoldsTheOtherSidesSecret() throws IOException {
        Map<String, List<String>> secrets =
                Map.of("blue", List.of("SU-27", "AA-8B"), "red", List.of("F-15C", "AIM-120"));
        Path save;
        try (Copy umpire = new Copy(folder.resolve("umpire"));
                Copy blue = new Copy(folder.resolve("blue"));
                Copy red = new Copy(folder.resolve("red"))) {
            Map<String, Copy> players = Map.of("blue", blue, "red", red);
            umpire.type("new G-7", "setup patrol", "mail umpire");
            red.receive(umpire.send());
            blue.receive(umpire.send());
            red.type("choose red 2 SU-27", "load red 1:AA-8B");
            blue.type("choose blue 2 F-15C", "load blue 6:AIM-120");
            umpire.receive(red.send());
            umpire.receive(blue.send());
            while (umpire.asked().phase() == Phase.MAIL) {
                String block = umpire.send();
                String side = Copy.read(block).to();
                Copy player = players.get(side);
                sizes.add(block.length());
                player.receive(block);
                if (!umpire.game().isOver()) {
                    String held = block + Copy.read(block).fields() + Files.readString(player.save());
                    boolean identified = umpire.game().progress().counters().keySet().stream()
                            .anyMatch(key -> key.startsWith(side + " identified"));
                    assertThat(block + Copy.read(block).fields())
                            .doesNotContain(secrets.get(side).get(1));
                    assertThat(identified
                                    || !held.contains("\"" + secrets.get(side).get(0) + "\""))
                            .as(held)
                            .isTrue();
                    assertThat(Differences.between(player.game(), SideCopy.of(umpire.game(), side)))
                            .isEmpty();
                    player.cruise();
                    String orders = player.send();
                    sizes.add(orders.length());
                    assertThat(umpire.receive(orders)).doesNotContain("could not take");
                }
            }
            assertThat(Stream.of(umpire, blue, red))
                    .allMatch(copy -> copy.game().isOver());
            assertThat(blue.game()).satisfies(agreesWith(umpire));
            assertThat(blue.type("log")).isNotEmpty();
            turns = umpire.game().turn();
            save = umpire.save();
        }
        requireSmall("G-7");
        assertThat(verify(save).err()).isEmpty();
        assertThat(verify(folder.resolve("red/saves/G-7.airsup")).err()).isEmpty();
    }
}
