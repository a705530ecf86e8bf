package airsup.game;

import airsup.cards.Halves;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The closed columns of every log sheet. It only grows, and each game shares it with those before. */
public final class Log {
    public static final Log EMPTY = of(List::of);

    /** An aircraft as it stood at the end of a game-turn, and the speed that it was left with. */
    public record Column(int turn, Aircraft aircraft, Halves nextSpeed) {}

    private final Supplier<List<Column>> oldest;
    private final @Nullable Log earlier;
    private final List<Column> latest;

    private Log(Supplier<List<Column>> oldest, @Nullable Log earlier, List<Column> latest) {
        this.oldest = oldest;
        this.earlier = earlier;
        this.latest = latest;
    }

    /** Play needs only the last game-turn's columns, so these are not fetched until the whole log is read. */
    public static Log of(Supplier<List<Column>> oldest) {
        return new Log(oldest, null, List.of());
    }

    /** With the columns of one more game-turn, unless it has them already. */
    public Log plus(List<Column> columns) {
        return columns.isEmpty() || columns.get(0).turn == lastTurn()
                ? this
                : new Log(oldest, this, List.copyOf(columns));
    }

    /** The last game-turn's. */
    public List<Column> latest() {
        return latest;
    }

    /** The aircraft as it stood at the end of the game-turn before this one. */
    public Optional<Aircraft> before(int turn, String name) {
        return latest.stream()
                .filter(column ->
                        column.turn == turn - 1 && column.aircraft.name().equals(name))
                .map(Column::aircraft)
                .findFirst();
    }

    /** Oldest first. */
    public List<Column> columns() {
        List<Column> added = since(EMPTY);
        int first = added.isEmpty() ? Integer.MAX_VALUE : added.get(0).turn;
        return Lists.join(
                oldest.get().stream().filter(column -> column.turn < first).toList(), added);
    }

    /** The columns added since the log was this older one. */
    public List<Column> since(Log older) {
        Deque<Column> columns = new ArrayDeque<>();
        for (Log log = this; log != null && log.lastTurn() > older.lastTurn(); log = log.earlier) {
            for (int i = log.latest.size() - 1; i >= 0; i--) {
                columns.push(log.latest.get(i));
            }
        }
        return List.copyOf(columns);
    }

    private int lastTurn() {
        return latest.isEmpty() ? 0 : latest.get(0).turn;
    }

    /** The same log with some columns changed or left out. */
    public Log edited(UnaryOperator<List<Column>> edit) {
        Log before = earlier == null ? this : earlier;
        return of(() -> edit.apply(before.columns())).plus(edit.apply(latest));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Log that && columns().equals(that.columns());
    }

    @Override
    public int hashCode() {
        return columns().size();
    }
}
