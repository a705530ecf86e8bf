package airsup.store.record;

import airsup.game.Game;
import airsup.game.Log;
import airsup.game.Snapshot;
import airsup.store.cards.Corrections;
import airsup.store.cards.YamlBox;
import airsup.store.mail.Fields;
import airsup.store.mail.Key;
import airsup.store.yaml.Yaml;
import airsup.text.Line;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How one accepted line stands in a game record. */
public final class EntrySchema {
    static final String SOURCES = "sources";
    static final String ANEW = "anew";
    static final String UNDO = "\"kind\":\"undo\"";
    static final String GOES_ON = "goes on";

    private static final String ORDERS = "orders";
    private static final String REPEATS = "repeats";

    private EntrySchema() {}

    /**
     * The sources are the texts of the cards, charts and scenarios that the record does not hold yet. A play that
     * opens a game-turn, or follows an undo or redo, is written anew: against the first entry, so that a reader can pass
     * over all that lies between. If it closed no column of the log it repeats the last, which some rules read.
     */
    public static JsonFields write(History history, int index, Map<String, String> sources) {
        History.Entry entry = history.get(index);
        Game game = entry.after().game();
        Optional<Snapshot> before = index == 0
                ? Optional.empty()
                : Optional.of(history.get(index - 1).after());
        boolean anew = entry.kind() == History.Kind.PLAY
                && before.isPresent()
                && (before.get().game().turn() < game.turn()
                        || history.get(index - 1).kind() != History.Kind.PLAY);
        JsonFields out = new JsonFields()
                .putMap(SOURCES, sources, JsonPrimitive::new)
                .put(ANEW, anew)
                .put("line", entry.line())
                .put("kind", entry.kind())
                .putParts("dice", entry.dice(), AgendaSchema::write)
                .putTexts("report", Line.printed(entry.report()))
                .put("stopped", entry.stopped())
                .putTexts("mail", entry.mail());
        entry.inquiry().write(out);
        // An empty list is kept wherever the computer flies, to tell it from an entry of version 1, which has none.
        entry.orders()
                .filter(orders -> !orders.isEmpty() || game.seats().anyTaken())
                .ifPresent(orders -> out.put(
                        ORDERS, JsonFields.array(orders, order -> order.write().json())));
        if (entry.kind() == History.Kind.PLAY) {
            Optional<Snapshot> base = anew ? Optional.of(history.opening().after()) : before;
            List<Log.Column> closed =
                    game.log().since(before.map(old -> old.game().log()).orElse(Log.EMPTY));
            List<Log.Column> repeated = anew && closed.isEmpty() ? game.log().latest() : List.of();
            out.put(REPEATS, !repeated.isEmpty())
                    .put("parts", GameSchema.changes(base, entry.after(), repeated.isEmpty() ? closed : repeated));
            CorrectionSchema.write(out, base, entry.after());
        }
        return history.goesOn(index) ? out.put(GOES_ON, true) : out.put("over", isFinal(entry));
    }

    /** A game by mail is not finished until a block has told of its end. */
    private static boolean isFinal(History.Entry entry) {
        return entry.after().game().isOver()
                && (!entry.after().diceState().byMail() || new Fields(entry.mail()).has(Key.BLOCK));
    }

    /** The YAML parser keeps these texts from steering a terminal. */
    static YamlBox keepSources(YamlBox box, JsonFields in) {
        in.part(SOURCES)
                .json()
                .asMap()
                .forEach((path, text) -> box.dataFolders().keep(Yaml.plain(path), text.getAsString()));
        return box;
    }

    static History.Entry opening(YamlBox box, JsonFields in) {
        return entry(History.Kind.PLAY, play(box, Optional.empty(), in), in);
    }

    /** The entry that follows this history. */
    static History.Entry entry(History history, JsonFields in) {
        History.Kind kind = in.constant("kind", History.Kind.class);
        return switch (kind) {
            case PLAY ->
                play(
                        in.flag(ANEW) ? history.opening().after() : history.now(),
                        history.now().game().log(),
                        in);
            case UNDO -> entry(kind, history.beforeLatest().orElseThrow(), in);
            case REDO -> entry(kind, history.lastUndone().orElseThrow().after(), in);
        };
    }

    /** A play whose parts change that game, and add to that log. */
    static History.Entry play(Snapshot base, Log log, JsonFields in) {
        Snapshot before = new Snapshot(base.game().withLog(log), base.diceState());
        Snapshot after = play(YamlBox.of(base.game()), Optional.of(before), in);
        if (in.flag(REPEATS)) {
            after = new Snapshot(
                    after.game().withLog(log.endingIn(after.game().log().latest())), after.diceState());
        }
        return entry(History.Kind.PLAY, after, in);
    }

    private static History.Entry entry(History.Kind kind, Snapshot after, JsonFields in) {
        return new History.Entry(
                kind,
                in.text("line"),
                after,
                in.parts("dice", AgendaSchema::die),
                Line.verbatim(in.texts("report")),
                in.flag("stopped"),
                Inquiry.read(in),
                in.texts("mail"),
                in.json().has(ORDERS) ? Optional.of(in.parts(ORDERS, ComputerOrder::read)) : Optional.empty());
    }

    static Snapshot play(YamlBox box, Optional<Snapshot> before, JsonFields in) {
        Corrections.Change change = CorrectionSchema.read(in);
        if (change.isEmpty()) {
            return GameSchema.apply(box, before, in.part("parts"));
        }
        YamlBox corrected = box.corrected(box.corrections().after(change));
        return GameSchema.apply(
                corrected, before.map(old -> CorrectionSchema.refigured(old, corrected)), in.part("parts"));
    }
}
