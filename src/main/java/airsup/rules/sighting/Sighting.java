package airsup.rules.sighting;

import airsup.cards.Radar;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Choice;
import airsup.game.Game;
import airsup.game.Lookout;
import airsup.game.Sky;
import airsup.game.Words;
import airsup.rules.Play;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The visual sighting phase. Each crew makes its own attempts, and only then are the sightings shared. */
public final class Sighting {
    private Sighting() {}

    /** A stalled or departed aircraft searches nothing. */
    public static void look(Play play, Aircraft before, Choice.Look look) {
        play.require(Rule.SIGHTING);
        if (!before.control().isFlying() && !look.arcs().isEmpty()) {
            play.forbid(
                    Rule.STALL_CHECK, before.name() + " is " + before.control().state() + ", and cannot look");
        }
        Arcs.requireAllowed(play, before, look);
        Game game = play.game();
        Aircraft observer = before.withLookout(new Lookout(look.arcs(), look.assisted(), List.of()));
        Lookout lookout = observer.lookout();
        for (Quarry quarry : Quarry.of(game, observer)) {
            if (Arcs.takeIn(game, observer, quarry) && attempt(play, observer, quarry, false)) {
                lookout = lookout.seeing(quarry.name());
            }
        }
        lookout = withVas(play, observer.withLookout(lookout))
                .map(lookout::seeing)
                .orElse(lookout);
        play.update(observer.withLookout(lookout));
        List<String> lost = new ArrayList<>(before.lookout().spotted());
        lost.removeAll(lookout.spotted());
        lost.retainAll(Quarry.of(game, observer).stream().map(Quarry::name).toList());
        if (!lost.isEmpty()) {
            play.note(
                    observer.name()
                            + (look.arcs().isEmpty() ? "" : " looks " + Words.series(look.arcs(), "and") + ", and")
                            + " loses sight of " + Words.series(lost, "and"),
                    Rule.SIGHTING_PROCEDURE);
        }
    }

    /** A target that is detected, or leaves a contrail, needs no roll. */
    private static boolean attempt(Play play, Aircraft observer, Quarry quarry, boolean withVas) {
        Game game = play.game();
        return Sight.isDetected(game, observer.side(), quarry.name())
                || quarry.leavesContrail(game)
                || play.makes(new SpottingRoll(game, observer, quarry, withVas).roll());
    }

    /** 20.J: one target in the 180 arcs: a locked one at once, or else the nearest by a roll. */
    private static Optional<String> withVas(Play play, Aircraft observer) {
        Game game = play.game();
        if (!game.uses(Rule.VISUAL_AUGMENTATION)
                || !observer.identity().vas()
                || !observer.control().isFlying()) {
            return Optional.empty();
        }
        Predicate<Quarry> unseen = quarry -> !observer.lookout().spotted().contains(quarry.name());
        Optional<Quarry> locked =
                nearestLockedAhead(game, observer, unseen.and(quarry -> quarry.isWithin(game, observer.pose(), 10)));
        Optional<Quarry> found = locked.or(() -> nearestAhead(
                        game, observer, unseen.and(quarry -> quarry.isWithin(game, observer.pose(), 6)))
                .filter(quarry -> attempt(play, observer, quarry, true)));
        found.ifPresent(quarry -> {
            play.note(observer.name() + " has " + quarry.name() + " on its V.A.S.", Rule.VISUAL_AUGMENTATION);
            Identification.byVas(play, observer, quarry);
        });
        return found.map(Quarry::name);
    }

    static Optional<Quarry> nearestLockedAhead(Game game, Aircraft observer, Predicate<Quarry> test) {
        return nearestAhead(game, observer, test.and(quarry -> observer.scope().isLockedOn(quarry.name())));
    }

    private static Optional<Quarry> nearestAhead(Game game, Aircraft observer, Predicate<Quarry> test) {
        return Quarry.of(game, observer).stream()
                .filter(quarry -> quarry.aircraft().isPresent()
                        && Radar.Arc.FROM_180.covers(
                                observer.pose(), quarry.pose().position()))
                .filter(test)
                .min(Comparator.comparingInt(quarry -> observer.pose().rangeTo(quarry.pose())));
    }

    /** Ends the phase. */
    public static void share(Play play) {
        Game before = play.game();
        if (!Sight.isLimited(before)) {
            return;
        }
        if (!before.uses(Rule.SIGHTING)) {
            byRange(play);
        }
        // A sighting is called out, which may show a friend the target, and the target its launcher or missile.
        boolean more = true;
        while (more) {
            more = false;
            for (Aircraft observer : play.game().inPlay()) {
                more |= callOut(play, observer);
            }
        }
        Identification.bySight(play);
        for (String side : before.sides()) {
            List<String> found = play.game().sky().detections().stream()
                    .filter(known -> known.side().equals(side)
                            && known.throughTurn() >= before.turn()
                            && !before.sky().isDetected(side, known.unit(), before.turn()))
                    .map(Sky.Detection::unit)
                    .toList();
            if (!found.isEmpty()) {
                play.note(
                        side + " has detected " + Words.series(found, "and"),
                        before.uses(Rule.SIGHTING) ? Rule.DETECTION : Rule.SIGHTING_BY_RANGE);
            }
        }
    }

    /** Says whether anything became known that was not. */
    private static boolean callOut(Play play, Aircraft observer) {
        Game game = play.game();
        List<String> spotted = observer.lookout().spotted();
        boolean news = false;
        for (Quarry quarry : Quarry.of(game, observer)) {
            boolean sees = spotted.contains(quarry.name())
                    || (Sight.isDetected(game, observer.side(), quarry.name()) && Arcs.takeIn(game, observer, quarry))
                    || (game.uses(Rule.SIGHTING) && seesLaunch(game, spotted, quarry));
            if (sees
                    && (!spotted.contains(quarry.name())
                            || !game.sky().isDetected(observer.side(), quarry.name(), game.turn() + 2))) {
                Sight.spot(play, observer.name(), quarry.name(), game.turn());
                quarry.missile()
                        .filter(missile -> game.find(missile.launcher())
                                .filter(Aircraft::isInPlay)
                                .isPresent())
                        .ifPresent(missile -> play.update(
                                play.game().sky().detecting(observer.side(), missile.launcher(), game.turn() + 1)));
                news = true;
            }
        }
        return news;
    }

    /** 20.A: in the phase after a launch, to see the launcher or the missile is to see both. */
    private static boolean seesLaunch(Game game, List<String> spotted, Quarry quarry) {
        return game.sky().missiles().stream()
                .filter(missile -> missile.launchTurn() + 1 == game.turn())
                .anyMatch(missile -> (quarry.name().equals(missile.name()) && spotted.contains(missile.launcher()))
                        || (quarry.name().equals(missile.launcher()) && spotted.contains(missile.name())));
    }

    /** Until Rule 20 is learnt, a side sees whatever is within twice its visibility of any of its aircraft. */
    private static void byRange(Play play) {
        Game game = play.game();
        for (Aircraft observer : game.inPlay()) {
            List<String> seen = Quarry.of(game, observer).stream()
                    .filter(quarry -> game.inPlay().stream()
                            .anyMatch(friend -> !friend.isEnemyOf(observer) && quarry.isWithin(game, friend.pose(), 2)))
                    .map(Quarry::name)
                    .toList();
            play.update(observer.withLookout(Lookout.BLIND.withSpotted(seen)));
        }
    }
}
