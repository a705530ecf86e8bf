package airsup.game;

import airsup.dice.Die;
import airsup.dice.Rule;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What the referee can be given. */
public sealed interface Input {

    /**
     * Clauses for an aircraft or a side.
     *
     * @param unit empty if the players left it out
     * @param open whether the line ended in a comma
     */
    record Order(Optional<String> unit, List<Clause> clauses, boolean open) implements Input {

        public Subject subject() {
            return clauses.isEmpty() ? Subject.FLIGHT : clauses.get(0).subject();
        }

        public Order to(String name) {
            return new Order(Optional.of(name), clauses, open);
        }

        public Order with(List<Clause> changed) {
            return new Order(unit, changed, open);
        }
    }

    /** The words that move the game on. */
    enum Go implements Input {
        START,
        NEXT,
        PASS
    }

    /** The die that is owed. */
    record Thrown(Die die) implements Input {}

    /** Changes the game at once, outside the sequence of play. */
    sealed interface Edit extends Input {}

    record Place(Scenario.Unit unit) implements Edit {}

    record Switch(boolean on, List<Rule> rules) implements Edit {}

    record PickSetup(String name) implements Edit {}

    record Choose(String who, OptionalInt count, String type) implements Edit {}

    record Rename(String unit, String name) implements Edit {}

    record SetTurn(int turn) implements Edit {}

    record SetRows(String unit, List<Entry> entries) implements Edit {}
}
