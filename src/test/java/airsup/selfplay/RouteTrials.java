package airsup.selfplay;

import airsup.board.Compass;
import airsup.board.Hex;
import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.cards.Halves;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.RadarState;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Scenario;
import airsup.notation.LineParser;
import airsup.notation.Notation;
import airsup.pilot.route.Destination;
import airsup.pilot.route.EveryFlight;
import airsup.pilot.route.Route;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.ShotFinder;
import airsup.referee.Referee;
import airsup.rules.flight.Energy;
import airsup.session.play.Orders;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions for the route finder whose answers are known, because the referee has flown them. */
final class RouteTrials {
    static final String NAME = "A-1";
    private static final int RANDOM_PLACES = 4;
    private static final List<String> TYPES = List.of("F-15C", "F-4E", "MiG-29");
    private static final List<String> RATES = List.of("EZ", "TT", "HT", "BT", "ET");

    private RouteTrials() {}

    /**
     * A fighter about to fly, with every rule of flight in play, and a target somewhere ahead of it. It has flown one
     * game-turn at random, and may be damaged, locked on, or part of the way through its flight.
     */
    static Game position(SplittableRandom random, double speed) {
        Game game = Referee.begin(Games.box(), Scenario.blank(PlayArea.grid(List.of("A"))))
                .game();
        int altitude = random.nextInt(8, 30);
        String row = " facing " + pick(random, List.of("N", "NNE")) + " alt " + altitude + " speed ";
        game = after(
                game,
                "rules on advanced",
                "rules off 13",
                "place " + NAME + " " + pick(random, TYPES) + " side blue at A1020" + row + "5 load typical",
                "start");
        game = after(
                atRandom(game, random, 3, ", end"),
                "set " + NAME + " nextspeed 5",
                "next",
                "set " + NAME + " hex A1020" + row + new Halves((int) (2 * speed)));
        int above = random.nextBoolean() ? random.nextInt(-2, 3) : random.nextInt(-7, 8);
        game = after(
                game,
                "place B-1 MiG-21MF side red at "
                        + new Hex("A", random.nextInt(7, 14), 20 - random.nextInt(0, 4 + (int) speed)) + " facing "
                        + pick(random, List.of(Compass.values())) + " alt " + (altitude + above) + " speed 5");
        Aircraft fighter = game.aircraft(NAME);
        game = game.with(fighter.withLookout(fighter.lookout().withSpotted(List.of("B-1")))
                .withRadarState(
                        random.nextBoolean()
                                ? fighter.radarState()
                                : fighter.radarState()
                                        .inContact("B-1")
                                        .withLocks(List.of(new RadarState.Lock("B-1", 1, false)))));
        return switch (random.nextInt(8)) {
            case 0 -> after(game, "set " + NAME + " damage " + pick(random, List.of("L", "H")));
            case 1, 2 -> atRandom(game, random, 2, ",");
            default -> game;
        };
    }

    private static Game after(Game before, String... lines) {
        Game game = before;
        for (String line : lines) {
            game = Referee.rehearse(game, Orders.input(LineParser.tokens(line)).input(), InputOptions.PLAIN)
                    .game();
        }
        return game;
    }

    /** After a legal line of up to so many clauses, made up with no help from the search. */
    private static Game atRandom(Game game, SplittableRandom random, int clauses, String ending) {
        while (true) {
            String line = Stream.generate(() -> clause(random))
                    .limit(random.nextInt(1, clauses + 1))
                    .collect(Collectors.joining(", "));
            try {
                Game flown = after(
                        game,
                        NAME + ": "
                                + (game.aircraft(NAME).isInFlight()
                                        ? ""
                                        : pick(random, List.of("ab, ", "mil, ", "idle, ")))
                                + line + ending);
                if (flown.aircraft(NAME).isInPlay()) {
                    return flown;
                }
            } catch (Refusal illegal) {
                // Most are.
            }
        }
    }

    static Aircraft flownAtRandom(Game game, SplittableRandom random) {
        return atRandom(game, random, 5, ", end").aircraft(NAME);
    }

    static Aircraft flown(Game game, Input order) {
        return Referee.rehearse(game, order, InputOptions.PLAIN).game().aircraft(NAME);
    }

    private static String clause(SplittableRandom random) {
        String hand = pick(random, List.of("L", "R"));
        int few = random.nextInt(1, 4);
        return pick(
                random,
                List.of(
                        "level",
                        "power " + (few == 1 ? "mil" : few == 2 ? "ab" : "idle"),
                        "fly " + few,
                        "turn " + hand + " " + pick(random, RATES),
                        "turn " + hand + " " + pick(random, RATES) + " 60",
                        "bank " + hand + " " + pick(random, RATES) + ", climb zoom " + few + ", fly 1, face",
                        "climb zoom " + few,
                        "climb sustained " + few,
                        "dive steep " + (few + 1),
                        "roll half, dive vertical " + random.nextInt(4, 16) + ", fly " + few + ", roll vertical S",
                        "descend",
                        "climb vertical " + random.nextInt(2, 16),
                        "dive vertical " + random.nextInt(4, 20),
                        "roll vertical " + pick(random, List.of(Compass.values())),
                        "bank " + hand + " " + pick(random, RATES) + ", fly " + few,
                        "unload " + few,
                        "slide " + hand,
                        "roll lag " + hand,
                        "roll displacement " + hand,
                        "snap " + hand,
                        "brake"));
    }

    private static <T> T pick(SplittableRandom random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    static Destination destination(Pose pose) {
        return new Destination(pose.position(), Optional.of(pose.facing()), OptionalInt.of(pose.altitude()));
    }

    /** The lines for which the referee gives other odds to hit than the route finder does. */
    static List<String> misjudged(Game game, List<ShotFinder.Line> shots) {
        return shots.stream()
                .filter(line -> Referee.rehearse(game, line.route().order(), InputOptions.PLAIN).reports().stream()
                        .noneMatch(report -> report instanceof Report.Odds odds
                                && odds.hit().movePointRight(2).intValue() == line.percent()))
                .map(line -> Notation.of(line.route().order()))
                .toList();
    }

    /** What is wrong with the route finder's answer for a place that a random line has reached, if anything. */
    static Optional<String> fault(Game game, Aircraft known, RouteFinder.Answer answer) {
        Aircraft found = flown(game, answer.route().order());
        String line = Notation.of(answer.route().order());
        if (!found.pose().equals(answer.route().pose())) {
            return Optional.of("the referee flies " + line + " elsewhere");
        } else if (!found.pose().equals(known.pose())) {
            return Optional.of(line + " misses the end of " + known.flying().moves());
        }
        return Energy.net(game, found).isBelow(Energy.net(game, known))
                ? Optional.of(
                        line + " leaves less energy than " + known.flying().moves())
                : Optional.empty();
    }

    /**
     * Where the route finder's answers fall short of the best of every flight. It is asked for the target's place, for
     * places where random lines end, for guns and for launches.
     */
    static List<String> shortOfEveryFlight(Game game, SplittableRandom random) {
        Aircraft aircraft = game.aircraft(NAME);
        Aircraft target = game.enemiesOf(aircraft).get(0);
        EveryFlight every = new EveryFlight(game, aircraft);
        List<String> faults = new ArrayList<>();
        List<Destination> places = new ArrayList<>(List.of(
                destination(target.pose()),
                new Destination(target.pose().position(), Optional.empty(), OptionalInt.empty())));
        for (int i = 0; i < RANDOM_PLACES; i++) {
            places.add(destination(flownAtRandom(game, random).pose()));
        }
        for (Destination place : places) {
            Route found = RouteFinder.to(game, aircraft, place).route();
            compare(Notation.of(found.order()), EveryFlight.Merit.of(found, place), every.nearest(place), faults);
        }
        compare("guns", percents(ShotFinder.guns(game, aircraft, target)), every.guns(target), faults);
        compare(
                "launches",
                percents(ShotFinder.launches(game, aircraft, target, Optional.empty())),
                every.launches(target),
                faults);
        return faults;
    }

    private static List<Integer> percents(List<ShotFinder.Line> lines) {
        return Lists.map(lines, ShotFinder.Line::percent);
    }

    private static <T> void compare(String answer, T found, T best, List<String> faults) {
        if (!found.equals(best)) {
            faults.add(answer + " gives " + found + " for " + best);
        }
    }
}
