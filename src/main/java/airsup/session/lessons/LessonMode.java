package airsup.session.lessons;

import airsup.command.Mode;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.session.Commands;
import airsup.session.Session;
import airsup.session.play.Match;
import airsup.text.Line;
import airsup.text.Names;
import airsup.text.Page;
import airsup.text.Role;
import airsup.view.Reply;
import airsup.view.game.BoardView;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Watches a lesson's game. Every line is played as usual, and the mode says when a task is done or lost. */
final class LessonMode implements Mode {

    private final Session session;
    private final Lesson lesson;
    private final Match match;

    /** The task at hand in each position so far, so that an undo takes back a task as well. */
    private final IdentityHashMap<Game, Integer> taskAt = new IdentityHashMap<>();

    private int task;

    private LessonMode(Session session, Lesson lesson) {
        this.session = session;
        this.lesson = lesson;
        this.match = session.current();
        taskAt.put(match.game(), 0);
    }

    /** Puts the lesson's game in place of the open one, and sets the first task. */
    static Reply begin(Session session, Lesson lesson) {
        for (String line : lesson.setUp()) {
            Optional<Refusal> refusal = Commands.read(line).answer(session).refusal();
            if (refusal.isPresent()) {
                throw new Refusal("This lesson cannot be set up with your cards. "
                        + refusal.get().reason());
            }
        }
        session.autosave().passOver(session.current().history());
        LessonMode mode = new LessonMode(session, lesson);
        session.enter(mode);
        return Reply.of(new Page()
                .line(Role.HEADING, lesson.title())
                .all(BoardView.board(mode.match.shown()))
                .all(paragraphs(lesson.tasks().get(0).text()))
                .blank()
                .line("Type solution to see one way, again to start over, or map to see the position.")
                .lines());
    }

    @Override
    public boolean isOver() {
        return task == lesson.tasks().size() || session.current() != match;
    }

    @Override
    public Reply answer(String line, Function<String, Reply> beneath) {
        if (Names.same(line, "again")) {
            return begin(session, lesson);
        } else if (Names.same(line, "solution")) {
            return solution();
        }
        Reply reply = beneath.apply(line);
        Integer known = taskAt.get(match.game());
        if (known != null) {
            task = known;
            return reply;
        }
        Page page = new Page();
        while (task < lesson.tasks().size() && goal().isMet(match.game(), reply.reports())) {
            task++;
            page.blank().line(Role.HEADING, task < lesson.tasks().size() ? "Done." : "Lesson passed.");
            page.all(paragraphs(
                    task < lesson.tasks().size() ? lesson.tasks().get(task).text() : farewell()));
        }
        taskAt.put(match.game(), task);
        if (task < lesson.tasks().size() && goal().isLost(match.game())) {
            page.blank().line("The task was not done. Type undo, again to start over, or solution.");
        }
        return reply.commentedOn(page.lines());
    }

    private Goal goal() {
        return lesson.tasks().get(task).goal();
    }

    private List<String> farewell() {
        return Lists.join(
                lesson.farewell(),
                lesson.nextName().stream()
                        .map(next -> "For the next lesson, type `lesson " + next + "`.")
                        .toList());
    }

    private Reply solution() {
        Page page = new Page().line("One way, from the start of this task:");
        lesson.tasks().get(task).solution().forEach(line -> page.line(Role.SUGGESTION, "  " + line));
        return Reply.of(page.lines());
    }

    private static List<Line> paragraphs(List<String> text) {
        Page page = new Page();
        text.forEach(paragraph -> page.blank().line(Line.withOrders(paragraph)));
        return page.lines();
    }
}
