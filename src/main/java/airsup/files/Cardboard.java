package airsup.files;

import airsup.board.PlayArea;
import airsup.cards.AircraftCard;
import airsup.cards.Names;
import airsup.cards.Store;
import airsup.game.Game;
import airsup.game.Refusal;
import airsup.game.Scenario;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The box, read from YAML. Each card and chart is read when it is first wanted, which keeps start-up short. */
public final class Cardboard extends Charts {
    static final String AIRCRAFT = "cards/aircraft";
    static final String CHARTS = "cards/charts";
    static final String AVAILABILITY = "cards/availability.yaml";
    private static final String SCENARIOS = "scenarios";
    private static final String SAVED_SCENARIO = "the saved scenario";
    static final List<String> STORE_FOLDERS = List.of("cards/missiles", "cards/stores");

    private final List<Path> folders;
    private final Shelf shelf;
    private final CardIndex index;
    private final Map<String, AircraftCard> aircraft = new HashMap<>();
    private final Map<String, Store> stores = new HashMap<>();
    private final Map<String, Reading> readings = new HashMap<>();
    private final Inspection inspection;
    private Optional<Corrections> corrections;
    private Dye dye = Dye.NONE;
    private Optional<Dye> own = Optional.empty();

    /** Each folder may hold cards/ and scenarios/. The first that has a file wins, and keeps the corrections. */
    public Cardboard(List<Path> folders) {
        this(folders, new Shelf(folders), Optional.empty(), Inspection.NONE);
    }

    private Cardboard(List<Path> folders, Shelf shelf, Optional<Corrections> corrections, Inspection inspection) {
        this.folders = folders;
        this.shelf = shelf;
        this.index = new CardIndex(shelf);
        this.corrections = corrections;
        this.inspection = inspection;
    }

    /** The box that a game is played from. */
    public static Cardboard of(Game game) {
        return (Cardboard) game.box();
    }

    /** A box on the same folders that has read nothing yet, and has no corrections. */
    Cardboard unopened() {
        return new Cardboard(folders, new Shelf(folders), Optional.of(Corrections.NONE), Inspection.NONE);
    }

    /**
     * Today's figures for playing a saved game again. Its record may name any file as its scenario, so the text in the
     * record stands in for one that is not on the shelf.
     */
    public Cardboard replaying(Game saved) {
        Cardboard box = unopened();
        box.shelf.keep(
                SAVED_SCENARIO,
                saved.box().sources().getOrDefault(saved.scenario().source(), ""));
        return box;
    }

    /** The same files with other corrections. This box stays as it is, for undo to go back to. */
    public Cardboard corrected(Corrections other) {
        return inspected(other, Inspection.NONE);
    }

    Cardboard inspected(Corrections other, Inspection through) {
        return new Cardboard(folders, shelf, Optional.of(other), through);
    }

    /** Its dye lasts as long as it does, so that the cards are read for it only once. */
    public Dye dye() {
        if (own.isEmpty()) {
            own = Optional.of(new Dye());
        }
        return own.get();
    }

    Cardboard dyed(Dye with) {
        Cardboard box = corrected(corrections());
        box.dye = with;
        return box;
    }

    public Corrections corrections() {
        if (corrections.isEmpty()) {
            corrections = Optional.of(new Home(folders.get(0)).corrections());
        }
        return corrections.get();
    }

    Shelf shelf() {
        return shelf;
    }

    @Override
    public Map<String, String> sources() {
        return shelf.texts();
    }

    @Override
    public List<String> aircraftTypes() {
        return shelf.names(AIRCRAFT);
    }

    @Override
    public List<String> storeNames() {
        return STORE_FOLDERS.stream()
                .flatMap(folder -> shelf.names(folder).stream())
                .toList();
    }

    /** By id. They are read apart, so that a saved game does not keep them all. */
    public Map<String, String> scenarioTitles() {
        return ScenarioReader.titles(new Shelf(folders), SCENARIOS);
    }

    public List<String> scenarioIds() {
        return shelf.names(SCENARIOS);
    }

    @Override
    public AircraftCard aircraft(String type) {
        return aircraft.computeIfAbsent(Names.key(type), key -> {
            String path = index.find(List.of(AIRCRAFT), type)
                    .orElseThrow(() -> new Refusal(
                            "There is no card for " + type + "." + Names.didYouMean(type, aircraftTypes())));
            return figures(
                    path,
                    own -> CardReader.read(CardIndex.named(own, "type", path), index.withRelatives(own, AIRCRAFT)));
        });
    }

    @Override
    public Store store(String name) {
        return stores.computeIfAbsent(Names.key(name), key -> {
            String path = index.find(STORE_FOLDERS, name)
                    .orElseThrow(() -> new Refusal(
                            "There is no store called " + name + "." + Names.didYouMean(name, storeNames())));
            String folder = path.substring(0, path.lastIndexOf('/'));
            return figures(
                    path,
                    own -> StoreReader.read(CardIndex.named(own, "name", path), index.withRelatives(own, folder)));
        });
    }

    /** The aircraft or store that a typed name means. */
    Optional<String> cardName(String typed) {
        return index.find(List.of(AIRCRAFT), typed)
                .or(() -> index.find(STORE_FOLDERS, typed))
                .map(CardIndex::fileName);
    }

    @Override
    <T> T figures(String path, Function<Node, T> reader) {
        return Variants.read(
                shelf, path, corrections(), held -> figures(path, new Reading(held, inspection, dye), reader));
    }

    private <T> T figures(String path, Reading reading, Function<Node, T> reader) {
        T read = shelf.read(path, reading, reader);
        reading.requireAllUsed();
        readings.put(Names.key(CardIndex.fileName(path)), reading);
        readings.put(Names.key(reading.owner()), reading);
        return read;
    }

    /** Of a card or chart that has been read. */
    Reading reading(String owner) {
        return Objects.requireNonNull(readings.get(Names.key(owner)));
    }

    /** By its id, or else from a file. */
    public Scenario scenario(String name) {
        Optional<String> shelved =
                name.contains(".") || name.contains("/") ? Optional.empty() : shelf.find(SCENARIOS, name);
        if (shelved.isPresent()) {
            return keptScenario(shelved.get());
        }
        if (shelf.texts().containsKey(SAVED_SCENARIO)) {
            return keptScenario(SAVED_SCENARIO);
        }
        if (!new File(name).exists() && !name.contains(".") && !name.contains("/")) {
            throw new Refusal(
                    (name.isEmpty() ? "Name a scenario, or type new blank." : "There is no scenario " + name + ".")
                            + Names.didYouMean(name, scenarioIds()));
        }
        String path = "own scenario " + shelf.texts().size();
        return ScenarioReader.read(this, path, shelf.load(path, Path.of(name)), Optional.empty());
    }

    Scenario keptScenario(String path) {
        return shelf.read(path, file -> ScenarioReader.read(this, path, file, Optional.empty()));
    }

    /** The same scenario on sheets that the players have laid their own way. */
    public Scenario relaid(Scenario scenario, PlayArea area) {
        String path = scenario.source();
        return shelf.read(path, file -> ScenarioReader.read(this, path, file, Optional.of(area)));
    }
}
