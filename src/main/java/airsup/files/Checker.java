package airsup.files;

import airsup.cards.Names;
import airsup.dice.Origin;
import airsup.game.Lists;
import airsup.game.Refusal;
import airsup.game.Scenario;
import airsup.referee.Referee;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a player's file as a game would, wherever it lies, and lists all that is wrong with it. */
public final class Checker {
    private final Path file;
    private final Cardboard box;
    private final String name;

    /**
     * What a file was taken for, such as "an aircraft card", and its faults by line.
     *
     * @param cutShort whether it may have more: past a fault of YAML itself, any reading would be a guess
     */
    public record Findings(String kind, List<BadFile> faults, boolean cutShort) {}

    private enum Kind {
        AIRCRAFT("an aircraft card"),
        STORE("a store card"),
        CHART("a chart"),
        SCENARIO("a scenario"),
        ALIASES("a list of other names"),
        CELLS("a set of miniatures cells"),
        CORRECTIONS("a set of corrections");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    private Checker(Path file, Cardboard box) {
        this.file = file;
        this.box = box;
        this.name = String.valueOf(file.getFileName()).replaceFirst("\\.[A-Za-z]+$", "");
    }

    public static Findings check(Path file, Cardboard cardboard) {
        Checker checker = new Checker(file, cardboard.unopened());
        try {
            Layer layer = Shelf.parse(file);
            Kind kind = checker.kind(layer);
            List<String> spares = Stream.of(checker.box.aircraftTypes(), checker.box.storeNames())
                    .flatMap(names -> names.stream().limit(1))
                    .toList();
            List<BadFile> faults = Inspection.faults(spares, through -> checker.read(kind, layer, through));
            return new Findings(kind.words, faults, faults.size() >= Inspection.MOST_FAULTS);
        } catch (BadFile unreadable) {
            return new Findings("a file", List.of(unreadable), unreadable.line() > 0);
        }
    }

    /** Corrections from another player, under this box's names for the cards. They are refused at their first fault. */
    public static Corrections corrections(Path file, Cardboard box) {
        return corrections(Shelf.parse(file), box.unopened(), Inspection.NONE);
    }

    private Kind kind(Layer layer) {
        List<String> keys = layer.entries().stream().map(Layer.Entry::name).toList();
        if (Stream.of("id", "units", "setups", "map").anyMatch(keys::contains)) {
            return Kind.SCENARIO;
        } else if (Stream.of("type", "callsign", "power", "title").anyMatch(keys::contains)) {
            return Kind.AIRCRAFT;
        } else if (Stream.of("name", "kind", "pounds").anyMatch(keys::contains)) {
            return Kind.STORE;
        } else if (CellFile.isOne(layer)) {
            return Kind.CELLS;
        } else if (Catalog.chart(name).isPresent() || keys.contains("origin")) {
            return Kind.CHART;
        }
        return Names.same(name, "aliases") ? Kind.ALIASES : Kind.CORRECTIONS;
    }

    private void read(Kind kind, Layer layer, Inspection inspection) {
        Cardboard inspected = box.inspected(Corrections.NONE, inspection);
        Node root = Node.of(layer, new Reading(Corrections.NONE, inspection));
        switch (kind) {
            case AIRCRAFT -> card(inspected, root, Shelf.path(Cardboard.AIRCRAFT, name));
            case STORE -> card(inspected, root, Shelf.path(storeFolder(root), name));
            case CHART -> card(inspected, root, chartPath());
            case SCENARIO -> begin(ScenarioReader.read(inspected, name, root, Optional.empty()), inspection);
            case ALIASES -> root.keys().forEach(alias -> root.get(alias).as(inspected::cardName, "the name of a card"));
            case CELLS -> CellFile.read(layer, new Headings(box.shelf()), Origin.YOURS, inspection);
            case CORRECTIONS -> corrections(layer, box, inspection);
        }
    }

    private String storeFolder(Node store) {
        Optional<String> like = store.find("like").map(Node::text);
        return Cardboard.STORE_FOLDERS.stream()
                .filter(folder -> box.shelf().find(folder, like.orElse(name)).isPresent())
                .findFirst()
                .orElse(Cardboard.STORE_FOLDERS.get(0));
    }

    private String chartPath() {
        if (!Catalog.charts().contains(name)) {
            throw new BadFile(
                    file,
                    "a chart's file has the name of the one it replaces: " + String.join(", ", Catalog.charts()) + ".");
        }
        return name.equals("availability") ? Cardboard.AVAILABILITY : Shelf.path(Cardboard.CHARTS, name);
    }

    private void card(Cardboard inspected, Node root, String path) {
        box.shelf().load(path, file);
        Proof proof = Catalog.proof(inspected, name);
        root.find("except")
                .ifPresent(except -> except.keys()
                        .forEach(figure ->
                                except.get(figure).require(proof.hasOrigin(figure), "the card has no such figure.")));
    }

    private void begin(Scenario scenario, Inspection inspection) {
        try {
            if (!inspection.hasExcuses()) {
                Referee.begin(box, scenario);
            }
        } catch (Refusal refusal) {
            throw new BadFile(file, "it cannot be set up: " + refusal.reason());
        }
    }

    private static Corrections corrections(Layer layer, Cardboard box, Inspection inspection) {
        Corrections written = Corrections.read(layer, inspection);
        List<Correction> known = List.of();
        for (Layer.Entry card : layer.entries()) {
            String typed = card.key().text();
            Optional<String> owner = Catalog.owner(box, typed);
            if (owner.isEmpty()) {
                Node.of(card.key(), new Reading(Corrections.NONE, inspection))
                        .require(false, Catalog.unknown(box, typed).reason());
                continue;
            }
            known = Lists.join(
                    known,
                    written.to(typed).stream()
                            .map(one -> new Correction(owner.get(), one.path(), one.value()))
                            .toList());
        }
        Corrections all = Corrections.NONE.plus(known);
        Cardboard corrected = box.inspected(all, inspection);
        all.owners().forEach(owner -> Catalog.proof(corrected, owner));
        return all;
    }
}
