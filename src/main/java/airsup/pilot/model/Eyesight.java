package airsup.pilot.model;

import airsup.cards.Cockpit;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;

/** 20.A, 20.B: whether one crew could look at another aircraft in the next sighting phase. */
public final class Eyesight {
    private static final int TIMES_VISIBILITY = 4;

    /** A border belongs to the arc that can be searched as well. */
    private static final double BORDER = 0.001;

    private final boolean limited;
    private final int range;

    /** The cosines of the angles from its nose beyond which it is blind. */
    private final double blind;

    private final double blindBelow;

    public Eyesight(Game game, Aircraft viewer, Aircraft target) {
        this.limited = game.uses(Rule.SIGHTING);
        this.range = TIMES_VISIBILITY * target.card().visibility().value();
        this.blind = blind(viewer, false);
        this.blindBelow = blind(viewer, true);
    }

    private static double blind(Aircraft viewer, boolean lower) {
        int degrees = 0;
        for (Cockpit.Arc arc : viewer.card().cockpit().blind()) {
            degrees = lower || !arc.lowerOnly() ? Math.max(degrees, arc.degrees()) : degrees;
        }
        return PlaneVector.heading(degrees / 15).y() - BORDER;
    }

    /** One that carries a turn can look only to that side. */
    public boolean sees(EndState viewer, EndState target, Sightline line) {
        if (!limited) {
            return true;
        }
        return line.nose() > (line.above() < 0 ? blindBelow : blind)
                && viewer.rangeTo(target) <= range
                && (viewer.turnFps() == 0
                        || viewer.bank() * viewer.nose().cross(target.at().minus(viewer.at())) > -BORDER);
    }
}
