package airsup.pilot.model;

import airsup.board.AngleOff;
import airsup.cards.Gun;
import airsup.cards.GunChart;
import airsup.cards.Power;
import airsup.cards.TurnRate;
import airsup.dice.Figure;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** The gun shots that one aircraft has at another, each as the number to hit, from 0 to 10. */
public final class GunReach {
    /** In place of a number, where no attack can be made. */
    public static final int NONE = -1;

    /** A shot from straight ahead is answered, which makes it worth about this much less. */
    private static final int RETURN_FIRE = 3;

    private final Performance performance;
    private final int[] toHit;
    private final Map<AngleOff, Integer> deflection = new EnumMap<>(AngleOff.class);
    private final Map<TurnRate, Integer> lag = new EnumMap<>(TurnRate.class);

    /** The modifiers for deflection, the least first. */
    private final int[] modifiers;

    /** By the target's facing, the approaches that have each of those. */
    private final long[][] approaches;

    public GunReach(Performance performance, Gun gun, Aircraft target, boolean answered) {
        Game game = performance.game;
        Aircraft firer = performance.aircraft;
        int penalty = Math.min(3, firer.damage().weight())
                + (game.uses(Rule.TARGET_SIZE) ? target.card().size().value() : 0);
        this.performance = performance;
        this.toHit = gun.toHit().stream()
                .mapToInt(number -> number.value() - penalty)
                .toArray();
        for (AngleOff arc : AngleOff.values()) {
            deflection.put(
                    arc,
                    game.chart(GunChart.class).deflection().get(arc).value()
                            + (answered && arc == AngleOff.HEAD_ON_LINE ? RETURN_FIRE : 0));
        }
        this.modifiers = deflection.values().stream()
                .mapToInt(Integer::intValue)
                .distinct()
                .sorted()
                .toArray();
        this.approaches = new long[12][modifiers.length];
        for (int hour = 0; hour < 12; hour++) {
            for (int approach = 0; approach < FieldOfFire.approaches(); approach++) {
                approaches[hour][Arrays.binarySearch(modifiers, deflection(approach, hour))] |= 1L << approach;
            }
        }
        for (TurnRate rate : TurnRate.values()) {
            lag.put(
                    rate,
                    rate == TurnRate.ET
                            ? 2 * Roll.FACES
                            : firer.card()
                                    .gunsight()
                                    .penalties()
                                    .find(rate)
                                    .map(Figure::value)
                                    .orElse(0));
        }
    }

    private int deflection(int approach, int targetsHour) {
        return deflection.getOrDefault(FieldOfFire.angleOff(approach, targetsHour), 0);
    }

    public int headOn(int range) {
        int number = range < toHit.length ? toHit[range] - deflection.getOrDefault(AngleOff.HEAD_ON_LINE, 0) : 0;
        return Math.max(0, Math.min(Roll.FACES, number));
    }

    /** The best that any next flight has, at a target that stays where it is. */
    public int best(EndState from, EndState target) {
        if (from.halfHexesTo(target) > 2 * from.fps() + FieldOfFire.REACH + 2) {
            return NONE;
        }
        int above = target.altitude() - from.altitude();
        Regime full = performance.regime(from, performance.fullPower);
        Regime idle = performance.regime(from, Power.IDLE);
        int best = NONE;
        if (performance.mayFollow(from, above) || (Math.abs(above) <= 1 && performance.mayFollow(from, 0))) {
            best = inTurns(full, from, target);
            best = idle.turnsQuickerThan(full) ? Math.max(best, inTurns(idle, from, target)) : best;
        }
        if (above != 0 && performance.mayGoVertical(from, above > 0)) {
            FlightType type = above > 0 ? FlightType.VERTICAL_CLIMB : FlightType.VERTICAL_DIVE;
            best = Math.max(
                    best,
                    best(full.verticalFiringPlaces(from), from, target, type.fewestLevels(), type.mostLevels(), 0));
        }
        return Math.min(Roll.FACES, best);
    }

    private int inTurns(Regime regime, EndState from, EndState target) {
        int above = target.altitude() - from.altitude();
        return best(
                regime.firingPlaces(from, above > 1),
                from,
                target,
                1,
                above > 0 ? regime.zoomLevels : 2,
                lag.getOrDefault(regime.aimingRate(), 0));
    }

    /** Where each VFP is of so many levels at least and at most, and a turn costs so much. */
    private int best(FiringPlaces places, EndState from, EndState target, int least, int most, int turning) {
        int q = target.q() - from.q();
        int r = target.r() - from.r();
        int sixths = from.hour() / 2;
        for (int i = 0; i < sixths; i++) {
            int turned = q + r;
            r = -q;
            q = turned;
        }
        long[] shots = places.shotsAt(q, r);
        if (shots == null) {
            return NONE;
        }
        long[] byModifier = approaches[(target.hour() - 2 * sixths + 12) % 12];
        int apart = Math.abs(target.altitude() - from.altitude());
        int best = NONE;
        for (int vfps = Math.min(places.mostVfps, apart / least); vfps >= 0 && apart - vfps * most < 4; vfps--) {
            // 9.B: two levels are a hex of range, and a point-blank shot needs the very level.
            int left = Math.max(0, apart - vfps * most);
            for (int kind = left == 0 ? 0 : 2; kind < FiringPlaces.KINDS; kind++) {
                int range = kind / 2 + left / 2;
                long open = shots[FiringPlaces.KINDS * vfps + kind];
                if (open != 0 && range < toHit.length) {
                    int i = 0;
                    while ((open & byModifier[i]) == 0) {
                        i++;
                    }
                    best = Math.max(best, Math.max(0, toHit[range] - modifiers[i] - kind % 2 * turning));
                }
            }
        }
        return best;
    }

    /** The worth of the two best shots along this flight, given the worth of each number to hit. */
    public double along(EndState from, Sketch sketch, EndState target, IntToDoubleFunction worth, double secondShare) {
        Token token = new Token(from);
        int first = NONE;
        int second = NONE;
        int levels = sketch.slope().levels();
        for (int fp = 0; fp < sketch.fps(); fp++) {
            sketch.move(token, fp);
            int number = number(token, target, levels);
            if (sketch.turns().facings(fp) != 0) {
                token.face(sketch.turns().facings(fp));
                number = Math.max(number, number(token, target, levels));
            }
            boolean turning = sketch.turns().bank(fp) != 0;
            if (number != NONE && !(turning && sketch.turns().rate() == TurnRate.ET)) {
                number = Math.max(
                        0, number - (turning ? lag.getOrDefault(sketch.turns().rate(), 0) : 0));
                second = Math.max(second, Math.min(first, number));
                first = Math.max(first, number);
            }
        }
        return worth.applyAsDouble(Math.min(Roll.FACES, first))
                + secondShare * worth.applyAsDouble(Math.min(Roll.FACES, second));
    }

    /** From this very place, in a flight that gains or loses so many levels. */
    private int number(Token firer, EndState target, int levels) {
        int q = target.q() - firer.q;
        int r = target.r() - firer.r;
        int above = target.altitude() - firer.altitude;
        if (q == 0 && r == 0 && above == 0) {
            return Math.max(0, toHit[0] - deflection(FieldOfFire.byHeading(firer.hour), target.hour()));
        }
        FieldOfFire.Spot spot = FieldOfFire.spot(firer.hour, q, r);
        if (spot == null || (levels == 0 ? Math.abs(above) > 1 : levels * above < 0)) {
            return NONE;
        }
        int range = spot.range() + Math.abs(above) / 2;
        return range >= toHit.length ? NONE : Math.max(0, toHit[range] - deflection(spot.approach(), target.hour()));
    }
}
