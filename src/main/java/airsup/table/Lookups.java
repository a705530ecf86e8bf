package airsup.table;

import airsup.cards.Box;
import airsup.cards.Names;
import airsup.dice.Cup;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Refusal;
import airsup.game.Words;
import airsup.notation.Command;
import airsup.view.BoardView;
import airsup.view.CardView;
import airsup.view.ChartView;
import airsup.view.Help;
import airsup.view.LogSheet;
import airsup.view.Prompts;
import airsup.view.Reply;
import airsup.view.RulesView;
import airsup.view.ScoreView;
import airsup.view.StatusView;
import java.util.List;
import java.util.function.Supplier;

/** The lines that only show something. */
final class Lookups {
    private Lookups() {}

    /** Cards and charts are read from the box of the game in progress, if there is one. */
    static Reply look(Command.Look look, Box box, Supplier<Match> current) {
        List<String> words = look.words();
        return switch (look.topic()) {
            case MAP, OPTIONS, VIEW -> throw new IllegalArgumentException();
            case HELP -> Reply.of(Help.on(words));
            case CHART -> Reply.of(ChartView.of(box, words));
            case CARD -> Reply.of(words.isEmpty() ? CardView.index(box) : card(box, String.join(" ", words)));
            case STATUS ->
                withOwed(
                        current.get(),
                        StatusView.status(
                                current.get().game(), named(current.get().game(), words)));
            case BOARD -> withOwed(current.get(), BoardView.board(current.get().game()));
            case LOG ->
                Reply.of(named(current.get().game(), words).stream()
                        .flatMap(aircraft -> LogSheet.of(current.get().game(), aircraft).stream())
                        .toList());
            case SCORE -> Reply.of(ScoreView.score(current.get().game()));
            case SHOTS ->
                Reply.of(StatusView.shots(
                        current.get().game(), named(current.get().game(), words)));
            case WEATHER ->
                Reply.of(
                        current.get()
                                .game()
                                .sky()
                                .weather()
                                .map(weather -> "The weather: " + weather + ".")
                                .orElse(
                                        "There is no weather yet: rules on 23 rolls it, and a line such as weather haze LO stratus 8 dense 12-15 sets it."));
            case WHY -> Reply.of(current.get().why());
            case SETUP -> Reply.of(BoardView.briefing(current.get().game()));
            case DICE -> dice(current.get().now().cup());
            case RULES -> {
                if (!words.isEmpty()) {
                    throw new Refusal("Say whether to switch it on or off, as in rules on 7.D.");
                }
                yield Reply.of(RulesView.list(current.get().game()));
            }
        };
    }

    private static List<String> card(Box box, String name) {
        try {
            return CardView.of(box.aircraft(name));
        } catch (Refusal noAircraft) {
            try {
                return CardView.of(box.store(name));
            } catch (Refusal noStore) {
                throw Names.nearest(name, box.aircraftTypes()).isEmpty()
                                && Names.nearest(name, box.storeNames()).isPresent()
                        ? noStore
                        : noAircraft;
            }
        }
    }

    private static Reply withOwed(Match match, List<String> text) {
        return Reply.of(text).followedBy(Prompts.question(match.owed()));
    }

    /** With no name given, all of them. */
    private static List<Aircraft> named(Game game, List<String> words) {
        return words.isEmpty()
                ? game.aircraft()
                : words.stream().flatMap(word -> game.addressed(word).stream()).toList();
    }

    private static Reply dice(Cup cup) {
        return Reply.of((cup.queue().isEmpty() ? "" : "Waiting to be used: " + Words.series(cup.queue(), "and") + ". ")
                + (cup.asks() ? "You are asked for each roll." : "The program rolls, from seed " + cup.seed() + "."));
    }
}
