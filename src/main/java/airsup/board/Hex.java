package airsup.board;

/** A hex as printed on a sheet, such as A1016. */
public record Hex(String sheet, int column, int row) {

    /** The four digits alone. */
    public String number() {
        return Integer.toString(10_000 + 100 * column + row).substring(1);
    }

    @Override
    public String toString() {
        return sheet.concat(number());
    }
}
