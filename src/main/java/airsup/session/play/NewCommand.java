package airsup.session.play;

import static airsup.view.Help.Topic.GAMES;
import static airsup.view.Help.Topic.SETUP;

import airsup.board.PlayArea;
import airsup.game.scenario.Scenario;
import airsup.notation.LayoutParser;
import airsup.notation.Tokens;
import airsup.session.Command;
import airsup.session.Completion;
import airsup.session.Effect;
import airsup.session.Session;
import airsup.store.cards.YamlBox;
import airsup.view.Reply;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The command that begins a game. */
public final class NewCommand {
    public static final String VS_COMPUTER = "--vs-computer";
    public static final String BLANK = "blank";

    public static final List<Command<?>> COMMANDS = List.of(Command.of(
                    "new|play", Effect.BEGINS, NewCommand::opening, NewCommand::begin)
            .completes(Completion.first(view -> Stream.concat(view.newBox().scenarioIds().stream(), Stream.of(BLANK))))
            .help(GAMES, "new S-1", "start one; help setup has more")
            .help(GAMES, "new H-2 " + VS_COMPUTER, "the computer flies every side but the first")
            .help(SETUP, "new S-1", "a scenario by its id, or from a file")
            .help(SETUP, "new H-13 sheets B C / - A top E", "lay the sheets as your booklet shows")
            .help(SETUP, "new blank sheets A B", "no scenario: these sheets from left to right"));

    /**
     * What {@code new} asks for.
     *
     * @param scenario its id or its file; with none, the game is free play on the layout
     * @param laid the players' own layout
     */
    public record Opening(Optional<String> scenario, Optional<PlayArea> laid, boolean vsComputer) {}

    private NewCommand() {}

    private static Opening opening(Tokens in) {
        boolean vsComputer = in.dropLast(VS_COMPUTER);
        if (in.skip(BLANK)) {
            return new Opening(Optional.empty(), Optional.of(new LayoutParser(in).layout()), vsComputer);
        }
        return LayoutParser.OPENERS.contains(in.peek(1))
                ? new Opening(
                        Optional.of(in.take("a scenario")), Optional.of(new LayoutParser(in).layout()), vsComputer)
                : new Opening(Optional.of(in.rest()), Optional.empty(), vsComputer);
    }

    /** The computer takes its seats by a line of its own, which can be undone. */
    public static Reply begin(Session session, String line, Opening opening) {
        Reply briefing = session.begin(line, scenario(session.corrector().yamlBox(), opening));
        return opening.vsComputer ? briefing.followedBy(session.answer("auto").text()) : briefing;
    }

    private static Scenario scenario(YamlBox box, Opening opening) {
        if (opening.scenario.isEmpty()) {
            return Scenario.blank(opening.laid.orElseThrow());
        }
        Scenario printed = box.scenario(opening.scenario.get());
        return opening.laid.map(area -> box.relaid(printed, area)).orElse(printed);
    }
}
