package airsup.session.play;

import static airsup.view.Help.Topic.DICE;

import airsup.dice.DiceState;
import airsup.dice.Faces;
import airsup.game.report.Refusal;
import airsup.notation.Tokens;
import airsup.notation.Vocabulary;
import airsup.session.Command;
import airsup.session.Effect;
import airsup.session.Session;
import airsup.text.Words;
import airsup.view.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The commands that roll dice, give the program those rolled at the table, and say who rolls. */
public final class DiceCommands {
    private static final int MOST_DICE = 100;

    public static final List<Command<?>> COMMANDS = List.of(
            Command.plays("", in -> faces(in, Vocabulary::die), DiceCommands::answerRoll)
                    .when(Tokens::atNumber),
            whoRolls("table attacks", DiceSettings.Asking.ATTACKS)
                    .help(DICE, "dice table attacks", "be asked only for attacks and damage"),
            whoRolls("table", DiceSettings.Asking.ALL)
                    .help(DICE, "dice table", "be asked for each; Enter has it rolled"),
            whoRolls("auto", DiceSettings.Asking.NONE).help(DICE, "dice auto", "let the program roll them all again"),
            Command.plays("dice|die clear", Command.NOTHING, (match, line, none) -> DiceSettings.clear(match, line))
                    .withNoGame((session, line, none) -> session.diceSettings().clear())
                    .help(DICE, "dice clear", "forget those that wait to be used"),
            Command.of("dice|die", Effect.CONSULTS, Command.NOTHING, (session, line, none) -> state(session))
                    .alone(),
            // Percentile rolls may wait for a miniatures aid. An open game refuses them.
            Command.plays(
                            "dice|die",
                            in -> faces(in, word -> Vocabulary.number(word).filter(face -> face <= 100)),
                            DiceSettings::queue)
                    .withNoGame((session, line, faces) -> session.diceSettings().queue(faces))
                    .help(DICE, "dice 3 7", "use these for the next two rolls"),
            Command.plays("roll", Command.NOTHING, (match, line, none) -> DiceSettings.roll(match, line))
                    .alone()
                    .withNoGame((session, line, none) -> roll(session, new Handful(1, Faces.D10)))
                    .help(DICE, "roll", "the program rolls the die that is owed"),
            Command.of(
                            "roll",
                            Effect.CONSULTS,
                            in -> in.read(DiceCommands::handful, "up to " + MOST_DICE + " dice, such as 3, d20 or 2d6"),
                            (session, line, dice) -> roll(session, dice))
                    .when(in -> in.peek(1).matches("\\d+|\\d*d\\d+"))
                    .help(DICE, "roll d10 | roll 2d6", "dice that are no part of a game")
                    .shell("Roll dice: roll, roll 3, roll 2d6."),
            Command.of(
                            "seed",
                            Effect.SETS,
                            in -> in.read(DiceCommands::seed, "a whole number"),
                            (session, line, seed) -> session.diceSettings().reseed(seed))
                    .help(DICE, "seed 7", "the same seed gives a new game the same dice"));

    private record Handful(int count, Faces faces) {}

    private DiceCommands() {}

    private static Command<?> whoRolls(String word, DiceSettings.Asking asks) {
        return Command.plays(
                        "dice|die " + word, Command.NOTHING, (match, line, none) -> DiceSettings.ask(match, line, asks))
                .withNoGame((session, line, none) -> session.diceSettings().ask(asks));
    }

    private static List<Integer> faces(Tokens in, Function<String, Optional<Integer>> face) {
        List<Integer> faces = new ArrayList<>();
        while (!in.isEmpty()) {
            faces.add(in.read(face, "a die roll from 1 to 10 (0 is 10)", "table", "auto", "clear"));
            in.skip(",");
        }
        return List.copyOf(faces);
    }

    private static Optional<Long> seed(String word) {
        return word.matches("-?\\d{1,18}") ? Optional.of(Long.parseLong(word)) : Optional.empty();
    }

    private static Optional<Handful> handful(String word) {
        String[] parts = (word.contains("d") ? word : word + "d10").split("d", -1);
        return Vocabulary.number(parts[0].isEmpty() ? "1" : parts[0])
                .filter(count -> count >= 1 && count <= MOST_DICE)
                .flatMap(count -> Vocabulary.number(parts[1])
                        .filter(faces -> faces >= 2)
                        .map(faces -> new Handful(count, Faces.d(faces))));
    }

    /** Bare numbers must answer a roll that is owed. */
    private static Reply answerRoll(Match match, String line, List<Integer> faces) {
        if (!match.isDieOwed()) {
            throw new Refusal("No die is owed just now. One can be kept for the next roll.")
                    .withRemedy("dice " + line.strip());
        }
        return DiceSettings.queue(match, line, faces);
    }

    /** The seed of a game in play would tell every roll to come. */
    private static Reply state(Session session) {
        if (session.match().isEmpty()) {
            return session.diceSettings().queue(List.of());
        }
        Match match = session.current();
        DiceState diceState = match.now().diceState();
        if (diceState.byMail()) {
            return Reply.of("The dice come with the blocks. Type mail to see who rolls.");
        }
        String seed = match.game().isOver() ? ", from seed " + diceState.seed() : "";
        return Reply.of((diceState.queue().isEmpty()
                        ? ""
                        : "Waiting to be used: " + Words.series(diceState.queue(), "and") + ". ")
                + (diceState.asks()
                        ? "You are asked for each roll"
                                + (diceState.attacksOnly() ? " of an attack or of damage." : ".")
                        : "The program rolls" + seed + "."));
    }

    private static Reply roll(Session session, Handful wanted) {
        if (session.isDieOwed()) {
            throw new Refusal("A die is owed: type its number alone, or roll alone to let the program.");
        }
        List<Integer> faces = session.diceSettings().rollAside(wanted.count, wanted.faces);
        int sum = faces.stream().mapToInt(Integer::intValue).sum();
        return Reply.of(wanted.faces + ": " + Words.series(faces, "and")
                        + (faces.size() > 1 ? ", " + sum + " in all" : ""))
                .withMoreJson(Map.of("dice", faces.toString()));
    }
}
