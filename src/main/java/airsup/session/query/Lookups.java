package airsup.session.query;

import static airsup.view.Help.Topic.LOOKUPS;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.report.Refusal;
import airsup.notation.QueryParser;
import airsup.reference.Digest;
import airsup.reference.RuleSearch;
import airsup.session.Command;
import airsup.session.Commands;
import airsup.session.Completion;
import airsup.session.PlayerView;
import airsup.session.figures.ScenarioFigures;
import airsup.text.Line;
import airsup.view.DigestView;
import airsup.view.Reply;
import airsup.view.cards.AvailabilityView;
import airsup.view.cards.CardView;
import airsup.view.cards.ChartView;
import airsup.view.game.ScenarioList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The commands that show the rules, the cards and charts, and help. They need no game. */
public final class Lookups {
    private static final int MOST_MATCHES = 5;

    public static final List<Command<?>> COMMANDS = List.of(
            Command.shows("rule", Command.TEXT, (view, words) -> rule(words, view))
                    .when(QueryParser::asksForRule)
                    .help(LOOKUPS, "rule 14.C | rule snap turn", "a rule with our rulings, or a search for one")
                    .shell("Show a rule, or find one: rule 14.C, rule snap turn."),
            Command.shows("chart|charts", Command.WORDS, (view, words) -> Reply.of(ChartView.of(view.box(), words)))
                    .completes((view, typed) -> typed.isEmpty() ? ChartView.CHARTS.stream() : Stream.of())
                    .help(LOOKUPS, "chart turn | chart turn 6 ML", "a chart, or one answer from it")
                    .shell("Show a chart, or one answer: chart turn 6 ML."),
            Command.shows("card|cards", Command.WORDS, Lookups::card)
                    .completes((view, typed) -> typed.isEmpty() ? Completion.cards(view) : Stream.of())
                    .help(LOOKUPS, "card F-4E | card F-4E MiG-21MF", "a data card, or two side by side")
                    .shell("Show a data card, or two side by side: card F-4E MiG-21MF."),
            Command.shows(
                            "scenarios",
                            Command.WORDS,
                            (view, words) ->
                                    Reply.of(ScenarioList.of(view.newBox().scenarioTitles(), exactScenarios(view))))
                    .help(LOOKUPS, "scenarios", "what there is to play")
                    .shell("List the scenarios."),
            Command.shows(
                            "available|availability",
                            Command.WORDS,
                            (view, words) -> Reply.of(AvailabilityView.of(view.box(), words)))
                    .help(LOOKUPS, "available USA 1985", "who had what")
                    .shell("Show who had what: available USA 1985."),
            Command.shows(
                            "help|?",
                            Command.WORDS,
                            (view, words) -> Reply.of(Commands.help().on(words)))
                    .completes((view, typed) -> typed.isEmpty() ? Commands.help().subjects().stream() : Stream.of())
                    .help(LOOKUPS, "help setup | help turn", "examples of a topic, a command or a clause")
                    .shell("Show examples of what to type at the prompt."));

    private Lookups() {}

    private static Reply card(PlayerView view, List<String> words) {
        Reply card = Reply.of(CardView.of(view.box(), words));
        return view.hidesCorrections()
                ? card.followedBy(List.of(Line.of(
                        "While types are secret, a card that is not in sight is shown as it was when the game began.")))
                : card;
    }

    private static Reply rule(String words, PlayerView view) {
        if (words.isEmpty()) {
            return DigestView.contents(Digest.chapters());
        }
        Optional<Digest.Place> numbered = Digest.numbered(words);
        if (numbered.isPresent()) {
            return DigestView.place(numbered.get());
        }
        Set<Rule> inPlay = view.openGame().map(Game::rules).orElse(Set.of());
        List<Digest.Place> found = new RuleSearch().find(words, inPlay, MOST_MATCHES);
        if (found.isEmpty()) {
            throw new Refusal("No rule matches those words. Type rule for the chapters.");
        }
        return DigestView.matches(found);
    }

    private static List<String> exactScenarios(PlayerView view) {
        return view.newBox().corrections().isEmpty() ? List.of() : ScenarioFigures.exact(view.newBox());
    }
}
