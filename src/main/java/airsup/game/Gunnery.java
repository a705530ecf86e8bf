package airsup.game;

import airsup.cards.Halves;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What an aircraft has fired.
 *
 * @param shotsFired by the internal gun, in the whole game
 * @param attacks with guns, in this game-turn
 * @param launches in this game-turn, duds included
 * @param seeker 17.C: whom its heat seekers picked by a roll in this game-turn; the empty string for nobody
 */
@RecordBuilder
public record Gunnery(Halves shotsFired, int attacks, List<Launch> launches, Optional<String> seeker)
        implements GunneryBuilder.With {
    public static final Gunnery UNUSED = new Gunnery(Halves.ZERO, 0, List.of(), Optional.empty());

    /** One missile, by its type, and its target. */
    public record Launch(String type, String target) {}

    public Gunnery forNextTurn() {
        return UNUSED.withShotsFired(shotsFired);
    }
}
