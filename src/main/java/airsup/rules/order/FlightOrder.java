package airsup.rules.order;

import airsup.cards.Box;
import airsup.dice.Modifier;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Report;
import airsup.rules.Play;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** 13.B, 13.C: the order of flight. */
public final class FlightOrder {
    private FlightOrder() {}

    public static void determine(Play play) {
        Game game = play.game();
        if (!game.uses(Rule.ORDER_OF_FLIGHT)) {
            play.update(game.withOrder(List.of()));
            return;
        }
        Map<Standing.Category, List<Standing>> categories = new EnumMap<>(Standing.Category.class);
        for (Aircraft aircraft : game.inPlay()) {
            if (Tailing.pursued(game, aircraft).isEmpty()) {
                Standing standing = Standing.of(game, aircraft);
                categories
                        .computeIfAbsent(standing.category(), unused -> new ArrayList<>())
                        .add(standing);
            }
        }
        List<List<Standing>> groups = new ArrayList<>();
        categories.forEach((category, members) -> {
            boolean contested = category != Standing.Category.SCRIPTED
                    && members.stream()
                            .anyMatch(member ->
                                    member.aircraft().isEnemyOf(members.get(0).aircraft()));
            groups.addAll(contested ? byInitiative(play, members) : List.of(members));
        });
        play.update(play.game()
                .withOrder(groups.stream()
                        .map(group -> group.stream()
                                .map(member -> member.aircraft().name())
                                .toList())
                        .toList()));
        if (game.inPlay().size() > 1) {
            announce(play, groups);
        }
    }

    /** Lowest first. Those who tie roll again among themselves. */
    private static List<List<Standing>> byInitiative(Play play, List<Standing> rivals) {
        if (rivals.size() == 1) {
            return List.of(rivals);
        }
        Map<Integer, List<Standing>> byTotal = new TreeMap<>();
        for (Standing rival : rivals) {
            int total = play.roll(initiative(play.box(), rival.aircraft()), unused -> "");
            byTotal.computeIfAbsent(total, unused -> new ArrayList<>()).add(rival);
        }
        List<List<Standing>> order = new ArrayList<>();
        for (List<Standing> tied : byTotal.values()) {
            order.addAll(byInitiative(play, tied));
        }
        return order;
    }

    private static Roll initiative(Box box, Aircraft aircraft) {
        Roll roll = Roll.of(aircraft.name(), "initiative", Rule.INITIATIVE);
        Optional<String> pilot = aircraft.identity().pilot();
        return pilot.map(box.initiative().modifiers()::get)
                .map(figure -> roll.plus(Modifier.of(figure, pilot.orElseThrow() + " pilot", Rule.INITIATIVE)))
                .orElse(roll);
    }

    private static void announce(Play play, List<List<Standing>> groups) {
        List<Report.Place> places = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            for (Standing standing : groups.get(i)) {
                boolean rolled = groups.stream()
                                .filter(group -> group.get(0).category() == standing.category())
                                .count()
                        > 1;
                places.add(new Report.Place(
                        i + 1, standing.aircraft().name(), standing.why() + (rolled ? "; by initiative" : "")));
                addPursuers(play.game(), standing.aircraft(), i + 1, places);
            }
        }
        play.report(new Report.OrderOfFlight(places));
    }

    private static void addPursuers(Game game, Aircraft pursued, int rank, List<Report.Place> places) {
        for (Aircraft pursuer : Tailing.pursuers(game, pursued)) {
            places.add(new Report.Place(rank, pursuer.name(), "tailing: straight after " + pursued.name() + " (13.D)"));
            addPursuers(game, pursuer, rank, places);
        }
    }

    /** The aircraft that may fly now, in any order. There are none when all have flown. */
    public static List<Aircraft> due(Game game) {
        List<Aircraft> waiting = new ArrayList<>();
        for (Aircraft aircraft : game.aircraft()) {
            if (aircraft.isInFlight()) {
                return List.of(aircraft);
            }
            if (aircraft.isInPlay() && !aircraft.hasFlown()) {
                waiting.add(aircraft);
            }
        }
        if (!game.uses(Rule.ORDER_OF_FLIGHT)) {
            return firstOf(
                    waiting,
                    game.setup().first().map(first -> List.of(List.of(first))).orElse(List.of()));
        }
        List<Aircraft> unbound = new ArrayList<>();
        Optional<Aircraft> pursuer = Optional.empty();
        for (Aircraft aircraft : waiting) {
            Optional<Aircraft> pursued = Tailing.pursued(game, aircraft).map(game::aircraft);
            if (pursued.isEmpty()) {
                unbound.add(aircraft);
            } else if ((pursued.get().hasFlown() || !pursued.get().isInPlay())
                    && (pursuer.isEmpty()
                            || aircraft.previous().place()
                                    < pursuer.get().previous().place())) {
                pursuer = Optional.of(aircraft);
            }
        }
        return pursuer.map(List::of).orElseGet(() -> firstOf(unbound, game.order()));
    }

    /** Those in the earliest group that has any; aircraft in no group come last. */
    private static List<Aircraft> firstOf(List<Aircraft> waiting, List<List<String>> groups) {
        for (List<String> group : groups) {
            List<Aircraft> members = waiting.stream()
                    .filter(aircraft -> group.contains(aircraft.name()) || group.contains(aircraft.side()))
                    .toList();
            if (!members.isEmpty()) {
                return members;
            }
        }
        return waiting;
    }
}
