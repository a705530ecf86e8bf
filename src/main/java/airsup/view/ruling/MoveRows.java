package airsup.view.ruling;

import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.cards.TurnRate;
import airsup.game.aircraft.Move;
import airsup.game.report.Report;
import airsup.text.Page;
import java.util.List;

/** Gathers the moves of a flight into aligned rows: one for each run of like FPs. */
final class MoveRows {

    private MoveRows() {}

    /** A change of facing joins the FPs that earned it, and ends their row. */
    static boolean continues(List<Report.Moved> row, Report.Moved next) {
        if (row.isEmpty()) {
            return true;
        }
        Report.Moved last = row.get(row.size() - 1);
        Move move = next.move();
        if (!last.unit().equals(next.unit())
                || !last.move().kind().isFp()
                || last.note().isPresent()
                || last.move().rate().orElse(TurnRate.EZ) != move.rate().orElse(TurnRate.EZ)) {
            return false;
        }
        return move.kind() == Move.Kind.FACE
                || (move.kind() == last.move().kind()
                        && move.hand().equals(last.move().hand())
                        && Integer.signum(next.levels()) == Integer.signum(last.levels()));
    }

    static String heading(PlayArea area, List<Report.Moved> row) {
        Report.Moved first = row.get(0);
        Report.Moved last = row.get(row.size() - 1);
        int levels = 0;
        for (Report.Moved moved : row) {
            levels += moved.levels();
        }
        String fps =
                first.move().kind().isFp() ? "FP " + first.fp() + (last.fp() > first.fp() ? "-" + last.fp() : "") : "";
        Pose pose = last.move().pose();
        return "  " + Page.pad(fps, 9) + Page.pad(what(first.move(), last.move(), levels), 17)
                + Page.pad(area.label(pose.position()), 12) + Page.pad(area.compass(pose.facing()), 5)
                + Page.pad(pose.altitude(), 4);
    }

    private static String what(Move first, Move last, int levels) {
        String side = last.hand().map(hand -> " " + hand).orElse("");
        String turn = side + last.rate().map(rate -> " " + rate).orElse("");
        return switch (first.kind()) {
            case HFP -> levels != 0 ? vertical(levels, turn) : turn.isEmpty() ? "straight" : "turn" + turn;
            case VFP -> vertical(levels, turn);
            case PIVOT -> "face" + side;
            case FALL -> "fall " + -levels;
            case DISPLACEMENT_ROLL -> "displacement" + side;
            default -> first.kind().inWords() + turn;
        };
    }

    private static String vertical(int levels, String turn) {
        return (levels == 0 ? "start climb" : (levels > 0 ? "climb " : "dive ") + Math.abs(levels))
                + (turn.isEmpty() ? "" : "," + turn);
    }
}
