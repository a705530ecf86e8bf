package airsup.pilot.opponent;

import airsup.cards.Gun;
import airsup.cards.MissileData;
import airsup.cards.Severity;
import airsup.cards.Store;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.rules.guns.Armament;
import airsup.rules.guns.Rockets;
import airsup.rules.scenario.Loadouts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What an aircraft can fight with.
 *
 * @param gun the one with the most shots left, if it has any
 * @param shots that gun's, and one for a salvo of rockets
 * @param unknown whether its load is a secret
 */
record Weapons(Optional<Gun> gun, double shots, List<MissileData> missiles, boolean unknown) {
    static Weapons of(Game game, Aircraft aircraft) {
        if (aircraft.isScripted() || aircraft.damage().isAtLeast(Severity.CRIPPLED)) {
            return new Weapons(Optional.empty(), 0, List.of(), false);
        }
        Optional<Armament.Mount> fullest = Armament.mounts(game, aircraft).stream()
                .filter(mount -> game.uses(Rule.GUNS) && !mount.shotsLeft().isZero())
                .max(Comparator.comparing(Armament.Mount::shotsLeft));
        int salvos = game.uses(Rule.GUNS) && game.uses(Rule.ROCKETS) && Rockets.factors(aircraft) > 0 ? 1 : 0;
        return new Weapons(
                fullest.map(Armament.Mount::gun),
                fullest.map(mount -> mount.shotsLeft().count() / 2.0).orElse(0.0) + salvos,
                stores(game, aircraft).stream()
                        .flatMap(store -> store.missile().stream())
                        .filter(data -> game.uses(data.seeker().seeksHeat() ? Rule.HEAT_SEEKERS : Rule.RADAR_MISSILES))
                        .distinct()
                        .toList(),
                aircraft.identity().veiled());
    }

    /** One whose load is a secret is taken to carry what its card gives as typical. */
    private static List<Store> stores(Game game, Aircraft aircraft) {
        return aircraft.identity().veiled() && aircraft.card().isIdentified()
                ? Lists.map(
                        Loadouts.typical(aircraft.card()), request -> game.box().store(request.store()))
                : aircraft.load().stores();
    }

    boolean any() {
        return shots > 0 || !missiles.isEmpty() || unknown;
    }

    boolean needRadar() {
        return missiles.stream().anyMatch(data -> !data.seeker().seeksHeat());
    }
}
