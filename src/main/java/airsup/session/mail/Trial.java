package airsup.session.mail;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Snapshot;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.session.Command;
import airsup.session.Commands;
import airsup.session.Effect;
import airsup.session.play.Match;
import airsup.store.cards.Catalog;
import airsup.store.cards.Corrections;
import airsup.store.cards.YamlBox;
import airsup.store.mail.Fields;
import airsup.store.record.CorrectionSchema;
import airsup.store.record.Excerpts;
import airsup.store.record.History;
import airsup.store.record.Inquiry;
import airsup.text.Line;
import airsup.text.TypedLine;
import airsup.view.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lines played on a copy of a game, which the game then takes all together or not at all. */
final class Trial {
    private static final int DICE_AT_ONCE = 100;

    private final Match match;
    private final Match copy;
    private final List<Line> text = new ArrayList<>();
    private final List<Report> reports = new ArrayList<>();

    Trial(Match match) {
        this.match = match;
        this.copy = match.trial();
    }

    /** The copy, as far as it has been played. */
    Match copy() {
        return copy;
    }

    Game game() {
        return copy.game();
    }

    /** A line from another seat. Only a command that is given the match alone can pass, so none reaches a file. */
    static Command<?>.Call read(String line) {
        return Commands.maybeRead(TypedLine.clean(line))
                .filter(call -> call.command().effect() == Effect.PLAYS)
                .orElseThrow(() -> new Refusal("That is no line of play."));
    }

    /** Gives the answer, which may be a refusal. */
    Reply attempt(Command<?>.Call call) {
        Reply reply = call.play(copy);
        if (reply.isAccepted()) {
            text.addAll(reply.text());
            reports.addAll(reply.reports());
        }
        return reply;
    }

    /** Throws a refusal. */
    void play(String line) {
        attempt(read(line)).refusal().ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** Rolls until a choice is owed. The record gets the faces as a line, as if they had been rolled at the table. */
    void roll(MailDice dice) {
        while (copy.isDieOwed()) {
            Match ahead = copy.trial();
            read(giving(dice.coming(DICE_AT_ONCE))).play(ahead);
            play(giving(dice.take(ahead.history().latest().dice().size())));
        }
    }

    private static String giving(List<Integer> faces) {
        return faces.stream().map(Object::toString).collect(Collectors.joining(" ", "dice ", ""));
    }

    /** Changes this game's figures, and never the player's own. */
    void correct(String json) {
        Corrections.Change change = Excerpts.corrections(json);
        YamlBox box = YamlBox.of(game());
        YamlBox corrected = box.corrected(box.corrections().after(change));
        change.made().forEach(one -> Catalog.figureTable(corrected, one.owner()));
        refigure(
                change.made().isEmpty() ? "uncorrect here" : "correct here",
                CorrectionSchema.refigured(copy.now(), corrected).game(),
                Proposal.inWords(change));
    }

    void refigure(String line, Game refigured, List<Line> notice) {
        copy.refigure(line, refigured, notice);
        text.addAll(copy.history().latest().report());
    }

    void say(List<Line> lines) {
        text.addAll(lines);
    }

    void say(String sentence) {
        text.add(Line.of(sentence));
    }

    /** Adds an entry that tells of the mail, and leaves the game as it is. */
    void mark(String line, Fields fields) {
        mark(line, copy.now(), fields, List.of());
    }

    void mark(String line, Snapshot after, Fields fields, List<Line> report) {
        copy.adopt(List.of(new History.Entry(
                History.Kind.PLAY,
                line,
                after,
                List.of(),
                report,
                false,
                Inquiry.NONE,
                fields.rows(),
                Optional.empty())));
        text.addAll(report);
    }

    /** Puts what was played into the game, and tells it. */
    Reply commit() {
        int first = match.history().size();
        match.adopt(Lists.rest(copy.history().standing()));
        match.history().joinFrom(first);
        return Reply.of(List.copyOf(text)).withReports(List.copyOf(reports));
    }
}
