package airsup.session;

import airsup.command.Mode;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Snapshot;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.report.Refusal;
import airsup.game.scenario.Scenario;
import airsup.miniatures.command.Aids;
import airsup.notation.NotUnderstood;
import airsup.referee.HeldOrders;
import airsup.secrets.Secrets;
import airsup.session.figures.Corrector;
import airsup.session.figures.FigureQuestions;
import airsup.session.mail.Inbox;
import airsup.session.mail.Seat;
import airsup.session.play.Autosave;
import airsup.session.play.DiceSettings;
import airsup.session.play.Match;
import airsup.session.play.NewGame;
import airsup.session.replay.Recap;
import airsup.store.BadFile;
import airsup.store.Home;
import airsup.store.cards.YamlBox;
import airsup.store.mail.Block;
import airsup.store.mail.Secret;
import airsup.store.record.GameRecord;
import airsup.store.record.History;
import airsup.store.record.Inquiry;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import airsup.text.TypedLine;
import airsup.view.Reply;
import airsup.view.game.BoardView;
import airsup.view.ruling.Detail;
import airsup.view.ruling.Prompts;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Answers typed lines, one at a time, for as long as the players are at the table. */
public final class Session implements AutoCloseable {
    private final Corrector corrector;
    private final Home home;
    private final Optional<SecureRandom> secrets;
    private final DiceSettings diceSettings;
    private boolean stops;
    private Detail detail;
    private final Autosave autosave;
    private Optional<Match> match = Optional.empty();
    private final boolean saveAlways;
    private Optional<Aids> aids = Optional.empty();
    private Optional<FigureQuestions> figures = Optional.empty();
    private boolean leaving;
    private Optional<Consumer<String>> progress = Optional.empty();

    /** The latest first. */
    private List<Mode> modes = List.of();

    private final Interpreter interpreter = new Interpreter(this);

    public Session(YamlBox yamlBox, Home home, SessionOptions options) {
        options.save().ifPresent(GameRecord::requireUnused);
        this.corrector = new Corrector(yamlBox, home, () -> match);
        this.home = home;
        this.secrets = options.secrets();
        this.diceSettings = new DiceSettings(options.seed(), options.tableDice());
        this.stops = options.atTerminal();
        this.detail = options.atTerminal() ? Detail.BRIEF : Detail.FULL;
        this.saveAlways = options.saveAlways();
        this.autosave = new Autosave(home, options.save(), options.saveAlways());
    }

    /** Takes a line that has been through {@link TypedLine#clean}. An accepted one is on disk before this returns. */
    public Reply answer(String line) {
        if (line.contains(Block.MARK) && !isAsking()) {
            Inbox.expect(this, line);
        }
        return StandInMark.on(this, () -> perform(() -> interpreter.answer(line)));
    }

    /** Answers a line as it stands. {@code read} saves reading it again, where that has been done. */
    Reply inManualWords(String line, Optional<Command<?>.Call> read) {
        return through(modes, line, read);
    }

    private Reply through(List<Mode> stack, String line, Optional<Command<?>.Call> read) {
        return attempt(() -> stack.isEmpty()
                ? take(line, read)
                : stack.get(0).answer(line, passed -> through(Lists.rest(stack), passed, Optional.empty())));
    }

    /** The mode sees every line from the next on, until it is over. */
    public void enter(Mode mode) {
        modes = Lists.join(List.of(mode), modes);
    }

    private <T> Optional<T> ofModes(Function<Mode, Optional<T>> part) {
        return modes.stream().flatMap(mode -> part.apply(mode).stream()).findFirst();
    }

    public Completion completion() {
        return new Completion(new PlayerView(this, ""), ofModes(Mode::completions));
    }

    /** Whether typed lines must be kept out of the prompt's history. */
    public boolean keepsSecrets() {
        return match.isPresent() && Secrets.areKept(match.get().game());
    }

    private Reply take(String line, Optional<Command<?>.Call> read) {
        try {
            Command<?>.Call call = read.isPresent() ? read.get() : Commands.read(line);
            return isByMail() && call.command().effect() == Effect.PLAYS
                    ? current().mail().orElseThrow().play(line, call)
                    : call.answer(this);
        } catch (NotUnderstood malformed) {
            Reply reply = Reply.refused(new Refusal(malformed.reason()), Optional.of(malformed.where()));
            return isDieOwed() ? reply.followedBy(Prompts.question(current().shownOwed())) : reply;
        }
    }

    /** They become a mode when they are first asked for. */
    public Aids aids() {
        if (aids.isEmpty()) {
            aids = Optional.of(new Aids(home, diceSettings.forAids(this::match), () -> match.isPresent(), saveAlways));
            enter(aids.get());
        }
        return aids.get();
    }

    /** They become a mode when they are first asked for. */
    public FigureQuestions figures() {
        if (figures.isEmpty()) {
            figures = Optional.of(new FigureQuestions(this));
            enter(figures.get());
        }
        return figures.get();
    }

    public boolean allowsFigureQuestions() {
        return Lists.all(modes, Mode::allowsFigureQuestions);
    }

    /** See {@link FigureQuestions#owed}. */
    public Optional<String> owedFigure() {
        return figures.isPresent() ? figures.get().owed() : Optional.empty();
    }

    /** What a script should hear at its end. */
    public List<String> warnings() {
        return Lists.join(corrector.warnings(), aids.isPresent() ? aids.get().warnings() : List.of());
    }

    public Corrector corrector() {
        return corrector;
    }

    public DiceSettings diceSettings() {
        return diceSettings;
    }

    public Autosave autosave() {
        return autosave;
    }

    /** The listener hears of each stage of slow work, and then of an empty one when it is done. */
    public void showProgress(Consumer<String> listener) {
        progress = Optional.of(listener);
    }

    /** Does slow work, which is given a way to tell of its stages. */
    public Reply withProgress(Function<Consumer<String>, Reply> work) {
        Consumer<String> listener = progress.orElse(stage -> {});
        try {
            return work.apply(listener);
        } finally {
            listener.accept("");
        }
    }

    public Home home() {
        return home;
    }

    /** For a new seat of a game by mail. */
    public Secret newSecret() {
        return Secret.create(home, secrets.orElseGet(SecureRandom::new));
    }

    public Optional<Match> match() {
        return match;
    }

    /** As {@link #answer}, for work that the shell asks for without a line. */
    public Reply perform(Supplier<Reply> work) {
        return saved(attempt(work));
    }

    private Reply saved(Reply reply) {
        if (!modes.isEmpty()) {
            modes = modes.stream().filter(mode -> !mode.isOver()).toList();
        }
        return match.isEmpty()
                ? reply
                : reply.followedBy(autosave.secure(match.get().history()));
    }

    private static Reply attempt(Supplier<Reply> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            return Reply.refused(refusal, Optional.empty());
        } catch (BadFile bad) {
            return Reply.refused(new Refusal(bad.reason()), Optional.empty()).withBadFile(true);
        } catch (CancellationException stopped) {
            return Reply.refused(new Refusal("Stopped by Ctrl-C. The game is as it was."), Optional.empty());
        } catch (InvalidPathException bad) {
            return Reply.refused(new Refusal("That cannot be the name of a file."), Optional.empty())
                    .withBadFile(true);
        }
    }

    public Reply stop(boolean wanted) {
        stops = wanted;
        match.ifPresent(open -> open.attend(wanted));
        return Reply.of("A line will " + (wanted ? "stop once" : "not stop")
                + " before it passes over a launch, return fire or an engagement, or flies into a mishap.");
    }

    public Reply tellIn(Detail wanted) {
        detail = wanted;
        match.ifPresent(open -> open.tellIn(wanted));
        return Reply.of(
                wanted == Detail.BRIEF
                        ? "Answers will be brief. Type why for the working of the last."
                        : "Answers will show all the working.");
    }

    private void open(History history) {
        match = Optional.of(new Match(history, stops));
        current().tellIn(detail);
        if (history.now().diceState().byMail()) {
            current().sit(Seat.of(current(), home));
        }
    }

    private boolean isByMail() {
        return match.isPresent() && match.get().mail().isPresent();
    }

    /** Refuses if to leave the open game would lose it. */
    public void requireSafe() {
        match.ifPresent(open -> autosave.requireSafe(open.history()));
    }

    /** Puts this game in place of the open one, with a file of its own. */
    public void begin(History history) {
        open(history);
        autosave.release();
    }

    /** Takes a whole mail that was pasted at once, so that nothing around its block is read as a command. */
    public Reply receive(String mail) {
        return perform(() -> Inbox.receive(this, mail));
    }

    /** For a paste whose end the terminal has marked, so that no more of the mail can follow. */
    public void endPaste() {
        modes.forEach(Mode::mailPasted);
    }

    public Match current() {
        return match.orElseThrow(() ->
                new Refusal("No game is open: start a scenario, or new blank for free play.").withRemedy("new S-1"));
    }

    public Reply begin(String line, Scenario scenario) {
        requireSafe();
        NewGame game = NewGame.deal(corrector.yamlBox(), scenario, diceSettings.diceState(match), line);
        begin(game.history());
        return game.briefing().followedBy(Prompts.question(current().shownOwed()));
    }

    /** With no file, the last unfinished game. */
    public Reply resume(Optional<Path> named) {
        requireSafe();
        named.map(home::game).ifPresentOrElse(home::requireMayWrite, home::requireWritable);
        Path file = named.map(home::game)
                .or(home::lastUnfinished)
                .orElseThrow(() -> new BadFile(home.folder(), "it holds no unfinished game."));
        Page page = new Page();
        if (!autosave.holds(file)) {
            GameRecord.Opened opened = GameRecord.open(file, corrector.yamlBox());
            open(opened.history());
            autosave.adopt(opened.record());
            if (opened.torn()) {
                page.line("The last entry was cut off while it was being written. All before it is kept.");
            }
        }
        List<Line> figuresOwed =
                Inquiry.latest(current().history()).isPresent() ? figures().resume() : List.of();
        return Reply.of(page.line(Role.VERBATIM, "Resumed " + file)
                .all(Recap.lastTurn(current()))
                .all(BoardView.board(current().shown()))
                .all(current().filter().notice(current().game()))
                .all(figuresOwed.isEmpty() ? Prompts.question(current().shownOwed()) : figuresOwed)
                .lines());
    }

    /** As the screen may show it. */
    public Optional<Game> game() {
        return match.map(Match::shown);
    }

    public Optional<Owed> owed() {
        return match.map(Match::shownOwed);
    }

    public boolean isDieOwed() {
        return match.isPresent() && match.get().isDieOwed() && !isByMail();
    }

    /** What Enter by itself does: it rolls a die that is owed, takes the defaults up to the flights, or flies an aircraft that must fly straight. */
    public String lineForEnter() {
        return interpreter.mended().or(() -> ofModes(Mode::lineForEnter)).orElseGet(this::gameLineForEnter);
    }

    private String gameLineForEnter() {
        if (isDieOwed()) {
            return "roll";
        }
        boolean early = owed().orElse(null) instanceof Owed.Decision decision
                && decision.phase() != Phase.SET_UP
                && decision.phase().isBefore(Phase.FLIGHT);
        return early ? "start" : isBoundFlightOwed() ? "pass" : "";
    }

    private boolean isBoundFlightOwed() {
        return owed().orElse(null) instanceof Owed.Decision decision
                && decision.phase() == Phase.FLIGHT
                && Lists.any(
                        decision.who(),
                        name -> HeldOrders.fliesItself(
                                current().game(), current().game().aircraft(name)));
    }

    /** Whether a mode waits for the answer to a question of its own. */
    public boolean isAsking() {
        return !modes.isEmpty() && ofModes(Mode::prompt).isPresent();
    }

    public String prompt() {
        return isAsking() ? ofModes(Mode::prompt).orElseThrow() : gamePrompt();
    }

    /** The side that the prompt speaks to, if it is one side. */
    public Optional<String> sideAsked() {
        return match.filter(open -> !isAsking()).flatMap(open -> Prompts.side(open.shown(), open.shownOwed()));
    }

    private String gamePrompt() {
        String owed = match.isPresent()
                ? Prompts.prompt(
                        new Snapshot(match.get().shown(), match.get().now().diceState()),
                        match.get().shownOwed())
                : "airsup";
        return (isUnsaved() ? "NOT SAVED " : "") + owed + "> ";
    }

    /** Whether a game that should be on disk is not. */
    public boolean isUnsaved() {
        return autosave.isFailing();
    }

    public Reply leave() {
        leaving = true;
        return Reply.of(List.of());
    }

    public boolean isLeaving() {
        return leaving;
    }

    /** Whether the players have asked to quit since this was last called. */
    public boolean takeLeave() {
        boolean asked = leaving;
        leaving = false;
        return asked;
    }

    public Optional<Path> saveFile() {
        return autosave.file();
    }

    @Override
    public void close() {
        autosave.release();
    }
}
