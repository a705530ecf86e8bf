package airsup.game;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;

/** Small pieces of English that rulings share. */
public final class Words {
    private Words() {}

    /** Such as "1 FP" or "2.5 FPs". */
    public static String count(Object number, String noun) {
        String digits = number.toString();
        return digits + " " + noun + (digits.equals("1") || digits.equals("1~") ? "" : noun.endsWith("x") ? "es" : "s");
    }

    /** Such as "a, b and c". */
    public static String series(Collection<?> items, String conjunction) {
        List<String> words = items.stream().map(Object::toString).toList();
        if (words.size() < 2) {
            return String.join("", words);
        }
        return String.join(", ", words.subList(0, words.size() - 1)) + " " + conjunction + " "
                + words.get(words.size() - 1);
    }

    public static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }

    public static String decimal(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
