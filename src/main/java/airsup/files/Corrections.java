package airsup.files;

import airsup.cards.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A set of corrections, and the YAML file that holds one: each card's name, and under it each figure's. */
public final class Corrections {
    public static final Corrections NONE = new Corrections(Map.of());

    static final String FILE = "corrections.yaml";

    private static final String HEADING = """
            # Figures from your own Air Superiority box, which replace airsup's.
            # The correct command rewrites this file, and keeps no other comments.
            """;

    private final Map<String, Correction> byKey;

    /** What turns one set into another. */
    public record Change(List<Correction> made, List<Correction> withdrawn) {
        public boolean isEmpty() {
            return made.isEmpty() && withdrawn.isEmpty();
        }
    }

    private Corrections(Map<String, Correction> byKey) {
        this.byKey = byKey;
    }

    /** None, if there is no such file. */
    static Corrections kept(Path file) {
        return Files.exists(file) ? read(Shelf.parse(file), Inspection.NONE) : NONE;
    }

    static Corrections read(Layer file, Inspection inspection) {
        Map<String, Correction> all = new LinkedHashMap<>();
        List<Layer.Entry> cards = file.is(Layer.Shape.ABSENT)
                ? List.of()
                : Node.of(file, new Reading(NONE, inspection)).entries();
        for (Layer.Entry card : cards) {
            require(
                    card.value().is(Layer.Shape.MAP),
                    card.value(),
                    inspection,
                    "expected a card's name, and under it lines such as \"drag HT CL: 3\".");
            for (Layer.Entry figure : card.value().entries()) {
                for (Correction one : spread(card.key().text(), figure.key().text(), figure.value())) {
                    require(all.put(one.key(), one) == null, one.value(), inspection, one.name() + " is given twice.");
                }
            }
        }
        return new Corrections(all);
    }

    private static void require(boolean holds, Layer at, Inspection inspection, String otherwise) {
        Node.of(at, new Reading(NONE, inspection)).require(holds, otherwise);
    }

    /** A table corrects the figures that it names, and leaves the others alone. */
    static List<Correction> spread(String owner, String path, Layer value) {
        return value.is(Layer.Shape.MAP)
                ? value.entries().stream()
                        .flatMap(entry -> spread(owner, path + " " + entry.key().text(), entry.value()).stream())
                        .toList()
                : List.of(new Correction(owner, path, value));
    }

    public List<Correction> all() {
        return List.copyOf(byKey.values());
    }

    public boolean isEmpty() {
        return byKey.isEmpty();
    }

    List<Correction> to(String owner) {
        return byKey.isEmpty() ? List.of() : within(owner, "");
    }

    public List<Correction> within(String owner, String path) {
        return byKey.values().stream().filter(one -> one.isWithin(owner, path)).toList();
    }

    /** A correction of a whole row or table takes the place of earlier ones within it. */
    public Corrections plus(List<Correction> newer) {
        List<Correction> covered = new ArrayList<>();
        newer.forEach(one -> covered.addAll(within(one.owner(), one.path())));
        return after(new Change(newer, covered));
    }

    public Corrections after(Change change) {
        Map<String, Correction> changed = new LinkedHashMap<>(byKey);
        change.withdrawn.forEach(one -> changed.remove(one.key()));
        change.made.forEach(one -> changed.put(one.key(), one));
        return new Corrections(changed);
    }

    public Change since(Corrections earlier) {
        return new Change(
                byKey.values().stream().filter(one -> !earlier.has(one)).toList(),
                earlier.byKey.values().stream()
                        .filter(one -> !byKey.containsKey(one.key()))
                        .toList());
    }

    private boolean has(Correction one) {
        Correction mine = byKey.get(one.key());
        return mine != null && mine.value().written().equals(one.value().written());
    }

    /** The cards and charts that have any. */
    public List<String> owners() {
        Map<String, String> owners = new LinkedHashMap<>();
        byKey.values().forEach(one -> owners.putIfAbsent(Names.key(one.owner()), one.owner()));
        return List.copyOf(owners.values());
    }

    public void write(Path file) {
        StringBuilder text = new StringBuilder(HEADING + Format.STATEMENT);
        for (String owner : owners()) {
            text.append('\n').append(Yaml.quoted(owner)).append(":\n");
            for (Correction one : to(owner)) {
                text.append("  ").append(one.written()).append('\n');
            }
        }
        AtomicFile.write(file, text.toString());
    }
}
