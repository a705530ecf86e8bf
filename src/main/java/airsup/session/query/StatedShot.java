package airsup.session.query;

import airsup.board.AngleOff;
import airsup.board.Compass;
import airsup.board.Diagrams;
import airsup.board.Direction;
import airsup.board.Label;
import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.board.Sheet;
import airsup.cards.Box;
import airsup.cards.Store;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.agenda.Owed;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.RadarState;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.input.LogEntry;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.notation.LineParser;
import airsup.notation.Query;
import airsup.referee.Referee;
import airsup.referee.Ruling;
import airsup.rules.missiles.MissileOdds;
import airsup.text.Line;
import airsup.text.Page;
import airsup.view.Reply;
import airsup.view.ruling.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers {@code odds}: lays two counters out as stated, flies the firer into place, and asks the referee. */
final class StatedShot {
    private static final String FIRER = "Firer";
    private static final String TARGET = "Target";

    /** In half hexes: a little more than guns reach. */
    private static final int AROUND = 6;

    private final Box box;
    private final Query.Odds odds;

    private record Layout(Pose firer, Pose target) {}

    private StatedShot(Box box, Query.Odds odds) {
        this.box = box;
        this.odds = odds;
    }

    static Reply answer(Box box, Query.Odds odds) {
        return new StatedShot(box, odds).answer();
    }

    private Reply answer() {
        Optional<Store> missile = odds.missile().map(this::missile);
        List<Label> labels = Stream.of(odds.firer(), odds.target())
                .flatMap(stated -> stated.row(LogEntry.Location.class).stream())
                .map(LogEntry.Location::label)
                .toList();
        boolean placed =
                labels.size() == 2 && odds.range().isEmpty() && odds.arc().isEmpty();
        if (!placed
                && (!labels.isEmpty() || odds.range().isEmpty() || odds.arc().isEmpty())) {
            throw new Refusal(Line.withOrders(
                    "Give either a range and an arc, as in `range 1 arc 60`, or a position after each type, as"
                            + " in `A1020 N 15`."));
        }
        // Far enough east that the firer is on the table too.
        Label middle = Label.parse((char) ('A' + (odds.range().orElse(0) + AROUND) / Sheet.COLUMNS) + "1513")
                .orElseThrow();
        ScratchGame table = ScratchGame.open(box, placed ? labels.stream() : Stream.of(middle), odds.rules());
        Layout stated = new Layout(
                table.pose(ScratchGame.spot(levelled(odds.firer(), odds.target()), middle, Compass.E)),
                table.pose(ScratchGame.spot(levelled(odds.target(), odds.firer()), middle, Compass.N)));
        Ruling ruling = flyIn(table, placed ? stated : arranged(stated));
        if (ruling.owed() instanceof Owed.DieRoll die) {
            throw new Refusal(
                    "The shot would depend on a roll for " + die.roll().purpose() + ".");
        }
        List<Report> reports = missile.isPresent()
                ? launch(ruling.game(), missile.get())
                : ruling.reports().stream()
                        .filter(report -> report instanceof Report.Foreseen
                                || report instanceof Report.Odds
                                || (report instanceof Report.Note note
                                        && note.rule().equals(Optional.of(Rule.GUN_ATTACKS))))
                        .toList();
        Page page = new Page().all(Narrator.tell(ruling.game(), reports));
        if (missile.isPresent()) {
            page.line("That includes the launch roll. It supposes that the missile is neither decoyed nor outflown,"
                    + " and arrives on the firer's heading.");
        }
        return Reply.of(page.lines()).withReports(reports);
    }

    private Store missile(String name) {
        Store store = box.store(name);
        if (store.missile().isEmpty()) {
            throw new Refusal(store.name() + " is no missile.");
        }
        return store;
    }

    /** With no altitude of its own, an aircraft is level with the other. */
    private static Query.Stated levelled(Query.Stated one, Query.Stated other) {
        return new Query.Stated(
                one.type(),
                Stream.concat(other.row(LogEntry.Altitude.class).stream(), one.rows().stream())
                        .toList());
    }

    /** The first way to lay the counters that gives the range and the arc. */
    private Layout arranged(Layout stated) {
        int range = odds.range().orElseThrow();
        AngleOff arc = odds.arc().orElseThrow();
        boolean guns = odds.missile().isEmpty();
        if (odds.tracking() > 0 && arc.degrees() > 60) {
            throw new Refusal(Rule.GUNSIGHT_TRACKING, "Tracking needs the 60 arc or less");
        }
        // Some gun shots are open only against a target on a hexside.
        for (Position position : around(stated.target().position(), guns ? 1 : 0)) {
            int level = stated.target().altitude();
            for (Pose firer : atRange(
                    new Pose(position, Direction.TWELVE, level), stated.firer().altitude(), range)) {
                for (Direction facing : Direction.values()) {
                    Pose target = new Pose(position, facing, level);
                    AngleOff found = AngleOff.of(firer, target);
                    if (target.liesOnGrid()
                            && (guns ? found == arc : found.degrees() == arc.degrees())
                            && (odds.tracking() == 0 || Diagrams.onTrackingLine(firer, target))) {
                        return new Layout(firer, target);
                    }
                }
            }
        }
        throw new Refusal(
                guns ? Rule.GUN_RANGE : Rule.MISSILE_DATA,
                "At those altitudes no position " + (guns ? "within a gun's reach of 2 " : "") + "is at range " + range
                        + " and the " + arc.inWords()
                        + (guns && arc == AngleOff.ARC_180 ? "; for the 180 line, type arc head-on" : ""));
    }

    /** Where the firer could be: due west for a missile, and for guns with the target anywhere in its field of fire. */
    private List<Pose> atRange(Pose target, int altitude, int range) {
        if (odds.missile().isPresent()) {
            Pose overhead = new Pose(target.position(), Direction.THREE, altitude);
            int hexes = range - overhead.rangeTo(target);
            return hexes < 0 ? List.of() : List.of(back(overhead, hexes));
        }
        List<Pose> poses = new ArrayList<>();
        for (Direction facing : List.of(Direction.TWELVE, Direction.ONE)) {
            for (Position position : around(target.position(), AROUND)) {
                Pose firer = new Pose(position, facing, altitude);
                if (firer.liesOnGrid() && Diagrams.gunRange(firer, target).orElse(-1) == range) {
                    poses.add(firer);
                }
            }
        }
        return poses;
    }

    private static List<Position> around(Position centre, int halfHexes) {
        List<Position> positions = new ArrayList<>();
        for (int q = -halfHexes; q <= halfHexes; q++) {
            for (int r = -halfHexes; r <= halfHexes; r++) {
                positions.add(centre.plus(new Position(q, r)));
            }
        }
        return positions;
    }

    private static Pose back(Pose pose, int fps) {
        return new Pose(pose.position().minus(pose.facing().step().times(fps)), pose.facing(), pose.altitude());
    }

    /** The firer's last FPs before the shot, with its nose up or down if the target's altitude calls for that. */
    private Ruling flyIn(ScratchGame table, Layout layout) {
        int fps = Math.max(1, odds.tracking());
        int above = layout.target().altitude() - layout.firer().altitude();
        String order = (above > 1 ? "climbing zoom, " : above < -1 ? "diving steep, " : "")
                + odds.turn().map(rate -> "bank R " + rate + ", ").orElse("") + "fly " + fps + ","
                + (odds.missile().isPresent() ? "" : " guns " + TARGET + (odds.snap() ? " snap," : ","));
        // A launcher's type decides only its seekers' field of view, so any will do where none is given.
        Query.Stated firer = odds.firer().type().isEmpty()
                ? new Query.Stated(odds.target().type(), odds.firer().rows())
                : odds.firer();
        PlayArea area = table.game().area();
        Game game = table.place(FIRER, firer, spot(area, layout.firer()))
                .place(TARGET, odds.target(), spot(area, layout.target()))
                .after(Input.Go.START)
                .game();
        return Referee.rehearse(
                game.with(game.aircraft(FIRER).withPose(back(layout.firer(), fps))),
                LineParser.input(FIRER + ": " + order),
                InputOptions.PLAIN);
    }

    private static Query.Spot spot(PlayArea area, Pose pose) {
        return new Query.Spot(
                Label.parse(area.label(pose.position())).orElseThrow(), area.compass(pose.facing()), pose.altitude());
    }

    /** A radar missile is granted the lock-on that it needs. */
    private List<Report> launch(Game game, Store type) {
        Aircraft firer = game.aircraft(FIRER);
        Aircraft target = game.aircraft(TARGET);
        return MissileOdds.foresee(
                game,
                firer.withRadarState(
                        firer.radarState().withLocks(List.of(new RadarState.Lock(TARGET, game.turn() - 1, false)))),
                type,
                target.withDefense(target.defense().withEngaged(odds.engaged())));
    }
}
