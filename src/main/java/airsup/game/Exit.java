package airsup.game;

import airsup.board.Hex;
import airsup.board.Position;
import airsup.board.Sheet;
import java.util.Locale;
import java.util.Optional;

/**
 * An edge by which some aircraft leave play. On an open map it is an endless line, which others cross freely.
 *
 * @param name what the scenario's other clauses call it
 */
public record Exit(String name, Sheet sheet, Edge edge, Optional<String> who) {

    /** An edge of a sheet as it is printed: the top is row 01, and the left column 00. */
    public enum Edge {
        TOP,
        BOTTOM,
        LEFT,
        RIGHT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isCrossedAt(Position hex) {
        Hex local = sheet.hexAt(hex);
        return switch (edge) {
            case TOP -> local.row() < (local.column() & 1);
            case BOTTOM -> local.row() > Sheet.ROWS;
            case LEFT -> local.column() < 0;
            case RIGHT -> local.column() > Sheet.COLUMNS;
        };
    }

    /** Whether the hex is just off this very sheet, and not somewhere along the line of its edge. */
    public boolean borders(Position hex) {
        Hex local = sheet.hexAt(hex);
        return isCrossedAt(hex)
                && new Range(-2, Sheet.COLUMNS + 2).holds(local.column())
                && new Range(-2, Sheet.ROWS + 2).holds(local.row());
    }
}
