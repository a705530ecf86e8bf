package airsup.pilot.opponent;

import airsup.board.Pose;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Burst;
import airsup.game.aircraft.SightArc;
import airsup.game.input.Choice;
import airsup.game.missile.Missile;
import airsup.rules.missiles.Missiles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The choices that are no part of a flight. */
final class NonFlightChoices {
    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft me;

    NonFlightChoices(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.me = evaluation.me.aircraft();
    }

    List<Advice> choose(Phase phase) {
        Stream<Advice> candidates =
                switch (phase) {
                    case LOCK_BREAKING -> ChaffDrops.againstLocks(evaluation).stream();
                    case SIGHTING -> look();
                    case ENGAGING -> Stream.of(new Engaging(evaluation).order());
                    case RETURN_FIRE ->
                        Stream.of(Burst.FULL, Burst.SNAP)
                                .map(burst -> order(new Choice.ReturnFire(burst), "The shot costs no position"));
                    case TAILING ->
                        game.enemiesOf(me).stream()
                                .map(enemy -> order(
                                        new Choice.Tail(Optional.of(enemy.name())),
                                        "It will fly straight after " + enemy.name()));
                    case LAUNCH -> new LaunchChoices(evaluation).orders();
                    case RADAR -> RadarWork.orders(evaluation);
                    case LEAVING -> leave();
                    default -> Stream.empty();
                };
        return candidates.filter(advice -> advice.isLegalIn(game)).limit(2).toList();
    }

    private Advice order(Choice choice, String why) {
        return Advice.of(me, choice, why);
    }

    /** The two arcs that hold the most that matters: a missile on its way, the chosen enemy, then the others. */
    private Stream<Advice> look() {
        ToDoubleFunction<List<SightArc>> interest = arcs -> {
            Predicate<Pose> seen = pose -> arcs.stream().anyMatch(arc -> arc.covers(me.pose(), pose.position()));
            double total = 10.0
                    * Missiles.after(game, me.name()).stream()
                            .map(Missile::pose)
                            .filter(seen)
                            .count();
            for (int i = 0; i < evaluation.foes.size(); i++) {
                total += seen.test(evaluation.foes.get(i).aircraft().pose()) ? 3.0 / (1 + 2 * i) : 0;
            }
            return total;
        };
        return IntStream.range(0, 12)
                .mapToObj(SightArc::new)
                .map(arc -> List.of(arc, arc.next()))
                .filter(arcs -> interest.applyAsDouble(arcs) > 0)
                .sorted(Comparator.comparingDouble(arcs -> -interest.applyAsDouble(arcs)))
                .map(arcs -> order(new Choice.Look(Optional.of(arcs), false), "The greatest danger lies that way"));
    }

    private Stream<Advice> leave() {
        boolean done = game.uses(Rule.FUEL)
                && (evaluation.isShortOfFuel()
                        || (evaluation.wantsToLeave() && evaluation.objective.isEmpty() && !evaluation.foes.isEmpty()));
        return done ? Stream.of(order(new Choice.Disengage(), "It has nothing left to fight with")) : Stream.empty();
    }
}
