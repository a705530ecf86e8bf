package airsup.selfplay;

import airsup.cards.AircraftCard;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.Snapshot;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Identity;
import airsup.game.input.Input;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Scenario;
import airsup.notation.LineParser;
import airsup.notation.Notation;
import airsup.pilot.opponent.Pilot;
import airsup.pilot.opponent.RandomPilot;
import airsup.pilot.route.Openings;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.SearchScope;
import airsup.secrets.Secrets;
import airsup.session.play.Orders;
import airsup.session.simulate.SelfPlay;
import airsup.store.record.GameRecord;
import airsup.store.record.History;
import airsup.view.ruling.Narrator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game with random rule switches and mostly random pilots, watched for faults: an exception, a game that sticks, a
 * legal order refused, a line that does not read back, or a save that opens to another game.
 */
final class Stress implements SelfPlay.Witness {
    /**
     * Who flies which rounds of every hundred; the rest are flown at random. The computer's pilots are slower, but reach
     * situations that random pilots seldom live to see.
     */
    private static final Map<Integer, Skill> SKILLED_ROUNDS =
            Map.of(9, Skill.NOVICE, 19, Skill.REGULAR, 29, Skill.ACE, 49, Skill.NOVICE, 60, Skill.REGULAR);

    private static final int MOST_LINES_A_TURN = 1000;

    private final List<String> faults = new ArrayList<>();
    private final List<History.Entry> entries = new ArrayList<>();
    private final IdentityHashMap<AircraftCard, AircraftCard> cards = new IdentityHashMap<>();
    private int turn;
    private int linesInTurn;

    private Stress() {}

    /** Game n plays the scenarios in rotation. Gives its faults. */
    static List<String> faults(int number, Path folder) {
        List<String> ids = Games.box().scenarioIds();
        String id = ids.get(number % ids.size());
        SplittableRandom random = new SplittableRandom(number);
        Function<Aircraft, Pilot> pilots = pilots(id, number, SKILLED_ROUNDS.get(number / ids.size() % 100));
        Stress stress = new Stress();
        try {
            if (!Games.play(id, number, setUp(id, random), pilots, stress).isOver()) {
                stress.faults.add("not over after " + SelfPlay.LAST_TURN + " game-turns");
            }
            stress.reopen(folder.resolve(number + ".airsup"));
        } catch (RuntimeException | IOException | StackOverflowError failure) {
            stress.faults.add("after "
                    + Lists.last(stress.entries).map(History.Entry::line).orElse("nothing") + " on turn " + stress.turn
                    + ": " + failure + " "
                    + Stream.of(failure.getStackTrace())
                            .filter(frame -> frame.getClassName().startsWith("airsup"))
                            .limit(3)
                            .toList());
        }
        return stress.faults.stream()
                .map(fault -> "game " + number + " (" + id + "): " + fault)
                .toList();
    }

    /** Novices fly every side. A better pilot takes much longer, so it flies one side against random pilots. */
    private static Function<Aircraft, Pilot> pilots(String id, int number, @Nullable Skill skill) {
        Pilot random = new RandomPilot(number);
        if (skill == null) {
            return aircraft -> random;
        }
        List<String> sides = Games.box().scenario(id).setups().get(0).units().stream()
                .map(Scenario.Unit::identity)
                .filter(identity -> identity.mode() == Identity.Mode.PLAYER)
                .map(Identity::side)
                .distinct()
                .toList();
        return aircraft -> skill == Skill.NOVICE || aircraft.side().equals(sides.get(number % sides.size()))
                ? Pilot.of(skill)
                : random;
    }

    /** Any of its set-ups, with none, a third or two thirds of the advanced and optional rules switched on. */
    private static List<String> setUp(String id, SplittableRandom random) {
        List<Scenario.Setup> setups = Games.box().scenario(id).setups();
        List<String> lines = new ArrayList<>();
        if (setups.size() > 1) {
            lines.add("setup " + setups.get(random.nextInt(setups.size())).name());
        }
        int thirds = random.nextInt(3);
        for (Rule rule : Rule.values()) {
            boolean chapter = rule.kind() == Rule.Kind.CHAPTER;
            if (rule.kind() != Rule.Kind.BASIC && random.nextInt(3) < thirds) {
                lines.add("rules on " + rule);
            } else if (chapter && random.nextInt(30) == 0) {
                lines.add("rules off " + rule);
            }
        }
        return lines;
    }

    @Override
    public void played(Optional<Input> input, Snapshot after, Owed owed, List<Report> reports) {
        Game game = after.game();
        linesInTurn = game.turn() == turn ? linesInTurn + 1 : 0;
        turn = game.turn();
        if (linesInTurn > MOST_LINES_A_TURN) {
            throw new IllegalStateException("stuck at " + owed);
        }
        Optional<Input> typed = input.filter(given -> !(given instanceof Input.Edit));
        String line = typed.map(Notation::of).orElse("set-up");
        if (typed.isPresent() && !Orders.input(LineParser.tokens(line)).input().equals(typed.get())) {
            faults.add("does not read back: " + line);
        }
        entries.add(new History.Entry(History.Kind.PLAY, line, after, List.of(), Narrator.tell(game, reports)));
    }

    /** A pilot judges by what its side knows, so only with no secrets is every one of its orders known to be legal. */
    @Override
    public void refused(Game game, Input input, Refusal refusal) {
        boolean flight = input instanceof Input.Order order && order.phase() == Phase.FLIGHT;
        boolean lastResort = input instanceof Input.Order order
                && order.unit().stream()
                        .map(game::aircraft)
                        .anyMatch(aircraft -> RouteFinder.simplest(
                                        Openings.of(game, aircraft, SearchScope.fullPower(game, aircraft)))
                                .isEmpty());
        if (flight ? !lastResort : !Secrets.areKept(game)) {
            faults.add("turn " + game.turn() + " refused " + Notation.of(input) + ": " + refusal.reason());
        }
    }

    private void reopen(Path file) throws IOException {
        History history = new History(entries.get(0));
        Lists.rest(entries).forEach(history::add);
        try (GameRecord record = GameRecord.create(file)) {
            record.catchUp(history);
        }
        GameRecord.Opened opened = GameRecord.open(file, Games.box());
        opened.record().close();
        Files.delete(file);
        List<History.Entry> reread = IntStream.range(0, opened.history().size())
                .mapToObj(opened.history()::get)
                .toList();
        for (int i = 0; i < entries.size(); i++) {
            Game played = entries.get(i).after().game();
            Game read = reread.get(i).after().game().withBox(played.box());
            boolean whole = i == 0 || i == entries.size() - 1;
            if (!(whole ? read.equals(played) : news(reread, i).equals(news(entries, i)))) {
                faults.add("the save differs after line " + i + ", "
                        + entries.get(i).line() + ", in " + differing(read, played));
                return;
            }
        }
    }

    /** What a line may have changed. The log only grows, so it is compared at the end. */
    private List<?> news(List<History.Entry> entries, int line) {
        Game game = entries.get(line).after().game();
        Set<Aircraft> old = Collections.newSetFromMap(new IdentityHashMap<>());
        old.addAll(entries.get(line - 1).after().game().aircraft());
        List<Aircraft> changed = game.aircraft().stream()
                .filter(one -> !old.contains(one))
                .map(one -> one.withCard(shared(one.card())))
                .toList();
        return List.of(
                changed,
                game.area(),
                game.rules(),
                game.turn(),
                game.order(),
                game.sky(),
                game.agenda(),
                game.progress());
    }

    /** One object for all equal cards, so that no card is compared figure by figure after every line. */
    private AircraftCard shared(AircraftCard card) {
        return cards.computeIfAbsent(
                card,
                own -> cards.values().stream().filter(own::equals).findAny().orElse(own));
    }

    private static List<String> differing(Game one, Game other) {
        Map<String, Function<Game, ?>> parts = Map.of(
                "aircraft",
                Game::aircraft,
                "sky",
                Game::sky,
                "agenda",
                Game::agenda,
                "progress",
                Game::progress,
                "log",
                Game::log,
                "set-up",
                Game::setup);
        return parts.entrySet().stream()
                .filter(part ->
                        !part.getValue().apply(one).equals(part.getValue().apply(other)))
                .map(Map.Entry::getKey)
                .toList();
    }
}
