package airsup.pilot.model;

import airsup.board.Direction;
import airsup.board.Hand;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.cards.Letters;
import airsup.cards.MovementTables;
import airsup.cards.TurnRate;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.game.aircraft.Turn;
import airsup.pilot.StateHash;
import airsup.pilot.route.Route;
import airsup.rules.flight.FlightPoints;
import airsup.rules.flight.Flights;
import airsup.rules.flight.Speed;
import java.util.Optional;

/**
 * How an aircraft stands between two flights. A plan makes very many of these, so they hold plain numbers.
 *
 * @param hour its facing, as {@link Direction#hour}
 * @param halves the next game-turn's speed, in halves
 * @param accel the accel points carried, in halves
 * @param bank 1 if its last FP was in a turn to the right, -1 to the left, or else 0
 * @param rate the hardest of its last flight, and that of any turn that it carries
 * @param turnFps the FPs spent on the turn that it carries
 */
public record EndState(
        int q,
        int r,
        int hour,
        int altitude,
        int halves,
        int accel,
        boolean halfFp,
        int bank,
        TurnRate rate,
        int turnFps,
        FlightType type) {
    /** At its present pose, with the next game-turn's speed if it has flown. */
    public static EndState of(Game game, Aircraft aircraft) {
        if (!aircraft.hasFlown() || !aircraft.isInPlay()) {
            return here(aircraft);
        }
        return here(Flights.carryOver(game, aircraft, Speed.next(game, aircraft)));
    }

    /** If it flies the rest of the game-turn straight. */
    public static EndState ahead(Game game, Aircraft aircraft) {
        return aircraft.hasFlown() || !aircraft.control().isFlying()
                ? of(game, aircraft)
                : here(aircraft).ahead(FlightPoints.left(game.box(), aircraft).floor());
    }

    /** An estimate for an unfinished flight. */
    public static EndState ahead(Route route) {
        int net = (int) (2 * (route.energy() - route.pose().altitude()));
        return here(route.aircraft()).ahead(Math.round(0.7f * route.fpsLeft())).earning(net);
    }

    /** At its present pose and speed, whatever it has still to fly. */
    public static EndState here(Aircraft aircraft) {
        Pose pose = aircraft.pose();
        Flight flight = aircraft.latestFlight();
        Optional<Turn> turn = aircraft.turn();
        Optional<Hand> bank = turn.map(Turn::hand)
                .or(() -> flight.lastFp().filter(fp -> fp.rate().isPresent()).flatMap(Move::hand));
        return new EndState(
                pose.position().q(),
                pose.position().r(),
                pose.facing().hour(),
                pose.altitude(),
                aircraft.speed().count(),
                aircraft.carry().accel().count(),
                !aircraft.carry().fp().isZero(),
                bank.map(Hand::sign).orElse(0),
                turn.map(Turn::rate).or(flight::hardestRate).orElse(TurnRate.EZ),
                turn.map(Turn::fps).orElse(0),
                flight.typeOrLevel());
    }

    /** As it stood before this game-turn's flight, but for its carried accel. */
    public static EndState before(Aircraft aircraft) {
        if (aircraft.flight().isEmpty()) {
            return here(aircraft);
        }
        Flight.Start start = aircraft.flying().start();
        boolean halfFp = start.fps().count() > start.speed().count();
        return here(aircraft.withFlight(Optional.empty())
                .withPose(start.pose())
                .withSpeed(start.speed())
                .withTurn(start.carriedTurn())
                .withCarry(aircraft.carry().withFp(new Halves(halfFp ? 1 : 0))));
    }

    /** So many HFPs further on, with nothing else changed. */
    public EndState ahead(int hfps) {
        return new EndState(
                q + hfps * Token.stepQ(hour),
                r + hfps * Token.stepR(hour),
                hour,
                altitude,
                halves,
                accel,
                halfFp,
                bank,
                rate,
                turnFps,
                type);
    }

    private EndState earning(int net) {
        int points = Math.max(0, Performance.ACCEL_A_STEP * halves + accel + (net < 0 ? 3 * net / 2 : net));
        return new EndState(
                q,
                r,
                hour,
                altitude,
                points / Performance.ACCEL_A_STEP,
                points % Performance.ACCEL_A_STEP,
                halfFp,
                bank,
                rate,
                turnFps,
                type);
    }

    /** After a row of a movement table, which stops a level above the ground. */
    public EndState after(MovementTables.Evasion row, int ground) {
        Token token = new Token(this);
        for (int fp = 0; fp < halves / 2; fp++) {
            Letters action = fp < row.actions().size() ? row.actions().get(fp) : Letters.AHEAD;
            if (action.forward()) {
                token.forward();
            }
            token.altitude = Math.max(ground + 1, token.altitude + action.levels());
            token.face(action.facings());
        }
        return new EndState(
                token.q,
                token.r,
                token.hour,
                token.altitude,
                Math.max(4, halves + 2 * row.speedChange()),
                0,
                false,
                0,
                TurnRate.EZ,
                0,
                FlightType.LEVEL);
    }

    /** The whole FPs of its next flight. */
    public int fps() {
        return (halves + (halfFp ? 1 : 0)) / 2;
    }

    /** With carried accel as a fraction. */
    public double speed() {
        return (halves + accel / (double) Performance.ACCEL_A_STEP) / 2;
    }

    int halfHexesTo(EndState other) {
        int dq = other.q - q;
        int dr = other.r - r;
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }

    /** As the rules count it: whole hexes, and one for every two levels. */
    public int rangeTo(EndState other) {
        return hexesTo(other) + Math.abs(other.altitude - altitude) / 2;
    }

    public int hexesTo(EndState other) {
        return halfHexesTo(other) / 2;
    }

    /** Whether the other is within 30 degrees of its nose. */
    boolean pointsAt(EndState other) {
        PlaneVector line = PlaneVector.of(other.q - q, other.r - r);
        double ahead = nose().dot(line);
        return ahead > 0 && ahead * ahead > 0.749 * line.dot(line);
    }

    public Pose pose() {
        return new Pose(new Position(q, r), Direction.ofHour(hour), altitude);
    }

    public PlaneVector at() {
        return PlaneVector.of(q, r);
    }

    public PlaneVector nose() {
        return PlaneVector.heading(2 * hour);
    }

    /** Where its nose is coming to, with the turn that it carries. */
    public PlaneVector lead() {
        return PlaneVector.heading(2 * hour + (turnFps > 0 ? bank : 0));
    }

    /** The same for two that have one pose and one speed. */
    public long place() {
        return StateHash.mix((((q * 65_536L + r) * 12 + hour) * 256 + altitude) * 64 + halves);
    }
}
