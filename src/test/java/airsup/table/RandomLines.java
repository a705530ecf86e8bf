package airsup.table;

import airsup.board.Compass;
import airsup.board.Hex;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Owed;
import airsup.game.Subject;
import airsup.rules.missiles.Launches;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes games as careless players would: about half of the lines are legal. It plays them as it goes, so that most
 * lines answer what is owed. A new order needs one more entry in {@link #clause}, {@link #choice} or {@link #edit}.
 */
final class RandomLines {
    private static final List<String> SCENARIOS = List.of("T-1", "T-2", "S-1", "G-1", "G-2");
    private static final List<String> TYPES = List.of("F-4E", "MiG-21MF", "F-15C", "FA-18A", "MiG-29", "F-19A");
    private static final List<String> ARMED = List.of(
            "F-4E load 2:2xAIM-9L 6,7,8:AIM-7F",
            "F-15C load 2:2xAIM-9L 6,7:AIM-7M 8,9:AIM-120",
            "F-14A load 1:AIM-9M 6,7:AIM-54C",
            "MiG-29 load 1:2xAA-8B 2,5:AA-10A");
    private static final List<String> SWITCHES = Stream.of(Rule.values())
            .filter(rule -> rule.kind() != Rule.Kind.BASIC)
            .map(Rule::number)
            .toList();

    private static final int MODULE_GAMES = 25;

    private final Random random;
    private final Sitting sitting;
    private final List<String> script = new ArrayList<>();

    private boolean withModules;

    private RandomLines(long seed, Sitting sitting) {
        this.random = new Random(seed);
        this.sitting = sitting;
    }

    /** One game, from its {@code new} line on. */
    static List<String> script(long seed, int length) {
        try (Sitting sitting = Sittings.unsaved()) {
            RandomLines lines = new RandomLines(seed, sitting);
            lines.setUp();
            lines.addModules();
            while (lines.script.size() < length) {
                lines.type(lines.line());
            }
            return List.copyOf(lines.script);
        }
    }

    private void type(String line) {
        script.add(line);
        try {
            sitting.answer(line);
        } catch (RuntimeException fault) {
            throw new AssertionError("The last line throws:\n" + String.join("\n", script), fault);
        }
    }

    private void setUp() {
        if (chance(40)) {
            setUpMissileFight();
            return;
        }
        if (chance(30)) {
            type("new " + oneOf(SCENARIOS));
        } else {
            type("new blank" + maybe(" sheets A B"));
            int level = oneOf(List.of(2, 10, 10, 20, 38));
            int aircraft = between(2, 4);
            for (int i = 0; i < aircraft; i++) {
                type(placement(i, level));
            }
        }
        for (String option : List.of("rules on advanced", "rules off 13", "dice table")) {
            if (chance(40)) {
                type(option);
            }
        }
    }

    /** Armed, locked on and in range, since chance alone would seldom put a missile in the air. */
    private void setUpMissileFight() {
        type("new blank");
        type("rules off 13");
        int level = oneOf(List.of(3, 10, 10, 28));
        int aircraft = between(2, 3);
        for (int i = 0; i < aircraft; i++) {
            boolean blue = i % 2 == 0;
            String where = blue ? between(23, 25) + " facing N" : "0" + between(1, 9) + " facing " + word("S S N");
            type("place P-" + (i + 1) + " " + oneOf(ARMED) + " side " + (blue ? "blue" : "red") + " at A"
                    + word("09 10 10 11") + where + " alt " + (level + between(0, 2)) + " speed " + word("3 4 4.5 5"));
        }
        type("blue: mil");
        type("red: mil");
        for (String line : List.of("set P-1 lock P-2", "set P-2 lock P-1", "rules on advanced", "dice table")) {
            if (chance(line.startsWith("set") ? 85 : 35)) {
                type(line);
            }
        }
        for (String option : List.of("rules on 13", "rules on 20")) {
            if (chance(30)) {
                type(option);
            }
        }
    }

    /** Mostly in one column, so that there are shots, head-on passes and collisions. */
    private String placement(int index, int level) {
        String hex = chance(75) ? "A10" + (18 - 2 * index - between(0, 2)) : hex();
        return "place P-" + (index + 1) + " " + oneOf(TYPES) + " side " + (index % 2 == 0 ? "blue" : "red") + " at "
                + hex + " facing " + (chance(75) ? word("N N S") : facing()) + " alt "
                + (level + oneOf(List.of(0, 0, 1)))
                + " speed " + speed() + (chance(25) ? " load 2:2xAIM-9L 1,5:FT-1200" : "");
    }

    /** Some games are played with a random mix of the second edition's modules. */
    private void addModules() {
        withModules = chance(MODULE_GAMES);
        for (Rule rule : Rule.values()) {
            if (withModules && rule.kind() == Rule.Kind.MODULE && chance(70)) {
                type("rules on " + rule.word());
            }
        }
    }

    private String moduleLine() {
        return any(
                () -> "set " + anyone() + " "
                        + oneOf(List.of(
                                "gloc pilot",
                                "gloc operator",
                                "gloc none",
                                "fitness poor",
                                "rockets 6",
                                "mini-jammers 4",
                                "load 1:BJM-C")),
                () -> anyone() + ": program " + word("2/2 4/2/3 on off"),
                () -> anyone() + ": jam " + any(() -> word("noise off"), this::anyone),
                () -> anyone() + ": fly 1, rockets" + maybe(" 2") + " at " + anyone(),
                () -> anyone() + ": turn " + hand() + " ET all");
    }

    private String line() {
        Owed owed = sitting.owed().orElseThrow();
        if (withModules && chance(20)) {
            return moduleLine();
        }
        if (chance(75)) {
            return answer(owed);
        }
        return any(
                this::edit,
                this::edit,
                () -> word("next next pass start undo undo redo roll"),
                () -> "dice " + any(() -> word("table auto clear"), () -> die() + " " + die()),
                () -> "rules " + word("on off") + " " + oneOf(SWITCHES),
                () -> word("force try") + " " + anyone() + ": " + flight(),
                () -> anyone() + ": " + any(this::flight, this::choice),
                this::lookUp);
    }

    private String answer(Owed owed) {
        if (!(owed instanceof Owed.Decision choice)) {
            return chance(70) ? die() : "roll";
        }
        if (choice.who().isEmpty()) {
            return choice.subject() == Subject.SET_UP ? "start" : choice.subject() == Subject.NOTHING ? "undo" : "next";
        }
        String who = oneOf(choice.who());
        return switch (choice.subject()) {
            case FLIGHT ->
                isMissileInTheAir() && chance(50) ? byTurns(who) : (chance(15) ? "force " : "") + who + ": " + flight();
            case MISSILE_FLIGHT -> who + ": " + any(this::flight, () -> word("end auto H HD C2 D2"));
            case LAUNCH -> chance(80) ? who + ": " + launch(who) : word("pass next");
            case RADAR -> chance(50) ? who + ": " + radar() : "next";
            case LOCK_BREAKING, SIGHTING, ENGAGING -> chance(60) ? who + ": " + defense() : word("pass start start");
            default -> any(() -> who + ": " + choice(), () -> word("pass next"));
        };
    }

    private boolean isMissileInTheAir() {
        return !sitting.game().orElseThrow().sky().missiles().isEmpty();
    }

    private String byTurns(String who) {
        String missile = oneOf(sitting.game().orElseThrow().sky().missiles()).name();
        return any(
                () -> who + ": end",
                () -> who + ": fly 1" + maybe(", " + word("chaff flares") + " " + between(1, 2)),
                () -> who + ": "
                        + any(
                                this::declaration,
                                () -> "decoy 1 against " + missile,
                                () -> "turn " + hand() + " " + rate()),
                () -> missile + ": " + word("manual manual auto first last"));
    }

    private String launch(String who) {
        Game game = sitting.game().orElseThrow();
        Launches.Prospect shot = oneOf(Launches.prospects(game, game.aircraft(who)).stream()
                .filter(Launches.Prospect::isLegal)
                .toList());
        return "launch " + maybe("2 ") + shot.type() + maybe(" at " + shot.target()) + (chance(10) ? " caged" : "");
    }

    private String radar() {
        return any(
                () -> "search" + maybe(", lock"),
                () -> word("search lock lock unlock") + maybe(" " + anyone()),
                () -> "search off");
    }

    private String defense() {
        return any(
                () -> word("engage free free"),
                () -> "break chaff " + between(1, 3),
                () -> "look " + oneOf(List.of("ahead", "L30 R30", "R150 R180", "L60 L90", "L30 R90")));
    }

    private String declaration() {
        return any(() -> word("boresight autotrack"), () -> "illuminate " + any(this::anyone, () -> "off"));
    }

    private String flight() {
        return Stream.generate(this::clause)
                        .limit(oneOf(List.of(1, 1, 1, 2, 2, 3)))
                        .collect(Collectors.joining(", "))
                + (chance(15) ? "," : "");
    }

    private String clause() {
        return any(
                () -> word("ab mil normal idle"),
                () -> "fly " + between(1, 4),
                () -> "fly " + between(1, 3) + ", guns " + anyone() + maybe(" snap"),
                () -> "fly " + between(1, 3) + ", guns",
                () -> "turn " + hand() + " " + rate(),
                () -> "turn " + hand() + " " + rate() + " " + word("60 90 all"),
                () -> "bank " + hand() + " " + rate() + maybe(", fly 2, face"),
                () -> "climb " + word("zoom zoom vertical") + " " + between(1, 6) + (chance(20) ? " in 2" : ""),
                () -> "climb sustained " + word("0.5 1 2 4"),
                () -> "dive " + word("steep steep vertical") + " " + between(1, 9),
                () -> oneOf(List.of("level", "climbing zoom", "diving steep", "climbing vertical", "face 60")),
                () -> word("face abort descend end end"),
                () -> oneOf(List.of("slide ", "roll lag ", "roll displacement ", "snap ")) + hand(),
                () -> any(() -> "roll half" + maybe(", dive vertical 6"), () -> "roll vertical " + facing()),
                () -> any(() -> "unload " + between(1, 4), () -> "brake" + maybe(" 0.5")),
                () -> any(() -> "jettison " + word("tanks all missiles 2"), () -> "at " + hex() + " " + facing()),
                () -> word("chaff flares") + " " + between(1, 3),
                () -> word("H HR HL HD C C2 C2R D D2"));
    }

    /** An order that is no flight. */
    private String choice() {
        return any(
                () -> "return" + maybe(" snap"),
                () -> "hold",
                () -> "tail " + anyone(),
                () -> "launch" + maybe(" at " + anyone()),
                this::radar,
                this::defense,
                this::declaration);
    }

    private String edit() {
        if (chance(5)) {
            return any(() -> "set turn " + between(1, 9), () -> placement(between(3, 6), 10));
        }
        return "set " + anyone() + " "
                + any(
                        () -> "hex " + hex(),
                        () -> "facing " + facing(),
                        () -> "alt " + between(0, 45),
                        () -> word("speed speed next-speed") + " " + speed(),
                        () -> word("accel decel shots") + " " + word("0 0.5 1.5 4"),
                        () -> word("half-fp climb-carry") + " " + word("0 0.5"),
                        () -> "damage " + word("none L 2L H H+L C killed"),
                        () -> "stall " + word("flying stalled departed"),
                        () -> "turn-carry " + hand() + " " + between(1, 3) + " " + rate(),
                        () -> "flight " + oneOf(List.of("level", "zoom", "steep", "vertical climb", "vertical dive")),
                        () -> word("lock contact spots") + " " + any(this::anyone, () -> "none"),
                        () -> "config " + word("CL 1/2 DT auto"),
                        () -> "fly " + word("player evasive non-evasive"));
    }

    private String lookUp() {
        return any(
                () -> word("status board score why rules dice setup shots"),
                () -> "log " + anyone(),
                () -> "measure " + anyone() + " " + anyone());
    }

    /** An aircraft, in play or not, and now and then its whole side. */
    private String anyone() {
        List<Aircraft> aircraft = sitting.game().orElseThrow().aircraft();
        if (aircraft.isEmpty()) {
            return "nobody";
        }
        return chance(90) ? oneOf(aircraft).name() : oneOf(aircraft).side();
    }

    private String hex() {
        return "A" + new Hex("A", between(1, 20), between(1, 25)).number();
    }

    private String facing() {
        return oneOf(List.of(Compass.values())).name();
    }

    private String speed() {
        return word("1.5 3 4 4.5 5 5 5.5 6 6 7 9");
    }

    private String hand() {
        return word("L R");
    }

    private String rate() {
        return word("EZ TT HT HT BT BT ET");
    }

    private String die() {
        return Integer.toString(between(0, 10));
    }

    @SafeVarargs
    private String any(Supplier<String>... ways) {
        return ways[random.nextInt(ways.length)].get();
    }

    private String word(String words) {
        return oneOf(List.of(words.split(" ", -1)));
    }

    private String maybe(String text) {
        return chance(50) ? text : "";
    }

    private <T> T oneOf(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
