package airsup.selfplay;

import airsup.game.Game;
import airsup.game.Skill;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Pilot;
import airsup.pilot.route.Destination;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.ShotFinder;
import airsup.session.simulate.SelfPlay;
import airsup.view.game.Tally;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What bin/selfplay runs: every figure in docs/players/opponent.md. */
public final class Measurements {
    private static final Map<String, Part> PARTS = new LinkedHashMap<>();

    private record Part(int usualCount, IntConsumer measure) {}

    static {
        PARTS.put("solo", new Part(200, Measurements::solo));
        PARTS.put("duels", new Part(240, count -> duels(count, Skill.ACE, Skill.NOVICE)));
        PARTS.put("habits", new Part(24, Measurements::habits));
        PARTS.put("pairs", new Part(120, Measurements::pairs));
        PARTS.put("ladder", new Part(120, Measurements::ladder));
        PARTS.put("tune", new Part(1400, Tuning::run));
        PARTS.put("moves", new Part(3, Measurements::moves));
        PARTS.put("reach", new Part(40, Measurements::reach));
        PARTS.put("complete", new Part(1000, Measurements::complete));
        PARTS.put("stress", new Part(3000, Measurements::stress));
    }

    private Measurements() {}

    /** Takes a part and a count; with neither, measures everything. */
    public static void main(String[] arguments) {
        if (arguments.length > 2
                || (arguments.length > 0 && !PARTS.containsKey(arguments[0]))
                || (arguments.length > 1 && !arguments[1].matches("[1-9]\\d{0,6}"))) {
            System.err.println("Usage: bin/selfplay [" + String.join("|", PARTS.keySet()) + " [COUNT]]");
            System.exit(2);
        }
        PARTS.forEach((name, part) -> {
            if (arguments.length == 0 || arguments[0].equals(name)) {
                part.measure.accept(arguments.length > 1 ? Integer.parseInt(arguments[1]) : part.usualCount);
            }
        });
    }

    private static IntStream games(int count) {
        return IntStream.range(0, count).parallel();
    }

    private static void solo(int count) {
        for (Skill skill : Skill.values()) {
            long kills = games(count)
                    .filter(seed ->
                            Games.winner(Games.play("S-1", seed + 1, skill)).equals(Optional.of("blue")))
                    .count();
            System.out.println(
                    "S-1, " + skill + ": " + kills + " kills in " + count + ", " + Tally.share((int) kills, count));
        }
        for (String id : List.of("T-1", "T-2")) {
            Game game = Games.play(id, 1, Skill.USUAL);
            System.out.println(id + ", game-turn " + game.turn() + ": "
                    + game.progress().result().orElseThrow().text());
        }
    }

    private static void ladder(int count) {
        duels(count, Skill.REGULAR, Skill.NOVICE);
        duels(count, Skill.ACE, Skill.REGULAR);
    }

    private static void duels(int count, Skill challenger, Skill holder) {
        for (Duels duels : List.of(Duels.GUNS, Duels.MISSILES)) {
            report(duels, count, challenger, holder);
        }
    }

    private static void pairs(int count) {
        for (Duels duels : List.of(Duels.GUN_PAIRS, Duels.MISSILE_PAIRS)) {
            report(duels, count, Skill.ACE, Skill.NOVICE);
        }
    }

    private static void report(Duels duels, int count, Skill challenger, Skill holder) {
        System.out.println(duels + ", " + challenger + " against " + holder + ": "
                + duels.play(0, count, Pilot.of(challenger), number -> Pilot.of(holder)));
    }

    /** So many games against each. */
    private static void habits(int count) {
        Duels.Score total = Duels.Score.NONE;
        for (Script script : Script.FOR_BENCHMARK) {
            Duels.Score score = Duels.GUNS.play(total.games(), count, Pilot.of(Skill.REGULAR), number -> script);
            System.out.println("  " + script + ": " + score.won() + " of " + count);
            total = total.plus(score);
        }
        System.out.println("guns, regular against habits: " + total);
    }

    /** One game at a time, as at the table. */
    private static void moves(int count) {
        for (Skill skill : Skill.values()) {
            List<Long> times = new ArrayList<>();
            Pilot timed = (known, aircraft, phase) -> {
                Supplier<List<Advice>> advice = () -> Pilot.of(skill).advise(known, aircraft, phase);
                return phase == Phase.FLIGHT ? timed(times, advice) : advice.get();
            };
            IntStream.rangeClosed(1, count)
                    .forEach(seed -> Games.play("H-15", seed, List.of(), aircraft -> timed, SelfPlay.Witness.NONE));
            System.out.println("H-15, " + skill + ", flights: " + summary(times));
        }
    }

    private static void reach(int count) {
        SplittableRandom random = new SplittableRandom(1);
        for (double speed : List.of(4.0, 6.0, 8.0, 10.0, 13.0, 16.0)) {
            Map<String, List<Long>> times = new LinkedHashMap<>();
            Function<String, List<Long>> of = kind -> times.computeIfAbsent(kind, unused -> new ArrayList<>());
            List<String> faults = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                Game game = RouteTrials.position(random, speed - 0.5 * (i % 3));
                Aircraft aircraft = game.aircraft(RouteTrials.NAME);
                Aircraft target = game.enemiesOf(aircraft).get(0);
                Aircraft known = RouteTrials.flownAtRandom(game, random);
                Destination hex = new Destination(target.pose().position(), Optional.empty(), OptionalInt.empty());
                RouteTrials.fault(
                                game,
                                known,
                                timed(
                                        of.apply("a place it can reach"),
                                        () -> RouteFinder.to(game, aircraft, RouteTrials.destination(known.pose()))))
                        .ifPresent(faults::add);
                timed(
                        of.apply("any place"),
                        () -> RouteFinder.to(game, aircraft, RouteTrials.destination(target.pose())));
                timed(of.apply("a hex alone"), () -> RouteFinder.to(game, aircraft, hex));
                faults.addAll(RouteTrials.misjudged(
                        game, timed(of.apply("guns"), () -> ShotFinder.guns(game, aircraft, target))));
                timed(of.apply("launch"), () -> ShotFinder.launches(game, aircraft, target, Optional.empty()));
            }
            times.forEach((kind, taken) ->
                    System.out.println("reach, speed " + (int) speed + ", " + kind + ": " + summary(taken)));
            faults.forEach(fault -> System.out.println("  wrong: " + fault));
        }
    }

    private static void complete(int count) {
        long faulty = games(count)
                .filter(seed -> {
                    List<String> faults = RouteTrials.shortOfEveryFlight(
                            RouteTrials.position(new SplittableRandom(seed), 3 + 0.5 * (seed % 8)));
                    faults.forEach(fault -> System.out.println("  position " + seed + ": " + fault));
                    return !faults.isEmpty();
                })
                .count();
        System.out.println("reach against every flight: " + count + " positions, " + faulty + " with a fault");
    }

    private static void stress(int count) {
        try {
            Path folder = Files.createTempDirectory("airsup");
            long faulty = games(count)
                    .filter(number -> {
                        List<String> faults = Stress.faults(number, folder);
                        faults.stream().limit(2).forEach(System.out::println);
                        return !faults.isEmpty();
                    })
                    .count();
            Files.delete(folder);
            System.out.println("stress: " + count + " games of "
                    + Games.box().scenarioIds().size() + " scenarios, " + faulty + " with faults");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** In the thread's own processor time, which other work on the machine does not swell. */
    private static <T> T timed(List<Long> times, Supplier<T> work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        T result = work.get();
        times.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1_000_000);
        return result;
    }

    private static String summary(List<Long> times) {
        List<Long> sorted = times.stream().sorted().toList();
        int count = sorted.size();
        return count + ", median " + sorted.get(count / 2) + " ms, 99% " + sorted.get((99 * count - 1) / 100)
                + ", most " + sorted.get(count - 1);
    }
}
