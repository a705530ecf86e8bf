package airsup.store.record;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.notation.Notation;
import com.google.gson.JsonElement;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Compares two positions by the facts that a record keeps of them, and not by any sentence that it keeps. */
public final class Differences {
    private Differences() {}

    /** Each names a part and one of its keys in the record, such as "F4-1 speed" or "sky missiles". */
    public static List<String> between(Game one, Game other) {
        Map<String, JsonElement> first = facts(one, unshared(one, other));
        Map<String, JsonElement> second = facts(other, unshared(other, one));
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(first.get(name), second.get(name)))
                .toList();
    }

    /** The same facts as text, gathered by part: the turn, each aircraft, the orders, the sky and the progress. */
    public static Map<String, String> parts(Game game) {
        Map<String, String> parts = new LinkedHashMap<>();
        facts(game, game.aircraft())
                .forEach((name, value) -> parts.merge(name.split(" ", 2)[0], name + value, String::concat));
        return parts;
    }

    /** Two positions of one game have most of their aircraft in common, and those need not be written out. */
    private static List<Aircraft> unshared(Game game, Game other) {
        Set<Aircraft> shared = Collections.newSetFromMap(new IdentityHashMap<>());
        shared.addAll(other.aircraft());
        return Lists.filter(game.aircraft(), one -> !shared.contains(one));
    }

    private static Map<String, JsonElement> facts(Game game, List<Aircraft> ofAircraft) {
        Map<String, JsonElement> facts = new LinkedHashMap<>();
        add(facts, "turn", new JsonFields().put("number", game.turn()).putTexts("order", game.order()));
        for (Aircraft aircraft : ofAircraft) {
            add(facts, aircraft.name(), AircraftSchema.write(aircraft));
        }
        add(
                facts,
                "orders",
                new JsonFields()
                        .putTexts(
                                "held",
                                game.agenda().held().stream().map(Notation::of).toList()));
        add(facts, "sky", SkySchema.write(game.sky()));
        add(facts, "progress", ProgressSchema.withoutWording(game.progress()));
        return facts;
    }

    private static void add(Map<String, JsonElement> facts, String part, JsonFields fields) {
        fields.json().asMap().forEach((key, value) -> facts.put(part + " " + key, value));
    }
}
