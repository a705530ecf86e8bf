package airsup.session.review;

import static airsup.view.Help.Topic.GAMES;

import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.notation.Tokens;
import airsup.session.Command;
import airsup.session.Completion;
import airsup.session.Effect;
import airsup.session.Session;
import airsup.session.play.Match;
import airsup.session.replay.Turns;
import airsup.store.BadFile;
import airsup.store.FileNames;
import airsup.store.Home;
import airsup.store.record.GameRecord;
import airsup.view.Reply;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The commands that review the open game, or a saved one without opening it. */
public final class ReviewCommands {
    private static final String ALL = "all";

    public static final List<Command<?>> COMMANDS = List.of(
            Command.of(
                            "review|debrief",
                            Effect.CONSULTS,
                            ReviewCommands::part,
                            (session, line, part) -> review(session, session.current(), part))
                    .when(in -> in.peek(1).isEmpty()
                            || isPart(in.peek(1))
                            || in.peek(1).matches("(game-)?turn"))
                    .completes(Completion.first(view -> Stream.of(ALL)))
                    .help(GAMES, "review | review all", "the shots, the luck and the better lines")
                    .help(GAMES, "review 5", "one game-turn, with its map"),
            Command.of(
                            "review|debrief",
                            Effect.USES_FILES,
                            Command.WORDS,
                            (session, line, words) -> ofFile(session, words))
                    .help(GAMES, "review H-2.airsup", "the same for a saved game")
                    .shell("Review a saved game, or the latest; then all, or a game-turn.", words -> words));

    private ReviewCommands() {}

    private static boolean isPart(String word) {
        return word.equalsIgnoreCase(ALL) || word.matches("\\d{1,6}");
    }

    /** A game-turn, "all", or nothing. */
    private static String part(Tokens in) {
        boolean turn = in.skip("turn", "game-turn") || in.atNumber();
        return turn ? String.valueOf(in.number("the game-turn", 1, 999_999)) : in.skip(ALL) ? ALL : "";
    }

    private static Reply ofFile(Session session, List<String> words) {
        String part = Lists.last(words).filter(ReviewCommands::isPart).orElse("");
        String name = String.join(" ", words.subList(0, words.size() - (part.isEmpty() ? 0 : 1)));
        Home home = session.home();
        Path file = name.isEmpty()
                ? home.games().stream()
                        .findFirst()
                        .orElseThrow(() -> new BadFile(home.folder(), "it holds no saved game."))
                : home.game(FileNames.one(name));
        if (session.autosave().holds(file)) {
            return review(session, session.current(), part);
        }
        GameRecord.Opened opened = GameRecord.open(file, session.corrector().yamlBox());
        opened.record().close();
        return review(session, new Match(opened.history(), false), part);
    }

    private static Reply review(Session session, Match match, String part) {
        return session.withProgress(progress -> review(match, part, progress));
    }

    private static Reply review(Match match, String part, Consumer<String> progress) {
        if (match.game().isInSetUp()) {
            throw new Refusal("There is nothing to review before the start.");
        }
        if (part.isEmpty() || part.equalsIgnoreCase(ALL)) {
            // One more than a screen shows tells whether review all has any to add.
            int lapses = part.isEmpty() ? ReviewText.FEW_LAPSES + 1 : ReviewText.MOST_LAPSES;
            ReviewText text = new ReviewText(new Review(match, Turns.ALL, lapses, progress));
            return Reply.of(part.isEmpty() ? text.onOneScreen() : Lists.join(text.heading(), text.inFull()));
        }
        int turn = Integer.parseInt(part);
        if (turn < 1 || turn > match.game().turn()) {
            throw new Refusal("Name a game-turn from 1 to " + match.game().turn() + ".");
        }
        return Reply.of(
                new ReviewText(new Review(match, new Turns(turn, turn), ReviewText.FEW_LAPSES, progress)).ofTurn(turn));
    }
}
