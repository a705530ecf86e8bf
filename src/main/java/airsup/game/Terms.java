package airsup.game;

import airsup.dice.Rule;
import java.util.Set;

/**
 * How the line under way was given.
 *
 * @param waived the rules that {@code force} has set aside for it
 * @param stopAt the choices that it must not pass over, because the players have yet to see them
 */
public record Terms(Set<Rule> waived, Set<Subject> stopAt) {
    public static final Terms PLAIN = new Terms(Set.of(), Set.of());

    public static Terms of(Set<Rule> waived, Set<Subject> stopAt) {
        return waived.isEmpty() && stopAt.isEmpty() ? PLAIN : new Terms(waived, stopAt);
    }
}
