package airsup.store.record;

import airsup.dice.Die;
import airsup.game.Snapshot;
import airsup.text.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Every accepted line of one game, in order. Undo and redo are lines too: nothing is ever taken out. */
public final class History {

    /**
     * A line and what came of it.
     *
     * @param after the game that it left
     * @param report the answer that the players were given; a saved game keeps its rows, but not their roles
     * @param stopped whether the line stopped short of a choice that the players had yet to see
     * @param mail in a game by mail, the rows of an entry that tells of a seat or a block, and is no line of play
     * @param orders what the program chose in the course of it; absent where the record does not list that
     */
    public record Entry(
            Kind kind,
            String line,
            Snapshot after,
            List<Die> dice,
            List<Line> report,
            boolean stopped,
            Inquiry inquiry,
            List<String> mail,
            Optional<List<ComputerOrder>> orders) {
        public Entry(
                Kind kind,
                String line,
                Snapshot after,
                List<Die> dice,
                List<Line> report,
                boolean stopped,
                Inquiry inquiry) {
            this(kind, line, after, dice, report, stopped, inquiry, List.of(), Optional.empty());
        }

        public Entry(Kind kind, String line, Snapshot after, List<Die> dice, List<Line> report, boolean stopped) {
            this(kind, line, after, dice, report, stopped, Inquiry.NONE);
        }

        public Entry(Kind kind, String line, Snapshot after, List<Die> dice, List<Line> report) {
            this(kind, line, after, dice, report, false);
        }
    }

    /** Whether a line was a play, an undo or a redo. */
    public enum Kind {
        PLAY,
        UNDO,
        REDO
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Deque<Entry> standing = new ArrayDeque<>();
    private final Deque<Entry> undone = new ArrayDeque<>();

    private final BitSet goesOn = new BitSet();

    private final Entry opening;
    private Supplier<History> unread = () -> this;
    private int skipped;

    public History(Entry opening) {
        this(opening, opening);
    }

    private History(Entry opening, Entry first) {
        this.opening = opening;
        add(first);
    }

    /** A saved game from one of its plays on. The entries before that are read only when they are needed. */
    static History resumed(Entry opening, int skipped, Supplier<History> unread, Entry play) {
        History history = new History(opening, play);
        history.unread = unread;
        history.skipped = skipped;
        return history;
    }

    private void readAll() {
        if (skipped > 0) {
            History earlier = unread.get();
            entries.addAll(0, earlier.entries);
            standing.addAll(earlier.standing);
            skipped = 0;
        }
    }

    /** The line that began the game. */
    public Entry opening() {
        return opening;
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

    /** The entries from this index on make one step, of which a saved game holds all or none. */
    public void joinFrom(int first) {
        goesOn.set(first, Math.max(first, size() - 1));
    }

    /** Whether the next entry is of the same step. */
    boolean goesOn(int index) {
        return goesOn.get(index);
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
        return standing(1).map(Entry::after);
    }

    /** The line that stands so many before the last. */
    public Optional<Entry> standing(int back) {
        if (back >= standing.size()) {
            readAll();
        }
        return standing.stream().skip(back).findFirst();
    }

    /** The lines that have not been undone, oldest first. */
    public List<Entry> standing() {
        readAll();
        List<Entry> lines = new ArrayList<>(standing);
        Collections.reverse(lines);
        return lines;
    }

    public Optional<Entry> lastUndone() {
        return Optional.ofNullable(undone.peek());
    }

    /** How many lines there have been, undone or not. */
    public int size() {
        return skipped + entries.size();
    }

    public Entry get(int index) {
        if (index < skipped) {
            readAll();
        }
        return entries.get(index - skipped);
    }
}
