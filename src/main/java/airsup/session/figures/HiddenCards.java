package airsup.session.figures;

import airsup.cards.Store;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Viewpoint;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.secrets.Secrets;
import airsup.session.play.Match;
import airsup.store.cards.Corrections;
import airsup.store.cards.YamlBox;
import airsup.store.charts.Charts;
import java.util.List;
import java.util.Optional;

/** Which cards the screen may name, while types and loads are secret. */
public final class HiddenCards {
    private HiddenCards() {}

    /** The sides of which the screen hides no type or load. */
    static List<String> openSides(Match match) {
        Game shown = match.shown();
        return Lists.filter(
                match.game().sides(),
                side -> Lists.none(
                        shown.aircraft(),
                        one -> one.side().equals(side) && one.identity().veiled()));
    }

    /** The side that has this card or store in the game, if the screen does not show that anybody has. */
    static Optional<String> keeper(Match match, String owner) {
        return match.filter().hides(match.game())
                        && holders(match.shown(), owner).isEmpty()
                ? holders(match.game(), owner).stream().findFirst()
                : Optional.empty();
    }

    /** The sides that have players, and that hide a type or a load from other players who are at this screen. */
    static List<String> hidingSides(Match match, Game game) {
        List<String> played = Lists.filter(game.sides(), side -> Lists.any(game.all(side), game::isFlownByPlayers));
        if (played.size() < 2 || !match.filter().hides(game)) {
            return List.of();
        }
        Game common = Secrets.seenFrom(game, Viewpoint.Shared.NOBODY);
        return Lists.filter(
                played,
                side -> Lists.any(
                        common.aircraft(),
                        one -> one.side().equals(side) && one.identity().veiled()));
    }

    /** Nobody can look at the secrets of a side that has no player. */
    static boolean canBeAsked(Match match, String owner) {
        Game game = match.game();
        return keeper(match, owner)
                .map(side -> Lists.any(game.all(side), game::isFlownByPlayers))
                .orElse(true);
    }

    /** Without any card that is not in sight, for one that has just been corrected may be the enemy's. */
    static Corrections inSight(Match match, Corrections all) {
        Game shown = match.shown();
        return Secrets.hasVeiledAnywhere(shown)
                ? all.after(new Corrections.Change(
                        List.of(), Lists.filter(all.all(), one -> !isInSight(shown, one.owner()))))
                : all;
    }

    /** Whether players who share this screen may have corrected a card unseen, which would tell that they have it. */
    static boolean hidesCorrections(Match match) {
        return match.mail().isEmpty()
                && match.filter().guards(match.game())
                && !hidingSides(match, match.game()).isEmpty();
    }

    /** The same box, but each card that is not in sight has the corrections that the game began with. */
    static YamlBox asShown(Match match, YamlBox box) {
        Game shown = match.shown();
        Corrections atStart =
                YamlBox.of(match.history().opening().after().game()).corrections();
        return box.corrected(inSight(match, box.corrections())
                .plus(Lists.filter(atStart.all(), one -> !isInSight(shown, one.owner()))));
    }

    /** Whether it is a chart, or the card of something whose type is shown. */
    public static boolean isInSight(Game shown, String owner) {
        return Charts.named(owner).isPresent() || !holders(shown, owner).isEmpty();
    }

    private static List<String> holders(Game game, String owner) {
        return Lists.join(
                Lists.map(Lists.filter(game.aircraft(), one -> cards(one).contains(owner)), Aircraft::side),
                Lists.map(
                        Lists.filter(
                                game.sky().missiles(), one -> one.type().name().equals(owner)),
                        Missile::side));
    }

    /** The names of its own card and of its stores. */
    static List<String> cards(Aircraft aircraft) {
        return aircraft.card().isIdentified()
                ? Lists.join(
                        List.of(aircraft.card().type()),
                        Lists.map(aircraft.load().stores(), Store::name))
                : List.of();
    }
}
