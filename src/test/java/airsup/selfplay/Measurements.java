package airsup.selfplay;

import airsup.game.Game;
import airsup.game.Lists;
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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What bin/selfplay runs: every figure in docs/developers/measurements.md that is about the computer's pilots and searches. */
public final class Measurements {
    private static final int SPEEDS = 19;
    private static final Map<String, Part> PARTS = new LinkedHashMap<>();

    /** One that takes a range can be run in pieces, or for one seed. */
    private record Part(int usualCount, boolean takesRange, Consumer<Batch> measure) {
        Part(int usualCount, IntConsumer measure) {
            this(usualCount, false, batch -> measure.accept(batch.size()));
        }

        boolean takes(String argument) {
            return argument.matches(Batch.FORM)
                    && (takesRange || !argument.contains("-"))
                    && Batch.parse(argument).size() > 0;
        }
    }

    static {
        PARTS.put("solo", new Part(200, Measurements::solo));
        PARTS.put("duels", new Part(96, count -> duels(count, Skill.ACE, Skill.NOVICE)));
        PARTS.put("habits", new Part(8, Measurements::habits));
        PARTS.put("pairs", new Part(24, Measurements::pairs));
        PARTS.put("ladder", new Part(48, Measurements::ladder));
        PARTS.put("tune", new Part(1400, Tuning::run));
        PARTS.put("moves", new Part(6, Measurements::moves));
        PARTS.put("reach", new Part(40, Measurements::reach));
        PARTS.put("complete", new Part(152, true, Measurements::complete));
        PARTS.put("stress", new Part(3000, true, Measurements::stress));
    }

    private Measurements() {}

    /** Takes a part and a count; with neither, measures everything. */
    public static void main(String[] arguments) {
        if (arguments.length > 2
                || (arguments.length > 0 && !PARTS.containsKey(arguments[0]))
                || (arguments.length > 1 && !PARTS.get(arguments[0]).takes(arguments[1]))) {
            System.err.println("Usage: bin/selfplay [" + String.join("|", PARTS.keySet()) + " [COUNT]]");
            System.err.println("complete and stress also take a range of numbers, such as 100-199.");
            System.exit(2);
        }
        PARTS.forEach((name, part) -> {
            if (arguments.length == 0 || arguments[0].equals(name)) {
                part.measure.accept(arguments.length > 1 ? Batch.parse(arguments[1]) : Batch.of(part.usualCount));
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
        for (Duels duels : List.of(Duels.GUN_SECTIONS, Duels.MISSILE_SECTIONS, Duels.GUN_PAIRS, Duels.MISSILE_PAIRS)) {
            report(duels, count, Skill.ACE, Skill.NOVICE);
        }
    }

    private static void report(Duels duels, int count, Skill challenger, Skill holder) {
        Duels.Scores scores = duels.play(0, count, Pilot.of(challenger), number -> Pilot.of(holder));
        System.out.println(duels + ", " + challenger + " against " + holder + ": " + scores.all());
        System.out.println("  with nobody hit before he had flown: " + scores.unambushed());
    }

    /** So many games against each. */
    private static void habits(int count) {
        Duels.Score total = Duels.Score.NONE;
        for (Script script : Script.FOR_BENCHMARK) {
            Duels.Score score = Duels.GUNS
                    .play(total.games(), count, Pilot.of(Skill.REGULAR), number -> script)
                    .all();
            System.out.println("  " + script + ": " + score.won() + " of " + count);
            total = total.plus(score);
        }
        System.out.println("guns, regular against habits: " + total);
    }

    /** So many games at each level. */
    private static void moves(int count) {
        for (Skill skill : Skill.values()) {
            List<Long> times = Collections.synchronizedList(new ArrayList<>());
            Pilot timed = (known, aircraft, phase) -> {
                Supplier<List<Advice>> advice = () -> Pilot.of(skill).advise(known, aircraft, phase);
                return phase == Phase.FLIGHT ? timed(times, advice) : advice.get();
            };
            new Batch(1, count)
                    .forEach(seed -> Games.play("H-15", seed, List.of(), aircraft -> timed, SelfPlay.Witness.NONE));
            int quick = (int) Lists.count(times, time -> time < 1000);
            System.out.println("H-15, " + skill + ", flights: " + summary(times) + "; under a second: " + quick + ", "
                    + Tally.share(quick, times.size()));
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

    /** The positions go round the speeds from 3 to 12. */
    private static void complete(Batch positions) {
        positions.findFaults("positions against every flight", SPEEDS, number -> {
            SplittableRandom random = new SplittableRandom(number);
            double speed = 3 + 0.5 * (number % SPEEDS);
            return Lists.map(
                    RouteTrials.shortOfEveryFlight(RouteTrials.position(random, speed), random),
                    fault -> "position " + number + ", speed " + speed + ": " + fault);
        });
    }

    private static void stress(Batch games) {
        try {
            Path folder = Files.createTempDirectory("airsup");
            games.findFaults("stress games", 100, number -> Stress.faults(number, folder));
            Files.delete(folder);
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
