package airsup.pilot.opponent;

import airsup.board.AngleOff;
import airsup.cards.Power;
import airsup.cards.Trait;
import airsup.cards.TurnRate;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Burst;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.game.aircraft.RadarState;
import airsup.game.input.Clause;
import airsup.game.missile.Decoy;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.game.scenario.Progress;
import airsup.pilot.model.EndState;
import airsup.pilot.model.Sightline;
import airsup.pilot.route.Route;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.SearchGoal;
import airsup.pilot.route.ShotFinder;
import airsup.rules.Edition;
import airsup.rules.Play;
import airsup.rules.ecm.Decoys;
import airsup.rules.guns.GunSolution;
import airsup.rules.missiles.Launches;
import airsup.rules.missiles.Missiles;
import airsup.rules.radar.Searches;
import airsup.rules.scenario.Courses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The search goal of a combat flight: scores the shots and decoys on the way, and the position at its end. */
final class CombatGoal implements SearchGoal {
    private static final int DECOY_RANGE = 5;
    private static final int DECOYS_A_FLIGHT = 6;
    private static final double LOCK_VALUE = 1.5;
    private static final double GUN_PROSPECT_WEIGHT = 0.5;

    final Hazards hazards;

    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft aircraft;
    private final List<Missile> incoming;
    private final List<Duel> gunTargets;
    private final Ammunition ammunition;
    private final double leadAtStart;

    CombatGoal(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.aircraft = evaluation.me.aircraft();
        this.incoming = Missiles.after(game, aircraft.name());
        this.gunTargets = evaluation.me.weapons().shots() > 0
                ? Lists.filter(evaluation.duels(), duel -> !duel.foe.aircraft().isInFlight())
                : List.of();
        this.hazards = new Hazards(evaluation);
        this.leadAtStart = pointsLead(game);
        this.ammunition = evaluation.ammunition;
    }

    @Override
    public double score(Route route) {
        EndState end = EndState.ahead(route);
        return earned(route)
                + gunProspect(route)
                + evaluation.roughValue(end)
                - lostLockCost(route)
                - hazards.missileRisk(end, route.aircraft().power());
    }

    /** What the rest of the route is likely to gain with guns. */
    private double gunProspect(Route route) {
        double best = 0;
        FlightType type = route.flight().typeOrLevel();
        for (Duel duel : route.aircraft().gunnery().attacks() > 1 ? List.<Duel>of() : gunTargets) {
            Combatant foe = duel.foe;
            Sightline line = Sightline.of(EndState.here(route.aircraft()), foe.now());
            boolean barred = type.climbs() ? line.above() < 0 : line.above() > (type.dives() ? 0 : 1);
            best = Math.max(best, barred ? 0 : GUN_PROSPECT_WEIGHT * foe.worth() * line.gunChance(route.fpsLeft()));
        }
        return best;
    }

    @Override
    public int bucket(Route route) {
        return 2 * route.facingAndType() + (route.aircraft().power() == Power.IDLE ? 1 : 0);
    }

    @Override
    public int stateKey(Route route) {
        return Courses.gatesTaken(route.game(), aircraft);
    }

    @Override
    public List<Route> withFreeActions(Route before) {
        Route route = incoming.isEmpty() ? before : withDecoys(before);
        List<Route> ways = List.of(route);
        for (Duel duel : gunTargets) {
            if (route.pose().hexesTo(duel.foe.aircraft().pose()) <= 2) {
                ways = Lists.join(ways, shots(route, duel));
            }
        }
        return ways;
    }

    private List<Route> shots(Route route, Duel duel) {
        Combatant foe = duel.foe;
        List<Route> shots = new ArrayList<>();
        GunSolution.ofRockets(game, route.aircraft(), foe.aircraft())
                .filter(salvo -> salvo.percent() > 0)
                .ifPresent(salvo -> shots.add(route.withAction(
                        new Clause.Rockets(Optional.of(foe.name()), OptionalInt.empty()),
                        salvo.firer(),
                        evaluation.harm(salvo, foe))));
        for (Burst burst : List.of(Burst.FULL, Burst.SNAP)) {
            GunSolution.of(game, route.aircraft(), foe.aircraft(), burst).ifPresent(shot -> {
                double harm = evaluation.harm(shot, foe);
                double answer = shot.angleOff() == AngleOff.HEAD_ON_LINE && evaluation.skill != Skill.NOVICE
                        ? duel.returnFire(shot.range())
                        : 0;
                double needed = route.aircraft().gunnery().attacks()
                                > aircraft.gunnery().attacks()
                        ? GunThreat.SECOND_SHOT
                        : 1;
                double worth = needed * ammunition.profit(harm - answer, burst);
                if (worth > 0) {
                    shots.add(route.withAction(new Clause.Guns(Optional.of(foe.name()), burst), shot.firer(), worth));
                }
            });
        }
        return shots;
    }

    /** Two decoys after each FP from when a missile could be near enough to see them. */
    private Route withDecoys(Route route) {
        Flight flight = route.flight();
        int dropped = flight.count(Move.Kind.CHAFF) + flight.count(Move.Kind.FLARE);
        boolean may = aircraft.defense().engaged() || aircraft.card().has(Trait.NEVER_ENGAGES);
        if (!may
                || dropped >= DECOYS_A_FLIGHT
                || flight.endsWith(Move.Kind.CHAFF)
                || flight.endsWith(Move.Kind.FLARE)) {
            return route;
        }
        for (Missile missile : incoming) {
            Decoy.Kind kind = Decoy.Kind.against(missile.data().seeker());
            int count = Math.min(2, route.aircraft().defense().stock(kind));
            double speed = Edition.missileFlight(game).speed(missile, game.turn());
            double flown =
                    speed * flight.fpsFlown() / Math.max(1, flight.start().fps().floor());
            if (count > 0 && missile.pose().rangeTo(route.pose()) - flown <= DECOY_RANGE) {
                Clause.Dispense drop = new Clause.Dispense(kind, count);
                Play trial = new Play(game.with(route.aircraft()), true);
                try {
                    Decoys.drop(trial, route.aircraft(), drop);
                    return route.withAction(drop, trial.aircraft(aircraft.name()), 0);
                } catch (Refusal barred) {
                    return route;
                }
            }
        }
        return route;
    }

    /** The value of a finished flight, with no search. */
    double quickValue(Route flight) {
        if (!flight.aircraft().isInPlay()) {
            return leavingValue(flight);
        }
        EndState end = EndState.of(game, flight.aircraft());
        return earned(flight)
                + evaluation.quickValue(end)
                - hazards.risk(end, flight.aircraft().power())
                - evaluation.weight(Weight.CLAUSE) * 500 * RouteFinder.complexity(flight);
    }

    /** Its value after the enemy's replies, and so many more game-turns. */
    double value(Route flight, int turns) {
        if (!flight.aircraft().isInPlay()) {
            return leavingValue(flight);
        }
        EndState end = EndState.of(game, flight.aircraft());
        return earned(flight)
                + evaluation.value(end, Launches.isLeftOpen(game, flight.aircraft()), turns)
                + radarValue(flight)
                - evaluation.weight(Weight.CLAUSE) * length(flight)
                - hazards.risk(end, flight.aircraft().power())
                - hazards.nextTurn(flight);
    }

    private double earned(Route route) {
        double gates = game.setup().course().isEmpty() ? 0 : 3.0 * stateKey(route);
        return route.gain()
                + gates
                + pointsLead(route.game())
                - leadAtStart
                - (1 - route.safety()) * evaluation.me.worth() / 2;
    }

    /** Its side's points less the others', by the scenario's own awards. */
    private double pointsLead(Game now) {
        double pointsLead = 0;
        for (Progress.Award award : now.progress().awards()) {
            pointsLead += (award.side().equals(aircraft.side()) ? 1 : -1)
                    * award.each().doubleValue()
                    * award.times();
        }
        return pointsLead;
    }

    private double leavingValue(Route flight) {
        double staying = evaluation.quickValue(evaluation.me.now());
        boolean intended = evaluation
                .objective
                .map(objective -> objective.isMetBy(flight.aircraft()))
                .orElse(evaluation.wantsToLeave());
        return earned(flight) + staying + (intended ? 2 : -2) * evaluation.me.worth();
    }

    /** A climbing or diving turn is as much to read as two clauses. */
    private static long length(Route flight) {
        List<Clause> clauses = flight.order().clauses();
        return clauses.size() + Lists.count(clauses, Clause.TurnAndChange.class::isInstance);
    }

    /** What is lost with a lock-on, or won by flying gently enough to search. */
    private double radarValue(Route flight) {
        if (aircraft.radarState().locks().isEmpty()) {
            return evaluation.me.weapons().needRadar()
                            && !Searches.findable(game, flight.aircraft()).isEmpty()
                    ? LOCK_VALUE
                    : 0;
        }
        RadarState kept = ShotFinder.withLocksKept(flight).radarState();
        return -aircraft.radarState().locks().stream()
                .filter(lock -> !kept.isLockedOn(lock.target()))
                .mapToDouble(this::worthOf)
                .sum();
    }

    private double lostLockCost(Route route) {
        if (aircraft.radarState().locks().isEmpty()) {
            return 0;
        }
        boolean broken = route.flight().moves().stream()
                .anyMatch(move -> move.kind().isRoll() || move.rate().equals(Optional.of(TurnRate.ET)));
        return broken ? worthOf(aircraft.radarState().locks().get(0)) : 0;
    }

    private double worthOf(RadarState.Lock lock) {
        boolean guiding = game.sky().missiles().stream()
                .anyMatch(missile -> missile.needsLock()
                        && missile.launcher().equals(aircraft.name())
                        && missile.target().equals(lock.target()));
        return guiding ? 8 * LOCK_VALUE : evaluation.me.weapons().needRadar() ? 2 * LOCK_VALUE : LOCK_VALUE / 3;
    }
}
