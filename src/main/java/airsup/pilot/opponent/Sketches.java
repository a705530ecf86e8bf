package airsup.pilot.opponent;

import airsup.board.Hand;
import airsup.cards.Power;
import airsup.game.Lists;
import airsup.game.aircraft.FlightType;
import airsup.game.input.Clause;
import airsup.pilot.model.EndState;
import airsup.pilot.model.Repertoire;
import airsup.pilot.model.Sketch;
import airsup.pilot.model.Turns;
import airsup.pilot.route.Route;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Picks the most promising plain flights on the model, and has the referee fly those. */
final class Sketches {
    private final Evaluation evaluation;
    private final CombatGoal goal;
    private final Combatant me;
    private final List<Duel> inReach;
    private final Map<Long, Option> byEnd = new LinkedHashMap<>();

    /**
     * A sketch with its value.
     *
     * @param earned the part of that which no later flight changes
     */
    private record Option(Sketch sketch, EndState end, double earned, double value) {}

    private Sketches(Evaluation evaluation, CombatGoal goal) {
        this.evaluation = evaluation;
        this.goal = goal;
        this.me = evaluation.me;
        this.inReach = Lists.filter(evaluation.duels(), duel -> duel.guns().isInReach());
    }

    /** So many flights from these openings, of a greater number that are held against the enemy's replies. */
    static List<Route> best(Evaluation evaluation, CombatGoal goal, List<Route> openings, int answered, int count) {
        Sketches sketches = new Sketches(evaluation, goal);
        openings.stream().map(opening -> opening.aircraft().power()).distinct().forEach(sketches::addAll);
        List<Option> likely = shortList(sketches.byEnd.values(), Math.max(answered, 2 * count));
        if (answered > 0) {
            likely = Lists.map(
                    likely,
                    option -> new Option(
                            option.sketch,
                            option.end,
                            option.earned,
                            option.earned + evaluation.value(option.end, true, 0)));
        }
        return shortList(likely, count).stream()
                .flatMap(option -> sketches.flown(option.sketch, openings).stream())
                .toList();
    }

    private static List<Option> shortList(Collection<Option> options, int count) {
        return ShortList.of(
                options,
                Option::value,
                option -> 3 * option.end.hour()
                        + Integer.signum(option.sketch.slope().levels()),
                count);
    }

    private void addAll(Power power) {
        List<Integer> altitudes = Lists.map(inReach, duel -> duel.foe.now().altitude());
        List<Integer> sought = Lists.join(altitudes, evaluation.altitudesSought());
        Repertoire.plain(me.performance(), me.now(), power, sought).forEach(sketch -> add(sketch, shots(sketch)));
        if (Lists.any(inReach, duel -> duel.guns().best(me.now(), duel.foe.now()) > 0)) {
            for (Sketch sketch : Repertoire.attacks(me.performance(), me.now(), power, altitudes)) {
                double shots = shots(sketch);
                if (shots > 0) {
                    add(sketch, shots);
                }
            }
        }
    }

    private double shots(Sketch sketch) {
        double best = 0;
        for (Duel duel : inReach) {
            best = Math.max(best, duel.guns().along(sketch));
        }
        return best;
    }

    private void add(Sketch sketch, double shots) {
        EndState end = me.performance().after(me.now(), sketch);
        double earned =
                shots - evaluation.weight(Weight.CLAUSE) * sketch.clauses() - goal.hazards.risk(end, sketch.power());
        Option rival = byEnd.get(end.place());
        if (rival == null || rival.earned <= earned) {
            Option option = new Option(sketch, end, earned, earned + evaluation.quickValue(end));
            byEnd.put(end.place(), rival == null || option.value > rival.value ? option : rival);
        }
    }

    /** By the rules, with the best shots on the way. Empty if they refuse it. */
    private Optional<Route> flown(Sketch sketch, List<Route> openings) {
        Turns turns = sketch.turns();
        FlightType type = sketch.slope().type();
        List<Route> routes = Lists.filter(
                openings,
                opening -> opening.aircraft().power() == sketch.power()
                        && opening.flight().typeOrLevel() == type
                        && opening.flight().moves().isEmpty()
                        && opening.aircraft().turn().isPresent() == turns.continues());
        for (int fp = 0; fp < sketch.fps(); fp++) {
            if (turns.bank(fp) != 0
                    && (fp == 0 ? !turns.continues() : turns.bank(fp - 1) == 0 || turns.facings(fp - 1) != 0)) {
                routes = then(routes, new Clause.Bank(turns.bank(fp) > 0 ? Hand.R : Hand.L, turns.rate()));
            }
            int levels = sketch.slope().levelsAt(fp);
            routes = firing(then(
                    routes,
                    levels == 0
                            ? new Clause.Fly(1)
                            : new Clause.ChangeAltitude(Optional.of(type), levels, OptionalInt.of(1))));
            if (turns.facings(fp) != 0) {
                routes = firing(then(routes, new Clause.Face(Math.abs(turns.facings(fp)))));
            }
        }
        return then(routes, new Clause.End()).stream().max(Comparator.comparingDouble(Route::gain));
    }

    /** One that has left the map stays as it is. */
    private static List<Route> then(List<Route> routes, Clause clause) {
        List<Route> longer = new ArrayList<>();
        for (Route route : routes) {
            (route.aircraft().isInPlay() ? route.then(clause) : Optional.of(route)).ifPresent(longer::add);
        }
        return longer;
    }

    /** With what each could do here for no FP; but only the best for each number of attacks. */
    private List<Route> firing(List<Route> routes) {
        Map<Integer, Route> byAttacks = new TreeMap<>();
        for (Route route : routes) {
            for (Route way : route.aircraft().isInPlay() ? goal.withFreeActions(route) : List.of(route)) {
                byAttacks.merge(
                        way.aircraft().gunnery().attacks(),
                        way,
                        (one, other) -> other.gain() > one.gain() ? other : one);
            }
        }
        return List.copyOf(byAttacks.values());
    }
}
