package airsup.pilot.route;

import airsup.game.Aircraft;
import airsup.board.AngleOff;
import java.util.ArrayList;
import airsup.game.Game;
import airsup.rules.missiles.Launches;
import java.util.List;
import airsup.rules.radar.LostLocks;
import airsup.game.Move;
import java.util.OptionalInt;
import airsup.board.Pose;
import airsup.cards.Radar;
import airsup.cards.Store;
import airsup.cards.TurnRate;

/** The best chance of a good launch with each of these missiles, from each angle-off. */
record LaunchQuest(Aircraft target, List<Store> missiles) implements Quest {
    @Override
    public List<Prize> prizes(Route route) {
        return mayBeWonFrom(route.pose()) ? prizes(route.game(), ShotFinder.withLocksKept(route)) : List.of();
    }

    @SuppressWarnings("EnumOrdinal") // The nearer the tail, the better.
    private List<Prize> prizes(Game game, Aircraft launcher) {
        List<Prize> prizes = new ArrayList<>(0);
        for (int i = 0; i < missiles.size(); i++) {
            OptionalInt percent = Launches.chance(game, launcher, missiles.get(i), target);
            if (percent.isPresent()) {
                int arc = AngleOff.of(launcher.pose(), target.pose()).ordinal();
                prizes.add(new Prize(arc * missiles.size() + i, percent.getAsInt()));
            }
        }
        return prizes;
    }

    Store missile(int kind) {
        return missiles.get(kind % missiles.size());
    }

    /** The launch of an aircraft that has come there without turning or rolling. */
    @Override
    public List<Prize> hopes(Route opening, Pose pose, int tracked) {
        return prizes(opening.game(), opening.aircraft().after(Move.free(Move.Kind.HFP, pose)));
    }

    @Override
    public double guess(Route route) {
        return 0;
    }

    @Override
    public TurnRate hardestRate() {
        return Launches.HARDEST_RATE;
    }

    @Override
    public boolean mayBeWonFrom(Pose pose) {
        return Radar.Arc.FROM_120.covers(pose, target.pose().position());
    }

    @Override
    public boolean mayStillWin(Route route, int kind) {
        return !route.flight().hardestRate().orElse(TurnRate.EZ).isHarderThan(hardestRate())
                && (route.aircraft().scope().isLockedOn(target.name()) || !Launches.needsLock(route.game(), missile(kind), target));
    }
}
