package airsup.pilot.route;

import airsup.board.Hand;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.TurnRate;
import airsup.game.aircraft.Move;
import airsup.pilot.Interruption;
import airsup.pilot.StateHash;
import airsup.rules.flight.Maneuvers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An over-approximation of where one type of flight could go. It ignores energy and most of what forbids a move, so it
 * has far fewer states than the rules have. A search can safely prune any route that cannot reach a target even here.
 *
 * <p>Altitude is no part of a state. It goes along as a set of bits: bit n is n levels from the opening, up in a climb
 * and otherwise down.
 */
final class ReachBound {
    private static final Hand[] HANDS = Hand.values();
    private static final State[] NO_STATES = {};

    /** The most half hexes that an FP can cover: a hex, and the step off a hexside that goes with a new facing. */
    private static final int STRIDE = 3;

    private final Route opening;
    private final FlightLimits limits;
    private final RouteGoal goal;
    private final List<Map<Long, State>> statesByFpsLeft = new ArrayList<>();
    private final Map<Long, Endpoint> endpoints = new LinkedHashMap<>();
    private long targets;
    private int generation;

    /** A pose in which the goal might be met, at any altitude, with the {@link RouteGoal#history} of the way there. */
    static final class Endpoint {
        final Pose pose;
        final int history;
        private long reached;
        private long targets;

        private Endpoint(Pose pose, int history) {
            this.pose = pose;
            this.history = history;
        }
    }

    /** A state, counted as {@link FlightLimits} counts it, and the states that come next with and without a VFP. */
    private static final class State {
        final Pose pose;
        final byte left;
        final byte vfps;
        final byte credit;
        final byte history;
        State[] afterHfp = NO_STATES;
        State[] afterVfp = NO_STATES;

        @Nullable
        Endpoint endpoint;

        boolean expanded;
        long reached;
        long leadsToTarget;
        int generation;

        State(Pose pose, int left, int vfps, int credit, int history) {
            this.pose = pose;
            this.left = (byte) left;
            this.vfps = (byte) vfps;
            this.credit = (byte) credit;
            this.history = (byte) history;
        }
    }

    /** Takes every way to begin this type of flight. The first route is its opening. */
    ReachBound(List<Route> routes, RouteGoal goal) {
        this.opening = routes.get(0);
        this.limits = FlightLimits.of(opening, goal);
        this.goal = goal;
        for (int left = 0; left <= limits.left(opening); left++) {
            statesByFpsLeft.add(new LinkedHashMap<>());
        }
        routes.forEach(
                route -> state(route).reached |= 1L << levels(route.pose().altitude()));
        for (int left = limits.left(opening); left >= 0; left--) {
            Interruption.check();
            statesByFpsLeft.get(left).values().forEach(this::reachFrom);
        }
    }

    private void reachFrom(State state) {
        expand(state);
        if (state.endpoint != null) {
            state.endpoint.reached |= state.reached;
        }
        long afterHfp = limits.hfpLevels().after(state.reached);
        for (State next : state.afterHfp) {
            next.reached |= afterHfp;
        }
        long afterVfp = limits.vfpLevels().after(state.reached);
        for (State next : state.afterVfp) {
            next.reached |= afterVfp;
        }
    }

    Route opening() {
        return opening;
    }

    Collection<Endpoint> endpoints() {
        return endpoints.values();
    }

    /** The altitudes that a flight could have at an endpoint. */
    List<Integer> altitudes(Endpoint endpoint) {
        int fewest = goal.isMetInMidFlight() ? 0 : limits.totalLevels().fewest();
        List<Integer> altitudes = new ArrayList<>();
        for (long bits = endpoint.reached >>> fewest << fewest; bits != 0; bits &= bits - 1) {
            int levels = Long.numberOfTrailingZeros(bits);
            if (levels <= limits.totalLevels().most()) {
                altitudes.add(
                        opening.candidates().startAltitude() + (limits.type().climbs() ? levels : -levels));
            }
        }
        return altitudes;
    }

    private int levels(int altitude) {
        return Math.abs(altitude - opening.candidates().startAltitude());
    }

    void clearTargets() {
        endpoints.values().forEach(endpoint -> endpoint.targets = 0);
        targets = 0;
        generation++;
    }

    void addTarget(Endpoint endpoint, int altitude) {
        endpoint.targets |= 1L << levels(altitude);
        targets |= endpoint.targets;
    }

    /** Whether the route could still reach an endpoint, at an altitude that is a target. */
    boolean canReachTarget(Route route) {
        int levels = levels(route.pose().altitude());
        return targets >>> levels != 0
                && !route.flight().hardestRate().orElse(TurnRate.EZ).isHarderThan(goal.hardestRate())
                && (leadsToTarget(state(route)) >>> levels & 1) != 0;
    }

    /** An upper bound on the route's energy when it reaches a target. */
    double mostEnergy(Route route) {
        int levelsToGo =
                Long.numberOfTrailingZeros(targets >>> levels(route.pose().altitude()));
        return limits.isSustained() ? Double.POSITIVE_INFINITY : route.energy() - levelsToGo * limits.lossPerLevel();
    }

    /** The altitudes from which this state can reach a target, memoized until the targets change. */
    private long leadsToTarget(State state) {
        if (state.generation != generation) {
            expand(state);
            state.leadsToTarget = (state.endpoint == null ? 0 : state.endpoint.targets)
                    | limits.hfpLevels().before(leadsToTarget(state.afterHfp))
                    | limits.vfpLevels().before(leadsToTarget(state.afterVfp));
            state.generation = generation;
        }
        return state.leadsToTarget;
    }

    private long leadsToTarget(State[] states) {
        long leadsToTarget = 0;
        for (State state : states) {
            leadsToTarget |= leadsToTarget(state);
        }
        return leadsToTarget;
    }

    private State state(Route route) {
        int history = 0;
        for (Move move : route.flight().moves()) {
            history = goal.history(history, move.kind(), move.pose());
        }
        return state(route.pose(), limits.left(route), limits.vfps(route), limits.credit(route), history);
    }

    /** What can make no difference any more is left out, so that more states are equal. */
    private State state(Pose pose, int left, int vfps, int credit, int history) {
        int fps = left / 2;
        int useful = limits.type().isVertical() ? vfps : Math.min(vfps, fps);
        int toward = credit + fps < limits.turnFps() ? -fps : Math.min(credit, limits.turnFps() - 1);
        Position at = pose.position();
        long place =
                (at.q() & 0xFFFL) << 24 | (at.r() & 0xFFF) << 12 | pose.facing().hour() << 8 | history;
        Long key = StateHash.mix(place | (long) useful << 40 | (long) toward << 48);
        Map<Long, State> states = statesByFpsLeft.get(left);
        State state = states.get(key);
        if (state == null) {
            state = new State(pose, left, useful, toward, history);
            states.put(key, state);
            if ((goal.isMetInMidFlight() || limits.mayEnd(left, vfps))
                    && goal.mayBeMetFrom(pose)
                    && opening.candidates().staysInPlay(at)) {
                state.endpoint = endpoints.computeIfAbsent(StateHash.mix(place), unused -> new Endpoint(pose, history));
            }
        }
        return state;
    }

    private void expand(State from) {
        if (!from.expanded
                && from.left >= 2
                && goal.mayBeMetNear(from.pose.position(), farthest(from))
                && opening.candidates().staysInPlay(from.pose.position())) {
            Pose ahead = from.pose.forward();
            List<State> next = new ArrayList<>();
            if (limits.hasRoom(from.left - 2, from.vfps)) {
                addFp(from, Move.Kind.HFP, ahead, next);
            }
            for (int i = 0; i < limits.shifts().size(); i++) {
                addShift(from, limits.shifts().get(i), next);
            }
            from.afterHfp = next.toArray(new State[next.size()]);
            next.clear();
            if (from.vfps > 0) {
                addFp(from, Move.Kind.VFP, from.pose, next);
            } else if (limits.unloads()) {
                next.add(state(ahead, from.left - 2, 0, 0, goal.history(from.history, Move.Kind.UNLOADED, ahead)));
            }
            from.afterVfp = next.toArray(new State[next.size()]);
        }
        from.expanded = true;
    }

    /** In half hexes. A vertical flight has few HFPs, and its VFPs can only roll it off a hexside. */
    private int farthest(State from) {
        int fps = (from.left + 1) / 2;
        return limits.type().isVertical() ? STRIDE * Math.max(0, fps - from.vfps) + 1 : STRIDE * fps;
    }

    /** An FP, with and without each change of facing that it could earn. */
    private void addFp(State from, Move.Kind kind, Pose to, List<State> next) {
        int left = from.left - 2;
        int vfps = kind == Move.Kind.VFP ? from.vfps - 1 : from.vfps;
        int history = goal.history(from.history, kind, to);
        next.add(state(to, left, vfps, from.credit + 1, history));
        boolean rollsVertically = limits.rollsVertically()
                && kind == Move.Kind.VFP
                && (!opening.flight().has(Move.Kind.HALF_ROLL) || limits.mayEnd(left, vfps));
        int most = rollsVertically ? 6 : from.credit + 1 >= limits.turnFps() ? limits.turnFacings() : 0;
        for (int facings = 1; facings <= most; facings++) {
            for (Hand hand : HANDS) {
                Pose faced = rollsVertically ? to.spun(hand, facings) : to.turned(hand, facings);
                Move.Kind how = rollsVertically ? Move.Kind.VERTICAL_ROLL : Move.Kind.FACE;
                next.add(state(faced, left, vfps, 0, goal.history(history, how, faced)));
            }
        }
    }

    private void addShift(State from, FlightLimits.Shift shift, List<State> next) {
        int left = from.left - 2 * shift.preparation() - shift.cost();
        if (!limits.hasRoom(left, from.vfps)) {
            return;
        }
        Pose prepared = from.pose;
        int history = from.history;
        for (int i = 0; i < shift.preparation(); i++) {
            prepared = prepared.forward();
            history = goal.history(history, Move.Kind.HFP, prepared);
        }
        for (Hand hand : HANDS) {
            Pose to = Maneuvers.shifted(prepared, shift.kind(), hand);
            next.add(state(to, left, from.vfps, 0, goal.history(history, shift.kind(), to)));
        }
    }
}
