package airsup.session.figures;

import airsup.command.Mode;
import airsup.dice.Die;
import airsup.dice.Reads;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.game.report.Remedy;
import airsup.referee.Referee;
import airsup.rules.flight.StationLimits;
import airsup.session.Commands;
import airsup.session.Effect;
import airsup.session.Session;
import airsup.session.play.AutoAdvance;
import airsup.session.play.Match;
import airsup.store.BadFile;
import airsup.store.cards.Correction;
import airsup.store.cards.RowName;
import airsup.store.record.Differences;
import airsup.store.record.History;
import airsup.store.record.Inquiry;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.TypedLine;
import airsup.view.Reply;
import airsup.view.cards.CorrectionView;
import airsup.view.ruling.Prompts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Under {@code figures ask}, holds back a line whose ruling has read a stand-in, asks for those rows, and then plays the
 * line from the start. The held line, each answer and each skip are entries of the game's record, and what is being
 * asked is worked out from them. So a question is saved, resumed and undone like anything else.
 */
public final class FigureQuestions implements Mode {
    private static final String SKIP = "skip";
    private static final String SKIP_ALL = "skip all";
    private static final String ANSWERS =
            "Enter (or ok) confirms all that is shown. Or type the printed row, or its whole"
                    + " table. skip uses ours for this game, and figures assume stops asking.";

    private final Session session;
    private boolean asks;
    private boolean atTerminal;

    /** Whether the players have been asked if the box is at hand, and have yet to say. */
    private boolean offering;

    private boolean explained;
    private boolean answering;

    /** The game whose set-up has been looked at for stand-ins, and the rules that were on. */
    private Optional<Match> examined = Optional.empty();

    private Set<Rule> examinedUnder = Set.of();

    /** A line that has its figures, and waits for the view in which it was typed. */
    private Optional<Inquiry> answered = Optional.empty();

    /** Thrown in place of a ruling, before anything of it is kept or shown. */
    private static final class Unconfirmed extends RuntimeException {
        private final List<RowName> rows;

        /** The ruling's dice, if they have had a part in which rows are asked for. */
        private final List<Die> dice;

        Unconfirmed(List<RowName> rows, List<Die> dice) {
            super(null, null, false, false);
            this.dice = dice;
            this.rows = rows;
        }
    }

    public FigureQuestions(Session session) {
        this.session = session;
    }

    /** Takes up the choice that the player's folder remembers, or else asks for one. */
    public Reply openAtTerminal(Reply opening) {
        atTerminal = true;
        Optional<Boolean> remembered = session.home().asksForFigures();
        asks = asks || remembered.orElse(false);
        offering = remembered.isEmpty() && !asks;
        if (offering) {
            return opening.followedBy(List.of(Line.of("Are the box's cards and charts at hand? Type yes, and airsup"
                    + " will ask for each printed figure when it first needs it; or no, to play from its stand-ins.")));
        }
        return left().isEmpty() ? session.perform(() -> withSetUp(opening)) : opening;
    }

    /** The {@code figures} command. */
    Reply choose(boolean wanted) {
        asks = wanted;
        offering = false;
        if (atTerminal) {
            session.home().rememberToAskForFigures(wanted);
        }
        return withSetUp(state());
    }

    Reply state() {
        if (asks && session.match().flatMap(Match::mail).isPresent()) {
            return Reply.of("A game by mail asks for no figure, as both copies must have the same. Type correct before"
                    + " the first block; after it, a correction is a proposal.");
        }
        return Reply.of(
                asks
                        ? "A ruling will first ask for any stand-in that it needs. figures assume stops that."
                        : "Rulings use the stand-ins, and are marked ~. With the box at hand, type figures ask.");
    }

    /** For a saved game that was left at a question. */
    public List<Line> resume() {
        asks = true;
        examined = session.match();
        examinedUnder = session.current().game().rules();
        return question();
    }

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public Optional<String> prompt() {
        return left().isEmpty()
                ? Optional.empty()
                : Optional.of(asked().map(RowName::toString).orElse("figures") + "> ");
    }

    @Override
    public Optional<String> lineForEnter() {
        return left().isEmpty() ? Optional.empty() : Optional.of(asked().isPresent() ? RowQuestion.CONFIRM : "");
    }

    @Override
    public Optional<List<String>> completions() {
        return asked().map(row -> List.of(RowQuestion.CONFIRM, SKIP, "undo", "help"));
    }

    /** Present while a line waits for figures. The name is empty if only another side's view may show it. */
    public Optional<String> owed() {
        return left().isEmpty()
                ? Optional.empty()
                : Optional.of(asked().map(RowName::toString).orElse(""));
    }

    /** Whether lines that are pasted together are one answer: the table of the row that is asked for. */
    public boolean areOneAnswer(List<String> lines) {
        List<String> words = OwnFigures.words(TypedLine.clean(String.join(" ", lines)));
        try {
            return lines.size() > 1
                    && !words.isEmpty()
                    && asked().map(this::question)
                            .filter(question -> Lists.all(lines, question::beginsWithHeading)
                                    || !question.meant(session.corrector(), words)
                                            .isEmpty())
                            .isPresent();
        } catch (Refusal | BadFile other) {
            return false;
        }
    }

    /** Whether there is a game, and it is one that asks. */
    private boolean isAsked() {
        return asks
                && session.allowsFigureQuestions()
                && session.match().filter(match -> match.mail().isEmpty()).isPresent();
    }

    private Optional<Inquiry> inquiry() {
        return session.match().filter(match -> isAsked()).flatMap(match -> Inquiry.latest(match.history()));
    }

    private List<RowName> left() {
        return inquiry()
                .map(held -> OwedRows.open(session.current(), held.asked()))
                .orElse(List.of());
    }

    /** The first that this view may show. */
    private Optional<RowName> asked() {
        return Lists.first(left(), row -> keeper(row).isEmpty());
    }

    private Optional<String> keeper(RowName row) {
        return OwedRows.isLook(row) ? Optional.of(row.owner()) : HiddenCards.keeper(session.current(), row.owner());
    }

    private RowQuestion question(RowName row) {
        return RowQuestion.of(
                        session.corrector().inUse(),
                        row,
                        session.current().game().rules())
                .orElseThrow();
    }

    private List<Line> question() {
        List<RowName> left = left();
        List<RowName> open = Lists.filter(left, row -> keeper(row).isEmpty());
        Page page = new Page();
        if (!open.isEmpty()) {
            if (!explained) {
                page.line("This needs figures from your box. " + ANSWERS);
                explained = true;
            }
            RowQuestion question = question(open.get(0));
            page.all(question.shownInItsTable());
        } else if (!left.isEmpty()) {
            String side = keeper(left.get(0)).orElseThrow();
            page.line("This may need figures that are " + side + "'s secret. Type view " + side
                    + " while the others look away, or skip to use the stand-ins.");
        }
        return page.lines();
    }

    @Override
    public Reply answer(String line, Function<String, Reply> beneath) {
        if (answering) {
            return beneath.apply(line);
        }
        answering = true;
        try {
            return take(line, beneath);
        } finally {
            answering = false;
        }
    }

    private Reply take(String line, Function<String, Reply> beneath) {
        String said = String.join(" ", OwnFigures.words(line)).toLowerCase(Locale.ROOT);
        if (offering && Set.of("y", "yes", "n", "no").contains(said)) {
            return choose(said.startsWith("y"));
        }
        if (!left().isEmpty()) {
            Inquiry held = inquiry().orElseThrow();
            Optional<Reply> reply = asAnswer(line, said);
            return reply.isPresent() ? goOn(held, reply.get(), beneath) : aside(held, line, beneath);
        }
        Reply reply = judged(line, beneath);
        Optional<Inquiry> waiting =
                answered.filter(held -> inquiry().orElse(Inquiry.NONE).equals(held));
        answered = waiting;
        return waiting.filter(this::isInItsView).isPresent() ? goOn(waiting.get(), reply, beneath) : withSetUp(reply);
    }

    /** Empty for a line that is some other command. */
    private Optional<Reply> asAnswer(String line, String said) {
        Optional<RowName> asked = asked();
        if (said.equals(SKIP) || said.equals(SKIP_ALL)) {
            List<RowName> inView = Lists.filter(left(), row -> keeper(row).isEmpty());
            skip(asked.isEmpty() ? left() : said.equals(SKIP) ? List.of(asked.get()) : inView);
            return Optional.of(Reply.of(List.of()));
        } else if (asked.isEmpty()) {
            return Optional.empty();
        } else if (said.equals("help") || said.equals("?")) {
            return Optional.of(Reply.of(ANSWERS + " skip all skips every row that is waiting, and undo goes back."));
        }
        RowQuestion question = question(asked.get());
        if (RowQuestion.CONFIRMATIONS.contains(said)) {
            return Optional.of(keep(question, question.confirmingAllInView(), List.of()));
        }
        try {
            List<Correction> made = question.meant(session.corrector(), OwnFigures.words(line));
            return Optional.of(keep(question, made, CorrectionView.changed(question.table(), made)));
        } catch (Refusal refusal) {
            if (effectOf(line).filter(effect -> effect != Effect.PLAYS).isPresent()) {
                return Optional.empty();
            }
            throw new Refusal((effectOf(line).isPresent() && !line.matches("[\\d, ]+")
                            ? "First comes " + asked.get() + "."
                            : refusal.reason())
                    + " Type its figures, ok, skip or undo.");
        }
    }

    private void skip(List<RowName> rows) {
        record("figures skipped", Inquiry.skipping(rows));
    }

    /** A side that is in view has had its look when nothing is left to ask it. */
    private void endLooks() {
        List<String> open = HiddenCards.openSides(session.current());
        List<RowName> over = Lists.filter(left(), row -> OwedRows.isLook(row) && open.contains(row.owner()));
        if (asked().isEmpty() && !over.isEmpty()) {
            skip(over);
        }
    }

    private static Optional<Effect> effectOf(String line) {
        return Commands.maybeRead(line).map(call -> call.command().effect());
    }

    /** The record's account is for all to read, so it is told nothing. */
    private Reply keep(RowQuestion question, List<Correction> made, List<Line> told) {
        return Reply.of(told)
                .followedBy(session.corrector().changeQuietly(question.line(made), earlier -> earlier.plus(made)));
    }

    /** A look-up, a change of view, an undo or the like, while a question is open. */
    private Reply aside(Inquiry held, String line, Function<String, Reply> beneath) {
        Optional<Effect> effect = effectOf(line);
        if (effect.isEmpty() || effect.get() == Effect.PLAYS) {
            throw new Refusal("Figures are owed first.")
                    .withRemedy(new Remedy.View(keeper(left().get(0)).orElseThrow()));
        }
        Match match = session.current();
        List<RowName> before = left();
        Optional<RowName> shown = asked();
        Reply reply = judged(line, beneath);
        boolean stillHeld = session.current().equals(match)
                && match.mail().isEmpty()
                && effect.get() != Effect.REWINDS
                && Inquiry.latest(match.history()).equals(Optional.of(held));
        if (stillHeld) {
            endLooks();
        }
        boolean unchanged = left().equals(before) && asked().equals(shown);
        return stillHeld && !unchanged ? goOn(held, reply, beneath) : withSetUp(reply);
    }

    /** With the next question or, when there is none, with the line that was held. */
    private Reply goOn(Inquiry held, Reply reply, Function<String, Reply> beneath) {
        answered = Optional.empty();
        endLooks();
        if (!left().isEmpty()) {
            return reply.followedBy(question());
        } else if (held.line().isEmpty()) {
            Reply dealt = setUpAgain(reply);
            return left().isEmpty()
                    ? dealt.followedBy(Prompts.question(session.current().shownOwed()))
                    : dealt;
        } else if (!isInItsView(held)) {
            answered = Optional.of(held);
            return reply.followedBy(List.of(Line.of("That is all. Type view "
                    + (held.sides().isEmpty() ? "none" : held.sides().get(0)) + ", and the line will be played.")));
        }
        Reply played = judged(held.line(), beneath);
        List<Line> echo = played.isAccepted()
                ? List.of()
                : List.of(Line.of("> " + held.line().strip()));
        return played.withMark(Optional.empty())
                .withClearsScreen(reply.clearsScreen() || played.clearsScreen())
                .withText(Lists.join(Lists.join(reply.text(), echo), played.text()));
    }

    private boolean isInItsView(Inquiry held) {
        List<String> open = HiddenCards.openSides(session.current());
        return open.equals(held.sides()) || open.equals(session.current().game().sides());
    }

    /** Answers a line as usual, unless one of its rulings reads a stand-in. */
    private Reply judged(String line, Function<String, Reply> beneath) {
        if (!isAsked()) {
            return beneath.apply(line);
        }
        Match match = session.current();
        int entries = match.history().size();
        match.examineReads(Optional.of((reads, dealt) -> examine(match, reads, dealt)));
        try {
            Reply reply = beneath.apply(line);
            boolean rewound = match.history().size() > entries
                    && match.history().get(match.history().size() - 1).kind() != History.Kind.PLAY;
            return rewound ? reply.followedBy(question()) : reply;
        } catch (Unconfirmed unconfirmed) {
            Page page = new Page();
            for (int made = entries; made < match.history().size(); made++) {
                page.all(match.history().get(made).report());
            }
            Inquiry held =
                    new Inquiry(line, HiddenCards.openSides(match), unconfirmed.rows, List.of(), unconfirmed.dice);
            record("figures for " + line.strip(), held);
            return goOn(held, Reply.of(page.lines()), beneath);
        } finally {
            match.examineReads(Optional.empty());
        }
    }

    /** A question that a die has led to tells of that die, so the held line keeps it, and an undo must own to it. */
    private static void examine(Match match, Reads reads, Optional<AutoAdvance.Dealt> dealt) {
        Game after = dealt.map(ruled -> ruled.after().game()).orElse(match.game());
        List<RowName> rows = OwedRows.of(match, after, reads.needed());
        if (!rows.isEmpty()) {
            boolean byDice =
                    !OwedRows.of(match, after, reads.neededBeforeDice()).containsAll(rows);
            throw new Unconfirmed(
                    rows,
                    dealt.filter(any -> byDice).map(AutoAdvance.Dealt::dice).orElse(List.of()));
        }
    }

    private void record(String line, Inquiry inquiry) {
        Match match = session.current();
        match.history()
                .add(new History.Entry(History.Kind.PLAY, line, match.now(), List.of(), List.of(), false, inquiry));
    }

    /** A game opens with its stand-ins. If nobody has changed it since, its set-up's figures are asked for now. */
    private Reply withSetUp(Reply reply) {
        if (!isAsked()) {
            return reply;
        }
        Game game = session.current().game();
        if ((examined.equals(session.match()) && examinedUnder.equals(game.rules())) || !left().isEmpty()) {
            return reply;
        }
        examined = session.match();
        examinedUnder = game.rules();
        boolean untouched = game.isInSetUp()
                && dealtAgain(new Reads())
                        .filter(again -> Differences.between(again, game).isEmpty())
                        .isPresent();
        return untouched ? setUpAgain(reply) : reply;
    }

    /** Loads that the program fits, and full dispensers, follow from the cards. */
    private Reply setUpAgain(Reply reply) {
        Match match = session.current();
        Reads reads = new Reads();
        Optional<Game> again = dealtAgain(reads);
        List<RowName> rows = OwedRows.ofSetUp(match, reads.needed());
        if (!rows.isEmpty()) {
            record("figures for the set-up", new Inquiry("", List.of(), rows, List.of(), List.of()));
            endLooks();
        }
        if (!left().isEmpty()) {
            return reply.followedBy(question());
        } else if (again.isEmpty()
                || Differences.between(again.get(), match.game()).isEmpty()) {
            return reply;
        }
        match.refigure("setup " + match.game().setup().name(), again.get(), List.of());
        return reply.followedBy(List.of(Line.of("The aircraft have been fitted out again from your figures.")));
    }

    /** The scenario vouches for its own loads, so their limits are waived and need not be asked for. */
    private Optional<Game> dealtAgain(Reads reads) {
        Game game = session.current().game();
        InputOptions options = InputOptions.of(StationLimits.RULES, Set.of());
        try {
            Game again = reads.during(() ->
                            Referee.step(game, new Input.PickSetup(game.setup().name()), options))
                    .game();
            return Optional.of(again.withAgenda(game.agenda()));
        } catch (Refusal refused) {
            return Optional.empty();
        }
    }
}
