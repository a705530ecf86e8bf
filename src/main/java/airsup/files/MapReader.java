package airsup.files;

import airsup.board.Compass;
import airsup.board.Direction;
import airsup.board.Hex;
import airsup.board.Label;
import airsup.board.PlayArea;
import airsup.board.Position;
import airsup.board.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads how a scenario's sheets lie. */
final class MapReader {
    private MapReader() {}

    /** {@code sheets} is a grid of upright sheets: a slash starts the next row, and a dash is a gap. */
    static PlayArea read(Node map) {
        map.only("sheets", "north", "angled", "bounded");
        List<Sheet> sheets = new ArrayList<>();
        int row = 0;
        int column = 0;
        for (Node cell : map.get("sheets").items()) {
            if (cell.text().equals("/")) {
                row++;
                column = 0;
                continue;
            }
            if (!cell.isBlank()) {
                sheets.add(Sheet.upright(letter(cell, sheets), column * Sheet.COLUMNS, row * Sheet.ROWS));
            }
            column++;
        }
        if (sheets.isEmpty()) {
            throw map.fail("a map needs at least one sheet.");
        }
        for (Node angled : map.list("angled", node -> node)) {
            sheets.add(angled(angled, sheets));
        }
        int north = map.find("north").map(Cast::facing).orElse(Compass.N).facingsFromNorth();
        return new PlayArea(List.copyOf(sheets), Direction.ofHour(north));
    }

    /** A sheet turned clockwise by a multiple of 60 degrees, with one of its hexes on a hex of another. */
    private static Sheet angled(Node node, List<Sheet> laid) {
        node.only("hex", "on", "turned");
        Hex own = node.get("hex")
                .as(
                        text -> Label.parse(text).map(Label::first).filter(hex -> isFree(hex.sheet(), laid)),
                        "a hex of a new sheet");
        Position anchor = node.get("on")
                .as(
                        text -> Label.parse(text)
                                .flatMap(label -> new PlayArea(laid, Direction.TWELVE).locate(label.first())),
                        "a hex of a sheet already laid");
        int degrees = node.get("turned").number(-360, 360);
        if (degrees % 60 != 0) {
            throw node.get("turned").fail("a sheet turns by a multiple of 60 degrees.");
        }
        Position offset = new Sheet(own.sheet(), Position.ORIGIN, degrees / 60).centreOf(own.column(), own.row());
        return new Sheet(own.sheet(), anchor.minus(offset), degrees / 60);
    }

    private static String letter(Node cell, List<Sheet> laid) {
        return cell.as(
                text -> Optional.of(text.toUpperCase(Locale.ROOT)).filter(name -> isFree(name, laid)),
                "the letter of a new sheet");
    }

    private static boolean isFree(String name, List<Sheet> laid) {
        return name.length() == 1
                && name.charAt(0) >= 'A'
                && name.charAt(0) <= 'Z'
                && laid.stream().noneMatch(sheet -> sheet.name().equals(name));
    }
}
