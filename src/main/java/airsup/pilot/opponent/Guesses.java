package airsup.pilot.opponent;

import airsup.cards.MissileData;
import airsup.cards.Seeker;
import airsup.cards.Store;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import java.util.Comparator;
import java.util.Optional;

/** 22.B: what a pilot makes of missiles whose types it is not told. Each is a heat seeker until it shows otherwise. */
final class Guesses {
    private Guesses() {}

    static Game madeIn(Game known) {
        return Lists.all(known.sky().missiles(), missile -> missile.type().isIdentified())
                ? known
                : known.withSky(
                        known.sky().withMissiles(Lists.map(known.sky().missiles(), missile -> guess(known, missile))));
    }

    private static Missile guess(Game known, Missile missile) {
        return known.find(missile.launcher())
                .filter(launcher -> !missile.type().isIdentified() && seemsRadarGuided(known, launcher, missile))
                .flatMap(launcher -> radarMissile(known, launcher, missile.active() ? Seeker.AH : Seeker.RH))
                .map(type -> missile.withType(type.unidentified()))
                .orElse(missile);
    }

    /** It has gone active, or is illuminated for, or comes with a lock-on from further than a heat seeker is launched. */
    private static boolean seemsRadarGuided(Game known, Aircraft launcher, Missile missile) {
        int range = launcher.pose().rangeTo(known.aircraft(missile.target()).pose());
        return missile.active()
                || launcher.radarState().illuminating().equals(Optional.of(missile.target()))
                || (launcher.radarState().isLockedOn(missile.target())
                        && missile.data().envelope().find(MissileData.Aspect.REAR).stream()
                                .allMatch(heat -> range > heat.most().value()));
    }

    /** One that the launcher is wired for, with this seeker if it can be. */
    private static Optional<Store> radarMissile(Game known, Aircraft launcher, Seeker likeliest) {
        return launcher.card().stations().missiles().stream()
                .map(known.box()::store)
                .filter(type -> !type.missile().orElseThrow().seeker().seeksHeat())
                .min(Comparator.comparing(type -> type.missile().orElseThrow().seeker() != likeliest));
    }
}
