package airsup.pilot.route;

import airsup.board.AngleOff;
import airsup.cards.Store;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.rules.Play;
import airsup.rules.guns.GunSolution;
import airsup.rules.missiles.Launches;
import airsup.rules.radar.LostLocks;
import java.util.List;
import java.util.Optional;

/** The flights that bring a gun or a missile to bear on a target where it now stands, best odds first. */
public final class ShotFinder {
    private static final int MOST_LINES = 5;

    private ShotFinder() {}

    /**
     * One way to take a shot.
     *
     * @param percent to hit with guns, or to launch a missile
     * @param launch the order that follows the flight, for a missile
     */
    public record Line(
            Route route, String target, int percent, int range, AngleOff angleOff, Optional<Choice.Launch> launch) {}

    /** The best line for each range and angle-off. */
    public static List<Line> guns(Game game, Aircraft aircraft, Aircraft target) {
        GunGoal goal = GunGoal.of(game, aircraft, target);
        return new RouteSearch(RouteFinder.starts(game, aircraft, true), goal)
                .best(MOST_LINES, false).stream()
                        .flatMap(solution -> firing(goal, solution.route()).stream())
                        .toList();
    }

    private static Optional<Line> firing(GunGoal goal, Route route) {
        String target = goal.target().name();
        GunSolution shot = goal.shot(route).orElseThrow();
        return RouteFinder.simplest(
                        List.of(route.withAction(new Clause.Guns(Optional.of(target), goal.burst()), shot.firer(), 0)))
                .map(flight ->
                        new Line(flight, target, shot.percent(), shot.range(), shot.angleOff(), Optional.empty()));
    }

    /** The line with the best odds, if there is any. */
    public static Optional<Line> bestGuns(Game game, Aircraft firer, Aircraft target) {
        return bestGuns(game, firer, target, 0);
    }

    /** The same, if it has at least this chance in percent. A high one, or a distant target, saves most of the search. */
    public static Optional<Line> bestGuns(Game game, Aircraft firer, Aircraft target, int least) {
        // No flight closes by more than its FPs, a slide or two and the reach of guns.
        int reach = firer.speed().floor() + 6;
        if (!game.uses(Rule.GUNS) || firer.pose().rangeTo(target.pose()) > reach) {
            return Optional.empty();
        }
        GunGoal goal = GunGoal.of(game, firer, target);
        List<Route> starts = RouteFinder.starts(game, firer, true);
        if (Lists.first(starts, start -> start.flight().typeOrLevel() == FlightType.LEVEL)
                .filter(level -> goal.bestConceivable(level) < least)
                .isPresent()) {
            return Optional.empty();
        }
        return new RouteSearch(starts, goal).bestFrom(least).flatMap(solution -> firing(goal, solution.route()));
    }

    /** Whether any flight ends where some missile aboard has a chance of a good launch. */
    public static boolean canLaunch(Game game, Aircraft aircraft, Aircraft target) {
        return new RouteSearch(
                        RouteFinder.starts(game, aircraft, false), launchGoal(aircraft, target, Optional.empty()))
                .canScore(1);
    }

    private static LaunchGoal launchGoal(Aircraft aircraft, Aircraft target, Optional<String> type) {
        return new LaunchGoal(
                target, missiles(aircraft, type), aircraft.radarState().isLockedOn(target.name()));
    }

    /** The best line for each missile and angle-off. With no type named, any missile aboard. */
    public static List<Line> launches(Game game, Aircraft aircraft, Aircraft target, Optional<String> type) {
        LaunchGoal goal = launchGoal(aircraft, target, type);
        return Lists.map(
                new RouteSearch(RouteFinder.starts(game, aircraft, false), goal).best(MOST_LINES, false),
                solution -> new Line(
                        solution.route(),
                        target.name(),
                        solution.result().score(),
                        solution.route().pose().rangeTo(target.pose()),
                        AngleOff.of(solution.route().pose(), target.pose()),
                        Optional.of(new Choice.Launch(
                                1,
                                Optional.of(
                                        goal.missile(solution.result().kind()).name()),
                                Optional.of(target.name()),
                                false))));
    }

    /** The start of a missile's name will do. */
    static List<Store> missiles(Aircraft launcher, Optional<String> type) {
        return Launches.fitting(launcher, type.orElse(""));
    }

    /** The aircraft with those lock-ons that it still holds as the flight phase ends (18.B.2). */
    public static Aircraft withLocksKept(Route flight) {
        return withLocksKept(flight.game(), flight.aircraft());
    }

    public static Aircraft withLocksKept(Game game, Aircraft aircraft) {
        if (aircraft.radarState().locks().isEmpty()) {
            return aircraft;
        }
        Play trial = new Play(game.with(aircraft), true);
        LostLocks.afterFlights(trial, aircraft);
        return trial.aircraft(aircraft.name());
    }
}
