package airsup.bench;

import static airsup.bench.Job.command;
import static airsup.bench.Job.prompt;
import static airsup.bench.Job.script;
import static airsup.bench.Job.tab;
import static airsup.bench.Job.trustedScript;

import airsup.board.Hex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the benchmark times. */
final class Jobs {
    private static final String TURN = "turn R HT 60";

    private Jobs() {}

    /** Those that have an aim, and so are run often enough for a steady median. */
    static List<Job> aimed() {
        return List.of(
                script("one move", setUp(1), "F4-1: " + TURN),
                script("12 aircraft, 30 game-turns", setUp(12), circling(12, 30)),
                command("a rule by search", "rule", "can I shoot after a lag roll"));
    }

    static List<Job> features() {
        List<Job> jobs = new ArrayList<>(lookUps());
        jobs.addAll(games());
        jobs.addAll(advice("S-1", Samples.S1_BEGUN));
        jobs.addAll(advice("H-15", Samples.H15_JOINED));
        jobs.addAll(records("S-1", Samples.S1_WHOLE));
        jobs.addAll(records("H-15", Samples.H15_WHOLE));
        jobs.addAll(mail("G-2"));
        jobs.addAll(mail("H-15"));
        jobs.addAll(figures());
        jobs.addAll(aids());
        return jobs;
    }

    private static List<Job> lookUps() {
        return List.of(
                command("a rule by number", "rule", "14.C"),
                command("a card", "card", "F-4E"),
                command("a chart", "chart", "turn", "6", "ML"),
                command("move", "move", "F-4E alt 15 speed 6: turn R HT"),
                command("odds", "odds", "guns F-4E at MIG-21MF range 1 arc 60"),
                command("scenarios", "scenarios"),
                command("available", "available", "USA", "1985"));
    }

    private static List<Job> games() {
        return List.of(
                prompt("the prompt, ready"),
                prompt("the prompt, with H-15 resumed", "resume", Samples.H15_WHOLE),
                script("100 aircraft, 30 game-turns", setUp(100), circling(100, 30)),
                script("100 with Rule 20, 3 game-turns", setUp(100), "rules on 20", "start", circling(100, 3)),
                command("lessons", "lessons"),
                script("a lesson, flown", "lesson defense", "F4-1: idle, fly 1, flares 2, turn R BT all"),
                command("simulate, S-1 10 times", "simulate", "S-1", "--games", "10"),
                command("simulate, H-3 once", "simulate", "H-3", "--games", "1"));
    }

    /** The first row is what each of the others spends before its own line, but for Tab. */
    private static List<Job> advice(String scenario, String game) {
        String resume = "resume " + game;
        List<Job> jobs = new ArrayList<>(List.of(trustedScript("resume, " + scenario, resume)));
        for (String line : List.of("hint", "reach", "shots", "map")) {
            jobs.add(trustedScript(line + ", " + scenario, resume, line));
        }
        jobs.add(tab("Tab alone, " + scenario, game));
        return jobs;
    }

    private static List<Job> records(String scenario, String game) {
        List<Job> jobs = new ArrayList<>();
        for (String ending : List.of("txt", "svg", "png", "html")) {
            jobs.add(command("export " + ending + ", " + scenario, "export", game, "out." + ending));
        }
        jobs.add(command("review, " + scenario, "review", game));
        jobs.add(command("verify, " + scenario, "verify", game));
        return jobs;
    }

    private static List<Job> mail(String scenario) {
        return List.of(
                trustedScript("send, " + scenario, Samples.sending(scenario, "block.txt")),
                trustedScript("receive, " + scenario, "receive " + Samples.block(scenario)));
    }

    private static List<Job> figures() {
        return List.of(
                trustedScript("figures ask, S-1, 3 answers", "figures ask", "new S-1", "ok\n".repeat(3)),
                trustedScript("figures ask, H-15, 10 answers", "figures ask", "new H-15", "ok\n".repeat(10)),
                command("correct, one figure", "correct", "F-4F", "drag", "HT", "CL", "3"),
                trustedScript("correct H-15, 100 rows", "correct H-15", "ok\n".repeat(100), "stop"),
                command("check, one card", "check", inCheckout("cards/aircraft/F-4E.yaml")),
                command("check, every scenario", "check", inCheckout("scenarios")),
                command("import, one card", "import", Samples.imported(1)),
                command("import, " + Samples.IMPORTS + " cards", "import", "*.json"));
    }

    private static List<Job> aids() {
        return List.of(
                command("strike, a table", "strike", "table", "bomb-hit"),
                command("battle, a table", "battle", "table", "hq-move"),
                trustedScript(
                        "battle, a set-up",
                        "battle side blue --country USA --bases 60",
                        "battle side red --country Egypt --bases 110 --home",
                        "battle type local-attack --attacker blue --place Sinai",
                        "battle tech",
                        "battle save"));
    }

    private static String inCheckout(String path) {
        return Path.of(path).toAbsolutePath().toString();
    }

    /** Lines abreast, so that their circles never bring two together. */
    private static String setUp(int aircraft) {
        StringBuilder lines = new StringBuilder("new blank sheets A B\nrules off 13\n");
        for (int i = 0; i < aircraft; i++) {
            lines.append("place F4-%d F-4E side %s at %s facing N alt 10 speed 5\n"
                    .formatted(i + 1, i % 2 == 0 ? "blue" : "red", new Hex("A", 3 + i % 12, 13 + i / 12)));
        }
        return lines.toString();
    }

    private static String circling(int aircraft, int turns) {
        StringBuilder turn = new StringBuilder();
        for (int i = 1; i <= aircraft; i++) {
            turn.append("F4-").append(i).append(": " + TURN + "\n");
        }
        return turn.append("next\n").toString().repeat(turns);
    }
}
