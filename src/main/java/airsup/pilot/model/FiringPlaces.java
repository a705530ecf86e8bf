package airsup.pilot.model;

import airsup.board.Direction;
import airsup.board.Hand;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.TurnRate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Every place that one flight could fire at, with the approaches that it has to each, for a token that starts at the
 * origin and faces twelve or one o'clock. It depends on a few small numbers only, so all aircraft and all games share it.
 */
final class FiringPlaces {
    /** Each range has two kinds of shot: with the wings level, and in a turn. */
    static final int KINDS = 6;

    private static final int MOST_FPS = 12;
    private static final int MOST_VFPS = 6;
    private static final int SLIDE_HFPS = 2;
    private static final Regime.Rate NO_TURN = new Regime.Rate(TurnRate.EZ, 99, 0, 0);
    private static final int MOST_KEPT = 300;
    private static final Map<List<Integer>, FiringPlaces> KEPT = new ConcurrentHashMap<>();

    final int mostVfps;

    private final int fps;

    /** In half hexes, the farthest from its start that a target can be. */
    private final int reach;

    private final int width;
    private final Position start;

    /** By place, and then by the VFPs flown and the kind of shot: a set of approaches. */
    private final long[] @Nullable [] shots;

    private final BitSet seen = new BitSet();
    private List<Step> steps = new ArrayList<>();
    private int flown;

    /**
     * A token in flight.
     *
     * @param credit the FPs that it is into a turn to the right, or to the left if negative
     * @param prepared its last HFPs with the wings level, as far as a maneuver needs them
     */
    private record Step(int q, int r, int hour, int vfps, int credit, int prepared) {
        Step moved(boolean vertically) {
            return vertically
                    ? new Step(q, r, hour, vfps + 1, 0, 0)
                    : new Step(q + Token.stepQ(hour), r + Token.stepR(hour), hour, vfps, 0, 0);
        }

        Step faced(int facings) {
            Token token = new Token(q, r, hour, 0);
            token.face(facings);
            return new Step(token.q, token.r, token.hour, vfps, 0, 0);
        }

        Step at(Pose pose) {
            return new Step(
                    pose.position().q(), pose.position().r(), pose.facing().hour(), vfps, 0, 0);
        }

        Step having(int turnFps, int hfps) {
            return new Step(q, r, hour, vfps, turnFps, hfps);
        }
    }

    private FiringPlaces(int fps, int vfps, int stance, int credit) {
        this.fps = fps;
        this.mostVfps = vfps;
        this.reach = 3 * fps + FieldOfFire.REACH;
        this.width = 2 * reach + 1;
        this.shots = new long[width * width][];
        this.start = stance == 2 ? Direction.ONE.unit() : Position.ORIGIN;
        steps.add(new Step(start.q(), start.r(), Math.min(1, stance), 0, credit, 0));
    }

    /**
     * For a flight of turns and VFPs.
     *
     * @param stance 0 for a token that faces a hexside, 1 for one that faces a corner, and 2 for one on a hexside
     * @param aimed the quickest turn that it may fire in
     * @param emergency a quicker one that it may not
     * @param rolls whether it may make the maneuvers of Rule 14
     */
    static FiringPlaces turning(
            int fps,
            int vfps,
            int stance,
            int credit,
            Optional<Regime.Rate> aimed,
            Optional<Regime.Rate> emergency,
            boolean rolls) {
        return kept(
                List.of(fps, vfps, stance, credit, key(aimed), key(emergency), rolls ? 1 : 0),
                places -> places.fly(step -> {
                    places.turn(step, aimed.orElse(NO_TURN), emergency.orElse(NO_TURN));
                    if (rolls) {
                        places.maneuver(step);
                    }
                }));
    }

    /** For a vertical climb or dive, in which one that rolls can take any facing (14.F). */
    static FiringPlaces vertical(int fps, int vfps, int stance, boolean rolls) {
        return kept(
                List.of(fps, vfps, stance, 0, rolls ? 1 : 0),
                places -> places.fly(step -> places.goVertically(step, fps - vfps, rolls)));
    }

    /** The key begins with the FPs, the VFPs, the stance and the FPs of a carried turn. */
    private static FiringPlaces kept(List<Integer> key, Consumer<FiringPlaces> flight) {
        if (KEPT.size() > MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(key, unused -> {
            FiringPlaces places = new FiringPlaces(
                    Math.min(MOST_FPS, key.get(0)), Math.min(MOST_VFPS, key.get(1)), key.get(2), key.get(3));
            flight.accept(places);
            return places;
        });
    }

    private static int key(Optional<Regime.Rate> turn) {
        return turn.map(rate -> 4 * rate.fps() + rate.facings()).orElse(0);
    }

    /** The approaches to a place so far from the start, at {@code KINDS * vfps + kind}; null if it has none. */
    long @Nullable [] shotsAt(int q, int r) {
        return Math.abs(q) > reach || Math.abs(r) > reach ? null : shots[cell(q, r)];
    }

    private int cell(int q, int r) {
        return (q + reach) * width + r + reach;
    }

    private void fly(Consumer<Step> nextFp) {
        for (flown = 1; flown <= fps; flown++) {
            List<Step> before = steps;
            steps = new ArrayList<>();
            seen.clear();
            before.forEach(nextFp);
        }
        steps = List.of();
    }

    private void turn(Step step, Regime.Rate aimed, Regime.Rate emergency) {
        for (int vfps = 0; vfps <= Math.min(1, mostVfps - step.vfps); vfps++) {
            Step moved = step.moved(vfps > 0);
            keep(moved.having(0, vfps > 0 ? 0 : Math.min(SLIDE_HFPS, step.prepared + 1)));
            fire(step, moved, false);
            for (int hand = -1; hand <= 1; hand += 2) {
                int credit = Math.max(0, hand * step.credit) + 1;
                if (credit < aimed.fps() && Math.min(aimed.fps(), emergency.fps()) - credit <= fps - flown) {
                    keep(moved.having(hand * credit, 0));
                }
                int firing = credit >= aimed.fps() ? aimed.facings() : 0;
                int most = Math.max(firing, credit >= emergency.fps() ? emergency.facings() : 0);
                for (int count = 1; count <= most; count++) {
                    Step faced = moved.faced(hand * count);
                    keep(faced);
                    if (count <= firing) {
                        fire(moved, faced, true);
                    }
                }
            }
        }
    }

    /** 9.F: of these, only a slide may end in a shot. */
    private void maneuver(Step step) {
        boolean snaps = flown == 1 && step.credit == 0;
        if (!snaps && step.prepared == 0) {
            return;
        }
        Pose pose = new Pose(new Position(step.q, step.r), Direction.ofHour(step.hour), 1);
        for (Hand hand : Hand.values()) {
            keep(step.at(snaps ? pose.turned(hand, 1) : pose.lagRolled(hand)));
            if (!snaps) {
                Step slid = step.at(pose.slid(hand));
                keep(slid);
                if (step.prepared == SLIDE_HFPS) {
                    fire(step, slid, false);
                }
            }
        }
    }

    /** A token that has rolled where it is counts as prepared, and cannot fire from there (9.F). */
    private void goVertically(Step step, int mostHfps, boolean rolls) {
        if (flown - step.vfps <= mostHfps) {
            keep(step.moved(false));
            fire(step, step.moved(false), false);
        }
        if (step.vfps < mostVfps) {
            Step moved = step.moved(true);
            keep(moved.having(0, step.prepared));
            if (step.prepared == 0) {
                fire(step, moved, false);
                for (int facings = -5; rolls && facings <= 6; facings++) {
                    keep(moved.faced(facings).having(0, 1));
                }
            }
        }
    }

    private void keep(Step step) {
        int history = step.credit > 0 ? 1 + 2 * step.credit : step.credit < 0 ? 2 - 2 * step.credit : step.prepared;
        int state = ((history * (mostVfps + 1) + step.vfps) * 12 + step.hour) * width * width
                + cell(step.q - start.q(), step.r - start.r());
        if (!seen.get(state)) {
            seen.set(state);
            steps.add(step);
        }
    }

    /** In a position that it has entered, it may go on to climb or dive to its target's level. */
    private void fire(Step before, Step step, boolean turning) {
        int kind = turning ? 1 : 0;
        for (FieldOfFire.Spot spot : FieldOfFire.spots(step.hour)) {
            mark(step.q + spot.q(), step.r + spot.r(), step.vfps, 2 * spot.range() + kind, spot.approach());
        }
        if (step.q != before.q || step.r != before.r) {
            int entry = FieldOfFire.entry(step.q - before.q, step.r - before.r);
            for (int vfps = step.vfps; vfps <= Math.min(mostVfps, step.vfps + fps - flown); vfps++) {
                mark(step.q, step.r, vfps, vfps == step.vfps ? kind : 0, entry);
            }
        } else if (step.vfps == flown) {
            mark(step.q, step.r, step.vfps, kind, FieldOfFire.byHeading(step.hour));
        }
    }

    private void mark(int q, int r, int vfps, int kind, int approach) {
        int cell = cell(q - start.q(), r - start.r());
        long[] there = shots[cell];
        if (there == null) {
            there = new long[KINDS * (mostVfps + 1)];
            shots[cell] = there;
        }
        there[KINDS * vfps + kind] |= 1L << approach;
    }
}
