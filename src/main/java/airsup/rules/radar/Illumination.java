package airsup.rules.radar;

import airsup.cards.Seeker;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Choice;
import airsup.game.Missile;
import airsup.game.Refusal;
import airsup.game.Scope;
import airsup.rules.Play;
import airsup.rules.missiles.Missiles;
import java.util.Optional;
import java.util.stream.Stream;

/** 19.B: painting a target for radar homing missiles. */
public final class Illumination {
    private Illumination() {}

    /** By default an aircraft goes on illuminating for its oldest missile that needs it. */
    public static void keepUp(Play play) {
        for (Missile missile : play.game().sky().missiles()) {
            Optional<Aircraft> launcher = play.game().find(missile.launcher());
            if (missile.data().seeker() == Seeker.RH
                    && launcher.isPresent()
                    && launcher.get().scope().illuminating().isEmpty()) {
                set(play, launcher.get(), Optional.of(missile.target()));
            }
        }
    }

    public static void declare(Play play, Aircraft aircraft, Choice.Illuminate order) {
        play.require(Rule.RADAR_MISSILES);
        Optional<String> current = aircraft.scope().illuminating();
        Optional<String> target = !order.on()
                ? Optional.empty()
                : order.target()
                        .map(name -> play.aircraft(name).name())
                        .or(() -> current)
                        .or(() -> aircraft.scope().locks().stream()
                                .map(Scope.Lock::target)
                                .findFirst());
        if (order.on() && target.filter(aircraft.scope()::isLockedOn).isEmpty()) {
            throw new Refusal(
                    Rule.ILLUMINATION, aircraft.name() + " can illuminate only a target that it is locked on to");
        }
        if (Stream.of(Optional.of(aircraft.name()), current, target)
                .flatMap(Optional::stream)
                .anyMatch(name -> play.aircraft(name).flight().isPresent())) {
            play.forbid(Rule.ILLUMINATION, "Illumination is declared before the illuminator or its target flies");
        }
        set(play, aircraft, target);
    }

    private static void set(Play play, Aircraft aircraft, Optional<String> target) {
        play.note(
                aircraft.name()
                        + target.map(name -> " illuminates " + name + ", and the two fly by turns")
                                .orElse(" does not illuminate"),
                Rule.ILLUMINATION);
        play.update(aircraft.withScope(aircraft.scope().withIlluminating(target)));
    }

    /** Before each segment of an RH missile: it must be illuminated for, from inside the launcher's radar arc. */
    public static void check(Play play, Missile missile) {
        Optional<Aircraft> found = play.game().find(missile.launcher());
        if (found.isEmpty() && play.aircraft(missile.target()).pose().altitude() == 1) {
            Missiles.lose(
                    play, missile, "a ground site cannot hold " + missile.target() + " at level 1", Rule.SCENARIO);
        }
        if (missile.data().seeker() != Seeker.RH || found.isEmpty()) {
            return;
        }
        Aircraft launcher = found.get();
        if (!launcher.scope().illuminating().equals(Optional.of(missile.target()))) {
            Missiles.lose(
                    play, missile, launcher.name() + " is not illuminating " + missile.target(), Rule.RADAR_TRACKING);
        } else if (launcher.flight().isPresent()) {
            Coverage.outsideArc(
                            play.game(),
                            launcher,
                            play.aircraft(missile.target()),
                            Coverage.arc(launcher),
                            Rule.ILLUMINATION)
                    .ifPresent(why ->
                            LostLocks.lose(play, launcher.name(), missile.target(), why.reason(), Rule.ILLUMINATION));
        }
    }
}
