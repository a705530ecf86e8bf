package airsup;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;

/** Edits a saved game as an opponent could, with the sums worked out afresh from the manual's description. */
public final class Forger {
    private Forger() {}

    public static void edit(Path save, UnaryOperator<String> change) throws IOException {
        Files.writeString(save, sealed(change.apply(Files.readString(save))));
    }

    public static String sealed(String game) {
        StringBuilder text = new StringBuilder();
        String sum = "";
        for (String line : game.lines().toList()) {
            int end = line.lastIndexOf(",\"sum\"");
            if (end >= 0) {
                CRC32 crc = new CRC32();
                crc.update((sum + line.substring(0, end)).getBytes(StandardCharsets.UTF_8));
                sum = HexFormat.of().toHexDigits((int) crc.getValue());
            }
            text.append(end < 0 ? line : line.substring(0, end) + ",\"sum\":\"" + sum + "\"}")
                    .append('\n');
        }
        return text.toString();
    }
}
