package airsup.table.miniatures;

import airsup.files.BadFile;
import airsup.files.Cells;
import airsup.files.Headings;
import airsup.files.Home;
import airsup.game.Lists;
import airsup.game.Refusal;
import airsup.miniatures.Cell;
import airsup.miniatures.MissingCell;
import airsup.miniatures.Objection;
import airsup.notation.Lines;
import airsup.table.Sitting;
import airsup.view.CellView;
import airsup.view.Page;
import airsup.view.Reply;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Answers the lines of both miniatures aids, and asks for the cells that their pages lack. */
public final class Aids {
    public static final String PROMPT = "from your book> ";

    /** A line that waits for a cell. */
    private record Question(List<String> words, Cell cell) {}

    private final Cells cells;
    private final Optional<Path> folder;
    private final OptionalLong seed;
    private final boolean asks;
    private final Map<String, Desk<?>> desks = new HashMap<>();
    private Optional<Question> question = Optional.empty();
    private boolean unsaved;

    /** Unless it saves, it starts from no planes and no battle, and leaves the player's folder as it is. */
    public Aids(Home home, OptionalLong seed, boolean saves, boolean asks) {
        this.cells = new Cells(home, Path.of(System.getProperty("airsup.root", ".")), saves);
        this.folder = saves ? Optional.of(home.folder().resolve("miniatures")) : Optional.empty();
        this.seed = seed;
        this.asks = asks;
    }

    public boolean isAsking() {
        return question.isPresent();
    }

    public boolean isUnsaved() {
        return unsaved;
    }

    /** While a cell is asked for, any line is its answer, short of help, leaving or the game's own roll. */
    public boolean takes(String line) {
        return Sitting.namesAid(line) || (isAsking() && !line.strip().matches("(?i)quit|exit|roll|help( .*)?"));
    }

    public static boolean cancels(String line) {
        return line.strip().matches("(?i)cancel|undo");
    }

    public Reply answer(String line) {
        if (line.length() > Lines.LONGEST) {
            return refused(new Objection("A line can be " + Lines.LONGEST + " characters long at most."));
        }
        if (question.isEmpty() || Sitting.namesAid(line)) {
            return answer(Arguments.split(line));
        }
        Question asked = question.get();
        if (cancels(line)) {
            question = Optional.empty();
            return Reply.of("That line is dropped.");
        }
        try {
            cells.set(asked.cell, Optional.of(Headings.value(asked.cell.chart(), line)));
        } catch (Objection objection) {
            return refused(new Objection(objection.reason() + " Or type cancel."));
        }
        return answer(asked.words);
    }

    /** The first word names the aid. */
    public Reply answer(List<String> words) {
        question = Optional.empty();
        Desk<?> desk = desks.computeIfAbsent(
                words.get(0).toLowerCase(Locale.ROOT),
                name -> name.equals("strike")
                        ? new Desk<>(new StrikeCommands(), cells, folder, seed)
                        : new Desk<>(new BattleCommands(), cells, folder, seed));
        return work(desk, words).followedBy(save(desk));
    }

    private Reply work(Desk<?> desk, List<String> words) {
        try {
            return desk.answer(Lists.rest(words));
        } catch (MissingCell missing) {
            desk.keepSeed();
            if (!asks) {
                return CellView.missing(missing.cell());
            }
            question = Optional.of(new Question(words, missing.cell()));
            return Reply.of(CellView.question(missing.cell()));
        } catch (Objection objection) {
            return refused(objection);
        } catch (BadFile bad) {
            return refused(new Objection(bad.reason())).withBadFile(true);
        } catch (InvalidPathException bad) {
            return refused(new Objection("That cannot be the name of a file.")).withBadFile(true);
        }
    }

    private static Reply refused(Objection objection) {
        String reason = Headings.ascii(objection.reason());
        return Reply.refused(
                objection.rule().map(rule -> new Refusal(rule, reason)).orElseGet(() -> new Refusal(reason)),
                Optional.empty());
    }

    /** A write that fails is tried again after each line. */
    private List<String> save(Desk<?> desk) {
        try {
            cells.save();
            desk.save();
            unsaved = false;
            return List.of();
        } catch (BadFile bad) {
            unsaved = true;
            return new Page().line("NOT SAVED: " + bad.reason()).lines();
        }
    }
}
