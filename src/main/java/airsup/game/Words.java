package airsup.game;

import java.math.BigDecimal;
import java.util.Collection;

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
        StringBuilder series = new StringBuilder();
        int left = items.size();
        for (Object item : items) {
            left--;
            series.append(item).append(left > 1 ? ", " : left == 1 ? " " + conjunction + " " : "");
        }
        return series.toString();
    }

    public static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }

    public static String decimal(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
