package airsup.files;

import airsup.game.Snapshot;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import java.util.Optional;

/** How one accepted line stands in a game record. */
final class EntrySchema {
    private EntrySchema() {}

    /** The sources are the texts of the cards, charts and scenarios that the record does not hold yet. */
    static Fields write(History.Entry entry, Optional<Snapshot> before, Map<String, String> sources) {
        Fields out = new Fields()
                .put("line", entry.line())
                .put("kind", entry.kind())
                .putParts("dice", entry.dice(), AgendaSchema::write)
                .putTexts("report", entry.report())
                .put("stopped", entry.stopped());
        if (entry.kind() == History.Kind.PLAY) {
            out.put("parts", GameSchema.changes(before, entry.after()));
            CorrectionSchema.write(out, before, entry.after());
        }
        return out.putMap("sources", sources, JsonPrimitive::new)
                .put("over", entry.after().game().isOver());
    }

    /** The entry that follows this history. Its sources go into the box. */
    static History.Entry entry(Cardboard box, Optional<History> history, Fields in) {
        Fields sources = in.part("sources");
        // The YAML parser keeps these texts from steering a terminal.
        sources.json().asMap().forEach((path, text) -> box.shelf().keep(Yaml.plain(path), text.getAsString()));
        History.Kind kind = in.constant("kind", History.Kind.class);
        Snapshot after =
                switch (kind) {
                    case PLAY -> play(box, history.map(History::now), in);
                    case UNDO -> history.flatMap(History::beforeLatest).orElseThrow();
                    case REDO ->
                        history.flatMap(History::lastUndone).orElseThrow().after();
                };
        return new History.Entry(
                kind,
                in.text("line"),
                after,
                in.parts("dice", AgendaSchema::die),
                in.texts("report"),
                in.flag("stopped"));
    }

    private static Snapshot play(Cardboard unopened, Optional<Snapshot> before, Fields in) {
        Cardboard box = before.map(old -> Cardboard.of(old.game())).orElse(unopened);
        Corrections.Change change = CorrectionSchema.read(in);
        if (change.isEmpty()) {
            return GameSchema.apply(box, before, in.part("parts"));
        }
        Cardboard corrected = box.corrected(box.corrections().after(change));
        return GameSchema.apply(
                corrected, before.map(old -> CorrectionSchema.refigured(old, corrected)), in.part("parts"));
    }
}
