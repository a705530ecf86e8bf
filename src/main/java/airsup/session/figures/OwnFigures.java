package airsup.session.figures;

import static airsup.view.Help.Topic.CORRECT;

import airsup.dice.Rule;
import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.game.report.Remedy;
import airsup.notation.Tokens;
import airsup.session.Command;
import airsup.session.Completion;
import airsup.session.Effect;
import airsup.session.Session;
import airsup.store.BadFile;
import airsup.store.FileNames;
import airsup.store.cards.Catalog;
import airsup.store.cards.Correction;
import airsup.store.cards.Corrections;
import airsup.store.cards.FigureTable;
import airsup.store.cards.RowName;
import airsup.store.cards.TypedFigures;
import airsup.store.cards.Variants;
import airsup.store.cards.YamlBox;
import airsup.store.charts.Charts;
import airsup.text.Line;
import airsup.text.Names;
import airsup.text.Page;
import airsup.text.Words;
import airsup.view.Reply;
import airsup.view.cards.CorrectionView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The correct, uncorrect and corrections commands, with which players replace our figures with their box's. */
public final class OwnFigures {
    /** Before a card's name, it keeps a change to the game in progress. */
    static final String HERE = "here";

    private static final int MOST_WORDS_IN_NAME = 4;

    public static final List<Command<?>> COMMANDS = List.of(
            Command.of(
                            "figures ask",
                            Effect.USES_FILES_AND_GAME,
                            Command.NOTHING,
                            (session, line, none) -> session.figures().choose(true))
                    .help(CORRECT, "figures ask", "ask for each stand-in when a ruling needs it"),
            Command.of(
                            "figures assume",
                            Effect.USES_FILES_AND_GAME,
                            Command.NOTHING,
                            (session, line, none) -> session.figures().choose(false))
                    .help(CORRECT, "figures assume", "rule from the stand-ins"),
            Command.of(
                            "figures",
                            Effect.SETS,
                            Command.NOTHING,
                            (session, line, none) -> session.figures().state())
                    .help(CORRECT, "figures", "say which"),
            command("correct", Effect.USES_FILES_AND_GAME, (own, line, words) -> Reply.of(own.correct(line, words)))
                    .completes(
                            Completion.first(view -> Stream.concat(Completion.cards(view), Charts.listed().stream())))
                    .help(CORRECT, "correct F-4F drag HT CL 3", "one figure, in this game and every new one")
                    .help(CORRECT, "correct F-4F drag HT 3 3 4", "a whole row")
                    .help(CORRECT, "correct turn fps LO TT 6 4", "a chart's figure; why gives the exact line")
                    .help(CORRECT, "correct here F-4F size 1", "for this game alone")
                    .help(CORRECT, "correct F-4F | correct damage", "go through every stand-in; Enter confirms")
                    .help(CORRECT, "correct H-2", "or just what one scenario can use")
                    .shell("Put in your own box's figure: correct F-4F drag HT CL 3."),
            command("uncorrect", Effect.USES_FILES_AND_GAME, (own, line, words) -> Reply.of(own.uncorrect(line, words)))
                    .help(CORRECT, "uncorrect F-4F drag HT", "withdraw some; in a game, undo does it too")
                    .shell("Withdraw corrections: uncorrect F-4F drag."),
            Command.of(
                            "corrections save",
                            Effect.USES_FILES,
                            Command.TEXT,
                            (session, line, name) -> Reply.of(new OwnFigures(session).save(file("save", name))))
                    .help(CORRECT, "corrections save FILE", "write them out for an opponent"),
            Command.of(
                            "corrections load",
                            Effect.USES_FILES_AND_GAME,
                            Command.TEXT,
                            (session, line, name) -> Reply.of(new OwnFigures(session)
                                    .take(
                                            line,
                                            FileChecker.corrections(
                                                    file("load", name),
                                                    session.corrector().inUse()))))
                    .help(CORRECT, "corrections load FILE", "take an opponent's"),
            command(
                            "corrections use",
                            Effect.USES_FILES_AND_GAME,
                            (own, line, words) -> Reply.of(own.take(line, own.corrector.own())))
                    .help(CORRECT, "corrections use", "bring yours into a game that began earlier"),
            command("corrections", Effect.USES_FILES, (own, line, words) -> Reply.of(own.list(words)))
                    .help(CORRECT, "corrections | corrections H-2", "list them; or what a scenario has left")
                    .shell("List your corrections, or save FILE or load FILE."),
            Command.of(
                            "check",
                            Effect.USES_FILES,
                            OwnFigures::fileNames,
                            (session, line, files) ->
                                    OwnFiles.check(files, session.corrector().yamlBox()))
                    .help(CORRECT, "check FILE", "list the faults of a card, chart or scenario")
                    .shell("List the faults of card, chart, corrections or scenario files.", files -> files),
            Command.of(
                            "import",
                            Effect.USES_FILES,
                            OwnFigures::fileNames,
                            (session, line, files) -> OwnFiles.importAll(
                                    files, session.corrector().yamlBox(), session.home()))
                    .help(CORRECT, "import FILE", "make a card from an air-power-data file")
                    .shell("Make cards from air-power-data aircraft files.", files -> files));

    private final Corrector corrector;
    private final Session session;

    /** A card or chart, and the words after its name. */
    private record Named(String owner, List<String> rest, boolean here) {
        String path() {
            return String.join(" ", rest);
        }
    }

    private OwnFigures(Session session) {
        this.session = session;
        this.corrector = session.corrector();
    }

    static List<String> words(String text) {
        return Stream.of(text.split(" ", -1)).filter(word -> !word.isEmpty()).toList();
    }

    private static Command<?> command(String name, Effect effect, Command.Handler<OwnFigures, List<String>> handler) {
        return Command.of(
                name,
                effect,
                in -> words(in.rest()),
                (session, line, words) -> handler.answer(new OwnFigures(session), line, words));
    }

    private static List<String> fileNames(Tokens in) {
        String name = in.restAsTyped();
        return name.isEmpty() ? List.of() : List.of(name);
    }

    /** The longest name wins. A card that is gone can still be named by its corrections. */
    private Named named(List<String> all, List<String> alsoKnown) {
        boolean here = !all.isEmpty() && all.get(0).equalsIgnoreCase(HERE);
        if (here && corrector.inGame().isEmpty()) {
            throw new Refusal("No game is open. Without here, the change is for every new game.");
        }
        List<String> words = here ? Lists.rest(all) : all;
        if (words.isEmpty()) {
            throw new Refusal("Name a card or chart, as in correct F-4F drag HT CL 3. Type help correct for more.");
        }
        for (int count = Math.min(MOST_WORDS_IN_NAME, words.size()); count > 0; count--) {
            String typed = String.join(" ", words.subList(0, count));
            Optional<String> owner = Catalog.owner(corrector.inUse(), typed)
                    .or(() -> Lists.first(alsoKnown, name -> Names.same(name, typed)));
            if (owner.isPresent() && !Names.key(words.get(count - 1)).isEmpty()) {
                return new Named(owner.get(), words.subList(count, words.size()), here);
            }
        }
        throw Catalog.unknown(corrector.inUse(), words.get(0));
    }

    private List<Line> correct(String line, List<String> words) {
        Optional<String> scenario = scenario(words);
        if (scenario.isPresent()) {
            ScenarioFigures figures = figuresOf(scenario.get());
            List<RowName> rows = Lists.filter(figures.left(), row -> !corrector.hides(row.owner()));
            return goThrough(scenario.get(), rows, figures.rules(), () -> left(scenario.get()));
        }
        Named named = named(words, List.of());
        FigureTable figureTable = Catalog.figureTable(corrector.shown(corrector.inUse()), named.owner);
        if (figureTable.has(named.path())) {
            if (named.here) {
                throw new Refusal("Give the figure too, as in correct here F-4F drag HT CL 3.");
            }
            requireInSight(named.owner);
            List<FigureTable.Row> rows =
                    Lists.filter(figureTable.rows(named.path()), row -> !named.rest.isEmpty() || row.hasStandIn());
            return goThrough(
                    figureTable.owner(),
                    Lists.map(rows, row -> new RowName(figureTable.owner(), row.path())),
                    Set.of(Rule.values()),
                    () -> CorrectionView.standInsLeft(corrector.inUse().figureTable(named.owner)));
        }
        List<Correction> made = corrector.firstValid(TypedFigures.meanings(figureTable, named.rest));
        return change(
                named,
                line,
                earlier -> earlier.plus(made),
                new Page()
                        .all(CorrectionView.changes(figureTable, made))
                        .line("That holds " + reach(named.here) + ".")
                        .all(CorrectionView.variants("It", Variants.reached(corrector.shown(corrector.inUse()), made)))
                        .lines());
    }

    private void requireInSight(String owner) {
        if (corrector.hides(owner)) {
            throw new Refusal(
                            Rule.LIMITED_INTELLIGENCE,
                            "The corrections of a card that is not in sight could tell a hidden type")
                    .withRemedy(new Remedy.View("both"));
        }
    }

    private List<Line> goThrough(String subject, List<RowName> rows, Set<Rule> rules, Supplier<List<Line>> standing) {
        if (rows.isEmpty()) {
            return standing.get();
        }
        CorrectionWizard wizard = new CorrectionWizard(corrector, subject, rows, rules, standing);
        session.enter(wizard);
        return wizard.opening();
    }

    /** The id of the scenario that these words name, unless they name a card. */
    private Optional<String> scenario(List<String> words) {
        String typed = String.join(" ", words);
        return words.size() != 1 || Catalog.owner(corrector.inUse(), typed).isPresent()
                ? Optional.empty()
                : session.game()
                        .map(game -> game.scenario().id())
                        .filter(id -> Names.same(id, typed))
                        .or(() -> Lists.first(corrector.yamlBox().scenarioIds(), id -> Names.same(id, typed)));
    }

    /** The open game's own forces and rules, if it is of that scenario. */
    private ScenarioFigures figuresOf(String scenario) {
        YamlBox box = corrector.shown(corrector.inUse());
        return session.game()
                .filter(game -> game.scenario().id().equals(scenario))
                .map(game -> ScenarioFigures.of(box, game))
                .orElseGet(() -> ScenarioFigures.of(box, scenario));
    }

    private List<Line> left(String scenario) {
        return CorrectionView.left(scenario, figuresOf(scenario).left());
    }

    private Corrections inSight(Corrections all) {
        return session.match().map(match -> HiddenCards.inSight(match, all)).orElse(all);
    }

    private List<Line> change(Named named, String line, UnaryOperator<Corrections> change, List<Line> notice) {
        return named.here ? corrector.changeGame(line, change, notice) : corrector.change(line, change, notice);
    }

    private String reach(boolean here) {
        if (here) {
            return "in this game alone";
        }
        return !session.home().writable()
                ? "for the rest of this script"
                : corrector.inGame().isPresent() ? "in this game and every new one" : "in every new game";
    }

    private List<Line> uncorrect(String line, List<String> words) {
        Corrections both = corrector.own().plus(corrector.inUse().corrections().all());
        Named named = named(words, both.owners());
        requireInSight(named.owner);
        List<Correction> gone = both.within(named.owner, named.path());
        if (gone.isEmpty()) {
            throw new Refusal(("There is no correction of " + named.owner + " " + named.path()).strip() + ".")
                    .withRemedy("corrections " + named.owner);
        }
        return change(
                named,
                line,
                earlier -> earlier.after(new Corrections.Change(List.of(), earlier.within(named.owner, named.path()))),
                new Page()
                        .line("Withdrawn, " + reach(named.here) + ":")
                        .all(CorrectionView.list(gone))
                        .lines());
    }

    private List<Line> list(List<String> words) {
        if (words.isEmpty()) {
            return CorrectionView.summary(
                    inSight(corrector.own()),
                    corrector.inGame().map(box -> inSight(box.corrections())),
                    session.home().correctionsFile());
        }
        Optional<String> scenario = scenario(words);
        if (scenario.isPresent()) {
            return left(scenario.get());
        }
        Named named = named(words, corrector.own().owners());
        List<Correction> listed = inSight(corrector.inUse().corrections()).within(named.owner, named.path());
        return listed.isEmpty() ? List.of(Line.of("There are none.")) : CorrectionView.list(listed);
    }

    private static Path file(String verb, String name) {
        if (name.isEmpty()) {
            throw new Refusal("Name a file, as in corrections " + verb + " my-box.yaml.");
        }
        return FileNames.one(name);
    }

    private List<Line> save(Path file) {
        if (Files.exists(file)) {
            throw new BadFile(file, "it exists, and a save never overwrites. Name another file.");
        }
        session.home().requireMayWrite(file);
        Corrections own = corrector.own();
        own.write(file);
        return List.of(Line.of("Wrote " + Words.count(own.all().size(), "correction") + " to " + file
                + ". An opponent takes them with corrections load FILE."));
    }

    /** Where they differ from the player's own, each old figure is shown, so that none is lost unseen. */
    private List<Line> take(String line, Corrections taken) {
        Corrections own = corrector.own();
        List<Correction> overruled = own.since(own.plus(taken.all())).made();
        Page page = new Page()
                .line("Took " + Words.count(taken.all().size(), "correction") + ", which will hold " + reach(false)
                        + ".");
        if (!overruled.isEmpty()) {
            page.line("They replace these of your own:").all(CorrectionView.list(overruled));
        }
        return corrector.change(line, earlier -> earlier.plus(taken.all()), page.lines());
    }
}
