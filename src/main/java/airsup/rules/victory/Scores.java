package airsup.rules.victory;

import airsup.cards.Severity;
import airsup.cards.Store;
import airsup.dice.Figure;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Load;
import airsup.game.Progress;
import airsup.game.Scoring;
import airsup.game.Words;
import airsup.rules.Play;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The victory points of each side, item by item. Damage and stores count as they stand at the end. */
public final class Scores {
    private static final int POD = 3;
    private static final int TANK_KEPT = 2;

    private Scores() {}

    public static List<Progress.Award> tally(Game game) {
        Progress sheet = game.progress();
        for (Aircraft aircraft : game.aircraft()) {
            for (String side : game.sides()) {
                for (Progress.Award award : side.equals(aircraft.side()) ? kept(aircraft) : lost(aircraft, side)) {
                    sheet = sheet.plus(award);
                }
            }
        }
        return sheet.awards();
    }

    public static BigDecimal total(List<Progress.Award> tally, String side) {
        return tally.stream()
                .filter(award -> award.side().equals(side))
                .map(Progress.Award::points)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static List<Progress.Award> kept(Aircraft aircraft) {
        return aircraft.load().items().stream()
                .filter(item -> aircraft.isInPlay() && item.store().kind() == Store.Kind.TANK)
                .map(item -> new Progress.Award(aircraft.side(), "drop-tanks kept", 1, BigDecimal.valueOf(TANK_KEPT)))
                .toList();
    }

    private static List<Progress.Award> lost(Aircraft aircraft, String scorer) {
        List<Progress.Award> awards = new ArrayList<>();
        Severity damage = aircraft.damage().severity();
        aircraft.card()
                .victory()
                .pointsFor(damage)
                .ifPresent(points -> awards.add(new Progress.Award(
                        scorer,
                        aircraft.name() + " " + damage.inWords()
                                + points.origin().mark(),
                        1,
                        BigDecimal.valueOf(points.value()))));
        List<Store> aboard = aircraft.isInPlay()
                ? List.of()
                : aircraft.load().items().stream().map(Load.Item::store).toList();
        for (Store store : Lists.join(aircraft.load().wasted(), aboard)) {
            if (value(store) > 0) {
                awards.add(new Progress.Award(
                        scorer, "enemy " + store.name() + " wasted", 1, BigDecimal.valueOf(value(store))));
            }
        }
        return awards;
    }

    private static int value(Store store) {
        return switch (store.kind()) {
            case GUN_POD, ECM_POD -> POD;
            case TANK, BAY_FUEL, BOMBS -> 0;
            case MISSILE ->
                switch (store.missile().orElseThrow().seeker()) {
                    case E, I, M -> 1;
                    case A, RH -> 2;
                    case AH -> 3;
                };
        };
    }

    /** What a side was worth at the start: its aircraft as kills, and its missiles and pods. */
    public static int value(Game game, String side) {
        int value = 0;
        for (Aircraft aircraft : game.aircraft()) {
            if (aircraft.side().equals(side)) {
                value += aircraft.card().victory().points().get(Severity.KILLED).value();
                value += aircraft.load().items().stream()
                        .mapToInt(item -> value(item.store()))
                        .sum();
                value += aircraft.load().wasted().stream()
                        .mapToInt(Scores::value)
                        .sum();
            }
        }
        return value;
    }

    /** Scores whatever the scenario gives for this event. */
    public static void award(Play play, Aircraft aircraft, Scoring.Event event, int times) {
        for (Scoring scoring : play.game().setup().scoring()) {
            if (scoring.event() == event && aircraft.identity().answersTo(scoring.who())) {
                Game game = play.game();
                BigDecimal each = scoring.points();
                String why = event.toString();
                if (scoring.byEnemyModifier()) {
                    Optional<Figure<BigDecimal>> modifier = enemyModifier(game, aircraft);
                    each = each.multiply(modifier.map(Figure::value).orElse(BigDecimal.ZERO));
                    why += modifier.map(figure -> " (" + Words.decimal(scoring.points()) + " x " + figure + ")")
                            .orElse("");
                }
                play.update(
                        game.withProgress(game.progress().plus(new Progress.Award(aircraft.side(), why, times, each))));
            }
        }
    }

    private static Optional<Figure<BigDecimal>> enemyModifier(Game game, Aircraft aircraft) {
        return game.aircraft().stream()
                .filter(aircraft::isEnemyOf)
                .map(enemy -> enemy.card().victory().modifier())
                .max(Comparator.comparing(Figure::value));
    }
}
