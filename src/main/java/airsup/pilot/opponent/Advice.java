package airsup.pilot.opponent;

import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Refusal;
import airsup.game.Terms;
import airsup.referee.Referee;
import java.util.List;
import java.util.Optional;

/** An ordinary order, and the reasons for it in a sentence without its full stop. */
public record Advice(Input input, String why) {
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
