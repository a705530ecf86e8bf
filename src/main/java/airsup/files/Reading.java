package airsup.files;

import airsup.cards.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One reading of a card or chart. It puts the player's corrections in place, and notes every place that the reader asks
 * for. So whatever a reader reads can be corrected, and no list of figures has to be kept beside it.
 */
final class Reading {
    private static final int MOST_CORRECTIONS = 1000;

    private final Corrections corrections;
    private final Inspection inspection;
    private final Dye dye;
    private final Origins origins;
    private final Map<String, Correction> own = new LinkedHashMap<>();
    private final Map<String, Node> places = new LinkedHashMap<>();
    private final boolean ofFigures;
    private Reading figures = this;

    Reading(Corrections corrections, Inspection inspection) {
        this(corrections, inspection, Dye.NONE);
    }

    Reading(Corrections corrections, Inspection inspection, Dye dye) {
        this(corrections, inspection, dye, Origins.NONE, false);
    }

    private Reading(Corrections corrections, Inspection inspection, Dye dye, Origins stated, boolean ofFigures) {
        this.dye = dye;
        this.ofFigures = ofFigures;
        this.corrections = corrections;
        this.inspection = inspection;
        List<Correction> made = corrections.to(stated.owner());
        if (made.size() > MOST_CORRECTIONS) {
            throw new BadFile(
                    made.get(0).value().spot().file(),
                    stated.owner() + " has more than " + MOST_CORRECTIONS + " corrections.");
        }
        made.forEach(correction -> own.put(Address.key(correction.path()), correction));
        this.origins = made.isEmpty() ? stated : stated.after(made);
    }

    static Reading plain() {
        return new Reading(Corrections.NONE, Inspection.NONE);
    }

    /** The reading of the file's figures, which begins once its heading has said whose they are. */
    Reading of(Origins stated) {
        figures = new Reading(corrections, inspection, dye, stated, true);
        return figures;
    }

    Inspection inspection() {
        return inspection;
    }

    Dye dye() {
        return dye;
    }

    Origins origins() {
        return origins;
    }

    /** What stands at a place. Where the card has nothing, corrections further in make a table of their own. */
    List<Layer> corrected(Address at, List<Layer> written) {
        if (own.isEmpty() || !at.unique()) {
            return written;
        }
        String key = Address.key(at.path());
        Correction correction = own.get(key);
        List<Layer> layers = correction == null ? written : List.of(correction.value());
        if (layers.get(0).isNone()) {
            for (Map.Entry<String, Correction> further : own.entrySet()) {
                if (further.getKey().startsWith(key + " ")) {
                    return List.of(further.getValue().value().part(Layer.Shape.MAP, key, ""));
                }
            }
        }
        return layers;
    }

    Node noted(Node place) {
        if (ofFigures && place.address().unique()) {
            places.putIfAbsent(Address.key(place.address().path()), place);
        }
        return place;
    }

    String owner() {
        return figures.origins.owner();
    }

    /** In the order that they were read. */
    Collection<Node> places() {
        return figures.places.values();
    }

    /** A correction that nothing asked for is a slip, and must not pass for one that has taken effect. */
    void requireAllUsed() {
        figures.own.forEach((key, correction) -> {
            if (!figures.places.containsKey(key) && !inspection.excuses(correction.value())) {
                throw new BadFile(List.of(correction.value().spot()), noSuchFigure(correction.path()));
            }
        });
    }

    String noSuchFigure(String path) {
        List<String> known =
                places().stream().map(place -> place.address().path()).toList();
        return owner() + " has no figure called \"" + path + "\"."
                + Names.nearest(path, known)
                        .map(near -> " Did you mean " + near + "?")
                        .orElse("");
    }
}
