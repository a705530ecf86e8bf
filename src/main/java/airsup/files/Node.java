package airsup.files;

import airsup.cards.Halves;
import airsup.cards.Names;
import airsup.cards.Table;
import airsup.dice.Figure;
import airsup.game.Lists;
import airsup.game.Range;
import airsup.game.Refusal;
import airsup.game.Words;
import airsup.notation.NotUnderstood;
import airsup.notation.Vocabulary;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A place in a YAML file. It keeps the text as it was written, so that hex 0215 and rule 1.10 stay what they are, and
 * knows its line for errors and its path for naming figures.
 */
final class Node {
    private static final int DEEPEST = 24;

    /** One file's say on this place. A card that is "like" another has that one's layer beneath its own. */
    private record Layer(String file, org.yaml.snakeyaml.nodes.Node yaml) {}

    private final List<Layer> layers;
    private final String path;
    private final int depth;
    private final Origins origins;

    private Node(List<Layer> layers, String path, int depth, Origins origins) {
        this.layers = layers;
        this.path = path;
        this.depth = depth;
        this.origins = origins;
    }

    static Node parse(String file, String text) {
        try {
            // Text pasted from a web page has no-break spaces, which YAML takes for letters.
            String spaced = text.replace('\u00a0', ' ');
            LoaderOptions options = new LoaderOptions();
            org.yaml.snakeyaml.nodes.Node root = new Composer(
                            new ParserImpl(new StreamReader(spaced), options), new TextResolver(), options)
                    .getSingleNode();
            if (root == null) {
                throw new BadFile(file, "it is empty.");
            }
            return new Node(List.of(new Layer(file, root)), "", 0, Origins.NONE);
        } catch (MarkedYAMLException bad) {
            throw new BadFile(file, bad.getProblemMark().getLine() + 1, "this is not YAML: " + bad.getProblem() + ".");
        } catch (YAMLException bad) {
            throw new BadFile(file, "this is not YAML: " + bad.getMessage() + ".");
        }
    }

    /** Leaves every scalar as text, and so spares compiling the patterns that guess at types. */
    private static final class TextResolver extends Resolver {
        @Override
        protected void addImplicitResolvers() {}
    }

    /** This map, with whatever it leaves out taken from the other. */
    Node over(Node base) {
        return new Node(Lists.join(layers, base.layers), path, depth, origins);
    }

    /** The same place, as the root of a card's or chart's figures. */
    Node withOrigins(Origins figures) {
        return new Node(layers, "", depth, figures);
    }

    BadFile fail(String cause) {
        Layer top = layers.get(0);
        return new BadFile(
                top.file, top.yaml.getStartMark().getLine() + 1, (path.isEmpty() ? "" : path + ": ") + cause);
    }

    boolean isMap() {
        return layers.get(0).yaml instanceof MappingNode;
    }

    /** A map's keys as they are written. */
    List<String> keys() {
        if (!isMap()) {
            throw fail("expected keys and values, such as \"name: value\".");
        }
        Map<String, String> keys = new LinkedHashMap<>();
        for (Layer layer : layers) {
            Set<String> seen = new HashSet<>();
            for (NodeTuple entry : entries(layer)) {
                Node key = at(new Layer(layer.file, entry.getKeyNode()), "");
                if (!seen.add(Names.key(key.text()))) {
                    throw key.fail("\"" + key.text() + "\" is given twice.");
                }
                keys.putIfAbsent(Names.key(key.text()), key.text());
            }
        }
        return List.copyOf(keys.values());
    }

    /** Refuses any other key. */
    Node only(String... known) {
        return only(List.of(known));
    }

    Node only(List<String> known) {
        Set<String> allowed = new HashSet<>();
        known.forEach(key -> allowed.add(Names.key(key)));
        for (String key : keys()) {
            if (!allowed.contains(Names.key(key))) {
                throw new Node(under(key, true), path, depth, origins)
                        .fail("there is no key \"" + key + "\"." + Names.didYouMean(key, known));
            }
        }
        return this;
    }

    /** Empty if the key is absent, or set to "none". */
    Optional<Node> find(String key) {
        List<Layer> found = under(key, false);
        if (found.isEmpty()
                || (found.get(0).yaml instanceof ScalarNode scalar
                        && scalar.getValue().equalsIgnoreCase("none"))) {
            return Optional.empty();
        }
        return Optional.of(child(found, key));
    }

    Node get(String key) {
        Optional<Node> found = find(key);
        if (found.isEmpty()) {
            throw fail(
                    isMap()
                            ? "\"" + key + "\" is missing."
                            : "expected keys and values, such as \"" + key + ": ...\".");
        }
        return found.get();
    }

    private List<Layer> under(String key, boolean keyItself) {
        String wanted = Names.key(key);
        List<Layer> found = new ArrayList<>();
        for (Layer layer : layers) {
            for (NodeTuple entry : entries(layer)) {
                if (entry.getKeyNode() instanceof ScalarNode name
                        && Names.key(name.getValue()).equals(wanted)) {
                    found.add(new Layer(layer.file, keyItself ? name : entry.getValueNode()));
                }
            }
        }
        return found;
    }

    private static List<NodeTuple> entries(Layer layer) {
        return layer.yaml instanceof MappingNode map ? map.getValue() : List.of();
    }

    /** An item of a list, under the name that its figures go by. */
    Node named(Object name) {
        return child(layers, name.toString());
    }

    private Node at(Layer layer, String name) {
        return child(List.of(layer), name);
    }

    private Node child(List<Layer> below, String name) {
        if (depth >= DEEPEST) {
            throw fail("this is nested more than " + DEEPEST + " deep.");
        }
        return new Node(below, path.isEmpty() || name.isEmpty() ? path + name : path + " " + name, depth + 1, origins);
    }

    /** A list, written with dashes, in brackets, or as plain words with spaces between. */
    List<Node> items() {
        Layer top = layers.get(0);
        List<Node> items = new ArrayList<>();
        if (top.yaml instanceof SequenceNode list) {
            list.getValue().forEach(item -> items.add(at(new Layer(top.file, item), "")));
            return items;
        }
        if (isMap()) {
            throw fail("expected a list.");
        }
        for (String word : text().split(" ", -1)) {
            if (!word.isEmpty()) {
                ScalarNode item = new ScalarNode(
                        Tag.STR, word, top.yaml.getStartMark(), top.yaml.getEndMark(), DumperOptions.ScalarStyle.PLAIN);
                items.add(at(new Layer(top.file, item), ""));
            }
        }
        return items;
    }

    /** A row with one cell for each heading, named after it. */
    List<Node> cells(List<?> headings) {
        List<Node> items = items();
        if (items.size() != headings.size()) {
            throw fail("expected " + headings.size() + " figures (" + Words.series(headings, "and") + "), not "
                    + items.size() + ".");
        }
        List<Node> cells = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            cells.add(at(items.get(i).layers.get(0), headings.get(i).toString()));
        }
        return cells;
    }

    <T> List<T> list(String key, Function<Node, T> reading) {
        return find(key)
                .map(node -> node.items().stream().map(reading).toList())
                .orElse(List.of());
    }

    /** On one line, and with nothing in it that could steer a terminal. */
    String text() {
        if (!(layers.get(0).yaml instanceof ScalarNode scalar)) {
            throw fail("expected a single value.");
        }
        char[] text = scalar.getValue().toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = Character.isISOControl(text[i]) || Character.isSpaceChar(text[i]) ? ' ' : text[i];
        }
        return new String(text).strip();
    }

    <T> T as(Function<String, Optional<T>> reading, String wanted) {
        Optional<T> value = reading.apply(text());
        if (value.isEmpty()) {
            throw fail("expected " + wanted + ", not \"" + text() + "\".");
        }
        return value.get();
    }

    /** Reads the text with the order language's own parser, or looks it up, and turns a refusal into a fault here. */
    <T> T parsed(Function<String, T> reading) {
        try {
            return reading.apply(text());
        } catch (Refusal refusal) {
            throw fail(refusal.reason());
        } catch (NotUnderstood malformed) {
            throw fail(malformed.reason());
        }
    }

    Range range() {
        return as(Vocabulary::range, "a number or a range, such as 8, 1-7 or 9+");
    }

    /** A map whose keys are numbers. */
    <V> NavigableMap<Integer, V> numbered(Function<Node, V> reading) {
        NavigableMap<Integer, V> rows = new TreeMap<>();
        for (String key : keys()) {
            rows.put(
                    Vocabulary.number(key).orElseThrow(() -> get(key).fail("the key must be a whole number.")),
                    reading.apply(get(key)));
        }
        if (rows.isEmpty()) {
            throw fail("expected at least one row.");
        }
        return Collections.unmodifiableNavigableMap(rows);
    }

    <E> E oneOf(E[] values) {
        Optional<E> value = Vocabulary.among(values, text());
        if (value.isEmpty()) {
            throw fail("expected " + Words.series(List.of(values), "or") + ", not \"" + text() + "\".");
        }
        return value.get();
    }

    int number(int least, int most) {
        String text = text();
        boolean signed = text.startsWith("-") || text.startsWith("+");
        int sign = text.startsWith("-") ? -1 : 1;
        Optional<Integer> size = Vocabulary.number(signed ? text.substring(1) : text);
        if (size.isEmpty() || sign * size.get() < least || sign * size.get() > most) {
            throw fail("expected a whole number from " + least + " to " + most + ", not \"" + text + "\".");
        }
        return sign * size.get();
    }

    Halves halves() {
        return as(
                text -> Halves.parse(text).filter(value -> value.floor() < 100),
                "a number from 0 to 99 in steps of 0.5");
    }

    BigDecimal decimal() {
        return as(
                text -> text.matches("\\d{0,4}\\.?\\d{1,4}") ? Optional.of(new BigDecimal(text)) : Optional.empty(),
                "a number such as 0.75");
    }

    boolean isYes() {
        return as(
                text -> switch (text.toLowerCase(Locale.ROOT)) {
                    case "yes", "true" -> Optional.of(true);
                    case "no", "false" -> Optional.of(false);
                    default -> Optional.empty();
                },
                "yes or no");
    }

    boolean isYes(String key) {
        return find(key).map(Node::isYes).orElse(false);
    }

    /** A cell that is printed NA or left as a dash. */
    boolean isBlank() {
        return text().equalsIgnoreCase("NA") || text().equals("-");
    }

    <T> Figure<T> figure(T value) {
        return origins.figure(value, path);
    }

    Figure<Integer> numberFigure(int least, int most) {
        return figure(number(least, most));
    }

    Figure<Halves> halvesFigure() {
        return figure(halves());
    }

    /** A map by these headings. Each must be there if the table is to be full. */
    <K, V> Table<K, V> table(List<K> headings, boolean full, Function<Node, V> reading) {
        only(headings.stream().map(Object::toString).toList());
        Map<K, V> cells = new LinkedHashMap<>();
        for (K heading : headings) {
            Optional<Node> cell = full ? Optional.of(get(heading.toString())) : find(heading.toString());
            if (cell.isPresent()) {
                cells.put(heading, reading.apply(cell.get()));
            }
        }
        return new Table<>(Collections.unmodifiableMap(cells));
    }

    /** A row by these headings. Unless it is to be full, a cell may be NA. */
    <K, V> Table<K, V> row(List<K> headings, boolean full, Function<Node, V> reading) {
        List<Node> cells = cells(headings);
        Map<K, V> row = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            if (full || !cells.get(i).isBlank()) {
                row.put(headings.get(i), reading.apply(cells.get(i)));
            }
        }
        return new Table<>(Collections.unmodifiableMap(row));
    }
}
