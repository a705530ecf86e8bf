package airsup.view;

import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.cards.TurnRate;
import airsup.game.Move;
import airsup.game.Report;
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
        String fps =
                !first.move().kind().isFp() ? "" : "FP " + first.fp() + (last.fp() > first.fp() ? "-" + last.fp() : "");
        int levels = 0;
        for (Report.Moved moved : row) {
            levels += moved.levels();
        }
        Pose pose = last.move().pose();
        StringBuilder heading = new StringBuilder(Page.WIDTH).append("  ");
        Page.pad(heading, fps, 9);
        Page.pad(heading, what(first.move(), last.move(), levels), 17);
        Page.pad(heading, area.label(pose.position()), 12);
        Page.pad(heading, area.compass(pose.facing()).name(), 5);
        return Page.pad(heading, Integer.toString(pose.altitude()), 4).toString();
    }

    private static String what(Move first, Move last, int levels) {
        String side = last.hand().isPresent() ? " " + last.hand().get() : "";
        String turn = last.rate().isPresent() ? side + " " + last.rate().get() : side;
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
