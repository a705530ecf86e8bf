package airsup.referee;

import airsup.cards.Box;
import airsup.dice.Rule;
import airsup.game.Agenda;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Owed;
import airsup.game.Refusal;
import airsup.game.Report;
import airsup.game.Scenario;
import airsup.game.Task;
import airsup.rules.Pause;
import airsup.rules.Play;
import airsup.rules.scenario.Deployment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The one pure step. It gives the next game, or throws a {@link Refusal} and changes nothing. A game stops wherever a
 * die or a choice is owed, can be saved there, and goes on when it is given.
 */
public final class Referee {
    private Referee() {}

    /** How a refusal is met. A line that has been accepted cannot be refused later, only cut short. */
    private enum Manner {
        JUDGING,
        REHEARSING,
        CARRYING_ON
    }

    public static Ruling begin(Box box, Scenario scenario) {
        Play play = new Play(Deployment.empty(box, scenario, scenario.setups().get(0)), false);
        Deployment.deploy(play);
        return run(play.game(), play.reports(), Manner.CARRYING_ON);
    }

    public static Owed owed(Game game) {
        return run(game, List.of(), Manner.CARRYING_ON).owed();
    }

    /** The waived rules are those that the players have forced this line past. */
    public static Ruling step(Game before, Input input, Set<Rule> waived) {
        Agenda agenda = before.agenda();
        if (input instanceof Input.Thrown thrown) {
            Game game = before.withAgenda(agenda.withDice(Lists.plus(agenda.dice(), thrown.die())));
            return run(game, List.of(), Manner.CARRYING_ON);
        }
        if (input instanceof Input.Edit edit) {
            if (!agenda.dice().isEmpty()) {
                throw new Refusal(Rule.SEQUENCE_OF_PLAY, "A ruling is half rolled: finish it, or undo it, first");
            }
            Play play = new Play(before.withAgenda(agenda.withWaived(waived)), false);
            Edits.apply(play, edit);
            return run(Sequence.settle(play), play.reports(), Manner.CARRYING_ON);
        }
        Ruling ruling = run(given(before, input, waived), List.of(), Manner.JUDGING);
        return judge(ruling.game()) ? ruling : new Ruling(ruling.game(), ruling.reports(), ruling.owed(), true);
    }

    /**
     * Where something is owed halfway through a line, refuses the rest now if it is illegal whatever the dice. Says
     * whether the whole line could be judged.
     */
    public static boolean judge(Game game) {
        return !isMidLine(game)
                || !isMidLine(run(game, List.of(), Manner.REHEARSING).game());
    }

    /** What a line would do if every risk came to nothing. It stops at a roll that has no such outcome. */
    public static Ruling rehearse(Game game, Input input, Set<Rule> waived) {
        if (input instanceof Input.Edit) {
            return step(game, input, waived);
        }
        return run(given(game, input, waived), List.of(), Manner.REHEARSING);
    }

    private static Game given(Game game, Input input, Set<Rule> waived) {
        Agenda agenda = game.agenda();
        return game.withAgenda(
                agenda.withWaiting(Lists.plus(agenda.waiting(), input)).withWaived(waived));
    }

    private static boolean isMidLine(Game game) {
        if (!game.agenda().waiting().isEmpty()) {
            return true;
        }
        for (Task task : game.agenda().tasks()) {
            if (task.kind().isPartOfOrder()) {
                return true;
            }
        }
        return false;
    }

    private static Ruling run(Game start, List<Report> earlier, Manner manner) {
        Game game = start;
        List<Report> reports = new ArrayList<>(earlier);
        while (true) {
            Agenda agenda = game.agenda();
            Task task = agenda.tasks().get(0);
            Play play = new Play(
                    game.withAgenda(agenda.withTasks(Lists.rest(agenda.tasks()))), manner == Manner.REHEARSING);
            try {
                Sequence.perform(play, task);
                game = Sequence.settle(play);
                reports.addAll(unseen(play, agenda));
            } catch (Pause pause) {
                reports.addAll(unseen(play, agenda));
                return new Ruling(
                        game.withAgenda(agenda.withShown(play.reports().size())), reports, pause.owed(), false);
            } catch (Refusal refusal) {
                if (manner != Manner.CARRYING_ON || !isMidLine(game)) {
                    throw refusal.atClause(task.source());
                }
                reports.add(new Report.CutShort(refusal.atClause(task.source())));
                game = game.withAgenda(agenda.withWaiting(List.of())
                        .withTasks(agenda.tasks().stream()
                                .filter(left -> !left.kind().isPartOfOrder())
                                .toList()));
            }
        }
    }

    private static List<Report> unseen(Play play, Agenda agenda) {
        List<Report> all = play.reports();
        return agenda.shown() == 0 ? all : all.subList(Math.min(agenda.shown(), all.size()), all.size());
    }
}
