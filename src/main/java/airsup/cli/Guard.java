package airsup.cli;

import airsup.game.Refusal;
import airsup.table.Sitting;
import airsup.view.Reply;
import java.util.Optional;

/** The last line of defence: a fault in the program refuses one line, and the game goes on as it was. */
final class Guard {
    private Guard() {}

    static Reply answer(Sitting sitting, String line) {
        try {
            return sitting.answer(line);
        } catch (RuntimeException fault) {
            return Reply.refused(
                    new Refusal("airsup has a fault, and could not take that line ("
                            + fault.getClass().getSimpleName() + "). Please report it."),
                    Optional.empty());
        }
    }
}
