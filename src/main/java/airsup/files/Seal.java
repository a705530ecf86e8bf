package airsup.files;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * The last key of a record's entry: a checksum of its text and of the seal before it. So an entry that was changed,
 * lost or doubled is found, though it is still good JSON. It guards against accidents, and anybody can forge it.
 */
record Seal(String sum) {
    /** What the first entry follows. */
    static final Seal NONE = new Seal("");

    private static final String KEY = ",\"sum\":\"";

    /** Adds the line for an entry that follows this seal, and gives its own. */
    Seal write(Fields entry, StringBuilder text) {
        String json = entry.json().toString();
        String body = json.substring(0, json.length() - 1);
        Seal next = after(body);
        text.append(body).append(next.ending()).append('\n');
        return next;
    }

    /** The seal of a line, if that line is whole and follows this one. */
    Optional<Seal> next(String line) {
        int key = line.lastIndexOf(KEY);
        Seal next = after(line.substring(0, Math.max(key, 0)));
        return key >= 0 && line.substring(key).equals(next.ending()) ? Optional.of(next) : Optional.empty();
    }

    private Seal after(String body) {
        CRC32 crc = new CRC32();
        crc.update(sum.getBytes(StandardCharsets.UTF_8));
        crc.update(body.getBytes(StandardCharsets.UTF_8));
        return new Seal(HexFormat.of().toHexDigits((int) crc.getValue()));
    }

    private String ending() {
        return KEY + sum + "\"}";
    }
}
