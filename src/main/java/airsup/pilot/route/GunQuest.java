package airsup.pilot.route;

import airsup.game.Aircraft;
import airsup.rules.guns.Armament;
import airsup.game.Burst;
import airsup.board.Diagrams;
import airsup.game.FlightType;
import airsup.game.Game;
import airsup.rules.guns.GunSolution;
import java.util.List;
import airsup.game.Move;
import java.util.Optional;
import airsup.board.Pose;

/** The best chance to hit from each range and angle-off. */
record GunQuest(Aircraft target, Burst burst) implements Quest {
    private static final int RANGES = 4;

    /** A full burst, unless there is ammunition only for a snap shot. */
    static GunQuest of(Game game, Aircraft firer, Aircraft target) {
        Burst full = new Burst(false, Burst.Battery.ALL);
        boolean loaded = Armament.mounts(game, firer).stream().anyMatch(gun -> !gun.shotsLeft().isBelow(full.shots()));
        return new GunQuest(target, loaded ? full : new Burst(true, Burst.Battery.ALL));
    }

    Optional<GunSolution> shot(Route route) {
        return mayBeWonFrom(route.pose()) && isInLine(route.flight().typeOrLevel(), route.pose())
                ? GunSolution.of(route.game(), route.aircraft(), target, burst)
                : Optional.empty();
    }

    private boolean isInLine(FlightType type, Pose pose) {
        return GunSolution.reaches(type, target.pose().altitude() - pose.altitude());
    }

    @Override
    public List<Prize> prizes(Route route) {
        return prizes(shot(route).filter(shot -> route.playbook().canFinish(route)));
    }

    @SuppressWarnings("EnumOrdinal") // The nearer the tail, the better.
    private static List<Prize> prizes(Optional<GunSolution> shot) {
        return shot.isEmpty()
                ? List.of()
                : List.of(new Prize(RANGES * shot.get().angleOff().ordinal() + shot.get().range(), shot.get().percent()));
    }

    /** The shot of an aircraft that is steady, with its wings level, and has tracked for all those FPs. */
    @Override
    public List<Prize> hopes(Route opening, Pose pose, int tracked) {
        if (!isInLine(opening.flight().typeOrLevel(), pose) || Diagrams.gunRange(pose, target.pose()).isEmpty()) {
            return List.of();
        }
        Pose past = target.pose().forward().forward();
        Aircraft ideal = opening.aircraft().withTurn(Optional.empty())
                .after(Move.free(Move.Kind.VFP, past))
                .after(Move.free(Move.Kind.VFP, past.forward()));
        for (int i = 0; i < tracked; i++) {
            ideal = ideal.after(Move.free(Move.Kind.VFP, target.pose()));
        }
        return prizes(GunSolution.of(opening.game(), ideal.withPose(pose), target, burst));
    }

    @Override
    public double guess(Route route) {
        return -route.pose().rangeTo(target.pose()) / 8.0;
    }

    @Override
    public boolean isWonInMidFlight() {
        return true;
    }

    @Override
    public boolean mayBeWonFrom(Pose pose) {
        return pose.position().halfHexesTo(target.pose().position()) <= 5
                && Diagrams.gunRange(level(pose), target.pose()).isPresent();
    }

    @Override
    public boolean tracks(Pose pose) {
        return GunSolution.tracks(level(pose), target);
    }

    private Pose level(Pose pose) {
        return pose.climbed(target.pose().altitude() - pose.altitude());
    }

    @Override
    public int memory(Route route) {
        return 2 * GunSolution.fpsOnTrack(route.flight(), target) + (GunSolution.isSteady(route.flight()) ? 0 : 1);
    }
}
