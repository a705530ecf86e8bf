package airsup.pilot.opponent;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.pilot.model.EndState;
import airsup.pilot.model.Eyesight;
import airsup.pilot.model.Sightline;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/** The pilot against one enemy: what it is worth, in victory points and with no search, to end a game-turn so. */
final class Matchup {
    private static final double MINOR_FOE = 0.3;

    final GunThreat guns;
    final MissileThreat missiles;

    /** Whether it means to come to grips with him. */
    final boolean closes;

    private final GunThreat hisGuns;
    private final MissileThreat hisMissiles;
    private final Combatant me;
    private final Combatant foe;
    private final Eyesight myEyes;
    private final Eyesight hisEyes;
    private final boolean chosen;
    private final OptionalDouble fixedOrder;
    private final double position;
    private final double exposure;
    private final double advantage;
    private final double closing;
    private final double keenness;
    private final double gunChance;
    private final double firstShot;
    private final double gunDanger;
    private final double missileChance;
    private final double missileDanger;
    private final double myTempo;
    private final double hisTempo;
    private final double myFollowUp;
    private final double hisFollowUp;
    private final double speed;
    private final double height;

    /** A game-turn, counted from this one, and what each may attack with in it. */
    record Turn(int time, Readiness mine, Readiness his) {}

    /**
     * How a game-turn has ended, and how the next is likely to begin.
     *
     * @param launches the harm of its missile, less that of his
     * @param standing what position and energy promise
     * @param shots the same for the gun shot of whoever flies first
     * @param initiative what the rest of the next game-turn is worth, where it is not searched
     * @param first the chance that the pilot flies first in that
     */
    record Outcome(double launches, double standing, double shots, double initiative, double first, Turn next) {}

    /**
     * Energy and pursuit are counted against the chosen enemy only.
     *
     * @param rashness from 0 to 1: how sure it is that he is a {@link Pursuer}, who will offer safe shots in time
     */
    Matchup(Evaluation evaluation, Combatant foe, MissileThreat hisMissiles, boolean chosen, double rashness) {
        this.keenness = evaluation.aggression * (chosen ? 1 : MINOR_FOE);
        double atRisk = foe.weapons().any() ? evaluation.me.worth() : 0;
        this.me = evaluation.me;
        this.foe = foe;
        this.chosen = chosen;
        this.guns = GunThreat.to(evaluation, foe);
        this.hisGuns = GunThreat.from(evaluation, foe);
        this.missiles = new MissileThreat(evaluation, me, foe);
        this.hisMissiles = hisMissiles;
        this.myEyes = new Eyesight(evaluation.game, me.aircraft(), foe.aircraft());
        this.hisEyes = new Eyesight(evaluation.game, foe.aircraft(), me.aircraft());
        this.fixedOrder = fixedOrder(evaluation.game);
        this.position = evaluation.weight(Weight.POSITION) * keenness * foe.worth();
        this.exposure = evaluation.weight(Weight.EXPOSURE) * atRisk;
        this.advantage = fixedOrder.isPresent()
                ? 0
                : evaluation.weight(Weight.ADVANTAGE) * (keenness * foe.worth() + atRisk) / 2;
        this.closing = !chosen || evaluation.objective.isPresent()
                ? 0
                : evaluation.weight(Weight.CLOSING) * (keenness > 0 ? 1 : -1);
        this.closes = closing > 0;
        double patience = foe.weapons().any() ? rashness * evaluation.patience() : 0;
        double caution = 1 + patience * (evaluation.weight(Weight.PATIENT_CAUTION) - 1);
        this.gunChance = 1 - patience * (1 - evaluation.weight(Weight.GUN_CHANCE));
        this.firstShot = 1 - patience * (1 - evaluation.weight(Weight.FIRST_SHOT));
        this.gunDanger = caution * evaluation.weight(Weight.GUN_DANGER);
        this.missileChance = evaluation.weight(Weight.MISSILE_CHANCE) / (1 + evaluation.missilesAfter(foe));
        this.missileDanger = caution * evaluation.weight(Weight.MISSILE_DANGER);
        this.myTempo = foe.aircraft().isScripted() ? 0 : evaluation.weight(Weight.TEMPO) * keenness * foe.worth();
        this.hisTempo = evaluation.weight(Weight.TEMPO) * atRisk;
        this.myFollowUp = evaluation.weight(Weight.FOLLOW_UP) * keenness * missileChance * missiles.usualHarm();
        this.hisFollowUp = evaluation.weight(Weight.FOLLOW_UP) * missileDanger * hisMissiles.usualHarm();
        boolean missileFight = foe.weapons().any() && (missiles.isArmed() || hisMissiles.isArmed());
        this.speed = chosen ? evaluation.weight(missileFight ? Weight.MISSILE_FIGHT_SPEED : Weight.SPEED) : 0;
        this.height = chosen ? evaluation.weight(Weight.HEIGHT) : 0;
    }

    private OptionalDouble fixedOrder(Game game) {
        Predicate<Aircraft> leads = aircraft -> aircraft.isScripted()
                || game.setup().first().filter(aircraft.identity()::answersTo).isPresent();
        if (leads.test(foe.aircraft()) || leads.test(me.aircraft())) {
            return OptionalDouble.of(leads.test(foe.aircraft()) ? 0 : 1);
        }
        return game.uses(Rule.ORDER_OF_FLIGHT) ? OptionalDouble.empty() : OptionalDouble.of(0.5);
    }

    /** The worth of the best gun shot in its next flight, if he stays where he is. */
    double chance(EndState mine, EndState his) {
        return keenness * guns.best(mine, his);
    }

    /** The same, where he may yet spoil it. */
    double contestedChance(EndState mine, EndState his) {
        return gunChance * chance(mine, his);
    }

    /** What it fears of his. */
    double danger(EndState mine, EndState his) {
        return gunDanger * hisGuns.best(his, mine);
    }

    double returnFire(int range) {
        return gunDanger * hisGuns.headOn(range);
    }

    /** Whoever is engaged, or cannot see the other, flies first and has no shot (13.A, 16.A). */
    Outcome outcome(EndState mine, EndState his, Turn turn) {
        Sightline out = Sightline.of(mine, his);
        Sightline back = Sightline.of(his, mine);
        boolean iSee = myEyes.sees(mine, his, out);
        boolean heSees = hisEyes.sees(his, mine, back);
        MissileThreat.Shot myShot = missiles.best(mine, his, out, turn.mine, heSees);
        MissileThreat.Shot hisShot = hisMissiles.best(his, mine, back, turn.his, iSee);
        double iAttack = iSee ? 1 - hisShot.pins() : 0;
        double heAttacks = heSees ? 1 - myShot.pins() : 0;
        double first = chanceOfFlyingFirst(out, back);
        double iLead = iAttack * heAttacks * first;
        double heLeads = iAttack * heAttacks * (1 - first);
        double iAlone = iAttack * (1 - heAttacks);
        double heAlone = heAttacks * (1 - iAttack);
        Turn next = new Turn(turn.time + 1, readiness(iSee, hisShot), readiness(heSees, myShot));
        boolean even = fixedOrder.isPresent() || (next.mine == Readiness.READY) == (next.his == Readiness.READY);
        return new Outcome(
                missileChance * myShot.harm() - missileDanger * hisShot.harm(),
                prospects(mine, his, out, back),
                (iLead == 0 ? 0 : iLead * firstShot * chance(mine, his))
                        - (heLeads == 0 ? 0 : heLeads * danger(mine, his)),
                nearness(mine, out)
                        * (iAlone * myTempo
                                + (iAlone + heLeads) * myFollowUp
                                - heAlone * hisTempo
                                - (heAlone + iLead) * hisFollowUp),
                even ? first : next.mine == Readiness.READY ? 0 : 1,
                next);
    }

    private static Readiness readiness(boolean sees, MissileThreat.Shot incoming) {
        return !sees ? Readiness.BLIND : incoming.pins() >= 0.5 ? Readiness.BARRED : Readiness.READY;
    }

    private double chanceOfFlyingFirst(Sightline out, Sightline back) {
        boolean over = out.isAdvantage();
        return fixedOrder.orElse(over == back.isAdvantage() ? 0.5 : over ? 0 : 1);
    }

    /** 1 within a flight of each other, and less beyond. */
    private static double nearness(EndState mine, Sightline out) {
        return Math.min(1, (mine.fps() + 1) / (out.range() + 1));
    }

    double prospects(EndState mine, EndState his) {
        return prospects(mine, his, Sightline.of(mine, his), Sightline.of(his, mine));
    }

    /** What position and energy promise for the game-turns that are not searched. */
    private double prospects(EndState mine, EndState his, Sightline out, Sightline back) {
        double edge = (out.isAdvantage() ? 1 : 0) - (back.isAdvantage() ? 1 : 0);
        return position * out.positionQuality()
                - exposure * back.positionQuality()
                + advantage * edge * nearness(mine, out)
                + closing * pursuit(mine, out)
                + (chosen ? me.energy(mine, speed, height) - foe.energy(his, speed, height) : 0);
    }

    /** In hexes: being near, pointing at him and, from afar, doing so at speed. */
    static double pursuit(EndState mine, Sightline out) {
        return 5 * out.lead() - out.range() + 2 * mine.speed() * out.lead() * Math.min(1, out.range() / 20);
    }
}
