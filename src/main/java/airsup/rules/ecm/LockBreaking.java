package airsup.rules.ecm;

import airsup.cards.Radar;
import airsup.dice.Figure;
import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.rules.Edition;
import airsup.rules.Play;
import airsup.rules.missiles.Missiles;
import airsup.rules.radar.LostLocks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** 21.B.3, 21.C.2: the electronic warfare interaction phase. */
public final class LockBreaking {
    /** What is used against a lock-on. */
    enum Means {
        CHAFF("chaff", Purpose.Kind.CHAFF_AGAINST_LOCK),
        MINI_JAMMERS("mini-jammers", Purpose.Kind.MINI_JAMMER_AGAINST_LOCK),
        JAMMING("jamming", Purpose.Kind.JAMMING_AGAINST_LOCK);

        private final String label;
        private final Purpose.Kind purpose;

        Means(String label, Purpose.Kind purpose) {
            this.label = label;
            this.purpose = purpose;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    private LockBreaking() {}

    public static List<TrackingRadar> trackers(Game game, Aircraft target) {
        List<TrackingRadar> trackers = new ArrayList<>();
        for (Aircraft enemy : game.enemiesOf(target)) {
            if (enemy.radarState().isLockedOn(target.name())) {
                trackers.add(TrackingRadar.of(enemy));
            }
        }
        for (Missile missile : game.sky().missiles()) {
            TrackingRadar site = new TrackingRadar(missile.launcher(), Radar.Arc.FROM_150, Optional.empty());
            if (missile.target().equals(target.name())
                    && game.find(site.name()).isEmpty()
                    && !trackers.contains(site)) {
                trackers.add(site);
            }
        }
        return trackers;
    }

    public static List<String> lockedOnBy(Game game, Aircraft target) {
        return Lists.map(trackers(game, target), TrackingRadar::name);
    }

    /** A decoy program, and then a jammer, try by themselves against each lock-on that is left. */
    public static void tryAutomatically(Play play, Aircraft aircraft) {
        Edition.dispenser(play.game()).breakLocks(play, aircraft);
        if (!aircraft.control().isFlying()) {
            return;
        }
        for (TrackingRadar tracker : trackers(play.game(), aircraft)) {
            EcmEquipment.jammer(play.game(), aircraft)
                    .ifPresent(model -> Edition.jamming(play.game()).deceive(play, aircraft, model.value(), tracker));
        }
    }

    static void attempt(
            Play play, Aircraft aircraft, TrackingRadar tracker, Means means, Figure<Integer> need, Rule rule) {
        if (!play.makes(Roll.of(aircraft.name(), means.purpose.of(tracker.name()), rule)
                .needing(need, "the lock-on breaks", "it holds"))) {
            return;
        }
        if (play.game().find(tracker.name()).isPresent()) {
            LostLocks.lose(play, tracker.name(), aircraft.name(), "it is broken by " + means, rule);
        } else {
            Missiles.loseGuidance(play, tracker.name(), aircraft.name());
        }
    }
}
