package airsup.files;

import airsup.dice.Die;
import airsup.game.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Every accepted line of one game, in order. Undo and redo are lines too: nothing is ever taken out. */
public final class History {

    /**
     * A line and what came of it.
     *
     * @param after the game that it left
     * @param account the answer that the players were given, in one string, since a long game keeps very many
     * @param stopped whether the line stopped short of a choice that the players had yet to see
     */
    public record Entry(Kind kind, String line, Snapshot after, List<Die> dice, String account, boolean stopped) {
        public Entry(Kind kind, String line, Snapshot after, List<Die> dice, List<String> report) {
            this(kind, line, after, dice, report, false);
        }

        public Entry(Kind kind, String line, Snapshot after, List<Die> dice, List<String> report, boolean stopped) {
            this(kind, line, after, dice, report.isEmpty() ? "" : String.join("\n", report) + "\n", stopped);
        }

        public List<String> report() {
            return account.lines().toList();
        }
    }

    /** A line that played, or one that moved along those that did. */
    public enum Kind {
        PLAY,
        UNDO,
        REDO
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Deque<Entry> standing = new ArrayDeque<>();
    private final Deque<Entry> undone = new ArrayDeque<>();

    public History(Entry opening) {
        add(opening);
    }

    public void add(Entry entry) {
        switch (entry.kind) {
            case PLAY -> {
                standing.push(entry);
                undone.clear();
            }
            case UNDO -> undone.push(standing.pop());
            case REDO -> standing.push(undone.pop());
        }
        entries.add(entry);
    }

    public Snapshot now() {
        return latest().after;
    }

    /** The last line that stands. */
    public Entry latest() {
        return standing.getFirst();
    }

    /** The game before the last line that stands, unless that line began it. */
    public Optional<Snapshot> beforeLatest() {
        return standing.stream().skip(1).findFirst().map(Entry::after);
    }

    /** The lines that have not been undone, oldest first. */
    public List<Entry> standing() {
        List<Entry> lines = new ArrayList<>(standing);
        Collections.reverse(lines);
        return lines;
    }

    public Optional<Entry> lastUndone() {
        return Optional.ofNullable(undone.peek());
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }
}
