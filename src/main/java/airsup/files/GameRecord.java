package airsup.files;

import airsup.game.Snapshot;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A saved game: one append-only text file, locked while in use, with a JSON object on each line. It stores positions
 * and not only orders, so opening it judges nothing, and a mended rule or card cannot break a game in progress.
 */
public final class GameRecord implements AutoCloseable {
    private static final String FORMAT = "airsup game";
    private static final int VERSION = 1;
    private static final int LARGEST = 1 << 30;

    /** The files that this process has locked. On POSIX systems, opening one again and closing it would drop the lock. */
    private static final Map<Path, GameRecord> HELD = new ConcurrentHashMap<>();

    private final Path file;
    private final FileChannel channel;
    private final Map<String, String> sourcesWritten = new HashMap<>();
    private int entriesWritten;
    private long length;
    private boolean finished;

    /** A record with the game that was in it, and whether an entry that was cut off in writing was left out. */
    public record Opened(GameRecord record, History history, boolean torn) {}

    private GameRecord(Path file, StandardOpenOption... options) throws IOException {
        this.file = file;
        if (holder(file).isPresent()) {
            throw inUse(file);
        }
        this.channel = FileChannel.open(file, options);
        if (!lock()) {
            channel.close();
            throw inUse(file);
        }
        HELD.put(file.toRealPath(), this);
    }

    private static Optional<GameRecord> holder(Path file) {
        try {
            return Optional.ofNullable(HELD.get(file.toRealPath()));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    private static BadFile inUse(Path file) {
        return new BadFile(file, "another airsup is using this game.");
    }

    private boolean lock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException ours) {
            return false;
        }
    }

    /** Refuses a file that holds anything. */
    public static void requireUnused(Path file) {
        if (file.toFile().length() > 0) {
            throw new BadFile(file, "it exists, and a save never overwrites. Resume it, or name another file.");
        }
    }

    public static GameRecord create(Path file) {
        requireUnused(file);
        try {
            return new GameRecord(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** The game gets a box of its own, with the figures that it was played with. */
    public static Opened open(Path file, Cardboard cardboard) {
        try {
            GameRecord record = new GameRecord(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
            try {
                return record.read(cardboard.unopened());
            } catch (IOException | BadFile failure) {
                record.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private Opened read(Cardboard box) throws IOException {
        byte[] bytes = Channels.newInputStream(channel).readNBytes(LARGEST);
        String text = new String(bytes, StandardCharsets.UTF_8);
        List<String> lines = text.lines().toList();
        requireFormat(lines.isEmpty() ? "" : lines.get(0));
        boolean torn =
                !text.endsWith("\n") && parse(lines.get(lines.size() - 1)).isEmpty();
        Optional<History> history = Optional.empty();
        for (int i = 1; i < lines.size() - (torn ? 1 : 0); i++) {
            try {
                if (!lines.get(i).isBlank()) {
                    history =
                            Optional.of(replay(box, history, parse(lines.get(i)).orElseThrow()));
                }
            } catch (RuntimeException damaged) {
                throw new BadFile(file, i + 1, "this entry is damaged, so the game was left untouched.");
            }
        }
        History game = history.orElseThrow(() -> new BadFile(file, "it holds no game."));
        entriesWritten = game.entries().size();
        finished = game.now().game().isOver();
        sourcesWritten.putAll(box.sources());
        length = bytes.length;
        while (torn && bytes[(int) length - 1] != '\n') {
            length--;
        }
        if (bytes[(int) length - 1] != '\n') {
            write("\n");
        }
        return new Opened(this, game, torn);
    }

    private void requireFormat(String firstLine) {
        Fields header = parse(firstLine).orElseGet(Fields::new);
        if (!new JsonPrimitive(FORMAT).equals(header.json().get("format"))) {
            throw new BadFile(file, "it is not a saved game. To play a script, use airsup run.");
        }
        if (!new JsonPrimitive(VERSION).equals(header.json().get("version"))) {
            throw new BadFile(file, "it was saved by a newer airsup, and was left untouched.");
        }
    }

    private static Optional<Fields> parse(String line) {
        try {
            return JsonParser.parseString(line) instanceof JsonObject object
                    ? Optional.of(new Fields(object))
                    : Optional.empty();
        } catch (JsonParseException malformed) {
            return Optional.empty();
        }
    }

    private static History replay(Cardboard box, Optional<History> history, Fields in) {
        Fields sources = in.part("sources");
        sources.json().keySet().forEach(path -> box.keep(path, sources.text(path)));
        History.Kind kind = in.constant("kind", History.Kind.class);
        Snapshot after =
                switch (kind) {
                    case PLAY -> play(box, history.map(History::now), in);
                    case UNDO -> history.flatMap(History::beforeLatest).orElseThrow();
                    case REDO ->
                        history.flatMap(History::lastUndone).orElseThrow().after();
                };
        History.Entry entry = new History.Entry(
                kind,
                Yaml.plain(in.text("line")),
                after,
                in.parts("dice", GameSchema::die),
                in.texts("report").stream().map(Yaml::plain).toList());
        history.ifPresent(earlier -> earlier.add(entry));
        return history.orElseGet(() -> new History(entry));
    }

    private static Snapshot play(Cardboard unopened, Optional<Snapshot> before, Fields in) {
        Cardboard box = before.map(old -> Cardboard.of(old.game())).orElse(unopened);
        Corrections.Change change = CorrectionSchema.read(in);
        if (change.isEmpty()) {
            return GameSchema.apply(box, before, in.part("parts"));
        }
        Cardboard corrected = box.corrected(box.corrections().after(change));
        return GameSchema.apply(
                corrected, before.map(old -> CorrectionSchema.refigured(old, corrected)), in.part("parts"));
    }

    /** Whether a file's last entry says that its game is over. */
    public static boolean isFinished(Path file) {
        return holder(file).map(record -> record.finished).orElseGet(() -> endsFinished(file));
    }

    private static boolean endsFinished(Path file) {
        try (RandomAccessFile saved = new RandomAccessFile(file.toFile(), "r")) {
            byte[] tail = new byte[(int) Math.min(saved.length(), 32)];
            saved.seek(saved.length() - tail.length);
            saved.readFully(tail);
            return new String(tail, StandardCharsets.UTF_8).strip().endsWith("\"over\":true}");
        } catch (IOException unreadable) {
            return true;
        }
    }

    public Path file() {
        return file;
    }

    /** Appends the entries that are not yet in the file, and waits until they are on the disk. */
    public void catchUp(History history) {
        List<History.Entry> entries = history.entries();
        if (entriesWritten == entries.size()) {
            return;
        }
        Map<String, String> sources =
                new LinkedHashMap<>(history.now().game().box().sources());
        sources.entrySet().removeAll(sourcesWritten.entrySet());
        StringBuilder text = new StringBuilder();
        if (entriesWritten == 0) {
            text.append(new Fields()
                            .put("format", FORMAT)
                            .put("version", VERSION)
                            .json())
                    .append('\n');
        }
        for (int i = entriesWritten; i < entries.size(); i++) {
            Optional<Snapshot> before =
                    i == 0 ? Optional.empty() : Optional.of(entries.get(i - 1).after());
            text.append(write(entries.get(i), before, i == entriesWritten ? sources : Map.of())
                            .json())
                    .append('\n');
        }
        try {
            write(text.toString());
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
        entriesWritten = entries.size();
        finished = history.now().game().isOver();
        sourcesWritten.putAll(sources);
    }

    private static Fields write(History.Entry entry, Optional<Snapshot> before, Map<String, String> sources) {
        Fields out = new Fields()
                .put("line", entry.line())
                .put("kind", entry.kind())
                .putParts("dice", entry.dice(), GameSchema::write)
                .putTexts("report", entry.report());
        if (entry.kind() == History.Kind.PLAY) {
            out.put("parts", GameSchema.changes(before, entry.after()));
            CorrectionSchema.write(out, before, entry.after());
        }
        if (!sources.isEmpty()) {
            Fields texts = new Fields();
            sources.forEach(texts::put);
            out.put("sources", texts);
        }
        return out.put("over", entry.after().game().isOver());
    }

    /** Writes after the last whole entry, over anything that a failed write left there. */
    private void write(String text) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
        channel.truncate(length);
        while (bytes.hasRemaining()) {
            channel.write(bytes, length + bytes.position());
        }
        channel.force(false);
        length += bytes.limit();
    }

    @Override
    public void close() {
        HELD.values().remove(this);
        try {
            channel.close();
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }
}
