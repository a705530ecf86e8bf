package airsup.table;

import airsup.cards.Box;
import airsup.dice.Cup;
import airsup.files.Cardboard;
import airsup.game.Refusal;
import airsup.game.Words;
import airsup.notation.Command;
import airsup.view.AvailabilityView;
import airsup.view.CardView;
import airsup.view.ChartView;
import airsup.view.Help;
import airsup.view.Reply;
import airsup.view.RulesView;
import airsup.view.ScenarioList;
import java.util.List;
import java.util.function.Supplier;

/** The lines that show something and hold no secret. {@link GameLookups} has the others. */
final class Lookups {
    private Lookups() {}

    /** Cards and charts are read from the box of the game in progress, if there is one. */
    static Reply look(Command.Look look, Box box, Cardboard cardboard, Supplier<Match> current) {
        List<String> words = look.words();
        return switch (look.topic()) {
            case HELP -> Reply.of(Help.on(words));
            case CHART -> Reply.of(ChartView.of(box, words));
            case CARD -> Reply.of(CardView.of(box, words));
            case AVAILABLE -> Reply.of(AvailabilityView.of(box, words));
            case SCENARIOS -> Reply.of(ScenarioList.of(cardboard.scenarioTitles()));
            case DICE -> dice(current.get());
            case RULES -> {
                if (!words.isEmpty()) {
                    throw new Refusal("Say whether to switch it on or off, as in rules on 7.D.");
                }
                yield Reply.of(RulesView.list(current.get().game()));
            }
            default -> throw new IllegalArgumentException(look.topic() + " must pass the secrets filter.");
        };
    }

    /** The seed would tell every secret roll. */
    private static Reply dice(Match match) {
        Cup cup = match.now().cup();
        String seed = match.screen().hides(match.game()) ? "" : ", from seed " + cup.seed();
        return Reply.of((cup.queue().isEmpty() ? "" : "Waiting to be used: " + Words.series(cup.queue(), "and") + ". ")
                + (cup.asks() ? "You are asked for each roll." : "The program rolls" + seed + "."));
    }
}
