package airsup.pilot.missile;

import airsup.board.Hand;
import airsup.board.Pose;
import airsup.cards.Halves;
import airsup.cards.Seeker;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Move;
import airsup.game.missile.Missile;
import airsup.game.missile.Trajectory;
import airsup.pilot.StateHash;
import airsup.rules.Edition;
import airsup.rules.MissileFlight;
import airsup.rules.flight.FlightPoints;
import airsup.rules.missiles.Agility;
import airsup.rules.missiles.AttenuatedFlight;
import airsup.rules.missiles.Segments;
import airsup.rules.missiles.Tracking;
import airsup.rules.scenario.Edges;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A state of the guidance search: a missile and its target at one moment of a simulated flight. The target is assumed
 * to fly on straight and level, since nothing more can be known of it.
 *
 * @param segmentLeft the missile's FPs before the target's next
 * @param gap the distance to the target when this segment began
 * @param segments how many the simulation has finished
 */
@RecordBuilder
public record Pursuit(
        TurnContext context,
        Trajectory path,
        int fpsLeft,
        int segmentLeft,
        int gap,
        Pose target,
        int targetFpsLeft,
        int segments,
        Outcome outcome)
        implements PursuitBuilder.With {
    private static final List<Optional<Hand>> SIDES = List.of(Optional.of(Hand.L), Optional.of(Hand.R));
    private static final List<Agility.Action> ACTIONS = allActions();

    /** Ends a segment without the free change of facing that the missile could still make. */
    private static final Agility.Action HOLD = new Agility.Action(Move.Kind.SET, 0, Optional.empty());

    /** What holds for a whole game-turn. */
    public record TurnContext(
            Game game,
            Missile missile,
            MissileFlight flight,
            int turn,
            int speed,
            Agility agility,
            int segmentSize,
            Halves targetSpeed,
            boolean targetRolled) {}

    /** Whether the missile is still pursuing, has reached its target or has lost it. */
    public enum Outcome {
        ON,
        REACHED,
        LOST
    }

    /** From a missile whose segment is open. Only what stands on the board and the log sheets is read. */
    public static Pursuit of(Game game, Missile missile) {
        Aircraft target = game.aircraft(missile.target());
        Missile.Run run = missile.running();
        Missile.Segment segment = run.segment().orElseThrow();
        int targetFps =
                target.hasFlown() ? 0 : FlightPoints.left(game.box(), target).floor();
        TurnContext context = new TurnContext(
                game,
                missile,
                Edition.missileFlight(game),
                game.turn(),
                run.speed(),
                Segments.agility(game, missile),
                run.size(),
                target.speed(),
                Segments.hasJustRolled(target));
        return new Pursuit(
                context,
                missile.trajectory(),
                run.fpsLeft(),
                segment.fpsLeft(),
                segment.gap(),
                target.pose(),
                targetFps,
                0,
                Outcome.ON);
    }

    private static List<Agility.Action> allActions() {
        List<Agility.Action> actions = new ArrayList<>();
        for (Optional<Hand> side : SIDES) {
            IntStream.of(0, -1).forEach(levels -> actions.add(new Agility.Action(Move.Kind.HFP, levels, side)));
            IntStream.of(2, 1, -3, -2, -1)
                    .forEach(levels -> actions.add(new Agility.Action(Move.Kind.VFP, levels, side)));
            Stream.of(
                            Move.Kind.PIVOT,
                            Move.Kind.FACE,
                            Move.Kind.SNAP_TURN,
                            Move.Kind.SLIDE,
                            Move.Kind.LAG_ROLL,
                            Move.Kind.DISPLACEMENT_ROLL)
                    .forEach(kind -> actions.add(new Agility.Action(kind, 0, side)));
            IntStream.rangeClosed(1, 6)
                    .forEach(facings -> actions.add(new Agility.Action(Move.Kind.VERTICAL_ROLL, facings, side)));
        }
        actions.add(Agility.Action.of(Move.Kind.ROLL_PREP, Hand.R));
        actions.add(Agility.Action.of(Move.Kind.SLIDE_PREP, Hand.R));
        return List.copyOf(actions);
    }

    /** Whether the action only ends the segment. */
    static boolean holds(Agility.Action action) {
        return action.kind() == HOLD.kind();
    }

    /** Everything that the rules allow next. */
    public List<Agility.Action> actions() {
        List<Agility.Action> legal = new ArrayList<>();
        boolean rolled = context.targetRolled && segments == 0;
        for (Agility.Action action : ACTIONS) {
            if ((segmentLeft > 0 || action.kind() == Move.Kind.FACE)
                    && context.agility.objection(path, action, target.altitude(), rolled) == null) {
                legal.add(action);
            }
        }
        if (segmentLeft == 0) {
            legal.add(HOLD);
        }
        return legal;
    }

    public Pursuit after(Agility.Action action) {
        Trajectory next =
                holds(action) ? path : context.agility.after(path, action, context.targetRolled && segments == 0);
        int fps = action.kind().isFp() ? 1 : 0;
        Seeker seeker = context.missile.data().seeker();
        boolean closes = segmentLeft == fps && (fps == 0 || !mayStillFace(next));
        Outcome result = Outcome.ON;
        if (Edges.isBeyond(context.game, next.pose().position())
                || context.game.height(next.pose()) <= 0
                || Tracking.isBlinded(context.game, seeker, next.pose(), target)
                || Tracking.entersCloudTooSoon(context.game, seeker, path.pose(), next.pose(), target)) {
            result = Outcome.LOST;
        } else if (Tracking.reaches(next.pose(), target)) {
            result = Outcome.REACHED;
        } else if (closes
                && Tracking.lostAfterSegment(context.game, seeker, next.pose(), target, gap)
                        .isPresent()) {
            result = Outcome.LOST;
        }
        Pursuit moved = new Pursuit(
                context, next, fpsLeft - fps, segmentLeft - fps, gap, target, targetFpsLeft, segments, result);
        return result == Outcome.ON && closes
                ? moved.withSegments(segments + 1).withPath(next.afterSegment()).nextSegment()
                : moved;
    }

    private boolean mayStillFace(Trajectory next) {
        Agility agility = context.agility;
        return agility.facesFreely()
                && next.bank()
                        .filter(side -> agility.objection(next, agility.facing(side), target.altitude(), false) == null)
                        .isPresent();
    }

    /** Its speed in the next game-turn, if this one ended here. */
    int laterSpeed() {
        return context.flight.speed(
                context.missile,
                context.turn + 1,
                AttenuatedFlight.nextBase(context.speed, path.attenuation()),
                path.pose().altitude());
    }

    private Pursuit nextSegment() {
        Pursuit pursuit = targetFlies(fpsLeft > 0 ? 1 : targetFpsLeft);
        if (fpsLeft == 0 && pursuit.outcome == Outcome.ON) {
            pursuit = pursuit.nextTurn();
        }
        return pursuit.withSegmentLeft(Math.min(pursuit.context.segmentSize, pursuit.fpsLeft))
                .withGap(Tracking.gap(path.pose(), pursuit.target));
    }

    private Pursuit nextTurn() {
        Missile missile = context.missile;
        int speed = laterSpeed();
        int altitude = path.pose().altitude();
        if (context.turn >= context.flight.lastTurn(missile)
                || context.flight.stall(speed, altitude).isPresent()
                || Tracking.whyUnseen(context.game, missile.data().seeker(), path.pose(), target)
                        .isPresent()) {
            return withOutcome(Outcome.LOST);
        }
        TurnContext next = new TurnContext(
                context.game,
                missile,
                context.flight,
                context.turn + 1,
                speed,
                Agility.of(context.game, missile, context.turn + 1, speed, altitude),
                Segments.size(Halves.whole(speed), context.targetSpeed),
                context.targetSpeed,
                false);
        return new Pursuit(
                        next, path.forNextTurn(), speed, 0, gap, target, context.targetSpeed.floor(), segments, outcome)
                .targetFlies(missile.movesFirst() ? 0 : 1);
    }

    private Pursuit targetFlies(int fps) {
        Pursuit pursuit = this;
        for (int flown = 0; flown < Math.min(fps, targetFpsLeft) && pursuit.outcome == Outcome.ON; flown++) {
            Pose ahead = pursuit.target.forward();
            pursuit = pursuit.withTarget(ahead)
                    .withTargetFpsLeft(pursuit.targetFpsLeft - 1)
                    .withOutcome(ahead.meets(path.pose()) ? Outcome.REACHED : Outcome.ON);
        }
        return pursuit;
    }

    /** The FPs flown toward the present turn, as far as the turn needs them. */
    int usefulCredit() {
        return Math.min(path.credit(), context.agility.turnFps().value());
    }

    /** A hash that is equal for two states of one search that have the same future. */
    public long key() {
        return outline()
                .and(gap)
                .and(target.position().q())
                .and(target.position().r())
                .and(context.segmentSize)
                .and(context.agility.turnFps().value())
                .and(path.vertical())
                .and(path.rolled() ? 1 : 0)
                .and(Math.min(1, path.armedFps()))
                .and(context.agility.airframe().stateKey(path))
                .value();
    }

    /** As {@link #key}, but blind to the gap, to how it has climbed and dived, and to its spent snap turn and roll. */
    long roughKey() {
        return outline()
                .and(context.speed)
                .and(Math.min(2, Math.abs(path.vertical())))
                .and(path.attenuation().facings())
                .value();
    }

    /** Where it is and when, and how far it has come with its turn, its slides and its preparation. */
    private StateHash outline() {
        Pose pose = path.pose();
        boolean preparing = path.last() == Move.Kind.SLIDE_PREP || path.last() == Move.Kind.ROLL_PREP;
        return new StateHash()
                .and(pose.position().q())
                .and(pose.position().r())
                .and(pose.facing())
                .and(pose.altitude())
                .and(context.turn)
                .and(fpsLeft)
                .and(segmentLeft)
                .and(usefulCredit() * path.bank().orElse(Hand.R).sign())
                .and(path.slides())
                .and(path.slides() > 0 ? path.sinceSlide() : 0)
                .and(preparing ? path.run() * (path.last() == Move.Kind.SLIDE_PREP ? 1 : -1) : 0);
    }
}
