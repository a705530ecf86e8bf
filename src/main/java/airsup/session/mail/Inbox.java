package airsup.session.mail;

import airsup.game.Lists;
import airsup.game.Snapshot;
import airsup.game.report.Refusal;
import airsup.session.Session;
import airsup.session.play.Match;
import airsup.store.BadFile;
import airsup.store.cards.YamlBox;
import airsup.store.mail.Block;
import airsup.store.mail.Fields;
import airsup.store.mail.Key;
import airsup.store.mail.Secret;
import airsup.store.record.Excerpts;
import airsup.store.record.History;
import airsup.text.Line;
import airsup.text.Page;
import airsup.view.Reply;
import airsup.view.game.BoardView;
import airsup.view.ruling.Prompts;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Finds the block in a mail, and gives it to the open game's seat; or begins a game with it, if it is a first block. */
public final class Inbox {
    static final int LARGEST_MAIL = 1 << 20;

    /** A reply may quote many older blocks. */
    private static final int MOST_BLOCKS = 50;

    private Inbox() {}

    public static Reply receive(Session session, String mail) {
        if (mail.length() > LARGEST_MAIL) {
            throw tooLarge();
        }
        List<String> texts = Block.allIn(mail);
        if (texts.size() > MOST_BLOCKS) {
            throw new Refusal("That mail holds more than " + MOST_BLOCKS + " blocks. Give only the new one.");
        }
        Optional<Seat> seat = MailCommands.seat(session);
        Refusal why = new Refusal("There is no block in that text. One begins with " + Block.BEGINS + ".");
        int latest = -1;
        for (String text : texts) {
            // An unreadable block, or else the latest, is the one that was meant.
            int number = Integer.MAX_VALUE;
            Block block;
            boolean begins;
            try {
                block = Block.read(text);
                number = block.number();
                begins = seat.isEmpty() || (number == 1 && isFinished(session));
                if (begins) {
                    Exchange.NONE.requireNext(block);
                } else {
                    seat.get().requireNext(block);
                }
            } catch (Refusal refusal) {
                why = number > latest ? refusal : why;
                latest = Math.max(latest, number);
                continue;
            }
            if (begins && texts.size() > 1 && seat.isEmpty()) {
                throw new Refusal(
                        "That mail holds several blocks, and no game by mail is open. First resume the game.");
            }
            Fields mark = Fields.of(Key.BLOCK, text);
            return guarded(
                    () -> begins ? begin(session, block, mark) : seat.get().receive(block, mark));
        }
        throw why;
    }

    /** A block that comes a line at a time with no {@code receive} before it is taken as if there had been one. */
    public static void expect(Session session, String line) {
        if (Block.isBegunBy(line)) {
            session.enter(new Paste(session));
        }
    }

    private static boolean isFinished(Session session) {
        return session.current().game().isOver();
    }

    static Refusal tooLarge() {
        return new Refusal("That mail is larger than 1 MB. Give only the part that holds the block.");
    }

    /** A signature says who wrote a block, and not that airsup did, so its parts may make no sense. */
    static <T> T guarded(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal | BadFile | CancellationException told) {
            throw told;
        } catch (RuntimeException unreadable) {
            throw new Refusal("That block is signed, but its parts do not make a game, so nothing has changed.");
        }
    }

    private static Reply begin(Session session, Block block, Fields mark) {
        MailDice.Rolling rolling = Seat.rolling(block.fields());
        boolean umpired = rolling == MailDice.Rolling.UMPIRE;
        if (umpired != block.from().equals(Umpire.NAME) || block.to().equals(Umpire.NAME)) {
            throw Block.altered();
        }
        YamlBox box = session.corrector().yamlBox().unopened();
        Match match = umpired ? UmpiredPlayer.opened(box, block) : Opening.read(box, block);
        Page page = new Page();
        if (umpired) {
            page.all(match.history().latest().report());
        } else {
            page.all(BoardView.briefing(match.game())).all(setUp(block, match.history()));
        }
        session.requireSafe();
        Secret secret = session.newSecret();
        Trial trial = new Trial(match);
        MailCommands.markSeat(trial, block.to(), rolling, secret);
        trial.mark("receive", mark);
        if (rolling == MailDice.Rolling.SENDER) {
            trial.roll(new MailDice(block, secret.value(1), 0));
        }
        page.all(trial.commit().text());
        match.history().joinFrom(0);
        session.begin(match.history());
        return Reply.of(page.all(MailCommands.seat(session).orElseThrow().describe())
                .all(Prompts.question(session.current().shownOwed()))
                .lines());
    }

    /** All that the other player has set, for playing on accepts it. */
    private static List<Line> setUp(Block block, History history) {
        Page page = new Page();
        block.fields().all(Key.LINE).forEach(line -> page.indented(2, line));
        Snapshot now = history.now();
        page.all(Proposal.inWords(Excerpts.corrections(Excerpts.corrections(Optional.empty(), now))));
        return page.lines().isEmpty()
                ? List.of()
                : Lists.join(
                        List.of(Line.of(block.from() + " has set this up, and to play on accepts it:")), page.lines());
    }
}
