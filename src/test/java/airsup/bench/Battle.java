package airsup.bench;

import airsup.Console;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * H-15 for all its 30 game-turns, typed at the real prompt into a saved game, within a heap of 128 MB. The orders are
 * those that the novice pilots gave. Before each {@code next}, all are mended and put at level 20, so that nobody
 * drops out.
 */
final class Battle {
    static final int TURNS = 30;
    private static final String TURN = "set blue alt 20 damage none\nset red alt 20 damage none\nnext\n";
    private static final Pattern ORDER = Pattern.compile("^(?:computer|T\\d+ [^>]*|set-up)> (.*)", Pattern.MULTILINE);
    private static final String PLAYED = "the game's own lines";

    static final String SEED = "3";

    /** After each game-turn is closed. */
    private static final List<String> LOOKS = List.of(
            "status",
            "board",
            "map",
            "score",
            "log F15-1",
            "options F15-1",
            "shots",
            "measure F15-1 MIG29-1",
            "why",
            "undo",
            "redo",
            "card F-15C",
            "chart turn 6 ML",
            "rule snap turn",
            "help",
            "F15-1: trun",
            "try F15-1: climb zoom 9, turn L ET");

    private final List<String> lines;

    /** Lets the pilots play, to learn their orders. */
    Battle(Bench bench) throws IOException {
        String script =
                bench.write("battle.air", "new H-15\nauto blue novice\nauto red novice\nstart\n" + TURN.repeat(TURNS));
        byte[] played = bench.airsup("run", script, "--seed", SEED)
                .start()
                .getInputStream()
                .readAllBytes();
        lines = ORDER.matcher(new String(played, StandardCharsets.UTF_8).replaceAll("\n {10}(?=\\S)", " "))
                .results()
                .map(order -> order.group(1))
                .filter(line -> !line.startsWith("auto "))
                .toList();
    }

    /** A script of the game's first game-turns. */
    List<String> script(int turns) {
        List<String> script = new ArrayList<>(List.of("new H-15"));
        int closed = 0;
        for (int i = 0; i < lines.size() && closed < turns; i++) {
            script.add(lines.get(i));
            closed += lines.get(i).equals("next") ? 1 : 0;
        }
        return script;
    }

    /** Each time runs from Enter to the next prompt. */
    void report(Path launcher) throws IOException {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        StringBuilder answers = new StringBuilder();
        try (Bench bench = new Bench(launcher);
                Console console = new Console(program(bench), 1000)) {
            console.awaitPrompt();
            type(console, "stops off", new ArrayList<>());
            for (String line : lines) {
                answers.append(type(console, line, times.computeIfAbsent(PLAYED, unused -> new ArrayList<>())));
                for (String look : line.equals("next") ? LOOKS : List.<String>of()) {
                    type(console, look, times.computeIfAbsent(look, unused -> new ArrayList<>()));
                }
            }
        }
        System.out.printf(
                "%n%s%n%-36s %6s %7s %7s %7s %7s%n",
                launcher, "H-15 at the prompt, in ms", "lines", "first", "median", "99%", "worst");
        times.forEach(Battle::print);
        print("all", times.values().stream().flatMap(List::stream).toList());
        if (answers.indexOf("Game-turn " + TURNS + " of") < 0) {
            System.out.println("The game did not come to game-turn " + TURNS + ", so it needs another seed.");
        }
    }

    private static ProcessBuilder program(Bench bench) {
        ProcessBuilder program = bench.airsup("play", "H-15", "--seed", SEED);
        program.environment().put("JAVA_TOOL_OPTIONS", "-Xmx128m");
        return program;
    }

    private static String type(Console console, String line, List<Double> times) throws IOException {
        console.press(line, line.substring(line.length() - 2));
        long start = System.nanoTime();
        console.press("\r");
        String answer = console.awaitPrompt();
        times.add(Bench.millisSince(start));
        return answer;
    }

    private static void print(String what, List<Double> times) {
        System.out.printf(
                Locale.ROOT,
                "%-36s %6d %7.1f %7.1f %7.1f %7.1f%n",
                what,
                times.size(),
                times.get(0),
                Bench.percentile(times, 50),
                Bench.percentile(times, 99),
                Bench.percentile(times, 100));
    }
}
