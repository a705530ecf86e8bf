package airsup.miniatures;

/** A ruling needs a cell that is neither on the pages nor yet read from the player's book. */
public final class MissingCell extends RuntimeException {
    private final Cell cell;

    MissingCell(Cell cell) {
        super(cell.toString(), null, false, false);
        this.cell = cell;
    }

    public Cell cell() {
        return cell;
    }
}
