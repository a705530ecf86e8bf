package airsup.store.mail;

import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.store.yaml.Yaml;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * One message of a game by mail: a cover for people, and a code that holds the signed fields. Only ASCII letters and
 * digits count in either, so quoting and rewrapping change nothing.
 */
public final class Block {
    /** The word that each of a block's three markers begins with. */
    public static final String MARK = "AIRSUP";

    public static final String BEGINS = MARK + " MAIL BEGINS";
    public static final int LONGEST_CODE = 64_000;
    public static final int LARGEST_CONTENT = 256_000;

    private static final String CODE = MARK + " CODE";
    private static final String ENDS = MARK + " MAIL ENDS";
    private static final byte VERSION = 1;
    private static final int ROW = 64;

    /** Some mail programs quote with the writer's initials. */
    private static final Pattern INITIALS = Pattern.compile("(?m)^(?:[ >]*+[A-Z]{1,3}>){1,9}");

    private static final Pattern IGNORED = Pattern.compile("[^A-Za-z0-9]+");
    private static final Pattern LIKE_A_MARKER = Pattern.compile(String.join("[^A-Za-z0-9]*+", MARK.split("")));

    private final Fields fields;
    private final byte[] signature;

    private Block(Fields fields, byte[] signature) {
        this.fields = fields;
        this.signature = signature;
    }

    /** The rows of a new block. The signature covers the cover too. */
    public static List<String> write(List<String> cover, Fields fields, Secret secret) {
        // The prompt drops what follows a #, and the block may be pasted there.
        List<String> shown = Lists.map(
                cover,
                row -> LIKE_A_MARKER
                        .matcher(row.replace('#', ' ').replace('>', ' '))
                        .replaceAll("airsup")
                        .stripTrailing());
        String content = content(fields.with(Key.COVER, coverHash(squeezed(String.join("\n", shown)))));
        byte[] bytes = content.getBytes(StandardCharsets.UTF_8);
        byte[] packed = deflated(bytes);
        String code = new BigInteger(ByteBuffer.allocate(1 + Secret.SIGNATURE_BYTES + packed.length)
                        .put(VERSION)
                        .put(secret.sign(content))
                        .put(packed)
                        .array())
                .toString(Character.MAX_RADIX);
        if (code.length() > LONGEST_CODE || bytes.length > LARGEST_CONTENT) {
            throw tooLarge();
        }
        List<String> rows = new ArrayList<>(Lists.plus(Lists.join(List.of(BEGINS), shown), CODE));
        for (int from = 0; from < code.length(); from += ROW) {
            rows.add(code.substring(from, Math.min(code.length(), from + ROW)));
        }
        return Lists.plus(rows, ENDS);
    }

    private static byte[] deflated(byte[] bytes) {
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(bytes))) {
            return in.readAllBytes();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static String content(Fields fields) {
        return String.join("\n", fields.rows());
    }

    private static String coverHash(String squeezed) {
        return Hashes.of(squeezed).substring(0, 32);
    }

    private static String squeezed(String text) {
        return IGNORED.matcher(INITIALS.matcher(text).replaceAll("")).replaceAll("");
    }

    /** Whether a line is a block's first, quoted or not. */
    public static boolean isBegunBy(String line) {
        return squeezed(line).startsWith(squeezed(BEGINS));
    }

    /** Whether a text holds the last words of a block. */
    public static boolean endsIn(String text) {
        return squeezed(text).contains(squeezed(ENDS));
    }

    /** Whether a text is one block as it was written, and nothing more. */
    public static boolean isAlone(String text) {
        return text.startsWith(BEGINS) && text.strip().endsWith(ENDS) && text.lastIndexOf(BEGINS) == 0;
    }

    /** The text of each block in a mail, which may quote older ones. Nothing in them is checked yet. */
    public static List<String> allIn(String mail) {
        List<String> parts = List.of(squeezed(mail).split(squeezed(BEGINS), -1));
        return Lists.map(Lists.rest(parts), part -> {
            int end = part.indexOf(squeezed(ENDS));
            return BEGINS + (end < 0 ? part : part.substring(0, end) + ENDS);
        });
    }

    /** Takes the text of one block. Only its signature is left to be checked. */
    public static Block read(String block) {
        String text = squeezed(block);
        int code = text.indexOf(squeezed(CODE));
        int end = text.indexOf(squeezed(ENDS));
        if (!text.startsWith(squeezed(BEGINS)) || code < 0 || end < code) {
            throw new Refusal("That block is cut short: it must run from " + BEGINS + " to " + ENDS + ".");
        }
        Block read = decoded(text.substring(code + squeezed(CODE).length(), end));
        if (!read.fields
                .text(Key.COVER)
                .equals(coverHash(text.substring(squeezed(BEGINS).length(), code)))) {
            throw altered();
        }
        return read;
    }

    private static Block decoded(String code) {
        if (code.length() > LONGEST_CODE) {
            throw tooLarge();
        }
        byte[] bytes = code.isEmpty() ? new byte[0] : new BigInteger(code, Character.MAX_RADIX).toByteArray();
        int start = 1 + Secret.SIGNATURE_BYTES;
        if (bytes.length <= start) {
            throw altered();
        }
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes, start, bytes.length - start))) {
            byte[] content = in.readNBytes(LARGEST_CONTENT + 1);
            if (content.length > LARGEST_CONTENT) {
                throw tooLarge();
            } else if (bytes[0] != VERSION) {
                throw new Refusal("That block is altered, or was written by a newer airsup.");
            }
            List<String> rows =
                    new String(content, StandardCharsets.UTF_8).lines().toList();
            return new Block(new Fields(Lists.map(rows, Yaml::plain)), Arrays.copyOfRange(bytes, 1, start));
        } catch (IOException damaged) {
            throw altered();
        }
    }

    public static Refusal altered() {
        return new Refusal("That block has been altered or damaged on its way. Ask for it to be sent again.");
    }

    private static Refusal tooLarge() {
        return new Refusal("A block may have at most " + LONGEST_CODE + " letters of code, which hold at most "
                + LARGEST_CONTENT + " bytes.");
    }

    public Fields fields() {
        return fields;
    }

    /** Each block names the one before by this, so it stands for the whole game so far. */
    public String id() {
        return Hashes.of(content(fields));
    }

    /** Counted from 1 between two seats; 0 if it states none. */
    public int number() {
        String stated = fields.text(Key.NUMBER);
        return stated.matches("[0-9]{1,9}") ? Integer.parseInt(stated) : 0;
    }

    public String from() {
        return fields.text(Key.FROM);
    }

    public String to() {
        return fields.text(Key.TO);
    }

    public boolean isSignedBy(String signer) {
        return Secret.signed(signer, content(fields), signature);
    }
}
