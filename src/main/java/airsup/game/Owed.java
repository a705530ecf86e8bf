package airsup.game;

import airsup.dice.Roll;
import java.util.List;

/** What the game is waiting for. There is always something, so no game is stuck in silence. */
public sealed interface Owed {

    /** A die, for the roll that its unit has made so many times before in this game-turn. */
    record DieRoll(Roll roll, int count) implements Owed {}

    /**
     * A decision.
     *
     * @param who the aircraft that may make it
     * @param question what is being asked and how to answer, in a sentence or two
     */
    record Choice(Subject subject, List<String> who, String question) implements Owed {}
}
