package airsup.rules.flight;

import airsup.cards.Box;
import airsup.cards.Halves;
import airsup.cards.ThirdsChart;
import airsup.cards.Trait;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Restraint;
import airsup.rules.Play;
import airsup.rules.scenario.Restraints;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** 5.B, Rule 8: which type of flight an aircraft may choose, and how many VFPs that choice requires. */
public final class FlightTypes {
    private static final Halves PITCH_RATE_SPEED = new Halves(7);

    private static final int LEAST_DIVE = 2;

    private FlightTypes() {}

    /** Fixes the type of flight. One that was left open may have FPs behind it, and those must suit the type too. */
    public static Aircraft declare(Play play, Aircraft aircraft, FlightType type) {
        Flight flight = aircraft.flying();
        if (flight.type().isPresent()) {
            if (flight.type().get() != type) {
                throw new Refusal(
                        Rule.TYPES_OF_FLIGHT,
                        aircraft.name() + " is in " + flight.type().get().inWords()
                                + " for this game-turn, and cannot change to " + type.inWords());
            }
            return aircraft;
        }
        requireEntry(play, aircraft, type);
        return enter(play, aircraft, type);
    }

    static Aircraft enter(Play play, Aircraft aircraft, FlightType type) {
        Aircraft declared = aircraft.withFlying(aircraft.flying().withType(Optional.of(type)));
        for (Move move : aircraft.flying().moves()) {
            move.rate().flatMap(rate -> Turning.objectionInType(declared, rate)).ifPresent(play::forbid);
            if (move.kind().isManeuver()) {
                Maneuvers.requireSuitsType(play, declared, move.kind());
            }
        }
        play.report(new Report.FlightBegan(
                aircraft.name(), type + ", " + aircraft.power().inWords()));
        return Turning.dropIfBarred(play, declared);
    }

    private static void requireEntry(Play play, Aircraft aircraft, FlightType type) {
        if (type != FlightType.LEVEL) {
            play.require(Rule.ALTITUDE);
            Restraints.require(play, aircraft, Restraint.Deed.MANEUVER);
        }
        if (FixedFlight.governs(aircraft) && (type.isVertical() || type == FlightType.SUSTAINED_CLIMB)) {
            play.forbid(Rule.SCENARIO, aircraft.name() + " cannot make " + type.inWords());
        }
        if (type == FlightType.SUSTAINED_CLIMB) {
            SustainedClimbs.requireEntry(play, aircraft);
        }
        for (Refusal objection : objections(play.game(), aircraft, type)) {
            play.forbid(objection);
        }
    }

    /** What last game-turn's flight says against this one. Without Rule 8 all flight is level, even after a fall. */
    private static List<Refusal> objections(Game game, Aircraft aircraft, FlightType type) {
        if (!game.uses(Rule.ALTITUDE)) {
            return List.of();
        }
        FlightType last = aircraft.previous().typeOrLevel();
        String name = aircraft.name();
        boolean agile = hasHighPitchRate(game, aircraft);
        List<Refusal> objections = new ArrayList<>();
        if (aircraft.previous().has(Move.Kind.HALF_ROLL) && !type.dives()) {
            objections.add(new Refusal(Rule.HALF_ROLL, name + " must dive on the game-turn after a half roll"));
        }
        if (last == FlightType.VERTICAL_DIVE && type.climbs()) {
            objections.add(
                    new Refusal(Rule.VERTICAL_DIVE, name + " cannot climb on the game-turn after a vertical dive"));
        }
        Halves divedAt = aircraft.previous().start().speed();
        if (last == FlightType.VERTICAL_DIVE
                && type == FlightType.LEVEL
                && !agile
                && !divedAt.isBelow(PITCH_RATE_SPEED)) {
            objections.add(new Refusal(
                    Rule.VERTICAL_DIVE,
                    name + " must dive again: it dived vertically at speed " + divedAt
                            + ", and only at 3 or less could it level off"));
        }
        if (last == FlightType.VERTICAL_CLIMB && type.dives() && !(agile && type == FlightType.STEEP_DIVE)) {
            objections.add(diveAfterVerticalClimb(aircraft));
        }
        if (last == FlightType.SUSTAINED_CLIMB && type.climbs() && type != FlightType.SUSTAINED_CLIMB) {
            objections.add(new Refusal(
                    Rule.CLIMB_PROCEDURE,
                    name + " made a sustained climb last game-turn: a climb now must be sustained too"));
        }
        if (type == FlightType.VERTICAL_CLIMB && !last.climbs() && !pitchesUp(game, aircraft)) {
            objections.add(new Refusal(
                    Rule.VERTICAL_CLIMB,
                    "A vertical climb must follow a zoom or vertical climb, and " + name + " was in "
                            + last.inWords()));
        }
        if (type == FlightType.VERTICAL_DIVE && !last.dives()) {
            objections.add(new Refusal(
                    Rule.VERTICAL_DIVE,
                    "A vertical dive must follow a dive or begin with a half roll, and " + name + " was in "
                            + last.inWords()));
        }
        return objections;
    }

    /** 8.D.2. */
    static boolean mustDiveAgain(Game game, Aircraft aircraft) {
        return objections(game, aircraft, FlightType.LEVEL).stream()
                .anyMatch(objection -> objection.rule().equals(Optional.of(Rule.VERTICAL_DIVE)));
    }

    static Refusal diveAfterVerticalClimb(Aircraft aircraft) {
        return new Refusal(
                Rule.VERTICAL_CLIMB, aircraft.name() + " cannot dive on the game-turn after a vertical climb");
    }

    private static boolean hasHighPitchRate(Game game, Aircraft aircraft) {
        return game.uses(Rule.HIGH_PITCH_RATE) && aircraft.card().has(Trait.HIGH_PITCH_RATE);
    }

    /** 8.F: a slow aircraft with a high pitch rate can go vertical from level flight. */
    static boolean pitchesUp(Game game, Aircraft aircraft) {
        return hasHighPitchRate(game, aircraft)
                && aircraft.previous().typeOrLevel() == FlightType.LEVEL
                && !aircraft.speed().isAbove(PITCH_RATE_SPEED);
    }

    /** 8.C, 8.D: the most VFPs of a zoom climb or steep dive, and the exact number of a vertical one. */
    public static Figure<Integer> mostVfps(Box box, Flight flight) {
        Figure<Halves> twoThirds =
                box.chart(ThirdsChart.class).twoThirds(flight.start().fps());
        return twoThirds.with(twoThirds.value().floor());
    }

    /** The fewest VFPs that the flight must still spend. */
    static int vfpsOwed(Box box, Flight flight) {
        int flown = flight.count(Move.Kind.VFP);
        return switch (flight.typeOrLevel()) {
            case LEVEL -> 0;
            case ZOOM_CLIMB, SUSTAINED_CLIMB -> flown == 0 ? 1 : 0;
            case STEEP_DIVE -> flight.levelsBy(Move.Kind.VFP) > -LEAST_DIVE ? 1 : 0;
            case VERTICAL_CLIMB, VERTICAL_DIVE ->
                Math.max(0, mostVfps(box, flight).value() - flown);
        };
    }

    /** 8.D.1: what a steep dive must still lose. */
    public static int levelsOwed(Aircraft aircraft) {
        Flight flight = aircraft.flying();
        return flight.typeOrLevel() == FlightType.STEEP_DIVE && !FixedFlight.governs(aircraft)
                ? Math.max(0, LEAST_DIVE + flight.levelsBy(Move.Kind.VFP))
                : 0;
    }

    static void requireVfpsFlown(Play play, Aircraft aircraft) {
        if (vfpsOwed(play.box(), aircraft.flying()) > 0) {
            play.forbid(aircraft.flying().typeOrLevel().rule(), shortfall(play.box(), aircraft));
        }
    }

    /** A flight may be left open only where it can still be finished. */
    public static void requireFinishable(Play play, Aircraft aircraft) {
        Flight flight = aircraft.flying();
        int left = FlightPoints.left(play.box(), aircraft).floor();
        if (flight.type().isEmpty() && left < 1 && aircraft.control().isFlying()) {
            requireEntry(play, aircraft, FlightType.LEVEL);
        }
        int owed = FixedFlight.governs(aircraft) ? 0 : vfpsOwed(play.box(), flight);
        int most = flight.typeOrLevel() == FlightType.SUSTAINED_CLIMB
                ? 1
                : mostVfps(play.box(), flight).value();
        int room = Math.min(left, most - flight.count(Move.Kind.VFP));
        if (owed > 0 && owed > room) {
            play.forbid(flight.typeOrLevel().rule(), shortfall(play.box(), aircraft) + ", with no FPs for the rest");
        }
        if (owed > 0 && flight.typeOrLevel().climbs()) {
            Altitude.requireHeadroom(play, aircraft, owed * flight.typeOrLevel().fewestLevels());
        }
    }

    private static String shortfall(Box box, Aircraft aircraft) {
        Flight flight = aircraft.flying();
        FlightType type = flight.typeOrLevel();
        if (type == FlightType.STEEP_DIVE) {
            return "A steep dive must lose 2 levels or more, and " + aircraft.name() + " has lost "
                    + -flight.levelsBy(Move.Kind.VFP);
        }
        Object needed = type.isVertical() ? mostVfps(box, flight) : "1";
        return aircraft.name() + " must spend " + Words.count(needed, "VFP") + " in " + type.inWords()
                + ", and has spent " + flight.count(Move.Kind.VFP);
    }
}
