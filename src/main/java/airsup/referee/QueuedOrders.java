package airsup.referee;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.game.missile.Missile;
import airsup.rules.Play;
import airsup.rules.flight.FlightPoints;
import airsup.rules.flight.Turning;
import airsup.rules.missiles.Segments;
import airsup.rules.order.Rounds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The orders of those who fly by turns. Each is typed whole, and flown an FP at a time as its unit's move comes. */
final class QueuedOrders {
    private QueuedOrders() {}

    /** An aircraft that flies alone just goes ahead. */
    static void add(Play play, Aircraft aircraft, List<Task> tasks) {
        if (Rounds.fliesByTurns(play.game(), aircraft)) {
            add(play, tasks);
        } else {
            play.then(tasks);
        }
    }

    /** Ahead of anything that the unit has queued already. */
    static void add(Play play, List<Task> tasks) {
        Agenda agenda = play.game().agenda();
        play.changeAgenda(agenda.withQueued(Lists.join(tasks, agenda.queued())));
    }

    /**
     * Whatever takes no FP is done at once, so that facing and decoys come before the next missile's segment. A plain
     * rehearsal flies the line's own aircraft without waiting for anyone.
     */
    static Optional<Task> next(Play play, Optional<String> mover) {
        Game game = play.game();
        if (game.agenda().queued().isEmpty()) {
            return Optional.empty();
        }
        Set<String> seen = new HashSet<>();
        Optional<Task> own = Optional.empty();
        for (Task task : game.agenda().queued()) {
            if (!seen.add(task.unit())) {
                continue;
            }
            if (takesNoFp(game, task) || (play.skipsMissiles() && task.isFresh() && !Missile.isName(task.unit()))) {
                return Optional.of(task);
            }
            if (mover.equals(Optional.of(task.unit())) && !Missile.isName(task.unit())) {
                own = Optional.of(task);
            }
        }
        return own;
    }

    static Optional<Task> first(Game game, String unit) {
        return Lists.first(game.agenda().queued(), task -> task.unit().equals(unit));
    }

    /** Whether the unit's next clause will be carried out before anyone else moves. */
    static boolean hasClauseWithoutFp(Game game, String unit) {
        return first(game, unit)
                .filter(task -> task.kind() == Task.Kind.CLAUSE && takesNoFp(game, task))
                .isPresent();
    }

    static void start(Play play, Task task) {
        List<Task> left = new ArrayList<>(play.game().agenda().queued());
        left.remove(left.stream().map(Task::unit).toList().indexOf(task.unit()));
        play.changeAgenda(play.game().agenda().withQueued(List.copyOf(left)));
        play.then(task);
    }

    private static boolean takesNoFp(Game game, Task task) {
        if (task.kind() != Task.Kind.CLAUSE) {
            return task.kind() != Task.Kind.SCRIPTED_ACTION;
        }
        Clause clause = task.clause().orElseThrow();
        if (clause instanceof Clause.Free || Missile.isName(task.unit())) {
            return clause instanceof Clause.Free
                    || (clause instanceof Clause.Face && Segments.facesFreely(game, task.unit()));
        }
        Aircraft aircraft = game.aircraft(task.unit());
        boolean spent =
                !FlightPoints.anyLeft(game.box(), aircraft) && aircraft.flying().bonusVfps() == 0;
        return clause instanceof Choice
                || clause instanceof Clause.Face
                || (clause instanceof Clause.TurnThrough turn && Turning.facesAtOnce(game.box(), aircraft, turn))
                || (clause instanceof Clause.End && spent)
                || (clause instanceof Clause.Lettered lettered
                        && !lettered.letters().forward()
                        && lettered.letters().levels() == 0);
    }
}
