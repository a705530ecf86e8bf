package airsup.rules.sighting;

import airsup.cards.Cockpit;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Lookout;
import airsup.game.aircraft.SightArc;
import airsup.game.missile.Missile;
import airsup.game.report.Gist;
import airsup.game.report.Report;
import airsup.rules.Play;
import airsup.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** 20.A, 20.B, 20.F: where a crew may look, and where it looks unless told otherwise. */
public final class Arcs {
    private static final List<SightArc> ALL =
            IntStream.range(0, 12).mapToObj(SightArc::new).toList();

    private Arcs() {}

    static void requireAllowed(Play play, Aircraft aircraft, Lookout look) {
        List<SightArc> arcs = look.arcs();
        for (int i = 0; i < arcs.size(); i += 2) {
            if (arcs.get(i).next().index() != arcs.get(i + 1).index()
                    && arcs.get(i + 1).next().index() != arcs.get(i).index()) {
                play.forbid(
                        Rule.SIGHTING_PROCEDURE,
                        "The two arcs must be adjacent, and " + arcs.get(i) + " and " + arcs.get(i + 1) + " are not");
            }
        }
        for (SightArc arc : arcs) {
            objection(aircraft, arc).ifPresent(why -> play.forbid(Rule.BLIND_ARCS, why));
        }
        if (look.occupiesOperator()) {
            play.require(Rule.MULTICREW);
            if (aircraft.card().cockpit().crew().value() < 2) {
                play.forbid(Rule.MULTICREW, aircraft.name() + " has no radar operator to help it look");
            }
            if (Set.copyOf(arcs).size() < arcs.size()) {
                play.forbid(
                        Rule.MULTICREW,
                        "The radar operator searches two other arcs, or assists in both of the pilot's");
            }
        }
    }

    private static Optional<String> objection(Aircraft aircraft, SightArc arc) {
        if (Lists.any(
                aircraft.card().cockpit().blind(), blind -> blind.degrees() == arc.degrees() && !blind.lowerOnly())) {
            return Optional.of(aircraft.name() + " is blind in its " + arc.degrees() + " arcs");
        }
        return aircraft.turn()
                .filter(turn -> turn.hand() != arc.side())
                .map(turn -> aircraft.name() + " is carrying a turn, and can look only to its "
                        + turn.hand().word());
    }

    /** The searched arcs in which it lies and is not hidden. */
    static List<SightArc> containing(Aircraft observer, List<SightArc> arcs, SightTarget target) {
        return Lists.filter(arcs, arc -> shows(observer, arc, target));
    }

    private static boolean shows(Aircraft observer, SightArc arc, SightTarget target) {
        return arc.covers(observer.pose(), target.pose().position())
                && !isAmong(observer.card().cockpit().blind(), arc, observer, target);
    }

    static boolean isAmong(List<Cockpit.Arc> listed, SightArc arc, Aircraft observer, SightTarget target) {
        boolean lower = target.pose().altitude() < observer.pose().altitude();
        return Lists.any(listed, one -> one.degrees() == arc.degrees() && (lower || !one.lowerOnly()));
    }

    /** Whether it is in the observer's searched arcs and within visual range. */
    static boolean hasInView(Game game, Aircraft observer, SightTarget target) {
        return !containing(observer, observer.lookout().arcs(), target).isEmpty()
                && target.canBeSeenFrom(game, observer.pose());
    }

    /** The arc that it lies in; or both, if it is on their border. */
    static String where(Aircraft observer, SightTarget target) {
        return Words.series(
                Lists.filter(
                        ALL, arc -> arc.covers(observer.pose(), target.pose().position())),
                "and");
    }

    /** Why the searched arcs do not take it in. */
    static String obstacle(Game game, Aircraft observer, SightTarget target) {
        if (!observer.isInHand()) {
            return observer.name() + " is " + observer.control().state();
        }
        List<SightArc> searched = observer.lookout().arcs();
        return target.hiddenFrom(game, observer.pose())
                .orElseGet(() -> "it is in " + where(observer, target)
                        + (containing(observer, ALL, target).isEmpty()
                                ? ", where " + observer.name() + " is blind"
                                : ", and " + observer.name() + " looks "
                                        + (searched.isEmpty() ? "nowhere" : Words.series(searched, "and"))));
    }

    /**
     * Toward a known missile on its own tail; then wherever the most enemy aircraft are within sight; then toward the
     * nearest known enemy; or else ahead.
     */
    static List<SightArc> defaultArcs(Game game, Aircraft observer) {
        List<SightTarget> known = SightTarget.of(game, observer).stream()
                .filter(target -> isKnown(game, observer, target))
                .sorted(Comparator.comparing(
                                (SightTarget target) -> target.aircraft().isEmpty())
                        .thenComparingInt(target -> observer.pose().rangeTo(target.pose())))
                .toList();
        List<List<SightArc>> pairs = IntStream.of(11, 0, 10, 1, 9, 2, 8, 3, 7, 4, 6, 5)
                .mapToObj(SightArc::new)
                .map(arc -> List.of(arc, arc.next()))
                .filter(pair ->
                        pair.stream().allMatch(arc -> objection(observer, arc).isEmpty()))
                .toList();
        List<SightTarget> pursuers = Lists.filter(
                known,
                target -> target.missile()
                        .filter(missile -> missile.target().equals(observer.name()))
                        .isPresent());
        List<SightTarget> inSight = withinSight(game, observer)
                .filter(target -> target.aircraft().isPresent())
                .toList();
        pairs = toward(observer, coveringMost(observer, toward(observer, pairs, pursuers), inSight), known);
        return pairs.isEmpty() || !observer.isInHand() ? List.of() : pairs.get(0);
    }

    /** Narrows the pairs by each target in turn, unless none of them would take it in. */
    private static List<List<SightArc>> toward(
            Aircraft observer, List<List<SightArc>> pairs, List<SightTarget> targets) {
        List<List<SightArc>> left = pairs;
        for (SightTarget target : targets) {
            left = coveringMost(observer, left, List.of(target));
        }
        return left;
    }

    private static List<List<SightArc>> coveringMost(
            Aircraft observer, List<List<SightArc>> pairs, List<SightTarget> targets) {
        if (pairs.size() < 2) {
            return pairs;
        }
        List<Long> covered = Lists.map(
                pairs, pair -> Lists.count(targets, target -> Lists.any(pair, arc -> shows(observer, arc, target))));
        long most = covered.stream().mapToLong(Long::longValue).max().orElse(0);
        return IntStream.range(0, pairs.size())
                .filter(i -> covered.get(i) == most)
                .mapToObj(pairs::get)
                .toList();
    }

    private static boolean isKnown(Game game, Aircraft observer, SightTarget target) {
        // Whoever sees a launcher sees its missile leave (20.A).
        String source = target.missile()
                .filter(missile -> missile.launchTurn() + 1 == game.turn())
                .map(Missile::launcher)
                .orElse(target.name());
        return Sight.needsNoRoll(game, observer, target)
                || game.sky().isDetected(observer.side(), source, game.turn())
                || observer.radarState().contacts().contains(target.name())
                || target.aircraft()
                        .map(enemy -> Sight.isWarnedOf(game, observer, enemy))
                        .orElse(false);
    }

    /** Whether a die is at stake, or other arcs would show more than the usual ones: the players are asked only then. */
    public static boolean isWorthAsking(Game game, Aircraft observer) {
        if (game.sides().stream().anyMatch(side -> !Identification.isIdentified(game, side, observer))) {
            // The others see who is asked, so its own blind arcs and warning receiver must have no say.
            return SightTarget.of(game, observer).stream()
                    .anyMatch(target -> target.asKnownTo(game, observer.side()).canBeSeenFrom(game, observer.pose()));
        }
        List<SightTarget> targets = withinSight(game, observer).toList();
        if (!Lists.all(targets, target -> Sight.needsNoRoll(game, observer, target))) {
            return true;
        }
        List<SightArc> usual = defaultArcs(game, observer);
        return Lists.any(targets, target -> containing(observer, usual, target).isEmpty());
    }

    /** Where it will look unless told otherwise, and where the counters lie that it would miss. */
    public static Report.Note plan(Game game, Aircraft observer) {
        List<SightArc> usual = defaultArcs(game, observer);
        List<SightTarget> missed = withinSight(game, observer)
                .filter(target -> containing(observer, usual, target).isEmpty())
                .toList();
        String looks = observer.name() + " will look " + Words.series(usual, "and");
        if (missed.isEmpty()) {
            return Report.Note.plain(looks + ".").asWorking();
        }
        List<String> places = Lists.map(missed, target -> target.name() + " (in " + where(observer, target) + ")");
        return Report.Note.plain(looks + ", and miss " + Words.series(places, "and") + ".")
                .withGist(new Gist.Fact(
                        observer.name(),
                        "will not look toward",
                        Words.series(Lists.map(missed, SightTarget::name), "or")));
    }

    /** Whatever some choice of arcs would take in. */
    private static Stream<SightTarget> withinSight(Game game, Aircraft observer) {
        List<SightArc> allowed =
                ALL.stream().filter(arc -> objection(observer, arc).isEmpty()).toList();
        return SightTarget.of(game, observer).stream()
                .filter(target -> target.asKnownTo(game, observer.side()).canBeSeenFrom(game, observer.pose())
                        && !containing(observer, allowed, target).isEmpty());
    }
}
