package airsup.pilot.opponent;

import airsup.cards.Radar;
import airsup.cards.Severity;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.Move;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Report;
import airsup.pilot.StateHash;
import airsup.pilot.missile.Chase;
import airsup.pilot.model.EndState;
import airsup.pilot.route.BeamSearch;
import airsup.pilot.route.Route;
import airsup.rules.missiles.Missiles;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Weighs flights by playing them out against the missiles that are after them. */
final class Evasion {
    /** The share of an aircraft that is put on a missile that is still coming when the game-turn ends. */
    private static final double STILL_COMING = 0.25;

    /** A missile from close by is met or outflown within so many FPs. */
    private static final int OPENING_FPS = 2;

    private final Game game;
    private final Combatant me;
    private final Hazards hazards;
    private final double fear;
    private final double decoysPrice;

    /**
     * A flight that has been played out.
     *
     * @param surprise by how much that went better than the guess in its value
     */
    record Tried(Route flight, double surprise) {}

    Evasion(Evaluation evaluation, Hazards hazards) {
        this.game = evaluation.game;
        this.me = evaluation.me;
        this.hazards = hazards;
        this.decoysPrice = evaluation.weight(Weight.DECOYS_SPENT) * STILL_COMING;
        this.fear = evaluation.weight(Weight.MISSILE_DANGER) * me.worth();
    }

    /** The best flights that begin in so many different ways. */
    List<Route> unlikeOpenings(List<BeamSearch.Scored> flights, int count) {
        Set<Long> openings = new HashSet<>();
        return flights.stream()
                .sorted()
                .map(BeamSearch.Scored::route)
                .filter(flight -> openings.add(opening(flight)))
                .limit(count)
                .toList();
    }

    private long opening(Route flight) {
        StateHash hash = new StateHash().and(flight.aircraft().power());
        int fps = -me.aircraft().flight().map(Flight::fpsFlown).orElse(0);
        for (Move move : flight.flight().moves()) {
            fps += move.kind().isFp() ? 1 : 0;
            if (move.kind().isFp() && fps <= OPENING_FPS) {
                hash.and(move.pose().position().q())
                        .and(move.pose().position().r())
                        .and(move.pose().altitude())
                        .and(move.pose().facing());
            }
        }
        return hash.value();
    }

    /** One that outflies missiles of known types keeps its decoys. */
    Tried tried(Route flight) {
        Optional<Chase> chase = flight.aircraft().isInPlay() ? chase(flight.order()) : Optional.empty();
        if (chase.isEmpty()) {
            return new Tried(flight, 0);
        }
        Aircraft flown = chase.get().ruling().game().aircraft(me.name());
        double harm = chase.get().fates().stream()
                .mapToDouble(fate -> harm(fate, flown))
                .sum();
        boolean outflies = harm == 0
                && Lists.all(
                        Missiles.after(game, me.name()),
                        missile -> missile.type().isIdentified() && !missile.manual());
        double guessed = hazards.missileRisk(
                EndState.of(game, flight.aircraft()), flight.aircraft().power());
        return new Tried(outflies ? flight.without(Clause.Dispense.class) : flight, guessed - fear * harm);
    }

    /** A radar that guides a missile, and so flies by turns with it, is taken to keep its lock-on. */
    private Optional<Chase> chase(Input order) {
        return Chase.of(game, me.aircraft(), order, InputOptions.PLAIN)
                .filter(this::isFinished)
                .or(() -> Chase.of(Chase.asIfNext(game, me.aircraft()), me.aircraft(), order, InputOptions.PLAIN))
                .filter(this::isFinished);
    }

    private boolean isFinished(Chase chase) {
        return !chase.ruling().game().aircraft(me.name()).isInFlight();
    }

    /** In shares of the aircraft, with the price of the decoys that it takes. */
    private double harm(Chase.Fate fate, Aircraft flown) {
        boolean seeing = fate.coming()
                .filter(missile ->
                        Radar.Arc.FROM_150.covers(missile.pose(), flown.pose().position()))
                .isPresent();
        double undecoyed = fate.undecoyed().doubleValue();
        double spent = (1 - undecoyed) * decoysPrice;
        return seeing
                ? STILL_COMING * undecoyed + spent
                : fate.attack().map(attack -> harm(attack) + spent).orElse(0.0);
    }

    private double harm(Report.Odds attack) {
        Aircraft own = me.aircraft();
        double harm = 0;
        for (Map.Entry<Severity, BigDecimal> result : attack.damage().entrySet()) {
            harm += result.getValue().doubleValue()
                    * (Evaluation.damageFraction(own, own.damage().plus(result.getKey()))
                            - Evaluation.damageFraction(own, own.damage()));
        }
        return harm;
    }
}
