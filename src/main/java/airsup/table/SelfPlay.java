package airsup.table;

import airsup.cards.Box;
import airsup.dice.Cup;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Owed;
import airsup.game.Refusal;
import airsup.game.Report;
import airsup.game.Scenario;
import airsup.game.Snapshot;
import airsup.game.Terms;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Opponent;
import airsup.referee.Referee;
import java.util.List;
import java.util.Optional;

/** One whole game with the computer in every player's seat. */
public final class SelfPlay {
    /** A game with no length of its own is given up here. */
    public static final int LAST_TURN = 120;

    private final Opponent opponent;
    private final Witness witness;
    private Dealer.Dealt now;

    /** Is told of each step. */
    public interface Witness {
        Witness NONE = new Witness() {};

        /** A line has been played; the first has no input, and opens the game. */
        default void played(Optional<Input> input, Snapshot after, Owed owed, List<Report> reports) {}

        /** A pilot's order has been refused, and its next will be tried. */
        default void refused(Game game, Input input, Refusal refusal) {}
    }

    private SelfPlay(Opponent opponent, Witness witness, Dealer.Dealt opening) {
        this.opponent = opponent;
        this.witness = witness;
        this.now = opening;
        witness.played(Optional.empty(), opening.after(), opening.owed(), opening.reports());
    }

    /** Gives the last position, which is not over if the game was given up. A refused set-up line is thrown. */
    public static Game play(
            Box box, Scenario scenario, long seed, List<Input> setUp, Opponent opponent, Witness witness) {
        Cup cup = new Cup(seed, List.of(), false);
        SelfPlay game = new SelfPlay(opponent, witness, Dealer.deal(cup, Referee.begin(box, scenario), false));
        setUp.forEach(line -> game.give(line, Terms.PLAIN));
        while (!game.game().isOver() && game.game().turn() <= LAST_TURN) {
            game.move();
        }
        return game.game();
    }

    private Game game() {
        return now.after().game();
    }

    private void move() {
        List<Advice> orders = opponent.answer(game(), now.owed());
        for (Advice advice : orders.isEmpty() ? opponent.lastWords(game(), now.owed()) : orders) {
            try {
                give(advice.input(), advice.terms());
                return;
            } catch (Refusal refusal) {
                witness.refused(game(), advice.input(), refusal);
            }
        }
        give(game().isInSetUp() ? Input.Go.START : Input.Go.NEXT, Terms.PLAIN);
    }

    private void give(Input input, Terms terms) {
        now = Dealer.deal(now.after().cup(), Referee.step(game(), input, terms), false);
        witness.played(Optional.of(input), now.after(), now.owed(), now.reports());
    }
}
