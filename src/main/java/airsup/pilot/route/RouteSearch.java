package airsup.pilot.route;

import airsup.board.Pose;
import airsup.game.Lists;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * An exact branch-and-bound search for a {@link RouteGoal}. Each {@link ReachBound} says what could be achieved at
 * most, and where. Those upper bounds are tried from the highest down, and for each the referee flies only the routes
 * that could still achieve it.
 */
final class RouteSearch {
    private static final List<Integer> WIDTHS = List.of(40, 160, Integer.MAX_VALUE);
    private static final Comparator<RouteGoal.Result> BEST_FIRST =
            (one, other) -> one.score() != other.score() ? other.score() - one.score() : one.kind() - other.kind();

    private final List<Route> starts;
    private final RouteGoal goal;
    private final Map<Integer, ReachBound> bounds = new HashMap<>();
    private final Map<Integer, Solution> best = new HashMap<>();

    /** A result and the route that achieves it. */
    record Solution(RouteGoal.Result result, Route route) {}

    private record Place(ReachBound bound, ReachBound.Endpoint endpoint, int altitude) {}

    RouteSearch(List<Route> openings, RouteGoal goal) {
        this.starts = Lists.filter(openings, opening -> goal.mostLevels(opening) >= 0);
        this.goal = goal;
        Map<Integer, List<Route>> ways = new HashMap<>();
        for (Route start : starts) {
            // The referee flies the first step, which can be a snap turn or the rest of a maneuver.
            List<Route> routes = ways.computeIfAbsent(boundKey(start), unused -> new ArrayList<>());
            routes.add(start);
            for (Route step : start.candidates().steps(start)) {
                routes.add(step);
                routes.addAll(step.aircraft().isInPlay() ? start.candidates().facings(step) : List.of());
            }
        }
        ways.forEach((key, routes) -> bounds.put(key, new ReachBound(routes, goal)));
    }

    @SuppressWarnings("EnumOrdinal") // Any number will do.
    private static int boundKey(Route route) {
        Flight flight = route.flight();
        return 32 * route.aircraft().power().ordinal()
                + 2 * flight.typeOrLevel().ordinal()
                + (flight.has(Move.Kind.HALF_ROLL) ? 1 : 0);
    }

    /**
     * The best solution of each kind, up to {@code count} and best first.
     *
     * @param maximizeEnergy whether to search on until no route with the same score leaves more energy
     */
    List<Solution> best(int count, boolean maximizeEnergy) {
        for (Map.Entry<RouteGoal.Result, List<Place>> aim : upperBounds().entrySet()) {
            RouteGoal.Result result = aim.getKey();
            List<Solution> better =
                    Lists.filter(best.values(), solution -> BEST_FIRST.compare(solution.result, result) < 0);
            if (better.size() >= count) {
                break;
            }
            if (better.stream().noneMatch(solution -> solution.result.kind() == result.kind())) {
                aimAt(aim.getValue());
                searchFor(() -> bestRouteFor(result), maximizeEnergy);
            }
        }
        return best.values().stream()
                .sorted((one, other) -> BEST_FIRST.compare(one.result, other.result))
                .limit(count)
                .toList();
    }

    /** The best solution of any kind, if it scores so much. Each search is for all that would beat the last. */
    Optional<Solution> bestFrom(int least) {
        SortedMap<RouteGoal.Result, List<Place>> aims = upperBounds();
        Optional<Solution> found = Optional.empty();
        for (Optional<Solution> next = anyFrom(least, aims);
                next.isPresent();
                next = anyFrom(next.get().result.score() + 1, aims)) {
            found = next;
        }
        return found;
    }

    boolean canScore(int least) {
        return anyFrom(least, upperBounds()).isPresent();
    }

    private Optional<Solution> anyFrom(int least, SortedMap<RouteGoal.Result, List<Place>> aims) {
        List<Place> places = aims.entrySet().stream()
                .takeWhile(aim -> aim.getKey().score() >= least)
                .flatMap(aim -> aim.getValue().stream())
                .toList();
        if (!places.isEmpty()) {
            aimAt(places);
            searchFor(() -> leader(least).map(Solution::route), false);
        }
        return leader(least);
    }

    private Optional<Solution> leader(int least) {
        return best.values().stream()
                .filter(solution -> solution.result.score() >= least)
                .min(Comparator.comparing(Solution::result, BEST_FIRST));
    }

    private void aimAt(List<Place> places) {
        bounds.values().forEach(ReachBound::clearTargets);
        places.forEach(place -> place.bound.addTarget(place.endpoint, place.altitude));
    }

    private SortedMap<RouteGoal.Result, List<Place>> upperBounds() {
        SortedMap<RouteGoal.Result, List<Place>> upperBounds = new TreeMap<>(BEST_FIRST);
        for (ReachBound bound : bounds.values()) {
            for (ReachBound.Endpoint endpoint : bound.endpoints()) {
                for (int altitude : bound.altitudes(endpoint)) {
                    Pose pose = endpoint.pose.climbed(altitude - endpoint.pose.altitude());
                    for (RouteGoal.Result aim : goal.upperBounds(bound.opening(), pose, endpoint.history)) {
                        upperBounds
                                .computeIfAbsent(aim, unused -> new ArrayList<>())
                                .add(new Place(bound, endpoint, altitude));
                    }
                }
            }
        }
        return upperBounds;
    }

    /** A narrow search finds a flight to beat, and the wider ones drop every route that cannot beat it. */
    private void searchFor(Supplier<Optional<Route>> achieved, boolean maximizeEnergy) {
        for (int width : WIDTHS) {
            BeamSearch.Found found = BeamSearch.explore(starts, beamGoal(achieved.get()), width);
            if (!goal.isMetInMidFlight()) {
                found.flights().forEach(this::offer);
            }
            if (found.complete() || (!maximizeEnergy && achieved.get().isPresent())) {
                return;
            }
        }
    }

    private Optional<Route> bestRouteFor(RouteGoal.Result aim) {
        return Optional.ofNullable(best.get(aim.kind()))
                .filter(solution -> solution.result.score() >= aim.score())
                .map(Solution::route);
    }

    private SearchGoal beamGoal(Optional<Route> achieved) {
        double toBeat = achieved.map(Route::energy).orElse(SearchGoal.PRUNED);
        return new SearchGoal() {
            @Override
            public double score(Route route) {
                ReachBound bound = Objects.requireNonNull(bounds.get(boundKey(route)));
                if (!starts.contains(route) && !bound.canReachTarget(route)) {
                    return PRUNED;
                }
                return bound.mostEnergy(route) <= toBeat ? PRUNED : tieBreak(route) + goal.heuristic(route);
            }

            @Override
            public List<Route> withFreeActions(Route route) {
                if (goal.isMetInMidFlight()) {
                    offer(route);
                }
                return List.of(route);
            }

            @Override
            public int stateKey(Route route) {
                return goal.stateKey(route);
            }

            @Override
            public int bucket(Route route) {
                return route.facingAndType();
            }
        };
    }

    private void offer(Route route) {
        for (RouteGoal.Result result :
                route.aircraft().isInPlay() ? goal.results(route) : List.<RouteGoal.Result>of()) {
            Solution held = best.get(result.kind());
            if (held == null
                    || result.score() > held.result.score()
                    || (result.score() == held.result.score() && tieBreak(route) > tieBreak(held.route))) {
                best.put(result.kind(), new Solution(result, route));
            }
        }
    }

    private static double tieBreak(Route route) {
        return route.energy() - RouteFinder.complexity(route);
    }
}
