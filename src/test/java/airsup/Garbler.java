package airsup;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes seeded slips in good text: words lost, doubled, cut short or replaced by awkward ones. */
public final class Garbler {
    private static final Pattern WORD = Pattern.compile("[\\w./+-]+|\\S");
    private static final List<String> AWKWARD = List.of(
            "0",
            "1",
            "-1",
            "0.5",
            "0.3",
            "99",
            "360",
            "2147483647",
            "99999999999999999999",
            "1e9",
            "1/2",
            "5-2",
            "NA",
            "none",
            "all",
            "yes",
            "blue",
            "A0000",
            "A2025/2125",
            "Z9999",
            "F-4E",
            "AIM-9L",
            "L",
            "ET",
            "force",
            "try",
            "chart",
            "card",
            "help",
            "turn",
            ":",
            ",",
            "-",
            "/",
            "[]",
            "{}",
            "[",
            "\"",
            "''",
            "*x",
            "%s",
            "\\",
            "\t",
            "\u00bd",
            "\u0663",
            "\u0130",
            "\u001b[2J",
            "\ud83d\ude80");

    private final Random random;

    public Garbler(long seed) {
        this.random = new Random(seed);
    }

    /** One slip, or sometimes several. */
    public String line(String good) {
        String garbled = slip(good);
        return random.nextInt(3) == 0 ? line(garbled) : garbled;
    }

    /** A file with one of its lines garbled, lost, doubled or indented. */
    public String file(String good) {
        List<String> lines = new ArrayList<>(good.lines().toList());
        int index = random.nextInt(lines.size());
        switch (random.nextInt(10)) {
            case 0 -> lines.remove(index);
            case 1 -> lines.add(index, lines.get(random.nextInt(lines.size())));
            case 2 -> lines.set(index, "  " + lines.get(index));
            default -> lines.set(index, slip(lines.get(index)));
        }
        return String.join("\n", lines);
    }

    /** Mostly a slip, and at times what a bad disk or transfer does: the file is cut short, or a byte is changed. */
    public byte[] bytes(String good) {
        byte[] bytes = good.getBytes(StandardCharsets.UTF_8);
        int index = random.nextInt(bytes.length);
        return switch (random.nextInt(6)) {
            case 0 -> Arrays.copyOf(bytes, index);
            case 1 -> {
                bytes[index] = (byte) random.nextInt(256);
                yield bytes;
            }
            default -> file(good).getBytes(StandardCharsets.UTF_8);
        };
    }

    private String slip(String text) {
        String awkward = AWKWARD.get(random.nextInt(AWKWARD.size()));
        List<MatchResult> words = WORD.matcher(text).results().toList();
        if (words.isEmpty()) {
            return awkward;
        }
        MatchResult word = words.get(random.nextInt(words.size()));
        String instead =
                switch (random.nextInt(8)) {
                    case 0 -> "";
                    case 1 -> word.group().substring(0, word.group().length() / 2);
                    case 2 -> words.get(random.nextInt(words.size())).group();
                    case 3 -> awkward + " " + word.group();
                    default -> awkward;
                };
        return text.substring(0, word.start()) + instead + text.substring(word.end());
    }
}
