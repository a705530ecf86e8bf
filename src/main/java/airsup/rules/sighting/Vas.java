package airsup.rules.sighting;

import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.rules.Play;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** 20.J: a visual augmentation system shows one aircraft in the 180 arcs in each sighting phase. */
final class Vas {
    private static final int WITH_LOCK = 10;
    private static final int WITHOUT_LOCK = 6;

    private Vas() {}

    /** After the eyes have had their turn: a target that is locked on to at once, or else the nearest by a roll. */
    static void use(Play play, Aircraft observer) {
        Game game = play.game();
        if (!game.uses(Rule.VISUAL_AUGMENTATION) || !observer.identity().vas() || !observer.isInHand()) {
            return;
        }
        List<Quarry> wanted = wanted(game, observer);
        wanted.stream()
                .filter(quarry ->
                        observer.scope().isLockedOn(quarry.name()) && quarry.isWithin(game, observer.pose(), WITH_LOCK))
                .findFirst()
                .or(() -> wanted.stream()
                        .filter(quarry -> quarry.isWithin(game, observer.pose(), WITHOUT_LOCK))
                        .findFirst()
                        .filter(quarry -> Sight.spots(game, observer, quarry.name())
                                || new SpottingRoll(game, observer, quarry, true).isMade(play)))
                .ifPresent(quarry -> {
                    play.update(observer.withLookout(observer.lookout().seeing(quarry.name())));
                    play.note(observer.name() + " has " + quarry.name() + " on its V.A.S.", Rule.VISUAL_AUGMENTATION);
                    Identification.byVas(play, observer, quarry);
                });
    }

    /** Those that the eye has missed, and then those that it sees too far off to identify. */
    private static List<Quarry> wanted(Game game, Aircraft observer) {
        Predicate<Quarry> seen = quarry -> Sight.spots(game, observer, quarry.name());
        Predicate<Quarry> unidentified = quarry -> !Identification.isIdentified(
                        game, observer.side(), quarry.aircraft().orElseThrow())
                && !Identification.isPlainToSee(observer, quarry.aircraft().orElseThrow());
        return Stream.concat(
                        Quarry.ahead(game, observer).filter(seen.negate()),
                        Quarry.ahead(game, observer).filter(seen.and(unidentified)))
                .toList();
    }
}
