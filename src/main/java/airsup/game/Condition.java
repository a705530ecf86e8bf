package airsup.game;

import java.util.List;
import java.util.Locale;

/** What a scenario's clauses test. */
public sealed interface Condition {
    record All(List<Condition> parts) implements Condition {}

    record Any(List<Condition> parts) implements Condition {}

    record Not(Condition part) implements Condition {}

    record TurnIn(Range turns) implements Condition {}

    /** True only while a game-turn is being closed. */
    record TurnEnding() implements Condition {}

    record Count(String who, State state, Range range) implements Condition {}

    record CourseFlown() implements Condition {}

    /** The side has more victory points than any other. */
    record Leads(String side) implements Condition {}

    /** What is counted. */
    enum State {
        IN_PLAY,
        DESTROYED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Both ends are inside. */
    record Range(int from, int to) {
        public boolean holds(int number) {
            return number >= from && number <= to;
        }
    }
}
