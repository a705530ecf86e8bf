package airsup.rules;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.rules.flight.Gloc;
import airsup.rules.flight.MachEffects;
import airsup.rules.flight.ShockWaves;
import airsup.rules.flight.Sonic;
import airsup.rules.flight.Strain;

/** The one place that chooses between a first-edition rule and the second-edition module that replaces it. */
public final class Edition {
    private Edition() {}

    public static Sonic sonic(Game game) {
        return game.uses(Rule.MACH_EFFECTS)
                ? new MachEffects(game.box().supersonic())
                : new ShockWaves(game.uses(Rule.SONIC));
    }

    public static Strain strain(Game game) {
        return game.uses(Rule.GLOC) ? Gloc::check : Strain.HARMLESS;
    }
}
