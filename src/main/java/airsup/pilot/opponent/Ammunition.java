package airsup.pilot.opponent;

import airsup.game.Skill;
import airsup.game.aircraft.Burst;
import airsup.game.scenario.Scoring;

/** Whether a gun attack is worth its shots: they are priced at what they could be expected to do later. */
final class Ammunition {
    /** What 9.C's modifier for a snap shot takes off the chance to hit. */
    private static final int SNAP_PERCENT = 20;

    private final double perAttack;
    private final double perShot;

    Ammunition(Evaluation evaluation) {
        boolean conserves = evaluation.skill != Skill.NOVICE && !evaluation.foes.isEmpty();
        double points = conserves
                ? Objective.pointsFor(evaluation.game, evaluation.me.aircraft(), Scoring.Event.GUN_ATTACK)
                : 0;
        this.perAttack = points * evaluation.pointValue(evaluation.me);
        // Points that are needed for a victory are taken when they are offered.
        double later = evaluation.keepsScore() ? points : perAttack;
        this.perShot = conserves ? price(evaluation, evaluation.foes.get(0), later) : 0;
    }

    /** A target that is flown by a table gives better chances than a pilot does, and more of them. */
    private static double price(Evaluation evaluation, Combatant foe, double perAttack) {
        boolean easy = foe.aircraft().isScripted();
        double chancesLeft = evaluation.turnsLeft * (easy ? 0.7 : 0.3);
        double scarcity =
                Math.min(1, chancesLeft / Math.max(0.5, evaluation.me.weapons().shots()));
        double unharmed =
                1 - Evaluation.damageFraction(foe.aircraft(), foe.aircraft().damage());
        return scarcity
                * ((easy ? 0.5 : evaluation.weight(Weight.AMMUNITION)) * foe.worth() * unharmed + 2 * perAttack);
    }

    double profit(double harm, Burst burst) {
        return harm + perAttack - perShot * burst.shots().count() / 2;
    }

    /** Of a full burst with this chance to hit, or of a snap shot in its place, or of holding fire. */
    double bestProfit(double harm, int percent) {
        double snapHarm = harm * Math.max(0, percent - SNAP_PERCENT) / Math.max(1, percent);
        return Math.max(0, Math.max(profit(harm, Burst.FULL), profit(snapHarm, Burst.SNAP)));
    }
}
