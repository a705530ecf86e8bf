package airsup.rules.flight;

import airsup.cards.Halves;
import airsup.cards.Power;
import airsup.cards.Trait;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Charge;
import airsup.game.Flight;
import airsup.game.Game;
import java.util.ArrayList;
import java.util.List;

/** Rule 12: the drag of shock waves. */
final class Sonic {
    private static final Halves LAST_SUBSONIC = Halves.whole(6);
    private static final Halves LAST_TRANSONIC = Halves.whole(7);

    private Sonic() {}

    static boolean isSupersonic(Game game, Halves speed) {
        return game.uses(Rule.SONIC) && speed.isAbove(LAST_TRANSONIC);
    }

    static List<Charge> decel(Game game, Aircraft aircraft) {
        Flight flight = aircraft.flying();
        Halves speed = flight.start().speed();
        boolean delta = aircraft.card().has(Trait.SUPERSONIC_DELTA);
        List<Charge> charges = new ArrayList<>();
        if (isSupersonic(game, speed)) {
            Halves unit = delta ? Halves.HALF : Halves.ONE;
            Power power = flight.start().power();
            if (power == Power.MILITARY || power == Power.NORMAL) {
                Energy.add(
                        charges,
                        "supersonic",
                        unit.times(speed.minus(LAST_TRANSONIC).count()),
                        Rule.SUPERSONIC);
            }
            if (flight.hardestRate().isPresent()) {
                Energy.add(charges, "supersonic turn", unit.times(2), Rule.SUPERSONIC);
            }
        } else if (game.uses(Rule.SONIC) && speed.isAbove(LAST_SUBSONIC)) {
            int points = speed.minus(LAST_SUBSONIC).count() - (delta ? 1 : 0);
            Energy.add(charges, "transonic", Halves.whole(points), Rule.TRANSONIC);
        }
        return charges;
    }
}
