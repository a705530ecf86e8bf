package airsup.pilot.route;

import airsup.board.Diagrams;
import airsup.board.Hand;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Burst;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.rules.guns.Armament;
import airsup.rules.guns.GunSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The goal of a gun attack: the best chance to hit from each range and angle-off. */
record GunGoal(Aircraft target, Burst burst, boolean tracking, boolean locked) implements ShotGoal {
    private static final int RANGES = 4;

    /** Of guns, in half hexes. */
    private static final int REACH = 5;

    private static final int UNSTEADY = 1;

    private static final int FP_ON_TRACK = 4;

    private static final int ENTRY = 128;

    /** A full burst, unless there is ammunition only for a snap shot. */
    static GunGoal of(Game game, Aircraft firer, Aircraft target) {

        boolean loaded =
                Lists.any(Armament.mounts(game, firer), gun -> !gun.shotsLeft().isBelow(Burst.FULL.shots()));
        return new GunGoal(
                target,
                loaded ? Burst.FULL : Burst.SNAP,
                game.uses(Rule.GUNSIGHT_TRACKING),
                firer.radarState().isLockedOn(target.name()));
    }

    Optional<GunSolution> shot(Route route) {
        return mayBeMetFrom(route.pose()) && isInLine(route.flight().typeOrLevel(), route.pose())
                ? GunSolution.of(route.game(), route.aircraft(), target, burst)
                : Optional.empty();
    }

    private boolean isInLine(FlightType type, Pose pose) {
        return GunSolution.reaches(type, target.pose().altitude() - pose.altitude());
    }

    @Override
    public List<Result> results(Route route) {
        return results(shot(route).filter(shot -> route.candidates().canFinish(route)));
    }

    @SuppressWarnings("EnumOrdinal") // The nearer the tail, the better.
    private static List<Result> results(Optional<GunSolution> shot) {
        return shot.isEmpty()
                ? List.of()
                : List.of(new Result(
                        RANGES * shot.get().angleOff().ordinal() + shot.get().range(),
                        shot.get().percent()));
    }

    /** The shot of an aircraft that has its wings level, and has tracked for all those FPs. */
    @Override
    public List<Result> upperBounds(Route opening, Pose pose, int history) {
        if ((history & UNSTEADY) != 0
                || !isInLine(opening.flight().typeOrLevel(), pose)
                || Diagrams.gunRange(pose, target.pose()).isEmpty()) {
            return List.of();
        }
        if (!pose.position().equals(target.pose().position())) {
            return upperBound(opening, pose, pose, history);
        }
        // 9.D: it may have slid in, or changed facing since it came in.
        List<Result> results = new ArrayList<>();
        int most = opening.flight().typeOrLevel() == FlightType.LEVEL ? 2 : 6;
        for (int facings = -most; facings <= most; facings++) {
            Position from =
                    pose.position().minus(pose.facing().turned(Hand.R, facings).step());
            results.addAll(upperBound(opening, new Pose(from, pose.facing(), pose.altitude()), pose, history));
        }
        return results;
    }

    /** The chance in percent from straight behind, after a whole flight on the tracking line. No attack has a better one. */
    int bestConceivable(Route opening) {
        int tracked = FP_ON_TRACK * (opening.aircraft().speed().ceil() + 1);
        Pose behind = target.pose();
        int best = 0;
        for (int range = 0; range < RANGES; range++) {
            Pose entry = new Pose(behind.position().minus(behind.facing().step()), behind.facing(), behind.altitude());
            for (Result result : upperBound(opening, entry, behind, tracked)) {
                best = Math.max(best, result.score());
            }
            behind = entry;
        }
        return best == 0 ? 100 : best;
    }

    private List<Result> upperBound(Route opening, Pose entry, Pose pose, int history) {
        // Two moves off the tracking line end any earlier run, and leave any maneuver behind.
        Pose past = target.pose().forward().forward();
        Aircraft ideal = opening.aircraft()
                .withTurn(Optional.empty())
                .after(Move.free(Move.Kind.VFP, past))
                .after(Move.free(Move.Kind.VFP, past.forward()))
                .after(Move.free(Move.Kind.SET, entry));
        for (int i = 0; i < history / FP_ON_TRACK; i++) {
            ideal = ideal.after(Move.free(Move.Kind.VFP, target.pose()));
        }

        return results(
                GunSolution.of(opening.game(), ShotGoal.withLocksAfter(ideal.withPose(pose), history), target, burst));
    }

    @Override
    public double heuristic(Route route) {
        return -route.pose().rangeTo(target.pose()) / 8.0;
    }

    @Override
    public boolean isMetInMidFlight() {
        return true;
    }

    @Override
    public boolean mayBeMetFrom(Pose pose) {
        return mayBeMetNear(pose.position(), 0)
                && Diagrams.gunRange(level(pose), target.pose()).isPresent();
    }

    @Override
    public boolean mayBeMetNear(Position position, int halfHexes) {
        return position.halfHexesTo(target.pose().position()) <= REACH + halfHexes;
    }

    /**
     * 9.F, 9.H, 18.B.2: the FPs flown on the tracking line, and whether the firer is unsteady or has lost its lock-on.
     */
    @Override
    public int history(int before, Move.Kind kind, Pose to) {
        int run = before / FP_ON_TRACK;
        if (kind.isFp()) {
            run = tracking && GunSolution.tracks(level(to), target) ? run + 1 : 0;
        }
        boolean stays = kind == Move.Kind.VFP && (before & UNSTEADY) != 0;
        return run * FP_ON_TRACK
                + lockHistory(before, kind)
                + (stays || (kind.isManeuver() && !kind.isSlide()) ? UNSTEADY : 0);
    }

    private Pose level(Pose pose) {
        return pose.climbed(target.pose().altitude() - pose.altitude());
    }

    @Override
    public int stateKey(Route route) {
        int entry = GunSolution.entry(route.aircraft(), target)
                .map(arc -> 1 + arc.degrees() / 30)
                .orElse(0);
        return entry * ENTRY
                + (tracking ? GunSolution.fpsOnTrack(route.flight(), target) * FP_ON_TRACK : 0)
                + (GunSolution.isSteady(route.flight()) ? 0 : UNSTEADY);
    }
}
