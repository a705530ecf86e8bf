package airsup.pilot.opponent;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.pilot.route.DeadEnds;
import airsup.pilot.route.RouteFinder;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Chooses the orders for an aircraft. It sees the game as its side knows it, and never the dice to come. */
public interface Pilot {
    /**
     * Orders for one choice, the best first; none to decline it. The later ones are for when something that the side
     * does not know makes the referee refuse the first.
     */
    List<Advice> advise(Game known, Aircraft aircraft, Phase phase);

    static Pilot of(Skill skill) {
        return of(skill, Weight::usual);
    }

    /** With other weights than those that are played with, for tuning. */
    static Pilot of(Skill skill, ToDoubleFunction<Weight> weights) {
        return (seen, aircraft, phase) -> {
            Game known = Guesses.madeIn(seen);
            return phase == Phase.FLIGHT
                    ? Lists.join(
                            Navigator.flight(known, aircraft)
                                    .orElseGet(() -> Tactics.orders(known, aircraft, skill, weights)),
                            Lists.join(plainEnd(known, aircraft), fallbacks(aircraft)))
                    : new NonFlightChoices(new Evaluation(known, aircraft, skill, weights)).choose(phase);
        };
    }

    /** What it would order without weighing any {@link #plans}: a leg of a course, or something due before the flight. */
    static Optional<Advice> settled(Game known, Aircraft aircraft, Skill skill) {
        return Navigator.flight(known, aircraft)
                .map(orders -> orders.get(0))
                .or(() -> Tactics.bySweep(known, aircraft, skill, Weight::usual)
                        .get(0)
                        .beforeFlight());
    }

    /** Up to so many different flights for an aircraft whose turn it is to fly, the best first. */
    static List<Plan> plans(Game known, Aircraft aircraft, Skill skill, int count) {
        return Tactics.plans(Tactics.bySweep(Guesses.madeIn(known), aircraft, skill, Weight::usual), count);
    }

    /** For when a flight that is under way has every plan refused, and cannot simply go straight on. */
    private static List<Advice> plainEnd(Game known, Aircraft aircraft) {
        return aircraft.isInFlight() && RouteFinder.canSteer(known, aircraft)
                ? DeadEnds.anyFlight(known, aircraft).stream()
                        .map(flight -> new Advice(flight.order(), "No better flight is left"))
                        .toList()
                : List.of();
    }

    /** For when every flight ends in the ground, or crosses an edge that the scenario has closed. */
    static List<Advice> fallbacks(Aircraft aircraft) {
        Clause dive = new Clause.ChangeAltitude(Optional.empty(), -2, OptionalInt.of(1));
        Optional<String> name = Optional.of(aircraft.name());
        return Stream.of(
                        new Input.Order(name, List.of(new Clause.End()), false),
                        new Input.Order(name, List.of(dive), true))
                .flatMap(order -> Stream.of(
                        new Advice(order, "No better flight is left"),
                        new Advice(order, "No flight that the scenario allows is left, so this one is forced", true)))
                .toList();
    }
}
