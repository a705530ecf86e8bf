package airsup.session;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.cards.Halves;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.notation.Notation;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.opponent.Pilot;
import airsup.session.figures.ScenarioFigures;
import airsup.store.Home;
import airsup.store.cards.Corrections;
import airsup.store.cards.RowName;
import airsup.store.cards.YamlBox;
import airsup.store.record.Differences;
import airsup.view.Reply;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A game that learns an invented box by answering questions is the same, ruling for ruling, as one that had the box from
 * the start. {@code -Devery=1} plays every scenario and not every tenth, {@code -Dflights=40} plays each for longer,
 * {@code -Dgames=100} plays more random games, {@code -Dbox=2} invents another box, and {@code -Dcount=true} counts the
 * questions of two whole games.
 */
class InventedBoxTest {
    private static final YamlBox OURS = new YamlBox(List.of(Path.of("."))).corrected(Corrections.NONE);
    private static final InventedBox INVENTED = new InventedBox(OURS, Long.getLong("box", 1));

    @TempDir
    Path folder;

    /** Two sessions that are given the same lines. */
    private final class Pair {
        private final Session knower = open(INVENTED.box(), "knower");
        private final Session learner = open(OURS, "learner");
        private final List<String> lines = new ArrayList<>();
        private final List<String> asked = new ArrayList<>();

        Pair() {
            learner.answer("figures ask");
        }

        private Session open(YamlBox box, String home) {
            return new Session(
                    box,
                    new Home(folder.resolve(home)),
                    new SessionOptions(OptionalLong.of(1), false, Optional.empty(), false, false));
        }

        boolean type(String line) {
            lines.add(line);
            Reply known = knower.answer(line);
            Reply learnt = learner.answer(line);
            boolean opening = line.startsWith("new ");
            if (opening) {
                knower.answer("view both");
                learner.answer("view both");
            }
            for (Optional<String> row = learner.owedFigure(); row.isPresent(); row = learner.owedFigure()) {
                assertThat(opening ? List.of() : rolls(learnt))
                        .as("dice shown before %s", row)
                        .isEmpty();
                assertThat(asked).as("%s", learnt.printed()).doesNotContain(row.get());
                asked.add(row.get());
                learnt = learner.answer(INVENTED.answer(row.get()));
            }
            Game game = knower.current().game();
            assertThat(learnt.refusal().map(Refusal::reason))
                    .as("%s", lines)
                    .isEqualTo(known.refusal().map(Refusal::reason));
            assertThat(Differences.between(inUse(learner.current().game()), inUse(game)))
                    .as("%s", lines)
                    .isEmpty();
            if (!opening) {
                assertThat(rolls(learnt)).as("%s", lines).isEqualTo(rolls(known));
                assertThat(learner.prompt()).as("%s", lines).isEqualTo(knower.prompt());
            }
            return known.isAccepted();
        }

        /** The computer's pilots choose the lines, from the box that is known. */
        void fly(int flights) {
            Opponent pilots =
                    new Opponent(aircraft -> Optional.of(Pilot.of(Skill.NOVICE)).filter(any -> !aircraft.isScripted()));
            boolean moved = true;
            for (int flown = 0;
                    moved && flown < flights && !knower.current().game().isOver(); ) {
                Game game = knower.current().game();
                Owed owed = knower.current().owed();
                List<Advice> orders = pilots.answer(game, owed);
                flown += owed instanceof Owed.Decision decision && decision.phase() == Phase.FLIGHT ? 1 : 0;
                moved = Lists.any(
                                orders.isEmpty() ? pilots.endOfTurnOrders(game, owed) : orders,
                                advice -> type((advice.forced() ? "force " : "") + Notation.of(advice.input())))
                        || type(game.isInSetUp() ? "start" : "next");
            }
        }
    }

    /** Without what is kept for modules that are off, whose figures are not asked for. */
    private static Game inUse(Game game) {
        List<Missile> missiles =
                Lists.map(game.sky().missiles(), one -> game.uses(Rule.ATTENUATION) ? one : one.withBase(Halves.ZERO));
        List<Aircraft> aircraft = Lists.map(
                game.aircraft(),
                one -> game.uses(Rule.ROCKETS)
                        ? one
                        : one.withGunnery(one.gunnery().withRockets(0)));
        return game.withSky(game.sky().withMissiles(missiles)).withAircraft(aircraft);
    }

    private static List<String> rolls(Reply reply) {
        return reply.reports().stream()
                .filter(Report.Rolled.class::isInstance)
                .map(Report.Rolled.class::cast)
                .map(rolled -> rolled.roll().purpose().key() + " "
                        + rolled.roll().need().map(Roll.Need::number) + " "
                        + rolled.roll().total(rolled.die().face()) + " " + rolled.outcome())
                .toList();
    }

    static List<String> scenarios() {
        List<String> all = OURS.scenarioIds();
        return Lists.filter(all, id -> all.indexOf(id) % Integer.getInteger("every", 10) == 0);
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void everyScenarioIsPlayedAlike(String scenario) {
        Pair pair = new Pair();
        assertThat(pair.type("new " + scenario)).isTrue();
        Session ahead = pair.open(OURS, "ahead");
        ahead.answer("new " + scenario);
        ahead.answer("view both");
        pair.fly(Integer.getInteger("flights", 1));

        assertThat(pair.asked).isNotEmpty();
        List<String> foreseen = Lists.map(
                ScenarioFigures.of(ahead.corrector().inUse(), ahead.current().game())
                        .left(),
                RowName::toString);
        assertThat(Lists.filter(pair.asked, row -> !foreseen.contains(row)))
                .as("not in correct %s", scenario)
                .isEmpty();
    }

    static IntStream games() {
        return IntStream.range(0, Integer.getInteger("games", 3));
    }

    /** Careless lines bring the refusals, the advanced rules and the modules. */
    @ParameterizedTest
    @MethodSource("games")
    void aRandomGameIsPlayedAlike(int seed) {
        Pair pair = new Pair();
        RandomLines.script(seed, 50).stream()
                .filter(line -> !line.matches("undo|redo|try .*|score|why|shots|status|board|log .*|measure .*"))
                .forEach(pair::type);
        assertThat(pair.asked).isNotEmpty();
    }

    @Test
    @EnabledIfSystemProperty(named = "count", matches = "true")
    void theQuestionsDieAway() {
        Pair pair = new Pair();
        pair.type("new H-2");
        pair.fly(1);
        int opening = pair.asked.size();
        pair.fly(Integer.MAX_VALUE);
        int first = pair.asked.size();
        pair.knower.answer("seed 2");
        pair.learner.answer("seed 2");
        pair.type("new H-2");
        pair.fly(Integer.MAX_VALUE);
        System.out.println(
                "Questions: " + opening + " at first, " + first + " in all, and then " + (pair.asked.size() - first));

        assertThat(pair.knower.current().game().isOver()).isTrue();
        assertThat(opening).isLessThanOrEqualTo(25);
        assertThat(first).isLessThanOrEqualTo(100);
        assertThat(pair.asked.size() - first).isLessThanOrEqualTo(first / 5);
    }
}
