package airsup.session;

import airsup.dice.Origin;
import airsup.dice.Printed;
import airsup.game.Lists;
import airsup.game.report.Report;
import airsup.secrets.Secrets;
import airsup.text.Line;
import airsup.text.Role;
import airsup.view.Reply;
import airsup.view.ruling.Narrator;
import airsup.view.ruling.RefusalView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Puts the one ~ on an answer that shows a stand-in: after its result, or else on a line of its own. It is {@code why} that says which they are. */
final class StandInMark {
    private StandInMark() {}

    static Reply on(Session session, Supplier<Reply> work) {
        int entries = entries(session);
        Printed printed = new Printed();
        Reply reply = printed.during(work);
        boolean reported = Lists.any(reply.reports(), StandInMark::hasStandIn);
        // An undo or a correction words the game's question anew, which is not what its answer is about.
        boolean ruledOrShown = !reply.reports().isEmpty() || entries(session) == entries;
        boolean marked = reported || (printed.hasStandIn() && ruledOrShown && !mayBeOfASecret(session, reply));
        if (!marked
                || reply.text().isEmpty()
                || reply.badFile()
                || (reply.reports().isEmpty() && session.isAsking() && entries(session) != entries)) {
            return reply;
        }
        int reason = reply.refusal()
                .map(refusal -> reply.text().indexOf(RefusalView.reason(refusal, "")))
                .orElse(-1);
        if (reason >= 0) {
            return reply.withText(Lists.with(
                    reply.text(),
                    reason,
                    RefusalView.reason(reply.refusal().orElseThrow(), " " + Origin.ESTIMATE.mark())));
        }
        int result = result(reply);
        if (result < 0) {
            List<Line> text = new ArrayList<>(reply.text());
            text.add(endOfAnswer(reply), Line.of(Origin.ESTIMATE.mark() + " This rests on a stand-in."));
            return reply.withText(text);
        }
        Line line = reply.text().get(result);
        Line withMark = new Line(line.role(), line.lead(), line.hang(), line.text() + " " + Origin.ESTIMATE.mark());
        return reply.withText(Lists.with(reply.text(), result, withMark));
    }

    /** What a lesson or the tutorial has to say comes after it. */
    private static int endOfAnswer(Reply reply) {
        return reply.text().size() - reply.commentary();
    }

    private static int entries(Session session) {
        return session.match().isPresent() ? session.current().history().size() : 0;
    }

    /** The index of the first thing to do on the board, or of an answer's only sentence; otherwise -1. */
    private static int result(Reply reply) {
        List<Line> said = Lists.filter(reply.text(), line -> line.role() != Role.ECHO);
        boolean alone = said.size() == 1
                && (said.get(0).role() == Role.PLAIN || said.get(0).role() == Role.REFUSAL);
        return Lists.indexOf(reply.text(), line -> alone ? line.role() != Role.ECHO : line.role() == Role.BOARD);
    }

    /** A ruling on the true game may word what the filter then withholds. */
    private static boolean mayBeOfASecret(Session session, Reply reply) {
        return (!reply.isAccepted() || !reply.reports().isEmpty())
                && session.game().filter(Secrets::hasVeiledAnywhere).isPresent();
    }

    private static boolean hasStandIn(Report report) {
        return Lists.any(Narrator.figures(report), figure -> !figure.origin().isVouchedFor());
    }
}
