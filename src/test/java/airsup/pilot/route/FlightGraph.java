package airsup.pilot.route;

import airsup.board.Direction;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.game.Lists;
import airsup.game.aircraft.Move;
import airsup.game.input.Clause;
import airsup.pilot.StateHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Every state of one flight over open ground, with none dropped. The rules of flight are the same on every hex and after
 * each sixth of a circle, so the referee flies on from each condition of the aircraft only once, wherever that is. The
 * places that each condition can be in are then worked out from those moves by arithmetic.
 */
final class FlightGraph {
    private static final int HOURS = 12;

    /** Half hexes from the start to the edge of the numbered places: enough for speed 18 with every sidestep. */
    private static final int REACH = 48;

    private static final int SIDE = 2 * REACH + 1;
    private static final int PLACES = SIDE * SIDE * HOURS;

    private final Position start;
    private final Map<Long, Condition> conditions = new HashMap<>();
    private final NavigableMap<Integer, List<Condition>> byProgress = new TreeMap<>();

    /** All that a route is, but for where it stands and which sixth of the circle it faces. */
    static final class Condition {
        final Route sample;

        /** The numbers of the places that it can be in, and the most energy that it can have in each. */
        int[] places = {};

        float[] energies = {};

        private final List<Route> openings = new ArrayList<>(0);
        private final List<Arrival> arrivals = new ArrayList<>();
        private Route lastMerged;

        private Condition(Route sample) {
            this.sample = sample;
            this.lastMerged = sample;
        }
    }

    /** A move as it is for an aircraft that faces twelve or one o'clock, and what it adds to the energy. */
    private record Step(long to, Position shift, int facings, double gain) {
        /** What it adds to the number of a place, for each facing. */
        int[] offsets() {
            int[] offsets = new int[HOURS];
            for (int hour = 0; hour < HOURS; hour++) {
                Position turned = turned(shift, hour / 2);
                offsets[hour] = (turned.q() * SIDE + turned.r()) * HOURS + (hour + facings) % HOURS - hour;
            }
            return offsets;
        }
    }

    private record Arrival(Condition from, Step step) {}

    FlightGraph(List<Route> openings) {
        this.start = openings.get(0).pose().position();
        for (Route opening : Lists.filter(openings, FlightGraph::isViable)) {
            condition(opening).openings.add(opening);
        }
        float[] energies = new float[PLACES];
        Arrays.fill(energies, Float.NEGATIVE_INFINITY);
        int[] places = new int[PLACES];
        for (Integer progress = byProgress.firstKey(); progress != null; progress = byProgress.higherKey(progress)) {
            for (Condition condition : byProgress.get(progress)) {
                place(condition, places, energies);
                flyOn(condition);
            }
        }
    }

    List<Condition> conditions() {
        return Lists.flatMap(List.copyOf(byProgress.values()), all -> all);
    }

    Pose pose(Condition condition, int place) {
        int cell = place / HOURS;
        return new Pose(
                start.plus(new Position(cell / SIDE - REACH, cell % SIDE - REACH)),
                Direction.ofHour(place),
                condition.sample.pose().altitude());
    }

    private int place(Pose pose) {
        Position shift = pose.position().minus(start);
        return ((shift.q() + REACH) * SIDE + shift.r() + REACH) * HOURS
                + pose.facing().hour();
    }

    /** A test for the routes that are in such a pose, or have some way to fly on to one. */
    Predicate<Route> leadingTo(Predicate<Pose> wanted) {
        Map<Condition, Set<Integer>> leading = new HashMap<>();
        Map<Condition, List<int[]>> onward = new HashMap<>();
        List<Condition> all = conditions();
        BitSet marked = new BitSet(PLACES);
        for (int i = all.size() - 1; i >= 0; i--) {
            Condition condition = all.get(i);
            marked.clear();
            onward.getOrDefault(condition, List.of())
                    .forEach(places -> Arrays.stream(places).forEach(marked::set));
            onward.remove(condition);
            int[] good = Arrays.stream(condition.places)
                    .filter(place -> marked.get(place) || wanted.test(pose(condition, place)))
                    .toArray();
            if (good.length > 0) {
                leading.put(condition, new HashSet<>(Arrays.stream(good).boxed().toList()));
                for (Arrival arrival : condition.arrivals) {
                    onward.computeIfAbsent(arrival.from, unused -> new ArrayList<>())
                            .add(before(arrival.step, good));
                }
            }
        }
        return route ->
                leading.getOrDefault(conditions.get(key(route)), Set.of()).contains(place(route.pose()));
    }

    private static int[] before(Step step, int[] places) {
        int[] offsets = step.offsets();
        return Arrays.stream(places)
                .map(place -> place - offsets[Math.floorMod(place - step.facings, HOURS)])
                .toArray();
    }

    /** The two arrays are scratch, and are left as they were found. */
    private void place(Condition condition, int[] places, float[] energies) {
        int count = 0;
        for (Route opening : condition.openings) {
            count = offer(place(opening.pose()), (float) opening.energy(), count, places, energies);
        }
        for (Arrival arrival : condition.arrivals) {
            int[] offsets = arrival.step.offsets();
            int[] from = arrival.from.places;
            for (int i = 0; i < from.length; i++) {
                float energy = arrival.from.energies[i] + (float) arrival.step.gain;
                count = offer(from[i] + offsets[from[i] % HOURS], energy, count, places, energies);
            }
        }
        condition.places = Arrays.copyOf(places, count);
        condition.energies = new float[count];
        for (int i = 0; i < count; i++) {
            condition.energies[i] = energies[places[i]];
            energies[places[i]] = Float.NEGATIVE_INFINITY;
        }
    }

    /** Gives the number of places that there now are. */
    private static int offer(int place, float energy, int count, int[] places, float[] energies) {
        boolean isNew = energies[place] == Float.NEGATIVE_INFINITY;
        places[count] = place;
        energies[place] = Math.max(energies[place], energy);
        return isNew ? count + 1 : count;
    }

    /** The first and the last route to come to a condition are both flown on, as a check that they are truly alike. */
    private void flyOn(Condition condition) {
        Set<Step> steps = new HashSet<>();
        for (Route next : following(condition.sample)) {
            Step step = step(condition.sample, next);
            Condition to = condition(next);
            if (steps.add(step)) {
                to.arrivals.add(new Arrival(condition, step));
            }
        }
        Route other = condition.lastMerged;
        if (other != condition.sample
                && !steps.equals(Set.copyOf(Lists.map(following(other), next -> step(other, next))))) {
            throw new IllegalStateException(
                    "Merged routes go on differently: " + condition.sample.clauses() + " and " + other.clauses());
        }
    }

    private static List<Route> following(Route route) {
        if (!route.aircraft().isInFlight()) {
            return List.of();
        }
        CandidateMoves candidates = route.candidates();
        List<Route> next = new ArrayList<>();
        for (Route step : route.aircraft().control().isFlying() ? candidates.steps(route) : List.<Route>of()) {
            if (candidates.mayWait(step)) {
                next.add(step);
            }
            next.addAll(candidates.facings(step));
        }
        return Lists.join(
                Lists.filter(next, FlightGraph::isViable),
                candidates.ended(route).stream().toList());
    }

    private static boolean isViable(Route route) {
        return route.aircraft().isInPlay() && route.candidates().canFinish(route);
    }

    private Condition condition(Route route) {
        Condition condition = conditions.computeIfAbsent(key(route), unused -> {
            Condition first = new Condition(route);
            int progress = route.aircraft().isInFlight()
                    ? route.flight().spent().count() + route.flight().fpsFlown()
                    : Integer.MAX_VALUE;
            byProgress.computeIfAbsent(progress, none -> new ArrayList<>()).add(first);
            return first;
        });
        condition.lastMerged = route;
        return condition;
    }

    private static Step step(Route from, Route to) {
        int hour = from.pose().facing().hour();
        return new Step(
                key(to),
                turned(to.pose().position().minus(from.pose().position()), 6 - hour / 2),
                Math.floorMod(to.pose().facing().hour() - hour, HOURS),
                to.energy() - from.energy());
    }

    /** The search's own signature, with what that leaves out where rates are mixed. */
    private static long key(Route route) {
        Pose pose = route.pose();
        Pose standard = new Pose(
                new Position(pose.position().isHex() ? 0 : 1, 0),
                Direction.ofHour(pose.facing().hour() % 2),
                pose.altitude());
        StateHash more =
                new StateHash().and(route.flight().stage()).and(route.flight().has(Move.Kind.FACE) ? 1 : 0);
        route.flight().hardestRate().ifPresent(more::and);
        return route.withAction(new Clause.End(), route.aircraft().withPose(standard), 0)
                        .signature()
                + more.value();
    }

    private static Position turned(Position shift, int sixths) {
        return sixths == 0 ? shift : turned(new Position(-shift.r(), shift.q() + shift.r()), sixths - 1);
    }
}
