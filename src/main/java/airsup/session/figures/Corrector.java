package airsup.session.figures;

import airsup.game.report.Refusal;
import airsup.session.play.Match;
import airsup.store.AtomicFile;
import airsup.store.BadFile;
import airsup.store.Home;
import airsup.store.cards.Catalog;
import airsup.store.cards.Correction;
import airsup.store.cards.Corrections;
import airsup.store.cards.YamlBox;
import airsup.store.record.CorrectionSchema;
import airsup.text.Line;
import airsup.text.Page;
import airsup.view.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Changes the corrections in two places at once: the game in progress, and the player's folder, which new games start
 * from. A change that either cannot take is made in neither. Where the folder may not be written, the change lasts for
 * the session.
 */
public final class Corrector {
    private final Home home;
    private final Supplier<Optional<Match>> match;
    private final Map<YamlBox, FolderChange> folderChanges = new HashMap<>();
    private YamlBox forNewGames;
    private boolean unkept;

    /** The player's folder before and after the line that gave a game its box. */
    private record FolderChange(Corrections before, Corrections after) {}

    public Corrector(YamlBox box, Home home, Supplier<Optional<Match>> match) {
        this.forNewGames = box;
        this.home = home;
        this.match = match;
    }

    /** What a new game is played from. */
    public YamlBox yamlBox() {
        return forNewGames;
    }

    Optional<YamlBox> inGame() {
        return match.get().map(open -> YamlBox.of(open.game()));
    }

    public YamlBox inUse() {
        return inGame().orElse(forNewGames);
    }

    /** A box as the screen may show it. See {@link HiddenCards#asShown}. */
    public YamlBox shown(YamlBox box) {
        return hiding().map(open -> HiddenCards.asShown(open, box)).orElse(box);
    }

    /** Whether the screen keeps back what has been corrected on this card since the game began. */
    boolean hides(String owner) {
        return hiding().filter(open -> !HiddenCards.isInSight(open.shown(), owner))
                .isPresent();
    }

    /** The open game, if its screen keeps corrections back. */
    public Optional<Match> hiding() {
        return match.get().filter(HiddenCards::hidesCorrections);
    }

    Corrections own() {
        return home.writable() ? forNewGames.underOwnNames(home.corrections()) : forNewGames.corrections();
    }

    /** The first of these that leaves a valid card. If none does, the first one's fault is the reason. */
    List<Correction> firstValid(List<List<Correction>> meanings) {
        Optional<Refusal> first = Optional.empty();
        for (List<Correction> meaning : meanings) {
            try {
                validated(inUse(), inUse().corrections(), earlier -> earlier.plus(meaning));
                return meaning;
            } catch (Refusal refusal) {
                first = first.or(() -> Optional.of(refusal));
            }
        }
        throw first.orElseThrow();
    }

    private static YamlBox validated(YamlBox box, Corrections before, UnaryOperator<Corrections> change) {
        YamlBox corrected = box.corrected(change.apply(before));
        Corrections.Change changed = corrected.corrections().since(before);
        for (String owner : Stream.concat(changed.made().stream(), changed.withdrawn().stream())
                .map(Correction::owner)
                .distinct()
                .toList()) {
            try {
                Catalog.owner(box, owner).ifPresent(known -> Catalog.figureTable(corrected, known));
            } catch (BadFile bad) {
                throw new Refusal("That would not do for " + owner + ", so nothing has changed: " + bad.problem());
            }
        }
        return corrected;
    }

    /** Changes both the game and the folder. Returns the lines to print, beginning with the notice. */
    List<Line> change(String line, UnaryOperator<Corrections> change, List<Line> notice) {
        return change(change, () -> changeGame(line, change, notice));
    }

    /** As {@link #change}, but the record's account names no figure. Returns lines only if the folder fails. */
    List<Line> changeQuietly(String line, UnaryOperator<Corrections> change) {
        return change(change, () -> {
            changeGame(line, change, List.of());
            return List.of();
        });
    }

    private List<Line> change(UnaryOperator<Corrections> change, Supplier<List<Line>> ofGame) {
        Corrections before = own();
        YamlBox changed = validated(forNewGames, before, change);
        Page page = new Page().all(ofGame.get());
        if (!changed.corrections().since(before).isEmpty()) {
            keep(latest -> validated(forNewGames, latest, change).corrections(), page)
                    .ifPresent(step -> inGame().ifPresent(box -> folderChanges.putIfAbsent(box, step)));
        }
        forNewGames = changed;
        return page.lines();
    }

    /** For the game in progress alone. */
    List<Line> changeGame(String line, UnaryOperator<Corrections> change, List<Line> notice) {
        Optional<Match> open = match.get();
        if (open.isEmpty()) {
            return notice;
        }
        YamlBox box = validated(inUse(), inUse().corrections(), change);
        open.get()
                .refigure(
                        line, CorrectionSchema.refigured(open.get().now(), box).game(), notice);
        return open.get().history().latest().report();
    }

    /** Changes the player's file as it stands now, for another airsup may have added to it. Empty if that fails. */
    private Optional<FolderChange> keep(UnaryOperator<Corrections> change, Page page) {
        if (!home.writable()) {
            unkept = true;
            return Optional.of(new FolderChange(own(), change.apply(own())));
        }
        try {
            return Optional.of(AtomicFile.exclusively(home.correctionsFile(), () -> {
                Corrections before = own();
                Corrections after = change.apply(before);
                after.write(home.correctionsFile());
                return new FolderChange(before, after);
            }));
        } catch (BadFile bad) {
            if (match.get().isEmpty()) {
                throw bad;
            }
            page.line("NOT KEPT for later games: " + bad.reason());
            return Optional.empty();
        }
    }

    /** For the end of a script whose corrections were not kept. */
    public List<String> warnings() {
        return unkept ? List.of("to keep this script's corrections, run it with " + Home.OPTION + ".") : List.of();
    }

    /** An undo or a redo. It reaches the player's folder only if it was this session that wrote there. */
    public Reply following(Supplier<Reply> undoOrRedo, boolean back) {
        YamlBox from = inUse();
        Reply reply = undoOrRedo.get();
        YamlBox to = inUse();
        if (to.corrections().since(from.corrections()).isEmpty()) {
            return reply;
        }
        Page page = new Page();
        FolderChange step = folderChanges.get(back ? from : to);
        if (step == null) {
            page.line("That is for this game alone. Type corrections for those that later games will have.");
        } else {
            follow(back ? step.after : step.before, back ? step.before : step.after, page);
        }
        return reply.followedBy(page.lines());
    }

    private void follow(Corrections from, Corrections to, Page page) {
        keep(latest -> latest.following(from, to), page)
                .ifPresent(kept -> page.line(
                        kept.after.since(kept.before).size() == to.since(from).size()
                                ? "The same goes for later games."
                                : "Later games keep what has been corrected elsewhere since."));
        forNewGames = forNewGames.corrected(forNewGames.corrections().after(to.since(from)));
    }
}
