package airsup.session.lessons;

import static airsup.view.Help.Topic.GAMES;

import airsup.game.Lists;
import airsup.session.Command;
import airsup.session.Completion;
import airsup.session.Effect;
import airsup.text.Page;
import airsup.view.Reply;
import java.util.List;

/** The commands that begin the tutorial or a lesson, and list the lessons. */
public final class LessonCommands {
    public static final List<Command<?>> COMMANDS = List.of(
            Command.of("tutorial", Effect.BEGINS, Command.NOTHING, (session, line, none) -> Tutorial.begin(session))
                    .help(GAMES, "tutorial", "learn the orders in ten minutes"),
            Command.shows("lessons|lesson", Command.NOTHING, (view, none) -> list())
                    .alone()
                    .help(GAMES, "lessons", "short lessons, which need no board")
                    .shell("List the lessons."),
            Command.of(
                            "lesson|lessons",
                            Effect.BEGINS,
                            Command.TEXT,
                            (session, line, name) -> LessonMode.begin(session, Lesson.named(name)))
                    .completes(Completion.first(view -> Lesson.NAMES.stream()))
                    .help(GAMES, "lesson radar", "take one, in place of the open game")
                    .shell("Take a lesson: lesson radar."));

    private LessonCommands() {}

    private static Reply list() {
        return Reply.of(new Page()
                .table(
                        2,
                        Lists.map(
                                Lesson.NAMES,
                                name -> List.of(
                                        Lesson.NAMES.indexOf(name) + 1,
                                        name,
                                        Lesson.read(name).title())))
                .line("Each takes a few minutes, and needs no board. Type lesson and its name or number.")
                .lines());
    }
}
