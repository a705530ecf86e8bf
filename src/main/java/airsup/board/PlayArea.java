package airsup.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The sheets on the table and where north lies: turns positions and directions into their names, and back. */
public record PlayArea(List<Sheet> sheets, Direction north) {
    public static final String NEXT_ROW = "/";
    public static final String GAP = "-";

    /** A sheet added to the area, so many sheets to the right of and below one that was there. */
    public record Addition(PlayArea area, String sheet, String beside, int across, int down) {}

    /** Upright sheets with north at the top. A slash starts the next row down, and a dash is a gap. */
    public static PlayArea grid(List<String> cells) {
        List<Sheet> sheets = new ArrayList<>();
        int row = 0;
        int column = 0;
        for (String cell : cells) {
            if (cell.equals(NEXT_ROW)) {
                row++;
                column = 0;
                continue;
            }
            if (!cell.equals(GAP)) {
                sheets.add(Sheet.upright(cell, column * Sheet.COLUMNS, row * Sheet.ROWS));
            }
            column++;
        }
        return new PlayArea(List.copyOf(sheets), Direction.TWELVE);
    }

    /** With one more sheet, turned clockwise by so many sixths of a circle, whose given hex lies on the anchor. */
    public PlayArea with(Hex own, Position anchor, int sixths) {
        Position offset = new Sheet(own.sheet(), Position.ORIGIN, sixths).centreOf(own.column(), own.row());
        List<Sheet> more = new ArrayList<>(sheets);
        more.add(new Sheet(own.sheet(), anchor.minus(offset), sixths));
        return new PlayArea(List.copyOf(more), north);
    }

    /** The same sheets, with row 01 of the upright ones toward this point. */
    public PlayArea withTop(Compass top) {
        return new PlayArea(sheets, Direction.TWELVE.turned(Hand.L, top.facingsFromNorth()));
    }

    public boolean isLaidLike(PlayArea other) {
        return sheets.equals(other.sheets) && north == other.north;
    }

    public boolean hasSheet(String name) {
        return sheets.stream().anyMatch(sheet -> sheet.name().equals(name));
    }

    public Compass compass(Direction direction) {
        return Compass.ofFacingsFromNorth(direction.hour() - north.hour());
    }

    public Direction direction(Compass point) {
        return north.turned(Hand.R, point.facingsFromNorth());
    }

    /** Empty if a hex is on no sheet, or the two of a hexside do not touch. */
    public Optional<Position> locate(Label label) {
        Optional<Position> first = locate(label.first());
        if (first.isEmpty() || label.second().isEmpty()) {
            return first;
        }
        Position one = first.get();
        return locate(label.second().get())
                .filter(other -> one.halfHexesTo(other) == 2)
                .map(other -> new Position((one.q() + other.q()) / 2, (one.r() + other.r()) / 2));
    }

    /** With one sheet on the table, a hex need not name it. */
    public Optional<Position> locate(Hex hex) {
        for (Sheet sheet : sheets) {
            boolean named = sheet.name().equals(hex.sheet()) || (hex.sheet().isEmpty() && sheets.size() == 1);
            if (named && Sheet.isShown(hex)) {
                return Optional.of(sheet.centreOf(hex.column(), hex.row()));
            }
        }
        return Optional.empty();
    }

    /** The printed name of a position, or "off the map". */
    public String label(Position position) {
        if (position.isHex()) {
            return hexAt(position).map(Hex::toString).orElse("off the map");
        }
        List<Position> beside = position.hexesBeside();
        Optional<Hex> left = hexAt(beside.get(0));
        Optional<Hex> right = hexAt(beside.get(1));
        if (left.isEmpty() || right.isEmpty()) {
            return left.or(() -> right).map(hex -> "the edge of " + hex).orElse("off the map");
        }
        boolean swap = left.get().sheet().equals(right.get().sheet())
                && left.get().number().compareTo(right.get().number()) > 0;
        return (swap ? new Label(right.get(), left) : new Label(left.get(), right)).toString();
    }

    /** Such as "A1117 facing NNE, altitude 17". */
    public String describe(Pose pose) {
        return label(pose.position()) + " facing " + compass(pose.facing()) + ", altitude " + pose.altitude();
    }

    public boolean holds(Position position) {
        return position.isHex()
                ? hexAt(position).isPresent()
                : firstHexOff(position).isEmpty();
    }

    /** 1.A: the next sheet that the position needs, laid against the nearest one on the table. */
    public Optional<Addition> extendTo(Position position) {
        return firstHexOff(position).map(hex -> {
            Sheet nearest = Collections.min(sheets, Comparator.comparingInt(sheet -> hexesOutside(sheet.hexAt(hex))));
            Hex beyond = nearest.hexAt(hex);
            int across = beyond.column() < 0 ? -1 : beyond.column() > Sheet.COLUMNS ? 1 : 0;
            int down = across != 0 ? 0 : beyond.row() < 1 ? -1 : 1;
            List<Sheet> more = new ArrayList<>(sheets);
            String name = unusedName();
            more.add(nearest.neighbour(name, across, down));
            return new Addition(new PlayArea(List.copyOf(more), north), name, nearest.name(), across, down);
        });
    }

    private static int hexesOutside(Hex hex) {
        return Math.max(0, Math.max(-hex.column(), hex.column() - Sheet.COLUMNS))
                + Math.max(0, Math.max(1 - hex.row(), hex.row() - Sheet.ROWS));
    }

    private Optional<Position> firstHexOff(Position position) {
        for (Position hex : Sheet.hexesAt(position)) {
            if (hexAt(hex).isEmpty()) {
                return Optional.of(hex);
            }
        }
        return Optional.empty();
    }

    private Optional<Hex> hexAt(Position centre) {
        Optional<Hex> half = Optional.empty();
        for (int i = 0; i < sheets.size(); i++) {
            Hex hex = sheets.get(i).hexAt(centre);
            if (Sheet.isOwn(hex)) {
                return Optional.of(hex);
            }
            if (half.isEmpty() && Sheet.isShown(hex)) {
                half = Optional.of(hex);
            }
        }
        return half;
    }

    /** A to Z, then AA, AB and so on. */
    private String unusedName() {
        Set<String> used = sheets.stream().map(Sheet::name).collect(Collectors.toSet());
        for (int number = 1; ; number++) {
            StringBuilder name = new StringBuilder();
            for (int rest = number; rest > 0; rest = (rest - 1) / 26) {
                name.insert(0, (char) ('A' + (rest - 1) % 26));
            }
            if (!used.contains(name.toString())) {
                return name.toString();
            }
        }
    }
}
