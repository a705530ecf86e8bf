package airsup.cards;

import airsup.dice.Figure;
import java.math.BigDecimal;
import java.util.Optional;

/** An aircraft's row of the Victory Point Table. */
public record VictoryValues(Table<Severity, Figure<Integer>> points, Figure<Factor> modifier) {

    /** A number such as 0.70. It stays text until it is used, as Java 25 takes a tenth of a start to set up BigDecimal. */
    public record Factor(String written) {
        public BigDecimal exact() {
            return new BigDecimal(written);
        }

        @Override
        public String toString() {
            return written;
        }
    }

    /** Two light hits score as one. */
    public Optional<Figure<Integer>> pointsFor(Severity damage) {
        return points.find(damage.asHit());
    }
}
