package airsup.command;

import airsup.view.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something that sees typed lines before the commands do, such as the tutorial or a pass through a card. Modes stack:
 * the latest is asked first, and what it leaves empty falls to the one beneath, and at last to the game.
 */
public interface Mode {
    /** {@code beneath} answers a line as it would be answered without this mode. */
    Reply answer(String line, Function<String, Reply> beneath);

    /** A mode that is over is dropped. */
    boolean isOver();

    /** A whole mail has been pasted at once, and no mode will see its lines. */
    default void mailPasted() {}

    /** Whether a ruling may stop to ask for the figures of the player's box. */
    default boolean allowsFigureQuestions() {
        return true;
    }

    /** Present while the mode waits for the answer to a question of its own. */
    default Optional<String> prompt() {
        return Optional.empty();
    }

    /** The line that Enter by itself stands for. */
    default Optional<String> lineForEnter() {
        return Optional.empty();
    }

    /** The words that an answer may begin with. Tab offers them in place of the commands. */
    default Optional<List<String>> completions() {
        return Optional.empty();
    }
}
