package airsup.miniatures.command;

import airsup.command.Mode;
import airsup.dice.Roll;
import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.miniatures.Cell;
import airsup.miniatures.LineDice;
import airsup.miniatures.MissingCell;
import airsup.miniatures.MissingDie;
import airsup.miniatures.store.Cells;
import airsup.miniatures.store.Headings;
import airsup.miniatures.view.CalculationView;
import airsup.miniatures.view.CellView;
import airsup.store.BadFile;
import airsup.store.Home;
import airsup.store.ProgramFolder;
import airsup.text.Line;
import airsup.view.Reply;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * The mode that answers the lines of both miniatures aids, and passes all others on. A line may wait for a cell that
 * their pages lack, or for a die.
 */
public final class Aids implements Mode {
    private static final String ROLL = "roll";

    /** A line, with the answers to the rolls that it has asked for. */
    private record Call(List<String> words, List<OptionalInt> dice) {}

    /** What a line waits for. */
    private sealed interface Question {
        Call line();

        record OfCell(Call line, Cell cell) implements Question {}

        record OfDie(Call line, Roll roll) implements Question {}
    }

    private final Cells cells;
    private final Home home;
    private final AidDice dice;
    private final BooleanSupplier gameIsOpen;
    private final boolean saves;

    private final Map<String, AidRunner<?>> runners = new TreeMap<>();
    private Optional<Question> question = Optional.empty();
    private Optional<String> lastUsed = Optional.empty();
    private boolean asksForCells;
    private boolean writeFailed;

    /** Unless it saves, it starts from no planes and no battle, and leaves the player's folder alone until told. */
    public Aids(Home home, AidDice dice, BooleanSupplier gameIsOpen, boolean saves) {
        this.cells = new Cells(home, ProgramFolder.find());
        this.home = home;
        this.dice = dice;
        this.gameIsOpen = gameIsOpen;
        this.saves = saves;
    }

    public static boolean isName(String word) {
        return word.equalsIgnoreCase("strike") || word.equalsIgnoreCase("battle");
    }

    /** Somebody is there to read a missing cell from their book, so ask for it and do not refuse the line. */
    public void askForCells() {
        asksForCells = true;
    }

    @Override
    public Reply answer(String line, Function<String, Reply> beneath) {
        String first = line.strip().split(" ", 2)[0];
        if (!isName(first) && isAnswer(line)) {
            return answer(line);
        }
        // While a game is open, these two commands are the game's.
        boolean shared = first.equalsIgnoreCase("undo") || first.equalsIgnoreCase("status");
        return shared && lastUsed.isPresent() && !gameIsOpen.getAsBoolean()
                ? obey(lastUsed.get() + " " + line.strip())
                : beneath.apply(line);
    }

    @Override
    public boolean isOver() {
        return false;
    }

    @Override
    public Optional<String> prompt() {
        return question.map(
                asked -> asked instanceof Question.OfDie die ? die.roll.faces() + "> " : "from your book> ");
    }

    @Override
    public Optional<String> lineForEnter() {
        return question.map(asked -> asked instanceof Question.OfDie ? ROLL : "");
    }

    public boolean hasFailedToSave() {
        return writeFailed;
    }

    /** For the end of a script that has set something up and not saved it. */
    public List<String> warnings() {
        return runners.keySet().stream()
                .filter(aid -> runner(aid).hasUnsavedState())
                .map(aid -> "to keep what this script set up, add the line " + aid + " save, and run it with "
                        + Home.OPTION + ".")
                .toList();
    }

    /** While a line waits, any other is the answer, short of help, leaving or a change in who rolls. */
    public boolean isAnswer(String line) {
        return question.isPresent() && !line.strip().matches("(?i)quit|exit|(help|dice)( .*)?");
    }

    public static boolean cancels(String line) {
        return line.strip().matches("(?i)cancel|undo");
    }

    /** A line that begins with an aid's name. */
    public Reply obey(String line) {
        return obey(AidArguments.split(line));
    }

    public Reply obey(List<String> words) {
        List<Line> dropped = question.map(this::drop).orElse(List.of());
        Reply reply = run(new Call(words, List.of()));
        return reply.withText(Lists.join(dropped, reply.text()));
    }

    private List<Line> drop(Question asked) {
        question = Optional.empty();
        return List.of(Line.of("Dropped: " + Headings.ascii(String.join(" ", asked.line().words))));
    }

    /** Answers the question of the line that waits. */
    public Reply answer(String typed) {
        Question asked = question.orElseThrow();
        if (cancels(typed)) {
            return Reply.of(drop(asked));
        }
        Call line = asked.line();
        try {
            if (asked instanceof Question.OfCell wanted) {
                cells.set(wanted.cell, Optional.of(cell(wanted.cell, typed)));
            } else if (asked instanceof Question.OfDie wanted) {
                line = new Call(line.words, Lists.plus(line.dice, die(wanted.roll, typed.strip())));
            }
        } catch (Refusal refusal) {
            return refused(new Refusal(refusal.reason() + " Or type cancel."));
        }
        return run(line);
    }

    private static String cell(Cell cell, String typed) {
        if (typed.strip().equalsIgnoreCase(ROLL)) {
            throw new Refusal("This is a cell of your book, and not a roll. Give "
                    + cell.chart().content().wanted() + ".");
        }
        return Headings.value(cell.chart(), typed);
    }

    private static OptionalInt die(Roll roll, String typed) {
        if (typed.equalsIgnoreCase(ROLL)) {
            return OptionalInt.empty();
        } else if (!typed.matches("\\d{1,3}")) {
            throw new Refusal("Type the die's number alone, or roll to let the program.");
        }
        return OptionalInt.of(LineDice.face(roll, Integer.parseInt(typed), "Type it again."));
    }

    private AidRunner<?> runner(String aid) {
        return runners.computeIfAbsent(
                aid.toLowerCase(Locale.ROOT),
                name -> name.equals("strike")
                        ? new AidRunner<>(StrikeCommands.aid(), cells, dice, home, saves)
                        : new AidRunner<>(BattleCommands.aid(), cells, dice, home, saves));
    }

    private Reply run(Call line) {
        question = Optional.empty();
        lastUsed = Optional.of(line.words.get(0));
        AidRunner<?> runner = runner(line.words.get(0));
        return attempt(runner, line).followedBy(save(runner));
    }

    private Reply attempt(AidRunner<?> runner, Call line) {
        try {
            return runner.answer(Lists.rest(line.words), line.dice);
        } catch (MissingCell missing) {
            runner.keepSeed();
            if (!asksForCells) {
                return CellView.missing(missing.cell());
            }
            question = Optional.of(new Question.OfCell(line, missing.cell()));
            return Reply.of(CellView.question(missing.cell()));
        } catch (MissingDie missing) {
            question = Optional.of(new Question.OfDie(line, missing.roll()));
            return CalculationView.question(missing.roll());
        } catch (Refusal refusal) {
            return refused(refusal);
        } catch (BadFile bad) {
            return refused(new Refusal(bad.reason())).withBadFile(true);
        } catch (InvalidPathException bad) {
            return refused(new Refusal("That cannot be the name of a file.")).withBadFile(true);
        }
    }

    private static Reply refused(Refusal refusal) {
        String reason = Headings.ascii(refusal.reason());
        return Reply.refused(
                refusal.rule().map(rule -> new Refusal(rule, reason)).orElseGet(() -> new Refusal(reason)),
                Optional.empty());
    }

    /** A write that fails is tried again after each line. */
    private List<Line> save(AidRunner<?> runner) {
        try {
            runner.save();
            writeFailed = false;
            return List.of();
        } catch (BadFile bad) {
            writeFailed = true;
            return List.of(Line.of("NOT SAVED: " + bad.reason()));
        }
    }
}
