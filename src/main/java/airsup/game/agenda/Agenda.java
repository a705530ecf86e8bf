package airsup.game.agenda;

import airsup.dice.Die;
import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.game.Lists;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.text.Names;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The work that is left. When the first task has to wait, the game stays as it was before that task, and the task runs
 * again from its start with each new die or choice.
 *
 * @param queued the orders of aircraft and missiles that fly by turns, each in the order typed
 * @param waiting lines that the sequence of play has yet to reach
 * @param held orders given in advance, each to one aircraft by its exact name
 * @param dice those given to the first task so far
 * @param shown how many of the first task's reports the players have had
 * @param rolled who has rolled for what in this game-turn
 * @param decided who has made or declined which choice in this game-turn
 */
@RecordBuilder
public record Agenda(
        List<Task> tasks,
        List<Task> queued,
        List<Input> waiting,
        List<Input.Order> held,
        List<Die> dice,
        int shown,
        InputOptions options,
        List<Rolled> rolled,
        List<Decided> decided)
        implements AgendaBuilder.With {

    /** A roll that a unit has made. */
    public record Rolled(String unit, Purpose purpose) {
        /** As a saved game holds it. */
        public String key() {
            return unit + " " + purpose.key();
        }
    }

    /**
     * A choice that is settled.
     *
     * @param unit an aircraft or a side; empty if it is settled for all
     */
    public record Decided(Phase phase, String unit) {
        private boolean is(Phase other, String whose) {
            return phase == other && unit.equals(whose);
        }
    }

    public static Agenda of(Task.Kind kind) {
        return new Agenda(
                List.of(Task.of(kind)),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                0,
                InputOptions.PLAIN,
                List.of(),
                List.of());
    }

    public Agenda rolling(Roll roll) {
        return withRolled(
                Lists.plus(rolled, new Rolled(roll.unit(), roll.purpose().asSaved())));
    }

    /** Counts by key, as the die is seeded by it. */
    public int timesRolled(Roll roll) {
        String key = roll.purpose().key();
        return (int) Lists.count(
                rolled,
                made -> made.unit.equals(roll.unit()) && made.purpose.key().equals(key));
    }

    public List<Purpose> rollsOf(String unit, Purpose.Kind kind) {
        return rolled.stream()
                .filter(made -> made.unit.equals(unit) && made.purpose.kind() == kind)
                .map(Rolled::purpose)
                .toList();
    }

    /** The last task tells set-up, play and a finished game apart. */
    public boolean endsWith(Task.Kind kind) {
        return !tasks.isEmpty() && tasks.get(tasks.size() - 1).kind() == kind;
    }

    public boolean hasDecided(Phase phase, String unit) {
        return Lists.any(decided, choice -> choice.is(phase, unit));
    }

    public Agenda deciding(Phase phase, String unit) {
        return hasDecided(phase, unit) ? this : withDecided(Lists.plus(decided, new Decided(phase, unit)));
    }

    public Agenda reopening(Phase phase, String unit) {
        return withDecided(Lists.filter(decided, choice -> !choice.is(phase, unit)));
    }

    /** The order takes the place of any that its aircraft holds for the same choice. */
    public Agenda holding(Input.Order order) {
        return withHeld(Lists.put(held, order::replaces, order));
    }

    public Agenda withdrawing(Predicate<Input.Order> unwanted) {
        return withHeld(Lists.filter(held, unwanted.negate()));
    }

    /** The held order whose turn has come. Those for radar wait for the launches, as they would end that phase. */
    public Optional<Input.Order> heldFor(Owed.Decision asked) {
        if (held.isEmpty()) {
            return Optional.empty();
        }
        boolean closing = !waiting.isEmpty() && waiting.get(0) == Input.Go.NEXT;
        return held.stream()
                .filter(order -> asked.phase().isAfterFlights()
                        ? order.phase().isAfterFlights()
                                && (order.phase() == Phase.LAUNCH || asked.phase() != Phase.LAUNCH || closing)
                        : order.answers() == asked.phase()
                                && asked.who().contains(order.unit().orElseThrow()))
                .filter(order -> !waitsForLeader(order, asked))
                .min(Comparator.comparing(Input.Order::answers));
    }

    /** Where either could fly first, a follower lets its leader. */
    private static boolean waitsForLeader(Input.Order order, Owed.Decision asked) {
        return Lists.any(
                order.clauses(),
                clause -> clause instanceof Clause.Follow follow
                        && !Names.same(follow.leader(), order.unit().orElseThrow())
                        && Lists.any(asked.who(), name -> Names.same(name, follow.leader())));
    }

    public Agenda without(Predicate<Task> unwanted) {
        return withTasks(Lists.filter(tasks, unwanted.negate())).withQueued(Lists.filter(queued, unwanted.negate()));
    }
}
