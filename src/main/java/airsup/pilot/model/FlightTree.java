package airsup.pilot.model;

import airsup.cards.Power;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where an aircraft stands, and where its later flights could take it. Those do not depend on what its enemy does, so a
 * search works each out once.
 */
public final class FlightTree {
    private final Performance performance;
    private final EndState end;
    private @Nullable List<FlightTree> usual;
    private @Nullable List<FlightTree> plain;

    public FlightTree(Performance performance, EndState end) {
        this.performance = performance;
        this.end = end;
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
        if (plain == null) {
            List<Sketch> sketches = new ArrayList<>(Repertoire.aiming(performance, end, performance.fullPower));
            if (performance.regime(end, Power.IDLE).turnsQuickerThan(performance.regime(end, performance.fullPower))) {
                sketches.addAll(Repertoire.aiming(performance, end, Power.IDLE));
            }
            plain = after(sketches);
        }
        List<FlightTree> ends = new ArrayList<>(usual());
        for (FlightTree flight : plain) {
            if (flight.end.pointsAt(target)) {
                ends.add(flight);
            }
        }
        return ends;
    }

    private List<FlightTree> after(List<Sketch> sketches) {
        List<FlightTree> ends = new ArrayList<>();
        Set<Long> places = new HashSet<>();
        for (Sketch sketch : sketches) {
            if (performance.allows(end, sketch)) {
                EndState next = performance.after(end, sketch);
                if (places.add(next.place())) {
                    ends.add(new FlightTree(performance, next));
                }
            }
        }
        return ends.isEmpty() ? List.of(new FlightTree(performance, end.ahead(end.fps()))) : ends;
    }
}
