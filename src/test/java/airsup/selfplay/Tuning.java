package airsup.selfplay;

import airsup.game.Lists;
import airsup.game.Skill;
import airsup.pilot.opponent.Pilot;
import airsup.pilot.opponent.Weight;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds which way each {@link Weight} should move. In every game each weight is at random halved or doubled, so one run
 * measures them all: a weight's effect is the mean result with it doubled, less the mean result with it halved.
 */
final class Tuning {
    /** The weights that were played with before the last tuning, where they differed. */
    private static final Map<Weight, Double> EARLIER = Map.of(
            Weight.GUN_CHANCE,
            1.0,
            Weight.GUN_DANGER,
            2.0,
            Weight.ADVANTAGE,
            0.1,
            Weight.BEST_REPLY,
            0.68,
            Weight.DIRECT_REPLY,
            0.0);

    /** Shares of a whole, which cannot be doubled. Their odds are. */
    private static final Set<Weight> SHARES =
            EnumSet.of(Weight.BEST_REPLY, Weight.DIRECT_REPLY, Weight.PURSUERS_REPLY, Weight.NEXT_TURN);

    /** It prices a player's patience, which no game measures. */
    private static final Weight FIXED = Weight.CLAUSE;

    private static final Pilot NOVICE = Pilot.of(Skill.NOVICE);
    private static final Pilot ELDER = Pilot.of(Skill.REGULAR, weight -> EARLIER.getOrDefault(weight, weight.usual()));

    private static final List<Fixture> LEAGUE = List.of(
            new Fixture(Duels.GUNS, number -> NOVICE),
            new Fixture(Duels.MISSILES, number -> NOVICE),
            new Fixture(Duels.GUNS, number -> Script.FOR_TUNING.get(number / 7 % Script.FOR_TUNING.size())),
            new Fixture(Duels.GUNS, number -> NOVICE),
            new Fixture(Duels.GUNS, number -> ELDER),
            new Fixture(Duels.MISSILES, number -> NOVICE),
            new Fixture(Duels.GUN_PAIRS, number -> NOVICE));

    private record Fixture(Duels duels, IntFunction<Pilot> holders) {}

    /** The result is 1 for a win, 0.5 for a draw and 0 for a loss. */
    private record Trial(Set<Weight> doubled, int fixture, double result) {}

    private Tuning() {}

    /** Prints each effect with its 95% interval, and the value that it suggests. */
    static void run(int count) {
        List<Trial> trials =
                IntStream.range(0, count).parallel().mapToObj(Tuning::trial).toList();
        Map<Integer, Double> means = trials.stream()
                .collect(
                        Collectors.groupingBy(Trial::fixture, TreeMap::new, Collectors.averagingDouble(Trial::result)));
        ToDoubleFunction<Trial> surprise = trial -> trial.result - means.getOrDefault(trial.fixture, 0.0);
        double error = 2
                * Math.sqrt(trials.stream()
                        .mapToDouble(surprise)
                        .map(one -> one * one)
                        .sum())
                / count;
        System.out.printf(
                "%d games, with effects to within %.3f. Mean results by fixture: %s%n",
                count, 1.96 * error, Lists.map(means.values(), mean -> "%.2f".formatted(mean)));
        for (Weight weight : EnumSet.complementOf(EnumSet.of(FIXED))) {
            double effect = 2
                    * trials.stream()
                            .mapToDouble(
                                    trial -> (trial.doubled.contains(weight) ? 1 : -1) * surprise.applyAsDouble(trial))
                            .sum()
                    / count;
            // An effect of three standard errors earns the whole step, and one within the noise next to none.
            double step = Math.signum(effect) * Math.min(1, Math.pow(effect / (3 * error), 2));
            System.out.printf("  %-15s %+.3f  %.2f to %.2f%n", weight, effect, weight.usual(), scaled(weight, step));
        }
    }

    private static Trial trial(int index) {
        int number = Duels.FIRST_FOR_TUNING + index;
        SplittableRandom random = new SplittableRandom(number);
        Set<Weight> doubled = EnumSet.noneOf(Weight.class);
        Map<Weight, Double> weights = new EnumMap<>(Weight.class);
        for (Weight weight : EnumSet.complementOf(EnumSet.of(FIXED))) {
            if (random.nextBoolean()) {
                doubled.add(weight);
            }
            weights.put(weight, scaled(weight, doubled.contains(weight) ? 1 : -1));
        }
        Fixture fixture = LEAGUE.get(index % LEAGUE.size());
        Pilot challenger = Pilot.of(Skill.ACE, weight -> weights.getOrDefault(weight, weight.usual()));
        Duels.Score score = fixture.duels
                .scores(number, challenger, fixture.holders.apply(number))
                .all();
        return new Trial(doubled, index % LEAGUE.size(), score.won() + score.drawn() / 2.0);
    }

    private static double scaled(Weight weight, double doublings) {
        double value = weight.usual() * Math.pow(2, doublings);
        return SHARES.contains(weight) ? value / (value + 1 - weight.usual()) : value;
    }
}
