package airsup.game;

import java.util.Optional;

/**
 * One step of the sequence of play.
 *
 * @param unit whom it concerns, or empty
 * @param source which clause of the typed order it comes from, or -1
 */
public record Task(Kind kind, String unit, Optional<Clause> clause, int source) {

    /** The steps. */
    public enum Kind {
        SET_UP,
        BEGIN_TURN,
        STALL_CHECK,
        ORDER_OF_FLIGHT,
        FLIGHT_PHASE,
        CLAUSE,
        END_OF_LINE,
        LEAVE_OPEN,
        DEPARTED_FLIGHT,
        RANDOM_MOVEMENT,
        RANDOM_ACTION,
        END_RANDOM_MOVEMENT,
        OFFER_TAILING,
        COLLISIONS,
        AWAIT_NEXT,
        LOG_UPDATE,
        CLOSE_TURN,
        OUTCOME,
        GAME_OVER;

        /** Whether it carries out part of a typed flight order. */
        public boolean isPartOfOrder() {
            return this == CLAUSE || this == END_OF_LINE || this == LEAVE_OPEN;
        }
    }

    public static Task of(Kind kind) {
        return of(kind, "");
    }

    public static Task of(Kind kind, String unit) {
        return new Task(kind, unit, Optional.empty(), -1);
    }

    public static Task clause(String unit, Clause clause, int source) {
        return new Task(Kind.CLAUSE, unit, Optional.of(clause), source);
    }
}
