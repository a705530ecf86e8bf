package airsup.table;

import airsup.files.Catalog;
import airsup.files.Correction;
import airsup.files.Proof;
import airsup.files.Variants;
import airsup.game.Lists;
import airsup.game.Refusal;
import airsup.game.Words;
import airsup.view.CorrectionView;
import airsup.view.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A guided pass through a card or chart, a row at a time. Each answer is kept at once, so it can be left anywhere. */
final class Pass {
    static final String CONFIRM = "ok";

    private static final String ANSWERS = "Enter (or ok) confirms a row. Type its figures to replace it, or a heading"
            + " and one figure. skip passes over it, back returns to the last, and stop leaves the rest for later.";

    private final Corrector corrector;
    private final String owner;
    private final List<String> paths;
    private final List<Correction> answers = new ArrayList<>();
    private int at;
    private boolean left;

    Pass(Corrector corrector, String owner, List<Proof.Row> rows) {
        this.corrector = corrector;
        this.owner = owner;
        this.paths = rows.stream().map(Proof.Row::path).toList();
    }

    boolean isOver() {
        return left || at == paths.size();
    }

    String prompt() {
        return paths.get(at) + "> ";
    }

    List<String> opening() {
        return new Page()
                .line(owner + ": " + Words.count(paths.size(), "row") + " to hold against your own. " + ANSWERS)
                .all(question())
                .lines();
    }

    List<String> answer(List<String> words) {
        List<String> told = List.of();
        Proof proof = proof();
        switch (String.join(" ", words).toLowerCase(Locale.ROOT)) {
            case CONFIRM, "y", "yes" -> {
                told = accept(proof.confirming(row(proof)), List.of());
                at++;
            }
            case "help", "?" -> told = new Page().line(ANSWERS).lines();
            case "skip" -> at++;
            case "back", "undo" -> {
                told = at == 0 ? List.of() : List.of("This row stays as it is unless you replace it.");
                at = Math.max(0, at - 1);
            }
            case "stop", "quit", "exit", "cancel" -> left = true;
            default -> {
                List<Correction> made = meant(proof, words);
                boolean whole = made.size() > 1 || row(proof).cells().size() == 1;
                told = accept(made, CorrectionView.changes(proof, made));
                at += whole ? 1 : 0;
            }
        }
        return Lists.join(told, question());
    }

    /** A player may have forgotten that the pass is taking every line. */
    private List<Correction> meant(Proof proof, List<String> words) {
        try {
            return corrector.soundest(proof.meanings(Lists.join(List.of(paths.get(at)), words)));
        } catch (Refusal refusal) {
            throw new Refusal(refusal.reason() + " Or type skip, stop or help.");
        }
    }

    private List<String> accept(List<Correction> made, List<String> notice) {
        String line = "correct " + owner + " "
                + made.stream().map(one -> one.path() + " " + one.shown()).collect(Collectors.joining(", "));
        List<String> told = made.isEmpty() ? notice : corrector.change(line, earlier -> earlier.plus(made), notice);
        answers.addAll(made);
        return told;
    }

    private Proof proof() {
        return Catalog.proof(corrector.inUse(), owner);
    }

    private Proof.Row row(Proof proof) {
        return proof.rows(paths.get(at)).get(0);
    }

    /** The next row, or how things stand at the end. An answer may have taken later rows off the card. */
    private List<String> question() {
        Proof proof = proof();
        while (!isOver() && proof.rows(paths.get(at)).isEmpty()) {
            at++;
        }
        return isOver()
                ? Lists.join(
                        CorrectionView.standing(proof),
                        CorrectionView.variants("What you gave", Variants.reached(corrector.inUse(), answers)))
                : CorrectionView.row(row(proof), at + 1, paths.size());
    }
}
