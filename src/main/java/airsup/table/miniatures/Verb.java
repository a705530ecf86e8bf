package airsup.table.miniatures;

import java.util.List;
import java.util.function.BiFunction;

/**
 * One command of an aid.
 *
 * @param operands the words that may follow it, as its help shows them
 * @param action gives the aid's next state
 */
record Verb<S>(String name, String operands, String summary, List<Option> options, BiFunction<Call, S, S> action) {

    static <S> Verb<S> of(
            String name, String operands, String summary, BiFunction<Call, S, S> action, Option... options) {
        return new Verb<>(name, operands, summary, List.of(options), action);
    }

    @Override
    public String toString() {
        return name;
    }
}
