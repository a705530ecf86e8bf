package airsup.game;

import airsup.cards.Configuration;
import airsup.cards.Halves;
import airsup.cards.Store;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * 4.A: what an aircraft carries.
 *
 * @param wasted what it has jettisoned or fired without a hit, which the enemy scores
 * @param fixed a configuration that the scenario or the players have set, whatever the stores
 */
@RecordBuilder
public record Load(List<Item> items, List<Store> wasted, Optional<Configuration> fixed) implements LoadBuilder.With {
    public static final Load NONE = new Load(List.of(), List.of(), Optional.empty());

    /** One store on its station, and the shots that it has fired if it is a gun pod. */
    public record Item(int station, Store store, Halves shotsFired) {}

    /** So many of a store, by name, to be hung on a station. */
    public record Request(int station, int count, String store) {}

    public Halves points() {
        Halves points = Halves.ZERO;
        for (Item item : items) {
            points = points.plus(item.store.loadPoints().value());
        }
        return points;
    }

    public int pounds() {
        return items.stream().mapToInt(item -> item.store.pounds().value()).sum();
    }

    /** As it is typed, such as "2:2xAIM-9L 6:AIM-7F". */
    @Override
    public String toString() {
        Map<List<String>, Integer> counts = new LinkedHashMap<>();
        for (Item item : items) {
            counts.merge(List.of(Integer.toString(item.station), item.store.name()), 1, Integer::sum);
        }
        StringJoiner text = new StringJoiner(" ").setEmptyValue("none");
        counts.forEach((what, count) -> text.add(what.get(0) + ":" + (count > 1 ? count + "x" : "") + what.get(1)));
        return text.toString();
    }
}
