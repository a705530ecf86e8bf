package airsup.rules.flight;

import airsup.cards.Halves;
import airsup.game.Aircraft;
import airsup.game.Charge;
import airsup.game.Game;

/** 6.A for a flight that need not be finished. */
public final class Ledger {
    private Ledger() {}

    /** The accel points less the decel points that the moves so far have earned. */
    public static Halves net(Game game, Aircraft aircraft) {
        return Charge.sum(Energy.accel(game, aircraft)).minus(Charge.sum(Energy.decel(game, aircraft)));
    }
}
