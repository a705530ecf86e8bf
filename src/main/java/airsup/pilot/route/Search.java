package airsup.pilot.route;

import airsup.board.Pose;
import airsup.game.Flight;
import airsup.game.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the best that a quest can win, and misses nothing. {@link Sketch}es say what could be won at most, and where.
 * The hopes are taken from the highest down, and for each the referee flies only the routes that lead there.
 */
final class Search {
    private static final List<Integer> WIDTHS = List.of(40, 160, Integer.MAX_VALUE);
    private static final Comparator<Quest.Prize> BEST_FIRST =
            (one, other) -> one.score() != other.score() ? other.score() - one.score() : one.kind() - other.kind();

    private final List<Route> starts;
    private final Quest quest;
    private final Map<Integer, Sketch> sketches = new HashMap<>();
    private final Map<Integer, Won> best = new HashMap<>();

    /** A prize and the route that wins it. */
    record Won(Quest.Prize prize, Route route) {}

    private record Place(Sketch sketch, Sketch.Stop stop, int altitude) {}

    Search(List<Route> openings, Quest quest) {
        this.starts = openings.stream()
                .filter(opening -> quest.mostLevels(opening) >= 0)
                .toList();
        this.quest = quest;
        Map<Integer, List<Route>> ways = new HashMap<>();
        for (Route start : starts) {
            // The referee flies the first step, which can be a snap turn or the rest of a maneuver.
            List<Route> routes = ways.computeIfAbsent(sketchOf(start), unused -> new ArrayList<>());
            routes.add(start);
            for (Route step : start.playbook().steps(start)) {
                routes.add(step);
                routes.addAll(step.aircraft().isInPlay() ? start.playbook().facings(step) : List.of());
            }
        }
        ways.forEach((key, routes) -> sketches.put(key, new Sketch(routes, quest)));
    }

    @SuppressWarnings("EnumOrdinal") // Any number will do.
    private static int sketchOf(Route route) {
        Flight flight = route.flight();
        return 32 * route.aircraft().power().ordinal()
                + 2 * flight.typeOrLevel().ordinal()
                + (flight.has(Move.Kind.HALF_ROLL) ? 1 : 0);
    }

    /** So many kinds at most, best first. If thrifty, no route with the same score leaves more energy. */
    List<Won> best(int count, boolean thrifty) {
        for (Map.Entry<Quest.Prize, List<Place>> hope : hopes().entrySet()) {
            Quest.Prize prize = hope.getKey();
            List<Won> better = best.values().stream()
                    .filter(won -> BEST_FIRST.compare(won.prize, prize) < 0)
                    .toList();
            if (better.size() >= count) {
                break;
            }
            if (better.stream().noneMatch(won -> won.prize.kind() == prize.kind())) {
                sketches.values().forEach(Sketch::wantNothing);
                hope.getValue().forEach(place -> place.sketch.want(place.stop, place.altitude));
                pursue(prize, thrifty);
            }
        }
        return best.values().stream()
                .sorted((one, other) -> BEST_FIRST.compare(one.prize, other.prize))
                .limit(count)
                .toList();
    }

    private SortedMap<Quest.Prize, List<Place>> hopes() {
        SortedMap<Quest.Prize, List<Place>> hopes = new TreeMap<>(BEST_FIRST);
        for (Sketch sketch : sketches.values()) {
            for (Sketch.Stop stop : sketch.stops()) {
                for (int altitude : sketch.altitudes(stop)) {
                    Pose pose = stop.pose.climbed(altitude - stop.pose.altitude());
                    for (Quest.Prize hope : quest.hopes(sketch.opening(), pose, stop.recall)) {
                        hopes.computeIfAbsent(hope, unused -> new ArrayList<>()).add(new Place(sketch, stop, altitude));
                    }
                }
            }
        }
        return hopes;
    }

    /** A narrow search finds a flight to beat, and the wider ones drop every route that cannot beat it. */
    private void pursue(Quest.Prize hope, boolean thrifty) {
        for (int width : WIDTHS) {
            Explorer.Found found = Explorer.explore(starts, toward(hope), width);
            if (!quest.isWonInMidFlight()) {
                found.flights().forEach(this::claim);
            }
            if (found.complete() || (!thrifty && holder(hope).isPresent())) {
                return;
            }
        }
    }

    private Optional<Route> holder(Quest.Prize hope) {
        return Optional.ofNullable(best.get(hope.kind()))
                .filter(won -> won.prize.score() >= hope.score())
                .map(Won::route);
    }

    private Purpose toward(Quest.Prize hope) {
        double toBeat = holder(hope).map(Route::energy).orElse(Purpose.HOPELESS);
        return new Purpose() {
            @Override
            public double promise(Route route) {
                Sketch sketch = Objects.requireNonNull(sketches.get(sketchOf(route)));
                if (!starts.contains(route) && !sketch.leadsOn(route)) {
                    return HOPELESS;
                }
                return sketch.mostEnergy(route) <= toBeat ? HOPELESS : merit(route) + quest.guess(route);
            }

            @Override
            public List<Route> deeds(Route route) {
                if (quest.isWonInMidFlight()) {
                    claim(route);
                }
                return List.of(route);
            }

            @Override
            public int memory(Route route) {
                return quest.memory(route);
            }

            @Override
            public int niche(Route route) {
                return route.kind();
            }
        };
    }

    private void claim(Route route) {
        for (Quest.Prize prize : route.aircraft().isInPlay() ? quest.prizes(route) : List.<Quest.Prize>of()) {
            Won held = best.get(prize.kind());
            if (held == null
                    || prize.score() > held.prize.score()
                    || (prize.score() == held.prize.score() && merit(route) > merit(held.route))) {
                best.put(prize.kind(), new Won(prize, route));
            }
        }
    }

    private static double merit(Route route) {
        return route.energy() - RouteFinder.fuss(route);
    }
}
