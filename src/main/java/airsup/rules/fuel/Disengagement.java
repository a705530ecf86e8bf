package airsup.rules.fuel;

import airsup.board.AngleOff;
import airsup.cards.Halves;
import airsup.cards.MissileData;
import airsup.cards.Radar;
import airsup.cards.Trait;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Refusal;
import airsup.rules.Play;
import airsup.rules.scenario.Edges;
import airsup.rules.sighting.Sight;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** 24.B: leaving the battle. Its fifth case, where all the players agree, is {@code force}. */
public final class Disengagement {
    private static final int GUN_RANGE = 2;
    private static final int TURNS_CLEAR = 3;

    private Disengagement() {}

    public static void declare(Play play, Aircraft aircraft) {
        play.require(Rule.FUEL);
        Game game = play.game();
        if (game.sky().missiles().stream().anyMatch(missile -> missile.target().equals(aircraft.name()))) {
            play.forbid(Rule.DISENGAGEMENT, aircraft.name() + " cannot disengage while a missile is after it");
        }
        Optional<String> ground = ground(game, aircraft);
        if (ground.isEmpty()) {
            play.forbid(new Refusal(
                            Rule.DISENGAGEMENT,
                            aircraft.name()
                                    + " is known to the enemy, cannot outrun it out of reach, and has been drawing clear for "
                                    + turnsClear(game, aircraft) + " of 3 game-turns; if all agree, it may go anyway")
                    .withRemedy("force " + aircraft.name() + ": disengage"));
        }
        Tanks.burn(play, aircraft);
        if (play.aircraft(aircraft.name()).isInPlay()) {
            Edges.withdraw(
                    play,
                    play.aircraft(aircraft.name()),
                    "disengaged",
                    "disengages: " + ground.orElse("all have agreed"),
                    Rule.DISENGAGEMENT);
        }
    }

    private static Optional<String> ground(Game game, Aircraft aircraft) {
        List<Aircraft> enemies = game.enemiesOf(aircraft);
        String name = aircraft.name();
        if (enemies.stream()
                .noneMatch(enemy -> Sight.isDetected(game, enemy.side(), name)
                        || enemy.scope().contacts().contains(name))) {
            return Optional.of("the enemy does not know where it is");
        }
        if (enemies.stream()
                .allMatch(enemy -> !inReach(enemy, aircraft)
                        && !topSpeed(enemy, aircraft).isAbove(topSpeed(aircraft, aircraft)))) {
            return Optional.of("it is out of reach, and cannot be caught");
        }
        if (enemies.stream()
                .allMatch(enemy -> enemy.pose().rangeTo(aircraft.pose())
                                > 4 * aircraft.card().visibility().value()
                        && !hasRadarShot(enemy, aircraft))) {
            return Optional.of("it is out of sight, and no missile can follow");
        }
        return turnsClear(game, aircraft) >= TURNS_CLEAR
                ? Optional.of("it has been drawing clear for 3 game-turns")
                : Optional.empty();
    }

    private static Halves topSpeed(Aircraft aircraft, Aircraft inBandOf) {
        return aircraft.card()
                .velocity()
                .maximum(inBandOf.pose().band(), aircraft.configuration())
                .value();
    }

    /** The missiles whose envelopes hold the target, by range alone. */
    private static Stream<MissileData> inEnvelope(Aircraft enemy, Aircraft target) {
        int range = enemy.pose().rangeTo(target.pose());
        MissileData.Aspect aspect = MissileData.Aspect.of(AngleOff.of(enemy.pose(), target.pose()));
        return enemy.load().stores().stream()
                .flatMap(store -> store.missile().stream())
                .filter(missile -> missile.envelope()
                        .find(aspect)
                        .filter(envelope -> range <= envelope.most().value())
                        .isPresent());
    }

    private static boolean inReach(Aircraft enemy, Aircraft target) {
        return enemy.pose().rangeTo(target.pose()) <= GUN_RANGE
                || inEnvelope(enemy, target).findAny().isPresent();
    }

    private static boolean hasRadarShot(Aircraft enemy, Aircraft target) {
        return enemy.scope().isLockedOn(target.name())
                && inEnvelope(enemy, target)
                        .anyMatch(missile -> !missile.seeker().seeksHeat());
    }

    /** This game-turn included. */
    private static int turnsClear(Game game, Aircraft aircraft) {
        boolean clear = aircraft.hasFlown()
                && game.enemiesOf(aircraft).stream().allMatch(enemy -> {
                    int range = enemy.pose().rangeTo(aircraft.pose());
                    Radar.Arc view = enemy.card().has(Trait.IR_UNCAGE) ? Radar.Arc.FROM_180 : Radar.Arc.LIMITED;
                    boolean heatShot = view.covers(enemy.pose(), aircraft.pose().position())
                            && inEnvelope(enemy, aircraft)
                                    .anyMatch(missile -> missile.seeker().seeksHeat());
                    return range > GUN_RANGE
                            && !heatShot
                            && !hasRadarShot(enemy, aircraft)
                            && range
                                    > enemy.latestFlight()
                                            .start()
                                            .pose()
                                            .rangeTo(aircraft.flying().start().pose());
                });
        return clear ? 1 + game.progress().count(aircraft.name() + " drawing clear") : 0;
    }

    /** The log update. */
    public static void keepCount(Play play, Aircraft aircraft) {
        if (play.uses(Rule.FUEL) && aircraft.isInPlay()) {
            play.update(play.game()
                    .progress()
                    .counting(aircraft.name() + " drawing clear", turnsClear(play.game(), aircraft)));
        }
    }
}
