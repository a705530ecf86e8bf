package airsup.table;

import airsup.dice.Cup;
import airsup.game.Lists;
import airsup.game.Refusal;
import airsup.game.Words;
import airsup.notation.Command;
import airsup.view.Reply;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;

/** Who rolls the dice, the program or the players, and the lines that give it their rolls. */
final class Roller {
    private OptionalLong seed;
    private boolean asks;

    Roller(OptionalLong seed, boolean asks) {
        this.seed = seed;
        this.asks = asks;
    }

    OptionalLong seed() {
        return seed;
    }

    Reply reseed(long given) {
        seed = OptionalLong.of(given);
        return Reply.of("The next new game will take its dice from seed " + given + ".");
    }

    /** For a new game, which rolls as the last one did. */
    Cup cup(Optional<Match> last) {
        return new Cup(
                seed.orElseGet(() -> new SplittableRandom().nextLong(1_000_000_000)),
                List.of(),
                last.map(match -> match.now().cup().asks()).orElse(asks));
    }

    Reply ask(Optional<Match> match, String line, boolean wanted) {
        asks = wanted;
        List<String> notice = List.of(asks ? "You will be asked for each roll." : "The program will roll the dice.");
        return match.map(open -> open.dice(line, open.now().cup().withAsks(asks), false, notice))
                .orElseGet(() -> Reply.of(notice));
    }

    static Reply queue(Match match, String line, Command.Dice dice) {
        if (dice.bare() && !match.isDieOwed()) {
            throw new Refusal("No die is owed just now. One can be kept for the next roll.")
                    .withRemedy("dice " + line.strip());
        }
        Cup cup = match.now().cup();
        List<Integer> faces = Lists.join(cup.queue(), dice.faces());
        List<String> notice = match.isDieOwed()
                ? List.of()
                : Reply.of("The next rolls will be " + Words.series(faces, "and") + ".")
                        .text();
        return match.dice(line, cup.withQueue(faces), false, notice);
    }

    static Reply clear(Match match, String line) {
        return match.dice(line, match.now().cup().withQueue(List.of()), false, List.of("No dice are waiting."));
    }

    static Reply roll(Match match, String line) {
        if (!match.isDieOwed()) {
            throw new Refusal("No die is owed just now. To roll an aircraft, say how, as in roll lag R.");
        }
        return match.dice(line, match.now().cup(), true, List.of());
    }
}
