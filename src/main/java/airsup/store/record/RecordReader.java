package airsup.store.record;

import airsup.game.Log;
import airsup.store.BadFile;
import airsup.store.cards.YamlBox;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Reads the entries of a saved game. It checks every checksum, but parses only the first entry and those of the last
 * game-turn. The rest wait until an undo, an export or a log sheet needs them.
 */
final class RecordReader {
    private static final byte[] ANEW = start(EntrySchema.ANEW);
    private static final byte[] SOURCES = start(EntrySchema.SOURCES);
    private static final String GOES_ON = "\"" + EntrySchema.GOES_ON + "\":true,\"sum\"";

    private final Path file;
    private final byte[] bytes;
    private final YamlBox box;
    private final List<Line> entries = new ArrayList<>();
    private final List<Checksum> checksums = new ArrayList<>(List.of(Checksum.NONE));
    private int intactLength;
    private int version;
    private Optional<History> earlier = Optional.empty();

    private record Line(int number, int from, int to) {}

    /** The bytes begin with a header. */
    RecordReader(Path file, byte[] bytes, YamlBox box) {
        this.file = file;
        this.bytes = bytes;
        this.box = box;
        this.intactLength = bytes.length;
        for (int from = 0, number = 1; from < bytes.length; number++) {
            int end = endOfLine(from);
            if (!take(stripped(number, from, end), end == bytes.length)) {
                intactLength = from;
            }
            from = end + (end + 1 < bytes.length && bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1);
        }
        dropUnfinishedStep();
    }

    /** Part of a block of mail would leave a game that neither takes the block again nor agrees with its sender's. */
    private void dropUnfinishedStep() {
        while (!entries.isEmpty() && text(entries.get(entries.size() - 1)).contains(GOES_ON)) {
            intactLength = entries.remove(entries.size() - 1).from;
            checksums.remove(checksums.size() - 1);
        }
    }

    private static byte[] start(String key) {
        return ("{\"" + key + "\":").getBytes(StandardCharsets.UTF_8);
    }

    private int endOfLine(int from) {
        byte[] text = bytes;
        int end = from;
        while (end < text.length && text[end] != '\n' && text[end] != '\r') {
            end++;
        }
        return end;
    }

    private Line stripped(int number, int start, int end) {
        int from = start;
        int to = end;
        while (from < to && Character.isWhitespace(bytes[from])) {
            from++;
        }
        while (from < to && Character.isWhitespace(bytes[to - 1])) {
            to--;
        }
        return new Line(number, from, to);
    }

    /** False for a last line that was cut off in writing. */
    private boolean take(Line line, boolean unended) {
        Optional<Checksum> next = checksum().next(bytes, line.from, line.to);
        if (next.isPresent()) {
            entries.add(line);
            checksums.add(next.get());
        } else if (line.from < line.to && unended) {
            return false;
        } else if (line.from < line.to) {
            version = GameRecord.versionIn(file, text(line)).orElseThrow(() -> damaged(line));
        }
        return true;
    }

    private String text(Line line) {
        return new String(bytes, line.from, line.to - line.from, StandardCharsets.UTF_8);
    }

    /** The last header's. */
    int version() {
        return version;
    }

    /** The last entry's. */
    Checksum checksum() {
        return checksums.get(checksums.size() - 1);
    }

    /** How many bytes come before an entry or a step that was cut off; all of them if none was. */
    int intactLength() {
        return intactLength;
    }

    History history() {
        if (entries.isEmpty()) {
            throw new BadFile(file, "it holds no game.");
        }
        History opening =
                new History(reading(entries.get(0), in -> EntrySchema.opening(EntrySchema.keepSources(box, in), in)));
        for (Line line : entries.subList(1, entries.size())) {
            if (begins(line, SOURCES)) {
                reading(line, in -> EntrySchema.keepSources(box, in));
            }
        }
        int last = lastAnew();
        if (last <= 1) {
            return extended(opening, 1, entries.size());
        }

        Supplier<History> unread = () -> earlier(opening.opening(), last);
        Log log = Log.of(() -> unread.get().now().game().log().columns());
        History.Entry anew = reading(entries.get(last), in -> EntrySchema.play(opening.now(), log, in));
        return extended(History.resumed(opening.opening(), last, unread, anew), last + 1, entries.size());
    }

    /** The last play that was written anew and has not been undone since, even for a moment. */
    private int lastAnew() {
        int undone = 0;
        int index = entries.size() - 1;
        for (; index > 0 && (undone > 0 || !begins(entries.get(index), ANEW)); index--) {
            undone = text(entries.get(index)).contains(EntrySchema.UNDO) ? undone + 1 : Math.max(0, undone - 1);
        }
        return index;
    }

    private History earlier(History.Entry opening, int count) {
        if (earlier.isEmpty()) {
            earlier = Optional.of(extended(new History(opening), 1, count));
        }
        return earlier.get();
    }

    private boolean begins(Line line, byte[] start) {
        return Arrays.equals(bytes, line.from, Math.min(line.to, line.from + start.length), start, 0, start.length);
    }

    private History extended(History history, int from, int to) {
        entries.subList(from, to).forEach(line -> history.add(reading(line, in -> EntrySchema.entry(history, in))));
        return history;
    }

    private <T> T reading(Line line, Function<JsonFields, T> reader) {
        try {
            return reader.apply(JsonFields.parse(text(line)).orElseThrow());
        } catch (RuntimeException unreadable) {
            throw damaged(line);
        }
    }

    private BadFile damaged(Line line) {
        boolean afterOthers = !entries.isEmpty() && entries.get(0).number < line.number;
        return new BadFile(
                file,
                line.number,
                "this entry is damaged, so the game was left untouched."
                        + (afterOthers ? " A copy of the lines before it will open." : ""));
    }
}
