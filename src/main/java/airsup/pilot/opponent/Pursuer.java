package airsup.pilot.opponent;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Log;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Move;
import airsup.pilot.model.EndState;
import airsup.pilot.model.FlightTree;
import airsup.pilot.model.Sightline;
import java.util.List;

/** Models an enemy who simply comes at his quarry, whatever he lays himself open to, and judges whether he is one. */
final class Pursuer {
    /** The game-turns before this one that he is judged by. */
    private static final int REMEMBERED = 4;

    /** A flight counts as direct if it has this nearly the {@link #lure} of the one that the model would make. */
    private static final double TOLERANCE = 0.5;

    /** What a direct flight, and any other, multiplies the odds by. A pilot who thinks ahead flies one in four. */
    private static final double DIRECT = 4;

    private static final double INDIRECT = 0.125;

    private final Game game;
    private final Combatant me;
    private final Combatant foe;
    private final MissileThreat hisMissiles;
    private final double perClause;

    Pursuer(Evaluation evaluation, Combatant foe, MissileThreat hisMissiles) {
        this.game = evaluation.game;
        this.me = evaluation.me;
        this.foe = foe;
        this.hisMissiles = hisMissiles;
        this.perClause = evaluation.weight(Weight.CLAUSE);
    }

    /** How much he would like to end so, if all that he cared for was to point at his quarry and launch. */
    double lure(EndState his, EndState quarry, Readiness readiness) {
        Sightline line = Sightline.of(his, quarry);
        double hits = readiness == Readiness.READY ? hisMissiles.hits(his, quarry, line) : 0;
        return Evaluation.aim(his, line) + me.worth() * hits + Evaluation.energyInHand(foe, his);
    }

    /** The flight that he would make from there, at a quarry who ends so. */
    FlightTree flight(FlightTree his, EndState quarry, Readiness readiness) {
        return ShortList.byFacing(
                        his.plain(quarry.altitude()),
                        1,
                        one -> lure(one.end(), quarry, readiness) - perClause * one.clauses())
                .get(0);
    }

    /** From 0 to 1, by the flights in his log. It is a half before he has made any. */
    double likelihood() {
        List<Log.Column> columns = game.log().columns();
        double odds = evidence(game.inPlay());
        for (int back = 1; back <= REMEMBERED; back++) {
            int turn = game.turn() - back;
            odds *= evidence(Lists.map(Lists.filter(columns, column -> column.turn() == turn), Log.Column::aircraft));
        }
        return odds / (1 + odds);
    }

    /** Of one game-turn. A flight that defends or fires shows nothing, as any pilot would make it. */
    private double evidence(List<Aircraft> all) {
        List<Aircraft> quarries = Lists.filter(all, one -> one.isEnemyOf(foe.aircraft()) && one.isInPlay());
        return Lists.first(all, one -> one.name().equals(foe.name()) && !quarries.isEmpty())
                .filter(his -> his.hasFlown() && his.isFree() && !his.flying().has(Move.Kind.GUNS))
                .map(his -> Lists.any(quarries, quarry -> cameAt(his, quarry)) ? DIRECT : INDIRECT)
                .orElse(1.0);
    }

    private boolean cameAt(Aircraft his, Aircraft quarry) {
        EndState start = EndState.before(quarry);
        EndState aimedAt =
                quarry.hasFlown() && quarry.flying().place() < his.flying().place()
                        ? EndState.here(quarry)
                        : start.ahead(start.fps());
        FlightTree best = flight(new FlightTree(foe.performance(), EndState.before(his)), aimedAt, Readiness.READY);
        return lure(EndState.here(his), aimedAt, Readiness.READY)
                >= lure(best.end(), aimedAt, Readiness.READY) - TOLERANCE;
    }
}
