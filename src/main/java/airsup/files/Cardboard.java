package airsup.files;

import airsup.board.PlayArea;
import airsup.cards.AircraftCard;
import airsup.cards.AttenuationChart;
import airsup.cards.Box;
import airsup.cards.Country;
import airsup.cards.DamageChart;
import airsup.cards.EcmChart;
import airsup.cards.FuelTables;
import airsup.cards.GlocChart;
import airsup.cards.GunChart;
import airsup.cards.InitiativeChart;
import airsup.cards.JammerChart;
import airsup.cards.MachChart;
import airsup.cards.MissileChart;
import airsup.cards.MovementTables;
import airsup.cards.Names;
import airsup.cards.ProgramChart;
import airsup.cards.RadarChart;
import airsup.cards.RocketChart;
import airsup.cards.SeekerChart;
import airsup.cards.SpottingChart;
import airsup.cards.Store;
import airsup.cards.ThirdsChart;
import airsup.cards.TurningChart;
import airsup.cards.WeatherChart;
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
public final class Cardboard implements Box {
    static final String AIRCRAFT = "cards/aircraft";
    static final String CHARTS = "cards/charts";
    static final String AVAILABILITY = "cards/availability.yaml";
    private static final String SCENARIOS = "scenarios";
    static final List<String> STORE_FOLDERS = List.of("cards/missiles", "cards/stores");
    private static final int LONGEST_CHAIN = 8;

    private final List<Path> folders;
    private final Shelf shelf;
    private final Map<String, AircraftCard> aircraft = new HashMap<>();
    private final Map<String, Store> stores = new HashMap<>();
    private final Map<Class<?>, Object> charts = new HashMap<>();
    private final Map<String, Reading> readings = new HashMap<>();
    private final Inspection inspection;
    private Optional<Corrections> corrections;
    private List<Country> countries = List.of();

    /** Each folder may hold cards/ and scenarios/. The first that has a file wins, and keeps the corrections. */
    public Cardboard(List<Path> folders) {
        this(folders, new Shelf(folders), Optional.empty(), Inspection.NONE);
    }

    private Cardboard(List<Path> folders, Shelf shelf, Optional<Corrections> corrections, Inspection inspection) {
        this.folders = folders;
        this.shelf = shelf;
        this.corrections = corrections;
        this.inspection = inspection;
    }

    /** The box that a game is played from. */
    public static Cardboard of(Game game) {
        return (Cardboard) game.box();
    }

    /** A box on the same folders that has read nothing yet, and has no corrections. */
    public Cardboard unopened() {
        return new Cardboard(folders, new Shelf(folders), Optional.of(Corrections.NONE), Inspection.NONE);
    }

    /** The same files with other corrections. This box stays as it is, for undo to go back to. */
    public Cardboard corrected(Corrections other) {
        return inspected(other, Inspection.NONE);
    }

    Cardboard inspected(Corrections other, Inspection through) {
        return new Cardboard(folders, shelf, Optional.of(other), through);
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

    void keep(String path, String text) {
        shelf.keep(path, text);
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
            String path = find(List.of(AIRCRAFT), type)
                    .orElseThrow(() -> new Refusal(
                            "There is no card for " + type + "." + Names.didYouMean(type, aircraftTypes())));
            return figures(path, own -> CardReader.read(named(own, "type", path), withRelatives(own, AIRCRAFT, 0)));
        });
    }

    @Override
    public Store store(String name) {
        return stores.computeIfAbsent(Names.key(name), key -> {
            String path = find(STORE_FOLDERS, name)
                    .orElseThrow(() -> new Refusal(
                            "There is no store called " + name + "." + Names.didYouMean(name, storeNames())));
            String folder = path.substring(0, path.lastIndexOf('/'));
            return figures(path, own -> StoreReader.read(named(own, "name", path), withRelatives(own, folder, 0)));
        });
    }

    /** A saved game finds a card again by the name inside it, so the file must be called that. */
    private static Node named(Node own, String key, String path) {
        String file = fileName(path);
        own.get(key)
                .require(
                        Names.same(own.get(key).text(), file),
                        "the file is named " + file + ", and this must be the same.");
        return own;
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    }

    /** The aircraft or store that a typed name means. */
    Optional<String> cardName(String typed) {
        return find(List.of(AIRCRAFT), typed)
                .or(() -> find(STORE_FOLDERS, typed))
                .map(Cardboard::fileName);
    }

    private <T> T figures(String path, Function<Node, T> reader) {
        Reading reading = new Reading(corrections(), inspection);
        T read = shelf.read(path, reading, reader);
        reading.requireAllUsed();
        readings.put(Names.key(fileName(path)), reading);
        readings.put(Names.key(reading.owner()), reading);
        return read;
    }

    /** Of a card or chart that has been read. */
    Reading reading(String owner) {
        return Objects.requireNonNull(readings.get(Names.key(owner)));
    }

    private Optional<String> find(List<String> places, String typed) {
        Function<String, Optional<String>> filed = name -> places.stream()
                .flatMap(folder -> shelf.find(folder, name).stream())
                .findFirst();
        return filed.apply(typed)
                .or(() -> shelf.read(
                                "cards/aliases.yaml",
                                aliases -> aliases.find(typed).map(Node::text))
                        .flatMap(filed));
    }

    private Node withRelatives(Node card, String folder, int depth) {
        Optional<Node> like = card.find("like");
        if (like.isEmpty()) {
            return card;
        }
        if (depth == LONGEST_CHAIN) {
            throw like.get().fail("these cards are like one another in a circle.");
        }
        String path = like.get().as(name -> shelf.find(folder, name), "the name of another card");
        return card.over(shelf.read(path, relative -> withRelatives(relative, folder, depth + 1)));
    }

    /** By its id, or else from a file. */
    public Scenario scenario(String name) {
        Optional<String> shelved =
                name.contains(".") || name.contains("/") ? Optional.empty() : shelf.find(SCENARIOS, name);
        if (shelved.isPresent()) {
            return keptScenario(shelved.get());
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

    @Override
    public TurningChart turning() {
        return chart(TurningChart.class, "turning", ChartReader::turning);
    }

    @Override
    public ThirdsChart thirds() {
        return chart(ThirdsChart.class, "thirds", ChartReader::thirds);
    }

    @Override
    public GunChart guns() {
        return chart(GunChart.class, "guns", ChartReader::guns);
    }

    @Override
    public DamageChart damage() {
        return chart(DamageChart.class, "damage", ChartReader::damage);
    }

    @Override
    public InitiativeChart initiative() {
        return chart(InitiativeChart.class, "initiative", ChartReader::initiative);
    }

    @Override
    public MovementTables movement() {
        return chart(MovementTables.class, "movement", ChartReader::movement);
    }

    @Override
    public MissileChart missiles() {
        return chart(MissileChart.class, "missiles", SensorChartReader::missiles);
    }

    @Override
    public RadarChart radar() {
        return chart(RadarChart.class, "radar", SensorChartReader::radar);
    }

    @Override
    public SpottingChart spotting() {
        return chart(SpottingChart.class, "spotting", SensorChartReader::spotting);
    }

    @Override
    public EcmChart ecm() {
        return chart(EcmChart.class, "ecm", SensorChartReader::ecm);
    }

    @Override
    public WeatherChart weather() {
        return chart(WeatherChart.class, "weather", OptionalChartReader::weather);
    }

    @Override
    public FuelTables fuel() {
        return chart(FuelTables.class, "fuel", OptionalChartReader::fuel);
    }

    @Override
    public MachChart supersonic() {
        return chart(MachChart.class, "supersonic", ModuleChartReader::supersonic);
    }

    @Override
    public GlocChart gloc() {
        return chart(GlocChart.class, "gloc", ModuleChartReader::gloc);
    }

    @Override
    public RocketChart rockets() {
        return chart(RocketChart.class, "rockets", ModuleChartReader::rockets);
    }

    @Override
    public ProgramChart programs() {
        return chart(ProgramChart.class, "programs", ModuleChartReader::programs);
    }

    @Override
    public JammerChart jammers() {
        return chart(JammerChart.class, "jammers", ModuleChartReader::jammers);
    }

    @Override
    public SeekerChart seekers() {
        return chart(SeekerChart.class, "seekers", ModuleChartReader::seekers);
    }

    @Override
    public AttenuationChart attenuation() {
        return chart(AttenuationChart.class, "attenuation", ModuleChartReader::attenuation);
    }

    @Override
    public List<Country> countries() {
        if (countries.isEmpty()) {
            countries = figures(AVAILABILITY, OptionalChartReader::countries);
        }
        return countries;
    }

    private <T> T chart(Class<T> type, String name, Function<Node, T> reading) {
        Object chart = charts.get(type);
        if (chart == null) {
            chart = figures(Shelf.path(CHARTS, name), reading);
            charts.put(type, chart);
        }
        return type.cast(chart);
    }
}
