package airsup.game;

import airsup.board.Compass;
import airsup.board.Label;
import airsup.cards.Configuration;
import airsup.cards.Halves;
import airsup.cards.Paint;
import airsup.cards.Power;
import airsup.cards.Quarters;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What the players write into one row of a log sheet with {@code set}. */
public sealed interface Entry {
    record Location(Label label) implements Entry {}

    record Facing(Compass facing) implements Entry {}

    record Altitude(int level) implements Entry {}

    record Speed(Halves speed) implements Entry {}

    record NextSpeed(Halves speed) implements Entry {}

    record HalfFp(Halves carried) implements Entry {}

    record Accel(Halves points) implements Entry {}

    record Decel(Halves points) implements Entry {}

    record Throttle(Power power) implements Entry {}

    record Type(FlightType type) implements Entry {}

    record TurnCarry(Optional<Turn> turn) implements Entry {}

    record ClimbCarry(Quarters levels) implements Entry {}

    record Stores(List<Load.Request> stores) implements Entry {}

    record TypicalLoad() implements Entry {}

    /** 21.B.1: a full dispenser load, which must be one that the rule allows. */
    record Dispensers(int chaff, int flares) implements Entry {}

    record Stock(Decoy.Kind kind, int left) implements Entry {}

    /** Empty clears the row. */
    record Knows(Knowing how, Optional<String> unit) implements Entry {}

    /** How one aircraft knows of another. */
    enum Knowing {
        LOCK,
        CONTACT,
        SPOTS
    }

    record Engaged(boolean engaged) implements Entry {}

    record Painted(Paint paint) implements Entry {}

    record Vas(boolean fitted) implements Entry {}

    record FuelLeft(Halves points) implements Entry {}

    record BingoFuel(int points) implements Entry {}

    record Enters(int turn) implements Entry {}

    record Habit(Choice habit) implements Entry {}

    /** Empty goes back to what the load makes it. */
    record Config(Optional<Configuration> configuration) implements Entry {}

    record Hits(Damage damage) implements Entry {}

    record ShotsLeft(Halves shots) implements Entry {}

    record Stall(Control.State state) implements Entry {}

    record Pilot(String pilot) implements Entry {}

    record FlownBy(Identity.Mode mode) implements Entry {}

    /** A row that only a module of the second edition reads. */
    sealed interface OfModule extends Entry {}

    record Fit(Crew.Fitness fitness) implements OfModule {}

    /** The seat of a crewman who blacks out. With none, all are awake. */
    record Unconscious(OptionalInt seat) implements OfModule {}

    record RocketsLeft(int factors) implements OfModule {}

    record Programmed(Program program) implements OfModule {}

    record MiniJammers(int left) implements OfModule {}
}
