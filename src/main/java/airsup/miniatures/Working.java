package airsup.miniatures;

import airsup.dice.Die;
import airsup.dice.Faces;
import airsup.dice.Figure;
import airsup.dice.Modifier;
import airsup.dice.Roll;
import airsup.dice.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The working of one line: the cells read, the dice rolled and what came of them. A line that stops at a missing cell
 * is worked again from the start, and gets the same dice.
 */
public final class Working {
    private final Book book;
    private final long seed;
    private final int line;
    private final List<Integer> typed;
    private final List<Remark> remarks = new ArrayList<>();
    private final Set<Figure<String>> figures = new LinkedHashSet<>();
    private final Map<String, Integer> results = new LinkedHashMap<>();
    private int rolls;

    /** The typed dice are used first. The program's follow from the seed and from how many lines have rolled before. */
    public Working(Book book, long seed, int line, List<Integer> typed) {
        this.book = book;
        this.seed = seed;
        this.line = line;
        this.typed = typed;
    }

    public String text(Cell cell) {
        Figure<String> figure = book.find(cell).orElseThrow(() -> new MissingCell(cell));
        figures.add(figure);
        return figure.value();
    }

    public int number(Cell cell) {
        return Integer.parseInt(text(cell));
    }

    /** Empty where the cell says none, or any. */
    public Optional<Integer> numberIfAny(Cell cell) {
        return Optional.of(text(cell))
                .filter(text -> !text.equals(Content.NONE) && !text.equals(Content.ANY))
                .map(Integer::valueOf);
    }

    /** Rolls against a number, and says whether it was made. */
    public boolean makes(Roll roll) {
        Roll.Need need = roll.need().orElseThrow();
        return read(roll, roll::isMadeBy, made -> made ? need.ifMade() : need.ifNot());
    }

    /** Rolls, and reads the result from the modified die. */
    public <T> T read(Roll roll, IntFunction<T> reading, Function<T, String> outcome) {
        Die die = draw(roll);
        T result = reading.apply(roll.need().isPresent() ? die.face() : roll.total(die.face()));
        remarks.add(new Remark.Rolled(roll, die, outcome.apply(result)));
        return result;
    }

    private Die draw(Roll roll) {
        int count = rolls++;
        if (count >= typed.size()) {
            return Die.rolled(seed, line, roll, count);
        }
        Faces faces = roll.faces();
        int face = faces.read(typed.get(count))
                .orElseThrow(() -> new Objection(
                        "The roll for " + roll.purpose() + " is from " + faces.lowest() + " to " + faces.highest()
                                + ", so die " + (count + 1) + " of --dice cannot be " + typed.get(count) + "."));
        return new Die(face, true);
    }

    public void say(Rule rule, String text) {
        remarks.add(new Remark.Said(rule, text));
    }

    public int sum(String title, List<Modifier> parts) {
        Remark.Sum sum = new Remark.Sum(title, List.copyOf(parts));
        remarks.add(sum);
        return sum.total();
    }

    /** A number that a script would want, and that no roll or record holds. */
    public void result(String name, int value) {
        results.put(name, value);
    }

    public List<Remark> remarks() {
        return List.copyOf(remarks);
    }

    public List<Figure<String>> figures() {
        return List.copyOf(figures);
    }

    public Map<String, Integer> results() {
        return Collections.unmodifiableMap(results);
    }

    public boolean hasRolled() {
        return rolls > 0;
    }

    public List<Integer> unusedDice() {
        return typed.subList(Math.min(rolls, typed.size()), typed.size());
    }
}
