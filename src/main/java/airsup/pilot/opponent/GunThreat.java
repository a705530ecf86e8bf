package airsup.pilot.opponent;

import airsup.cards.Gun;
import airsup.dice.Roll;
import airsup.game.scenario.Scoring;
import airsup.pilot.model.EndState;
import airsup.pilot.model.GunReach;
import airsup.pilot.model.Sketch;
import airsup.rules.damage.Hit;
import java.util.Optional;

/** What one aircraft's guns could do to another, wherever the two are. */
final class GunThreat {
    /** A second shot is taken only if the first has left something to fire at. */
    static final double SECOND_SHOT = 0.7;

    private final Combatant firer;
    private final Combatant target;
    private final Optional<GunReach> reach;

    /** Of an attack, by its number to hit. */
    private final double[] worth = new double[Roll.FACES + 1];

    private GunThreat(Evaluation evaluation, Combatant firer, Combatant target, Optional<Ammunition> ammunition) {
        Optional<Gun> gun = firer.weapons().gun();
        this.firer = firer;
        this.target = target;
        this.reach = gun.map(mounted -> new GunReach(
                firer.performance(),
                mounted,
                target.aircraft(),
                ammunition.isPresent() && target.weapons().gun().isPresent()));
        double harm = gun.map(mounted ->
                        Evaluation.harm(evaluation.game, new Hit(target.aircraft(), mounted.rating()), target))
                .orElse(0.0);
        double points = ammunition.isPresent()
                ? 0
                : evaluation.pointValue(firer)
                        * Objective.pointsFor(evaluation.game, firer.aircraft(), Scoring.Event.GUN_ATTACK);
        // An attack that cannot hit may still score, which only one who keeps the score plans for.
        for (int number = evaluation.keepsScore() ? 0 : 1; number <= Roll.FACES; number++) {
            double expected = harm * number / Roll.FACES;
            int percent = 10 * number;
            worth[number] =
                    ammunition.map(stock -> stock.bestProfit(expected, percent)).orElse(expected + points);
        }
    }

    /** The pilot's own, which counts the price of its shots. */
    static GunThreat to(Evaluation evaluation, Combatant foe) {
        return new GunThreat(evaluation, evaluation.me, foe, Optional.of(evaluation.ammunition));
    }

    static GunThreat from(Evaluation evaluation, Combatant foe) {
        return new GunThreat(evaluation, foe, evaluation.me, Optional.empty());
    }

    /** The worth of the best attack in the firer's next flight, on a target that stays where it is. */
    double best(EndState from, EndState to) {
        return reach.isEmpty() ? 0 : worth(reach.get().best(from, to));
    }

    private double worth(int number) {
        return number == GunReach.NONE ? 0 : worth[number];
    }

    double headOn(int range) {
        return reach.isEmpty() ? 0 : worth[reach.get().headOn(range)];
    }

    /** The worth of the attacks along this flight, on the target where it now stands. */
    double along(Sketch sketch) {
        return reach.isEmpty() ? 0 : reach.get().along(firer.now(), sketch, target.now(), this::worth, SECOND_SHOT);
    }

    /** Whether the flight in hand could bring the target within range. One that flies by turns with it will have moved. */
    boolean isInReach() {
        return firer.weapons().shots() > 0
                && firer.aircraft().isFree()
                && !target.aircraft().isInFlight()
                && firer.now().rangeTo(target.now()) <= firer.now().fps() + 2;
    }
}
