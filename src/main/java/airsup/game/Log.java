package airsup.game;

import airsup.cards.Halves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The closed columns of every log sheet. It only grows, and each game shares it with those before. */
public final class Log {
    public static final Log EMPTY = new Log(null, List.of(), 0);

    /** An aircraft as it stood at the end of a game-turn, and the speed that it was left with. */
    public record Column(int turn, Aircraft aircraft, Halves nextSpeed) {}

    private final @Nullable Log earlier;
    private final List<Column> latest;
    private final int size;

    private Log(@Nullable Log earlier, List<Column> latest, int size) {
        this.earlier = earlier;
        this.latest = latest;
        this.size = size;
    }

    public Log plus(List<Column> columns) {
        return columns.isEmpty() ? this : new Log(this, List.copyOf(columns), size + columns.size());
    }

    /** Oldest first. */
    public List<Column> columns() {
        return since(EMPTY);
    }

    /** The columns added since the log was this older one. */
    public List<Column> since(Log older) {
        List<Column> added = new ArrayList<>();
        for (Log log = this; log != null && log.size > older.size; log = log.earlier) {
            for (int i = log.latest.size() - 1; i >= 0; i--) {
                added.add(log.latest.get(i));
            }
        }
        Collections.reverse(added);
        return added;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Log that && columns().equals(that.columns());
    }

    @Override
    public int hashCode() {
        return size;
    }
}
