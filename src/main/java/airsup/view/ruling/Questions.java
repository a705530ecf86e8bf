package airsup.view.ruling;

import airsup.game.Lists;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.report.Gist;
import airsup.game.report.Report;
import airsup.text.Line;
import airsup.text.Page;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Asks in brief. It remembers what it has asked, so that a pending choice is listed once in a game-turn, and how to
 * answer is told once for each kind of question.
 */
public final class Questions {
    private final Set<Phase> explained = EnumSet.noneOf(Phase.class);
    private final Set<String> listed = new HashSet<>();
    private boolean dieExplained;
    private List<String> aboutMail = List.of();
    private int turn;

    /** After an undo, the same choices are news again. */
    public void forget() {
        listed.clear();
    }

    public List<Line> ask(int now, Owed owed) {
        if (now != turn) {
            turn = now;
            forget();
        }
        if (owed instanceof Owed.Decision decision) {
            return ask(decision);
        }
        boolean first = !dieExplained;
        dieExplained = true;
        return first ? List.of(Line.of(Prompts.HOW_TO_ROLL)) : List.of();
    }

    private static List<String> texts(Owed.Decision decision) {
        return Lists.map(decision.question(), Report.Note::text);
    }

    private List<Line> ask(Owed.Decision decision) {
        boolean first = explained.add(decision.phase());
        if (decision.phase() == Phase.MAIL) {
            // Blocks go to and fro several times in a game-turn, and whose turn it is to send is news each time.
            listed.removeAll(Lists.filter(aboutMail, text -> !texts(decision).contains(text)));
            aboutMail = texts(decision);
        }
        Page page = new Page();
        Page advice = new Page();
        Facts facts = new Facts();
        for (Report.Note paragraph : decision.question()) {
            if (!listed.add(paragraph.text())) {
                continue;
            }
            if (paragraph.gist() instanceof Gist.Fact fact) {
                facts.add(fact);
            } else if (paragraph.gist() == Gist.Kept.ALL) {
                Prompts.paragraph(page, decision, paragraph);
            } else if (first && paragraph.gist() == Gist.Kept.ONCE) {
                Prompts.paragraph(advice, decision, paragraph);
            }
        }
        facts.take().forEach(page::line);
        return page.all(advice.lines()).lines();
    }
}
