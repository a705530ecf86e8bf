package airsup.table;

import airsup.dice.Cup;
import airsup.dice.Die;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Owed;
import airsup.game.Report;
import airsup.game.Snapshot;
import airsup.pilot.Guidance;
import airsup.referee.Referee;
import airsup.referee.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows one input with every die that the cup can supply, and every segment of a missile that the referee flies. */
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
        boolean unjudged = first.provisional();
        for (Optional<Input> input = dealer.supply(programRollsFirst);
                input.isPresent();
                input = dealer.supply(false)) {
            dealer.ruling = Referee.answer(dealer.ruling.game(), input.get());
            dealer.reports.addAll(dealer.ruling.reports());
            unjudged = unjudged && !dealer.judge();
        }
        return new Dealt(
                new Snapshot(dealer.ruling.game(), dealer.cup),
                dealer.ruling.owed(),
                dealer.reports,
                List.copyOf(dealer.dice));
    }

    /** Empty where it is the players who must answer. */
    private Optional<Input> supply(boolean mayRoll) {
        if (ruling.owed() instanceof Owed.Guidance owed) {
            return Optional.of(new Input.Steered(owed.missile(), Guidance.steer(ruling.game(), owed.missile())));
        }
        if (ruling.owed() instanceof Owed.DieRoll owed
                && (mayRoll || !cup.asks() || !cup.queue().isEmpty())) {
            Die die = draw(owed);
            dice.add(die);
            return Optional.of(new Input.Thrown(die));
        }
        return Optional.empty();
    }

    private Die draw(Owed.DieRoll owed) {
        List<Integer> queue = cup.queue();
        if (queue.isEmpty()) {
            return Die.rolled(cup.seed(), ruling.game().turn(), owed.roll(), owed.count());
        }
        cup = cup.withQueue(Lists.rest(queue));
        return new Die(queue.get(0), true);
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
