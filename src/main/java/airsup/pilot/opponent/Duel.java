package airsup.pilot.opponent;

import airsup.board.AngleOff;
import airsup.cards.MovementTables;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.pilot.model.EndState;
import airsup.pilot.model.FlightTree;
import airsup.pilot.model.Habit;
import airsup.pilot.model.Sightline;
import airsup.pilot.opponent.Matchup.Turn;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Searches the best flights of the pilot and one enemy, on the model of flight, for some game-turns. Values are in
 * victory points.
 */
final class Duel {
    /** The flights that a side is followed through when the other has yet to answer, and when it has. */
    private static final int FIRST_FLIGHTS = 4;

    private static final int SECOND_FLIGHTS = 2;

    private static final int DIRECT_FLIGHTS = 2;
    private static final int LIKELY_REPLIES = 8;

    /** An ace studies an enemy who is within so many flights, and works out his direct flight for so many game-turns. */
    private static final int STUDIED_RANGE = 4;

    private static final int STUDIED_TURNS = 2;

    final Combatant foe;
    private final Combatant me;
    private final Game game;
    private final Matchup matchup;
    private final Pursuer pursuer;
    private final Habit habit;
    private final HabitSearch againstHabit;
    private final FlightTree hisFlights;
    private final Turn now;
    private final int turnsLeft;
    private final double nextTurn;
    private final double bestReply;
    private final double directReply;

    /** Whether he is near, has yet to fly, and can choose how. */
    private final boolean replies;

    /** Whether it tries hundreds of his flights, where a few dozen would otherwise stand for them. */
    private final boolean studied;

    /** The flights that he would make if he came at one of the pilot's friends. */
    private final List<FlightTree> atFriends;

    private @Nullable List<FlightTree> likelyReplies;

    Duel(Evaluation evaluation, Combatant foe, boolean chosen) {
        this.game = evaluation.game;
        this.me = evaluation.me;
        this.foe = foe;
        MissileThreat hisMissiles = new MissileThreat(evaluation, foe, me);
        this.pursuer = new Pursuer(evaluation, foe, hisMissiles);
        this.studied = evaluation.skill == Skill.ACE && !foe.aircraft().isScripted() && isNear(me.now(), STUDIED_RANGE);
        double rashness = studied ? pursuer.likelihood() : 0;
        this.matchup = new Matchup(evaluation, foe, hisMissiles, chosen, rashness);
        this.habit = Habit.of(foe.performance(), foe.now());
        this.againstHabit = new HabitSearch(evaluation, foe, matchup, habit);
        this.hisFlights = new FlightTree(foe.performance(), foe.now());
        this.now = new Turn(
                0,
                Readiness.of(game, me.aircraft(), foe.aircraft()),
                Readiness.of(game, foe.aircraft(), me.aircraft()));
        this.turnsLeft = evaluation.turnsLeft;
        this.nextTurn = evaluation.weight(Weight.NEXT_TURN);
        this.bestReply = evaluation.weight(Weight.BEST_REPLY);
        this.directReply = (1 - rashness) * evaluation.weight(Weight.DIRECT_REPLY)
                + rashness * evaluation.weight(Weight.PURSUERS_REPLY);
        this.replies = !foe.aircraft().hasFlown() && !foe.aircraft().isScripted() && isNear(me.now(), 2);
        this.atFriends = studied && replies ? comingAt(evaluation.friends) : List.of();
    }

    private List<FlightTree> comingAt(List<Aircraft> quarries) {
        return quarries.stream()
                .map(quarry -> EndState.ahead(game, quarry))
                .filter(end -> isNear(end, 2))
                .map(end -> pursuer.flight(hisFlights, end, now.his()))
                .toList();
    }

    GunThreat guns() {
        return matchup.guns;
    }

    MissileThreat missiles() {
        return matchup.missiles;
    }

    /** 9.A: the harm of his answer to a head-on attack at this range. */
    double returnFire(int range) {
        return foe.aircraft().isFree() ? matchup.returnFire(range) : 0;
    }

    /** Where he is likeliest to end this game-turn. */
    EndState expected() {
        return foe.aircraft().hasFlown()
                ? foe.now()
                : isPredictable() ? habit.ends().get(1) : foe.ahead();
    }

    /** Whether he has repeated himself enough to be relied on. */
    boolean isPredictable() {
        return habit.confidence() >= 0.5 && !foe.aircraft().isScripted();
    }

    /** Of a flight that is not finished, and is likely to end so. */
    double roughValue(EndState mine) {
        return atEnd(mine, expected(), now);
    }

    /** With no search: if he has yet to fly, he answers every flight from the same few. */
    double quickValue(EndState mine) {
        double value = replies
                ? byHisChoice(likelyReplies(), his -> atEnd(mine, his.end(), now)) - dangerNow(mine)
                : atEnd(mine, expected(), now);
        return withHabit(value, new FlightTree(me.performance(), mine), now, 0);
    }

    /** After his reply, if he has yet to fly, and then so many whole game-turns. */
    double value(FlightTree mine, boolean mayLaunch, int turns) {
        Turn turn = mayLaunch ? now : new Turn(0, Readiness.BARRED, now.his());
        int searched = isNear(mine.end(), 2 + turns) ? turns : 0;
        double value = habit.confidence() == 1
                ? 0
                : foe.aircraft().hasFlown()
                        ? atEnd(mine, hisFlights, turn, searched)
                        : afterHisReply(mine, hisFlights, turn, searched);
        return withHabit(value, mine, turn, 2 * turns);
    }

    private double withHabit(double againstBest, FlightTree mine, Turn turn, int turns) {
        return habit.confidence() == 0
                ? againstBest
                : againstBest
                        + habit.confidence()
                                * (againstHabit.value(mine, turn, dangerNow(mine.end()), turns) - againstBest);
    }

    private boolean isNear(EndState mine, int flights) {
        return Sightline.of(mine, foe.now()).range()
                <= flights * Math.max(mine.fps(), foe.now().fps()) + 2;
    }

    private List<FlightTree> likelyReplies() {
        if (likelyReplies == null) {
            likelyReplies =
                    ShortList.byFacing(hisFlights.usual(), LIKELY_REPLIES, his -> -atEnd(me.ahead(), his.end(), now));
        }
        return likelyReplies;
    }

    /** The harm that he can do with guns in this game-turn. */
    private double dangerNow(EndState mine) {
        return foe.aircraft().hasFlown() || now.his() != Readiness.READY ? 0 : matchup.danger(mine, foe.now());
    }

    /** When both have flown, with no search. */
    private double atEnd(EndState mine, EndState his, Turn turn) {
        Matchup.Outcome outcome = matchup.outcome(mine, his, turn);
        return turn.time() >= turnsLeft
                ? outcome.standing() / 10
                : outcome.launches() + outcome.standing() + nextTurn * (outcome.shots() + outcome.initiative());
    }

    /** When both have flown: the launches, and then so many game-turns. */
    private double atEnd(FlightTree mine, FlightTree his, Turn turn, int turns) {
        if (turns == 0 || turn.time() >= turnsLeft) {
            return atEnd(mine.end(), his.end(), turn);
        }
        Matchup.Outcome outcome = matchup.outcome(mine.end(), his.end(), turn);
        double first = outcome.first();
        double later = (first == 0 ? 0 : first * flyingFirst(mine, his, outcome.next(), turns - 1))
                + (first == 1 ? 0 : (1 - first) * flyingSecond(mine, his, outcome.next(), turns - 1));
        return outcome.launches() + (1 - nextTurn) * outcome.standing() + nextTurn * (outcome.shots() + later);
    }

    private double flyingFirst(FlightTree mine, FlightTree his, Turn turn, int turns) {
        EndState likely = his.end().ahead(his.end().fps() / 2);
        double best = Double.NEGATIVE_INFINITY;
        for (FlightTree end : ShortList.byFacing(
                mine.usual(),
                FIRST_FLIGHTS,
                one -> matchup.prospects(one.end(), likely) - danger(one.end(), his.end(), turn))) {
            best = Math.max(best, afterHisReply(end, his, turn, turns));
        }
        return best;
    }

    private double flyingSecond(FlightTree mine, FlightTree his, Turn turn, int turns) {
        ToDoubleFunction<FlightTree> value = end -> afterMyReply(mine, end, turn, turns);
        if (foe.aircraft().isScripted()) {
            return mean(byTable(mine.end(), his.end()), value);
        }
        EndState likely = mine.end().ahead(mine.end().fps() / 2);
        List<FlightTree> wary = ShortList.byFacing(
                his.usual(),
                FIRST_FLIGHTS,
                one -> -matchup.prospects(likely, one.end()) - chance(mine.end(), one.end(), turn));
        return byHisChoice(wary, direct(his.usual(), mine.end().ahead(mine.end().fps()), turn), value);
    }

    private double afterMyReply(FlightTree mine, FlightTree his, Turn turn, int turns) {
        double best = Double.NEGATIVE_INFINITY;
        for (FlightTree end : ShortList.byFacing(
                mine.usual(), turns == 0 ? 1 : SECOND_FLIGHTS, one -> atEnd(one.end(), his.end(), turn))) {
            best = Math.max(best, atEnd(end, his, turn, turns));
        }
        return chance(mine.end(), his.end(), turn) + best;
    }

    private double afterHisReply(FlightTree mine, FlightTree his, Turn turn, int turns) {
        ToDoubleFunction<FlightTree> value = end -> atEnd(mine, end, turn, turns);
        double danger = danger(mine.end(), his.end(), turn);
        if (foe.aircraft().isScripted()) {
            return mean(byTable(mine.end(), his.end()), value) - danger;
        }
        List<FlightTree> flights = turn.time() == 0 && studied && replies ? threatening(his, mine.end()) : his.usual();
        List<FlightTree> wary = ShortList.byFacing(
                flights, turn.time() == 0 ? FIRST_FLIGHTS : SECOND_FLIGHTS, one -> -atEnd(mine.end(), one.end(), turn));
        List<FlightTree> direct = studied && turn.time() < STUDIED_TURNS
                ? Lists.plus(turn.time() == 0 ? atFriends : List.of(), pursuer.flight(his, mine.end(), turn.his()))
                : direct(flights, mine.end(), turn);
        return byHisChoice(wary, direct, value) - danger;
    }

    /** His usual flights, those that point at the pilot, and those that would have a gun shot in the next. */
    private List<FlightTree> threatening(FlightTree his, EndState mine) {
        return Lists.join(
                his.toward(mine), Lists.filter(his.plain(mine.altitude()), one -> matchup.danger(mine, one.end()) > 0));
    }

    private double chance(EndState mine, EndState his, Turn turn) {
        return turn.mine() == Readiness.READY ? matchup.contestedChance(mine, his) : 0;
    }

    private double danger(EndState mine, EndState his, Turn turn) {
        return turn.his() == Readiness.READY ? matchup.danger(mine, his) : 0;
    }

    /** After each row of the movement table that flies him. */
    private List<FlightTree> byTable(EndState mine, EndState his) {
        int angleOff = AngleOff.of(mine.pose(), his.pose()).degrees();
        return Lists.map(
                Objects.requireNonNull(
                                game.chart(MovementTables.class).evasive().ceilingEntry(angleOff))
                        .getValue(),
                row -> new FlightTree(
                        foe.performance(), his.after(row, foe.performance().ground())));
    }

    /** The flights that best point him at this place. */
    private List<FlightTree> direct(List<FlightTree> flights, EndState mine, Turn turn) {
        return ShortList.byFacing(flights, DIRECT_FLIGHTS, his -> pursuer.lure(his.end(), mine, turn.his()));
    }

    /** He may take one of the flights that are worst for the pilot, or come straight at it. */
    private double byHisChoice(List<FlightTree> wary, List<FlightTree> direct, ToDoubleFunction<FlightTree> value) {
        return (1 - directReply) * byHisChoice(wary, value) + directReply * mean(direct, value);
    }

    private double byHisChoice(List<FlightTree> ends, ToDoubleFunction<FlightTree> value) {
        double least = Double.POSITIVE_INFINITY;
        double sum = 0;
        for (FlightTree end : ends) {
            double one = value.applyAsDouble(end);
            least = Math.min(least, one);
            sum += one;
        }
        return bestReply * least + (1 - bestReply) * sum / ends.size();
    }

    private static double mean(List<FlightTree> ends, ToDoubleFunction<FlightTree> value) {
        double sum = 0;
        for (FlightTree end : ends) {
            sum += value.applyAsDouble(end);
        }
        return sum / ends.size();
    }
}
