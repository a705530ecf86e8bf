package airsup.pilot.route;

import airsup.board.AngleOff;
import airsup.board.Diagrams;
import airsup.board.Pose;
import airsup.cards.Power;
import airsup.cards.Radar;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Burst;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.Move;
import airsup.rules.flight.Throttle;
import airsup.rules.guns.GunSolution;
import airsup.rules.missiles.Launches;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** What the route finder should answer, found from every flight and with none of its bounds. */
public final class EveryFlight {
    private static final int MOST_LINES = 5;

    private final Game game;
    private final List<Route> openings;
    private final FlightGraph graph;
    private final List<FlightGraph.Condition> finished;

    /** How near a flight ends to where it should, and the energy that it leaves. */
    public record Merit(int distance, double energy) {
        public static Merit of(Route flight, Destination destination) {
            return new Merit(destination.distanceFrom(flight.pose()), flight.energy());
        }
    }

    /** It mixes rates of turn, which the route finder does only for guns. */
    public EveryFlight(Game game, Aircraft aircraft) {
        this.game = game;
        this.openings = Openings.of(
                game, aircraft, new SearchScope(List.of(Throttle.best(game, aircraft), Power.IDLE), true, false));
        this.graph = new FlightGraph(openings);
        this.finished = Lists.filter(
                graph.conditions(), condition -> condition.sample.flight().isDone());
    }

    /** How many there are, in flight or finished. */
    public long states() {
        return graph.conditions().stream()
                .mapToLong(condition -> condition.places.length)
                .sum();
    }

    public Merit nearest(Destination destination) {
        Merit best = new Merit(Integer.MAX_VALUE, 0);
        for (FlightGraph.Condition condition : finished) {
            for (int i = 0; i < condition.places.length; i++) {
                int distance = destination.distanceFrom(graph.pose(condition, condition.places[i]));
                if (distance < best.distance || (distance == best.distance && condition.energies[i] > best.energy)) {
                    best = new Merit(distance, condition.energies[i]);
                }
            }
        }
        return best;
    }

    /** The best chance for each missile and angle-off, highest first. */
    public List<Integer> launches(Aircraft target) {
        Map<List<?>, Integer> best = new HashMap<>();
        Map<List<?>, BitSet> tried = new HashMap<>();
        for (FlightGraph.Condition condition : finished) {
            BitSet places = tried.computeIfAbsent(whatLaunchesRead(condition.sample), unused -> new BitSet());
            for (int place : condition.places) {
                if (!places.get(place)) {
                    places.set(place);
                    launches(condition.sample.aircraft().withPose(graph.pose(condition, place)), target, best);
                }
            }
        }
        return highest(best);
    }

    /** 15.C.2, 18.B.2. */
    private static List<?> whatLaunchesRead(Route route) {
        Flight flight = route.flight();
        return List.of(
                route.pose().altitude(),
                flight.typeOrLevel(),
                flight.hardestRate(),
                flight.has(Move.Kind.HALF_ROLL),
                Lists.any(flight.sinceLastFp(), move -> move.kind().isRoll()),
                route.aircraft().radarState().locks());
    }

    private void launches(Aircraft flown, Aircraft target, Map<List<?>, Integer> best) {
        Pose pose = flown.pose();
        int above = target.pose().altitude() - pose.altitude();
        if (Radar.Arc.FROM_120.covers(pose, target.pose().position())
                && flown.flying().typeOrLevel().bearsOn(above, pose.hexesTo(target.pose()))) {
            Aircraft launcher = ShotFinder.withLocksKept(game, flown);
            for (Launches.Prospect shot : Launches.prospects(game.with(launcher), launcher)) {
                if (shot.isLegal()) {
                    best.merge(List.of(shot.type(), AngleOff.of(pose, target.pose())), shot.percent(), Math::max);
                }
            }
        }
    }

    /**
     * The best chance for each range and angle-off, highest first. A shot depends on the way that led to it, so the
     * referee flies every route that can come to have the target in its field of fire.
     */
    public List<Integer> guns(Aircraft target) {
        Predicate<Route> leads =
                graph.leadingTo(pose -> Diagrams.gunRange(pose, target.pose()).isPresent());
        Map<List<?>, Integer> best = new HashMap<>();
        SearchGoal everyShot = new SearchGoal() {
            @Override
            public double score(Route route) {
                GunSolution.of(game, route.aircraft(), target, Burst.FULL)
                        .ifPresent(
                                shot -> best.merge(List.of(shot.range(), shot.angleOff()), shot.percent(), Math::max));
                return leads.test(route) ? 0 : PRUNED;
            }

            @Override
            public int stateKey(Route route) {
                return Objects.hash(
                        GunSolution.fpsOnTrack(route.flight(), target),
                        GunSolution.isSteady(route.flight()),
                        GunSolution.entry(route.aircraft(), target));
            }
        };
        BeamSearch.explore(openings, everyShot, Integer.MAX_VALUE);
        return highest(best);
    }

    private static List<Integer> highest(Map<?, Integer> chances) {
        return chances.values().stream()
                .sorted(Comparator.reverseOrder())
                .limit(MOST_LINES)
                .toList();
    }
}
