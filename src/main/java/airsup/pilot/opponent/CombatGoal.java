package airsup.pilot.opponent;

import airsup.board.AngleOff;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Power;
import airsup.cards.Severity;
import airsup.cards.Trait;
import airsup.cards.TurnRate;
import airsup.dice.Rule;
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
import airsup.pilot.model.PlaneVector;
import airsup.pilot.model.Sightline;
import airsup.pilot.route.Openings;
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
import airsup.rules.scenario.Triggers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The search goal of a combat flight: scores the shots and decoys on the way, and the position at its end. */
final class CombatGoal implements SearchGoal {

    private static final int DECOY_RANGE = 5;
    private static final int DECOYS_A_FLIGHT = 6;
    private static final int PULL_OUT_HEIGHT = 6;
    private static final int LEAST_DIVE = 2;

    /** In aircraft: more than anything that the flight could win or escape. */
    private static final int CRASH = 10;

    /** An EZ turn that is carried is nearly always dropped, so it only lengthens the order. */
    private static final double IDLE_BANK = 10;

    private static final double GROUND_FIRE = 0.5;
    private static final double COLLISION = 0.08;
    private static final double LOCK_VALUE = 1.5;

    private static final double GUN_PROSPECT_WEIGHT = 0.5;

    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft aircraft;
    private final List<Missile> incoming;
    private final List<Duel> gunTargets;
    private final Ammunition ammunition;
    private final double leadAtStart;
    private final boolean turnsHarder;
    private final Map<Long, Double> placeRisks = new HashMap<>();

    CombatGoal(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.aircraft = evaluation.me.aircraft();
        this.incoming = Missiles.after(game, aircraft.name());
        this.gunTargets = evaluation.me.weapons().shots() > 0 ? evaluation.duels : List.of();
        this.turnsHarder = !aircraft.damage().isAtLeast(Severity.CRIPPLED)
                && aircraft.card().drag(TurnRate.TT, aircraft.configuration()).isPresent();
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
                - missileRisk(end, route.aircraft().power());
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
            double flown = speed(missile)
                    * flight.fpsFlown()
                    / Math.max(1, flight.start().fps().floor());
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

    private double speed(Missile missile) {
        return Edition.missileFlight(game).speed(missile, game.turn());
    }

    /** The value of a finished flight, with no search. */
    double quickValue(Route flight) {
        if (!flight.aircraft().isInPlay()) {
            return leavingValue(flight);
        }
        EndState end = EndState.of(game, flight.aircraft());
        return earned(flight)
                + evaluation.quickValue(end)
                - risk(end, flight.aircraft().power())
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
                - risk(end, flight.aircraft().power())
                - (losesControl(flight) ? evaluation.me.worth() : 0)
                - (mustCrash(flight) ? CRASH * evaluation.me.worth() : 0);
    }

    /** The harm to be feared from missiles, from the place and from a collision, and the price of a needless bank. */
    double risk(EndState end, Power power) {
        double share = game.setup().bounded() || !game.setup().triggers().isEmpty()
                ? placeRisks.computeIfAbsent(end.place(), unused -> placeRisk(end))
                : 0;
        for (Combatant foe : evaluation.foes) {
            EndState his = foe.now();
            boolean stacked = his.q() == end.q() && his.r() == end.r() && his.altitude() == end.altitude();
            share += stacked && foe.aircraft().hasFlown() && game.uses(Rule.COLLISIONS) ? COLLISION : 0;
        }
        boolean idleBank = end.turnFps() > 0 && end.rate() == TurnRate.EZ && turnsHarder;
        return share * evaluation.me.worth() + missileRisk(end, power) + (idleBank ? IDLE_BANK : 0);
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

    /** 8.D: whether it has no height left for the dive that must follow a vertical one. */
    boolean mustCrash(Route flight) {
        return flight.aircraft().isInPlay()
                && flight.flight().typeOrLevel() == FlightType.VERTICAL_DIVE
                && game.height(flight.pose()) <= LEAST_DIVE;
    }

    /** Whether it will stall, or has too little height to pull out of its dive. */
    private boolean losesControl(Route flight) {
        Game next = flight.nextTurn();
        return !Openings.keepsFlying(next, next.aircraft(aircraft.name()))
                || (flight.flight().typeOrLevel() == FlightType.VERTICAL_DIVE
                        && game.height(flight.pose()) < PULL_OUT_HEIGHT);
    }

    /** In shares of the aircraft: the danger of ending here, from the map's edge and from the scenario's ground fire. */
    private double placeRisk(EndState end) {
        return (game.setup().bounded() ? edgeRisk(end) : 0) + GROUND_FIRE * groundFire(end);
    }

    /** How often it would be fired at from the ground: here, and in the game-turns that it takes to dive clear. */
    private double groundFire(EndState end) {
        double times = 0;
        for (int altitude = end.altitude(); altitude > game.setup().ground(); altitude -= Math.max(2, end.fps())) {
            double danger = Triggers.danger(game, aircraft.withPose(end.pose().climbed(altitude - end.altitude())));
            if (danger == 0) {
                break;
            }
            times += danger;
        }
        return times;
    }

    /** From 0 to 1: the danger of flying off the map. */
    private double edgeRisk(EndState end) {
        Pose pose = end.pose();
        int room = Math.max(1, end.fps());
        for (int hexes = 0; hexes <= 2 * room; hexes++) {
            Position ahead = pose.position().plus(pose.facing().step().times(hexes));
            if (!game.area().holds(ahead)) {
                boolean intended = evaluation
                        .objective
                        .map(objective -> objective.leadsOffAt(ahead))
                        .orElse(evaluation.wantsToLeave());
                double near = 1 - (hexes - 1) / (2.0 * room);
                return intended ? 0 : hexes == 0 ? 2 : 0.7 * near * near;
            }
        }
        return 0;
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

    /** The estimated harm from missiles: least with them on the beam, or out of reach, and with a cool tailpipe. */
    double missileRisk(EndState end, Power power) {
        double missileRisk = 0;
        for (Missile missile : incoming) {
            PlaneVector line = end.at().minus(PlaneVector.of(missile.pose().position()));
            double along = end.nose().dot(line) / Math.max(0.5, line.length());
            double reach = speed(missile) * (Edition.missileFlight(game).lastTurn(missile) - game.turn() + 1);
            double arrives = Math.max(0.1, Math.min(1, (reach - missile.pose().rangeTo(end.pose()) + 2) / 6));
            double heat = missile.data().seeker().seeksHeat() && power == Power.AFTERBURNER ? 0.1 : 0;
            missileRisk += arrives * (0.2 + 0.15 * Math.abs(along) + heat);
        }
        return missileRisk * evaluation.me.worth();
    }
}
