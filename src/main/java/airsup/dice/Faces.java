package airsup.dice;

import java.util.OptionalInt;

/** A kind of die: so many faces, numbered upward from the lowest. */
public record Faces(int lowest, int count) {
    public static final Faces D10 = d(Roll.FACES);

    public static Faces d(int count) {
        return new Faces(1, count);
    }

    /** Whether this is the board game's one die, which needs no naming. */
    public boolean isUsual() {
        return lowest == 1 && count == Roll.FACES;
    }

    public int highest() {
        return lowest + count - 1;
    }

    /** The face that a typed number means. On ten-sided and percentile dice, 0 and the count are one face. */
    public OptionalInt read(int typed) {
        if (typed >= lowest && typed <= highest()) {
            return OptionalInt.of(typed);
        }
        boolean decimal = count == 10 || count == 100;
        return decimal && (typed == 0 || typed == count) ? OptionalInt.of(count - typed) : OptionalInt.empty();
    }

    @Override
    public String toString() {
        return "d" + count + (lowest == 1 ? "" : " (" + lowest + "-" + highest() + ")");
    }
}
