package airsup.referee;

import airsup.cards.Halves;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Refusal;
import airsup.game.Report;
import java.util.List;
import java.util.Optional;

/**
 * What one more clause would do to an order, as the referee itself judges it.
 *
 * @param after the aircraft when the clause is done, with its flight left open
 * @param fps what the clause itself takes
 * @param reports what the clause itself brings about
 */
public record Trial(Clause clause, Optional<Refusal> objection, Aircraft after, Halves fps, List<Report> reports) {

    public boolean isLegal() {
        return objection.isEmpty();
    }
}
