package airsup.rules.flight;

import airsup.board.Direction;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.dice.Rule;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.rules.Play;
import airsup.text.Words;

/** 14.F, 14.G, 14.K: rolling in vertical flight, and rolling into it. */
public final class VerticalRolls {
    private VerticalRolls() {}

    static Aircraft roll(Play play, Aircraft before, Direction facing) {
        Aircraft aircraft = Maneuvers.begin(play, before, Move.Kind.VERTICAL_ROLL);
        Flight flight = aircraft.flying();
        if (!flight.typeOrLevel().isVertical() || !flight.endsWith(Move.Kind.VFP)) {
            play.forbid(Rule.VERTICAL_ROLLS, "A vertical roll must directly follow a VFP of a vertical climb or dive");
        }
        if (hasRolledHere(flight) || flight.endsWith(Move.Kind.VERTICAL_ROLL)) {
            play.forbid(Rule.VERTICAL_ROLLS, aircraft.name() + " has already rolled in this position");
        }
        if (FlightPoints.anyLeft(play.box(), aircraft)) {
            String left = Words.count(FlightPoints.left(play.box(), aircraft).floor(), "FP");
            String onlyLast =
                    ", the vertical roll must follow the last FP, and " + aircraft.name() + " has " + left + " left";
            if (flight.has(Move.Kind.HALF_ROLL)) {
                play.forbid(Rule.HALF_ROLL, "After a half roll" + onlyLast);
            }
            if (play.uses(Rule.PITCH_RATE_ROLLS)
                    && flight.typeOrLevel() == FlightType.VERTICAL_CLIMB
                    && FlightTypes.pitchesUp(play.game(), aircraft)) {
                play.forbid(Rule.PITCH_RATE_ROLLS, "In a vertical climb from level flight" + onlyLast);
            }
        }
        Direction from = aircraft.pose().facing();
        Pose rolled = aircraft.pose().spun(from.handToward(facing), from.facingsTo(facing));
        return FlightPoints.record(play, aircraft, Move.free(Move.Kind.VERTICAL_ROLL, rolled));
    }

    /** A roll that shifts it off a hexside leads to a new position, where it may roll again after a VFP. */
    public static boolean hasRolledHere(Flight flight) {
        boolean rolled = false;
        Position position = flight.start().pose().position();
        for (Move move : flight.moves()) {
            rolled = move.pose().position().equals(position) && (rolled || move.kind() == Move.Kind.VERTICAL_ROLL);
            position = move.pose().position();
        }
        return rolled;
    }

    /** Inverts the aircraft, which commits it to a vertical dive without a dive before. */
    static Aircraft halfRoll(Play play, Aircraft before) {
        play.require(Rule.ALTITUDE);
        Aircraft aircraft = Maneuvers.begin(play, before, Move.Kind.HALF_ROLL);
        Flight flight = aircraft.flying();
        if (!flight.spent().isZero() || flight.has(Move.Kind.HALF_ROLL)) {
            play.forbid(Rule.HALF_ROLL, "A half roll must begin the flight");
        }
        FlightType last = aircraft.previous().typeOrLevel();
        if (last == FlightType.ZOOM_CLIMB || last == FlightType.VERTICAL_CLIMB) {
            play.forbid(Rule.HALF_ROLL, aircraft.name() + " cannot half roll on the game-turn after " + last.inWords());
        }
        Aircraft diving = flight.type().isEmpty()
                ? FlightTypes.enter(play, aircraft, FlightType.VERTICAL_DIVE)
                : FlightTypes.declare(play, aircraft, FlightType.VERTICAL_DIVE);
        return FlightPoints.record(play, diving, Move.free(Move.Kind.HALF_ROLL, aircraft.pose()));
    }
}
