package airsup.table.miniatures;

import airsup.dice.Figure;
import airsup.files.BadFile;
import airsup.files.Cells;
import airsup.files.Headings;
import airsup.files.Journal;
import airsup.game.Lists;
import airsup.miniatures.Book;
import airsup.miniatures.Cell;
import airsup.miniatures.Objection;
import airsup.miniatures.Working;
import airsup.view.Help;
import airsup.view.Page;
import airsup.view.Reply;
import airsup.view.WorkingView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;

/** Runs one aid's commands and keeps its state. The file is read for each line, so shell and prompt can take turns. */
final class Desk<S> {
    private static final String NEW = "new";
    private static final String UNDO = "undo";
    private static final String STATUS = "status";

    private final Aid<S> aid;
    private final Cells cells;
    private final Optional<Path> file;
    private final OptionalLong seed;
    private Journal<S> journal;
    private boolean unwritten;

    /** With no file, the state lasts for this run only. */
    Desk(Aid<S> aid, Cells cells, Optional<Path> folder, OptionalLong seed) {
        this.aid = aid;
        this.cells = cells;
        this.file = folder.map(kept -> kept.resolve(aid.name() + ".json"));
        this.seed = seed;
        this.journal = new Journal<>(anySeed(), List.of(new Journal.Mark<>("", aid.fresh(), 0)));
    }

    private static long anySeed() {
        return new SplittableRandom().nextLong(1_000_000_000);
    }

    private List<Verb<S>> verbs() {
        List<Verb<S>> verbs = new ArrayList<>(aid.verbs());
        verbs.addAll(CellCommands.of(aid.name()));
        verbs.add(Verb.of(STATUS, "", "Show how things stand.", this::shown));
        verbs.add(Verb.of(NEW, "", "Start afresh. Your cells are kept.", (call, state) -> shown(call, aid.fresh())));
        verbs.add(Verb.of(UNDO, "", "Take back the last line that changed anything.", this::undo));
        return verbs;
    }

    private S shown(Call call, S state) {
        call.page().all(aid.status(state));
        return state;
    }

    private S undo(Call call, S state) {
        String line = journal.now().line();
        journal = journal.undone().orElseThrow(() -> new Objection("There is nothing to undo."));
        unwritten = true;
        call.page().line("Took back: " + line);
        return shown(call, journal.now().state());
    }

    /** Takes the words after the aid's name. */
    Reply answer(List<String> words) {
        String first = words.isEmpty() ? STATUS : words.get(0).toLowerCase(Locale.ROOT);
        if (List.of("help", "--help", "-h").contains(first)) {
            return words.size() == 1 ? Reply.of(Help.on(List.of(aid.name()))) : answer(List.of(words.get(1), "--help"));
        }
        Verb<S> verb = Headings.among(verbs(), first, aid.name() + " command");
        Arguments given = new Arguments(aid.name(), verb, words.isEmpty() ? words : Lists.rest(words));
        if (given.help().isPresent()) {
            return Reply.of(given.help().get());
        }
        cells.refresh();
        open(verb.name().equals(NEW));
        Call call = new Call(given, working(given), cells, new Page(), new HashMap<>());
        S state = verb.action().apply(call, journal.now().state());

        Journal<S> before = journal;
        journal = journal.after(
                Headings.ascii(aid.name() + " " + String.join(" ", words)),
                state,
                call.working().hasRolled());
        if (verb.name().equals(NEW)) {
            journal = journal.reseeded(given.seed().orElseGet(Desk::anySeed));
        }
        unwritten |= !journal.equals(before);
        call.json().put(aid.name(), aid.schema().write(state));
        return WorkingView.reply(call.working(), call.page().lines(), call.json());
    }

    private void open(boolean mayBeDamaged) {
        if (unwritten || file.filter(Files::exists).isEmpty()) {
            return;
        }
        try {
            journal = Journal.read(file.orElseThrow(), aid.schema());
        } catch (BadFile damaged) {
            if (damaged.isNewer()) {
                throw damaged;
            } else if (!mayBeDamaged) {
                throw new BadFile(
                        "The saved state cannot be read",
                        damaged.reason() + " Type " + aid.name() + " new to start afresh.");
            }
            unwritten = true;
        }
    }

    private Working working(Arguments given) {
        Map<Cell, Figure<String>> lent =
                given.text(Option.CELLS).map(name -> cells.read(Path.of(name))).orElse(Map.of());
        Book book = cell -> Optional.ofNullable(lent.get(cell)).or(() -> cells.find(cell));
        List<Integer> dice = given.list(Option.DICE).stream()
                .map(die -> Arguments.number(Option.DICE, die, 0, 100))
                .toList();
        return given.seed()
                .map(own -> new Working(book, own, 0, dice))
                .orElseGet(() -> new Working(
                        book, seed.orElse(journal.seed()), journal.now().rolled(), dice));
    }

    /** A line that stopped at a missing cell must get the same dice next time, so even a new seed is worth saving. */
    void keepSeed() {
        unwritten |= file.filter(Files::exists).isEmpty();
    }

    void save() {
        if (unwritten) {
            file.ifPresent(kept -> journal.write(kept, aid.schema()));
            unwritten = false;
        }
    }
}
