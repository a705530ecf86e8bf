package airsup.rules.sighting;

import airsup.cards.Ecm;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Missile;
import airsup.game.Sky;
import airsup.rules.Play;
import java.util.Optional;

/** What is known of whom. With no sighting rule in play, everything is spotted. */
public final class Sight {
    private Sight() {}

    public static boolean isLimited(Game game) {
        return game.uses(Rule.SIGHTING) || game.uses(Rule.SIGHTING_BY_RANGE);
    }

    public static boolean spots(Game game, Aircraft observer, String unit) {
        return !isLimited(game) || observer.lookout().spotted().contains(unit);
    }

    public static boolean isSpottedByEnemy(Game game, Aircraft aircraft) {
        return !isLimited(game)
                || game.enemiesOf(aircraft).stream().anyMatch(enemy -> spots(game, enemy, aircraft.name()));
    }

    /** 20.C: known to a whole side. */
    public static boolean isDetected(Game game, String side, String unit) {
        return !isLimited(game) || game.sky().isDetected(side, unit, game.turn());
    }

    /** 20.C: firing guns, or hitting with a missile, gives an aircraft away until the next sighting phase is over. */
    public static void giveAway(Play play, String unit) {
        Game game = play.game();
        if (!game.uses(Rule.SIGHTING) || game.find(unit).isEmpty()) {
            return;
        }
        Sky sky = game.sky();
        for (String side : game.sides()) {
            sky = side.equals(game.aircraft(unit).side()) ? sky : sky.detecting(side, unit, game.turn() + 1);
        }
        play.update(game.withSky(sky));
    }

    /** Sight that is lost in the next sighting phase leaves the unit detected through the one after. */
    public static void spot(Play play, String observer, String unit, int turn) {
        Aircraft aircraft = play.aircraft(observer);
        play.update(aircraft.withLookout(aircraft.lookout().seeing(unit)));
        play.update(play.game().sky().detecting(aircraft.side(), unit, turn + 2));
    }

    /** 20.I: whether the aircraft's radar warning receiver points to this enemy. */
    public static boolean isWarnedOf(Aircraft aircraft, Aircraft enemy) {
        Optional<Ecm.Model> rwr = aircraft.card().ecm().rwr().map(Figure::value);
        boolean searchedFor = enemy.scope().contacts().contains(aircraft.name())
                || enemy.scope().searched().contains(aircraft.name());
        return rwr.isPresent()
                && (enemy.scope().isLockedOn(aircraft.name())
                        || (searchedFor && rwr.get().compareTo(Ecm.Model.C) >= 0));
    }

    /** Whether an aircraft knows of an enemy aircraft or missile by any means: sight, radio, radar or warning receiver. */
    public static boolean isAware(Game game, Aircraft aircraft) {
        return !aircraft.scope().contacts().isEmpty()
                || Quarry.of(game, aircraft).stream()
                        .anyMatch(quarry -> isDetected(game, aircraft.side(), quarry.name())
                                || quarry.aircraft()
                                        .map(enemy -> isWarnedOf(aircraft, enemy))
                                        .orElse(false));
    }

    /** Rule 16: it sees the missile itself, or a friend who does has it in view as well. */
    public static boolean isAlertedTo(Game game, Aircraft defender, Missile missile) {
        Quarry self = new Quarry(
                defender.name(),
                defender.pose(),
                defender.card().visibility(),
                Optional.of(defender),
                Optional.empty());
        return spots(game, defender, missile.name())
                || game.inPlay().stream()
                        .anyMatch(friend -> !friend.isEnemyOf(defender)
                                && spots(game, friend, missile.name())
                                && Arcs.takeIn(game, friend, self));
    }
}
