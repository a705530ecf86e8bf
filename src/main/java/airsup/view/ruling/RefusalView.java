package airsup.view.ruling;

import airsup.dice.Rule;
import airsup.game.report.Refusal;
import airsup.notation.Remedies;
import airsup.notation.Span;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import java.util.ArrayList;
import java.util.List;

/** A refusal as the players read it: the clause marked, the rule cited, and a line to type instead. */
public final class RefusalView {
    private RefusalView() {}

    /** A reason that cites a rule comes without its full stop. */
    public static String sentence(Refusal refusal) {
        return refusal.rule()
                .map(rule -> refusal.reason() + " (" + rule.cited() + ").")
                .orElse(refusal.reason());
    }

    public static List<Line> tell(Refusal refusal) {
        Page page = new Page().all(List.of(reason(refusal, "")));
        refusal.remedy().map(Remedies::line).ifPresent(line -> page.indented(Role.SUGGESTION, 2, line));
        return page.lines();
    }

    /** The first line of {@link #tell}, with something after the sentence. */
    public static Line reason(Refusal refusal, String after) {
        return Line.of(
                Role.REFUSAL, sentence(refusal) + after + (refusal.remedy().isPresent() ? " Try:" : ""));
    }

    /** Carets under part of a line that stands on the screen after a prompt. A long line is shown again, cut down. */
    public static List<Line> mark(String prompt, String line, Span where) {
        return mark(prompt, line, where, Page.WIDTH);
    }

    public static List<Line> mark(String prompt, String line, Span where, int width) {
        String carets = "^".repeat(Math.max(1, Math.min(where.to() - where.from(), width / 2)));
        if (prompt.length() + Math.max(line.length(), where.to()) <= width) {
            return List.of(Line.of(Role.REFUSAL, " ".repeat(prompt.length() + where.from()) + carets));
        }
        int from = Math.max(0, where.from() + carets.length() - width + 10);
        String shown = line.substring(from, Math.min(line.length(), from + width - 5));
        String lead = from > 0 ? "  ..." : "  ";
        return List.of(
                Line.of(Role.VERBATIM, lead + shown),
                Line.of(Role.REFUSAL, " ".repeat(lead.length() + where.from() - from) + carets));
    }

    /** For a refusal that cites a rule: where to read it, and how to overrule it. */
    public static List<Line> explain(Refusal refusal) {
        Rule rule = refusal.rule().orElseThrow();
        Page page = new Page().line("Refused: " + sentence(refusal));
        List<List<String>> lines =
                new ArrayList<>(List.of(List.of("rule " + rule, "the rule on " + rule.title() + ", with our rulings")));
        if (refusal.isWaivable()) {
            lines.add(List.of("force LINE", "waive the rule this once"));
        }
        return page.table(2, lines).lines();
    }
}
