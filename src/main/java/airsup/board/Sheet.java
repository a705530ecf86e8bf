package airsup.board;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One map sheet as it lies on the table.
 *
 * @param origin where its corner hex 0000 is
 * @param sixths how far it is turned clockwise, in steps of 60 degrees
 */
public record Sheet(String name, Position origin, int sixths) {
    public static final int COLUMNS = 20;
    public static final int ROWS = 25;

    /** An upright sheet whose corner is this many columns and rows from the origin. The columns must be even. */
    public static Sheet upright(String name, int columns, int rows) {
        return new Sheet(name, lattice(columns, rows), 0);
    }

    private static Position lattice(int column, int row) {
        return new Position(2 * column, 2 * row - column - (column & 1));
    }

    public Position centreOf(int column, int row) {
        return origin.plus(lattice(column, row).rotated(sixths));
    }

    /** The hex as this sheet would number it if it had no edges. A hexside counts as one of its hexes. */
    public Hex hexAt(Position position) {
        Position local = position.minus(origin).rotated(-sixths);
        int column = local.q() >> 1;
        return new Hex(name, column, (local.r() + column + (column & 1)) >> 1);
    }

    /** Whether any part of the hex, or of either hex at the hexside, is on this sheet. */
    public boolean shows(Position position) {
        return hexesAt(position).stream().anyMatch(hex -> isShown(hexAt(hex)));
    }

    /** The hex itself, or the two that meet at a hexside. */
    public static List<Position> hexesAt(Position position) {
        return position.isHex() ? List.of(position) : position.hexesBeside();
    }

    /** A to Z. */
    public static boolean isLetter(String name) {
        return name.length() == 1 && name.charAt(0) >= 'A' && name.charAt(0) <= 'Z';
    }

    /** Whether this sheet names the hex. Half hexes belong to the sheet on their left, or above them. */
    static boolean isOwn(Hex hex) {
        return hex.column() >= 1 && hex.column() <= COLUMNS && hex.row() >= 1 && hex.row() <= ROWS;
    }

    /** Whether any part of the hex is on its sheet. */
    static boolean isShown(Hex hex) {
        return hex.column() >= 0 && hex.column() <= COLUMNS && hex.row() >= (hex.column() & 1) && hex.row() <= ROWS;
    }

    /** A sheet turned like this one, so many sheets to its right and below it. */
    Sheet neighbour(String newName, int across, int down) {
        return new Sheet(newName, centreOf(across * COLUMNS, down * ROWS), sixths);
    }

    // Written out because the generated pair takes tens of milliseconds to link on first use.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sheet that
                && name.equals(that.name)
                && origin.equals(that.origin)
                && sixths == that.sixths;
    }

    @Override
    public int hashCode() {
        return origin.hashCode();
    }
}
