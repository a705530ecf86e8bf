package airsup.pilot.route;

import airsup.board.AngleOff;
import airsup.board.Bearing;
import airsup.board.Diagrams;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Names;
import airsup.cards.Radar;
import airsup.cards.TurnRate;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Burst;
import airsup.game.Choice;
import airsup.game.Clause;
import airsup.game.FlightType;
import airsup.game.Game;
import airsup.game.Move;
import airsup.rules.Play;
import airsup.rules.guns.GunSolution;
import airsup.rules.missiles.Launches;
import airsup.rules.radar.LostLocks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The flights that bring a gun or a missile to bear on a target where it now stands, best odds first. */
public final class ShotFinder {

    private static final int MOST_LINES = 5;
    private static final int GUN_REACH = 5;
    private static final Burst FULL = new Burst(false, Burst.Battery.ALL);
    private static final Burst SNAP = new Burst(true, Burst.Battery.ALL);

    private ShotFinder() {}

    /**
     * One way to take a shot.
     *
     * @param percent to hit with guns, or to launch a missile
     * @param launch the order that follows the flight, for a missile
     */
    public record Line(Route route, int percent, int range, AngleOff angleOff, Optional<Choice.Launch> launch) {}

    /** The best line for each range and angle-off, and whether every flight was looked at. */
    public record Shots(List<Line> best, boolean complete) {}

    public static Shots guns(Game game, Aircraft aircraft, Aircraft target) {
        List<Line> shots = new ArrayList<>();
        Purpose closing = new Purpose() {
            @Override
            public double promise(Route route) {
                Bounds bounds = new Bounds(route);
                int above = target.pose().altitude() - route.pose().altitude();
                boolean hopeless = route.fpsLeft() == 0
                        || pointsAway(route, above)
                        || bounds.halfHexesBeyond(
                                        target.pose().position(), bounds.vfpsFor(Math.max(0, Math.abs(above) - 3)))
                                > GUN_REACH
                        || bounds.leavesBehind(target.pose().position())
                        || bounds.levelsShort(above) > (route.flight().typeOrLevel() == FlightType.LEVEL ? 1 : 3);
                return hopeless ? HOPELESS : aim(route, target) - route.pose().rangeTo(target.pose());
            }

            @Override
            public List<Route> deeds(Route route) {
                shot(route, target, FULL).or(() -> shot(route, target, SNAP)).ifPresent(shots::add);
                return List.of(route);
            }

            @Override
            public int memory(Route route) {
                return game.uses(Rule.GUNSIGHT_TRACKING) ? fpsOnTrack(route, target) : 0;
            }
        };
        boolean complete = Explorer.explore(
                        RouteFinder.starts(game, aircraft, true), closing, RouteFinder.width(aircraft))
                .complete();
        return new Shots(best(shots, ShotFinder::finished), complete);
    }

    private static Optional<Line> shot(Route route, Aircraft target, Burst burst) {
        return GunSolution.of(route.game(), route.aircraft(), target, burst)
                .map(shot -> new Line(
                        route.doing(new Clause.Guns(Optional.of(target.name()), burst), shot.firer(), 0),
                        shot.percent(),
                        shot.range(),
                        shot.angleOff(),
                        Optional.empty()));
    }

    private static Optional<Line> finished(Line shot) {
        return RouteFinder.plainest(List.of(shot.route))
                .map(flight -> new Line(flight, shot.percent, shot.range, shot.angleOff, shot.launch));
    }

    private static int fpsOnTrack(Route route, Aircraft target) {
        int run = 0;
        for (Move move : route.flight().moves()) {
            run = !move.kind().isFp() ? run : Diagrams.onTrackingLine(move.pose(), target.pose()) ? run + 1 : 0;
        }
        return run;
    }

    /** With no type named, any missile aboard. */
    public static Shots launches(Game game, Aircraft aircraft, Aircraft target, Optional<String> type) {
        Purpose pointing = route -> {
            boolean emergency = route.flight().hardestRate().equals(Optional.of(TurnRate.ET));
            Position there = target.pose().position();
            boolean hopeless = emergency
                    || (route.fpsLeft() == 0
                            ? !Radar.Arc.FROM_150.covers(route.pose(), there)
                            : new Bounds(route).leavesBehind(there))
                    || route.flight().has(Move.Kind.HALF_ROLL)
                    || pointsAway(route, target.pose().altitude() - route.pose().altitude());
            return hopeless ? Purpose.HOPELESS : aim(route, target);
        };
        Explorer.Found found =
                Explorer.explore(RouteFinder.starts(game, aircraft, false), pointing, RouteFinder.width(aircraft));
        List<Line> lines = new ArrayList<>();
        for (Route flight : found.flights()) {
            Pose end = flight.pose();
            if (flight.aircraft().isInPlay()
                    && Radar.Arc.FROM_150.covers(end, target.pose().position())) {
                prospects(game.with(flight.aircraft()), withLocksKept(flight), target, type)
                        .filter(Launches.Prospect::isLegal)
                        .forEach(shot -> lines.add(new Line(
                                flight,
                                shot.percent(),
                                end.rangeTo(target.pose()),
                                AngleOff.of(end, target.pose()),
                                Optional.of(new Choice.Launch(
                                        1, Optional.of(shot.type()), Optional.of(target.name()), false)))));
            }
        }
        return new Shots(best(lines, Optional::of), found.complete());
    }

    /** The start of a missile's name will do. */
    static Stream<Launches.Prospect> prospects(Game game, Aircraft launcher, Aircraft target, Optional<String> type) {
        return Launches.prospects(game, launcher).stream()
                .filter(shot -> shot.target().equals(target.name())
                        && Names.key(shot.type()).startsWith(Names.key(type.orElse(""))));
    }

    /** The aircraft with those lock-ons that its flight has not broken (18.B.2). */
    public static Aircraft withLocksKept(Route flight) {
        Aircraft aircraft = flight.aircraft();
        if (aircraft.scope().locks().isEmpty()) {
            return aircraft;
        }
        Play trial = new Play(flight.game().with(aircraft), true);
        flight.flight().moves().forEach(move -> LostLocks.afterMove(trial, aircraft.name(), move));
        LostLocks.afterFlights(trial, trial.aircraft(aircraft.name()));
        return trial.aircraft(aircraft.name());
    }

    /** Nothing is fired downward from a climb, or upward from a dive. */
    private static boolean pointsAway(Route route, int targetAbove) {
        FlightType type = route.flight().typeOrLevel();
        return type.climbs() ? targetAbove < 0 : type.dives() && targetAbove > 0;
    }

    private static double aim(Route route, Aircraft target) {
        int onNose = Bearing.of(route.pose(), target.pose().position())
                .map(Bearing::angleOff)
                .orElse(180);
        return (onNose - AngleOff.of(route.pose(), target.pose()).degrees()) / 30.0
                + route.energy() / 4
                - RouteFinder.fuss(route);
    }

    private static List<Line> best(List<Line> lines, Function<Line, Optional<Line>> finishing) {
        lines.sort(Comparator.comparingInt((Line line) -> -line.percent)
                .thenComparing(line -> line.launch.isPresent() ? line.angleOff : AngleOff.TAIL_LINE)
                .thenComparingDouble(line -> RouteFinder.fuss(line.route) - line.route.energy()));
        Map<List<?>, Line> kinds = new LinkedHashMap<>();
        for (Line line : lines) {
            List<?> kind = List.of(line.angleOff, line.launch.isPresent() ? line.launch : line.range);
            if (kinds.size() < MOST_LINES && !kinds.containsKey(kind)) {
                finishing.apply(line).ifPresent(whole -> kinds.put(kind, whole));
            }
        }
        return List.copyOf(kinds.values());
    }
}
