package airsup.store.yaml;

import airsup.cards.Halves;
import airsup.cards.Table;
import airsup.dice.Figure;
import airsup.dice.Origin;
import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.game.scenario.Range;
import airsup.notation.NotUnderstood;
import airsup.notation.Vocabulary;
import airsup.store.BadFile;
import airsup.store.cards.Corrections;
import airsup.store.yaml.YamlValue.Shape;
import airsup.text.Names;
import airsup.text.Words;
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

/**
 * One place in a YAML file, read as a map, a list or a typed value. What does not fit is refused with its line. A value
 * that a {@link FaultCollector} has already reported reads as anything that fits, so that reading reaches the next fault.
 */
public final class YamlNode {
    /** This file's value, then that of each card that it is like. */
    private final List<YamlValue> layers;

    private final FigureAddress address;
    private final CorrectedReading reading;
    private final Optional<YamlNode> parent;
    private final Optional<YamlNode> fallback;

    private YamlNode(
            List<YamlValue> layers,
            FigureAddress address,
            CorrectedReading reading,
            Optional<YamlNode> parent,
            Optional<YamlNode> fallback) {
        this.layers = layers;
        this.address = address;
        this.reading = reading;
        this.parent = parent;
        this.fallback = fallback;
    }

    /** A file that takes no corrections. */
    public static YamlNode of(YamlValue file) {
        return of(file, FaultCollector.NONE);
    }

    public static YamlNode of(YamlValue file, FaultCollector collector) {
        return of(file, new CorrectedReading(Corrections.NONE, collector));
    }

    public static YamlNode of(YamlValue file, CorrectedReading reading) {
        if (file.is(Shape.ABSENT)) {
            throw new BadFile(file.spot().file(), "it is empty.");
        }
        return new YamlNode(List.of(file), FigureAddress.HEADING, reading, Optional.empty(), Optional.empty());
    }

    /** This map, with whatever it leaves out taken from the other as if it were its own. */
    public YamlNode over(YamlNode base) {
        return new YamlNode(Lists.join(layers, base.layers), address, reading, parent, fallback);
    }

    /** This map, with whatever it leaves out found in the other, under the name that it has there. */
    public YamlNode backedBy(YamlNode base) {
        return new YamlNode(layers, address, reading, parent, Optional.of(base));
    }

    /** The same place, as the root of a card's or chart's figures. The heading states their origins. */
    public YamlNode asFiguresOf(String owner, YamlNode heading) {
        reading.begin(Origins.read(owner, heading));
        return new YamlNode(layers, FigureAddress.TOP, reading, parent, fallback);
    }

    /** The value in force here: the top layer's. */
    public YamlValue top() {
        return layers.get(0);
    }

    public FigureAddress address() {
        return address;
    }

    /** Whether it is left out here, and stands for a place in another table. */
    public boolean isBorrowed() {
        return top().is(Shape.ABSENT) && parent.flatMap(above -> above.fallback).isPresent();
    }

    public BadFile fail(String cause) {
        return fail(top(), cause);
    }

    private BadFile fail(YamlValue culprit, String cause) {
        List<YamlValue.Spot> enclosing = new ArrayList<>(List.of(culprit.spot()));
        for (Optional<YamlNode> at = Optional.of(this); at.isPresent(); at = at.get().parent) {
            enclosing.add(at.get().top().spot());
        }
        return new BadFile(enclosing, (address.path().isEmpty() ? "" : address.path() + ": ") + cause);
    }

    public boolean isReported() {
        return reading.collector().hasReported(top());
    }

    /** On one line, and with nothing in it that could steer a terminal. */
    public String text() {
        require(top().is(Shape.VALUE), "expected a single value.");
        return isReported() ? "" : top().text();
    }

    public Origin origin() {
        return reading.origins().at(address.path());
    }

    private String name() {
        return reading.owner() + " " + address.path();
    }

    public <T> Figure<T> figure(T value) {
        return new Figure<>(value, origin(), name(), top().text());
    }

    /** An item of a list that is corrected as a whole. Its origin may be stated apart, under the list's path and its name. */
    public <T> Figure<T> member(T value) {
        Origins origins = reading.origins();
        return new Figure<>(value, origins.at(address.path() + " " + value), name());
    }

    public boolean isMap() {
        return top().is(Shape.MAP);
    }

    /** A map's entries in every layer, top first. A key that has been reported as a fault is left out. */
    public List<YamlValue.Entry> entries() {
        require(isMap(), "expected keys and values, such as \"name: value\".");
        List<YamlValue.Entry> entries = new ArrayList<>();
        for (YamlValue layer : isReported() ? List.<YamlValue>of() : layers) {
            for (YamlValue.Entry entry : layer.entries()) {
                if (!reading.collector().hasReported(entry.key())) {
                    entries.add(entry);
                }
            }
        }
        return entries;
    }

    /** A map's keys as they are written. */
    public List<String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        Set<List<String>> seen = new HashSet<>();
        for (YamlValue.Entry entry : entries()) {
            if (!entry.key().is(Shape.VALUE)) {
                throw fail(entry.key(), "expected a single value.");
            } else if (!seen.add(List.of(entry.key().spot().file(), entry.name()))) {
                throw fail(entry.key(), "\"" + entry.key().text() + "\" is given twice.");
            }
            keys.putIfAbsent(entry.name(), entry.key().text());
        }
        return List.copyOf(keys.values());
    }

    /** Whether a key is written, even if it is set to "none". */
    public boolean has(String key) {
        return keys().stream().anyMatch(own -> Names.same(own, key));
    }

    /** Refuses any other key. */
    public YamlNode only(String... known) {
        return only(List.of(known));
    }

    public YamlNode only(List<String> known) {
        Set<String> allowed = new HashSet<>();
        known.forEach(key -> allowed.add(Names.key(key)));
        keys();
        for (YamlValue.Entry entry : entries()) {
            if (!allowed.contains(entry.name())) {
                String key = entry.key().text();
                throw fail(entry.key(), "there is no key \"" + key + "\"." + Names.didYouMean(key, known));
            }
        }
        return this;
    }

    /** Empty if the key is absent, or set to "none". */
    public Optional<YamlNode> find(String key) {
        YamlNode found = under(key);
        if (found.top().is(Shape.ABSENT)) {
            return found.fallback;
        }
        return found.top().isNone() || reading.collector().drops(found.top()) ? Optional.empty() : Optional.of(found);
    }

    public YamlNode get(String key) {
        Optional<YamlNode> found = find(key);
        if (found.isPresent()) {
            return found.get();
        } else if (isReported()) {
            return this;
        }
        YamlNode missing = under(key);
        if (missing.isReported() || reading.collector().drops(missing.top())) {
            return missing;
        }
        throw isMap()
                ? fail(missing.top(), "\"" + key + "\" is missing.")
                : fail("expected keys and values, such as \"" + key + ": ...\".");
    }

    private YamlNode under(String key) {
        String wanted = Names.key(key);
        List<YamlValue> found = new ArrayList<>();
        for (YamlValue layer : isReported() ? List.<YamlValue>of() : layers) {
            for (YamlValue.Entry entry : layer.entries()) {
                if (entry.name().equals(wanted)) {
                    found.add(entry.value());
                }
            }
        }
        boolean struckOut = !found.isEmpty() && found.get(0).isNone();
        return child(
                found.isEmpty() ? List.of(top().part(Shape.ABSENT, wanted, "")) : found,
                address.below(key),
                struckOut ? Optional.empty() : fallback.flatMap(base -> base.find(key)));
    }

    /** An item of a list, under the name that its figures go by. */
    public YamlNode named(Object name) {
        return child(layers, address.shared(false).below(name.toString()), Optional.empty());
    }

    private YamlNode child(List<YamlValue> written, FigureAddress at, Optional<YamlNode> backing) {
        return reading.visited(new YamlNode(reading.corrected(at, written), at, reading, Optional.of(this), backing));
    }

    /** A list, written with dashes, in brackets, or as plain words with spaces between. */
    public List<YamlNode> items() {
        require(!isMap(), "expected a list.");
        List<YamlNode> items = new ArrayList<>();
        for (YamlValue item : isReported() ? List.<YamlValue>of() : top().parts()) {
            if (!reading.collector().drops(item)) {
                items.add(child(List.of(item), address.shared(true), Optional.empty()));
            }
        }
        return items;
    }

    /** A row with one cell for each heading, named after it. A row that corrections alone make is NA elsewhere. */
    public List<YamlNode> cells(List<?> headings) {
        boolean fromCorrections = isMap() && top().entries().isEmpty();
        require(fromCorrections || !isMap(), "expected a list.");
        List<YamlValue> parts =
                fromCorrections ? fallback.map(base -> base.top().parts()).orElse(List.of()) : top().parts();
        if (parts.size() != headings.size() && !fromCorrections && !isReported()) {
            throw fail("expected " + headings.size() + " figures (" + Words.series(headings, "and") + "), not "
                    + parts.size() + ".");
        }
        List<YamlNode> cells = new ArrayList<>();
        for (int i = 0; i < headings.size(); i++) {
            String heading = headings.get(i).toString();
            YamlValue cell =
                    isReported() ? top() : i < parts.size() ? parts.get(i) : top().part(Shape.VALUE, heading, "NA");
            cells.add(child(List.of(cell), address.below(heading), Optional.empty()));
        }
        return cells;
    }

    /**
     * A row that was written under other headings than corrections have given its table.
     *
     * @param written how many cells it was written with
     * @param sources for each heading now, the written cell that stands in for it
     */
    public YamlNode underHeadings(int written, List<Integer> sources) {
        List<YamlValue> parts = top().parts();
        if (parts.size() != written || reading.corrects(address)) {
            return this;
        }
        YamlValue row = new YamlValue(top().spot(), "", Lists.map(sources, parts::get), List.of());
        return new YamlNode(List.of(row), address, reading, parent, fallback);
    }

    public <V> List<V> cells(List<?> headings, Function<YamlNode, V> each) {
        return cells(headings).stream().map(each).toList();
    }

    /** A map with any keys, in the order written. */
    public <V> Map<String, V> byKey(Function<YamlNode, V> each) {
        Map<String, V> values = new LinkedHashMap<>();
        for (String key : keys()) {
            values.put(key, each.apply(get(key)));
        }
        return Collections.unmodifiableMap(values);
    }

    /** The map under a key, which is empty if the key is absent. */
    public <V> Map<String, V> byKey(String key, Function<YamlNode, V> each) {
        return find(key).map(node -> node.byKey(each)).orElse(Map.of());
    }

    public <T> List<T> list(String key, Function<YamlNode, T> each) {
        return find(key).map(node -> Lists.map(node.items(), each)).orElse(List.of());
    }

    public String text(String key, String otherwise) {
        return find(key).map(YamlNode::text).orElse(otherwise);
    }

    public <E> E oneOf(String key, E[] values, E otherwise) {
        return find(key).map(node -> node.oneOf(values)).orElse(otherwise);
    }

    public boolean isYes(String key) {
        return find(key).map(YamlNode::isYes).orElse(false);
    }

    /** A map whose keys are numbers. Corrections may add rows to it, and strike them out. */
    public <V> NavigableMap<Integer, V> numbered(Function<YamlNode, V> each) {
        NavigableMap<Integer, V> rows = new TreeMap<>();
        for (String key : reading.numberedKeys(address, keys())) {
            if (reading.strikesOut(address.below(key))) {
                under(key);
                continue;
            }
            get(key).require(Vocabulary.number(key).isPresent(), "the key must be a whole number.");
            rows.put(Vocabulary.number(key).orElse(0), each.apply(get(key)));
        }
        // No reader can go on without a row, even to find the file's other faults.
        if (rows.isEmpty()) {
            throw fail("expected at least one row.");
        }
        return Collections.unmodifiableNavigableMap(rows);
    }

    /** A map whose keys are the lower ends of ranges, which leave no number out. */
    public <V> NavigableMap<Integer, V> numberedFromZero(Function<YamlNode, V> each) {
        get("0");
        return numbered(each);
    }

    /** A map with a key for each constant. */
    public <K, V> Table<K, V> table(K[] headings, Function<YamlNode, V> each) {
        return table(List.of(headings), each);
    }

    /** A map with a key for each heading. */
    public <K, V> Table<K, V> table(List<K> headings, Function<YamlNode, V> each) {
        return table(headings, key -> Optional.of(get(key)), each);
    }

    /** A map that may leave headings out. */
    public <K, V> Table<K, V> sparseTable(List<K> headings, Function<YamlNode, V> each) {
        return table(headings, this::find, each);
    }

    private <K, V> Table<K, V> table(
            List<K> headings, Function<String, Optional<YamlNode>> lookUp, Function<YamlNode, V> each) {
        only(headings.stream().map(Object::toString).toList());
        Map<K, V> cells = new LinkedHashMap<>();
        for (K heading : headings) {
            lookUp.apply(heading.toString()).ifPresent(cell -> cells.put(heading, each.apply(cell)));
        }
        return new Table<>(name(), Collections.unmodifiableMap(cells));
    }

    /** A row with a figure for each constant. */
    public <K, V> Table<K, V> row(K[] headings, Function<YamlNode, V> each) {
        return row(List.of(headings), each);
    }

    /** A row with a figure for each heading. */
    public <K, V> Table<K, V> row(List<K> headings, Function<YamlNode, V> each) {
        return row(headings, false, each);
    }

    /** A row in which a cell may be NA. */
    public <K, V> Table<K, V> sparseRow(List<K> headings, Function<YamlNode, V> each) {
        return row(headings, true, each);
    }

    private <K, V> Table<K, V> row(List<K> headings, boolean sparse, Function<YamlNode, V> each) {
        List<YamlNode> cells = cells(headings);
        Map<K, V> row = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            if (!sparse || !cells.get(i).isBlank()) {
                row.put(headings.get(i), each.apply(cells.get(i)));
            }
        }
        return new Table<>(name(), Collections.unmodifiableMap(row));
    }

    public void require(boolean holds, String otherwise) {
        if (!holds && !isReported()) {
            throw fail(otherwise);
        }
    }

    /** An example that the parser accepts stands in for a value that has been reported. */
    public <T> T as(Function<String, Optional<T>> parser, String wanted, String... examples) {
        Optional<T> value = isReported()
                ? Lists.join(List.of(examples), reading.collector().cardNames()).stream()
                        .flatMap(example -> parser.apply(example).stream())
                        .findFirst()
                : parser.apply(text());
        if (value.isEmpty()) {
            throw fail("expected " + wanted + ", not \"" + text() + "\".");
        }
        return value.get();
    }

    /** Reads the text with the order language's own parser, or looks it up, and turns a refusal into a fault here. */
    public <T> T parsed(Function<String, T> parser) {
        String reason = "";
        for (String text : isReported() ? reading.collector().cardNames() : List.of(text())) {
            try {
                return parser.apply(text);
            } catch (Refusal refusal) {
                reason = refusal.reason();
            } catch (NotUnderstood malformed) {
                reason = malformed.reason();
            }
        }
        throw fail(reason);
    }

    public Range range() {
        return as(Vocabulary::range, "a number or a range, such as 8, 1-7 or 9+", "8");
    }

    public <E> E oneOf(E[] values) {
        Optional<E> value =
                isReported() && values.length > 0 ? Optional.of(values[0]) : Vocabulary.among(values, text());
        if (value.isEmpty()) {
            throw fail("expected " + Words.series(List.of(values), "or") + ", not \"" + text() + "\".");
        }
        return value.get();
    }

    public int number(int least, int most) {
        if (isReported()) {
            return least;
        }
        String text = text();
        boolean signed = text.startsWith("-") || text.startsWith("+");
        int sign = text.startsWith("-") ? -1 : 1;
        Optional<Integer> size = Vocabulary.number(signed ? text.substring(1) : text);
        if (size.isEmpty() || sign * size.get() < least || sign * size.get() > most) {
            throw fail("expected a whole number from " + least + " to " + most + ", not \"" + text + "\".");
        }
        return sign * size.get();
    }

    public Halves halves() {
        return as(
                text -> Halves.parse(text).filter(value -> value.floor() < 100),
                "a number from 0 to 99 in steps of 0.5",
                "0");
    }

    public BigDecimal decimal() {
        return new BigDecimal(decimalText());
    }

    public String decimalText() {
        return as(
                text -> text.matches("\\d{0,4}\\.?\\d{1,4}") ? Optional.of(text) : Optional.empty(),
                "a number such as 0.75",
                "1");
    }

    public boolean isYes() {
        return as(
                text -> switch (text.toLowerCase(Locale.ROOT)) {
                    case "yes", "true" -> Optional.of(true);
                    case "no", "false" -> Optional.of(false);
                    default -> Optional.empty();
                },
                "yes or no",
                "yes");
    }

    /** A cell that is printed NA or left as a dash. */
    public boolean isBlank() {
        return text().equalsIgnoreCase("NA") || text().equals("-");
    }

    public Figure<Integer> numberFigure(int least, int most) {
        return figure(number(least, most));
    }

    public Figure<Halves> halvesFigure() {
        return figure(halves());
    }
}
