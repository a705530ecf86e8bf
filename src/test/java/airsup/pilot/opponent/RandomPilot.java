package airsup.pilot.opponent;

import airsup.board.Pose;
import airsup.cards.Power;
import airsup.cards.Radar;
import airsup.cards.RocketChart;
import airsup.cards.Sweep;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Burst;
import airsup.game.aircraft.RadarState;
import airsup.game.aircraft.SightArc;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.missile.Decoy;
import airsup.game.report.Refusal;
import airsup.pilot.route.BeamSearch;
import airsup.pilot.route.Openings;
import airsup.pilot.route.Route;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.SearchGoal;
import airsup.pilot.route.SearchScope;
import airsup.rules.Play;
import airsup.rules.ecm.Decoys;
import airsup.rules.guns.GunSolution;
import airsup.rules.missiles.Launches;
import airsup.rules.missiles.Missiles;
import airsup.rules.radar.Locks;
import airsup.rules.radar.Searches;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes any legal choice, and quickly, so that self-play goes where no sensible pilot would. */
public final class RandomPilot implements Pilot {
    private static final int WIDTH = 2;
    private static final double SHOT = 5;
    private static final List<Radar.Arc> ARCS = List.of(Radar.Arc.FROM_120, Radar.Arc.FROM_150, Radar.Arc.FROM_180);

    private final SplittableRandom random;

    public RandomPilot(long seed) {
        this.random = new SplittableRandom(seed);
    }

    @Override
    public List<Advice> advise(Game known, Aircraft aircraft, Phase phase) {
        if (phase == Phase.FLIGHT) {
            return Lists.join(flight(known, aircraft), Pilot.fallbacks(aircraft));
        }
        return shuffled(choices(known, aircraft, phase)).stream()
                .map(choice -> Advice.of(aircraft, choice, ""))
                .filter(advice -> advice.isLegalIn(known))
                .limit(random.nextInt(4) == 0 ? 0 : 1)
                .toList();
    }

    private <T> List<T> shuffled(Stream<? extends T> items) {
        List<T> all = new ArrayList<>(items.toList());
        Collections.shuffle(all, new Random(random.nextLong()));
        return all;
    }

    /** Half of its flights lean toward the enemy, or there would be little shooting. */
    private List<Advice> flight(Game game, Aircraft aircraft) {
        Optional<Advice> preliminary = shuffled(preliminaries(aircraft)).stream()
                .limit(random.nextInt(8) == 0 ? 1 : 0)
                .filter(advice -> advice.isLegalIn(game))
                .findFirst();
        if (preliminary.isPresent()) {
            return List.of(preliminary.get());
        }
        List<Aircraft> enemies = game.enemiesOf(aircraft);
        Optional<Pose> toward = enemies.stream()
                .map(Aircraft::pose)
                .min(Comparator.comparingInt(aircraft.pose()::rangeTo))
                .filter(nearest -> random.nextBoolean());
        boolean pursued = !Missiles.after(game, aircraft.name()).isEmpty();
        SearchGoal randomGoal = new SearchGoal() {
            @Override
            public double score(Route route) {
                return random.nextDouble()
                        + route.gain()
                        + toward.map(enemy -> pointing(route.pose(), enemy)).orElse(0.0);
            }

            @Override
            public List<Route> withFreeActions(Route route) {
                return withShots(pursued ? withDecoys(route) : route, enemies);
            }
        };
        for (Power power : this.<Power>shuffled(Stream.of(
                Power.AFTERBURNER, Power.AFTERBURNER, Power.AFTERBURNER, Power.MILITARY, Power.NORMAL, Power.IDLE))) {
            List<Route> starts = Openings.of(game, aircraft, new SearchScope(List.of(power), true, true));
            List<Route> flights = BeamSearch.explore(starts, randomGoal, WIDTH).flights();
            Optional<Route> flight =
                    shuffled(flights.stream()).stream().findFirst().or(() -> RouteFinder.simplest(starts));
            if (flight.isPresent()) {
                return List.of(new Advice(flight.get().order(), ""));
            }
        }
        return List.of();
    }

    /** More for a nose that is on the enemy, and for being near it. */
    private static double pointing(Pose own, Pose enemy) {
        long arcs = Lists.count(ARCS, arc -> arc.covers(own, enemy.position()));
        return arcs - own.rangeTo(enemy) / 2.0;
    }

    private List<Route> withShots(Route route, List<Aircraft> enemies) {
        List<Route> ways = new ArrayList<>(List.of(route));
        for (Aircraft enemy : enemies) {
            if (route.pose().rangeTo(enemy.pose()) <= RocketChart.GREATEST_RANGE) {
                Optional<String> name = Optional.of(enemy.name());
                Burst burst = random.nextInt(3) == 0 ? Burst.SNAP : Burst.FULL;
                GunSolution.of(route.game(), route.aircraft(), enemy, burst)
                        .ifPresent(
                                shot -> ways.add(route.withAction(new Clause.Guns(name, burst), shot.firer(), SHOT)));
                GunSolution.ofRockets(route.game(), route.aircraft(), enemy)
                        .ifPresent(salvo -> ways.add(
                                route.withAction(new Clause.Rockets(name, OptionalInt.empty()), salvo.firer(), SHOT)));
            }
        }
        return ways;
    }

    /** After about half of its FPs, where the rules let it. */
    private Route withDecoys(Route route) {
        if (random.nextBoolean()) {
            return route;
        }
        Clause.Dispense drop =
                new Clause.Dispense(random.nextBoolean() ? Decoy.Kind.CHAFF : Decoy.Kind.FLARE, random.nextInt(1, 3));
        Play trial = new Play(route.game().with(route.aircraft()), true);
        try {
            Decoys.drop(trial, route.aircraft(), drop);
            return route.withAction(drop, trial.aircraft(route.aircraft().name()), 0);
        } catch (Refusal barred) {
            return route;
        }
    }

    /** Orders that leave the flight still to be flown. */
    private static Stream<Advice> preliminaries(Aircraft aircraft) {
        Stream<Advice> modes = Stream.of(RadarState.Mode.BORESIGHT, RadarState.Mode.AUTOTRACK)
                .map(mode -> Advice.of(aircraft, new Choice.RadarMode(mode), ""));
        Stream<Advice> openings = Stream.<Clause>of(
                        new Clause.Jettison(List.of("tanks")),
                        new Clause.Wings(Sweep.AFT),
                        new Clause.Wings(Sweep.FORWARD))
                .map(clause -> new Advice(
                        new Input.Order(Optional.of(aircraft.name()), List.of(new Clause.Abort(), clause), true), ""));
        return aircraft.flight().isPresent() ? Stream.empty() : Stream.concat(modes, openings);
    }

    private Stream<Choice> choices(Game game, Aircraft aircraft, Phase phase) {
        Stream<Optional<String>> enemies = game.enemiesOf(aircraft).stream().map(enemy -> Optional.of(enemy.name()));
        return switch (phase) {
            case LOCK_BREAKING -> Stream.of(new Choice.BreakLock(1), new Choice.BreakLock(2));
            case SIGHTING ->
                IntStream.range(0, 12)
                        .mapToObj(SightArc::new)
                        .filter(arc -> game.enemiesOf(aircraft).stream()
                                .anyMatch(enemy ->
                                        arc.covers(aircraft.pose(), enemy.pose().position())))
                        .map(arc -> new Choice.Look(Optional.of(List.of(arc, arc.next())), random.nextInt(4) == 0));
            case ENGAGING -> Stream.of(new Choice.Engage(true), new Choice.Engage(false));
            case RETURN_FIRE -> Stream.of(new Choice.ReturnFire(Burst.FULL), new Choice.ReturnFire(Burst.SNAP));
            case TAILING -> enemies.map(Choice.Tail::new);
            case LAUNCH ->
                Launches.prospects(game, aircraft).stream()
                        .filter(Launches.Prospect::isLegal)
                        .map(shot -> new Choice.Launch(
                                random.nextInt(1, 3),
                                Optional.of(shot.type()),
                                Optional.of(shot.target()),
                                random.nextInt(4) == 0));
            case RADAR ->
                Stream.concat(
                        Searches.findable(game, aircraft).stream()
                                .limit(1)
                                .map(enemy -> new Choice.Search(true, Optional.empty())),
                        Locks.lockable(game, aircraft).stream()
                                .map(enemy -> new Choice.Lock(Optional.of(enemy.name()))));
            case LEAVING ->
                game.uses(Rule.FUEL) && game.turn() > 8 ? Stream.of(new Choice.Disengage()) : Stream.empty();
            default -> Stream.empty();
        };
    }
}
