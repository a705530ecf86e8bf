package airsup.files;

import airsup.board.Band;
import airsup.cards.Drift;
import airsup.cards.GlocChart;
import airsup.cards.MachChart;
import airsup.cards.RocketChart;
import airsup.dice.Figure;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads the charts of the second edition's modules. */
final class ModuleChartReader {
    private ModuleChartReader() {}

    private static List<Integer> upTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }

    private static List<Figure<Integer>> numbers(Node row, List<?> headings, int least, int most) {
        return row.cells(headings).stream()
                .map(cell -> cell.numberFigure(least, most))
                .toList();
    }

    static MachChart supersonic(Node file) {
        Node chart = ChartReader.open("supersonic", file, List.of("mach one", "transonic", "supersonic"));
        return new MachChart(
                chart.get("mach one").row(List.of(Band.values()), true, Node::halvesFigure),
                chart.get("transonic")
                        .table(
                                List.of(MachChart.Drag.values()),
                                true,
                                row -> row.cells(MachChart.REGIMES).stream()
                                        .map(Node::halvesFigure)
                                        .toList()),
                chart.get("supersonic").halvesFigure());
    }

    static GlocChart gloc(Node file) {
        Node chart = ChartReader.open("gloc", file, List.of("out on", "wakes on", "drift"));
        Function<Node, Figure<Drift>> drift =
                cell -> cell.figure(cell.as(Drift::parse, "a flight such as L, G TT, Z+ HT or X- r"));
        return new GlocChart(
                chart.get("out on").numberFigure(0, 10),
                chart.get("wakes on").numberFigure(0, 10),
                chart.get("drift")
                        .table(
                                List.of(GlocChart.Attitude.values()),
                                true,
                                row -> row.cells(ChartReader.FACES).stream()
                                        .map(drift)
                                        .toList()));
    }

    static RocketChart rockets(Node file) {
        Node chart = ChartReader.open("rockets", file, List.of("range", "rating"));
        List<Integer> factors = upTo(RocketChart.MOST_FACTORS);
        return new RocketChart(
                chart.get("range").table(upTo(RocketChart.GREATEST_RANGE), true, row -> numbers(row, factors, 0, 10)),
                numbers(chart.get("rating"), factors, 1, 10));
    }
}
