package airsup.files;

import airsup.cards.Names;
import airsup.dice.Figure;
import airsup.dice.Origin;
import airsup.miniatures.Axis;
import airsup.miniatures.Book;
import airsup.miniatures.Cell;
import airsup.miniatures.Chart;
import airsup.miniatures.Content;
import airsup.miniatures.Objection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** The cells of the miniatures charts: those that the pages print, and over them the player's own. */
public final class Cells implements Book {
    static final String FOLDER = "cards/miniatures";

    private final Shelf shelf;
    private final Headings headings;
    private final Path file;
    private final boolean remembers;
    private final Map<String, Map<Cell, Figure<String>>> printed = new HashMap<>();
    private final Map<Cell, Figure<String>> yours = new LinkedHashMap<>();

    /** What has been given or forgotten, and is not in the player's file. */
    private final Map<Cell, Optional<String>> unwritten = new LinkedHashMap<>();

    public Cells(Home home, Path program, boolean remembers) {
        this.shelf = new Shelf(List.of(home.folder(), program));
        this.headings = new Headings(shelf);
        this.file = home.folder().resolve("miniatures/cells.yaml");
        this.remembers = remembers;
    }

    public Headings headings() {
        return headings;
    }

    /** Reads the player's file afresh, as another airsup may have added to it. */
    public void refresh() {
        yours.clear();
        if (Files.exists(file)) {
            yours.putAll(read(file));
        }
        unwritten.forEach(this::put);
    }

    private void put(Cell cell, Optional<String> value) {
        value.ifPresentOrElse(
                text -> yours.put(cell, new Figure<>(text, Origin.YOURS, cell.toString())), () -> yours.remove(cell));
    }

    @Override
    public Optional<Figure<String>> find(Cell cell) {
        return Optional.ofNullable(yours.get(cell))
                .or(() -> Optional.ofNullable(printed(cell.chart()).get(cell)));
    }

    public boolean isYours(Cell cell) {
        return yours.containsKey(cell);
    }

    public Map<Cell, Figure<String>> of(Chart chart) {
        Map<Cell, Figure<String>> cells = new LinkedHashMap<>(printed(chart));
        cells.putAll(yours);
        cells.keySet().removeIf(cell -> cell.chart() != chart);
        return cells;
    }

    private Map<Cell, Figure<String>> printed(Chart chart) {
        return printed.computeIfAbsent(
                chart.aid(),
                aid -> shelf.read(
                        Shelf.path(FOLDER, aid),
                        page -> read(page, page.get("origin").oneOf(Origin.values()))));
    }

    /** Gives a cell a value of the player's, or with none, takes theirs away. */
    public void set(Cell cell, Optional<String> value) {
        unwritten.put(cell, value);
        put(cell, value);
    }

    /** Writes what is new to the player's file, unless cells are to last for this run only. */
    public void save() {
        if (!remembers || unwritten.isEmpty()) {
            return;
        }
        Map<String, Map<String, Object>> charts = new TreeMap<>();
        Map<Cell, Map<String, String>> rows = new HashMap<>();
        yours.forEach((cell, figure) -> {
            Map<String, String> row = rows.computeIfAbsent(cell.chart().at(cell.row()), first -> new LinkedHashMap<>());
            row.put(cell.column(), figure.value());
            charts.computeIfAbsent(cell.chart().toString(), name -> new LinkedHashMap<>())
                    .put(cell.row(), cell.column().isEmpty() ? figure.value() : row);
        });
        DumperOptions style = new DumperOptions();
        style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        Journal.replace(
                file,
                "# Cells from your own books. airsup rewrites this file, and keeps no comments.\n"
                        + new Yaml(style).dump(charts));
        unwritten.clear();
    }

    /** A file of the player's cells. */
    public Map<Cell, Figure<String>> read(Path own) {
        return read(shelf.load("cells", own), Origin.YOURS);
    }

    private Map<Cell, Figure<String>> read(Node page, Origin origin) {
        Map<Cell, Figure<String>> cells = new LinkedHashMap<>();
        for (String name : page.keys()) {
            if (Names.same(name, "source") || Names.same(name, "origin")) {
                continue;
            }
            Node table = page.get(name);
            Chart chart = at(table, () -> Headings.chart(name));
            for (String row : table.keys()) {
                boolean single = chart.columns() == Axis.NONE;
                Node map = single ? table : table.get(row);
                for (String key : single ? List.of(row) : map.keys()) {
                    Node place = map.find(key).orElse(map);
                    String value =
                            at(place, () -> Headings.value(chart, text(map, key).orElseThrow()));
                    for (Cell cell : at(place, () -> headings.cells(chart, row, key))) {
                        if (cells.put(cell, new Figure<>(value, origin, cell.toString())) != null) {
                            throw place.fail(cell + " is given twice.");
                        }
                    }
                }
            }
        }
        return cells;
    }

    /** The value of a key, even if it is "none", which in the aids' files is a value like any other. */
    static Optional<String> text(Node map, String key) {
        return map.find(key)
                .map(Node::text)
                .or(() -> map.keys().contains(key) ? Optional.of(Content.NONE) : Optional.empty());
    }

    private static <T> T at(Node node, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Objection objection) {
            throw node.fail(objection.reason());
        }
    }
}
