package airsup.cards;

import airsup.dice.Figure;
import java.math.BigDecimal;
import java.util.Optional;

/** An aircraft's row of the Victory Point Table. */
public record VictoryValues(Table<Severity, Figure<Integer>> points, Figure<BigDecimal> modifier) {

    /** Two light hits score as one. */
    public Optional<Figure<Integer>> pointsFor(Severity damage) {
        return points.find(damage.asHit());
    }
}
