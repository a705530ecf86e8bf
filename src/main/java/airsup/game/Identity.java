package airsup.game;

import airsup.cards.Names;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Locale;
import java.util.Optional;

/**
 * Who an aircraft is.
 *
 * @param group its part in the scenario, such as "attacker"
 * @param pilot 13.B: a row of the Initiative Modifiers Table
 */
@RecordBuilder
public record Identity(String name, String side, Optional<String> group, Optional<String> pilot, Mode mode)
        implements IdentityBuilder.With {

    /** Who flies it: a player, or one of the random movement tables. */
    public enum Mode {
        PLAYER,
        EVASIVE,
        NON_EVASIVE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Whether this is its name, its side or its group. */
    public boolean answersTo(String who) {
        return Names.same(name, who) || Names.same(side, who) || (group.isPresent() && Names.same(group.get(), who));
    }
}
