package airsup.session.replay;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.secrets.Secrets;
import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.session.figures.CorrectionScript;
import airsup.session.mail.Audit;
import airsup.store.Home;
import airsup.store.cards.YamlBox;
import airsup.store.record.Differences;
import airsup.store.record.GameRecord;
import airsup.store.record.History;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Words;
import airsup.view.Reply;
import airsup.view.game.StatusView;
import airsup.view.ruling.RefusalView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a saved game's lines again under today's rules and figures, and says where it would first go otherwise. */
public final class Verification {
    private Verification() {}

    public static Reply of(Path file, YamlBox yamlBox, Home home) {
        GameRecord.Opened opened = GameRecord.open(file, yamlBox);
        opened.record().close();
        History history = opened.history();
        return history.now().diceState().byMail() ? byMail(history, yamlBox, home) : of(history, yamlBox, home);
    }

    private static Reply byMail(History history, YamlBox yamlBox, Home home) {
        Audit audit = new Audit(history);
        Reply lines = audit.holdsGame() ? of(history, yamlBox, home) : Reply.of(List.of());
        try {
            return lines.followedBy(List.of(Line.of(audit.check())));
        } catch (Refusal fault) {
            return Reply.refused(fault, Optional.empty());
        }
    }

    private static Reply of(History history, YamlBox yamlBox, Home home) {
        boolean secret = Secrets.areKept(history.now().game());
        return replay(history.standing(), secret, yamlBox, home)
                .followedBy(Lists.map(Disclosures.of(history, secret), Line::of));
    }

    private static Reply replay(List<History.Entry> entries, boolean secret, YamlBox yamlBox, Home home) {
        List<List<String>> script;
        try {
            script = Export.script(entries);
        } catch (Refusal foreign) {
            return Reply.refused(foreign, Optional.empty());
        }
        YamlBox corrected =
                yamlBox.replaying(entries.get(0).after().game()).corrected(CorrectionScript.of(entries.get(0)));
        try (Session again = new Session(corrected, home, SessionOptions.SCRATCH)) {
            for (int i = 0; i < entries.size(); i++) {
                History.Entry entry = entries.get(i);
                Game then = entry.after().game();
                List<Line> differences = new ArrayList<>();
                List<Line> cutShort = new ArrayList<>();
                for (String line : script.get(i)) {
                    again.match().ifPresent(match -> match.playOver(entry));
                    Reply reply = again.answer(line);
                    differences.addAll(reply.isAccepted() ? List.of() : reply.text());
                    cutShort.addAll(reasonsForCutting(reply));
                }
                if (differences.isEmpty()) {
                    differences.addAll(differences(then, again.current().game()));
                }
                if (!differences.isEmpty()) {
                    return differs(
                            then, entry, Lists.join(cutShort.stream().distinct().toList(), differences), secret);
                }
            }
        }
        return Reply.of("Today's rules and figures give the same game, through all "
                // How many lines a side has typed unseen is one of its secrets.
                + (secret ? "its lines" : Words.count(entries.size(), "line")) + ".");
    }

    /** Among them is any recorded order of the computer's that is now refused. */
    private static List<Line> reasonsForCutting(Reply reply) {
        Page page = new Page();
        for (Report report : reply.reports()) {
            if (report instanceof Report.CutShort cut) {
                page.hanging("refused: ", RefusalView.sentence(cut.why()));
            }
        }
        return page.lines();
    }

    /** The facts decide whether the games differ. Their status is shown so that the players can see how. */
    private static List<Line> differences(Game then, Game now) {
        List<String> facts = Differences.between(then, now);
        if (facts.isEmpty()) {
            return List.of();
        }
        List<String> saved = Line.printed(StatusView.status(then, then.aircraft()));
        List<String> today = Line.printed(StatusView.status(now, now.aircraft()));
        Page page = new Page().hanging("differs: ", String.join(", ", facts));
        saved.stream().filter(line -> !today.contains(line)).forEach(line -> page.hanging("saved: ", line.strip()));
        today.stream().filter(line -> !saved.contains(line)).forEach(line -> page.hanging("today: ", line.strip()));
        return page.lines();
    }

    private static Reply differs(Game then, History.Entry entry, List<Line> differences, boolean secret) {
        Refusal finding = new Refusal("Today's rules and figures first differ on game-turn " + then.turn()
                + (secret
                        ? ", in what may be a secret"
                        : ", at: " + entry.line().strip())
                + ". The saved game still opens as it was played.");
        List<Line> unlisted = then.seats().anyTaken() && entry.orders().isEmpty()
                ? List.of(Line.of("Version 1 did not record the computer's secret orders, which may be the cause."))
                : List.of();
        return Reply.refused(finding, Optional.empty()).followedBy(secret ? unlisted : differences);
    }
}
