package airsup.rules.sighting;

import airsup.board.Pose;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Missile;
import airsup.rules.weather.Clouds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An aircraft or a missile, as something to be looked for. */
record Quarry(
        String name, Pose pose, Figure<Integer> visibility, Optional<Aircraft> aircraft, Optional<Missile> missile) {

    /** Everything in the air that belongs to another side. */
    static List<Quarry> of(Game game, Aircraft observer) {
        List<Quarry> all = new ArrayList<>();
        for (Aircraft enemy : game.enemiesOf(observer)) {
            all.add(new Quarry(
                    enemy.name(), enemy.pose(), enemy.card().visibility(), Optional.of(enemy), Optional.empty()));
        }
        for (Missile missile : game.sky().missiles()) {
            if (!missile.side().equals(observer.side())) {
                all.add(new Quarry(
                        missile.name(),
                        missile.pose(),
                        missile.data().visibility(),
                        Optional.empty(),
                        Optional.of(missile)));
            }
        }
        return all;
    }

    /** 20.A, 20.D: against the sky, four levels make a hex. */
    int rangeFrom(Game game, Pose viewer) {
        boolean againstSky = game.uses(Rule.SIGHTING_RANGE) && pose.altitude() > viewer.altitude();
        return viewer.hexesTo(pose) + viewer.levelsTo(pose) / (againstSky ? 4 : 2);
    }

    /** 23.A: a contrail is seen at any range, without a roll. */
    boolean leavesContrail(Game game) {
        return Clouds.of(game)
                .map(weather -> aircraft.isPresent()
                        ? pose.altitude() >= weather.contrails()
                                && aircraft.get().speed().floor() >= 5
                        : pose.altitude() >= weather.contrails() - 10)
                .orElse(false);
    }

    /** Whether it is near enough to be seen, at so many times its visibility; haze brings that down to once (23.B.2). */
    boolean isWithin(Game game, Pose viewer, int times) {
        boolean hazy = Clouds.isHazy(game, viewer.altitude()) || Clouds.isHazy(game, pose.altitude());
        return Clouds.between(game, viewer, pose).isEmpty()
                && (leavesContrail(game) || rangeFrom(game, viewer) <= (hazy ? 1 : times) * visibility.value());
    }

    boolean isInVisualRange(Game game, Pose viewer) {
        return isWithin(game, viewer, 4);
    }
}
