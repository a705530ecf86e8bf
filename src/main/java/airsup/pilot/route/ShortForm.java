package airsup.pilot.route;

import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Turn;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.referee.FlightLine;
import airsup.rules.flight.Altitude;
import airsup.rules.order.Rounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns a route's FP-by-FP clauses into the short line that a player would type for the same flight. */
final class ShortForm {
    private ShortForm() {}

    static Input.Order order(Route route, boolean open) {
        Aircraft aircraft = route.aircraft();
        boolean resumed = route.candidates().isResumed();
        List<Clause> clauses = new ArrayList<>(route.clauses());
        clauses.removeIf(Clause.End.class::isInstance);
        boolean inherits = route.candidates().carriedTurn().isPresent();
        boolean aborts = clauses.stream().anyMatch(Clause.Abort.class::isInstance);
        boolean climbsOrDives = clauses.stream().anyMatch(Clause.ChangeAltitude.class::isInstance);
        clauses.removeIf(clause -> clause instanceof Clause.Declare declare
                && (climbsOrDives
                        || declare.type() == FlightType.LEVEL
                        || route.candidates().hasType()));
        List<Clause> unaborted = Lists.filter(clauses, clause -> !(clause instanceof Clause.Abort));
        if (inherits
                && !open
                && !resumed
                && !FlightLine.goesOn(route.candidates().carriedTurn().orElseThrow(), unaborted, false)) {
            clauses = unaborted;
        }
        boolean byTurns = Rounds.fliesByTurns(route.game(), aircraft);
        List<Clause> line = mergeRuns(wholeTurns(mergeRuns(clauses, route), inherits && !aborts, aircraft), route);
        if (!open) {
            carryOn(line, route);
            close(line, aircraft.isInPlay(), byTurns);
        }
        line.replaceAll(clause -> shortest(clause, aircraft));
        return new Input.Order(Optional.of(aircraft.name()), List.copyOf(line), open);
    }

    /** A turn that is carried on from one before it is part of that one: {@code turn R HT all}. */
    private static void carryOn(List<Clause> line, Route route) {
        int size = line.size();
        Optional<Turn> unfinished = route.aircraft()
                .turn()
                .filter(turn ->
                        turn.fps() < route.candidates().entry(turn.rate()).fps());
        if (size >= 3
                && unfinished.isPresent()
                && line.get(size - 1) instanceof Clause.Fly
                && line.get(size - 2) instanceof Clause.Bank
                && line.get(size - 3) instanceof Clause.TurnThrough before
                && unfinished.get().is(before.hand(), before.rate())) {
            line.subList(size - 3, size).clear();
            line.add(new Clause.TurnThrough(before.hand(), before.rate(), Clause.TurnThrough.ALL));
        }
    }

    /** FPs left over are flown straight ahead, but some flights must be told to end. One that leaves the map never ends. */
    private static void close(List<Clause> line, boolean stays, boolean byTurns) {
        if (stays && line.size() > 1 && line.get(line.size() - 1) instanceof Clause.Fly) {
            line.remove(line.size() - 1);
        }
        if (line.isEmpty() || byTurns || line.get(line.size() - 1) instanceof Clause.Guns) {
            line.add(new Clause.End());
        }
    }

    /** A bank, any VFPs, HFPs and a facing are one {@code turn}; but not where the turn was under way, and may have waited. */
    private static List<Clause> wholeTurns(List<Clause> clauses, boolean firstIsInherited, Aircraft aircraft) {
        List<Clause> line = new ArrayList<>();
        boolean inherited = firstIsInherited;
        for (Clause clause : clauses) {
            int vfps = line.size() - (Lists.last(line).orElse(clause) instanceof Clause.Fly ? 2 : 1);
            int bank = vfps >= 0 && line.get(vfps) instanceof Clause.ChangeAltitude ? vfps - 1 : vfps;
            if (clause instanceof Clause.Face face
                    && !inherited
                    && bank >= 0
                    && bank < line.size() - 1
                    && line.get(bank) instanceof Clause.Bank banked) {
                Clause.TurnThrough turn = new Clause.TurnThrough(banked.hand(), banked.rate(), face.facings());
                Clause whole = shortest(line.get(vfps), aircraft) instanceof Clause.ChangeAltitude change
                        ? new Clause.TurnAndChange(
                                turn, new Clause.ChangeAltitude(Optional.empty(), change.levels(), change.vfps()))
                        : turn;
                line.subList(bank, line.size()).clear();
                line.add(whole);
            } else {
                line.add(clause);
            }
            inherited &= !(clause instanceof Clause.Face);
        }
        return line;
    }

    private static List<Clause> mergeRuns(List<Clause> clauses, Route route) {
        List<Clause> line = new ArrayList<>();
        for (Clause clause : clauses) {
            Lists.last(line)
                    .flatMap(run -> merged(run, clause, route.candidates()))
                    .ifPresentOrElse(one -> line.set(line.size() - 1, one), () -> line.add(clause));
        }
        return line;
    }

    /** One clause for a run and the next like it. A long turn takes each 60-degree entry whole. */
    private static Optional<Clause> merged(Clause run, Clause next, CandidateMoves candidates) {
        if (run instanceof Clause.Fly one && next instanceof Clause.Fly other) {
            return Optional.of(new Clause.Fly(one.hfps() + other.hfps()));
        } else if (run instanceof Clause.Unload one && next instanceof Clause.Unload other) {
            return Optional.of(new Clause.Unload(one.hfps() + other.hfps()));
        } else if (run instanceof Clause.ChangeAltitude one && next instanceof Clause.ChangeAltitude other) {
            return Optional.of(new Clause.ChangeAltitude(
                    one.type(),
                    one.levels() + other.levels(),
                    OptionalInt.of(one.vfps().orElseThrow() + 1)));
        } else if (run instanceof Clause.TurnThrough one
                && next instanceof Clause.TurnThrough other
                && one.hand() == other.hand()
                && one.rate() == other.rate()
                && one.facings() % candidates.entry(one.rate()).facings() == 0) {
            return Optional.of(new Clause.TurnThrough(one.hand(), one.rate(), one.facings() + other.facings()));
        } else if (run instanceof Clause.TurnAndChange one) {
            return merged(one.turn(), next, candidates)
                    .map(turn -> new Clause.TurnAndChange((Clause.TurnThrough) turn, one.change()));
        }
        return Optional.empty();
    }

    /** The fewest VFPs need no naming. */
    private static Clause shortest(Clause clause, Aircraft aircraft) {
        if (clause instanceof Clause.ChangeAltitude change
                && !change.type().orElseThrow().isVertical()) {
            int most = Altitude.mostLevels(aircraft, change.type().orElseThrow());
            if (change.vfps().orElseThrow() == (Math.abs(change.levels()) + most - 1) / most) {
                return new Clause.ChangeAltitude(change.type(), change.levels(), OptionalInt.empty());
            }
        }
        return clause;
    }
}
