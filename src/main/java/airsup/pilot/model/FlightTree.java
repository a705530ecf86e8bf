package airsup.pilot.model;

import airsup.cards.Power;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where an aircraft stands, and where its later flights could take it. Those do not depend on what its enemy does, so a
 * search works each out once.
 */
public final class FlightTree {
    private final Performance performance;
    private final EndState end;
    private final int clauses;
    private @Nullable List<FlightTree> usual;
    private @Nullable List<FlightTree> aiming;
    private @Nullable Map<Integer, List<FlightTree>> plain;

    public FlightTree(Performance performance, EndState end) {
        this(performance, end, 0);
    }

    private FlightTree(Performance performance, EndState end, int clauses) {
        this.performance = performance;
        this.end = end;
        this.clauses = clauses;
    }

    /** About how many the order for the flight to here has. */
    public int clauses() {
        return clauses;
    }

    public EndState end() {
        return end;
    }

    /** After each of the few dozen flights that stand for all of them. There is always one. */
    public List<FlightTree> usual() {
        if (usual == null) {
            usual = after(performance.regime(end, performance.fullPower).usualFlights(end));
        }
        return usual;
    }

    /** After those, and after each of the hundreds of flights with one turn that leaves it pointing at this target. */
    public List<FlightTree> toward(EndState target) {
        if (aiming == null) {
            List<Sketch> sketches = new ArrayList<>(Repertoire.aiming(performance, end, performance.fullPower));
            if (performance.regime(end, Power.IDLE).turnsQuickerThan(performance.regime(end, performance.fullPower))) {
                sketches.addAll(Repertoire.aiming(performance, end, Power.IDLE));
            }
            aiming = after(sketches);
        }
        List<FlightTree> ends = new ArrayList<>(usual());
        for (FlightTree flight : aiming) {
            if (flight.end.pointsAt(target)) {
                ends.add(flight);
            }
        }
        return ends;
    }

    /** After each flight with one turn at full power, by the shortest order. Some climb or dive to this altitude. */
    public List<FlightTree> plain(int altitude) {
        if (plain == null) {
            plain = new HashMap<>();
        }
        return plain.computeIfAbsent(
                altitude,
                unused -> after(Repertoire.plain(performance, end, performance.fullPower, List.of(altitude)).stream()
                        .sorted(Comparator.comparingInt(Sketch::clauses))
                        .toList()));
    }

    private List<FlightTree> after(List<Sketch> sketches) {
        List<FlightTree> ends = new ArrayList<>();
        Set<Long> places = new HashSet<>();
        for (Sketch sketch : sketches) {
            if (performance.allows(end, sketch)) {
                EndState next = performance.after(end, sketch);
                if (places.add(next.place())) {
                    ends.add(new FlightTree(performance, next, sketch.clauses()));
                }
            }
        }
        return ends.isEmpty() ? List.of(new FlightTree(performance, end.ahead(end.fps()))) : ends;
    }
}
