package airsup.files;

import airsup.game.Game;
import airsup.game.Snapshot;
import java.util.List;
import java.util.Optional;

/** How corrections stand in a game's record: the first entry has the player's own, and a later one what it changed. */
public final class CorrectionSchema {
    private CorrectionSchema() {}

    /** The same game, with every aircraft and store read from another box. Closed columns of the log stay as they were. */
    public static Snapshot refigured(Snapshot snapshot, Cardboard box) {
        Game game = snapshot.game();
        Fields parts = GameSchema.changes(Optional.empty(), snapshot, List.of());
        Game fresh = GameSchema.apply(box, Optional.of(new Snapshot(game.withBox(box), snapshot.cup())), parts)
                .game();
        return new Snapshot(fresh.withSetup(game.setup()), snapshot.cup());
    }

    static void write(Fields out, Optional<Snapshot> before, Snapshot after) {
        Corrections now = Cardboard.of(after.game()).corrections();
        Corrections earlier =
                before.map(old -> Cardboard.of(old.game()).corrections()).orElse(Corrections.NONE);
        if (!now.equals(earlier)) {
            Corrections.Change change = now.since(earlier);
            out.putParts("corrected", change.made(), CorrectionSchema::write)
                    .putParts("uncorrected", change.withdrawn(), CorrectionSchema::write);
        }
    }

    private static Fields write(Correction correction) {
        return new Fields()
                .put("card", correction.owner())
                .put("figure", correction.path())
                .put("value", correction.value().written());
    }

    static Corrections.Change read(Fields in) {
        return new Corrections.Change(
                in.parts("corrected", CorrectionSchema::correction),
                in.parts("uncorrected", CorrectionSchema::correction));
    }

    private static Correction correction(Fields in) {
        return Correction.of(Yaml.plain(in.text("card")), Yaml.plain(in.text("figure")), in.text("value"));
    }
}
