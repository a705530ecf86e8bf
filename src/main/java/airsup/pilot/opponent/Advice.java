package airsup.pilot.opponent;

import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Refusal;
import airsup.game.Terms;
import airsup.referee.Referee;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An ordinary order, and the reasons for it in a sentence without its full stop.
 *
 * @param forced whether it waives the scenario's own rules, for want of any legal flight
 */
public record Advice(Input input, String why, boolean forced) {
    Advice(Input input, String why) {
        this(input, why, false);
    }

    public Terms terms() {
        return forced ? new Terms(Set.of(Rule.SCENARIO), Set.of()) : Terms.PLAIN;
    }

    static Advice of(Aircraft aircraft, Clause clause, String why) {
        return new Advice(new Input.Order(Optional.of(aircraft.name()), List.of(clause), false), why);
    }

    /** Whether the referee would take it, whatever the dice. */
    boolean isLegalIn(Game game) {
        try {
            Referee.rehearse(game, input, Terms.PLAIN);
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }
}
