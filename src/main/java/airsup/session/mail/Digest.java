package airsup.session.mail;

import airsup.cards.Store;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.report.Refusal;
import airsup.store.cards.Catalog;
import airsup.store.cards.YamlBox;
import airsup.store.charts.Charts;
import airsup.store.mail.Block;
import airsup.store.mail.Hashes;
import airsup.store.mail.Key;
import airsup.store.record.Differences;
import airsup.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short hashes of the parts of a game, by which two copies find and name a difference. They guard against accidents only. */
final class Digest {
    /** The version in pom.xml, as a test checks. */
    static final String RELEASE = "2.0.0";

    private static final int LENGTH = 6;

    private Digest() {}

    /** The figures are listed until the game has started. After that each copy's record keeps them. */
    static List<String> of(Game game, boolean withFigures) {
        Map<String, String> parts = new LinkedHashMap<>();
        if (withFigures) {
            YamlBox box = YamlBox.of(game);
            parts.put("the scenario", String.join("\n", Opening.scenarioText(game)));
            Stream.concat(Charts.listed().stream(), game.aircraft().stream().flatMap(Digest::cards))
                    .distinct()
                    .filter(name -> Catalog.owner(box, name).isPresent())
                    .forEach(name -> parts.put("the figures of " + name, figures(box, name)));
        }
        parts.put("the rules", new TreeSet<>(game.rules()).toString());
        parts.putAll(Differences.parts(game));
        return Lists.map(parts.entrySet(), part -> Hashes.of(part.getValue()).substring(0, LENGTH) + part.getKey());
    }

    private static Stream<String> cards(Aircraft aircraft) {
        return Stream.concat(
                Stream.of(aircraft.card().type()),
                aircraft.load().stores().stream().map(Store::name));
    }

    private static String figures(YamlBox box, String owner) {
        return Catalog.figureTable(box, owner).rows("").stream()
                .flatMap(row -> row.cells().stream())
                .map(cell -> cell.path() + " " + cell.shown())
                .collect(Collectors.joining("\n"));
    }

    static void requireSame(Block block, Game game, boolean withFigures) {
        List<String> theirs = block.fields().all(Key.DIGEST);
        List<String> own = of(game, withFigures);
        Set<String> differing = new TreeSet<>();
        for (String part : Lists.join(theirs, own)) {
            if (theirs.contains(part) != own.contains(part)) {
                differing.add(part.substring(Math.min(LENGTH, part.length())));
            }
        }
        if (!differing.isEmpty()) {
            throw new Refusal("This copy and " + block.from() + "'s would differ in "
                    + Words.series(differing.stream().limit(8).toList(), "and") + "." + advice(block));
        }
    }

    /** What to look at when two copies disagree. */
    static String advice(Block block) {
        String theirs = block.fields().text(Key.PROGRAM);
        return theirs.equals(RELEASE)
                ? " Compare the cards and scenarios in your data folders."
                : " " + block.from() + " runs airsup " + theirs + ", and this is " + RELEASE + ".";
    }
}
