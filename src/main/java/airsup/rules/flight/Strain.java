package airsup.rules.flight;

import airsup.cards.TurnRate;
import airsup.game.Aircraft;
import airsup.rules.Play;

/** What a change of facing does to the crew. */
@FunctionalInterface
public interface Strain {
    /** Rule 7 by itself. */
    Strain HARMLESS = (play, aircraft, rate) -> aircraft;

    Aircraft afterFacing(Play play, Aircraft aircraft, TurnRate rate);
}
