package airsup.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/** Kills the program at random moments, and checks that every line that it had answered is in the saved game. */
public final class Kills {
    private static final String SET_UP = "new blank\nplace F4-1 F-4E side blue at A1013 facing N alt 10 speed 5\n";
    private static final String TURN = "turn R HT 60\nnext\n";
    private static final int TURNS = 20;

    private Kills() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int kills = arguments.length == 0 ? 200 : Integer.parseInt(arguments[0]);
        Bench bench = new Bench(Bench.CHECKOUT);
        Path script = bench.file("script.air");
        SplittableRandom random = new SplittableRandom(1);
        int lost = 0;
        for (int kill = 0; kill < kills; kill++) {
            Path save = bench.file(kill + ".airsup");
            long answered = playAndKill(bench, save, random);
            Process export = bench.airsup("export", save.toString(), "script")
                    .redirectOutput(script.toFile())
                    .start();
            // A script opens with two lines of its own, for the seed and the dice.
            lost += export.waitFor() != 0 || Files.readAllLines(script).size() - 2 < answered ? 1 : 0;
            Files.delete(save);
        }
        bench.close();
        System.out.println(kills + " kills; games that lost an answered line or would not open: " + lost);
        System.exit(lost == 0 ? 0 : 1);
    }

    /** Each line waits for the answer before it, but the last is killed somewhere in its own work. */
    private static long playAndKill(Bench bench, Path save, SplittableRandom random)
            throws IOException, InterruptedException {
        Process game =
                bench.airsup("run", "-", "--json", "--save", save.toString()).start();
        PrintWriter keys = new PrintWriter(game.getOutputStream(), true, StandardCharsets.UTF_8);
        BufferedReader answers = game.inputReader(StandardCharsets.UTF_8);
        String[] lines = (SET_UP + TURN.repeat(TURNS)).split("\n", -1);
        int answered = random.nextInt(1, 40);
        for (int line = 0; line < answered; line++) {
            keys.println(lines[line]);
            answers.readLine();
        }
        keys.println(lines[answered]);
        LockSupport.parkNanos(random.nextLong(3_000_000));
        game.toHandle().destroyForcibly();
        game.waitFor();
        return answered + answers.lines().count();
    }
}
