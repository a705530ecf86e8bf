package airsup.files;

import airsup.cards.Seeker;
import airsup.cards.Store;
import java.util.Optional;

/** Reads one missile, tank or pod. */
final class StoreReader {
    private StoreReader() {}

    static Store read(Node own, Node whole) {
        String name = own.get("name").text();
        Node store = whole.only(
                        "name", "kind", "like", "source", "origin", "except", "pounds", "load points", "seeker", "gun")
                .withOrigins(Origins.read(name, own));
        Store.Kind kind = store.get("kind").oneOf(Store.Kind.values());
        return new Store(
                name,
                kind,
                own.find("source").map(Node::text).orElse(""),
                store.get("pounds").numberFigure(0, 99_999),
                store.get("load points").halvesFigure(),
                kind == Store.Kind.MISSILE ? Optional.of(store.get("seeker").oneOf(Seeker.values())) : Optional.empty(),
                kind == Store.Kind.GUN_POD ? Optional.of(CardReader.gun(store.get("gun"))) : Optional.empty());
    }
}
