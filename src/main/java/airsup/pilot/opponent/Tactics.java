package airsup.pilot.opponent;

import airsup.board.Pose;
import airsup.cards.Power;
import airsup.cards.Store;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Load;
import airsup.game.Skill;
import airsup.pilot.route.Explorer;
import airsup.pilot.route.Openings;
import airsup.pilot.route.Route;
import airsup.pilot.route.Style;
import airsup.rules.flight.Throttle;
import airsup.rules.missiles.Missiles;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Chooses a fighting flight: a wide search judged at a glance, then a close look at the best few. */
final class Tactics {
    private static final int SPARE_ORDERS = 3;
    private static final int AFTERBURNER_RANGE = 25;

    private Tactics() {}

    /**
     * A level's work, counted in routes so that a seed always gives the same game.
     *
     * @param width of its own search
     * @param replies how many of its flights are held against the enemy's replies
     * @param plans how many are followed into the next game-turn
     * @param evasions how many are played out against missiles
     * @param foresight the width of the searches that look ahead
     */
    private record Effort(int width, int replies, int plans, int evasions, int foresight) {
        static Effort of(Skill skill) {
            return switch (skill) {
                case NOVICE -> new Effort(40, 0, 0, 0, 0);
                case REGULAR -> new Effort(70, 150, 10, 8, 12);
                case ACE -> new Effort(160, 500, 24, 20, 16);
            };
        }
    }

    static List<Advice> flights(Picture picture) {
        Game game = picture.game;
        Aircraft aircraft = picture.me.aircraft();
        Effort effort = Effort.of(picture.skill);
        Sortie sortie = new Sortie(picture);
        boolean pursued = !Missiles.after(game, aircraft.name()).isEmpty();
        Optional<Advice> first = Countermeasures.beforeFlight(picture, pursued);
        if (first.isPresent()) {
            return List.of(first.get());
        }
        boolean quiet = !pursued && isFarFromAll(picture, 4 * aircraft.speed().ceil());
        if (!quiet && !pursued && isBetterWithoutTanks(picture)) {
            List<Clause> drop =
                    List.of(new Clause.SetPower(Throttle.best(game, aircraft)), new Clause.Jettison(List.of("tanks")));
            Advice advice = new Advice(
                    new Input.Order(Optional.of(aircraft.name()), drop, true),
                    "Its tanks would cost more in the fight than they score");
            if (advice.isLegalIn(game)) {
                return List.of(advice);
            }
        }
        List<Route> starts = Openings.of(game, aircraft, new Style(powers(picture, pursued, quiet), false, true));
        List<Explorer.Rated> flights =
                Explorer.explore(starts, sortie, quiet ? effort.width / 3 : effort.width).flights().stream()
                        .map(flight -> new Explorer.Rated(flight, sortie.value(flight)))
                        .sorted()
                        .toList();
        if (picture.skill != Skill.NOVICE && !quiet) {
            flights = pursued
                    ? evading(picture, sortie, flights, effort)
                    : lookingAhead(picture, sortie, flights, effort);
        }
        return flights.stream()
                .limit(SPARE_ORDERS)
                .map(Explorer.Rated::route)
                .map(flight ->
                        new Advice(RadarModes.declaredFor(picture, flight, order(flight)), Reasons.of(picture, flight)))
                .toList();
    }

    private static boolean isBetterWithoutTanks(Picture picture) {
        Aircraft aircraft = picture.me.aircraft();
        Load lighter = aircraft.load().afterDropping(item -> item.store().kind() == Store.Kind.TANK, false);
        return picture.skill != Skill.NOVICE
                && aircraft.flight().isEmpty()
                && aircraft.turn().isEmpty()
                && aircraft.withLoad(lighter).configuration() != aircraft.configuration()
                && picture.errand.isEmpty()
                && !picture.game.uses(Rule.FUEL)
                && picture.foes.stream().anyMatch(foe -> foe.weapons().any());
    }

    private static boolean isFarFromAll(Picture picture, int range) {
        Pose pose = picture.me.aircraft().pose();
        return picture.foes.stream().allMatch(foe -> foe.aircraft().pose().rangeTo(pose) > range);
    }

    /** Less than full power saves fuel, cools the tailpipe, or keeps it from overshooting. */
    private static List<Power> powers(Picture picture, boolean pursued, boolean quiet) {
        Power best = Throttle.best(picture.game, picture.me.aircraft());
        if (pursued) {
            return Stream.of(best, Power.MILITARY, Power.IDLE).distinct().toList();
        } else if (picture.game.uses(Rule.FUEL) && isFarFromAll(picture, AFTERBURNER_RANGE)) {
            return List.of(Power.MILITARY);
        }
        return quiet || picture.skill == Skill.NOVICE ? List.of(best) : List.of(best, Power.IDLE);
    }

    /** It stops after the first of two shots, to see what that has done. */
    private static Input.Order order(Route flight) {
        return flight.firstOfTwoShots().map(Route::openOrder).orElseGet(flight::order);
    }

    private static List<Explorer.Rated> lookingAhead(
            Picture picture, Sortie sortie, List<Explorer.Rated> flights, Effort effort) {
        Foresight foresight = new Foresight(picture, effort.foresight);
        List<Explorer.Rated> likely = reconsidered(shortList(flights, sortie, effort.replies), foresight::roughly);
        return reconsidered(shortList(likely, sortie, effort.plans), foresight::closely);
    }

    private static List<Explorer.Rated> evading(
            Picture picture, Sortie sortie, List<Explorer.Rated> flights, Effort effort) {
        return reconsidered(shortList(flights, sortie, effort.evasions), flight -> {
            OptionalDouble hits = Evasion.hits(picture.game, flight);
            return hits.isEmpty() ? 0 : sortie.exposure(flight) - 0.7 * picture.me.worth() * hits.getAsDouble();
        });
    }

    /** Half are simply the best, and half the best of their kinds; no two end alike. */
    private static List<Explorer.Rated> shortList(List<Explorer.Rated> flights, Sortie sortie, int count) {
        Set<List<?>> ends = new HashSet<>();
        List<Explorer.Rated> distinct = flights.stream()
                .filter(flight -> ends.add(
                        List.of(flight.route().pose(), flight.route().aircraft().power())))
                .toList();
        int best = Math.min(distinct.size(), count / 2);
        return Lists.join(
                distinct.subList(0, best),
                Explorer.fairShare(distinct.subList(best, distinct.size()), sortie::niche, count - best));
    }

    private static List<Explorer.Rated> reconsidered(List<Explorer.Rated> flights, ToDoubleFunction<Route> correction) {
        return flights.stream()
                .map(flight -> flight.route().aircraft().isInPlay()
                        ? new Explorer.Rated(flight.route(), flight.value() + correction.applyAsDouble(flight.route()))
                        : flight)
                .sorted()
                .toList();
    }
}
