package airsup.view;

import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.reference.Texts;
import airsup.text.Line;
import airsup.text.Names;
import airsup.text.Page;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Help by example. A command's examples come from its definition, and all else from the text files beside this class. */
public final class Help {
    private static final String OVERVIEW = "commands";
    private static final int TYPED_WIDTH = 33;

    /** A page of help: the first line of its file, the commands' examples for it, and then the rest of the file. */
    public enum Topic {
        PLAYING,
        LOOKING,
        LOOKUPS,
        GAMES,
        SETUP,
        DICE,
        SET,
        CORRECT,
        COMPUTER,
        MAIL,
        MINIATURES,
        FLIGHT,
        GUNS,
        MISSILES,
        RADAR,
        SIGHTING,
        MODULES,
        MOVE,
        ODDS,
        STRIKE,
        BATTLE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A line of a command, or several parted by bars, and what it does. */
    public record Example(String command, Topic topic, String typed, String meaning) {
        private String row() {
            return ("  " + Page.pad(typed, TYPED_WIDTH) + meaning).stripTrailing();
        }
    }

    private final List<Example> examples;

    public Help(List<Example> examples) {
        this.examples = examples;
    }

    /** The topics and the commands. */
    public List<String> subjects() {
        return Stream.concat(
                        Stream.of(Topic.values()).map(Topic::toString),
                        examples.stream().map(Example::command))
                .distinct()
                .toList();
    }

    /** On a topic, a command, or a word of an order or an aid. With no word, the overview. */
    public List<Line> on(List<String> words) {
        String word = words.isEmpty() ? OVERVIEW : words.get(0).toLowerCase(Locale.ROOT);
        if (word.equals(OVERVIEW)) {
            return overview();
        }
        Optional<Topic> topic = Stream.of(Topic.values())
                .filter(one -> one.toString().equals(word))
                .findFirst();
        List<String> own = examples.stream()
                .filter(one -> one.command.equals(word))
                .map(Example::row)
                .toList();
        List<String> rows = topic.map(this::page).orElseGet(() -> own.isEmpty() ? using(word) : own);
        if (rows.isEmpty()) {
            throw new Refusal("There is no help on " + word + "." + Names.didYouMean(word, subjects()));
        }
        return Line.verbatim(rows);
    }

    private List<Line> overview() {
        List<Example> firsts = examples.stream()
                .map(Example::command)
                .distinct()
                .map(command -> Lists.first(examples, one -> one.command.equals(command))
                        .orElseThrow())
                .toList();
        List<List<String>> rows = Stream.of(Topic.values())
                .map(topic -> List.of(
                        "help " + topic,
                        firsts.stream()
                                .filter(one -> one.topic == topic)
                                .map(Example::command)
                                .collect(Collectors.joining(", "))))
                .filter(row -> !row.get(1).isEmpty())
                .toList();
        return new Page().all(Line.verbatim(file(OVERVIEW))).table(2, rows).lines();
    }

    private List<String> page(Topic topic) {
        List<String> text = file(topic.toString());
        List<String> rows = examples.stream()
                .filter(one -> one.topic == topic)
                .map(Example::row)
                .toList();
        return Lists.join(Lists.join(text.subList(0, 1), rows), Lists.rest(text));
    }

    /** In a file, an example is set in by two spaces, and two more part it from its meaning. */
    private static List<String> using(String word) {
        return Stream.of(Topic.values())
                .flatMap(topic -> file(topic.toString()).stream())
                .filter(row -> row.startsWith("  ")
                        && List.of(row.strip().split("  ", 2)[0].split("[ ,:|]+", -1))
                                .contains(word))
                .toList();
    }

    public static List<String> file(String name) {
        return Texts.read("/airsup/view/help/" + name).lines().toList();
    }
}
