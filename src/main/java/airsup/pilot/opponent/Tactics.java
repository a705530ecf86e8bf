package airsup.pilot.opponent;

import airsup.cards.Power;
import airsup.cards.Store;
import airsup.cards.Sweep;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Load;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.report.Refusal;
import airsup.game.scenario.Trigger;
import airsup.pilot.model.EndState;
import airsup.pilot.route.BeamSearch;
import airsup.pilot.route.Openings;
import airsup.pilot.route.Route;
import airsup.pilot.route.SearchScope;
import airsup.pilot.route.ShotFinder;
import airsup.rules.Play;
import airsup.rules.flight.Throttle;
import airsup.rules.missiles.Missiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Chooses a combat flight: many are weighed roughly, and ever fewer are looked at further ahead. */
final class Tactics {
    private static final int SPARE_ORDERS = 3;
    private static final int GETAWAYS = 8;

    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft aircraft;
    private final Effort effort;

    /** Where the flight sets a manual swing wing, if it moves it. */
    private final Optional<Sweep> sweep;

    private final CombatGoal goal;
    private final Evasion evasion;
    private final boolean pursued;
    private final boolean quiet;

    /**
     * How much a skill level searches, counted in flights so that a seed always gives the same game.
     *
     * @param answered how many sketches are held against the enemy's replies
     * @param flown how many of those the referee flies
     * @param width of the search through every clause, where sketches will not do
     * @param evasions how many flights are played out against missiles
     * @param followed how many are followed for one more game-turn, for two, and so on
     */
    private record Effort(int answered, int flown, int width, int evasions, List<Integer> followed) {
        static Effort of(Skill skill) {
            return switch (skill) {
                case NOVICE -> new Effort(0, 6, 24, 0, List.of());
                case REGULAR -> new Effort(60, 16, 30, 12, List.of(12));
                case ACE -> new Effort(200, 48, 70, 60, List.of(24, 6));
            };
        }
    }

    private Tactics(Evaluation evaluation, Optional<Sweep> sweep) {
        this.sweep = sweep;
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.aircraft = evaluation.me.aircraft();
        this.effort = Effort.of(evaluation.skill);
        this.goal = new CombatGoal(evaluation);
        this.evasion = new Evasion(evaluation, goal.hazards);
        this.pursued = !Missiles.after(game, aircraft.name()).isEmpty();
        this.quiet = !pursued && evaluation.isFarFromAll(4 * aircraft.speed().ceil());
    }

    /** One for the wings as they are, and one for each other place that they could be set to. */
    static List<Tactics> bySweep(Game game, Aircraft aircraft, Skill skill, ToDoubleFunction<Weight> weights) {
        List<Tactics> all =
                new ArrayList<>(List.of(new Tactics(new Evaluation(game, aircraft, skill, weights), Optional.empty())));
        boolean sets = skill != Skill.NOVICE
                && aircraft.flight().isEmpty()
                && aircraft.control().isFlying()
                && !game.box().aircraft(aircraft.card().type()).wings().isEmpty();
        for (Sweep sweep : sets ? EnumSet.complementOf(EnumSet.of(aircraft.wings())) : EnumSet.noneOf(Sweep.class)) {
            Aircraft swept = Throttle.sweep(new Play(game, true), aircraft, sweep);
            all.add(new Tactics(new Evaluation(game.with(swept), swept, skill, weights), Optional.of(sweep)));
        }
        return all;
    }

    /** Whatever is due before the flight, or else the best few flights. */
    static List<Advice> orders(Game game, Aircraft aircraft, Skill skill, ToDoubleFunction<Weight> weights) {
        List<Tactics> all = bySweep(game, aircraft, skill, weights);
        return all.get(0)
                .beforeFlight()
                .map(List::of)
                .orElseGet(() -> Lists.map(plans(all, SPARE_ORDERS), Plan::advice));
    }

    Optional<Advice> beforeFlight() {
        return Countermeasures.beforeFlight(evaluation, pursued).or(this::droppingTanks);
    }

    /** The best first. No two end in the same place at the same speed. */
    static List<Plan> plans(List<Tactics> all, int count) {
        Set<Long> ends = new HashSet<>();
        return all.stream()
                .flatMap(tactics -> tactics.plans(count).stream())
                .sorted(Comparator.comparingDouble(plan -> -plan.value()))
                .filter(plan ->
                        ends.add(EndState.of(plan.flight().game(), plan.flight().aircraft())
                                .place()))
                .limit(count)
                .toList();
    }

    private List<Plan> plans(int count) {
        List<BeamSearch.Scored> flights = candidates();
        if (pursued && effort.evasions > 0) {
            flights = evading(flights);
        } else if (!quiet) {
            for (int turns = 1; turns <= effort.followed.size(); turns++) {
                int ahead = turns;
                // A deeper search follows fewer lines, so it corrects the last one and does not replace it.
                flights = rescored(
                        flights,
                        effort.followed.get(turns - 1),
                        last -> ahead == 1
                                ? goal.value(last.route(), 1)
                                : (last.value() + goal.value(last.route(), ahead)) / 2);
            }
        }
        return flights.stream()
                .limit(count)
                .map(scored -> plan(scored.route(), scored.value()))
                .toList();
    }

    private Plan plan(Route flight, double value) {
        // It stops after the first of two shots, or of two drops of decoys, to see what that has done.
        Input.Order order = flight.toFirstOfTwo(Clause.Guns.class)
                .or(() -> effort.evasions > 0 ? flight.toFirstOfTwo(Clause.Dispense.class) : Optional.empty())
                .map(Route::openOrder)
                .orElseGet(flight::order);
        List<Clause> setting = sweep.<Clause>map(Clause.Wings::new).stream().toList();
        return new Plan(
                flight,
                value - evaluation.weight(Weight.CLAUSE) * setting.size(),
                new Advice(
                        RadarModes.declaredFor(evaluation, flight, order.with(Lists.join(setting, order.clauses()))),
                        Reasons.of(evaluation, flight)));
    }

    /** Flights that the rules allow, the best first. */
    private List<BeamSearch.Scored> candidates() {
        List<Route> openings = Openings.of(game, aircraft, new SearchScope(powers(), false, true));
        List<Route> flights = new ArrayList<>(evaluation.skill == Skill.NOVICE ? bestShot() : List.of());
        if (flights.isEmpty()
                && aircraft.flight().isEmpty()
                && aircraft.control().isFlying()) {
            flights.addAll(Sketches.best(evaluation, goal, openings, quiet ? 0 : effort.answered, effort.flown));
        }
        if (flights.isEmpty() || needsEveryClause()) {
            List<BeamSearch.Scored> found = BeamSearch.explore(openings, goal, quiet ? effort.width / 2 : effort.width)
                    .scoredBy(goal::quickValue);
            flights.addAll(Lists.map(shortList(found, effort.flown), BeamSearch.Scored::route));
            flights.addAll(pursued ? evasion.unlikeOpenings(found, effort.evasions) : List.of());
        }
        flights.addAll(evaluation.skill == Skill.ACE ? byWayOfBestShot() : List.of());
        Set<Long> ends = new HashSet<>();
        return flights.stream()
                .map(flight -> new BeamSearch.Scored(flight, goal.value(flight, 0)))
                .sorted()
                .filter(scored -> pursued
                        || ends.add(EndState.of(game, scored.route().aircraft()).place()))
                .toList();
    }

    /** Sketches have no maneuvers and one rate of turn, and take no account of rockets or of what a scenario puts in their way. */
    private boolean needsEveryClause() {
        if (!game.setup().markers().isEmpty()
                || Lists.any(game.setup().triggers(), trigger -> trigger.moment() == Trigger.Moment.EACH_MOVE)) {
            return true;
        }
        boolean close = Lists.any(evaluation.duels(), duel -> duel.guns().isInReach());
        return evaluation.skill != Skill.NOVICE
                && (pursued
                        || (close
                                && (evaluation.skill == Skill.ACE
                                        || game.uses(Rule.MANEUVERS)
                                        || game.uses(Rule.ROCKETS))));
    }

    /** The flights with the best odds of all that the route finder has, whatever they cost short of a crash. */
    private List<Route> bestShot() {
        List<ShotFinder.Line> shots = new ArrayList<>();
        for (Duel duel : evaluation.duels()) {
            try {
                if (duel.guns().isInReach()) {
                    ShotFinder.bestGuns(game, aircraft, duel.foe.aircraft(), 1).ifPresent(shots::add);
                }
            } catch (Refusal noShot) {
                // It may not fire at that one, or cannot be steered.
            }
        }
        shots.removeIf(shot -> goal.hazards.mustCrash(shot.route()));
        int best = shots.stream().mapToInt(ShotFinder.Line::percent).max().orElse(0);
        return shots.stream()
                .filter(shot -> best > 0 && shot.percent() == best)
                .map(ShotFinder.Line::route)
                .toList();
    }

    /** The other searches can miss the best shot. These flights go to it, and then get clear as best they can. */
    private List<Route> byWayOfBestShot() {
        List<Route> aimed = bestShot().stream()
                .flatMap(flight -> flight.before(Clause.Guns.class).stream())
                .toList();
        List<BeamSearch.Scored> found =
                BeamSearch.explore(aimed, goal, GETAWAYS).scoredBy(goal::quickValue);
        return Lists.map(shortList(found, GETAWAYS), BeamSearch.Scored::route);
    }

    private Optional<Advice> droppingTanks() {
        if (quiet || pursued || !isBetterWithoutTanks()) {
            return Optional.empty();
        }
        List<Clause> drop =
                List.of(new Clause.SetPower(Throttle.best(game, aircraft)), new Clause.Jettison(List.of("tanks")));
        return Optional.of(new Advice(
                        new Input.Order(Optional.of(aircraft.name()), drop, true),
                        "Its tanks would cost more in the fight than they score"))
                .filter(advice -> advice.isLegalIn(game));
    }

    private boolean isBetterWithoutTanks() {
        Load lighter = aircraft.load().afterDropping(item -> item.store().kind() == Store.Kind.TANK, false);
        return evaluation.skill != Skill.NOVICE
                && aircraft.flight().isEmpty()
                && aircraft.turn().isEmpty()
                && aircraft.withLoad(lighter).configuration() != aircraft.configuration()
                && evaluation.objective.isEmpty()
                && !game.uses(Rule.FUEL)
                && Lists.any(evaluation.foes, foe -> foe.weapons().any());
    }

    /** Less than full power saves fuel, cools the tailpipe, or keeps it from overshooting. */
    private List<Power> powers() {
        Power best = Throttle.best(game, aircraft);
        if (pursued) {
            return Stream.of(best, Power.MILITARY, Power.IDLE).distinct().toList();
        } else if (evaluation.savesFuel()) {
            return List.of(Power.MILITARY);
        }
        return quiet || evaluation.skill == Skill.NOVICE ? List.of(best) : List.of(best, Power.IDLE);
    }

    /** So many are played out against the missiles, and the best of those are followed for one more game-turn. */
    private List<BeamSearch.Scored> evading(List<BeamSearch.Scored> flights) {
        Map<Route, Double> surprises = new HashMap<>();
        List<BeamSearch.Scored> tried = new ArrayList<>();
        for (Route flight : evasion.unlikeOpenings(flights, effort.evasions)) {
            Evasion.Tried one = evasion.tried(flight);
            surprises.put(one.flight(), one.surprise());
            tried.add(new BeamSearch.Scored(one.flight(), goal.value(flight, 0) + one.surprise()));
        }
        return rescored(
                tried,
                effort.evasions / 4,
                one -> goal.value(one.route(), 1) + surprises.getOrDefault(one.route(), 0.0));
    }

    private List<BeamSearch.Scored> shortList(List<BeamSearch.Scored> flights, int count) {
        return ShortList.of(flights, BeamSearch.Scored::value, flight -> goal.bucket(flight.route()), count);
    }

    private List<BeamSearch.Scored> rescored(
            List<BeamSearch.Scored> flights, int count, ToDoubleFunction<BeamSearch.Scored> value) {
        return shortList(flights, count).stream()
                .map(flight -> new BeamSearch.Scored(flight.route(), value.applyAsDouble(flight)))
                .sorted()
                .toList();
    }
}
