package airsup.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One rule of the digest.
 *
 * @param text its paragraphs; one that begins with a hyphen is an item of a list
 * @param asked other words that players use for its subject, which only the search reads
 * @param related the numbers of other rules
 * @param charts by the names that look them up
 * @param example lines to type, in order, with no game open
 */
public record Article(
        String number,
        String title,
        List<String> text,
        List<Diagram> diagrams,
        List<Reading> readings,
        List<String> asked,
        List<String> related,
        List<String> charts,
        List<Typed> example) {

    /** How the referee reads the rule where it is unclear or silent. */
    public record Reading(String ruling, String why) {}

    /** A line of an example, and words from its answer. */
    public record Typed(String line, List<String> answer) {}

    /** Takes a heading, "number | title", and the lines under it. The format is in CONTRIBUTING.md. */
    static Article parse(List<String> lines) {
        String[] heading = halves(lines.get(0));
        List<String> text = new ArrayList<>();
        List<Diagram> diagrams = new ArrayList<>();
        List<Reading> readings = new ArrayList<>();
        List<String> asked = new ArrayList<>();
        List<String> related = new ArrayList<>();
        List<String> charts = new ArrayList<>();
        List<Typed> example = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            int space = line.indexOf(' ');
            String rest = line.substring(space + 1);
            switch (line.substring(0, space + 1)) {
                case "ruling: " -> readings.add(new Reading(halves(rest)[0], halves(rest)[1]));
                case "draw: " -> {
                    for (String name : items(rest)) {
                        diagrams.add(
                                Diagram.valueOf(name.toUpperCase(Locale.ROOT).replace(' ', '_')));
                    }
                }
                case "asked: " -> asked.addAll(items(rest));
                case "see: " -> related.addAll(items(rest));
                case "charts: " -> charts.addAll(items(rest));
                case "> " -> example.add(new Typed(rest, List.of()));
                case "< " ->
                    example.add(new Typed(example.remove(example.size() - 1).line(), List.of(rest)));
                default -> text.add(line);
            }
        }
        return new Article(
                heading[0],
                heading[1],
                List.copyOf(text),
                List.copyOf(diagrams),
                List.copyOf(readings),
                List.copyOf(asked),
                List.copyOf(related),
                List.copyOf(charts),
                List.copyOf(example));
    }

    static String[] halves(String line) {
        int bar = line.indexOf(" | ");
        return new String[] {line.substring(0, bar), line.substring(bar + 3)};
    }

    static List<String> items(String list) {
        List<String> items = new ArrayList<>();
        for (String item : list.split(",", -1)) {
            items.add(item.strip());
        }
        return items;
    }

    /** As 8.C.1 is of 8.C and of 8. */
    public boolean isPartOf(Article whole) {
        return number.startsWith(whole.number + ".");
    }
}
