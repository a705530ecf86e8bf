package airsup.session.replay;

import airsup.game.Snapshot;
import airsup.game.report.Refusal;
import airsup.session.Commands;
import airsup.session.Effect;
import airsup.session.play.Match;
import airsup.store.record.Differences;
import airsup.store.record.History;
import airsup.store.record.RecordCheck;
import airsup.text.TypedLine;
import airsup.view.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A recorded line played over on a copy of the game, for the reports that the record does not keep. The computer gives
 * the orders that it gave then.
 *
 * @param copy the game that it left, with the screen of the match that it was copied from
 */
public record Replay(Match copy, Reply reply) {

    /** How to play a line again. Empty for one that makes no ruling. */
    public static Optional<Function<Match, Reply>> playing(String line) {
        return Commands.maybeRead(TypedLine.clean(line))
                .filter(call -> call.command().effect() == Effect.PLAYS)
                .map(call -> call::play);
    }

    /** Empty if the record is damaged there, or today's rules give other dice or another position than it holds. */
    public static Optional<Replay> of(
            Match match, Snapshot before, History.Entry entry, Function<Match, Reply> playing) {
        if (!RecordCheck.holds(before.game())) {
            return Optional.empty();
        }
        for (boolean stops : List.of(match.isAttentive(), !match.isAttentive())) {
            Match copy = match.copyAt(before, stops);
            copy.playOver(entry);
            try {
                Reply reply = playing.apply(copy);
                if (reply.isAccepted() && agree(copy.history().latest(), entry)) {
                    return Optional.of(new Replay(copy, reply));
                }
            } catch (Refusal today) {
                return Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static boolean agree(History.Entry today, History.Entry saved) {
        return today.stopped() == saved.stopped()
                && today.dice().equals(saved.dice())
                && Differences.between(today.after().game(), saved.after().game())
                        .isEmpty();
    }
}
