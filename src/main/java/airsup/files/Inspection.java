package airsup.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds every fault of a file with readers that stop at the first. The file is read again after each fault, with the
 * place to blame excused. If the reader cannot get past even then, that place is dropped, or else the one around it.
 */
final class Inspection {
    static final Inspection NONE = new Inspection(List.of());
    static final int MOST_FAULTS = 100;

    private final List<String> spares;
    private final Set<Layer.Spot> excused = new HashSet<>();
    private final Set<Layer.Spot> dropped = new HashSet<>();

    private Inspection(List<String> spares) {
        this.spares = spares;
    }

    /** By line. The spares are names of cards, to stand for one that is misspelt. */
    static List<BadFile> faults(List<String> spares, Consumer<Inspection> reading) {
        Inspection inspection = new Inspection(spares);
        List<BadFile> faults = new ArrayList<>();
        boolean more = true;
        while (more && faults.size() < MOST_FAULTS) {
            try {
                reading.accept(inspection);
                more = false;
            } catch (BadFile fault) {
                more = inspection.getPast(fault, faults);
            }
        }
        faults.sort(Comparator.comparingInt(BadFile::line));
        return faults;
    }

    private boolean getPast(BadFile fault, List<BadFile> faults) {
        List<Layer.Spot> blame = fault.blame();
        if (blame.isEmpty() || excused.add(blame.get(0))) {
            faults.add(fault);
            return !blame.isEmpty();
        }
        for (Layer.Spot spot : blame) {
            if (dropped.add(spot)) {
                excused.add(spot);
                return true;
            }
        }
        return false;
    }

    boolean hasExcuses() {
        return !excused.isEmpty();
    }

    boolean excuses(Layer layer) {
        return hasExcuses() && excused.contains(layer.spot());
    }

    boolean drops(Layer layer) {
        return !dropped.isEmpty() && dropped.contains(layer.spot());
    }

    List<String> spares() {
        return spares;
    }
}
