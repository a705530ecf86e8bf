package airsup.bench;

import airsup.Console;
import java.io.IOException;

/** One row of the benchmark. */
record Job(String title, Work work) {

    /** Runs once on a bench that holds the {@link Samples}, and gives the milliseconds that it took. */
    interface Work {
        double time(Bench bench) throws IOException, InterruptedException;
    }

    /** A whole run of the program. */
    static Job command(String title, String... arguments) {
        return new Job(title, bench -> Bench.time(bench.airsup(arguments)));
    }

    /** A whole run of these lines. */
    static Job script(String title, String... lines) {
        return new Job(title, bench -> Bench.time(bench.airsup("run", write(bench, lines))));
    }

    /** The same for lines that change the data folder. */
    static Job trustedScript(String title, String... lines) {
        return new Job(title, bench -> Bench.time(bench.airsup("run", write(bench, lines), "--remember")));
    }

    private static String write(Bench bench, String... lines) throws IOException {
        return bench.write("job.air", String.join("\n", lines));
    }

    /** From the start of the program to its first prompt. */
    static Job prompt(String title, String... arguments) {
        return new Job(title, bench -> {
            long start = System.nanoTime();
            try (Console console = new Console(bench.airsup(arguments), 1000)) {
                console.awaitPrompt();
                return Bench.millisSince(start);
            }
        });
    }

    /** The first Tab after a game is resumed, from the key until all that may be typed is listed. */
    static Job tab(String title, String game) {
        return new Job(title, bench -> {
            try (Console console = new Console(bench.airsup("resume", game), 1000)) {
                console.awaitPrompt();
                long start = System.nanoTime();
                console.press("\t", "status");
                return Bench.millisSince(start);
            }
        });
    }
}
