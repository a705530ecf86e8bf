package airsup.referee;

import airsup.board.Pose;
import airsup.cards.Gun;
import airsup.cards.Halves;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Carry;
import airsup.game.Control;
import airsup.game.Entry;
import airsup.game.Flight;
import airsup.game.Gunnery;
import airsup.game.Input;
import airsup.game.Refusal;
import airsup.game.Report;
import airsup.rules.Play;
import airsup.rules.damage.Damages;
import airsup.rules.flight.Loads;
import airsup.rules.flight.Turning;
import airsup.rules.scenario.Deployment;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** {@code set}: the players write in a log sheet themselves. Only what no counter could be is refused. */
final class LogEntries {
    private LogEntries() {}

    static void write(Play play, Input.SetRows set) {
        Aircraft aircraft = play.aircraft(set.unit());
        for (Entry entry : set.entries()) {
            aircraft = write(play, aircraft, entry);
        }
        Deployment.requirePossible(play.game(), aircraft);
        play.report(new Report.Overruled(aircraft.name()));
        if (!aircraft.isInPlay() && play.aircraft(set.unit()).isInPlay()) {
            Damages.destroy(play, aircraft, "is out of play", Rule.DAMAGE);
        } else {
            play.update(Turning.dropIfBarred(play, aircraft));
        }
    }

    private static Aircraft write(Play play, Aircraft aircraft, Entry entry) {
        Pose pose = aircraft.pose();
        Carry carry = aircraft.carry();
        if (entry instanceof Entry.Location at) {
            return aircraft.withPose(new Pose(play.game().locate(at.label()), pose.facing(), pose.altitude()));
        } else if (entry instanceof Entry.Facing facing) {
            return aircraft.withPose(
                    new Pose(pose.position(), play.game().area().direction(facing.facing()), pose.altitude()));
        } else if (entry instanceof Entry.Altitude altitude) {
            return aircraft.withPose(pose.climbed(altitude.level() - pose.altitude()));
        } else if (entry instanceof Entry.Speed speed) {
            return restarted(aircraft.withSpeed(speed.speed()));
        } else if (entry instanceof Entry.NextSpeed next) {
            return aircraft.withNextSpeed(Optional.of(next.speed()));
        } else if (entry instanceof Entry.HalfFp half) {
            return restarted(aircraft.withCarry(carry.withFp(half.carried())));
        } else if (entry instanceof Entry.Accel accel) {
            return aircraft.withCarry(carry.withAccel(accel.points()));
        } else if (entry instanceof Entry.ClimbCarry climb) {
            return aircraft.withCarry(carry.withClimb(climb.levels()));
        } else if (entry instanceof Entry.TurnCarry turn) {
            return aircraft.withTurn(turn.turn());
        } else if (entry instanceof Entry.Stores stores) {
            return Loads.load(play, aircraft, stores.stores());
        } else if (entry instanceof Entry.Config config) {
            return aircraft.withLoad(aircraft.load().withFixed(config.configuration()));
        } else if (entry instanceof Entry.Hits hits) {
            return aircraft.withDamage(hits.damage());
        } else if (entry instanceof Entry.Pilot pilot) {
            return aircraft.withIdentity(
                    aircraft.identity().withPilot(Optional.of(Deployment.pilot(play.box(), pilot.pilot()))));
        } else if (entry instanceof Entry.ShotsLeft left) {
            return withShots(aircraft, left.shots());
        }
        return writeOfFlight(aircraft, entry);
    }

    /** Power and type of flight go in this game-turn's column once the aircraft has flown, and in the last before. */
    private static Aircraft writeOfFlight(Aircraft aircraft, Entry entry) {
        if (aircraft.isInFlight()) {
            throw new Refusal("That row of " + aircraft.name()
                    + "'s log can be set before its flight or after it, not during it.");
        }
        if (entry instanceof Entry.Throttle throttle) {
            return inLatestFlight(
                    aircraft.withPower(throttle.power()),
                    flight -> flight.withStart(flight.start().withPower(throttle.power())));
        } else if (entry instanceof Entry.Type type) {
            return inLatestFlight(aircraft, flight -> flight.withType(Optional.of(type.type())));
        } else if (entry instanceof Entry.Stall stall) {
            boolean flying = stall.state() == Control.State.FLYING;
            return aircraft.withControl(
                            flying
                                    ? Control.FLYING
                                    : new Control(
                                            stall.state(),
                                            Math.max(1, aircraft.control().turns())))
                    .withTurn(flying ? aircraft.turn() : Optional.empty());
        } else if (entry instanceof Entry.FlownBy by) {
            return aircraft.withIdentity(aircraft.identity().withMode(by.mode()));
        } else if (entry instanceof Entry.Decel decel && aircraft.hasFlown()) {
            return aircraft.withFlying(aircraft.flying().withDecel(decel.points()));
        }
        throw new Refusal(aircraft.name() + " has no decel points until it has flown.");
    }

    private static Aircraft inLatestFlight(Aircraft aircraft, UnaryOperator<Flight> change) {
        return aircraft.hasFlown()
                ? aircraft.withFlying(change.apply(aircraft.flying()))
                : aircraft.withPrevious(change.apply(aircraft.previous()));
    }

    /** A flight that has begun takes its FPs from the new start speed. */
    private static Aircraft restarted(Aircraft aircraft) {
        return aircraft.withFlight(aircraft.flight()
                .map(flight -> flight.withStart(flight.start()
                        .withSpeed(aircraft.speed())
                        .withFps(aircraft.speed().plus(aircraft.carry().fp())))));
    }

    private static Aircraft withShots(Aircraft aircraft, Halves left) {
        Gun gun = aircraft.card().gun().orElseThrow(() -> new Refusal(aircraft.name() + " has no internal gun."));
        return aircraft.withGunnery(
                new Gunnery(gun.shots().value().minus(left), aircraft.gunnery().attacks()));
    }
}
