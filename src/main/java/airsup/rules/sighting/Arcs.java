package airsup.rules.sighting;

import airsup.cards.Cockpit;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Choice;
import airsup.game.Game;
import airsup.game.Missile;
import airsup.game.SightArc;
import airsup.rules.Play;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** 20.A, 20.B, 20.F: where a crew may look, and where it looks unless told otherwise. */
public final class Arcs {
    private Arcs() {}

    static void requireAllowed(Play play, Aircraft aircraft, Choice.Look look) {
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
        if (look.assisted() || arcs.size() > 2) {
            play.require(Rule.MULTICREW);
            if (aircraft.card().cockpit().crew().value() < 2) {
                play.forbid(Rule.MULTICREW, aircraft.name() + " has no radar operator to help it look");
            }
        }
    }

    private static Optional<String> objection(Aircraft aircraft, SightArc arc) {
        if (aircraft.card().cockpit().blind().stream()
                .anyMatch(blind -> blind.degrees() == arc.degrees() && !blind.lowerOnly())) {
            return Optional.of(aircraft.name() + " is blind in its " + arc.degrees() + " arcs");
        }
        return aircraft.turn()
                .filter(turn -> turn.hand() != arc.side())
                .map(turn -> aircraft.name() + " is carrying a turn, and can look only to its "
                        + turn.hand().word());
    }

    /** The searched arcs in which it lies and is not hidden. */
    static List<SightArc> showing(Aircraft observer, List<SightArc> arcs, Quarry quarry) {
        return arcs.stream()
                .filter(arc -> arc.covers(observer.pose(), quarry.pose().position())
                        && !isAmong(observer.card().cockpit().blind(), arc, observer, quarry))
                .toList();
    }

    static boolean isAmong(List<Cockpit.Arc> listed, SightArc arc, Aircraft observer, Quarry quarry) {
        boolean lower = quarry.pose().altitude() < observer.pose().altitude();
        return listed.stream().anyMatch(one -> one.degrees() == arc.degrees() && (lower || !one.lowerOnly()));
    }

    /** Whether it is in the observer's searched arcs and within visual range. */
    static boolean takeIn(Game game, Aircraft observer, Quarry quarry) {
        return !showing(observer, observer.lookout().arcs(), quarry).isEmpty()
                && quarry.isInVisualRange(game, observer.pose());
    }

    /** Toward the nearest known enemy that can be looked at, a missile on its own tail first; or else ahead. */
    public static Choice.Look usual(Game game, Aircraft observer) {
        List<Quarry> known = Quarry.of(game, observer).stream()
                .filter(quarry -> isKnown(game, observer, quarry))
                .sorted(Comparator.comparing((Quarry quarry) -> quarry.missile()
                                .filter(missile -> missile.target().equals(observer.name()))
                                .isEmpty())
                        .thenComparing(quarry -> quarry.aircraft().isEmpty())
                        .thenComparingInt(quarry -> observer.pose().rangeTo(quarry.pose())))
                .toList();
        List<List<SightArc>> pairs = IntStream.of(11, 0, 10, 1, 9, 2, 8, 3, 7, 4, 6, 5)
                .mapToObj(SightArc::new)
                .map(arc -> List.of(arc, arc.next()))
                .filter(pair ->
                        pair.stream().allMatch(arc -> objection(observer, arc).isEmpty()))
                .toList();
        for (Quarry quarry : known) {
            List<List<SightArc>> toward = pairs.stream()
                    .filter(pair -> !showing(observer, pair, quarry).isEmpty())
                    .toList();
            pairs = toward.isEmpty() ? pairs : toward;
        }
        return new Choice.Look(pairs.isEmpty() || !observer.control().isFlying() ? List.of() : pairs.get(0), false);
    }

    private static boolean isKnown(Game game, Aircraft observer, Quarry quarry) {
        // Whoever sees a launcher sees its missile leave (20.A).
        String source = quarry.missile()
                .filter(missile -> missile.launchTurn() + 1 == game.turn())
                .map(Missile::launcher)
                .orElse(quarry.name());
        return Sight.isDetected(game, observer.side(), quarry.name())
                || Sight.isDetected(game, observer.side(), source)
                || observer.scope().contacts().contains(quarry.name())
                || quarry.aircraft()
                        .map(enemy -> Sight.isWarnedOf(observer, enemy))
                        .orElse(false);
    }

    /** Whether other arcs than the usual ones could show something: the players are asked only then. */
    public static boolean isWorthAsking(Game game, Aircraft observer) {
        List<SightArc> usual = usual(game, observer).arcs();
        List<SightArc> allowed = IntStream.range(0, 12)
                .mapToObj(SightArc::new)
                .filter(arc -> objection(observer, arc).isEmpty())
                .toList();
        return Quarry.of(game, observer).stream()
                .filter(quarry -> quarry.isInVisualRange(game, observer.pose())
                        && !showing(observer, allowed, quarry).isEmpty())
                .anyMatch(quarry -> !Sight.isDetected(game, observer.side(), quarry.name())
                        || showing(observer, usual, quarry).isEmpty());
    }
}
