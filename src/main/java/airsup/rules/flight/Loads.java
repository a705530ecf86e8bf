package airsup.rules.flight;

import airsup.cards.Halves;
import airsup.cards.LoadLimits;
import airsup.cards.Severity;
import airsup.cards.Store;
import airsup.dice.Rule;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Load;
import airsup.game.aircraft.Move;
import airsup.game.report.Refusal;
import airsup.rules.Play;
import airsup.rules.ecm.EcmEquipment;
import airsup.rules.fuel.Tanks;
import airsup.text.Names;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Rule 4: hanging stores on an aircraft, and dropping them. */
public final class Loads {
    private Loads() {}

    /** Its dispensers are filled anew, as pods may have come or gone. */
    public static Aircraft load(Play play, Aircraft aircraft, List<Load.Request> requests) {
        List<Load.Item> items = new ArrayList<>();
        for (Load.Request request : requests) {
            items.addAll(Collections.nCopies(
                    request.count(), new Load.Item(request.station(), play.box().store(request.store()), Halves.ZERO)));
        }
        Load load = aircraft.load().withItems(List.copyOf(items));
        StationLimits.check(play, aircraft.card(), load);
        boolean samePods = EcmEquipment.haveSameCapacity(aircraft, aircraft.withLoad(load));
        boolean stocked = aircraft.defense().chaff() + aircraft.defense().flares() > 0
                || !play.game().isInSetUp();
        return samePods && stocked && play.game().find(aircraft.name()).isPresent()
                ? aircraft.withLoad(load)
                : EcmEquipment.filled(aircraft.withLoad(load));
    }

    static Aircraft jettison(Play play, Aircraft aircraft, List<String> what) {
        if (aircraft.turn().isPresent() && aircraft.turn().get().fps() > 0) {
            play.forbid(Rule.LOAD_POINTS, aircraft.name() + " cannot jettison in the middle of a turn");
        }
        for (String word : what) {
            if (aircraft.load().items().stream().noneMatch(item -> matches(word, item))) {
                throw new Refusal(
                        Rule.LOAD_POINTS,
                        aircraft.name() + " has nothing to jettison as \"" + word + "\": its load is "
                                + aircraft.load());
            }
        }
        // "bombs 2 4" is the bombs on those stations; stations or kinds by themselves are everything there.
        Map<Boolean, List<String>> byStation = what.stream()
                .collect(Collectors.partitioningBy(word -> Character.isDigit(word.charAt(0)) && word.length() < 3));
        Predicate<Load.Item> chosen = item -> byStation.values().stream()
                .allMatch(words -> words.isEmpty() || words.stream().anyMatch(word -> matches(word, item)));
        if (aircraft.load().items().stream().noneMatch(chosen)) {
            throw new Refusal(
                    Rule.LOAD_POINTS,
                    aircraft.name() + " has no such store on that station: its load is " + aircraft.load());
        }
        if (!aircraft.control().isFlying()
                && aircraft.load().items().stream()
                        .filter(chosen)
                        .anyMatch(item -> item.store().kind() != Store.Kind.TANK)) {
            play.forbid(Rule.STALLED_FLIGHT, "A stalled aircraft can jettison its tanks, but nothing else");
        }
        return drop(
                play,
                aircraft.after(Move.free(Move.Kind.JETTISON, aircraft.pose())),
                chosen,
                "jettisons",
                Rule.LOAD_POINTS);
    }

    private static boolean matches(String word, Load.Item item) {
        Store.Kind kind = item.store().kind();
        return kind != Store.Kind.BAY_FUEL
                && switch (Names.key(word)) {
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
    public static Aircraft shedIfCrippled(Play play, Aircraft aircraft) {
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
        List<Load.Item> dropped =
                aircraft.load().items().stream().filter(chosen).toList();
        if (dropped.isEmpty()) {
            return aircraft;
        }
        Aircraft lighter = Tanks.trimmed(
                EcmEquipment.trimmed(aircraft.withLoad(aircraft.load().afterDropping(chosen, false))));
        LoadLimits limits = aircraft.card().loadLimits();
        play.noteThat(
                aircraft,
                verb + " " + inWords(dropped) + ", which leaves "
                        + Words.count(lighter.load().points().ceil(), "load point") + ": configuration "
                        + lighter.configuration(),
                rule,
                limits.clean(),
                limits.half());
        return lighter;
    }

    /** Such as "2 FT-1200 from stations 1 and 5". */
    private static String inWords(List<Load.Item> items) {
        List<String> kinds = new ArrayList<>();
        items.stream()
                .collect(Collectors.groupingBy(item -> item.store().name(), LinkedHashMap::new, Collectors.toList()))
                .forEach((store, same) -> {
                    List<Integer> stations =
                            same.stream().map(Load.Item::station).distinct().toList();
                    kinds.add(same.size() + " " + store + (stations.size() == 1 ? " from station " : " from stations ")
                            + Words.series(stations, "and"));
                });
        return String.join("; ", kinds);
    }
}
