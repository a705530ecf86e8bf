import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Times whole processes, from start to exit. The rows take turns, so that a busy moment slows them all alike. */
public final class Benchmark {
    private static final Path ROOT = Path.of(System.getProperty("airsup.root", "."));
    private static final int USUAL_RUNS = 11;

    private final Path scratch;

    private record Row(String title, List<String> command) {}

    private Benchmark(Path scratch) {
        this.scratch = scratch;
    }

    /** The first row is the yardstick. */
    private List<Row> rows() throws IOException, InterruptedException {
        String thirtyTurns = script(circling(12, 30));
        String saved = scratch.resolve("saved.airsup").toString();
        time(airsup("saving a game", "run", thirtyTurns, "--save", saved));
        return List.of(
                emptyJvm(),
                airsup("one move", "run", script(setUp(1) + "F4-1: turn R HT 60\n")),
                airsup("12 aircraft, 30 game-turns", "run", thirtyTurns),
                airsup("12 aircraft, 3,000 game-turns", "run", script(circling(12, 3000))),
                airsup("card look-up", "card", "F-4E"),
                airsup("chart look-up", "chart", "turn", "6", "ML"),
                airsup("resuming the 30 game-turns", "resume", saved));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (!String.join(" ", arguments).matches("([1-9][0-9]{0,3})?")) {
            System.err.println("Usage: bin/benchmark [RUNS]");
            System.exit(2);
        }
        Path scratch = Files.createTempDirectory("airsup-benchmark");
        try {
            new Benchmark(scratch).report(arguments.length == 0 ? USUAL_RUNS : Integer.parseInt(arguments[0]));
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
            }
        }
    }

    private void report(int runs) throws IOException, InterruptedException {
        List<Row> rows = rows();
        double[][] millis = new double[rows.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int row = 0; row < rows.size(); row++) {
                millis[row][run] = time(rows.get(row));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "Medians of %d runs; Java %s, %s %s, %d cores%n",
                runs,
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        for (int row = 0; row < rows.size(); row++) {
            double median = median(millis[row]);
            System.out.printf(
                    Locale.ROOT, "%-32s %7.0f ms %7.1f x%n", rows.get(row).title(), median, median / median(millis[0]));
        }
    }

    /** A run that fails, as on a refused line, stops the benchmark: its time would mean nothing. */
    private double time(Row row) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(row.command())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("AIRSUP_HOME", scratch.resolve("home").toString());
        long start = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        int status = process.waitFor();
        if (status != 0) {
            throw new IllegalStateException(row.title() + " ended with status " + status);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private Row emptyJvm() throws IOException {
        Path source = Files.writeString(
                scratch.resolve("Empty.java"), "class Empty { public static void main(String[] none) {} }");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString());
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return new Row("JVM with an empty main", List.of(java.toString(), "-cp", scratch.toString(), "Empty"));
    }

    private static Row airsup(String title, String... arguments) {
        List<String> command = new ArrayList<>(List.of(ROOT.resolve("bin/airsup").toString()));
        command.addAll(List.of(arguments));
        return new Row(title, command);
    }

    private String script(String lines) throws IOException {
        return Files.writeString(Files.createTempFile(scratch, "script", ".air"), lines).toString();
    }

    /** Line abreast, so that their circles never bring two together. */
    private static String setUp(int aircraft) {
        StringBuilder lines = new StringBuilder("new blank sheets A B\nrules off 13\n");
        for (int i = 1; i <= aircraft; i++) {
            lines.append(String.format(
                    Locale.ROOT,
                    "place F4-%d F-4E side %s at A%02d13 facing N alt 10 speed 5\n",
                    i,
                    i % 2 == 1 ? "blue" : "red",
                    i + 2));
        }
        return lines.toString();
    }

    private static String circling(int aircraft, int turns) {
        StringBuilder turn = new StringBuilder();
        for (int i = 1; i <= aircraft; i++) {
            turn.append("F4-").append(i).append(": turn R HT 60\n");
        }
        return setUp(aircraft) + turn.append("next\n").toString().repeat(turns);
    }
}
