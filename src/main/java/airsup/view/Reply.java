package airsup.view;

import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.notation.Span;
import airsup.text.Line;
import airsup.view.game.Measurement;
import airsup.view.ruling.RefusalView;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The answer to one line.
 *
 * @param refusal why the line changed nothing, if it did not
 * @param mark the part of the line that is to blame
 * @param badFile whether the cause was a file, and not the line itself
 * @param commentary how many lines at the end of the text come after the answer, from a lesson's first word on
 * @param moreJson further keys of the JSON answer, each with its value as JSON
 */
@RecordBuilder
public record Reply(
        List<Line> text,
        Optional<Refusal> refusal,
        Optional<Span> mark,
        boolean badFile,
        boolean clearsScreen,
        List<Report> reports,
        Optional<Measurement> measurement,
        int commentary,
        Map<String, String> moreJson)
        implements ReplyBuilder.With {

    public static Reply of(List<Line> text) {
        return new Reply(
                text, Optional.empty(), Optional.empty(), false, false, List.of(), Optional.empty(), 0, Map.of());
    }

    public static Reply of(String sentence) {
        return of(List.of(Line.of(sentence)));
    }

    public static Reply refused(Refusal refusal, Optional<Span> mark) {
        return new Reply(
                RefusalView.tell(refusal),
                Optional.of(refusal),
                mark,
                false,
                false,
                List.of(),
                Optional.empty(),
                0,
                Map.of());
    }

    /** The text as it stands in a file or a pipe. */
    public List<String> printed() {
        return Line.printed(text);
    }

    public boolean isAccepted() {
        return refusal.isEmpty();
    }

    /** With a lesson's words after it. */
    public Reply commentedOn(List<Line> words) {
        return withText(Lists.join(text, words)).withCommentary(commentary + words.size());
    }

    public Reply followedBy(List<Line> more) {
        return more.isEmpty()
                ? this
                : withText(Lists.join(text, more)).withCommentary(commentary == 0 ? 0 : commentary + more.size());
    }
}
