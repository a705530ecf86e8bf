package airsup.rules.damage;

import airsup.cards.Power;
import airsup.cards.Severity;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Damage;
import airsup.game.Flight;
import airsup.game.FlightType;
import airsup.game.Move;
import airsup.game.Task;
import airsup.rules.Play;
import airsup.rules.flight.Turning;
import java.util.List;

/** 10.B and 10.C: marking hits, and progressive damage. */
public final class Damages {
    private Damages() {}

    public static void inflict(Play play, String name, List<Severity> hits) {
        Aircraft aircraft = play.aircraft(name);
        Damage damage = aircraft.damage();
        for (Severity hit : hits) {
            damage = damage.plus(hit);
        }
        if (damage.weight() > aircraft.damage().weight()) {
            Rule rule = aircraft.damage().isAtLeast(Severity.LIGHT) || hits.size() > 1
                    ? Rule.CUMULATIVE_DAMAGE
                    : Rule.DAMAGE;
            mark(play, aircraft, new Damage(damage.weight(), play.game().turn(), false), rule);
        }
    }

    private static void mark(Play play, Aircraft aircraft, Damage damage, Rule rule) {
        if (damage.isAtLeast(Severity.KILLED)) {
            destroy(play, aircraft, "is shot down", rule);
            return;
        }
        play.note(aircraft.name() + " is " + damage.severity().inWords() + ": mark it " + damage, rule);
        play.update(Turning.dropIfBarred(play, aircraft.withDamage(damage)));
    }

    /** Takes the aircraft out of play, with whatever was left of its orders. */
    public static void destroy(Play play, Aircraft aircraft, String how, Rule rule) {
        play.note(aircraft.name() + " " + how, rule);
        play.update(aircraft.withDamage(
                Damage.of(Severity.KILLED).withHitOnTurn(play.game().turn())));
        play.cancel(task -> task.unit().equals(aircraft.name()) && task.kind() != Task.Kind.LOG_UPDATE);
    }

    /** 10.C: damage may spread at each log update, until it is brought under control. */
    public static void progress(Play play, Aircraft aircraft) {
        Damage damage = aircraft.damage();
        if (!play.uses(Rule.PROGRESSIVE_DAMAGE)
                || !aircraft.isInPlay()
                || !damage.isAtLeast(Severity.LIGHT)
                || damage.controlled()
                || damage.hitOnTurn() == play.game().turn()) {
            return;
        }
        if (controlsDamage(aircraft)) {
            play.note(
                    aircraft.name() + " flew straight and level: its damage is under control", Rule.PROGRESSIVE_DAMAGE);
            play.update(aircraft.withDamage(damage.withControlled(true)));
            return;
        }
        Severity worst = damage.severity() == Severity.TWO_LIGHT ? Severity.LIGHT : damage.severity();
        Roll roll = Roll.of(aircraft.name(), "progressive damage", Rule.PROGRESSIVE_DAMAGE)
                .needing(play.box().damage().worsensOn().get(worst), "it worsens", "it holds");
        if (play.risks(roll)) {
            Severity next = worst == Severity.LIGHT
                    ? Severity.HEAVY
                    : worst == Severity.HEAVY ? Severity.CRIPPLED : Severity.KILLED;
            mark(play, aircraft, damage.withWeight(Damage.of(next).weight()), Rule.PROGRESSIVE_DAMAGE);
        }
    }

    /** No turn or maneuver, in level flight or a sustained climb at military power. */
    private static boolean controlsDamage(Aircraft aircraft) {
        Flight flight = aircraft.flying();
        boolean steady = flight.typeOrLevel() == FlightType.LEVEL
                || (flight.typeOrLevel() == FlightType.SUSTAINED_CLIMB
                        && flight.start().power() == Power.MILITARY);
        return steady
                && flight.moves().stream()
                        .noneMatch(move ->
                                move.hand().isPresent() || move.kind().isManeuver() || move.kind() == Move.Kind.FALL);
    }
}
