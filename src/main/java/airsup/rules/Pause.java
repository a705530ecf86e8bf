package airsup.rules;

import airsup.game.Owed;

/** Stops a task that needs a die or a choice which it has not been given. */
public final class Pause extends RuntimeException {
    private final Owed owed;

    Pause(Owed owed) {
        super(null, null, false, false);
        this.owed = owed;
    }

    public Owed owed() {
        return owed;
    }
}
