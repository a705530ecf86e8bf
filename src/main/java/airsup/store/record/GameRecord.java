package airsup.store.record;

import airsup.store.BadFile;
import airsup.store.FormatVersion;
import airsup.store.LockedFile;
import airsup.store.cards.YamlBox;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A saved game: one append-only text file, locked while in use, with a JSON object on each line. It stores positions
 * and not only orders, so opening it judges nothing, and a mended rule or card cannot break a game in progress.
 */
public final class GameRecord implements AutoCloseable {
    private static final String FORMAT = "airsup game";

    /** Version 1 would pass over held orders and the marks of a game by mail, and so play on in another game. */
    private static final int VERSION = 2;

    /** Enough of a file's start to hold its header. */
    private static final int HEAD = 1024;

    /** Enough of a file's end to hold the last entry's "over" and its checksum. */
    private static final int TAIL = 48;

    /** The records that this process has open. On POSIX systems, opening one again and closing it would drop its lock. */
    private static final Set<GameRecord> OPEN = ConcurrentHashMap.newKeySet();

    private final LockedFile file;
    private final Map<String, String> sourcesWritten = new HashMap<>();
    private int entriesWritten;
    private Checksum checksum = Checksum.NONE;
    private boolean finished;

    /** The header, or a missing line end, to be written before the next entry. */
    private String prefix = "";

    /** A record with the game that was in it, and whether an entry that was cut off in writing was left out. */
    public record Opened(GameRecord record, History history, boolean torn) {}

    private GameRecord(LockedFile file) {
        this.file = file;
        OPEN.add(this);
    }

    /** Refuses a file that holds anything. */
    public static void requireUnused(Path file) {
        if (file.toFile().isFile() && file.toFile().length() > 0) {
            throw taken(file);
        }
    }

    private static BadFile taken(Path file) {
        return new BadFile(file, "it exists, and a save never overwrites. Resume it, or name another file.");
    }

    public static GameRecord create(Path file) {
        requireUnused(file);
        try {
            GameRecord record = new GameRecord(LockedFile.create(free(file)));
            // Another process may have filled it before the lock was taken.
            if (!record.file.isEmpty()) {
                record.close();
                throw taken(file);
            }
            record.prefix = header();
            return record;
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private static String header() {
        return new JsonFields().put("format", FORMAT).put("version", VERSION).json() + "\n";
    }

    /** The game gets a box of its own, with the figures that it was played with. The file is not changed. */
    public static Opened open(Path file, YamlBox yamlBox) {
        try {
            GameRecord record = new GameRecord(LockedFile.open(free(file)));
            try {
                return record.read(yamlBox.unopened());
            } catch (IOException | BadFile failure) {
                record.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private Opened read(YamlBox box) throws IOException {
        String start = new String(file.read(HEAD), StandardCharsets.UTF_8);
        if (versionIn(file(), start.lines().findFirst().orElse("")).isEmpty()) {
            throw new BadFile(file(), "it is not a saved game. To play a script, use airsup run.");
        }
        byte[] bytes = file.read(LockedFile.LARGEST);
        RecordReader reader = new RecordReader(file(), bytes, box);
        History history = reader.history();
        if (!RecordCheck.holds(history.now().game())) {
            throw new BadFile(file(), "it is damaged: its parts do not make one game. It was left untouched.");
        }
        entriesWritten = history.size();
        finished = history.now().game().isOver();
        checksum = reader.checksum();
        sourcesWritten.putAll(box.sources());
        file.keepOnly(reader.intactLength());
        prefix = (isLineEnd(bytes[reader.intactLength() - 1]) ? "" : "\n")
                + (reader.version() < VERSION ? header() : "");
        return new Opened(this, history, reader.intactLength() < bytes.length);
    }

    private static boolean isLineEnd(byte last) {
        return last == '\n' || last == '\r';
    }

    /** Empty unless the line is a header. One may stand anywhere, where a newer airsup has gone on with the game. */
    static Optional<Integer> versionIn(Path file, String line) {
        JsonFields header = JsonFields.parse(line).orElseGet(JsonFields::new);
        Optional<Integer> version =
                new JsonPrimitive(FORMAT).equals(header.json().get("format"))
                        ? FormatVersion.version(String.valueOf(header.json().get("version")))
                        : Optional.empty();
        if (version.isPresent() && version.get() > VERSION) {
            throw BadFile.newer(file, version.get());
        }
        return version;
    }

    /** Whether there is no game in a file to go on with: its last entry says so, or it cannot be read. */
    public static boolean isFinished(Path file) {
        return holder(file).map(record -> record.finished).orElseGet(() -> endsFinished(file));
    }

    /** Whether this process has the file open, and so must not open it again. */
    public static boolean isOpen(Path file) {
        return !OPEN.isEmpty() && holder(file).isPresent();
    }

    private static Optional<GameRecord> holder(Path file) {
        return OPEN.stream().filter(record -> record.file.is(file)).findAny();
    }

    private static Path free(Path file) {
        if (isOpen(file)) {
            throw LockedFile.inUse(file);
        }
        return file;
    }

    private static boolean endsFinished(Path file) {
        try (RandomAccessFile saved = new RandomAccessFile(file.toFile(), "r")) {
            byte[] tail = new byte[(int) Math.min(saved.length(), TAIL)];
            saved.seek(saved.length() - tail.length);
            saved.readFully(tail);
            return new String(tail, StandardCharsets.UTF_8).contains("\"over\":true,");
        } catch (IOException unreadable) {
            return true;
        }
    }

    public Path file() {
        return file.path();
    }

    /** By any of its names. */
    public boolean isIn(Path other) {
        return file.is(other);
    }

    public boolean isReadOnly() {
        return !file.isWritable();
    }

    /** Whether its file still holds what was written to it, and no more. */
    public boolean isIntact() {
        try {
            file.requireUnchanged();
            return true;
        } catch (IOException | BadFile changed) {
            return false;
        }
    }

    /** Appends the entries that are not yet in the file, and waits until they are on the disk. */
    public void catchUp(History history) {
        if (entriesWritten == history.size() && isIntact()) {
            return;
        }
        Map<String, String> sources =
                new LinkedHashMap<>(history.now().game().box().sources());
        sources.entrySet().removeAll(sourcesWritten.entrySet());
        StringBuilder text = new StringBuilder(prefix);
        Checksum last = checksum;
        for (int i = entriesWritten; i < history.size(); i++) {
            last = last.write(EntrySchema.write(history, i, i == entriesWritten ? sources : Map.of()), text);
        }
        try {
            file.append(text.toString());
        } catch (IOException failure) {
            throw BadFile.of(file(), failure);
        }
        entriesWritten = history.size();
        finished = history.now().game().isOver();
        checksum = last;
        prefix = "";
        sourcesWritten.putAll(sources);
    }

    @Override
    public void close() {
        OPEN.remove(this);
        file.close();
    }
}
