package airsup.pilot.opponent;

import airsup.game.Lists;
import airsup.pilot.model.FlightTree;
import airsup.pilot.route.BeamSearch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Picks candidates for a closer look, and keeps them varied in case the first look has misjudged them all alike. */
final class ShortList {
    private ShortList() {}

    /** Half are the best of all, and the rest are the best of each kind, then the second best, and so on. */
    static <T> List<T> of(Collection<T> candidates, ToDoubleFunction<T> value, ToIntFunction<T> kind, int count) {
        List<T> sorted = new ArrayList<>(candidates);
        sorted.sort((one, other) -> Double.compare(value.applyAsDouble(other), value.applyAsDouble(one)));
        int best = Math.min(sorted.size(), (count + 1) / 2);
        return Lists.join(
                sorted.subList(0, best), BeamSearch.inRounds(sorted.subList(best, sorted.size()), kind, count - best));
    }

    /** The best of so many flights, no two with one facing. */
    static List<FlightTree> byFacing(List<FlightTree> flights, int count, ToDoubleFunction<FlightTree> value) {
        @Nullable FlightTree[] byFacing = new FlightTree[12];
        double[] values = new double[12];
        for (FlightTree flight : flights) {
            int hour = flight.end().hour();
            double worth = value.applyAsDouble(flight);
            if (byFacing[hour] == null || worth > values[hour]) {
                byFacing[hour] = flight;
                values[hour] = worth;
            }
        }
        List<FlightTree> best = new ArrayList<>(count);
        while (best.size() < count) {
            int top = 0;
            for (int hour = 1; hour < 12; hour++) {
                top = byFacing[hour] != null && (byFacing[top] == null || values[hour] > values[top]) ? hour : top;
            }
            FlightTree flight = byFacing[top];
            if (flight == null) {
                break;
            }
            best.add(flight);
            byFacing[top] = null;
        }
        return best;
    }
}
