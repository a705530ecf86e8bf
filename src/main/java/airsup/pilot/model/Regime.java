package airsup.pilot.model;

import airsup.board.Direction;
import airsup.board.Hand;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.cards.Power;
import airsup.cards.ThirdsChart;
import airsup.cards.TurnRate;
import airsup.cards.TurningChart;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.game.aircraft.Turn;
import airsup.rules.flight.Altitude;
import airsup.rules.flight.Energy;
import airsup.rules.flight.Flights;
import airsup.rules.flight.Turning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One aircraft at one power, speed and altitude band: its turns and their cost, as the rules give them. */
final class Regime {
    private static final int MOST_CREDIT = 1;

    /** A rate that it may use, and the net accel points, in halves, of a level flight that does. */
    record Rate(TurnRate rate, int fps, int facings, int net) {}

    final Power power;
    final int halves;
    final int zoomLevels;
    final boolean changesAltitude;

    /** Of a flight with no turn. */
    final int net;

    /** Every rate that it may use, the gentlest first. */
    final List<Rate> allowed = new ArrayList<>();

    /** Those that are quicker than any gentler one. */
    final List<Rate> rates = new ArrayList<>();

    /** The facings for each FP, summed over its rates. */
    private double quickness;

    private TurnRate aimingRate = TurnRate.BT;

    private final Performance performance;
    private final Map<Integer, List<Sketch>> usual = new HashMap<>();
    private final @Nullable FiringPlaces[] places = new FiringPlaces[2 * 2 * 3 * (2 * MOST_CREDIT + 1)];
    private final @Nullable FiringPlaces[] verticalPlaces = new FiringPlaces[2 * 3];

    Regime(Performance performance, Power power, int altitude, int halves) {
        Game game = performance.game;
        Aircraft own = performance.aircraft;
        Pose pose = new Pose(Position.ORIGIN, Direction.TWELVE, altitude);
        Aircraft open = Flights.open(
                game,
                Aircraft.entering(own.identity(), own.card(), pose, new Halves(halves))
                        .withLoad(own.load())
                        .withDamage(own.damage())
                        .withPower(power));
        this.performance = performance;
        this.power = power;
        this.halves = halves;
        this.zoomLevels = Altitude.mostLevels(open, FlightType.ZOOM_CLIMB);
        this.net = Energy.net(game, open).count();
        this.changesAltitude = game.uses(Rule.ALTITUDE);
        for (TurnRate rate : TurnRate.values()) {
            if (Turning.allows(game, open, rate)) {
                TurningChart.Entry entry = game.chart(TurningChart.class)
                        .nearestEntry(pose.band(), rate, open.speed())
                        .value();
                Aircraft turning = open.after(Move.in(new Turn(Hand.R, rate, 1), Move.Kind.HFP, pose, Halves.ONE));
                add(new Rate(
                        rate,
                        entry.fps(),
                        entry.facings(),
                        Energy.net(game, turning).count()));
            }
        }
    }

    private void add(Rate rate) {
        allowed.add(rate);
        aimingRate = rate.fps == 1 && aimingRate.isHarderThan(rate.rate) ? rate.rate : aimingRate;
        quickness += rate.facings / (double) rate.fps;
        if (Lists.all(rates, gentler -> rate.fps < gentler.fps || rate.facings > gentler.facings)) {
            rates.add(rate);
        }
    }

    /** The gentlest rate that faces with every FP, which is the likeliest to be fired in. */
    TurnRate aimingRate() {
        return aimingRate;
    }

    boolean turnsQuickerThan(Regime other) {
        return quickness > other.quickness;
    }

    int fps(EndState from) {
        return (halves + (from.halfFp() ? 1 : 0)) / 2;
    }

    int mostVfps(EndState from) {
        Halves fps = new Halves(halves + (from.halfFp() ? 1 : 0));
        return performance.game.chart(ThirdsChart.class).twoThirds(fps).value().floor();
    }

    /** The quickest turn up to that rate, if it has any. */
    Optional<Rate> quickest(TurnRate hardest) {
        return Lists.last(Lists.filter(rates, rate -> !rate.rate.isHarderThan(hardest)));
    }

    Sketch sketch(Turns turns, Slope slope) {
        int level = net;
        if (turns.isTurning()) {
            for (Rate rate : allowed) {
                level = rate.rate == turns.rate() ? rate.net : level;
            }
            level -= performance.game.uses(Rule.SUSTAINED_TURNING) ? 2 * Math.max(0, turns.faces() - 1) : 0;
        }
        return new Sketch(power, halves, turns, slope, level + slope.net());
    }

    @SuppressWarnings("EnumOrdinal") // Any number will do that is the same in every run.
    List<Sketch> usualFlights(EndState from) {
        int carried = from.turnFps() == 0
                ? 0
                : from.bank() * (8 * from.turnFps() + from.rate().ordinal());
        return usual.computeIfAbsent(
                2 * carried + (from.halfFp() ? 1 : 0), unused -> Repertoire.usual(performance, from));
    }

    /** Where its next flight could fire from. A climb rules out ET. */
    FiringPlaces firingPlaces(EndState from, boolean climbs) {
        int stance = stance(from);
        int credit = from.rate().isHarderThan(TurnRate.TT) ? from.bank() * Math.min(MOST_CREDIT, from.turnFps()) : 0;
        int index = (((credit + MOST_CREDIT) * 3 + stance) * 2 + (from.halfFp() ? 1 : 0)) * 2 + (climbs ? 1 : 0);
        FiringPlaces found = places[index];
        if (found == null) {
            Optional<Rate> aimed = quickest(TurnRate.BT);
            Optional<Rate> emergency = quickest(TurnRate.ET).filter(rate -> !climbs && rate.rate == TurnRate.ET);
            boolean counts = aimed.filter(rate -> rate.fps > 1).isPresent();
            found = FiringPlaces.turning(
                    fps(from), mostVfps(from), stance, counts ? credit : 0, aimed, emergency, performance.rolls);
            places[index] = found;
        }
        return found;
    }

    FiringPlaces verticalFiringPlaces(EndState from) {
        int index = 2 * stance(from) + (from.halfFp() ? 1 : 0);
        FiringPlaces found = verticalPlaces[index];
        if (found == null) {
            found = FiringPlaces.vertical(fps(from), mostVfps(from), stance(from), performance.rolls);
            verticalPlaces[index] = found;
        }
        return found;
    }

    private static int stance(EndState from) {
        return (from.hour() & 1) + ((from.q() | from.r()) & 1);
    }
}
