package airsup.pilot.model;

import airsup.cards.Power;
import airsup.cards.TurnRate;
import airsup.game.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The flights that the model tries: many for the flight in hand, and a few dozen for each later one. */
public final class Repertoire {
    private static final int[] HANDS = {-1, 1};
    private static final int[] USUAL_FACINGS = {1, 2, 3, 4, 6, 8};

    private Repertoire() {}

    /** Every flight with one turn, with a climb or dive of each size, and with one to each of these altitudes. */
    public static List<Sketch> plain(Performance performance, EndState from, Power power, List<Integer> altitudes) {
        Regime regime = performance.regime(from, power);
        List<Turns> turns = single(regime, from);
        Set<Slope> slopes = slopesTo(regime, from, altitudes);
        int most = regime.mostVfps(from);
        for (int vfps : List.of(1, 2, most)) {
            addSlopes(slopes, regime, from, vfps * regime.zoomLevels, vfps);
            addSlopes(slopes, regime, from, -2 * vfps, vfps);
        }
        return combined(performance, regime, from, turns, slopes);
    }

    /**
     * Every flight with one turn and any number of VFPs. Those gain or lose little, as a missile cannot be launched at a
     * target that they have passed (15.C.2); or else they are the steepest.
     */
    static List<Sketch> aiming(Performance performance, EndState from, Power power) {
        Regime regime = performance.regime(from, power);
        Set<Slope> slopes = new LinkedHashSet<>(List.of(Slope.LEVEL));
        for (int vfps = 1; vfps <= regime.mostVfps(from); vfps++) {
            addSlopes(slopes, regime, from, vfps, vfps);
            addSlopes(slopes, regime, from, -Math.max(2, vfps), vfps);
        }
        int most = regime.mostVfps(from);
        addSlopes(slopes, regime, from, most * regime.zoomLevels, most);
        addSlopes(slopes, regime, from, -2 * most, most);
        return combined(performance, regime, from, single(regime, from), slopes);
    }

    private static List<Turns> single(Regime regime, EndState from) {
        Turns straight = Turns.straight(regime.fps(from));
        return Lists.plus(Lists.flatMap(regime.rates, rate -> added(straight, rate, from)), straight);
    }

    /** The flights with two turns, such as one to aim and one to get clear, that go to one of these altitudes. */
    public static List<Sketch> attacks(Performance performance, EndState from, Power power, List<Integer> altitudes) {
        Regime regime = performance.regime(from, power);
        List<Turns> turns = new ArrayList<>();
        for (Regime.Rate rate : regime.rates) {
            for (Turns first : added(Turns.straight(regime.fps(from)), rate, from)) {
                int hand = first.bank(first.fps() - first.fpsLeft() - 1);
                for (int pause = 0; pause < Math.min(4, first.fpsLeft()); pause++) {
                    for (int next : HANDS) {
                        if (pause > 0 || (next != hand && !performance.keepsBank)) {
                            addEnds(turns, first, pause, next, rate, from);
                        }
                    }
                }
            }
        }
        return combined(performance, regime, from, turns, slopesTo(regime, from, altitudes));
    }

    /** The least turn and the greatest. */
    private static void addEnds(List<Turns> turns, Turns first, int pause, int hand, Regime.Rate rate, EndState from) {
        Turns least = first.then(pause, hand, 1, rate, from);
        if (least.turned() > first.turned()) {
            turns.add(least);
            if (least.fpsLeft() > 0 || rate.facings() > 1) {
                turns.add(first.then(pause, hand, Turns.ALL, rate, from));
            }
        }
    }

    /** Each turn at this rate, after each run of straight FPs.  */
    private static List<Turns> added(Turns straight, Regime.Rate rate, EndState from) {
        List<Turns> turns = new ArrayList<>();
        for (int pause = 0; pause < straight.fps(); pause += 1 + pause / 4) {
            for (int hand : HANDS) {
                for (int count = 1; ; count++) {
                    Turns turn = straight.then(pause, hand, count, rate, from);
                    boolean finished = turn.turned() == count;
                    if (finished || turn.carried() > 0) {
                        turns.add(turn);
                    }
                    if (!finished) {
                        break;
                    }
                }
            }
        }
        return turns;
    }

    private static Set<Slope> slopesTo(Regime regime, EndState from, List<Integer> altitudes) {
        Set<Slope> slopes = new LinkedHashSet<>(List.of(Slope.LEVEL));
        for (int altitude : altitudes) {
            int above = altitude - from.altitude();
            int each = above > 0 ? regime.zoomLevels : 2;
            for (int levels : List.of(above, above - Integer.signum(above))) {
                int vfps = (Math.abs(levels) + each - 1) / each;
                addSlopes(slopes, regime, from, levels, vfps);
                addSlopes(slopes, regime, from, levels, vfps + 1);
            }
        }
        return slopes;
    }

    /** At the start of the flight and at its end, if so many VFPs can do it. */
    private static void addSlopes(Set<Slope> slopes, Regime regime, EndState from, int levels, int vfps) {
        boolean possible = levels != 0 && levels != -1 && vfps <= Math.abs(levels) && vfps <= regime.mostVfps(from);
        if (possible && regime.changesAltitude) {
            slopes.add(new Slope(levels, vfps, 0));
            slopes.add(new Slope(levels, vfps, regime.fps(from) - vfps));
        }
    }

    private static List<Sketch> combined(
            Performance performance, Regime regime, EndState from, List<Turns> turns, Set<Slope> slopes) {
        List<Sketch> sketches = new ArrayList<>();
        for (Turns turn : turns) {
            Sketch level = regime.sketch(turn, Slope.LEVEL);
            for (Slope slope : slopes) {
                Sketch sketch = new Sketch(level.power(), level.halves(), turn, slope, level.net() + slope.net());
                if ((slope.levels() <= 0 || turn.rate() != TurnRate.ET) && performance.allows(from, sketch)) {
                    sketches.add(sketch);
                }
            }
        }
        return sketches;
    }

    /** Level turns of several sizes, and straight flight or a full turn in a climb, in a dive, or at idle power. */
    static List<Sketch> usual(Performance performance, EndState from) {
        Regime regime = performance.regime(from, performance.fullPower);
        Turns straight = Turns.straight(regime.fps(from));
        List<Sketch> sketches = new ArrayList<>(List.of(regime.sketch(straight, Slope.LEVEL)));
        for (int hand : HANDS) {
            for (int count : USUAL_FACINGS) {
                addCheapest(sketches, regime, from, 0, hand, count);
            }
            addCheapest(sketches, regime, from, straight.fps() / 2, hand, 1);
            for (Regime.Rate rate : regime.rates.subList(Math.max(0, regime.rates.size() - 2), regime.rates.size())) {
                sketches.add(regime.sketch(straight.then(0, hand, Turns.ALL, rate, from), Slope.LEVEL));
                sketches.add(
                        regime.sketch(straight.then(straight.fps() / 2, hand, Turns.ALL, rate, from), Slope.LEVEL));
            }
            Regime idle = performance.regime(from, Power.IDLE);
            idle.quickest(TurnRate.ET)
                    .ifPresent(rate -> sketches.add(idle.sketch(
                            Turns.straight(idle.fps(from)).then(0, hand, Turns.ALL, rate, from), Slope.LEVEL)));
        }
        for (Slope slope : usualSlopes(regime, from)) {
            sketches.add(regime.sketch(straight, slope));
            for (int hand : HANDS) {
                regime.quickest(slope.levels() > 0 ? TurnRate.BT : TurnRate.ET).ifPresent(rate -> {
                    Turns full = straight.then(0, hand, Turns.ALL, rate, from);
                    sketches.add(regime.sketch(full, slope));
                    if (full.turned() > 2) {
                        sketches.add(regime.sketch(straight.then(0, hand, full.turned() / 2, rate, from), slope));
                    }
                });
            }
        }
        return sketches;
    }

    /** A short climb and dive, and the steepest, which turn almost on the spot. */
    private static List<Slope> usualSlopes(Regime regime, EndState from) {
        int most = regime.changesAltitude ? regime.mostVfps(from) : 0;
        return IntStream.of(most / 2, most)
                .filter(vfps -> vfps > 0)
                .mapToObj(vfps -> List.of(
                        new Slope(vfps, vfps, regime.fps(from) - vfps),
                        new Slope(-2 * vfps, vfps, regime.fps(from) - vfps)))
                .flatMap(List::stream)
                .toList();
    }

    /** So many facings, at the gentlest rate that has the FPs for them. */
    private static void addCheapest(
            List<Sketch> sketches, Regime regime, EndState from, int pause, int hand, int count) {
        for (Regime.Rate rate : regime.rates) {
            Turns turns = Turns.straight(regime.fps(from)).then(pause, hand, count, rate, from);
            if (turns.turned() == count) {
                sketches.add(regime.sketch(turns, Slope.LEVEL));
                return;
            }
        }
    }
}
