package airsup.bench;

import airsup.store.BadFile;
import airsup.store.cards.YamlBox;
import airsup.store.record.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Kills the program at random moments, and checks that every line that it had answered is in the saved game. It takes
 * the number of kills, and a launcher if that is not to be the checkout's.
 */
public final class Kills {
    private static final String SET_UP = "new blank\nplace F4-1 F-4E side blue at A1013 facing N alt 10 speed 5\n";
    private static final String TURN = "turn R HT 60\nnext\n";
    private static final int TURNS = 20;
    private static final int REPORT_EVERY = 25;

    private Kills() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int kills = arguments.length == 0 ? 200 : Integer.parseInt(arguments[0]);
        SplittableRandom random = new SplittableRandom(1);
        int lost = 0;
        try (Bench bench = new Bench(arguments.length > 1 ? Path.of(arguments[1]) : Bench.CHECKOUT)) {
            for (int kill = 1; kill <= kills; kill++) {
                Path save = bench.file(kill + ".airsup");
                lost += holds(save, playAndKill(bench, save, random)) ? 0 : 1;
                if (kill % REPORT_EVERY == 0 || kill == kills) {
                    System.out.println(kill + " kills; games that lost an answered line or would not open: " + lost);
                }
            }
        }
        System.exit(lost == 0 ? 0 : 1);
    }

    /** A save holds its own cards, so it is opened with none. */
    private static boolean holds(Path save, long answered) {
        try {
            GameRecord.Opened opened = GameRecord.open(save, new YamlBox(List.of(save.resolveSibling("no cards"))));
            opened.record().close();
            return opened.history().standing().size() >= answered;
        } catch (BadFile unreadable) {
            System.out.println(unreadable.reason());
            return false;
        }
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
