package airsup.table;

import airsup.dice.Cup;
import airsup.dice.Die;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Owed;
import airsup.game.Report;
import airsup.game.Snapshot;
import airsup.referee.Referee;
import airsup.referee.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Gives the referee one input, and then every die that it asks for and the cup can supply. */
final class Dealer {
    private final List<Report> reports = new ArrayList<>();
    private final List<Die> dice = new ArrayList<>();
    private Cup cup;
    private Ruling ruling;

    /** What came of a line. */
    record Dealt(Snapshot after, Owed owed, List<Report> reports, List<Die> dice) {}

    private Dealer(Cup cup, Ruling first) {
        this.cup = cup;
        this.ruling = first;
        reports.addAll(first.reports());
    }

    /** If the players have said so, the program rolls the first die even though they are asked for the others. */
    static Dealt deal(Cup cup, Ruling first, boolean programRollsFirst) {
        Dealer dealer = new Dealer(cup, first);
        boolean mayRoll = programRollsFirst;
        boolean unjudged = first.provisional();
        while (dealer.ruling.owed() instanceof Owed.DieRoll owed
                && (mayRoll || !cup.asks() || !dealer.cup.queue().isEmpty())) {
            dealer.give(dealer.draw(owed));
            if (unjudged) {
                unjudged = !dealer.judge();
            }
            mayRoll = false;
        }

        return new Dealt(
                new Snapshot(dealer.ruling.game(), dealer.cup),
                dealer.ruling.owed(),
                dealer.reports,
                List.copyOf(dealer.dice));
    }

    private Die draw(Owed.DieRoll owed) {
        List<Integer> queue = cup.queue();
        if (queue.isEmpty()) {
            return Die.rolled(cup.seed(), ruling.game().turn(), owed.roll(), owed.count());
        }
        cup = cup.withQueue(Lists.rest(queue));
        return new Die(queue.get(0), true);
    }

    private void give(Die die) {
        dice.add(die);
        ruling = Referee.step(ruling.game(), new Input.Thrown(die), Set.of());
        reports.addAll(ruling.reports());
    }

    /**
     * An order that had to wait for the dice of earlier phases is judged as soon as they are rolled, and a refusal then
     * takes them back. Says whether it could be judged yet.
     */
    private boolean judge() {
        for (Report report : ruling.reports()) {
            if (report instanceof Report.CutShort cut) {
                throw cut.why();
            }
        }
        return Referee.judge(ruling.game());
    }
}
