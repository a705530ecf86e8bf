package airsup.rules.scenario;

import airsup.cards.AircraftCard;
import airsup.cards.Box;
import airsup.cards.Stations;
import airsup.cards.Store;
import airsup.game.Forces;
import airsup.game.Load;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The load that an aircraft takes when the players choose its type but not its stores. */
public final class Loadouts {
    private Loadouts() {}

    /** The type's typical load. */
    public static List<Load.Request> typical(AircraftCard card) {
        return card.stations().typicalLoad().stream()
                .map(hung -> new Load.Request(hung.station(), hung.count(), hung.store()))
                .toList();
    }

    /** As much of the typical load as the allowance permits, without pods, which must be asked for. */
    static List<Load.Request> fitting(Box box, AircraftCard card, Forces.Allowance allowance) {
        List<Load.Request> load = new ArrayList<>();
        allowance.bombs().flatMap(points -> bombs(card, points.from())).ifPresent(load::add);
        int bombed = load.isEmpty() ? 0 : load.get(0).station();
        int missiles = allowance.mostMissiles();
        boolean open = missiles >= card.stations().mostMissiles().value()
                && allowance.bombs().isEmpty();
        for (Load.Request request : typical(card)) {
            Store store = box.store(request.store());
            Optional<Store> allowed =
                    store.missile().isEmpty() ? Optional.empty() : allowedLike(box, card, store, allowance);
            if (allowed.isPresent() && missiles > 0 && request.station() != bombed) {
                int count = Math.min(missiles, request.count());
                load.add(
                        new Load.Request(request.station(), count, allowed.get().name()));
                missiles -= count;
            } else if (store.fuel().isPresent() && allowance.otherStores() && open) {
                load.add(request);
            }
        }
        return load;
    }

    private static Optional<Load.Request> bombs(AircraftCard card, int points) {
        return card.stations().all().stream()
                .filter(station -> station.allows().contains(Stations.Code.BB)
                        || station.allows().contains(Stations.Code.FT))
                .min(Comparator.comparing(station -> station.opposite().isPresent()))
                .map(station -> new Load.Request(station.number(), points, Store.BOMBS));
    }

    /** The missile itself, or else another of its sort and no heavier that the aircraft is wired for. */
    private static Optional<Store> allowedLike(Box box, AircraftCard card, Store missile, Forces.Allowance allowance) {
        return Stream.concat(Stream.of(missile.name()), card.stations().missiles().stream())
                .map(box::store)
                .filter(other -> other.code() == missile.code()
                        && other.pounds().value() <= missile.pounds().value())
                .filter(other -> allowance
                        .seekers()
                        .contains(other.missile().orElseThrow().seeker()))
                .findFirst();
    }
}
