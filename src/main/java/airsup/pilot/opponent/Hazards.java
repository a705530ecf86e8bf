package airsup.pilot.opponent;

import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Power;
import airsup.cards.Severity;
import airsup.cards.TurnRate;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.missile.Missile;
import airsup.pilot.model.EndState;
import airsup.pilot.model.PlaneVector;
import airsup.pilot.route.Openings;
import airsup.pilot.route.Route;
import airsup.rules.Edition;
import airsup.rules.missiles.Missiles;
import airsup.rules.scenario.Triggers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the end of a flight risks, apart from the enemy's next attack, in victory points. */
final class Hazards {
    private static final int PULL_OUT_HEIGHT = 6;
    private static final int LEAST_DIVE = 2;

    /** In aircraft: more than anything that the flight could win or escape. */
    private static final int CRASH = 10;

    /** An EZ turn that is carried is nearly always dropped, so it only lengthens the order. */
    private static final double IDLE_BANK = 10;

    private static final double GROUND_FIRE = 0.5;
    private static final double COLLISION = 0.08;

    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft aircraft;
    private final List<Missile> incoming;
    private final boolean turnsHarder;
    private final Map<Long, Double> placeRisks = new HashMap<>();

    Hazards(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.aircraft = evaluation.me.aircraft();
        this.incoming = Missiles.after(game, aircraft.name());
        this.turnsHarder = !aircraft.damage().isAtLeast(Severity.CRIPPLED)
                && aircraft.card().drag(TurnRate.TT, aircraft.configuration()).isPresent();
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

    /** The harm of a stall or a crash that this flight leads to. */
    double nextTurn(Route flight) {
        return ((losesControl(flight) ? 1 : 0) + (mustCrash(flight) ? CRASH : 0)) * evaluation.me.worth();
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

    private double speed(Missile missile) {
        return Edition.missileFlight(game).speed(missile, game.turn());
    }
}
