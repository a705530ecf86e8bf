package airsup.session.review;

import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Burst;
import airsup.game.input.Choice;
import airsup.game.input.Input;
import airsup.game.report.Report;
import airsup.pilot.route.BeamSearch;
import airsup.pilot.route.Openings;
import airsup.pilot.route.Route;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.SearchGoal;
import airsup.pilot.route.SearchScope;
import airsup.pilot.route.ShotFinder;
import airsup.rules.guns.GunSolution;
import airsup.rules.missiles.Launches;
import airsup.rules.missiles.MissileOdds;
import airsup.session.replay.Turns;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Searches each flight for a better one, with the route finder and the referee's odds. It judges the choice, and not the dice. */
final class Lapses {
    private static final int BEAM = 48;

    /** Each is a whole search for the enemy's best attack. */
    private static final int MOST_BREAKS = 8;

    private final Timeline timeline;
    private final Attacks attacks;
    private final int turn;
    private final Ranking ranking;

    /** By aircraft, in the order of flight, the game just before it flew. */
    private final Map<String, Game> starts = new LinkedHashMap<>();

    /** Each gun attack's chance before any roll for ranging, by firer and then by target. */
    private final Map<String, Map<String, Integer>> fired = new HashMap<>();

    private final Set<String> triedToLaunch = new HashSet<>();

    /** A missile that could be launched, and its chance of a hit if it is neither decoyed nor outflown. */
    private record Threat(Launches.Prospect shot, int percent) {}

    private Lapses(Timeline timeline, Attacks attacks, int turn, Ranking ranking) {
        this.ranking = ranking;
        this.timeline = timeline;
        this.attacks = attacks;
        this.turn = turn;
        timeline.steps().stream()
                .filter(step -> Turns.of(step.before()) == turn)
                .forEach(this::follow);
    }

    /** Offers those of one game-turn to the ranking. */
    static void find(Timeline timeline, Attacks attacks, int turn, Ranking ranking) {
        new Lapses(timeline, attacks, turn, ranking).find();
    }

    private void follow(Timeline.Step step) {
        Game game = step.before();
        // A step can hold several flights, and its position is the right one only for the first.
        step.reports().stream()
                .flatMap(report ->
                        report instanceof Report.FlightBegan began ? game.find(began.unit()).stream() : Stream.empty())
                .findFirst()
                .filter(one ->
                        one.flight().map(flight -> flight.fpsFlown() == 0).orElse(true))
                .ifPresent(one -> starts.putIfAbsent(one.name(), game));
        for (Report.Rolled rolled : step.rolls()) {
            Roll roll = rolled.roll();
            switch (roll.purpose().kind()) {
                case GUNS, ROCKETS ->
                    fired.computeIfAbsent(roll.unit(), unused -> new HashMap<>())
                            .merge(roll.purpose().subject(), beforeRanging(game, roll), Math::max);
                case LAUNCH, SEEKER_LOCK_ON -> triedToLaunch.add(roll.unit());
                default -> {}
            }
        }
    }

    private static int beforeRanging(Game game, Roll roll) {
        Aircraft firer = game.aircraft(roll.unit());
        Optional<GunSolution> shot = roll.purpose().kind() == Purpose.Kind.GUNS && firer.isInFlight()
                ? GunSolution.of(game, firer, game.aircraft(roll.purpose().subject()), Burst.FULL)
                : Optional.empty();
        return shot.map(GunSolution::percent).orElse(100 * roll.chances() / Roll.FACES);
    }

    private void find() {
        Optional<Game> end = timeline.afterFlights(turn);
        starts.forEach((name, game) -> {
            Aircraft aircraft = game.aircraft(name);
            if (isJudged(game, aircraft) && RouteFinder.canSteer(game, aircraft) && isFree(game, aircraft)) {
                betterGuns(game, aircraft).ifPresent(ranking::offer);
                gunned(game, aircraft).ifPresent(ranking::offer);
                end.flatMap(last -> inEnvelope(game, aircraft, last).or(() -> launchedAt(game, aircraft, last)))
                        .ifPresent(ranking::offer);
            }
        });
        end.ifPresent(game -> game.inPlay().stream()
                .filter(one -> isJudged(game, one) && !triedToLaunch.contains(one.name()))
                .forEach(one -> launchMissed(game, one).ifPresent(ranking::offer)));
    }

    /** The players' aircraft, or the computer's if it flies them all. */
    private static boolean isJudged(Game game, Aircraft aircraft) {
        return game.isFlownByPlayers(aircraft)
                || (!aircraft.isScripted() && Lists.none(game.aircraft(), game::isFlownByPlayers));
    }

    /** One that has a missile to evade or to guide has more to think of than the route finder knows. */
    private static boolean isFree(Game game, Aircraft aircraft) {
        return aircraft.radarState().illuminating().isEmpty()
                && Lists.none(game.sky().missiles(), missile -> missile.target().equals(aircraft.name()));
    }

    private Map<String, Integer> firedBy(String firer) {
        return fired.getOrDefault(firer, Map.of());
    }

    private Optional<Lapse> betterGuns(Game game, Aircraft aircraft) {
        int played = firedBy(aircraft.name()).values().stream().reduce(0, Math::max);
        int least = played + ranking.leastGain(Lapse.Kind.GUNS_MISSED);
        if (least > 100 || triedToLaunch.contains(aircraft.name())) {
            return Optional.empty();
        }
        return game.enemiesOf(aircraft).stream()
                .flatMap(enemy -> ShotFinder.bestGuns(game, aircraft, enemy, least)
                        .filter(shot -> shot.route().aircraft().isInPlay())
                        .map(shot -> new Lapse(
                                turn,
                                Lapse.Kind.GUNS_MISSED,
                                aircraft.name(),
                                enemy.name(),
                                "guns",
                                played,
                                shot.percent(),
                                shot.route().order()))
                        .stream())
                .max(Comparator.comparingInt(Lapse::better));
    }

    /** The enemy that flew later and had the best shot, against the flights that would have left it the worst. */
    private Optional<Lapse> gunned(Game game, Aircraft aircraft) {
        String name = aircraft.name();
        return game.enemiesOf(aircraft).stream()
                .filter(enemy -> !enemy.hasFlown() && RouteFinder.canSteer(game, enemy))
                .filter(enemy -> firedBy(enemy.name()).getOrDefault(name, 0) >= ranking.leastGain(Lapse.Kind.GUNNED))
                .max(Comparator.comparingInt(enemy -> firedBy(enemy.name()).getOrDefault(name, 0)))
                .flatMap(enemy -> bestBreak(game, aircraft, enemy));
    }

    private Optional<Lapse> bestBreak(Game game, Aircraft aircraft, Aircraft enemy) {
        int played = firedBy(enemy.name()).getOrDefault(aircraft.name(), 0);
        Optional<Lapse> best = Optional.empty();
        for (Route route : breaks(game, aircraft)) {
            int left = ShotFinder.bestGuns(game.with(route.aircraft()), enemy, route.aircraft(), 1)
                    .map(ShotFinder.Line::percent)
                    .orElse(0);
            if (left < best.map(Lapse::better).orElse(played)) {
                best = Optional.of(new Lapse(
                        turn, Lapse.Kind.GUNNED, aircraft.name(), enemy.name(), "guns", played, left, route.order()));
            }
            if (left == 0) {
                break;
            }
        }
        return best;
    }

    /** Only an enemy that had flown already counts, as the pilot could see where that one would launch from. */
    private Optional<Lapse> inEnvelope(Game game, Aircraft aircraft, Game end) {
        String name = aircraft.name();
        List<String> flown = Lists.map(Lists.filter(game.enemiesOf(aircraft), Aircraft::hasFlown), Aircraft::name);
        Lapse.Kind kind = isLaunchedAt(name) ? Lapse.Kind.LAUNCHED_AT : Lapse.Kind.IN_ENVELOPE;
        return worstThreat(end, flown, name)
                .filter(threat -> threat.percent() >= ranking.leastGain(kind))
                .flatMap(threat -> Lists.first(
                                flights(game, aircraft),
                                route -> worstThreat(end.with(route.aircraft()), flown, name)
                                        .isEmpty())
                        .map(route -> escape(kind, threat, route)));
    }

    /** An enemy that flew later and launched, against a flight that would have left it no launch however it flew. */
    private Optional<Lapse> launchedAt(Game game, Aircraft aircraft, Game end) {
        String name = aircraft.name();
        List<String> later = game.enemiesOf(aircraft).stream()
                .filter(enemy -> triedToLaunch.contains(enemy.name()) && RouteFinder.canSteer(game, enemy))
                .map(Aircraft::name)
                .toList();
        return worstThreat(end, later, name)
                .filter(threat -> threat.percent() >= ranking.leastGain(Lapse.Kind.LAUNCHED_AT) && isLaunchedAt(name))
                .flatMap(threat -> Lists.first(
                                breaks(game, aircraft),
                                route -> !ShotFinder.canLaunch(
                                        game.with(route.aircraft()),
                                        game.aircraft(threat.shot().launcher()),
                                        route.aircraft()))
                        .map(route -> escape(Lapse.Kind.LAUNCHED_AT, threat, route)));
    }

    private Lapse escape(Lapse.Kind kind, Threat threat, Route route) {
        Launches.Prospect shot = threat.shot();
        return new Lapse(turn, kind, shot.target(), shot.launcher(), shot.type(), threat.percent(), 0, route.order());
    }

    private boolean isLaunchedAt(String target) {
        return Lists.any(
                attacks.launches(), one -> one.turn() == turn && one.target().equals(target));
    }

    private static Optional<Threat> worstThreat(Game game, List<String> launchers, String target) {
        return launchers.stream()
                .map(game::aircraft)
                .filter(Aircraft::isInPlay)
                .flatMap(launcher -> threats(game, launcher))
                .filter(threat -> threat.shot().target().equals(target))
                .max(Comparator.comparingInt(Threat::percent));
    }

    private static Stream<Threat> threats(Game game, Aircraft launcher) {
        return Launches.prospects(game, launcher).stream()
                .filter(Launches.Prospect::isLegal)
                .map(shot -> new Threat(
                        shot, MissileOdds.of(game, shot).hit().movePointRight(2).intValue()));
    }

    /** A target that has a missile after it already is no loss. */
    private Optional<Lapse> launchMissed(Game game, Aircraft launcher) {
        return threats(game, launcher)
                .filter(threat -> Lists.none(
                                game.sky().missiles(),
                                one -> one.target().equals(threat.shot().target()))
                        && !isLaunchedAt(threat.shot().target()))
                .max(Comparator.comparingInt(Threat::percent))
                .map(threat -> new Lapse(
                        turn,
                        Lapse.Kind.LAUNCH_MISSED,
                        launcher.name(),
                        threat.shot().target(),
                        threat.shot().type(),
                        0,
                        threat.percent(),
                        new Input.Order(
                                Optional.of(launcher.name()),
                                List.of(new Choice.Launch(
                                        1,
                                        Optional.of(threat.shot().type()),
                                        Optional.of(threat.shot().target()),
                                        false)),
                                false)));
    }

    /** A few flights that end on different facings. */
    private static List<Route> breaks(Game game, Aircraft aircraft) {
        return BeamSearch.inRounds(
                flights(game, aircraft), one -> one.pose().facing().hour(), MOST_BREAKS);
    }

    /** A spread of flights that stay in play, those that keep the most energy first. */
    private static List<Route> flights(Game game, Aircraft aircraft) {
        SearchGoal spread = new SearchGoal() {
            @Override
            public double score(Route route) {
                return route.energy() - RouteFinder.complexity(route);
            }

            @Override
            public int bucket(Route route) {
                return route.facingAndType();
            }
        };
        return BeamSearch.explore(Openings.of(game, aircraft, SearchScope.fullPower(game, aircraft)), spread, BEAM)
                .scoredBy(spread::score)
                .stream()
                .sorted()
                .map(BeamSearch.Scored::route)
                .filter(route -> route.aircraft().isInPlay() && route.safety() == 1)
                .toList();
    }
}
