package airsup.table.miniatures;

import airsup.files.Journal;
import java.util.List;

/** What one aid adds to the commands that both have. */
interface Aid<S> {
    String name();

    S fresh();

    Journal.Schema<S> schema();

    List<Verb<S>> verbs();

    List<String> status(S state);
}
