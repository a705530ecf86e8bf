package airsup.board;

/** The twelve directions on the grid, as on a clock face lying on the first sheet. {@link Compass} names them. */
public enum Direction {
    TWELVE(0, -1),
    ONE(1, -2),
    TWO(1, -1),
    THREE(2, -1),
    FOUR(1, 0),
    FIVE(1, 1),
    SIX(0, 1),
    SEVEN(-1, 2),
    EIGHT(-1, 1),
    NINE(-2, 1),
    TEN(-1, 0),
    ELEVEN(-1, -1);

    private static final Direction[] ALL = values();

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of two numbers.
    private final Position unit;

    Direction(int q, int r) {
        this.unit = new Position(q, r);
    }

    public static Direction ofHour(int hour) {
        return ALL[Math.floorMod(hour, 12)];
    }

    @SuppressWarnings("EnumOrdinal") // The constants are the hours.
    public int hour() {
        return ordinal();
    }

    /** Whether flight this way runs along hexsides, so that hex and hexside alternate. */
    boolean followsHexsides() {
        return hour() % 2 == 1;
    }

    /** The step to the nearest lattice point this way. */
    public Position unit() {
        return unit;
    }

    /** The step that one HFP makes. */
    public Position step() {
        return followsHexsides() ? unit() : unit().times(2);
    }

    /** Turned by this many facings of 30 degrees. */
    public Direction turned(Hand hand, int facings) {
        return ofHour(hour() + hand.sign() * facings);
    }

    /** The facings between the two the short way round, 0 to 6. */
    public int facingsTo(Direction other) {
        int clockwise = Math.floorMod(other.hour() - hour(), 12);
        return Math.min(clockwise, 12 - clockwise);
    }

    /** The short way round to the other direction. */
    public Hand handToward(Direction other) {
        return Math.floorMod(other.hour() - hour(), 12) <= 6 ? Hand.R : Hand.L;
    }
}
