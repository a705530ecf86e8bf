package airsup.rules.victory;

import airsup.cards.Severity;
import airsup.cards.Store;
import airsup.dice.Figure;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Load;
import airsup.game.scenario.Progress;
import airsup.game.scenario.Scenario;
import airsup.game.scenario.Scoring;
import airsup.rules.Play;
import airsup.rules.scenario.Conditions;
import airsup.rules.scenario.Courses;
import airsup.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The victory points of each side, item by item. Damage and stores count as they stand at the end. */
public final class Scores {
    private static final int POD = 3;
    private static final int TANK_KEPT = 2;

    private Scores() {}

    public static List<Progress.Award> tally(Game game) {
        Progress sheet = game.progress();
        List<String> sides = game.sides();
        for (Aircraft aircraft : game.aircraft()) {
            for (String side : sides) {
                for (Progress.Award award : side.equals(aircraft.side())
                        ? awardsForKept(aircraft)
                        : awardsForLosses(game, aircraft, side)) {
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

    private static List<Progress.Award> awardsForKept(Aircraft aircraft) {
        int tanks = aircraft.isDestroyed() ? 0 : aircraft.load().count(Store.Kind.TANK);
        return tanks == 0
                ? List.of()
                : List.of(new Progress.Award(aircraft.side(), "drop-tanks kept", tanks, BigDecimal.valueOf(TANK_KEPT)));
    }

    /** Among three sides, the last to damage an aircraft scores it and its stores, and a miss scores for its target. */
    private static List<Progress.Award> awardsForLosses(Game game, Aircraft aircraft, String scorer) {
        Scenario.Reckoning reckoning = game.setup().reckoning();
        boolean credited = isCredited(reckoning, aircraft, scorer);
        List<Progress.Award> awards = new ArrayList<>();
        Severity damage = aircraft.damage().severity();
        aircraft.card().victory().pointsFor(damage).filter(points -> credited).ifPresent(points -> {
            boolean halved = reckoning.halved().contains(scorer);
            String why = aircraft.name() + " " + points.with(damage.inWords()) + (halved ? ", at half" : "");
            awards.add(new Progress.Award(
                    scorer, why, 1, BigDecimal.valueOf(points.value()).multiply(share(halved))));
        });
        Stream<Store> spent = aircraft.load().spent().stream()
                .filter(gone -> !gone.struck()
                        && (!reckoning.lastDamager() || gone.firedAt().equals(Optional.of(scorer))))
                .map(Load.Spent::store);
        Stream.concat(spent, aircraft.isDestroyed() && credited ? aircraft.load().stores().stream() : Stream.empty())
                .filter(store -> value(store) > 0)
                .forEach(store -> awards.add(new Progress.Award(
                        scorer, "enemy " + store.name() + " wasted", 1, BigDecimal.valueOf(value(store)))));
        return awards;
    }

    /** The figures of the cards that the points for damage rest on. */
    public static List<Figure<Integer>> damageFigures(Game game) {
        return game.aircraft().stream()
                .filter(one -> Lists.any(
                        game.sides(),
                        side -> !side.equals(one.side())
                                && isCredited(game.setup().reckoning(), one, side)))
                .flatMap(one -> one.card().victory().pointsFor(one.damage().severity()).stream())
                .toList();
    }

    private static boolean isCredited(Scenario.Reckoning reckoning, Aircraft victim, String side) {
        return !reckoning.lastDamager() || victim.damage().by().equals(Optional.of(side));
    }

    /** 24.C: a diversion scores as a heavy hit would. */
    public static void diverted(Play play, Aircraft aircraft) {
        Scenario.Reckoning reckoning = play.game().setup().reckoning();
        BigDecimal points = BigDecimal.valueOf(
                aircraft.card().victory().points().get(Severity.HEAVY).value());
        for (String side : play.game().sides()) {
            if (!side.equals(aircraft.side()) && isCredited(reckoning, aircraft, side)) {
                BigDecimal share = share(reckoning.halved().contains(side));
                play.update(play.game()
                        .progress()
                        .plus(new Progress.Award(side, aircraft.name() + " diverted", 1, points.multiply(share))));
            }
        }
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
        for (Aircraft aircraft : game.all(side)) {
            value += aircraft.card().victory().points().get(Severity.KILLED).value();
            value += aircraft.load().stores().stream().mapToInt(Scores::value).sum();
            value += aircraft.load().spent().stream()
                    .mapToInt(gone -> value(gone.store()))
                    .sum();
        }
        return value;
    }

    /** Scores whatever the scenario gives when this happens to these aircraft. */
    public static void award(Play play, List<Aircraft> aircraft, Scoring.Event event, String name) {
        for (Scoring scoring : play.game().setup().scoring()) {
            if (scoring.isFor(event, name)) {
                Conditions conditions = new Conditions(play.game());
                aircraft.stream()
                        .filter(one ->
                                one.identity().answersTo(scoring.who()) && conditions.hold(scoring.condition(), one))
                        .limit(scoring.once() ? 1 : aircraft.size())
                        .forEach(one -> award(play, scoring, one));
            }
        }
    }

    private static void award(Play play, Scoring scoring, Aircraft aircraft) {
        Game game = play.game();
        String side = scoring.scorer().orElse(aircraft.side());
        BigDecimal each = scoring.points();
        String why = scoring.why();
        if (scoring.byEnemyModifier()) {
            Optional<Figure<BigDecimal>> modifier = enemyModifier(game, side);
            each = each.multiply(modifier.map(Figure::value).orElse(BigDecimal.ZERO));
            why += modifier.map(figure -> " (" + Words.decimal(scoring.points()) + " x " + figure + ")")
                    .orElse("");
        }
        int times = measure(game, scoring, aircraft);
        if (times > 0) {
            play.update(game.progress().plus(new Progress.Award(side, why, times, each)));
        }
    }

    private static BigDecimal share(boolean halved) {
        return halved ? new BigDecimal("0.5") : BigDecimal.ONE;
    }

    /** The highest victory point modifier among the side's enemies. */
    public static Optional<Figure<BigDecimal>> enemyModifier(Game game, String side) {
        return game.aircraft().stream()
                .filter(enemy -> !enemy.side().equals(side))
                .map(enemy -> enemy.card().victory().modifier())
                .map(modifier -> modifier.with(modifier.value().exact()))
                .max(Comparator.comparing(Figure::value));
    }

    private static int measure(Game game, Scoring scoring, Aircraft aircraft) {
        int bombs = aircraft.load().count(Store.Kind.BOMBS);
        return switch (scoring.measure()) {
            case EVENT -> 1;
            case BOMB_CARRIED -> bombs;
            case BOMB_NOT_EXITED ->
                (int) Lists.count(aircraft.load().spent(), gone -> gone.store().kind() == Store.Kind.BOMBS)
                        + (aircraft.hasLeftBy(scoring.name()) ? 0 : bombs);
            case GATE -> Courses.gatesTaken(game, aircraft);
            case AIRCRAFT_OUTNUMBERED_BY ->
                game.aircraft().size() - 2 * game.all(aircraft.side()).size();
        };
    }

    /** Whether flying on might yet earn the aircraft these points. */
    public static boolean couldStillScore(Game game, Scoring scoring, Aircraft aircraft) {
        return (scoring.measure() != Scoring.Measure.BOMB_CARRIED || measure(game, scoring, aircraft) > 0)
                && new Conditions(game).hold(scoring.condition(), aircraft);
    }
}
