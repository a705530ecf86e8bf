package airsup.pilot.opponent;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Choice;
import airsup.game.missile.Decoy;
import airsup.game.missile.Missile;
import airsup.rules.Edition;
import airsup.rules.missiles.Missiles;
import java.util.List;

/** Rule 16: whether to engage the missiles that are after it, at the cost of its shots and its lock-ons. */
final class Engaging {
    /** The chance that is put on any one missile's hit. */
    private static final double HIT = 0.5;

    /** The share of hits that engaging averts by flying alone, and with decoys. */
    private static final double DODGED = 0.4;

    private static final double DECOYED = 0.8;

    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft me;

    Engaging(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.me = evaluation.me.aircraft();
    }

    /** A novice always engages. */
    Advice order() {
        List<Missile> incoming = arrivingAt(me);
        if (evaluation.skill != Skill.NOVICE && incoming.isEmpty()) {
            return Advice.of(me, new Choice.Engage(false), "No missile can arrive in this game-turn");
        } else if (evaluation.skill != Skill.NOVICE && givenUp() > saved(incoming)) {
            return Advice.of(me, new Choice.Engage(false), "To engage would lose its own missile, which is arriving");
        }
        return Advice.of(me, new Choice.Engage(true), "A missile can arrive in this game-turn");
    }

    private List<Missile> arrivingAt(Aircraft target) {
        return Lists.filter(
                Missiles.after(game, target.name()),
                missile -> missile.pose().rangeTo(target.pose())
                        <= Edition.missileFlight(game).speed(missile, game.turn())
                                + target.speed().ceil());
    }

    /** The worth of the arriving missiles that depend on its lock-ons, against targets that engage them. */
    private double givenUp() {
        double worth = 0;
        for (Targets.Target target : evaluation.targets.all()) {
            Combatant foe = target.foe();
            List<Missile> guided = Lists.filter(
                    arrivingAt(foe.aircraft()),
                    missile -> missile.needsLock() && missile.launcher().equals(me.name()));
            worth += foe.worth() * anyHit(guided) * (1 - averted(foe.aircraft(), guided));
        }
        return worth;
    }

    private double saved(List<Missile> incoming) {
        return evaluation.me.worth() * anyHit(incoming) * averted(me, incoming);
    }

    private static double anyHit(List<Missile> missiles) {
        return 1 - Math.pow(1 - HIT, missiles.size());
    }

    /** One whose stock is a secret is taken to have decoys. */
    private double averted(Aircraft target, List<Missile> missiles) {
        boolean decoys = game.uses(Rule.ELECTRONIC_WARFARE)
                && (target.identity().veiled()
                        || Lists.any(
                                missiles,
                                missile -> target.defense()
                                                .stock(Decoy.Kind.against(
                                                        missile.data().seeker()))
                                        > 0));
        return decoys ? DECOYED : DODGED;
    }
}
