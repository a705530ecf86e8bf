package airsup.pilot.opponent;

import airsup.board.Hex;
import airsup.board.Position;
import airsup.board.Sheet;
import airsup.cards.Store;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Presence;
import airsup.game.scenario.Condition;
import airsup.game.scenario.Exit;
import airsup.game.scenario.Range;
import airsup.game.scenario.Region;
import airsup.game.scenario.Scenario;
import airsup.game.scenario.Scoring;
import airsup.game.scenario.Trigger;
import airsup.pilot.model.EndState;
import airsup.pilot.model.PlaneVector;
import airsup.rules.scenario.Conditions;
import airsup.rules.scenario.Courses;
import airsup.rules.victory.Scores;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Somewhere that the scenario pays an aircraft to go, read from its scoring and ending clauses.
 *
 * @param what such as "the west edge"
 * @param stake in victory points
 */
record Objective(String what, Position place, Range levels, double stake, Optional<Exit> exit) {
    /** What a clause that wins the game outright is taken to be worth. */
    private static final double VICTORY = 40;

    private static final int BEYOND_EDGE = 3;

    /** A photo run comes before a place to be reached, and that before an exit. */
    static Optional<Objective> of(Game game, Aircraft aircraft) {
        return survey(game, aircraft)
                .or(() -> visit(game, aircraft))
                .or(() -> exits(game, aircraft)
                        .filter(exit -> exit.stake > 0)
                        .max(Comparator.comparingDouble(Objective::stake)));
    }

    /** The nearest exit that costs nothing. */
    static Optional<Objective> retreat(Game game, Aircraft aircraft) {
        return exits(game, aircraft)
                .filter(exit -> exit.stake >= 0)
                .min(Comparator.comparingInt(
                        exit -> exit.place.halfHexesTo(aircraft.pose().position())));
    }

    private static Stream<Objective> exits(Game game, Aircraft aircraft) {
        List<Exit> open = Lists.filter(game.setup().exits(), exit -> exit.isFor(aircraft.identity()));
        List<Exit> binding = Lists.filter(
                open,
                exit -> exit.onlyWayOut()
                        .filter(when -> new Conditions(game).hold(when, aircraft))
                        .isPresent());
        return (binding.isEmpty() ? open : binding).stream().map(exit -> leavingBy(game, aircraft, exit));
    }

    private static Objective leavingBy(Game game, Aircraft aircraft, Exit exit) {
        Aircraft gone = aircraft.withPresence(new Presence(Presence.State.LEFT, game.turn(), exit.name()));
        Position place = beyond(game, exit, aircraft.pose().position());
        return new Objective(
                "the " + exit.name() + " edge", place, Range.ANY, stakeOf(game, gone, exit), Optional.of(exit));
    }

    private static Position beyond(Game game, Exit exit, Position from) {
        Hex abreast = exit.sheet().hexAt(from);
        int margin = game.setup().bounded() ? 2 : -Range.OPEN_END;
        int column = Math.max(margin, Math.min(Sheet.COLUMNS - margin, abreast.column()));
        int row = Math.max(margin, Math.min(Sheet.ROWS - margin, abreast.row()));
        return switch (exit.edge()) {
            case TOP -> exit.sheet().centreOf(column, -BEYOND_EDGE);
            case BOTTOM -> exit.sheet().centreOf(column, Sheet.ROWS + BEYOND_EDGE);
            case LEFT -> exit.sheet().centreOf(-BEYOND_EDGE, row);
            case RIGHT -> exit.sheet().centreOf(Sheet.COLUMNS + BEYOND_EDGE, row);
        };
    }

    private static double stakeOf(Game game, Aircraft aircraft, Exit exit) {
        double stake = 0;
        for (Scoring scoring : game.setup().scoring()) {
            boolean here = scoring.name().isEmpty() || scoring.name().equals(exit.name());
            if (here && scoring.measure() == Scoring.Measure.BOMB_NOT_EXITED) {
                stake -= points(game, scoring, aircraft);
            } else if (here && scoring.event() == Scoring.Event.EXIT) {
                stake += points(game, scoring, aircraft);
            }
        }
        return stake + (winsByLeaving(game.with(aircraft), aircraft.side(), exit) ? VICTORY : 0);
    }

    /** Whether one of the side's outcomes asks for this exit, or it ends the game with the side winning. */
    private static boolean winsByLeaving(Game after, String side, Exit exit) {
        Predicate<Condition> asks =
                condition -> positiveParts(condition).anyMatch(new Condition.LeftBy(exit.name())::equals);
        return Lists.any(
                        after.setup().outcomes(),
                        outcome -> outcome.winner().equals(Optional.of(side)) && asks.test(outcome.condition()))
                || (after.setup().end().filter(asks).isPresent() && Evaluation.wouldWin(after, side));
    }

    /** What the clause would give this aircraft's side; negative if it gives it to another. */
    private static double points(Game game, Scoring scoring, Aircraft aircraft) {
        if (!aircraft.identity().answersTo(scoring.who()) || !Scores.couldStillScore(game, scoring, aircraft)) {
            return 0;
        }
        int times =
                switch (scoring.measure()) {
                    case BOMB_CARRIED, BOMB_NOT_EXITED -> aircraft.load().count(Store.Kind.BOMBS);
                    case GATE -> Courses.gatesTaken(game, aircraft);
                    case EVENT, AIRCRAFT_OUTNUMBERED_BY -> 1;
                };
        boolean own = scoring.scorer().map(aircraft.side()::equals).orElse(true);
        return (own ? times : -times) * scoring.points().doubleValue();
    }

    /** What the scenario pays each time that this happens. */
    static double pointsFor(Game game, Aircraft aircraft, Scoring.Event event) {
        return total(game, aircraft, scoring -> scoring.event() == event);
    }

    private static double total(Game game, Aircraft aircraft, Predicate<Scoring> counts) {
        return game.setup().scoring().stream()
                .filter(counts)
                .mapToDouble(scoring -> points(game, scoring, aircraft))
                .sum();
    }

    /** The conditions that must or may hold for the whole to; none of those under a "not". */
    private static Stream<Condition> positiveParts(Condition condition) {
        if (condition instanceof Condition.All all) {
            return all.parts().stream().flatMap(Objective::positiveParts);
        } else if (condition instanceof Condition.Any any) {
            return any.parts().stream().flatMap(Objective::positiveParts);
        } else if (condition instanceof Condition.Count count && !count.range().holds(0)) {
            return positiveParts(count.each());
        }
        return Stream.of(condition);
    }

    /** A region in which a trigger would score for it. */
    private static Optional<Objective> visit(Game game, Aircraft aircraft) {
        for (Trigger trigger : game.setup().triggers()) {
            double stake = total(
                    game,
                    aircraft,
                    scoring -> scoring.event() == Scoring.Event.TRIGGER
                            && scoring.name().equals(trigger.name()));
            if (stake <= 0 || !trigger.who().map(aircraft.identity()::answersTo).orElse(true)) {
                continue;
            }
            for (Condition part : positiveParts(trigger.condition()).toList()) {
                if (part instanceof Condition.Inside inside && !inside.region().holds(aircraft.pose())) {
                    Region region = inside.region();
                    return region.centre()
                            .or(() -> region.hexes().stream()
                                    .min(Comparator.comparingInt(aircraft.pose().position()::halfHexesTo)))
                            .map(place -> new Objective(
                                    nameOf(game, place), place, region.levels(), stake, Optional.empty()));
                }
            }
        }
        return Optional.empty();
    }

    private static String nameOf(Game game, Position place) {
        return Lists.first(game.setup().markers(), marker -> marker.position().equals(place))
                .map(Scenario.Marker::name)
                .orElseGet(() -> game.area().label(place));
    }

    /** A gate of the photo run a game-turn's flight beyond the nearest, until that is the last. */
    private static Optional<Objective> survey(Game game, Aircraft aircraft) {
        return game.setup()
                .course()
                .filter(course ->
                        course.survey().isPresent() && aircraft.identity().answersTo(course.who()))
                .flatMap(course -> {
                    List<Position> run =
                            Lists.map(course.gates(), gate -> gate.marker().position());
                    Position at = aircraft.pose().position();
                    Position nearest = Collections.min(run, Comparator.comparingInt(at::halfHexesTo));
                    int speed = aircraft.speed().ceil();
                    int next = run.indexOf(nearest) + Math.max(0, speed + 3 - at.hexesTo(nearest));
                    return next >= run.size() + speed
                            ? Optional.empty()
                            : Optional.of(new Objective(
                                    "the photo run",
                                    run.get(Math.min(next, run.size() - 1)),
                                    course.survey().orElseThrow(),
                                    VICTORY,
                                    Optional.empty()));
                });
    }

    boolean isMetBy(Aircraft aircraft) {
        return exit.filter(way -> aircraft.hasLeftBy(way.name())).isPresent();
    }

    boolean leadsOffAt(Position position) {
        return exit.filter(way -> way.isCrossedAt(position)).isPresent();
    }

    /** In hexes, how far there is still to go, with the turning and the climbing. */
    double distance(EndState endState) {
        PlaneVector line = PlaneVector.of(place).minus(endState.at());
        double hexes = line.length();
        int off = Math.max(0, Math.max(levels.from() - endState.altitude(), endState.altitude() - levels.to()));
        return hexes + 0.8 * off + (hexes < 0.1 ? 0 : 4 * (1 - endState.lead().dot(line) / hexes));
    }
}
