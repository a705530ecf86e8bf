package airsup.files;

import airsup.game.Game;
import airsup.referee.Referee;

/** Whether the parts read from a record fit together. Its seals find accidents, so only a forged one fails here. */
final class Soundness {
    private Soundness() {}

    static boolean holds(Game game) {
        try {
            Referee.owed(game);
            return true;
        } catch (RuntimeException unplayable) {
            return false;
        }
    }
}
