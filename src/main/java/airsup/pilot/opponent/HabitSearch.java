package airsup.pilot.opponent;

import airsup.pilot.model.EndState;
import airsup.pilot.model.FlightTree;
import airsup.pilot.model.Habit;
import airsup.pilot.model.Sightline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Plans against an enemy who goes on as he has. Only the pilot has choices then, so it can look much further. */
final class HabitSearch {
    /** The lines that are followed at once. */
    private static final int LINES = 4;

    /** What it fears of the guns of an enemy who only repeats himself. */
    private static final double DANGER = 0.5;

    private static final int INTERCEPT_TURNS = 6;

    private final Matchup matchup;
    private final Habit habit;
    private final boolean hasFlown;
    private final int turnsLeft;
    private final double intercept;
    private final double nextTurn;

    private record Line(FlightTree flights, Matchup.Turn next, double gained, double value) {}

    HabitSearch(Evaluation evaluation, Combatant foe, Matchup matchup, Habit habit) {
        this.matchup = matchup;
        this.habit = habit;
        this.hasFlown = foe.aircraft().hasFlown();
        this.turnsLeft = evaluation.turnsLeft;
        this.intercept = matchup.closes ? evaluation.weight(Weight.INTERCEPT) : 0;
        this.nextTurn = evaluation.weight(Weight.NEXT_TURN);
    }

    /** Of a flight that ends so, under this danger from his guns, and of the best of so many more. */
    double value(FlightTree mine, Matchup.Turn now, double danger, int turns) {
        List<Line> lines = List.of(line(mine, now, -DANGER * danger, 1));
        double share = 1;
        for (int time = 1; time <= Math.min(turns, turnsLeft); time++) {
            share *= nextTurn;
            List<Line> longer = new ArrayList<>();
            for (Line line : lines) {
                for (FlightTree end :
                        ShortList.byFacing(line.flights.usual(), LINES, one -> line(one, line.next, 0, 1).value)) {
                    longer.add(line(end, line.next, line.gained, share));
                }
            }
            longer.sort(Comparator.comparingDouble(line -> -line.value));
            lines = longer.subList(0, Math.min(LINES, longer.size()));
        }
        return lines.get(0).value;
    }

    /** A line that ends so in this game-turn. It has gained its launch, and the gun shot of the flight that follows. */
    private Line line(FlightTree flights, Matchup.Turn turn, double before, double share) {
        EndState mine = flights.end();
        int flown = turn.time() + (hasFlown ? 0 : 1);
        EndState his = habit.ends().get(flown);
        Matchup.Outcome outcome = matchup.outcome(mine, his, turn);
        double standing = outcome.standing() - intercept * hexesShort(mine, flown, turnsLeft - turn.time());
        if (turn.time() >= turnsLeft) {
            return new Line(flights, outcome.next(), before, before + share * standing / 10);
        }
        double first = outcome.first();
        double shots = 0;
        if (outcome.next().mine() == Readiness.READY) {
            shots += first == 0 ? 0 : first * matchup.chance(mine, his);
            shots += first == 1
                    ? 0
                    : (1 - first) * matchup.chance(mine, habit.ends().get(flown + 1));
        }
        if (outcome.next().his() == Readiness.READY && first < 1) {
            shots -= (1 - first) * DANGER * matchup.danger(mine, his);
        }
        double gained = before + share * (outcome.launches() + nextTurn * shots + (1 - nextTurn) * standing);
        return new Line(flights, outcome.next(), gained, gained + share * nextTurn * standing);
    }

    /** How far it is from meeting him at some point of his path, with a price on each game-turn that that takes. */
    private double hexesShort(EndState mine, int flown, int turns) {
        int foreseen = Math.min(Math.min(turns, INTERCEPT_TURNS), habit.ends().size() - flown - 1);
        double least = 0;
        for (int turn = 1; turn <= foreseen; turn++) {
            Sightline line = Sightline.of(mine, habit.ends().get(flown + turn));
            double toGo = line.range() + 4 * (1 - line.lead()) - turn * (mine.speed() + 0.15 * (turn - 1));
            double hexes = Math.max(0, toGo) + 1.5 * turn + 2 * (1 - line.tail());
            least = turn == 1 ? hexes : Math.min(least, hexes);
        }
        return least;
    }
}
