package airsup.session.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The most important lapses so far. What it would take to join them spares the search for all that could not. */
final class Ranking {
    /** A better line must move the chance of a hit by so many points. */
    private static final int LEAST_GAIN = 20;

    private final int places;
    private final List<Lapse> lapses = new ArrayList<>();

    Ranking(int places) {
        this.places = places;
    }

    /** In points of the chance of a hit. Of two that matter as much, the earlier keeps its place. */
    int leastGain(Lapse.Kind kind) {
        return lapses.size() < places
                ? LEAST_GAIN
                : Math.max(LEAST_GAIN, kind.gainToBeat(lapses.get(places - 1).importance()));
    }

    void offer(Lapse lapse) {
        if (lapse.gain() >= leastGain(lapse.kind())) {
            lapses.add(lapse);
            lapses.sort(Comparator.comparingDouble(Lapse::importance).reversed());
            lapses.subList(Math.min(places, lapses.size()), lapses.size()).clear();
        }
    }

    /** The most important first. */
    List<Lapse> lapses() {
        return List.copyOf(lapses);
    }
}
