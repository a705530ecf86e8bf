package airsup.bench;

import airsup.game.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes the saved games and other files that the benchmark's jobs read. */
final class Samples {
    static final String S1_BEGUN = "S-1-begun.airsup";
    static final String S1_WHOLE = "S-1.airsup";

    /** With a flight owed in the thick of the fight. */
    static final String H15_JOINED = "H-15-joined.airsup";

    static final String H15_WHOLE = "H-15.airsup";
    static final int IMPORTS = 50;

    private static final int TURNS_TO_JOIN = 2;

    private Samples() {}

    static void make(Bench bench, Battle battle) throws IOException, InterruptedException {
        save(bench, S1_BEGUN, List.of("new S-1", "start"));
        save(bench, S1_WHOLE, List.of("new S-1", "auto blue novice", "start", "next\n".repeat(10)));
        save(bench, H15_JOINED, Lists.plus(battle.script(TURNS_TO_JOIN), "start"));
        save(bench, H15_WHOLE, battle.script(Battle.TURNS));
        String mail = sending("G-2", block("G-2")) + sending("H-15", block("H-15"));
        Bench.time(bench.airsup("run", bench.write("sample.air", mail), "--remember"));
        for (int i = 1; i <= IMPORTS; i++) {
            Files.copy(Path.of("src/test/resources/import/Xj-1.json"), bench.file(imported(i)));
        }
    }

    /** It goes on past a refused line, such as a {@code next} after the end. */
    private static void save(Bench bench, String game, List<String> lines) throws IOException, InterruptedException {
        String script = bench.write("sample.air", String.join("\n", lines));
        bench.airsup("run", script, "--keep-going", "--seed", Battle.SEED, "--save", game)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }

    /** The lines that begin a game by mail. */
    static String sending(String scenario, String file) {
        return "new " + scenario + "\nmail blue\nsend " + file + "\n";
    }

    static String block(String scenario) {
        return scenario + "-block.txt";
    }

    static String imported(int number) {
        return "Xj-" + number + ".json";
    }
}
