package airsup.view.picture;

import airsup.board.Direction;
import airsup.board.Pose;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.scenario.Progress;
import airsup.text.Line;
import airsup.view.game.LogSheet;
import airsup.view.map.Counter;
import airsup.view.map.Extent;
import airsup.view.map.Point;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A game as one web page that needs no network. Every step is drawn here, and the page's script only picks one. */
public final class ReplayPage {
    private static final double FEWEST_HEXES = 15;
    private static final double SHAPE = 4 / 3.0;

    /** So many columns of a log sheet fit across a printed page. */
    private static final int LOG_COLUMNS = 10;

    private final Document page = template();
    private final Map<String, Element> parts = new HashMap<>();
    private final List<Step> steps;
    private final Game last;
    private final Function<String, Livery> liveries;

    /** There must be a step. */
    public ReplayPage(List<Step> steps) {
        this.steps = steps;
        this.last = steps.get(steps.size() - 1).scene().game();
        this.liveries = Livery.of(last.sides());
        page.select("[id]").forEach(part -> parts.put(part.id(), part));
        page.title(Poster.title(last));
        part("title").text(Poster.title(last));
        part("result").text(last.progress().result().map(Progress.Result::text).orElse("The game is not over."));
        last.sides()
                .forEach(side -> badge(part("sides").appendElement("li"), side).appendText(side));
        board();
        for (int i = 0; i < steps.size(); i++) {
            panel(i, steps.get(i));
        }
        graphs();
    }

    private static Document template() {
        try (InputStream file = Objects.requireNonNull(ReplayPage.class.getResourceAsStream("replay.html"))) {
            Document page = Jsoup.parse(file, "UTF-8", "");
            page.outputSettings().prettyPrint(false);
            return page;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Element part(String id) {
        return Objects.requireNonNull(parts.get(id));
    }

    /** The view holds still through a game-turn. */
    private void board() {
        Map<Integer, Extent> turns = new HashMap<>();
        steps.forEach(step -> turns.merge(step.turn(), step.scene().extent(), Extent::and));
        Extent whole = shaped(turns.values().stream().reduce(Extent::and).orElseThrow());
        Element board = Svg.set(Svg.root(1, 1), "id", "board", "role", "img", "aria-label", "The board");
        Svg.set(board, "data-whole", viewBox(whole));
        Ground.draw(board, last.area(), whole.grown(whole.width() / 2, whole.height() / 2));
        for (Step step : steps) {
            Extent window = shaped(turns.getOrDefault(step.turn(), whole));
            Pieces.draw(
                    Svg.add(board, "g", "class", "frame", "data-view", viewBox(window)),
                    step.scene(),
                    liveries,
                    window);
        }
        part("table").prependChild(board);
        Element compass = Svg.set(Svg.root(64, 64), "id", "compass", "aria-hidden", true);
        Ground.compass(Svg.at(compass, new Point(32, 32), 1), last.area());
        part("table").appendChild(compass);
    }

    private static Extent shaped(Extent fight) {
        double hexes = Math.max(FEWEST_HEXES, Math.max(fight.width(), SHAPE * fight.height()));
        return fight.atLeast(hexes, hexes / SHAPE);
    }

    private static String viewBox(Extent window) {
        return Svg.pair(Ground.scaled(new Point(window.left(), window.top()))) + " "
                + Svg.pair(Ground.scaled(new Point(window.width(), window.height())));
    }

    private Element badge(Element parent, String side) {
        Element svg = Svg.set(Svg.root(56, 56), "class", "badge", "role", "img", "aria-label", side);
        liveries.apply(side).aircraft(Svg.at(svg, new Point(28, 28), 1), Direction.TWELVE);
        return parent.appendChild(svg);
    }

    private void panel(int index, Step step) {
        Game game = step.scene().game();
        Element panel = part("steps").appendElement("article").attr("data-turn", Integer.toString(step.turn()));
        panel.appendElement("p").addClass("when").text(Poster.when(game));
        panel.appendElement("h2").text(step.title());
        for (Shot shot : step.shots()) {
            shot(panel.appendElement("p"), shot, "");
            Element link = part("shots").removeAttr("hidden").expectFirst("div").appendElement("a");
            shot(link.attr("href", "#" + (index + 1)), shot, Poster.when(game) + ": ");
        }
        if (!step.account().isEmpty()) {
            lines(panel, step.account());
        }
        Element table = panel.appendElement("table");
        row(table, "th", List.of("Counter", "Hex", "Facing", "Alt", "Speed", ""));
        for (Aircraft aircraft :
                Lists.filter(game.aircraft(), one -> !one.presence().isSecret())) {
            Counter counter = Counter.of(aircraft);
            Element row = aircraft.isInPlay()
                    ? standing(table, game, counter, aircraft.speed().toString())
                    : row(table, "td", List.of(aircraft.name(), Pieces.fate(aircraft)))
                            .addClass("gone");
            row.child(1).attr("colspan", aircraft.isInPlay() ? "1" : "5");
            row.child(0)
                    .attr("title", aircraft.card().type())
                    .prependElement("i")
                    .addClass(sideClass(aircraft.side()));
            row.attr("data-counter", aircraft.name());
            if (step.movers().contains(aircraft.name())) {
                row.addClass("mover");
            }
        }
        game.sky()
                .missiles()
                .forEach(missile ->
                        standing(table, game, Counter.of(missile), "").attr("data-counter", missile.name()));
    }

    private String sideClass(String side) {
        return liveries.apply(side).name();
    }

    private static Element standing(Element table, Game game, Counter counter, String speed) {
        Pose pose = counter.pose();
        return row(
                table,
                "td",
                List.of(
                        counter.name(),
                        game.area().label(pose.position()),
                        game.area().compass(pose.facing()),
                        pose.altitude(),
                        speed,
                        String.join(", ", counter.remarks())));
    }

    private static Element row(Element table, String tag, List<?> cells) {
        Element row = table.appendElement("tr");
        cells.forEach(cell -> row.appendElement(tag).text(cell.toString()));
        return row;
    }

    private static void shot(Element card, Shot shot, String when) {
        card.addClass("shot").addClass(shot.isMade() ? "made" : "missed");
        card.appendElement("span").addClass("die").text(Integer.toString(shot.die()));
        Element words = card.appendElement("span");
        words.appendElement("b").text(when + shot.what());
        words.appendText(shot.result());
    }

    private static void lines(Element parent, List<Line> lines) {
        Element block = parent.appendElement("div").addClass("lines");
        lines.forEach(
                line -> block.appendElement("div").addClass(line.role().name()).text(line.toString()));
    }

    private void graphs() {
        Map<Integer, Game> turns = new LinkedHashMap<>();
        steps.forEach(step -> turns.put(step.turn(), step.scene().game()));
        part("altitude").appendChild(Graph.of(turns, liveries, one -> one.pose().altitude()));
        part("speed").appendChild(Graph.of(turns, liveries, one -> one.speed().count() / 2.0));
    }

    /** Adds a section of text before the log sheets, unless it is empty. */
    public ReplayPage withSection(String heading, List<Line> text) {
        if (!text.isEmpty()) {
            Element section = part("sections").appendElement("section");
            section.appendElement("h2").text(heading);
            lines(section, text);
        }
        return this;
    }

    /** Of each aircraft whose log is no secret, for the game-turns that pass. */
    public ReplayPage withLogSheets(Game game, IntPredicate turns) {
        for (Aircraft aircraft :
                Lists.filter(game.aircraft(), one -> !one.identity().veiled())) {
            List<Map<String, String>> columns = LogSheet.columns(game, aircraft, turns);
            for (int from = 0; from < columns.size(); from += LOG_COLUMNS) {
                List<Map<String, String>> some = columns.subList(from, Math.min(columns.size(), from + LOG_COLUMNS));
                Element table = part("logs").appendElement("div").appendElement("table");
                badge(table.appendElement("caption"), aircraft.side())
                        .appendText(aircraft.name() + " (" + aircraft.card().type() + ", " + aircraft.side() + ")");
                for (String heading : some.get(0).keySet()) {
                    row(table, "td", Lists.map(some, column -> column.getOrDefault(heading, "")))
                            .prependElement("th")
                            .text(heading);
                }
            }
        }
        return this;
    }

    public String html() {
        return page.outerHtml();
    }
}
