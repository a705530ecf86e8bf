package airsup.game;

import airsup.board.Compass;
import airsup.board.Hand;
import airsup.board.Label;
import airsup.cards.Halves;
import airsup.cards.Letters;
import airsup.cards.Power;
import airsup.cards.Quarters;
import airsup.cards.TurnRate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One comma-separated part of an order. */
public sealed interface Clause {

    /** The choice that an order beginning with this clause answers. */
    default Subject subject() {
        return Subject.FLIGHT;
    }

    record SetPower(Power power) implements Clause {}

    record Declare(FlightType type) implements Clause {}

    record Fly(int hfps) implements Clause {}

    /**
     * A climb or dive by VFPs.
     *
     * @param type empty if it is left to the flight's own
     * @param levels negative for a dive
     */
    record ChangeAltitude(Optional<FlightType> type, int levels, OptionalInt vfps) implements Clause {}

    /** With no levels given, to the climb limit. */
    record SustainedClimb(Optional<Quarters> levels) implements Clause {}

    record Descend() implements Clause {}

    /** Consecutive turns, up to so many facings of 30 degrees. */
    record TurnThrough(Hand hand, TurnRate rate, int facings) implements Clause {
        public static final int ALL = Integer.MAX_VALUE;
    }

    record Bank(Hand hand, TurnRate rate) implements Clause {}

    record Face(int facings) implements Clause {}

    record Abort() implements Clause {}

    /** A slide, lag roll or displacement roll, with its preparatory HFPs. */
    record Shift(Move.Kind kind, Hand hand) implements Clause {}

    record VerticalRoll(Compass facing) implements Clause {}

    record HalfRoll() implements Clause {}

    record Unload(int hfps) implements Clause {}

    record SnapTurn(Hand hand) implements Clause {}

    /** With no FPs given, as many as the card allows. */
    record Brake(Optional<Halves> fps) implements Clause {}

    record Lettered(Letters letters) implements Clause {}

    /** Each word is a kind of store, a store's name or a station's number. */
    record Jettison(List<String> what) implements Clause {}

    /** Where the player put the counter. */
    record At(Label label, Optional<Compass> facing, OptionalInt altitude) implements Clause {}

    record End() implements Clause {}

    /** With no target given, at the only enemy. */
    record Guns(Optional<String> target, Burst burst) implements Clause {}

    record ReturnFire(Burst burst) implements Clause {
        @Override
        public Subject subject() {
            return Subject.RETURN_FIRE;
        }
    }

    record HoldFire() implements Clause {
        @Override
        public Subject subject() {
            return Subject.RETURN_FIRE;
        }
    }

    record Tail(Optional<String> target) implements Clause {
        @Override
        public Subject subject() {
            return Subject.TAILING;
        }
    }
}
