package airsup.rules.flight;

import airsup.cards.Halves;
import airsup.cards.LoadLimits;
import airsup.cards.Names;
import airsup.cards.Severity;
import airsup.cards.Store;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Lists;
import airsup.game.Load;
import airsup.game.Refusal;
import airsup.game.Words;
import airsup.rules.Play;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** 4.A: hanging stores on an aircraft, and dropping them. */
public final class Loads {
    private Loads() {}

    public static Aircraft load(Play play, Aircraft aircraft, List<Load.Request> requests) {
        List<Load.Item> items = new ArrayList<>();
        for (Load.Request request : requests) {
            Load.Item item = new Load.Item(request.station(), play.box().store(request.store()), Halves.ZERO);
            items.addAll(Collections.nCopies(request.count(), item));
        }
        Load load = aircraft.load().withItems(List.copyOf(items));
        Figure<Integer> limit = aircraft.card().loadLimits().pounds();
        if (load.pounds() > limit.value()) {
            play.forbid(
                    Rule.LOAD_LIMITS,
                    "That load weighs " + load.pounds() + " lb, and the "
                            + aircraft.card().type() + " can carry " + limit);
        }
        long kindsOfPod = items.stream()
                .filter(item -> item.store().kind() == Store.Kind.GUN_POD)
                .map(item -> item.store().name())
                .distinct()
                .count();
        if (kindsOfPod > 1) {
            play.forbid(Rule.GUN_PODS, "An aircraft's gun pods must all be of one type");
        }
        return aircraft.withLoad(load);
    }

    static Aircraft jettison(Play play, Aircraft aircraft, List<String> what) {
        if (aircraft.turn().isPresent() && aircraft.turn().get().fps() > 0) {
            play.forbid(Rule.LOAD_POINTS, aircraft.name() + " cannot jettison in the middle of a turn");
        }
        for (String word : what) {
            if (aircraft.load().items().stream().noneMatch(item -> means(word, item))) {
                throw new Refusal(
                        Rule.LOAD_POINTS,
                        aircraft.name() + " has nothing to jettison as \"" + word + "\": its load is "
                                + aircraft.load());
            }
        }
        Predicate<Load.Item> chosen = item -> what.stream().anyMatch(word -> means(word, item));
        if (!aircraft.control().isFlying()
                && aircraft.load().items().stream()
                        .filter(chosen)
                        .anyMatch(item -> item.store().kind() != Store.Kind.TANK)) {
            play.forbid(Rule.STALLED_FLIGHT, "A stalled aircraft can jettison its tanks, but nothing else");
        }
        return drop(play, aircraft, chosen, "jettisons", Rule.LOAD_POINTS);
    }

    private static boolean means(String word, Load.Item item) {
        Store.Kind kind = item.store().kind();
        return switch (Names.key(word)) {
            case "all", "stores", "everything" -> true;
            case "tanks", "tank" -> kind == Store.Kind.TANK;
            case "missiles", "missile" -> kind == Store.Kind.MISSILE;
            case "pods", "pod" -> kind == Store.Kind.GUN_POD || kind == Store.Kind.ECM_POD;
            case "bombs", "bomb" -> kind == Store.Kind.BOMBS;
            default ->
                word.equals(Integer.toString(item.station()))
                        || Names.same(word, item.store().name());
        };
    }

    /** 10.A and its errata: a crippled aircraft keeps only its missiles and ECM pods. */
    static Aircraft shedIfCrippled(Play play, Aircraft aircraft) {
        if (!aircraft.damage().isAtLeast(Severity.CRIPPLED)) {
            return aircraft;
        }
        Set<Store.Kind> kept = EnumSet.of(Store.Kind.MISSILE, Store.Kind.ECM_POD, Store.Kind.BAY_FUEL);
        return drop(
                play,
                aircraft,
                item -> !kept.contains(item.store().kind()),
                "is crippled and must jettison",
                Rule.DAMAGE);
    }

    private static Aircraft drop(Play play, Aircraft aircraft, Predicate<Load.Item> chosen, String verb, Rule rule) {
        Load load = aircraft.load();
        List<Load.Item> dropped = load.items().stream().filter(chosen).toList();
        if (dropped.isEmpty()) {
            return aircraft;
        }
        Aircraft lighter = aircraft.withLoad(load.withItems(
                        load.items().stream().filter(chosen.negate()).toList())
                .withWasted(Lists.join(
                        load.wasted(), dropped.stream().map(Load.Item::store).toList())));
        LoadLimits limits = aircraft.card().loadLimits();
        play.note(
                aircraft.name() + " " + verb + " " + Load.NONE.withItems(dropped) + ", which leaves "
                        + Words.count(lighter.load().points().ceil(), "load point") + ": " + lighter.configuration(),
                rule,
                limits.clean(),
                limits.half());
        return lighter;
    }
}
