package airsup.game;

import airsup.dice.Die;
import airsup.dice.Rule;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;

/**
 * The work that is left. When the first task has to wait, the game stays as it was before that task, and the task runs
 * again from its start with each new die or choice.
 *
 * @param waiting lines that the sequence of play has yet to reach
 * @param dice those given to the first task so far
 * @param shown how many of the first task's reports the players have had
 * @param waived the rules that {@code force} has set aside for the line under way
 * @param rolled who has rolled for what in this game-turn
 */
@RecordBuilder
public record Agenda(
        List<Task> tasks, List<Input> waiting, List<Die> dice, int shown, Set<Rule> waived, List<String> rolled)
        implements AgendaBuilder.With {

    public static Agenda of(Task.Kind kind) {
        return new Agenda(List.of(Task.of(kind)), List.of(), List.of(), 0, Set.of(), List.of());
    }
}
