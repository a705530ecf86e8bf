package airsup.bench;

import airsup.game.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.ToolProvider;

/**
 * What bin/benchmark runs. It prints each row as soon as it has it. Within a row, the launchers and a JVM with an empty
 * main take turns, so that a busy moment slows them all alike.
 */
public final class Benchmark {
    private static final int USUAL_RUNS = 21;

    /** A row with no aim begins no further run after so long. */
    private static final double FEATURE_MILLIS = 1200;

    private final List<Path> launchers;
    private final int runs;
    private final Bench samples;
    private final ProcessBuilder emptyJvm;
    private boolean failed;

    private Benchmark(List<Path> launchers, int runs, Bench samples) throws IOException {
        this.launchers = launchers;
        this.runs = runs;
        this.samples = samples;
        Path source =
                samples.file(samples.write("Empty.java", "class Empty { public static void main(String[] none) {} }"));
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        emptyJvm = new ProcessBuilder(java, "-cp", source.getParent().toString(), "Empty");
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> words = List.of(arguments);
        boolean counted = !words.isEmpty() && words.get(0).matches("[1-9][0-9]{0,3}");
        List<Path> named = Lists.map(counted ? Lists.rest(words) : words, Path::of);
        if (!Lists.all(named, launcher -> Files.isRegularFile(launcher) && Files.isExecutable(launcher))) {
            System.err.println("Usage: bin/benchmark [RUNS] [LAUNCHER...]");
            System.exit(2);
        }
        List<Path> launchers = named.isEmpty() ? List.of(Bench.CHECKOUT) : named;
        boolean whole;
        try (Bench samples = new Bench(launchers.get(0))) {
            whole = new Benchmark(launchers, counted ? Integer.parseInt(words.get(0)) : USUAL_RUNS, samples).report();
        }
        System.exit(whole ? 0 : 1);
    }

    /** Says whether every job could be run. */
    private boolean report() throws IOException, InterruptedException {
        System.out.printf(
                "Java %s, %s, %d cores. Medians in ms and in empty JVMs, with a column for each of:%n",
                Runtime.version(),
                System.getProperty("os.name"),
                Runtime.getRuntime().availableProcessors());
        for (Path launcher : launchers) {
            System.out.println("  " + launcher);
            try (Bench bench = new Bench(launcher)) {
                // A first start makes the class archive.
                Bench.time(bench.airsup("--version"));
            }
        }
        System.out.printf("%n%-32s %4s %6s%n", "", "runs", "empty");
        for (Job job : Jobs.aimed()) {
            row(job, Double.POSITIVE_INFINITY);
        }
        Battle battle = new Battle(samples);
        Samples.make(samples, battle);
        for (Job job : Jobs.features()) {
            row(job, FEATURE_MILLIS);
        }
        for (Path launcher : launchers) {
            battle.report(launcher);
        }
        return !failed;
    }

    private void row(Job job, double mostMillis) throws InterruptedException {
        System.out.printf("%-32s", job.title());
        List<Double> empty = new ArrayList<>();
        List<List<Double>> times = Lists.map(launchers, launcher -> new ArrayList<>());
        long start = System.nanoTime();
        try {
            while (empty.size() < runs && Bench.millisSince(start) < mostMillis) {
                empty.add(Bench.time(emptyJvm));
                for (int i = 0; i < launchers.size(); i++) {
                    times.get(i).add(time(job, launchers.get(i)));
                }
            }
        } catch (IOException | AssertionError failure) {
            System.out.println(" failed: " + failure.getMessage());
            failed = true;
            return;
        }
        double yardstick = Bench.percentile(empty, 50);
        System.out.printf(Locale.ROOT, " %4d %6.0f", empty.size(), yardstick);
        for (List<Double> taken : times) {
            double median = Bench.percentile(taken, 50);
            System.out.printf(Locale.ROOT, " | %6.0f ms %6.2f x", median, median / yardstick);
        }
        System.out.println();
    }

    /** Each run has its own copy of the samples, and an empty data folder. */
    private double time(Job job, Path launcher) throws IOException, InterruptedException {
        try (Bench bench = new Bench(launcher)) {
            bench.copyFiles(samples);
            return job.work().time(bench);
        }
    }
}
