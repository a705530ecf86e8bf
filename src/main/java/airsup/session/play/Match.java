package airsup.session.play;

import airsup.dice.DiceState;
import airsup.dice.Reads;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Snapshot;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.game.report.Remedy;
import airsup.notation.TypedInput;
import airsup.referee.Referee;
import airsup.referee.Ruling;
import airsup.secrets.Secrets;
import airsup.session.Commands;
import airsup.session.replay.Recap;
import airsup.store.record.History;
import airsup.store.record.Inquiry;
import airsup.store.record.RecordCheck;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.TypedLine;
import airsup.text.Words;
import airsup.view.Reply;
import airsup.view.ruling.DeadEndView;
import airsup.view.ruling.Detail;
import airsup.view.ruling.Prompts;
import airsup.view.ruling.Questions;
import airsup.view.ruling.RefusalView;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One game at the table: it takes inputs and dice, and keeps every accepted line so that it can be undone. */
public final class Match {
    private final History history;
    private boolean attentive;
    private final SecretsFilter filter;
    private Owed owed;
    private Optional<MailSeat> mail = Optional.empty();

    /** Whether an answer ends with the next question. */
    private boolean asks = true;

    private Optional<BiConsumer<Reads, Optional<AutoAdvance.Dealt>>> examiner = Optional.empty();
    private Optional<AutoAdvance.Dealt> played = Optional.empty();
    private Optional<History.Entry> playingOver = Optional.empty();

    private final IdentityHashMap<History.Entry, Optional<AutoAdvance.Dealt>> dealings = new IdentityHashMap<>();

    /** Present while answers are brief. */
    private Optional<Questions> brief = Optional.empty();

    private Optional<Function<Match, Reply>> unrecorded = Optional.empty();

    /** At a terminal, a line stops once before it would pass over a launch, return fire or an engagement. */
    public Match(History history, boolean attentive) {
        this(history, attentive, new SecretsFilter(history.size() == 1));
    }

    private Match(History history, boolean attentive, SecretsFilter filter) {
        this.filter = filter;
        this.attentive = attentive;
        this.history = history;
        this.owed = Referee.owed(history.now().game());
    }

    /** For playing a line over. It has this one's screen, and so keeps the same secrets. */
    public Match copyAt(Snapshot start, boolean stops) {
        return new Match(
                new History(new History.Entry(History.Kind.PLAY, "", start, List.of(), List.of())), stops, filter);
    }

    /** From now on the computer gives the orders that this entry holds, and does not choose its own. */
    public void playOver(History.Entry entry) {
        playingOver = Optional.of(entry);
    }

    /** A copy to play on, whose lines this game may then {@link #adopt}. Its answers end with no question. */
    public Match trial() {
        Match copy = copyAt(now(), false);
        copy.tellIn(detail());
        copy.asks = false;
        return copy;
    }

    /** A copy with a screen of its own, which shows the secrets of that side, or of both. */
    public Match seenBy(String who) {
        SecretsFilter screen = new SecretsFilter(false);
        screen.turnTo(game(), who);
        return new Match(copyAt(now(), false).history, false, screen);
    }

    /** Takes entries that follow on from the game as it stands. */
    public void adopt(List<History.Entry> entries) {
        entries.forEach(history::add);
        owed = Referee.owed(game());
        unrecorded = Optional.empty();
    }

    public Optional<MailSeat> mail() {
        return mail;
    }

    public void sit(MailSeat seat) {
        mail = Optional.of(seat);
    }

    /** How to get the last answer again, where {@code why} should be about one that the record does not hold. */
    public Optional<Function<Match, Reply>> unrecorded() {
        return unrecorded;
    }

    public void unrecorded(Optional<Function<Match, Reply>> asking) {
        unrecorded = asking;
    }

    /** All that came of the last line that was played here, secrets included. */
    Optional<AutoAdvance.Dealt> played() {
        return played;
    }

    /** All that came of any line. It is kept once known, as a review and a replay page both ask for it. */
    Optional<AutoAdvance.Dealt> dealt(History.Entry entry, Supplier<Optional<AutoAdvance.Dealt>> playing) {
        return dealings.computeIfAbsent(entry, unknown -> playing.get());
    }

    public boolean isAttentive() {
        return attentive;
    }

    public History history() {
        return history;
    }

    public Snapshot now() {
        return history.now();
    }

    public Game game() {
        return now().game();
    }

    public Owed owed() {
        return owed;
    }

    public void attend(boolean stops) {
        attentive = stops;
    }

    /** How much its answers say. The record's account is always full. */
    public void tellIn(Detail detail) {
        brief = detail == Detail.BRIEF ? Optional.of(new Questions()) : Optional.empty();
    }

    public Detail detail() {
        return brief.isPresent() ? Detail.BRIEF : Detail.FULL;
    }

    public boolean isDieOwed() {
        return owed instanceof Owed.DieRoll;
    }

    public SecretsFilter filter() {
        return filter;
    }

    /** The game without the secrets that the screen must keep. */
    public Game shown() {
        return filter.show(game());
    }

    public Owed shownOwed() {
        Optional<Owed> ofSeat = mail.isPresent() ? mail.get().owed() : Optional.empty();
        return ofSeat.isPresent() ? ofSeat.get() : filter.show(game(), owed);
    }

    /** Each {@code force} waives the next rule that refuses the line. */
    public Reply give(String line, TypedInput command) {
        if ((command.input() instanceof Input.Hold hold ? hold.order() : command.input()) instanceof Input.Order order
                && Lists.count(order.clauses(), Clause.To.class::isInstance) == 1) {
            return Routing.answer(this, command, order);
        }
        Reply reply = judge(line, command);
        boolean explained = reply.refusal()
                .map(refusal -> refusal.rule().isPresent())
                .orElse(command.tried() && !reply.reports().isEmpty());
        unrecorded = explained ? Optional.of(copy -> copy.judge(line, command)) : Optional.empty();
        return reply;
    }

    private Reply judge(String line, TypedInput command) {
        InputGate gate = new InputGate(filter, game());
        Input input = gate.admit(command.input(), shownOwed());
        if (command.tried()) {
            gate.requireOpenToTry(input, shownOwed());
        }
        List<Refusal> overruled = new ArrayList<>();
        Set<Rule> waived = new HashSet<>();
        Predicate<Refusal> forced = refusal -> overruled.size() < command.forced()
                && refusal.isWaivable()
                && !waived.contains(refusal.rule().orElseThrow());
        while (true) {
            try {
                requireNoDieOwed(input);
                if (command.tried()) {
                    return Rehearsal.of(game(), filter, input, waived, waivers(overruled));
                }
                AutoAdvance advance = advance(now().diceState(), standing());
                return accept(
                        line,
                        examined(() -> advance.give(input, InputOptions.of(waived, unseenChoices()), forced)),
                        Secrets.areKept(game()) ? List.of() : waivers(overruled));
            } catch (Refusal refusal) {
                if (!forced.test(refusal)) {
                    return gate.inPlaceOf(refusal, input, shownOwed())
                            .map(veiled -> Reply.refused(veiled, Optional.empty()))
                            .orElseGet(() -> RefusalReply.answer(shown(), line, command, refusal, waived)
                                    .followedBy(DeadEndView.notice(shown(), shownOwed())));
                }
                waived.add(refusal.rule().orElseThrow());
                overruled.add(refusal);
            }
        }
    }

    /** The examiner is shown what each ruling or refusal has read, and may throw before it is kept or told. */
    public void examineReads(Optional<BiConsumer<Reads, Optional<AutoAdvance.Dealt>>> by) {
        examiner = by;
    }

    private AutoAdvance.Dealt examined(Supplier<AutoAdvance.Dealt> ruling) {
        if (examiner.isEmpty()) {
            return ruling.get();
        }
        Reads reads = new Reads();
        AutoAdvance.Dealt dealt;
        try {
            dealt = reads.during(ruling);
        } catch (Refusal refusal) {
            examiner.get().accept(reads, Optional.empty());
            throw refusal;
        }
        examiner.get().accept(reads, Optional.of(dealt));
        return dealt;
    }

    private AutoAdvance advance(DiceState diceState, Ruling from) {
        return new AutoAdvance(diceState, from, filter.hides(game()), playingOver);
    }

    private Ruling standing() {
        return new Ruling(game(), List.of(), owed, false);
    }

    /** To stop for a veiled aircraft's shot would tell that it has one. By mail a line always stops, as the choice may be the other seat's. */
    private Set<Phase> unseenChoices() {
        if (!attentive && !now().diceState().byMail()) {
            return Set.of();
        }
        Set<Phase> unseen = EnumSet.of(Phase.ENGAGING, Phase.RETURN_FIRE, Phase.LAUNCH);
        if (Secrets.hasVeiledInSight(shown())) {
            unseen.remove(Phase.LAUNCH);
        }
        if (owed instanceof Owed.Decision decision) {
            unseen.remove(decision.phase());
        }
        return unseen;
    }

    private void requireNoDieOwed(Input input) {
        if (isDieOwed() && shownOwed() instanceof Owed.DieRoll die && !(input instanceof Input.Edit)) {
            throw new Refusal(
                    Rule.SEQUENCE_OF_PLAY,
                    "A die is owed first, for " + die.roll().unit() + "'s "
                            + die.roll().purpose() + ": type it, or roll to let the program");
        }
    }

    private static List<Line> waivers(List<Refusal> overruled) {
        Page page = new Page();
        overruled.forEach(refusal -> page.line("Forced past this: " + RefusalView.sentence(refusal)));
        return page.lines();
    }

    /** Changes where dice come from, and supplies any die that is owed. */
    Reply dice(String line, DiceState diceState, boolean programRolls, List<Line> notice) {
        if (owed instanceof Owed.DieRoll die && !diceState.queue().isEmpty()) {
            filter.keeperOf(game(), die.roll()).ifPresent(side -> {
                throw new Refusal(Rule.SCENARIO, "That die is " + side + "'s secret: type it unseen, or roll")
                        .withRemedy(new Remedy.View(side));
            });
        }
        return accept(line, examined(() -> advance(diceState, standing()).resume(programRolls)), notice);
    }

    /** The same game with other figures. Dice that are already cast must still lead to the roll that is owed. */
    public void refigure(String line, Game refigured, List<Line> notice) {
        if (mail.isPresent()) {
            mail.get().refigure(line, refigured, notice);
            return;
        }
        Ruling ruling = Referee.carryOn(refigured);
        if (!game().agenda().dice().isEmpty()
                && owed instanceof Owed.DieRoll die
                && !(ruling.owed() instanceof Owed.DieRoll still
                        && still.roll().purpose().equals(die.roll().purpose()))) {
            throw new Refusal("That would change a ruling that is half rolled. Finish it, or undo it, first.");
        }
        accept(line, advance(now().diceState(), ruling).resume(false), notice);
    }

    private Reply accept(String line, AutoAdvance.Dealt dealt, List<Line> notice) {
        if (mail.isPresent()) {
            throw new Refusal("That has no place in a game by mail.");
        }
        Game before = game();
        Game after = dealt.after().game();
        List<Line> text = filter.tell(detail(), notice, before, after, dealt.reports());
        // The record's account can be shown again to anybody, so it is the one that all may read.
        List<Line> account = Secrets.areKept(after) || brief.isPresent()
                ? new SecretsFilter(true).tell(Detail.FULL, notice, before, after, dealt.reports())
                : text;
        history.add(new History.Entry(
                History.Kind.PLAY,
                line,
                dealt.after(),
                dealt.dice(),
                account,
                dealt.stopped(),
                Inquiry.NONE,
                List.of(),
                Optional.of(dealt.orders())));
        owed = dealt.owed();
        played = Optional.of(dealt);
        unrecorded = Optional.empty();
        return asking(Reply.of(text).withReports(filter.show(before, after, dealt.reports())));
    }

    /** A typed line may name a type, a missile or a hex that is a secret. */
    public String quoted(History.Entry entry) {
        return filter.hides(game())
                ? "a line that may hold a secret"
                : entry.line().strip();
    }

    /** Adds a line that leaves the game as it is. */
    void annotate(String line, List<Line> account) {
        adopt(List.of(new History.Entry(History.Kind.PLAY, line, now(), List.of(), account)));
    }

    /** Refuses unless every one of so many last lines may be taken back. */
    void requireUndoable(int count) {
        for (int back = 0; back < count; back++) {
            String lack = back == 0 ? "is nothing" : (back == 1 ? "is only " : "are only ") + Words.count(back, "line");
            Game before = history.standing(back + 1)
                    .orElseThrow(() -> new Refusal("There " + lack + " to undo."))
                    .after()
                    .game();
            requireOwn(history.standing(back).orElseThrow(), before);
            requireWhole(before);
        }
    }

    /** Takes back one line that {@link #requireUndoable} has passed. */
    void takeBack(String line, List<Line> account) {
        travel(History.Kind.UNDO, line, history.beforeLatest().orElseThrow(), account);
    }

    public Reply redo(String line) {
        History.Entry entry = history.lastUndone().orElseThrow(() -> new Refusal("There is nothing to redo."));
        requireOwn(entry, game());
        requireWhole(entry.after().game());
        List<Line> heading = List.of(Line.of("Redone: " + quoted(entry)));
        List<Line> account = Lists.join(heading, entry.report());
        List<Line> text = brief.isPresent() ? Lists.join(heading, Recap.of(this, now(), List.of(entry))) : account;
        travel(History.Kind.REDO, line, entry.after(), account);
        return asking(Reply.of(text));
    }

    /** A line may be taken back, or played again, only where it could be typed. */
    private void requireOwn(History.Entry entry, Game before) {
        mail.ifPresent(seat -> seat.requireUnsent(entry));
        Optional<Object> typed =
                Commands.maybeRead(TypedLine.clean(entry.line())).map(call -> call.arguments());
        // What lies behind a side's look at its cards would tell whether it was asked for any.
        if (Lists.any(
                entry.inquiry().skipped(),
                row -> before.sides().contains(row.owner()) && !filter.knows(before, row.owner()))) {
            throw othersLine();
        }
        try {
            if (filter.guards(before) && typed.orElse(null) instanceof TypedInput given) {
                new InputGate(filter, before).requireOwn(given.input());
            }
        } catch (Refusal others) {
            throw othersLine();
        }
    }

    private static Refusal othersLine() {
        return new Refusal(Rule.SCENARIO, "That line is one side's secret: first type view and that side");
    }

    private static void requireWhole(Game game) {
        if (!RecordCheck.holds(game)) {
            throw new Refusal("The record of that line is damaged, so the game stays as it is.");
        }
    }

    private void travel(History.Kind kind, String line, Snapshot to, List<Line> text) {
        owed = Referee.owed(to.game());
        history.add(new History.Entry(kind, line, to, List.of(), text));
        brief.ifPresent(Questions::forget);
        unrecorded = Optional.empty();
    }

    public Reply asking(Reply reply) {
        Owed shown = shownOwed();
        Game seen = shown();
        List<Line> deadEnd = asks ? DeadEndView.notice(seen, shown) : List.of();
        if (!deadEnd.isEmpty()) {
            return reply.followedBy(deadEnd);
        }
        if (!asks || !Prompts.needsAsking(seen, shown)) {
            return reply;
        }
        return reply.followedBy(brief.isPresent() ? brief.get().ask(game().turn(), shown) : Prompts.question(shown));
    }
}
