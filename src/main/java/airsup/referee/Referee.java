package airsup.referee;

import airsup.cards.Box;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Scenario;
import airsup.rules.DieSource;
import airsup.rules.Pause;
import airsup.rules.Play;
import airsup.rules.scenario.Deployment;
import java.util.ArrayList;
import java.util.List;

/**
 * Applies one input to a game. It gives the next game, or throws a {@link Refusal} and changes nothing. A game stops wherever a
 * die or a choice is owed, can be saved there, and goes on when it is given.
 */
public final class Referee {

    private Referee() {}

    /** Why the tasks are run, which decides what a refusal does. A line that has been accepted cannot be refused later, only cut short. */
    private enum Mode {
        JUDGING,
        REHEARSING,
        FORESEEING,
        CARRYING_ON
    }

    public static Ruling begin(Box box, Scenario scenario) {
        Play play = new Play(Deployment.empty(box, scenario, scenario.setups().get(0)), false);
        SetUp.begin(play);
        return run(play.game(), play.reports(), Mode.CARRYING_ON);
    }

    public static Owed owed(Game game) {
        return carryOn(game).owed();
    }

    /** Plays up to what is owed, which takes no step unless the game's figures have changed. */
    public static Ruling carryOn(Game game) {
        return run(game, List.of(), Mode.CARRYING_ON);
    }

    /** The die or the missile's segment that is owed. */
    public static Ruling answer(Game game, Input input) {
        return answer(game, input, DieSource.EMPTY);
    }

    /** Any further dice for the same task come from the source. */
    public static Ruling answer(Game game, Input input, DieSource dieSource) {
        Agenda agenda = game.agenda();
        if (input instanceof Input.Steered steered) {
            return fly(game, steered, Mode.CARRYING_ON);
        }
        return run(
                game.withAgenda(agenda.withDice(Lists.plus(agenda.dice(), ((Input.Thrown) input).die()))),
                List.of(),
                Mode.CARRYING_ON,
                dieSource);
    }

    /** A segment that is cut short before its first move would be owed for ever, so it is refused. */
    private static Ruling fly(Game game, Input.Steered segment, Mode mode) {
        String name = segment.missile();
        List<Task> tasks = Lists.map(segment.clauses(), clause -> Task.clause(name, clause, Task.ACCEPTED));
        Agenda agenda = game.agenda();
        Ruling ruling = run(game.withAgenda(agenda.withQueued(Lists.join(agenda.queued(), tasks))), List.of(), mode);
        if (ruling.owed().equals(new Owed.Guidance(name))
                && ruling.game().missile(name).run().equals(game.missile(name).run())) {
            for (Report report : ruling.reports()) {
                if (report instanceof Report.CutShort cut) {
                    throw new Refusal("The missile " + name + " cannot be flown. "
                            + cut.why().reason());
                }
            }
        }
        return ruling;
    }

    /** A typed line. */
    public static Ruling step(Game before, Input input, InputOptions options) {
        if (input instanceof Input.Edit edit) {
            if (!before.agenda().dice().isEmpty()) {
                throw new Refusal(Rule.SEQUENCE_OF_PLAY, "A ruling is half rolled: finish it, or undo it, first");
            }
            Play play = new Play(before.withAgenda(before.agenda().withOptions(options)), false);
            Edits.apply(play, edit);
            return run(Sequence.settle(play), play.reports(), Mode.CARRYING_ON);
        }
        Ruling ruling = run(given(before, input, options), List.of(), Mode.JUDGING);
        return judge(ruling.game()) ? ruling : new Ruling(ruling.game(), ruling.reports(), ruling.owed(), true);
    }

    /** An input cut at the end of a flight, for a caller who has something to give between the phases. */
    public static List<? extends Input> parts(Game game, Owed owed, Input input) {
        if (!(owed instanceof Owed.Decision asked) || asked.phase() != Phase.FLIGHT) {
            return List.of(input);
        }
        Aircraft due = game.aircraft(asked.who().get(0));
        if (input instanceof Input.Order order && order.phase() == Phase.FLIGHT) {
            return FlightLine.cut(order, order.unit().orElse(due.name()));
        }
        boolean later = input == Input.Go.NEXT
                || (input instanceof Input.Order order && !order.phase().isBefore(Phase.LAUNCH));
        return later && due.isInFlight() ? List.of(Input.Go.PASS, input) : List.of(input);
    }

    /**
     * Where something is owed halfway through a line, refuses the rest now if it is illegal whatever the dice. Says
     * whether the whole line could be judged.
     */
    private static boolean judge(Game game) {
        return !isMidLine(game)
                || !isMidLine(run(game, List.of(), Mode.REHEARSING).game());
    }

    /**
     * What a line would do if every risk came to nothing. It stops at a roll that has no such outcome, and carries out
     * no held order.
     */
    public static Ruling rehearse(Game before, Input input, InputOptions options) {
        Game game = withNoneHeld(before);
        return input instanceof Input.Edit
                ? step(game, input, options)
                : run(given(game, input, options), List.of(), Mode.REHEARSING);
    }

    /** As {@link #rehearse}, but missiles fly too. It stops for each of their segments, which is then given here. */
    public static Ruling foresee(Game game, Input input, InputOptions options) {
        return input instanceof Input.Steered segment
                ? fly(game, segment, Mode.FORESEEING)
                : run(given(withNoneHeld(game), input, options), List.of(), Mode.FORESEEING);
    }

    private static Game withNoneHeld(Game game) {
        return game.agenda().held().isEmpty()
                ? game
                : game.withAgenda(game.agenda().withHeld(List.of()));
    }

    private static Game given(Game game, Input input, InputOptions options) {
        Agenda agenda = game.agenda();
        if (isMidLine(game)) {
            agenda = agenda.withTasks(Lists.map(agenda.tasks(), Task::accepted))
                    .withQueued(Lists.map(agenda.queued(), Task::accepted));
        }
        return game.withAgenda(
                agenda.withWaiting(Lists.plus(agenda.waiting(), input)).withOptions(options));
    }

    private static boolean isMidLine(Game game) {
        Agenda agenda = game.agenda();
        return !agenda.waiting().isEmpty() || hasFresh(agenda.tasks()) || hasFresh(agenda.queued());
    }

    private static boolean hasFresh(List<Task> tasks) {
        return Lists.any(tasks, Task::isFresh);
    }

    private static Ruling run(Game start, List<Report> earlier, Mode mode) {
        return run(start, earlier, mode, DieSource.EMPTY);
    }

    private static Ruling run(Game start, List<Report> earlier, Mode mode, DieSource forFirstTask) {
        Game game = start;
        List<Report> reports = new ArrayList<>(earlier);
        for (DieSource dieSource = forFirstTask; ; dieSource = DieSource.EMPTY) {
            Agenda agenda = game.agenda();
            Task task = agenda.tasks().get(0);
            Game next = game.withAgenda(agenda.withTasks(Lists.rest(agenda.tasks())));
            Play play = mode == Mode.FORESEEING
                    ? Play.foreseeing(next)
                    : new Play(next, mode == Mode.REHEARSING, dieSource);
            try {
                Sequence.perform(play, task);
                game = Sequence.settle(play);
                addUnseen(reports, play, agenda);
            } catch (Pause pause) {
                addUnseen(reports, play, agenda);
                Agenda paused = agenda.withDice(play.game().agenda().dice())
                        .withShown(play.reports().size());
                if (pause.interrupts()) {
                    reports.add(new Report.StoppedShort());
                }
                return new Ruling(
                        game.withAgenda(pause.interrupts() ? paused.withWaiting(List.of()) : paused),
                        reports,
                        pause.owed(),
                        false);
            } catch (Refusal refusal) {
                Refusal stamped = refusal.atClause(task.source()).about(task.unit());
                if (task.source() != Task.ACCEPTED && (mode != Mode.CARRYING_ON || !isMidLine(game))) {
                    throw stamped;
                }
                reports.add(new Report.CutShort(stamped));
                game = game.withAgenda(
                        cutShort(agenda.withDice(play.game().agenda().dice()), task));
            }
        }
    }

    /** Drops the rest of the refused task's order; or, if it was the sequence of play that refused, of the whole line. */
    private static Agenda cutShort(Agenda agenda, Task refused) {
        return refused.kind().isPartOfOrder()
                ? agenda.without(
                        task -> task.kind().isPartOfOrder() && task.unit().equals(refused.unit()))
                : agenda.without(Task::isFresh).withWaiting(List.of());
    }

    private static void addUnseen(List<Report> reports, Play play, Agenda agenda) {
        List<Report> made = play.reports();
        reports.addAll(made.subList(Math.min(agenda.shown(), made.size()), made.size()));
    }
}
