package airsup.cards;

import airsup.board.Band;
import airsup.dice.Figure;
import java.util.Optional;
import java.util.stream.Stream;

/** 6.D, 8.A, 11.A: an aircraft's least and greatest speeds, and its ceiling. */
public record VelocityChart(
        Table<Band, Table<Configuration, Figure<Halves>>> minimums,
        Table<Band, Table<Configuration, Figure<Halves>>> maximums,
        Table<Band, Figure<Halves>> diving,
        Table<Configuration, Figure<Integer>> ceiling) {

    public Figure<Halves> minimum(Band band, Configuration configuration) {
        return atOrBelow(minimums, band, configuration);
    }

    public Figure<Halves> maximum(Band band, Configuration configuration) {
        return atOrBelow(maximums, band, configuration);
    }

    /** A band over the ceiling has no speeds. An aircraft that the players put there keeps the highest listed. */
    private static Figure<Halves> atOrBelow(
            Table<Band, Table<Configuration, Figure<Halves>>> speeds, Band band, Configuration configuration) {
        Optional<Figure<Halves>> listed = speeds.get(band).find(configuration);
        if (listed.isPresent()) {
            return listed.get();
        }
        return Stream.of(Band.values())
                .filter(lower -> lower.compareTo(band) < 0)
                .flatMap(lower -> speeds.get(lower).find(configuration).stream())
                .reduce((lower, higher) -> higher)
                .orElseThrow();
    }
}
