package airsup.view;

import airsup.board.Band;
import airsup.cards.Box;
import airsup.cards.GlocChart;
import airsup.cards.MachChart;
import airsup.cards.RocketChart;
import airsup.cards.Table;
import airsup.dice.Figure;
import airsup.dice.Roll;
import airsup.game.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The charts of the second edition's modules. */
record ModuleChartView(Box box, Page page, Function<Figure<?>, String> figure) {

    private List<Object> row(Object heading, Collection<? extends Figure<?>> cells) {
        return Lists.join(List.of(heading), cells.stream().map(figure).toList());
    }

    /** A heading row, then one for each of the table's. */
    private List<List<Object>> grid(
            String corner, Collection<?> columns, Table<?, ? extends List<? extends Figure<?>>> table) {
        List<List<Object>> rows = new ArrayList<>(List.of(Lists.join(List.of(corner), List.copyOf(columns))));
        table.cells().forEach((heading, cells) -> rows.add(row(heading, cells)));
        return rows;
    }

    private static List<Integer> upTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }

    void supersonic() {
        MachChart chart = box.supersonic();
        page.line("The speed of sound, and transonic decel (2e-6.6)")
                .table(
                        2,
                        List.of(
                                Lists.<Object>join(List.of(""), List.of(Band.values())),
                                row("Mach 1", chart.machOne().cells().values())))
                .table(2, grid("Drag", MachChart.REGIMES, chart.transonic()))
                .line(
                        "From Mach 1, military and normal power pay " + figure.apply(chart.supersonic())
                                + " for each 0.5 over high transonic. Turning pays 1, and so does each roll: 0 for a good supersonic maneuverer, 2 for a poor one.");
    }

    void gloc() {
        GlocChart chart = box.gloc();
        page.line("GLOC (2e-7.6): out on " + figure.apply(chart.outOn())
                        + " or less after each ET facing, up to level 25")
                .indented(
                        2,
                        "-1 for each earlier check, -1 not the pilot, -1 snap turn, +1 reclined seat, +1 excellent fitness, -1 poor fitness")
                .line("An early roll to wake needs " + figure.apply(chart.wakesOn()) + " or less. With the pilot out:");
        List<List<Object>> rows =
                new ArrayList<>(List.of(Lists.join(List.of("Die"), List.of(GlocChart.Attitude.values()))));
        upTo(Roll.FACES)
                .forEach(face -> rows.add(row(
                        face,
                        chart.drift().cells().values().stream()
                                .map(column -> column.get(face - 1))
                                .toList())));
        page.table(2, rows)
                .line(
                        "L level, G gradual descent, S sustained, Z zoom and V vertical climb, D steep and X vertical dive; + most and - fewest levels; r vertical roll.");
    }

    void rockets() {
        RocketChart chart = box.rockets();
        page.line("The roll or less to hit with rockets (2e-9.3)")
                .table(
                        2,
                        Lists.plus(
                                grid("Range \\ factors", upTo(RocketChart.MOST_FACTORS), chart.toHit()),
                                row("Attack rating", chart.ratings())))
                .line(
                        "Modifiers: angle-off, gunsight, size, tracking and ranging as for guns; collision course -2. The damage roll takes -2.");
    }
}
