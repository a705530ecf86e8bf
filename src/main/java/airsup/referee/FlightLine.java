package airsup.referee;

import airsup.cards.Power;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Flight;
import airsup.game.FlightType;
import airsup.game.Input;
import airsup.game.Refusal;
import airsup.game.Task;
import airsup.game.Turn;
import airsup.rules.Play;
import airsup.rules.flight.Altitude;
import airsup.rules.flight.Flights;
import airsup.rules.flight.Throttle;
import airsup.rules.flight.Turning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads a flight order as a whole: its power, its type of flight, and whether it goes on with a carried turn. */
final class FlightLine {
    private FlightLine() {}

    static void begin(Play play, Aircraft before, Input.Order order) {
        List<Clause> clauses = order.clauses();
        Aircraft aircraft = before.isInFlight()
                ? before.withFlying(before.flying().withStage(Flight.Stage.OPEN))
                : open(play, before, order);
        requireOnePower(aircraft, clauses);
        play.update(aircraft);

        String name = aircraft.name();
        List<Task> tasks = new ArrayList<>();
        int typeClause = typeClause(clauses);
        if (aircraft.control().isFlying() && aircraft.flying().type().isEmpty()) {
            impliedType(order, typeClause)
                    .ifPresent(type -> tasks.add(Task.clause(name, new Clause.Declare(type), typeClause)));
        }
        // What checks or follows the flight comes after its last FP.
        int flying = clauses.size();
        while (!order.open()
                && flying > 0
                && (clauses.get(flying - 1) instanceof Clause.At || clauses.get(flying - 1) instanceof Clause.Tail)) {
            flying--;
        }
        addClauses(tasks, name, clauses, 0, flying);
        boolean tails = clauses.stream().anyMatch(Clause.Tail.class::isInstance);
        Clause last = flying == 0 || tails ? new Clause.End() : clauses.get(flying - 1);
        tasks.add(
                order.open()
                        ? new Task(Task.Kind.LEAVE_OPEN, name, Optional.empty(), typeClause)
                        : new Task(Task.Kind.END_OF_LINE, name, Optional.of(last), typeClause));
        addClauses(tasks, name, clauses, flying, clauses.size());
        if (play.uses(Rule.TAILING)) {
            tasks.add(Task.of(Task.Kind.OFFER_TAILING, name));
        }
        play.then(tasks);
    }

    private static void addClauses(List<Task> tasks, String name, List<Clause> clauses, int from, int to) {
        for (int i = from; i < to; i++) {
            if (!(clauses.get(i) instanceof Clause.SetPower)) {
                tasks.add(Task.clause(name, clauses.get(i), i));
            }
        }
    }

    private static Aircraft open(Play play, Aircraft before, Input.Order order) {
        int source = indexOf(order.clauses(), Clause.SetPower.class::isInstance);
        Optional<Power> asked = source < 0
                ? Optional.empty()
                : Optional.of(((Clause.SetPower) order.clauses().get(source)).power());
        Aircraft aircraft;
        try {
            aircraft = Flights.open(play.game(), Throttle.set(play, before, asked));
        } catch (Refusal refusal) {
            throw refusal.atClause(source);
        }
        if (aircraft.turn().isPresent() && !goesOn(aircraft.turn().get(), order)) {
            play.note("The carried turn " + aircraft.turn().get() + " is dropped", Rule.TURNING);
            return aircraft.withTurn(Optional.empty());
        }
        return Turning.dropIfBarred(play, aircraft);
    }

    /** 6.C: power is chosen once, at the start, wherever in the first line it is typed. */
    private static void requireOnePower(Aircraft aircraft, List<Clause> clauses) {
        for (int i = 0; i < clauses.size(); i++) {
            if (clauses.get(i) instanceof Clause.SetPower set && set.power() != aircraft.power()) {
                throw new Refusal(
                                Rule.POWER,
                                aircraft.name() + " has chosen "
                                        + aircraft.power().inWords() + " for this flight")
                        .atClause(i);
            }
        }
    }

    /** A carried turn goes on if the first turning clause continues it, or if an open line has none. */
    private static boolean goesOn(Turn carried, Input.Order order) {
        for (Clause clause : order.clauses()) {
            if (clause instanceof Clause.TurnThrough turn) {
                return carried.is(turn.hand(), turn.rate());
            } else if (clause instanceof Clause.Bank bank) {
                return carried.is(bank.hand(), bank.rate());
            } else if (clause instanceof Clause.Lettered lettered
                    && lettered.letters().facings() != 0) {
                return carried.hand() == lettered.letters().hand();
            } else if (clause instanceof Clause.Face || clause instanceof Clause.Abort) {
                return clause instanceof Clause.Face;
            }
        }
        return order.open();
    }

    /** The clause that says most about the type of flight: one that names it, or else one that climbs or dives. */
    private static int typeClause(List<Clause> clauses) {
        int named = indexOf(clauses, clause -> namedType(clause).isPresent());
        return named >= 0 ? named : indexOf(clauses, clause -> levels(clause) != 0);
    }

    private static Optional<FlightType> impliedType(Input.Order order, int typeClause) {
        List<Clause> clauses = order.clauses();
        if (indexOf(clauses, Clause.HalfRoll.class::isInstance) >= 0) {
            // The half roll fixes the type itself, and by other conditions.
            return Optional.empty();
        }
        if (typeClause < 0) {
            return order.open() ? Optional.empty() : Optional.of(FlightType.LEVEL);
        }
        Clause clause = clauses.get(typeClause);
        boolean vertical =
                indexOf(clauses, other -> other instanceof Clause.VerticalRoll || isThreeLevelVfp(other)) >= 0;
        FlightType upOrDown = levels(clause) > 0 ? FlightType.VERTICAL_CLIMB : FlightType.VERTICAL_DIVE;
        return namedType(clause).or(() -> Optional.of(vertical ? upOrDown : Altitude.usualType(levels(clause))));
    }

    private static boolean isThreeLevelVfp(Clause clause) {
        return clause instanceof Clause.Lettered && levels(clause) == -3;
    }

    private static Optional<FlightType> namedType(Clause clause) {
        if (clause instanceof Clause.Declare declare) {
            return Optional.of(declare.type());
        } else if (clause instanceof Clause.ChangeAltitude change) {
            return change.type();
        } else if (clause instanceof Clause.HalfRoll) {
            return Optional.of(FlightType.VERTICAL_DIVE);
        }
        boolean climbingHfp = clause instanceof Clause.Lettered lettered
                && lettered.letters().forward()
                && lettered.letters().levels() > 0;
        return clause instanceof Clause.SustainedClimb || climbingHfp
                ? Optional.of(FlightType.SUSTAINED_CLIMB)
                : Optional.empty();
    }

    /** What the clause gains or loses by VFPs. */
    private static int levels(Clause clause) {
        if (clause instanceof Clause.Lettered lettered && !lettered.letters().forward()) {
            return lettered.letters().levels();
        }
        return clause instanceof Clause.ChangeAltitude change ? change.levels() : 0;
    }

    private static int indexOf(List<Clause> clauses, Predicate<Clause> test) {
        for (int i = 0; i < clauses.size(); i++) {
            if (test.test(clauses.get(i))) {
                return i;
            }
        }
        return -1;
    }
}
