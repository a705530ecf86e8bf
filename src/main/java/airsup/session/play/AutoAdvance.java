package airsup.session.play;

import airsup.dice.DiceState;
import airsup.dice.Die;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Seats;
import airsup.game.Snapshot;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.pilot.missile.Guidance;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.opponent.SetUpChoices;
import airsup.referee.HeldOrders;
import airsup.referee.Referee;
import airsup.referee.Ruling;
import airsup.secrets.Secrets;
import airsup.store.record.ComputerOrder;
import airsup.store.record.History;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Follows one input with every die that needs no player, every segment of a missile that the referee flies, every
 * held order whose turn comes, and every order of the computer's pilots. All of that is one line of the record, and so is undone together.
 */
public final class AutoAdvance {
    private final List<Report> reports = new ArrayList<>();
    private final List<Die> dice = new ArrayList<>();
    private final List<Stage> stages = new ArrayList<>();
    private final List<ComputerOrder> orders = new ArrayList<>();
    private final Optional<Playback> playback;
    private final boolean screened;
    private final List<Input.Order> heldBefore;
    private DiceState diceState;
    private Ruling ruling;

    /** Whether the players have been shown something, which a refusal of the line could not take back. */
    private boolean committed;

    /** The game after one of the referee's steps within a line, and how many of the line's reports had been made. */
    public record Stage(Game game, int reports) {}

    /** What came of a line. */
    public record Dealt(
            Snapshot after,
            Owed owed,
            List<Report> reports,
            List<Die> dice,
            List<Stage> stages,
            List<ComputerOrder> orders) {
        /** Whether it stopped short of a choice or a mishap that the players had yet to see. */
        boolean stopped() {
            return Lists.any(
                    reports, report -> report instanceof Report.StoppedShort || report instanceof Report.StoppedBefore);
        }
    }

    /**
     * Goes on from a ruling.
     *
     * @param screened whether the screen hides secrets, so that no die may be asked for that would tell one by being owed
     * @param recorded the entry that is being played over, whose orders the computer then gives again
     */
    AutoAdvance(DiceState diceState, Ruling first, boolean screened, Optional<History.Entry> recorded) {
        this.playback = recorded.map(Playback::of);
        this.diceState = diceState;
        this.screened = screened;
        this.heldBefore = first.game().agenda().held();
        this.ruling = first;
        take(first);
    }

    public static Dealt deal(DiceState diceState, Ruling first) {
        return new AutoAdvance(diceState, first, false, Optional.empty()).resume(false);
    }

    /** If the players have said so, the program rolls the first die even though they are asked for the others. */
    Dealt resume(boolean programRollsFirst) {
        carryOn(programRollsFirst);
        return dealt();
    }

    /**
     * A typed line. Once a die is rolled it stands, and the line can only be cut short: a refusal would take back dice
     * that it had told. One that the players are forcing is thrown all the same, for the line to be given again.
     */
    Dealt give(Input input, InputOptions options, Predicate<Refusal> forced) {
        if (input instanceof Input.Order order && !ruling.game().agenda().held().isEmpty()) {
            standAt(HeldOrders.replacedBy(ruling.game(), order));
        }
        try {
            if (reachesFlights(input, options)) {
                giveInParts(input, options);
            }
        } catch (Refusal refusal) {
            // No game can be saved with a missile's segment owed.
            if (!committed || forced.test(refusal) || ruling.owed() instanceof Owed.Guidance) {
                throw refusal;
            }
            reports.add(new Report.CutShort(refusal));
        }
        for (Report report : reports) {
            if (report instanceof Report.CutShort cut && forced.test(cut.why())) {
                throw cut.why();
            }
        }
        return dealt();
    }

    /**
     * Where dice or secrets decide whether a line is legal, the phases that it skips are played first, by themselves.
     * Says whether that has left the line to be given, and has not stopped for a choice.
     */
    private boolean reachesFlights(Input input, InputOptions options) {
        Game game = ruling.game();
        if (!skipsPhase(input)
                || !(Secrets.decideEarlyPhases(game)
                        || Referee.step(game, input, options).provisional())) {
            return true;
        }
        if (input == Input.Go.NEXT && Lists.any(game.inPlay(), one -> HeldOrders.needsOrder(game, one))) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "The flights come before next").withRemedy("start");
        }
        requireFlyable(game, input, options);
        while (skipsPhase(input) && !dealt().stopped()) {
            step(Input.Go.START, options);
            committed = true;
        }
        return !dealt().stopped();
    }

    /** Refuses a flight that would be illegal even if its aircraft saw everything and flew first. */
    private static void requireFlyable(Game game, Input input, InputOptions options) {
        if (!game.sky().missiles().isEmpty()
                || (game.isInSetUp() && game.setup().forces().secret())) {
            return;
        }
        Set<Rule> rules = new HashSet<>(game.rules());
        rules.removeAll(Set.of(Rule.ORDER_OF_FLIGHT, Rule.SIGHTING, Rule.WEATHER, Rule.FUEL));
        try {
            Referee.rehearse(game.withRules(rules), input, options);
        } catch (Refusal refusal) {
            if (refusal.unknownName().isPresent()
                    || (refusal.clause().isPresent()
                            && input instanceof Input.Order order
                            && order.phase() == Phase.FLIGHT)) {
                throw refusal;
            }
        }
    }

    private boolean skipsPhase(Input input) {
        Phase wanted =
                input instanceof Input.Order order ? order.phase() : input == Input.Go.NEXT ? Phase.NEXT : Phase.SET_UP;
        return ruling.owed() instanceof Owed.Decision asked
                && (asked.phase() == Phase.SET_UP
                        ? wanted != Phase.SET_UP
                        : asked.phase().isBefore(Phase.DECLARING) && !wanted.isBefore(Phase.DECLARING));
    }

    /** A phase at a time, so that it takes no default for the computer's aircraft. */
    private void giveInParts(Input input, InputOptions options) {
        Game game = ruling.game();
        for (Input part : game.seats().anyTaken() ? Referee.parts(game, ruling.owed(), input) : List.of(input)) {
            if ((ruling.game().isOver() && !game.isOver()) || dealt().stopped()) {
                break;
            }
            while (part == Input.Go.NEXT
                    && game.seats().anyTaken()
                    && obey(opponent().endOfTurnOrders(ruling.game(), ruling.owed()), Optional.empty())) {
                carryOn(false);
            }
            step(part, options);
        }
    }

    private void step(Input input, InputOptions options) {
        if (input instanceof Input.Seat seat
                && seat.who().isEmpty()
                && seat.skill().isPresent()) {
            // The seats are taken first in silence, so that the report of them names the aircraft that it chose.
            standAt(Referee.step(ruling.game(), input, options).game());
            setUpOpposition();
        }
        take(Referee.step(ruling.game(), input, options));
        carryOn(false);
    }

    /** A side that the players name is flown as it stands. One that the computer takes unnamed, it also sets up. */
    private void setUpOpposition() {
        for (String side : Lists.rest(ruling.game().playedSides())) {
            for (Input.Edit edit : SetUpChoices.of(ruling.game(), side, diceState.seed())) {
                Ruling made = Referee.step(ruling.game(), edit, InputOptions.PLAIN);
                // The players have overruled nothing.
                take(new Ruling(
                        made.game(),
                        Lists.filter(made.reports(), report -> !(report instanceof Report.Overruled)),
                        made.owed(),
                        false));
            }
        }
    }

    private Dealt dealt() {
        Game game = ruling.game();
        List<Report> all =
                game.agenda().held().isEmpty() ? reports : Lists.join(reports, HeldOrders.newlyHeld(heldBefore, game));
        return new Dealt(
                new Snapshot(game, diceState), ruling.owed(), all, List.copyOf(dice), stages, List.copyOf(orders));
    }

    private void take(Ruling next) {
        ruling = next;
        reports.addAll(next.reports());
        stages.add(new Stage(next.game(), reports.size()));
    }

    private Opponent opponent() {
        Seats seats = ruling.game().seats();
        return playback.isPresent() ? playback.get().opponent(seats) : Opponent.in(seats);
    }

    private void carryOn(boolean programRollsFirst) {
        do {
            for (Optional<Input> input = supply(programRollsFirst && dice.isEmpty());
                    input.isPresent();
                    input = supply(false)) {
                take(Referee.answer(ruling.game(), input.get(), owed -> draw(owed, false)));
            }
        } while (releaseHeld()
                || (ruling.game().seats().anyTaken()
                        && ruling.owed() instanceof Owed.Decision asked
                        && obey(opponent().answer(ruling.game(), asked), Optional.of(asked.phase()))));
    }

    private void standAt(Game game) {
        ruling = new Ruling(game, List.of(), ruling.owed(), false);
    }

    /** Gives the held order whose turn has come, ahead of the lines that are waiting. Says whether there was one. */
    private boolean releaseHeld() {
        Agenda agenda = ruling.game().agenda();
        Optional<Input.Order> due = !agenda.held().isEmpty() && ruling.owed() instanceof Owed.Decision asked
                ? agenda.heldFor(asked)
                : Optional.empty();
        if (due.isEmpty()) {
            return false;
        }
        standAt(ruling.game().withAgenda(agenda.withdrawing(due.get()::replaces).withWaiting(List.of())));
        giveHeld(due.get(), agenda.options().withoutWaivers());
        try {
            for (Input waiting : agenda.waiting()) {
                if (!ruling.game().isOver() && !dealt().stopped()) {
                    take(Referee.step(ruling.game(), waiting, agenda.options()));
                }
            }
        } catch (Refusal refusal) {
            if (!committed) {
                throw refusal;
            }
            reports.add(new Report.CutShort(refusal));
        }
        return true;
    }

    /** It is judged whole, so one that has become illegal is dropped before any of it is flown. */
    private void giveHeld(Input.Order order, InputOptions options) {
        String name = order.unit().orElseThrow();
        List<Input.Order> parts = HeldOrders.parts(order);
        Agenda agenda = ruling.game().agenda();
        try {
            take(Referee.step(
                    ruling.game().withAgenda(parts.size() > 1 ? agenda.holding(parts.get(1)) : agenda),
                    parts.get(0),
                    options));
        } catch (Refusal refusal) {
            reports.addAll(HeldOrders.dropped(name, refusal));
        }
    }

    /**
     * Gives the first of the computer's orders that the referee takes, and says whether there was one. They answer the
     * question that is asked, or else each its own.
     */
    private boolean obey(List<Advice> choices, Optional<Phase> asked) {
        for (Advice advice : choices) {
            Game game = ruling.game();
            Ruling next;
            try {
                next = Referee.step(game, advice.input(), advice.options());
            } catch (Refusal refused) {
                if (playback.filter(recorded -> recorded.holds(advice)).isPresent()) {
                    reports.add(new Report.CutShort(refused));
                }
                continue;
            }
            // A flight is there for all to see. Any other order could name a missile or a radar that is a secret.
            if (advice.input() instanceof Input.Order order
                    && (order.phase() == Phase.FLIGHT || !Secrets.areKept(game))) {
                reports.add(new Report.Ordered(order, Optional.of(advice.why()).filter(why -> !why.isEmpty())));
            }
            if (advice.forced()) {
                reports.add(Report.Note.plain(advice.why()));
            }
            keep(new ComputerOrder(asked.orElseGet(() -> ((Input.Order) advice.input()).answers()), advice));
            take(next);
            return true;
        }
        return false;
    }

    private void keep(ComputerOrder order) {
        orders.add(order);
        playback.ifPresent(recorded -> recorded.taken(order));
    }

    private Input.Steered steer(String missile) {
        Input.Steered segment = playback.flatMap(recorded -> recorded.segment(missile))
                .orElseGet(() -> new Input.Steered(missile, Guidance.steer(ruling.game(), missile)));
        keep(ComputerOrder.of(segment));
        return segment;
    }

    /** Empty where it is the players who must answer. */
    private Optional<Input> supply(boolean mayRoll) {
        if (ruling.owed() instanceof Owed.Guidance owed) {
            return Optional.of(steer(owed.missile()));
        }
        return ruling.owed() instanceof Owed.DieRoll owed
                ? draw(owed, mayRoll).map(Input.Thrown::new)
                : Optional.empty();
    }

    private Optional<Die> draw(Owed.DieRoll owed, boolean mayRoll) {
        boolean secret = screened && Secrets.isDueInSecret(ruling.game(), owed.roll());
        List<Integer> queue = secret ? List.of() : diceState.queue();
        if (queue.isEmpty() && diceState.asksFor(owed.roll()) && !mayRoll && !secret) {
            return Optional.empty();
        }
        Die die = queue.isEmpty()
                ? Die.rolled(diceState.seed(), ruling.game().turn(), owed.roll(), owed.count())
                : new Die(queue.get(0), !diceState.byMail());
        diceState = queue.isEmpty() ? diceState : diceState.withQueue(Lists.rest(queue));
        dice.add(die);
        committed = true;
        return Optional.of(die);
    }
}
