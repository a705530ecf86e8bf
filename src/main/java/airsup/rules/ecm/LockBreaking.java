package airsup.rules.ecm;

import airsup.cards.Ecm;
import airsup.cards.Radar;
import airsup.dice.Figure;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Decoy;
import airsup.game.Game;
import airsup.game.Refusal;
import airsup.rules.Play;
import airsup.rules.missiles.Missiles;
import airsup.rules.radar.Coverage;
import airsup.rules.radar.LostLocks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** 21.B.3, 21.C.2: the electronic warfare interaction phase. */
public final class LockBreaking {
    private LockBreaking() {}

    /** A radar that holds a lock-on: an aircraft's, or a ground site's that is guiding a missile. */
    private record Tracker(String name, Radar.Arc arc) {}

    private static List<Tracker> trackers(Game game, Aircraft target) {
        Stream<Tracker> aircraft = game.enemiesOf(target).stream()
                .filter(enemy -> enemy.scope().isLockedOn(target.name()))
                .map(enemy -> new Tracker(enemy.name(), Coverage.arc(enemy)));
        Stream<Tracker> sites = game.sky().missiles().stream()
                .filter(missile -> missile.target().equals(target.name())
                        && game.find(missile.launcher()).isEmpty())
                .map(missile -> new Tracker(missile.launcher(), Radar.Arc.FROM_150));
        return Stream.concat(aircraft, sites).distinct().toList();
    }

    public static List<String> lockedOnBy(Game game, Aircraft target) {
        return trackers(game, target).stream().map(Tracker::name).toList();
    }

    /** One drop of chaff rolls against every lock-on. */
    public static void withChaff(Play play, Aircraft aircraft, int bundles) {
        if (bundles == 0) {
            return;
        }
        Gear.requireDecoys(play, aircraft, Decoy.Kind.CHAFF, bundles, Rule.CHAFF_AGAINST_LOCKS);
        List<Tracker> trackers = trackers(play.game(), aircraft);
        if (trackers.isEmpty()) {
            throw new Refusal(Rule.CHAFF_AGAINST_LOCKS, "No radar is locked on to " + aircraft.name());
        }
        if (aircraft.card().ecm().rwr().isEmpty()) {
            play.forbid(
                    Rule.CHAFF_AGAINST_LOCKS,
                    aircraft.name() + " has no radar warning receiver to tell it of a lock-on");
        }
        if (!aircraft.control().isFlying()) {
            play.forbid(
                    Rule.STALL_CHECK,
                    aircraft.name() + " is " + aircraft.control().state() + ", and cannot drop chaff");
        }
        play.update(aircraft.withDefense(
                aircraft.defense().less(Decoy.Kind.CHAFF, bundles).withChaffDropped(bundles)));
        for (Tracker tracker : trackers) {
            attempt(
                    play,
                    aircraft,
                    tracker,
                    "chaff",
                    play.box().ecm().chaff(tracker.arc, bundles),
                    Rule.CHAFF_AGAINST_LOCKS);
        }
    }

    /** A jammer tries by itself against each lock-on that the chaff has left. */
    public static void withJammer(Play play, Aircraft aircraft) {
        List<Tracker> trackers = trackers(play.game(), aircraft);
        Optional<Figure<Ecm.Model>> jammer =
                trackers.isEmpty() || !aircraft.control().isFlying()
                        ? Optional.empty()
                        : Gear.jammer(play.game(), aircraft);
        for (Tracker tracker : jammer.isPresent() ? trackers : List.<Tracker>of()) {
            attempt(
                    play,
                    aircraft,
                    tracker,
                    "jamming",
                    play.box()
                            .ecm()
                            .jamming()
                            .get(tracker.arc)
                            .get(jammer.orElseThrow().value()),
                    Rule.JAMMING_LOCKS);
        }
    }

    private static void attempt(
            Play play, Aircraft aircraft, Tracker tracker, String means, Figure<Integer> need, Rule rule) {
        if (!play.makes(Roll.of(aircraft.name(), means + " against " + tracker.name, rule)
                .needing(need, "the lock-on breaks", "it holds"))) {
            return;
        }
        if (play.game().find(tracker.name).isPresent()) {
            LostLocks.lose(play, tracker.name, aircraft.name(), "it is broken by " + means, rule);
        } else {
            Missiles.loseGuidance(play, tracker.name, aircraft.name());
        }
    }
}
