import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Times whole processes, from start to exit. The rows take turns, so that a busy moment slows them all alike. */
public final class Benchmark {
    private static final Path ROOT = Path.of(System.getProperty("airsup.root", "."));
    private static final int USUAL_RUNS = 11;
    private static final String BATTLE = "H-15.airsup";
    private static final Pattern ORDER = Pattern.compile("^(?:computer|T\\d+ [^>]*|set-up)> (.*)", Pattern.MULTILINE);

    private final Path scratch;

    private record Row(String title, List<String> command) {}

    private Benchmark(Path scratch) {
        this.scratch = scratch;
    }

    /** The first row is the yardstick. */
    private List<Row> rows() throws IOException, InterruptedException {
        String thirtyTurns = script(circling(12, 30));
        return List.of(
                emptyJvm(),
                airsup("one move", "run", script(setUp(1) + "F4-1: turn R HT 60\n")),
                airsup("12 aircraft, 30 game-turns", "run", thirtyTurns),
                airsup("12 aircraft, 3,000 game-turns", "run", script(circling(12, 3000))),
                airsup("card look-up", "card", "F-4E"),
                airsup("chart look-up", "chart", "turn", "6", "ML"),
                airsup("rule look-up", "rule", "14.C"),
                airsup("rule search", "rule", "can I shoot after a lag roll"),
                airsup("move look-up", "move", "F-4E alt 15 speed 6: turn R HT"),
                airsup("odds look-up", "odds", "guns F-4E at MIG-21MF range 1 arc 60"),
                airsup("resuming a whole H-15", "resume", scratch.resolve(BATTLE).toString()));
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
        String answers = answerTimes();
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
        System.out.println(answers);
    }

    /** Types again, a line at a time and into a saved game, what the computer's pilots ordered in a game of H-15. */
    private String answerTimes() throws IOException, InterruptedException {
        String selfPlay = script("new H-15\nauto blue novice\nauto red novice\nstart\n" + "next\n".repeat(30));
        byte[] played = process(airsup("", "run", selfPlay, "--seed", "1")).start().getInputStream().readAllBytes();
        String unwrapped = new String(played, StandardCharsets.UTF_8).replaceAll("\n {10}(?=\\S)", " ");
        List<String> lines = new ArrayList<>(List.of("new H-15"));
        ORDER.matcher(unwrapped).results().map(order -> order.group(1)).forEach(lines::add);
        lines.removeIf(line -> line.startsWith("auto "));

        String save = scratch.resolve(BATTLE).toString();
        Process game = process(airsup("", "run", "-", "--json", "--keep-going", "--seed", "1", "--save", save))
                .start();
        double[] millis = new double[lines.size()];
        int refused = 0;
        try (PrintWriter keys = new PrintWriter(game.getOutputStream(), true, StandardCharsets.UTF_8)) {
            for (int line = 0; line < lines.size(); line++) {
                long start = System.nanoTime();
                keys.println(lines.get(line));
                refused += game.inputReader().readLine().contains("\"ok\":true") ? 0 : 1;
                millis[line] = (System.nanoTime() - start) / 1e6;
            }
        }
        game.waitFor();
        // The first line waits for the program to start.
        double[] sorted = Arrays.stream(millis).skip(1).sorted().toArray();
        return String.format(
                Locale.ROOT,
                "%d lines of H-15 (%d refused), each saved: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms",
                sorted.length,
                refused,
                median(sorted),
                sorted[(int) Math.ceil(0.99 * sorted.length) - 1],
                sorted[sorted.length - 1]);
    }

    private ProcessBuilder process(Row row) {
        ProcessBuilder builder = new ProcessBuilder(row.command()).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("AIRSUP_HOME", scratch.resolve("home").toString());
        return builder;
    }

    /** A run that fails, as on a refused line, stops the benchmark: its time would mean nothing. */
    private double time(Row row) throws IOException, InterruptedException {
        ProcessBuilder builder = process(row).redirectOutput(ProcessBuilder.Redirect.DISCARD);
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
