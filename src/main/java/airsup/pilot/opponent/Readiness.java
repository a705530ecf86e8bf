package airsup.pilot.opponent;

import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.rules.missiles.Launches;
import airsup.rules.sighting.Sight;

/** What one aircraft may attack another with in a game-turn. */
enum Readiness {
    READY,
    /** It has not spotted him, which rules out guns and heat seekers (Rule 20). */
    BLIND,
    /** It is engaged (16.A), or has flown in a way that bars a launch (15.C.2). */
    BARRED;

    static Readiness of(Game game, Aircraft firer, Aircraft target) {
        if (!firer.isFree() || (firer.hasFlown() && !Launches.isLeftOpen(game, firer))) {
            return BARRED;
        }
        return Sight.spots(game, firer, target.name()) ? READY : BLIND;
    }

    boolean launches(boolean heatSeeker) {
        return this == READY || (this == BLIND && !heatSeeker);
    }
}
