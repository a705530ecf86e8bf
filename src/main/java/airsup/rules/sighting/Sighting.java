package airsup.rules.sighting;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Sky;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Crew;
import airsup.game.aircraft.Lookout;
import airsup.game.input.Choice;
import airsup.game.report.Gist;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.rules.Play;
import airsup.rules.flight.Gloc;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The visual sighting phase. Each crew makes its own attempts, and only then are the sightings shared. */
public final class Sighting {
    /** Each aircraft may roll for every enemy, so the work of a game-turn grows with the square of their number. */
    private static final int MOST_AIRCRAFT = 100;

    private Sighting() {}

    public static void requireFewEnough(Game game) {
        if (game.uses(Rule.SIGHTING) && game.aircraft().size() > MOST_AIRCRAFT) {
            throw new Refusal("A game with Rule 20 takes " + MOST_AIRCRAFT + " aircraft at most.")
                    .withRemedy("rules off 20");
        }
    }

    /** A stalled or departed aircraft searches nothing. */
    public static void look(Play play, Aircraft before, Choice.Look look) {
        play.require(Rule.SIGHTING);
        Game game = play.game();
        Lookout lookout =
                new Lookout(look.arcs().orElseGet(() -> Arcs.defaultArcs(game, before)), look.assisted(), List.of());
        if (!before.control().isFlying() && !lookout.arcs().isEmpty()) {
            play.forbid(
                    Rule.STALL_CHECK, before.name() + " is " + before.control().state() + ", and cannot look");
        }
        if (!lookout.arcs().isEmpty()) {
            Gloc.objection(before, Crew.PILOT, "look").ifPresent(play::forbid);
        }
        if (lookout.occupiesOperator()) {
            Gloc.objection(before, Crew.OPERATOR, "look").ifPresent(play::forbid);
        }
        Arcs.requireAllowed(play, before, lookout);
        Aircraft observer = before.withLookout(lookout);
        for (SightTarget target : SightTarget.of(game, observer)) {
            // It will be seen with its launcher in any case, and how a roll went would tell something of its type.
            boolean shown = Identification.hidesMissiles(game)
                    && target.missile().isPresent()
                    && launchPartner(game, observer.withLookout(lookout), target)
                            .isPresent();
            if (!shown
                    && Arcs.hasInView(game, observer, target)
                    && new SpottingRoll(game, observer, target, false).isMade(play)) {
                lookout = lookout.seeing(target.name());
                announceUnrolled(play, before, target);
            }
        }
        play.update(observer.withLookout(lookout));
        Vas.use(play, play.aircraft(observer.name()));
        announceLost(play, before, play.aircraft(observer.name()));
    }

    /** Reports a sighting that needed no roll. A roll has a report of its own. */
    private static void announceUnrolled(Play play, Aircraft before, SightTarget target) {
        if (Sight.spots(play.game(), before, target.name())) {
            return;
        }
        if (Sight.needsNoRoll(play.game(), before, target)) {
            announce(play, before, target, ", which its side has detected", Rule.DETECTION);
        } else if (target.leavesContrail(play.game())) {
            announce(play, before, target, " by its contrail", Rule.CONTRAILS);
        }
    }

    private static void announce(Play play, Aircraft observer, SightTarget target, String how, Rule rule) {
        play.report(Report.Note.of(observer.name() + " spots " + target.name() + how, rule)
                .withGist(new Gist.Fact(observer.name(), "spotted", target.name()))
                .about(observer.name())
                .forEveryone());
    }

    private static void announceLost(Play play, Aircraft before, Aircraft observer) {
        Game game = play.game();
        for (SightTarget target : SightTarget.of(game, observer)) {
            if (Sight.spots(game, before, target.name())
                    && !Sight.spots(game, observer, target.name())
                    && launchPartner(game, observer, target).isEmpty()) {
                play.report(Report.Note.of(
                                observer.name() + " loses sight of " + target.name(),
                                Rule.SIGHTING_PROCEDURE,
                                target.visibility())
                        .withDetail(": " + Arcs.obstacle(game, observer, target))
                        .withGist(new Gist.Fact(observer.name(), "lost sight of", target.name()))
                        .about(observer.name())
                        .against(List.of(target.name())));
            }
        }
    }

    /** Ends the phase. */
    public static void share(Play play) {
        Game before = play.game();
        if (before.uses(Rule.SIGHTING)) {
            // A sighting is called out, which may show a friend the target, and the target its launcher or missile.
            boolean more = true;
            while (more) {
                more = false;
                for (Aircraft observer : play.game().inPlay()) {
                    more |= callOut(play, observer);
                }
            }
            before.sides().forEach(side -> announceDetections(play, before, side));
        } else if (before.uses(Rule.SIGHTING_BY_RANGE)) {
            before.sides().forEach(side -> SimpleSighting.settle(play, side));
        } else {
            return;
        }
        Identification.bySight(play);
    }

    private static void announceDetections(Play play, Game before, String side) {
        List<String> found = new ArrayList<>();
        List<String> lost = new ArrayList<>();
        for (SightTarget target : SightTarget.against(before, side)) {
            boolean was = before.sky().isDetected(side, target.name(), before.turn());
            if (was != play.game().sky().isDetected(side, target.name(), before.turn() + 1)) {
                (was ? lost : found).add(target.name());
            }
        }
        if (!found.isEmpty()) {
            play.report(Report.Note.of(side + " has detected " + Words.series(found, "and"), Rule.DETECTION)
                    .about(side)
                    .forEveryone()
                    .asWorking());
        }
        if (!lost.isEmpty()) {
            play.announce(side, side + " has lost track of " + Words.series(lost, "and"), Rule.DETECTION);
        }
    }

    /** Says whether anything became known that was not. */
    private static boolean callOut(Play play, Aircraft observer) {
        Game game = play.game();
        boolean news = false;
        for (SightTarget target : SightTarget.of(game, observer)) {
            if (Sight.spots(game, observer, target.name())
                    ? !game.sky().isDetected(observer.side(), target.name(), game.turn() + 2)
                    : isShown(play, observer, target)) {
                Sight.spot(play, observer.name(), target.name(), game.turn());
                target.missile()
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

    /** Whether what the crew missed is given away by a launch, or by a friend's call. */
    private static boolean isShown(Play play, Aircraft observer, SightTarget target) {
        Game game = play.game();
        Optional<String> partner = launchPartner(game, observer, target);
        if (partner.isPresent()) {
            announce(play, observer, target, " along with " + partner.get(), Rule.SIGHTING_PROCEDURE);
            return true;
        }
        boolean calledOut = Sight.needsNoRoll(game, observer, target) && Arcs.hasInView(game, observer, target);
        if (calledOut) {
            announce(play, observer, target, ", which its side has detected", Rule.DETECTION);
        }
        return calledOut;
    }

    /** 20.A: in the phase after a launch, to see the launcher or the missile is to see both. Gives the one seen. */
    private static Optional<String> launchPartner(Game game, Aircraft observer, SightTarget target) {
        return game.sky().missiles().stream()
                .filter(missile -> missile.launchTurn() + 1 == game.turn())
                .map(missile -> List.of(missile.name(), missile.launcher()))
                .filter(pair -> pair.contains(target.name()))
                .flatMap(List::stream)
                .filter(unit -> Sight.spots(game, observer, unit))
                .findFirst();
    }

    /** When a crew chooses again, what only its first arcs showed is lost in this sighting phase after all. */
    public static void retract(Play play) {
        Game game = play.game();
        play.update(game.sky()
                .withDetections(game.sky().detections().stream()
                        .map(known -> known.throughTurn() == game.turn() + 2
                                ? new Sky.Detection(known.side(), known.unit(), game.turn() + 1)
                                : known)
                        .toList()));
    }
}
