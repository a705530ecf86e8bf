package airsup.session;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.session.play.Match;
import airsup.session.play.SecretsFilter;
import airsup.store.cards.YamlBox;
import airsup.view.Reply;
import airsup.view.ruling.Detail;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The session as those at the screen may know it. It is all that completion, and a command that only shows, are given,
 * and it hands out no game that has not passed the secrets filter.
 */
public final class PlayerView {
    private final Session session;
    private final String line;

    PlayerView(Session session, String line) {
        this.session = session;
        this.line = line;
    }

    /** The line that is being answered or completed. */
    public String line() {
        return line;
    }

    /** The cards and charts of the open game, or else of a new one. */
    public YamlBox box() {
        return session.corrector().shown(session.corrector().inUse());
    }

    /** What a new game would be played from. */
    public YamlBox newBox() {
        return session.corrector().shown(session.corrector().yamlBox());
    }

    /** Whether {@link #box} keeps back what has been corrected in this game on cards that are not in sight. */
    public boolean hidesCorrections() {
        return session.corrector().hiding().isPresent();
    }

    public Optional<Game> openGame() {
        return session.game();
    }

    /** Refuses if no game is open. */
    public Game game() {
        return session.current().shown();
    }

    /** Refuses if no game is open. */
    public Owed owed() {
        return session.current().shownOwed();
    }

    /** Refuses if no game is open. */
    public Detail detail() {
        return session.current().detail();
    }

    /** Of the decision that is owed, if one is. */
    public Optional<Phase> phase() {
        return session.owed()
                .flatMap(owed -> owed instanceof Owed.Decision asked ? Optional.of(asked.phase()) : Optional.empty());
    }

    /** None while no game is open. */
    public Stream<Aircraft> inPlay() {
        return openGame().stream().flatMap(game -> game.inPlay().stream());
    }

    /** The aircraft that these words name, singly or by side. With no word, all of them. */
    public List<Aircraft> named(List<String> words) {
        Match match = session.current();
        return words.isEmpty()
                ? match.shown().aircraft()
                : Lists.flatMap(words, word -> match.filter().addressed(match.game(), word));
    }

    /** As {@link #named}, but only those whose log sheets are open. */
    public List<Aircraft> own(List<String> words) {
        boolean settingUp = game().isInSetUp();
        List<Aircraft> named =
                Lists.filter(named(words), one -> settingUp || !one.presence().isSecret());
        List<Aircraft> open =
                named.stream().filter(one -> !one.identity().veiled()).toList();
        return words.isEmpty() && !open.isEmpty()
                ? open
                : named.stream().map(SecretsFilter::open).toList();
    }

    /** Makes this answer the one that {@code why} explains next. */
    public void keepForWhy(Function<Game, Reply> answer) {
        session.current().unrecorded(Optional.of(copy -> answer.apply(copy.shown())));
    }
}
