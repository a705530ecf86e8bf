package airsup.pilot.route;

import airsup.game.Aircraft;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import airsup.rules.flight.FlightTypes;
import airsup.board.Hand;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import airsup.rules.flight.Maneuvers;
import java.util.Map;
import airsup.game.Move;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.rules.flight.SustainedClimbs;
import java.util.TreeMap;

/**
 * Everywhere that one type of flight could go, roughly and always on the generous side. It knows nothing of energy, and
 * little of what forbids a move, so it has far fewer states than the rules have. A search drops the routes that even
 * the sketch cannot lead to what is wanted, and so loses nothing.
 *
 * <p>Altitude is no part of a state. It goes along as a set of bits: bit n is n levels from the opening, up in a climb
 * and otherwise down.
 */
final class Sketch {
    private static final Hand[] HANDS = Hand.values();

    private final Route opening;
    private final Leeway leeway;
    private final Quest quest;
    private final Map<Long, Spot> spots = new HashMap<>();
    private final Map<Long, Stop> stops = new LinkedHashMap<>();
    private final NavigableMap<Integer, List<Spot>> unflown = new TreeMap<>(Comparator.reverseOrder());
    private long wanted;
    private int round;

    /** A place where the quest might be won, at any altitude, after so many FPs of tracking. */
    static final class Stop {
        final Pose pose;
        final int tracked;
        private long reached;
        private long wanted;
        private int round;

        Stop(Pose pose, int tracked) {
            this.pose = pose;
            this.tracked = tracked;
        }
    }

    /** FPs are in halves, and credit is {@link Leeway#credit}. */
    private record State(Pose pose, int left, int vfps, int credit, int tracked) {
        long key() {
            return place() ^ ((long) left << 40 | (long) vfps << 48 | (long) credit << 54);
        }

        long place() {
            Position position = pose.position();
            return (position.q() & 0xFFFL) << 24 | (position.r() & 0xFFF) << 12 | pose.facing().hour() << 8 | tracked;
        }
    }

    private static final class Spot {
        final State state;
        final @Nullable Stop stop;
        @Nullable Leg legs;
        boolean flown;
        long reached;
        long leads;
        int round;

        Spot(State state, @Nullable Stop stop) {
            this.state = state;
            this.stop = stop;
        }
    }

    /** A way on from a spot that changes altitude by so many levels, and the spot's other ways. */
    private record Leg(Spot to, int fewest, int most, @Nullable Leg others) {}

    /** The routes are all the ways into it. The first is its opening. */
    Sketch(List<Route> routes, Quest quest) {
        this.opening = routes.get(0);
        this.leeway = Leeway.of(opening, quest.hardestRate());
        this.quest = quest;
        routes.forEach(route -> reach(spot(route), 1L << levels(route.pose().altitude())));
        while (!unflown.isEmpty()) {
            for (Spot spot : unflown.pollFirstEntry().getValue()) {
                for (Leg leg = legs(spot); leg != null; leg = leg.others) {
                    for (int levels = leg.fewest; levels <= leg.most; levels++) {
                        reach(leg.to, spot.reached << levels);
                    }
                }
            }
        }
    }

    private void reach(Spot spot, long levels) {
        if (spot.reached == 0 && levels != 0) {
            unflown.computeIfAbsent(spot.state.left, left -> new ArrayList<>()).add(spot);
        }
        spot.reached |= levels;
        if (spot.stop != null) {
            spot.stop.reached |= levels;
        }
    }

    Route opening() {
        return opening;
    }

    Collection<Stop> stops() {
        return stops.values();
    }

    /** The altitudes that a flight could have at a stop. */
    List<Integer> altitudes(Stop stop) {
        Aircraft aircraft = opening.aircraft();
        int from = opening.playbook().altitude();
        int highest = Math.max(from, aircraft.ceiling().value());
        if (leeway.isSustained()) {
            highest = Math.min(highest, from + SustainedClimbs.mostLevels(aircraft));
        }
        int fewest = quest.isWonInMidFlight() ? 0 : FlightTypes.levelsOwed(aircraft);
        List<Integer> altitudes = new ArrayList<>();
        for (long bits = stop.reached >>> fewest << fewest; bits != 0; bits &= bits - 1) {
            int altitude = from + Long.numberOfTrailingZeros(bits) * (leeway.type().climbs() ? 1 : -1);
            if (altitude > 0 && altitude <= highest) {
                altitudes.add(altitude);
            }
        }
        return altitudes;
    }

    private int levels(int altitude) {
        return Math.abs(altitude - opening.playbook().altitude());
    }

    void wantNothing() {
        wanted = 0;
        round++;
    }

    void want(Stop stop, int altitude) {
        stop.wanted = (stop.round == round ? stop.wanted : 0) | 1L << levels(altitude);
        stop.round = round;
        wanted |= stop.wanted;
    }

    /** Whether the route could still come to a stop that is wanted. */
    boolean leadsOn(Route route) {
        int levels = levels(route.pose().altitude());
        return wanted >>> levels != 0 && (leads(spot(route)) >>> levels & 1) != 0;
    }

    /** The most energy that it could have there. */
double mostEnergy(Route route) {
int levelsToGo = Long.numberOfTrailingZeros(wanted >>> levels(route.pose().altitude()));
return leeway.isSustained() ? Double.POSITIVE_INFINITY : route.energy() - levelsToGo * leeway.lossPerLevel();
}

    private long leads(Spot spot) {
        if (spot.round != round) {
            long leads = spot.stop != null && spot.stop.round == round ? spot.stop.wanted : 0;
            for (Leg leg = legs(spot); leg != null; leg = leg.others) {
                long onward = leads(leg.to);
                for (int levels = leg.fewest; levels <= leg.most; levels++) {
                    leads |= onward >>> levels;
                }
            }
            spot.leads = leads;
            spot.round = round;
        }
        return spot.leads;
    }

    private Spot spot(Route route) {
        int tracked = 0;
        for (Move move : route.flight().moves()) {
            tracked = move.kind().isFp() ? tracked(tracked, move.pose()) : tracked;
        }
        return spot(route.pose(), leeway.left(route), leeway.vfps(route), leeway.credit(route), tracked);
    }

    private int tracked(int before, Pose pose) {
        return quest.tracks(pose) ? before + 1 : 0;
    }

    /** What can make no difference any more is left out, so that more states are equal. */
    private Spot spot(Pose pose, int left, int vfps, int credit, int tracked) {
        int turn = leeway.turn().isPresent() ? leeway.turn().get().fps() : 0;
        State state = new State(
                pose,
                left,
                leeway.type().isVertical() ? vfps : Math.min(vfps, left / 2),
                turn == 0 || credit + left / 2 < turn ? -left / 2 : Math.min(credit, turn - 1),
                tracked);
        Long key = Signature.stirred(state.key());
        Spot spot = spots.get(key);
        if (spot == null) {
            boolean mayWin = (quest.isWonInMidFlight() || leeway.mayEnd(left, vfps)) && quest.mayBeWonFrom(pose) && opening.playbook().isClear(pose.position());
            spot = new Spot(state, mayWin ? stops.computeIfAbsent(state.place(), place -> new Stop(pose, tracked)) : null);
            spots.put(key, spot);
        }
        return spot;
    }

    private @Nullable Leg legs(Spot spot) {
        State from = spot.state;
        if (!spot.flown && from.left >= 2 && opening.playbook().isClear(from.pose.position())) {
            Pose ahead = from.pose.forward();
            if (!leeway.type().isVertical() || from.vfps < from.left / 2) {
                addFp(spot, ahead, from.vfps, 0, leeway.isSustained() ? SustainedClimbs.rate(opening.game().box(), opening.aircraft()) : 0);
            }
            if (from.vfps > 0) {
                addFp(spot, from.pose, from.vfps - 1, leeway.fewestLevels(), leeway.mostLevels());
            }
            if (leeway.unloads()) {
                add(spot, spot(ahead, from.left - 2, 0, 0, tracked(from.tracked, ahead)), 1, 1);
            }
            for (Leeway.Shift shift : leeway.shifts()) {
                addShift(spot, shift);
            }
        }
        spot.flown = true;
        return spot.legs;
    }

    /** An FP, with and without each change of facing that it could earn. */
    private void addFp(Spot spot, Pose to, int vfps, int fewest, int most) {
        State from = spot.state;
        int left = from.left - 2;
        int tracked = tracked(from.tracked, to);
        add(spot, spot(to, left, vfps, from.credit + 1, tracked), fewest, most);
        boolean spins = leeway.spins()
                && vfps < from.vfps
                && (!opening.flight().has(Move.Kind.HALF_ROLL) || leeway.mayEnd(left, vfps));
        boolean faces = leeway.turn().isPresent() && from.credit + 1 >= leeway.turn().get().fps();
        for (int facings = spins ? 6 : faces ? leeway.turn().get().facings() : 0; facings > 0; facings--) {
            for (Hand hand : HANDS) {
                add(spot, spot(spins ? to.spun(hand, facings) : to.turned(hand, facings), left, vfps, 0, tracked), fewest, most);
            }
        }
    }

    private void addShift(Spot spot, Leeway.Shift shift) {
        State from = spot.state;
        int left = from.left - 2 * shift.preparation() - shift.cost();
        Pose prepared = from.pose;
        int tracked = from.tracked;
        for (int i = 0; i < shift.preparation() && left >= 0; i++) {
            prepared = prepared.forward();
            tracked = tracked(tracked, prepared);
        }
        for (int i = 0; i < HANDS.length && left >= 0; i++) {
            Pose to = Maneuvers.shifted(prepared, shift.kind(), HANDS[i]);
            add(spot, spot(to, left, from.vfps, 0, tracked(tracked, to)), 0, 0);
        }
    }

    private static void add(Spot from, Spot to, int fewest, int most) {
        from.legs = new Leg(to, fewest, most, from.legs);
    }
}
