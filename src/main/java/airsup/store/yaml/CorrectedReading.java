package airsup.store.yaml;

import airsup.store.BadFile;
import airsup.store.cards.Correction;
import airsup.store.cards.Corrections;
import airsup.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The state of reading one card or chart. It applies the player's corrections, and records every node that the reader
 * asks for. So whatever a reader reads can be corrected, and no list of figures has to be kept beside it.
 */
public final class CorrectedReading {
    private static final int MOST_CORRECTIONS = 1000;

    private final Corrections corrections;
    private final FaultCollector collector;
    private final Map<String, Correction> own = new LinkedHashMap<>();
    private final List<YamlNode> visited = new ArrayList<>();
    private final List<String> numbered = new ArrayList<>();
    private Origins origins = Origins.NONE;

    public CorrectedReading(Corrections corrections, FaultCollector collector) {
        this.corrections = corrections;
        this.collector = collector;
    }

    /** Takes up the corrections, once the file's heading has said whose figures these are. */
    void begin(Origins stated) {
        List<Correction> made = corrections.to(stated.owner());
        if (made.size() > MOST_CORRECTIONS) {
            throw new BadFile(
                    made.get(0).value().spot().file(),
                    stated.owner() + " has more than " + MOST_CORRECTIONS + " corrections.");
        }
        made.forEach(correction -> own.put(FigureAddress.key(correction.path()), correction));
        origins = made.isEmpty() ? stated : stated.after(made);
    }

    FaultCollector collector() {
        return collector;
    }

    Origins origins() {
        return origins;
    }

    /** What stands at a place. Where the card has nothing, corrections further in bring back the table of the card that it is like, or else make one of their own. */
    List<YamlValue> corrected(FigureAddress at, List<YamlValue> written) {
        if (own.isEmpty() || !at.correctable()) {
            return written;
        }
        String key = FigureAddress.key(at.path());
        Correction correction = own.get(key);
        List<YamlValue> layers = correction == null ? written : List.of(correction.value());
        if (layers.get(0).isNone()) {
            for (Map.Entry<String, Correction> further : own.entrySet()) {
                if (further.getKey().startsWith(key + " ")) {
                    List<YamlValue> beneath =
                            layers.stream().dropWhile(YamlValue::isNone).toList();
                    return beneath.isEmpty()
                            ? List.of(further.getValue().value().part(YamlValue.Shape.MAP, key, ""))
                            : beneath;
                }
            }
        }
        return layers;
    }

    boolean corrects(FigureAddress at) {
        return at.correctable() && own.containsKey(FigureAddress.key(at.path()));
    }

    boolean strikesOut(FigureAddress at) {
        Correction correction = at.correctable() ? own.get(FigureAddress.key(at.path())) : null;
        return correction != null && correction.value().isNone();
    }

    /** The keys of a table of numbered rows: those written, and those that corrections add. */
    List<String> numberedKeys(FigureAddress table, List<String> written) {
        if (!table.correctable()) {
            return written;
        }
        numbered.add(table.path());
        String prefix = FigureAddress.key(table.path()) + " ";
        Stream<String> added = own.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .filter(key -> key.matches("\\d+"));
        return Stream.concat(written.stream(), added).distinct().toList();
    }

    public boolean isNumbered(String path) {
        return numbered.contains(path);
    }

    YamlNode visited(YamlNode place) {
        visited.add(place);
        return place;
    }

    public String owner() {
        return origins.owner();
    }

    /** In the order that they were read. */
    public Collection<YamlNode> places() {
        return placesByKey().values();
    }

    /** Made only when asked for, since most readings have no corrections. */
    private Map<String, YamlNode> placesByKey() {
        Map<String, YamlNode> places = new LinkedHashMap<>();
        for (YamlNode place : visited) {
            if (place.address().correctable()) {
                places.putIfAbsent(FigureAddress.key(place.address().path()), place);
            }
        }
        return places;
    }

    /** A correction that nothing asked for is a typing error, which must not be silently ignored. */
    public void requireAllUsed() {
        Map<String, YamlNode> places = own.isEmpty() ? Map.of() : placesByKey();
        own.forEach((key, correction) -> {
            if (!places.containsKey(key) && !collector.hasReported(correction.value())) {
                throw new BadFile(List.of(correction.value().spot()), noSuchFigure(correction.path()));
            }
        });
    }

    public String noSuchFigure(String path) {
        List<String> known =
                places().stream().map(place -> place.address().path()).toList();
        return owner() + " has no figure called \"" + path + "\"."
                + Names.nearest(path, known)
                        .map(near -> " Did you mean " + near + "?")
                        .orElse("");
    }
}
