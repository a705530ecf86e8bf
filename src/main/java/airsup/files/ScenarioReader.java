package airsup.files;

import airsup.board.Compass;
import airsup.board.Label;
import airsup.board.PlayArea;
import airsup.cards.Box;
import airsup.cards.Names;
import airsup.dice.Rule;
import airsup.game.Condition;
import airsup.game.Course;
import airsup.game.Identity;
import airsup.game.Lists;
import airsup.game.Load;
import airsup.game.Refusal;
import airsup.game.Scenario;
import airsup.game.Scoring;
import airsup.notation.Lines;
import airsup.notation.NotUnderstood;
import airsup.notation.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a scenario. Each of its set-ups is the file's own clauses with the set-up's over them. */
final class ScenarioReader {
    private static final List<String> CLAUSES = List.of(
            "about",
            "map",
            "rules",
            "units",
            "first",
            "forces",
            "markers",
            "course",
            "score",
            "length",
            "end",
            "outcomes");

    private final Box box;
    private final Node setup;
    private final Node file;
    private final PlayArea area;
    private final List<Scenario.Unit> units;

    private ScenarioReader(Box box, Node setup, Node file) {
        this.box = box;
        this.setup = setup;
        this.file = file;
        this.area = MapReader.read(required("map"));
        this.units = each("units", this::unit);
    }

    static Scenario read(Box box, String source, Node file) {
        file.only(Lists.join(List.of("id", "title", "briefing", "setups"), CLAUSES));
        List<Scenario.Setup> setups = new ArrayList<>();
        file.find("setups").ifPresent(all -> {
            for (String name : all.keys()) {
                setups.add(new ScenarioReader(box, all.get(name).only(CLAUSES), file).setup(name));
            }
        });
        if (setups.isEmpty()) {
            setups.add(new ScenarioReader(box, file, file).setup("standard"));
        }
        return new Scenario(
                name(file.get("id")),
                file.get("title").text(),
                file.find("briefing").map(Node::text).orElse(""),
                source,
                List.copyOf(setups));
    }

    /** A set-up's clause replaces the file's whole. */
    private Optional<Node> clause(String key) {
        return setup.keys().stream().anyMatch(own -> Names.same(own, key)) ? setup.find(key) : file.find(key);
    }

    private Node required(String key) {
        return clause(key).orElseGet(() -> setup.get(key));
    }

    private <T> List<T> each(String key, Function<Node, T> reading) {
        return clause(key)
                .map(list -> list.items().stream().map(reading).toList())
                .orElse(List.of());
    }

    private Scenario.Setup setup(String name) {
        if (units.isEmpty()) {
            throw setup.fail("a scenario needs at least one aircraft under \"units\".");
        }
        ConditionReader conditions = new ConditionReader(this::who);
        List<Scenario.Marker> markers = each("markers", this::marker);
        return new Scenario.Setup(
                name,
                clause("about").map(Node::text).orElse(""),
                area,
                rules(required("rules")),
                units,
                clause("first").map(this::who),
                clause("forces").map(this::forces).orElse(Scenario.Forces.FIXED),
                markers,
                clause("course").map(course -> course(course, markers)),
                each("score", this::scoring),
                clause("length")
                        .map(turns -> OptionalInt.of(turns.number(1, 9999)))
                        .orElse(OptionalInt.empty()),
                clause("end").map(conditions::read),
                each("outcomes", outcome -> outcome(outcome, conditions)));
    }

    /** The basic rules through one chapter, and any others by number. */
    private static Set<Rule> rules(Node node) {
        int through = node.only("through", "on", "off").get("through").number(1, 24);
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        for (Rule rule : Rule.values()) {
            if (rule.kind() == Rule.Kind.CHAPTER && Integer.parseInt(rule.number()) <= through) {
                rules.add(rule);
            }
        }
        Function<Node, Rule> numbered = item -> item.as(
                number -> Rule.numbered(number).filter(rule -> rule.kind() != Rule.Kind.BASIC),
                "a rule that can be switched, such as 7.D");
        rules.addAll(node.list("on", numbered));
        node.list("off", numbered).forEach(rules::remove);
        return Collections.unmodifiableSet(rules);
    }

    private Scenario.Unit unit(Node node) {
        node.only("name", "type", "side", "group", "pilot", "fly", "hex", "facing", "alt", "speed", "load");
        Identity identity = new Identity(
                node.find("name").map(ScenarioReader::name).orElse(""),
                name(node.get("side")),
                node.find("group").map(ScenarioReader::name),
                node.find("pilot").map(pilot -> pilot.as(box.initiative()::pilot, "a pilot of the initiative table")),
                node.find("fly").map(mode -> mode.oneOf(Identity.Mode.values())).orElse(Identity.Mode.PLAYER));
        return new Scenario.Unit(
                identity,
                known(node.get("type"), type -> box.aircraft(type).type()),
                label(node.get("hex")),
                facing(node.get("facing")),
                node.get("alt").number(1, 100),
                node.get("speed").halves(),
                node.find("load").map(load -> known(load, this::stores)).orElse(List.of()));
    }

    private List<Load.Request> stores(String text) {
        List<Load.Request> stores = Lines.stores(text);
        stores.forEach(request -> box.store(request.store()));
        return stores;
    }

    /** Turns a refusal of the text into a fault at its line. */
    private static <T> T known(Node node, Function<String, T> reading) {
        try {
            return reading.apply(node.text());
        } catch (Refusal refusal) {
            throw node.fail(refusal.reason());
        } catch (NotUnderstood malformed) {
            throw node.fail(malformed.reason());
        }
    }

    private static String name(Node node) {
        return node.as(
                text -> Optional.of(text).filter(Vocabulary::isName), "a name of up to 16 letters, digits and hyphens");
    }

    /** A side, a group or a named aircraft, as the units spell it. */
    private String who(Node node) {
        List<String> known = units.stream()
                .map(Scenario.Unit::identity)
                .flatMap(unit -> Stream.concat(Stream.of(unit.side(), unit.name()), unit.group().stream()))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        return node.oneOf(known.toArray(String[]::new));
    }

    private Label label(Node node) {
        return node.as(
                text -> Label.parse(text).filter(label -> area.locate(label).isPresent()),
                "a hex on the map, such as A1016");
    }

    static Compass facing(Node node) {
        return node.as(Compass::parse, "a facing such as N or SSW");
    }

    private Scenario.Forces forces(Node node) {
        node.only("choose", "opposed blocs", "balance", "unloaded");
        return new Scenario.Forces(
                node.list("choose", this::who),
                node.isYes("opposed blocs"),
                node.isYes("balance"),
                node.isYes("unloaded"));
    }

    private Scenario.Marker marker(Node node) {
        node.only("name", "hex", "alt", "solid");
        return new Scenario.Marker(
                node.get("name").text(),
                area.locate(label(node.get("hex"))).orElseThrow(),
                node.find("alt")
                        .map(level -> OptionalInt.of(level.number(1, 100)))
                        .orElse(OptionalInt.empty()),
                node.isYes("solid"));
    }

    private Course course(Node node, List<Scenario.Marker> markers) {
        node.only("who", "gates", "miss");
        return new Course(
                who(node.get("who")),
                node.list("gates", gate -> gate(gate, markers)),
                node.find("miss").map(ScenarioReader::hazard));
    }

    private static Course.Gate gate(Node node, List<Scenario.Marker> markers) {
        boolean through = node.find("through").isPresent();
        Scenario.Marker marker = (through
                        ? node.only("through").get("through")
                        : node.only("past", "heading", "side").get("past"))
                .as(
                        name -> markers.stream()
                                .filter(one -> Names.same(one.name(), name))
                                .findFirst(),
                        "the name of a marker");
        return new Course.Gate(
                marker,
                through
                        ? Optional.empty()
                        : Optional.of(new Course.Passing(facing(node.get("heading")), facing(node.get("side")))));
    }

    private static Scenario.Hazard hazard(Node node) {
        return new Scenario.Hazard(
                node.only("for", "need").get("for").text(), node.get("need").number(1, 10));
    }

    private Scoring scoring(Node node) {
        node.only("who", "each", "points", "times enemy modifier");
        return new Scoring(
                who(node.get("who")),
                node.get("each").oneOf(Scoring.Event.values()),
                node.get("points").decimal(),
                node.isYes("times enemy modifier"));
    }

    private Scenario.Outcome outcome(Node node, ConditionReader conditions) {
        node.only("if", "die", "destroy", "winner", "say");
        return new Scenario.Outcome(
                node.find("if").map(conditions::read).orElse(new Condition.All(List.of())),
                node.find("die").map(ScenarioReader::hazard),
                node.find("destroy").map(this::who),
                node.find("winner").map(this::who),
                node.get("say").text());
    }
}
