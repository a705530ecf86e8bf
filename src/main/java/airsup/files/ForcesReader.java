package airsup.files;

import airsup.cards.Seeker;
import airsup.cards.Store;
import airsup.game.Forces;
import airsup.game.Range;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads what a scenario leaves to the players. */
final class ForcesReader {
    private static final int NO_LIMIT = Forces.Allowance.NO_LIMIT;

    private ForcesReader() {}

    static Forces read(Cast cast, Node node) {
        node.only("choose", "place", "opposed blocs", "balance", "secret");
        return new Forces(
                node.list("choose", allowance -> allowance(cast, allowance)),
                node.list("place", zone -> zone(cast, zone)),
                node.isYes("opposed blocs"),
                node.isYes("balance"),
                node.isYes("secret"));
    }

    private static Forces.Allowance allowance(Cast cast, Node node) {
        node.only("who", "count", "types", "flights", "missiles", "seekers", "other stores", "bombs");
        String who = cast.who(node.get("who"));
        int listed = (int) cast.units().stream()
                .filter(unit -> unit.identity().answersTo(who))
                .count();
        List<Seeker> seekers = node.list("seekers", seeker -> seeker.oneOf(Seeker.values()));
        return new Forces.Allowance(
                who,
                node.find("count").map(Node::range).orElse(new Range(listed, listed)),
                node.find("types").map(most -> most.number(1, NO_LIMIT)).orElse(NO_LIMIT),
                node.isYes("flights"),
                node.find("missiles").map(most -> most.number(0, NO_LIMIT)).orElse(NO_LIMIT),
                Set.copyOf(seekers.isEmpty() ? List.of(Seeker.values()) : seekers),
                otherStores(node.find("other stores")),
                node.find("bombs").map(Node::range));
    }

    private static Set<Store.Kind> otherStores(Optional<Node> node) {
        String[] answers = {"yes", "no", "pods", "tanks", "true", "false"};
        return switch (node.map(given -> given.oneOf(answers)).orElse("yes")) {
            case "no", "false" -> Set.of();
            case "pods" -> Set.of(Store.Kind.GUN_POD, Store.Kind.ECM_POD);
            case "tanks" -> Set.of(Store.Kind.TANK, Store.Kind.BAY_FUEL);
            default -> Set.of(Store.Kind.GUN_POD, Store.Kind.ECM_POD, Store.Kind.TANK, Store.Kind.BAY_FUEL);
        };
    }

    private static Forces.Zone zone(Cast cast, Node node) {
        node.only("who", "in", "facing", "speed", "near cruise", "one band", "tells band", "spread");
        return new Forces.Zone(
                cast.who(node.get("who")),
                cast.regions(node.get("in")),
                node.find("facing").map(Cast::facing),
                node.find("speed").map(Node::halves),
                node.find("near cruise").map(Node::halves),
                node.isYes("one band"),
                node.isYes("tells band"),
                node.find("spread")
                        .map(spread -> new Forces.Spread(
                                spread.only("hexes", "levels", "from leader")
                                        .get("hexes")
                                        .number(0, NO_LIMIT),
                                spread.get("levels").number(0, NO_LIMIT),
                                spread.isYes("from leader"))));
    }
}
