package airsup.pilot.route;

import airsup.board.Hand;
import airsup.board.Pose;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.Move;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.pilot.StateHash;
import airsup.referee.Movement;
import airsup.rules.Pause;
import airsup.rules.Play;
import airsup.rules.flight.Clauses;
import airsup.rules.flight.Energy;
import airsup.rules.flight.FlightPoints;
import airsup.rules.flight.Flights;
import airsup.rules.flight.Maneuvers;
import airsup.rules.flight.Speed;
import airsup.rules.flight.VerticalRolls;
import airsup.rules.radar.LostLocks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A partial flight in a search. It is immutable, and each clause is flown by the referee's own rules. */
public final class Route {
    private final Game game;
    private final Aircraft aircraft;
    private final CandidateMoves candidates;
    private final @Nullable Route previous;
    private final List<Clause> latest;
    private final double gain;
    private final double safety;
    private double energy = Double.NaN;

    private Route(
            Game game,
            Aircraft aircraft,
            CandidateMoves candidates,
            @Nullable Route previous,
            List<Clause> latest,
            double gain,
            double safety) {
        this.game = game;
        this.aircraft = aircraft;
        this.candidates = candidates;
        this.previous = previous;
        this.latest = latest;
        this.gain = gain;
        this.safety = safety;
    }

    /** An aircraft whose flight these clauses have opened. */
    static Route opened(
            Game game, Aircraft aircraft, CandidateMoves candidates, List<Clause> opening, Optional<Route> lastTurn) {
        return new Route(
                game.with(aircraft),
                aircraft,
                candidates,
                lastTurn.orElse(null),
                opening,
                0,
                lastTurn.map(Route::safety).orElse(1.0));
    }

    /** The game that it is flown in. Only where the map holds something to run into does this follow the flight. */
    public Game game() {
        return game;
    }

    public Aircraft aircraft() {
        return aircraft;
    }

    public Pose pose() {
        return aircraft.pose();
    }

    public Flight flight() {
        return aircraft.flying();
    }

    CandidateMoves candidates() {
        return candidates;
    }

    /** What its shots and other actions are worth to the search's goal. */
    public double gain() {
        return gain;
    }

    /** The chance that none of the scenario's hazards on the way strikes. */
    public double safety() {
        return safety;
    }

    public int fpsLeft() {
        return aircraft.isInFlight()
                ? Math.max(0, FlightPoints.left(game.box(), aircraft).floor())
                : 0;
    }

    /** A number for its facing and its type of flight together. */
    @SuppressWarnings("EnumOrdinal") // Any number will do that is the same in every run.
    public int facingAndType() {
        return 12 * flight().typeOrLevel().ordinal() + pose().facing().hour();
    }

    /** Net accel points, and one for each level of altitude. Only a sustained climb ever adds to it in flight. */
    public double energy() {
        if (Double.isNaN(energy)) {
            energy = Energy.net(game, aircraft).count() / 2.0 + pose().altitude();
        }
        return energy;
    }

    /** The route after a clause that takes no FP and that the caller has worked out itself, such as a gun attack. */
    public Route withAction(Clause clause, Aircraft after, double worth) {
        return new Route(game, after, candidates, this, List.of(clause), gain + worth, safety);
    }

    /** The route after one more clause. Empty if the rules refuse the clause, or it wrecks the aircraft. */
    public Optional<Route> then(Clause clause) {
        boolean checksMap = candidates.hasMapHazards();
        Play play = new Play(checksMap ? game.with(aircraft) : game, true);
        Aircraft flown;
        try {
            flown = Clauses.flyWhole(play, aircraft, clause, moved -> {
                if (game.height(moved.pose()) <= 0) {
                    throw new Refusal("It flies into the ground");
                }
                if (checksMap && !(clause instanceof Clause.Bank)) {
                    Movement.setDown(play, moved);
                    return play.aircraft(moved.name());
                }
                return moved.radarState().locks().isEmpty() ? moved : withLocksKept(moved);
            });
        } catch (Refusal | Pause refused) {
            return Optional.empty();
        }
        return flown.isDestroyed()
                ? Optional.empty()
                : Optional.of(new Route(
                        play.game(),
                        flown,
                        candidates,
                        this,
                        List.of(clause),
                        gain,
                        checksMap ? safety(play) : safety));
    }

    /** 18.B.2, for the moves made since this route's last. */
    private Aircraft withLocksKept(Aircraft flown) {
        List<Move> moves = flown.flying().moves();
        for (Move move : moves.subList(flight().moves().size(), moves.size())) {
            if (LostLocks.breaksLocks(move)) {
                Play trial = new Play(game.with(flown), true);
                LostLocks.afterMove(trial, flown.name(), move);
                return trial.aircraft(flown.name());
            }
        }
        return flown;
    }

    private double safety(Play play) {
        double left = safety;
        for (Report report : play.reports()) {
            if (report instanceof Report.Foreseen risk && risk.roll().rule() == Rule.SCENARIO) {
                left *= 1 - risk.roll().chances() / (double) Roll.FACES;
            }
        }
        return left;
    }

    /** The finished flight's game, with the aircraft as it will begin the next game-turn. */
    public Game nextTurn() {
        return game.with(Flights.carryOver(game, aircraft, Speed.next(game, aircraft)))
                .withTurn(game.turn() + 1);
    }

    /** Of a route that runs over several game-turns, the first flight. */
    public Route firstFlight() {
        Route first = this;
        for (Route step = this; step != null; step = step.previous) {
            first = step.game.turn() < first.game.turn() ? step : first;
        }
        return first;
    }

    List<Clause> clauses() {
        return previous == null ? latest : Lists.join(previous.clauses(), latest);
    }

    /** The line that flies it, as a player would type it. */
    public Input.Order order() {
        return ShortForm.order(this, false);
    }

    /** The same, left open. */
    public Input.Order openOrder() {
        return ShortForm.order(this, true);
    }

    /** The route as it stood after the first clause of this kind, and any facing there, if it goes on to another. */
    public Optional<Route> toFirstOfTwo(Class<? extends Clause> kind) {
        List<Route> stops = new ArrayList<>();
        Route later = this;
        for (Route step = this; step != null; later = step, step = step.previous) {
            if (step.endsWith(kind)) {
                stops.add(
                        later.endsWith(Clause.Face.class) || later.endsWith(Clause.VerticalRoll.class) ? later : step);
            }
        }
        return stops.size() > 1 ? Lists.last(stops) : Optional.empty();
    }

    /** The route as far as its last clause of this kind, without that clause. */
    public Optional<Route> before(Class<? extends Clause> kind) {
        Route step = this;
        while (step != null && !step.endsWith(kind)) {
            step = step.previous;
        }
        return Optional.ofNullable(step).map(last -> last.previous);
    }

    private boolean endsWith(Class<? extends Clause> kind) {
        return Lists.last(latest).filter(kind::isInstance).isPresent();
    }

    /** The same flight, with no clause of this kind in its order. */
    public Route without(Class<? extends Clause> kind) {
        return new Route(
                game, aircraft, candidates, null, Lists.filter(clauses(), one -> !kind.isInstance(one)), gain, safety);
    }

    /** Routes with the same signature can go on in the same ways, at the same cost. */
    long signature() {
        Flight flight = flight();
        Pose pose = pose();
        StateHash state = new StateHash()
                .and(pose.position().q())
                .and(pose.position().r())
                .and(pose.facing())
                .and(pose.altitude())
                .and(aircraft.speed().count())
                .and(aircraft.power())
                .and(flight.typeOrLevel())
                .and(flight.start().fps().count())
                .and(flight.spent().count())
                .and(flight.climbed().count())
                .and(aircraft.radarState().locks().size())
                .and(aircraft.gunnery().attacks())
                .and(aircraft.gunnery().shotsFired().count());
        aircraft.turn()
                .ifPresent(turn -> state.and(turn.hand()).and(turn.rate()).and(turn.fps()));
        return withMoves(candidates.mixesRates() ? state : withDragPaid(state, flight), flight)
                .value();
    }

    /** Adds what is charged only once in a flight, and the first change of facing, which alone is free. */
    private StateHash withDragPaid(StateHash state, Flight flight) {
        flight.hardestRate().ifPresent(state::and);
        boolean faced = flight.has(Move.Kind.FACE) && game.uses(Rule.SUSTAINED_TURNING);
        boolean snapped = flight.has(Move.Kind.SNAP_TURN) && game.uses(Rule.MACH_EFFECTS);
        return state.and((faced ? 1 : 0) + (snapped ? 2 : 0));
    }

    /** 14.F: whether it may roll after its next VFP, and whether it has just rolled. */
    private static int rollState(Flight flight) {
        return (VerticalRolls.hasRolledHere(flight) ? 1 : 0) + (flight.endsWith(Move.Kind.VERTICAL_ROLL) ? 2 : 0);
    }

    /** Adds what later rulings read from the moves so far: counts of their kinds, and the latest FP. */
    private StateHash withMoves(StateHash state, Flight flight) {
        int counts = 0;
        int sinceSlide = 0;
        Move lastFp = null;
        for (Move move : flight.moves()) {
            counts += switch (move.kind()) {
                case VFP -> 1;
                case BONUS_VFP -> 1 << 5;
                case SLIDE -> 1 << 10;
                case HALF_ROLL -> 1 << 12;
                case DESCEND -> 1 << 13;
                default -> 0;
            };
            counts |= move.kind() == Move.Kind.UNLOADED ? 1 << 14 : 0;
            sinceSlide = move.kind() == Move.Kind.SLIDE
                    ? Maneuvers.FPS_BETWEEN_SLIDES
                    : Math.max(0, sinceSlide - (move.kind().isFp() ? 1 : 0));
            lastFp = move.kind().isFp() ? move : lastFp;
        }
        state.and(counts)
                .and(candidates.slidesTwice() ? sinceSlide : 0)
                .and(flight.has(Move.Kind.VERTICAL_ROLL) ? rollState(flight) : 0);
        if (lastFp != null && lastFp.kind().isManeuver() && !lastFp.kind().isSlide()) {
            state.and(lastFp.kind().isRoll() ? 1 : 2).and(lastFp.isToward(Hand.L) ? 1 : 0);
        } else if (lastFp != null && lastFp.rate().isPresent() && game.uses(Rule.ANGLE_OF_BANK)) {
            state.and(3).and(lastFp.isToward(Hand.L) ? 1 : 0);
        }
        return state;
    }
}
