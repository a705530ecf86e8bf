package airsup.selfplay;

import airsup.board.Compass;
import airsup.board.Hex;
import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.cards.Halves;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Refusal;
import airsup.game.Report;
import airsup.game.Scenario;
import airsup.game.Terms;
import airsup.notation.Lines;
import airsup.notation.Notation;
import airsup.pilot.route.Destination;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.ShotFinder;
import airsup.referee.Referee;
import airsup.rules.flight.Ledger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions for the route finder whose answers are known, because the referee has flown them. */
final class RouteTrials {
    static final String NAME = "A-1";
    private static final List<String> TYPES = List.of("F-15C", "F-4E", "MiG-29");
    private static final List<String> RATES = List.of("EZ", "TT", "HT", "BT", "ET");

    private RouteTrials() {}

    /** A lone fighter about to fly, with every rule of flight in play; and a target somewhere ahead of it. */
    static Game position(SplittableRandom random, double speed) {
        Game game = Referee.begin(Games.box(), Scenario.blank(PlayArea.grid(List.of("A"))))
                .game();
        int altitude = random.nextInt(8, 30);
        for (String line : List.of(
                "rules on advanced",
                "rules off 13",
                "place " + NAME + " " + pick(random, TYPES) + " side blue at A1020 facing "
                        + pick(random, List.of("N", "NNE")) + " alt " + altitude + " speed "
                        + new Halves((int) (2 * speed)) + " load typical",
                "place B-1 MiG-21MF side red at "
                        + new Hex("A", random.nextInt(8, 14), 20 - random.nextInt(2, 2 + (int) speed)) + " facing "
                        + pick(random, List.of(Compass.values())) + " alt " + (altitude + random.nextInt(-2, 3))
                        + " speed 5",
                "start")) {
            game = Referee.step(game, Lines.input(line), Terms.PLAIN).game();
        }
        return game;
    }

    /** The aircraft after some legal line, made up with no help from the search. */
    static Aircraft flownAtRandom(Game game, SplittableRandom random) {
        while (true) {
            String line = Stream.generate(() -> clause(random))
                    .limit(random.nextInt(1, 6))
                    .collect(Collectors.joining(", "));
            try {
                return flown(
                        game,
                        Lines.input(NAME + ": " + pick(random, List.of("ab", "mil", "idle")) + ", " + line + ", end"));
            } catch (Refusal illegal) {
                // Most are.
            }
        }
    }

    static Aircraft flown(Game game, Input order) {
        return Referee.rehearse(game, order, Terms.PLAIN).game().aircraft(NAME);
    }

    private static String clause(SplittableRandom random) {
        String hand = pick(random, List.of("L", "R"));
        int few = random.nextInt(1, 4);
        return pick(
                random,
                List.of(
                        "fly " + few,
                        "turn " + hand + " " + pick(random, RATES),
                        "turn " + hand + " " + pick(random, RATES) + " 60",
                        "bank " + hand + " " + pick(random, RATES) + ", climb zoom " + few + ", fly 1, face",
                        "climb zoom " + few,
                        "climb sustained " + few,
                        "dive steep " + (few + 1),
                        "roll half, dive vertical " + random.nextInt(4, 16) + ", fly " + few + ", roll vertical S",
                        "descend",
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
    static List<String> misjudged(Game game, ShotFinder.Shots shots) {
        return shots.best().stream()
                .filter(line -> Referee.rehearse(game, line.route().order(), Terms.PLAIN).reports().stream()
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
        return Ledger.net(game, found).isBelow(Ledger.net(game, known))
                ? Optional.of(
                        line + " leaves less energy than " + known.flying().moves())
                : Optional.empty();
    }
}
