package airsup.rules.flight;

import airsup.board.Hand;
import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.cards.Letters;
import airsup.dice.Rule;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Crew;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Turn;
import airsup.game.input.Clause;
import airsup.game.report.Refusal;
import airsup.rules.Play;
import airsup.text.Line;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** Flies a clause one FP at a time, so that anything else may happen between two of them. */
public final class Clauses {
    private Clauses() {}

    public static Step fly(Play play, Aircraft aircraft, Clause clause) {
        if (clause instanceof Clause.At at) {
            confirm(play, aircraft.name(), aircraft.pose(), at);
            return Step.done(aircraft);
        }
        if (aircraft.hasFlown()) {
            throw new Refusal(Rule.FLIGHT_POINTS, aircraft.name() + "'s flight has ended");
        }
        if (clause instanceof Clause.End) {
            return Flights.end(play, aircraft);
        }
        if (aircraft.isPilotOut()) {
            Gloc.objection(aircraft, Crew.PILOT, "fly it").ifPresent(play::forbid);
        }
        if (clause instanceof Clause.Jettison jettison) {
            return Step.done(Loads.jettison(play, aircraft, jettison.what()));
        }
        if (!aircraft.control().isFlying()) {
            throw new Refusal(
                    Rule.STALLED_FLIGHT,
                    aircraft.name() + " is stalled: all that it can do is set its power and drop its tanks");
        }
        Step step = underControl(play, aircraft, clause);
        if (aircraft.isPilotOut() || !step.aircraft().isPilotOut()) {
            return step;
        }
        play.note(aircraft.name(), "The rest of " + aircraft.name() + "'s order lapses", Rule.GLOC);
        play.cancel(task -> task.unit().equals(aircraft.name()));
        return Step.of(step.aircraft().withTurn(Optional.empty()), true, new Clause.End());
    }

    /**
     * Flies a clause to its end, or until the aircraft leaves play, for a trial that nothing else interrupts.
     *
     * @param afterStep sees the aircraft after each FP, and may change it or refuse
     */
    public static Aircraft flyWhole(Play play, Aircraft aircraft, Clause clause, UnaryOperator<Aircraft> afterStep) {
        Aircraft flown = aircraft;
        for (Optional<Clause> rest = Optional.of(clause); rest.isPresent() && flown.isInPlay(); ) {
            Step step = fly(play, flown, rest.get());
            flown = afterStep.apply(step.aircraft());
            rest = step.rest();
        }
        return flown;
    }

    private static Step underControl(Play play, Aircraft aircraft, Clause clause) {
        if (clause instanceof Clause.Fly fly) {
            return FlightPoints.fly(play, aircraft, fly.hfps());
        } else if (clause instanceof Clause.TurnThrough turn) {
            return Turning.turn(play, aircraft, turn);
        } else if (clause instanceof Clause.Declare declare) {
            return Step.done(FlightTypes.declare(play, aircraft, declare.type()));
        } else if (clause instanceof Clause.ChangeAltitude change) {
            return Altitude.change(play, aircraft, change);
        } else if (clause instanceof Clause.SustainedClimb climb) {
            return SustainedClimbs.climb(play, aircraft, climb.levels());
        } else if (clause instanceof Clause.Prepare prepare) {
            return Maneuvers.prepare(play, aircraft, prepare.hfps());
        } else if (clause instanceof Clause.Shift shift) {
            return Maneuvers.shift(play, aircraft, shift);
        } else if (clause instanceof Clause.Unload unload) {
            return Maneuvers.unload(play, aircraft, unload.hfps());
        }
        return Step.done(atOnce(play, aircraft, clause));
    }

    private static Aircraft atOnce(Play play, Aircraft aircraft, Clause clause) {
        if (clause instanceof Clause.Bank bank) {
            return Turning.bank(play, aircraft, bank.hand(), bank.rate());
        } else if (clause instanceof Clause.Face face) {
            return Turning.face(play, aircraft, face.facings());
        } else if (clause instanceof Clause.Abort) {
            return aircraft.withTurn(Optional.empty());
        } else if (clause instanceof Clause.Descend) {
            return Altitude.descend(play, aircraft);
        } else if (clause instanceof Clause.Brake brake) {
            return FlightPoints.brake(play, aircraft, brake.fps());
        } else if (clause instanceof Clause.SnapTurn snap) {
            return Maneuvers.snapTurn(play, aircraft, snap.hand());
        } else if (clause instanceof Clause.VerticalRoll roll) {
            return VerticalRolls.roll(play, aircraft, play.game().area().direction(roll.facing()));
        } else if (clause instanceof Clause.HalfRoll) {
            return VerticalRolls.halfRoll(play, aircraft);
        } else if (clause instanceof Clause.Lettered lettered) {
            return lettered(play, aircraft, lettered.letters());
        }
        throw new IllegalArgumentException("No rule flies " + clause);
    }

    /** One FP in the rulebook's letters. R and L face out of the declared bank, and keep it. */
    private static Aircraft lettered(Play play, Aircraft aircraft, Letters letters) {
        Aircraft flown = lettersBeforeFacing(play, aircraft, letters);
        if (letters.facings() == 0 || play.game().height(flown.pose()) <= 0) {
            return flown;
        }
        Hand hand = letters.hand();
        Turn turn = flown.turn()
                .filter(banked -> banked.hand() == hand)
                .orElseThrow(() -> new Refusal(
                        Rule.TURNING,
                        hand + " faces out of a turn, and " + aircraft.name() + " is not banked " + hand.word()
                                + ": begin with a clause such as " + Line.unbroken("bank " + hand + " HT")));
        return Turning.face(play, flown, Math.abs(letters.facings()))
                .withTurn(Optional.of(new Turn(hand, turn.rate(), 0)));
    }

    private static Aircraft lettersBeforeFacing(Play play, Aircraft aircraft, Letters letters) {
        int levels = letters.levels();
        if (!letters.forward()) {
            if (levels == 1 && aircraft.flying().typeOrLevel() == FlightType.SUSTAINED_CLIMB) {
                return SustainedClimbs.vfp(play, aircraft);
            }
            Clause.ChangeAltitude vfp = new Clause.ChangeAltitude(Optional.empty(), levels, OptionalInt.of(1));
            return levels == 0 ? aircraft : Altitude.change(play, aircraft, vfp).aircraft();
        }
        if (levels > 0) {
            return SustainedClimbs.climbingHfp(play, aircraft, levels);
        }
        if (levels < -1) {
            throw new Refusal(Rule.GRADUAL_DESCENT, "A gradual descent loses 1 level, not " + -levels);
        }
        Aircraft ahead = FlightPoints.fly(play, aircraft, 1).aircraft();
        return levels == 0 ? ahead : Altitude.descend(play, ahead);
    }

    /** Refuses the line if the players have put the counter somewhere else. */
    public static void confirm(Play play, String name, Pose pose, Clause.At at) {
        PlayArea area = play.game().area();
        Pose claimed = new Pose(
                play.game().locate(at.label()),
                at.facing().map(area::direction).orElse(pose.facing()),
                at.altitude().orElse(pose.altitude()));
        if (!claimed.meets(pose) || claimed.facing() != pose.facing()) {
            play.forbid(
                    Rule.LOCATION,
                    "That flight puts " + name + " on " + area.describe(pose) + ", not on " + area.describe(claimed));
        }
    }
}
