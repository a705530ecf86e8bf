package airsup.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.dice.DiceState;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.scenario.Scenario;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.opponent.Pilot;
import airsup.pilot.opponent.SetUpChoices;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.ShotFinder;
import airsup.referee.Referee;
import airsup.session.play.AutoAdvance;
import airsup.session.simulate.SelfPlay;
import airsup.view.game.Tally;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short seeded part of what bin/selfplay measures. */
class SelfPlayTest {
    @Test
    void theRouteFinderReachesWhereverARandomLineHasFlownAndSpendsNoMore() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 8; i++) {
            Game game = RouteTrials.position(random, 4 + 0.5 * (i % 6));
            Aircraft known = RouteTrials.flownAtRandom(game, random);
            RouteFinder.Answer answer =
                    RouteFinder.to(game, game.aircraft(RouteTrials.NAME), RouteTrials.destination(known.pose()));
            assertThat(RouteTrials.fault(game, known, answer)).isEmpty();
        }
    }

    @Test
    void theRefereeGivesEachGunShotTheOddsThatWereListed() {
        SplittableRandom random = new SplittableRandom(2);
        int listed = 0;
        for (int i = 0; i < 3; i++) {
            Game game = RouteTrials.position(random, 4);
            Aircraft firer = game.aircraft(RouteTrials.NAME);
            List<ShotFinder.Line> shots =
                    ShotFinder.guns(game, firer, game.enemiesOf(firer).get(0));
            assertThat(RouteTrials.misjudged(game, shots)).isEmpty();
            listed += shots.size();
        }
        assertThat(listed).isPositive();
    }

    @Test
    void theRouteFinderMissesNothingThatTryingEveryFlightFinds() {
        SplittableRandom random = new SplittableRandom(3);
        for (int i = 0; i < 6; i++) {
            assertThat(RouteTrials.shortOfEveryFlight(RouteTrials.position(random, 3 + 0.5 * (i % 3)), random))
                    .isEmpty();
        }
    }

    @Test
    void itWinsTheRaceRoundTheHills() {
        assertThat(Games.winner(Games.play("T-1", 1, Skill.USUAL))).contains("blue");
    }

    @Test
    void itCutsACircleAndShootsDownWhoeverFliesIt() {
        Script circle = Script.FOR_TUNING.get(0);
        assertThat(Duels.GUNS
                        .play(Duels.FIRST_FOR_TUNING, 4, Pilot.of(Skill.USUAL), number -> circle)
                        .all()
                        .won())
                .isGreaterThanOrEqualTo(3);
    }

    @Test
    void withADeadAheadTargetItsOrderIsShort() {
        JsonObject hint = Lists.last(Run.script("""
                new blank
                rules off 13
                place A-1 F-4E side blue at A1020 facing N alt 15 speed 5
                place B-1 MiG-21MF side red at A1021 facing N alt 15 speed 5
                start
                B-1: end
                hint A-1
                """)).orElseThrow();
        String order = hint.getAsJsonArray("orders").get(0).getAsString();
        assertThat(order).contains("guns").doesNotContain("roll", "snap", "EZ");
    }

    @Test
    void itSetsUpItsOwnForceDifferentlyFromSeedToSeedAndEachCanStart() {
        for (String id : List.of("G-2", "G-5", "G-9", "H-7")) {
            Set<List<Input.Edit>> choices = new HashSet<>();
            for (int seed = 1; seed <= 3; seed++) {
                Game game = AutoAdvance.deal(
                                new DiceState(1, List.of(), false),
                                Referee.begin(Games.box(), Games.box().scenario(id)))
                        .after()
                        .game();
                List<Input.Edit> edits =
                        SetUpChoices.of(game, game.playedSides().get(1), seed);
                for (Input edit : Lists.<Input>join(edits, List.of(Input.Go.START))) {
                    game = Referee.step(game, edit, InputOptions.PLAIN).game();
                }
                assertThat(game.isInSetUp()).isFalse();
                choices.add(edits);
            }
            assertThat(choices).as(id).hasSizeGreaterThan(1);
        }
    }

    @Test
    void itKeepsAForceThatThePlayersHaveChosenForIt() {
        JsonObject last = Lists.last(Run.script("new G-2\nchoose red MiG-29\nauto\nstatus\n"))
                .orElseThrow();
        assertThat(last.get("text").getAsString()).contains("MIG29-1");
    }

    @Test
    void autoNamesTheAircraftThatTheComputerHasChosen() {
        for (int seed = 1; seed <= 3; seed++) {
            List<JsonObject> lines = Run.script("new G-2\nseed " + seed + "\nauto\nauto red\n");
            assertThat(lines.get(2).get("text").getAsString())
                    .contains(lines.get(3).get("text").getAsString().strip());
        }
    }

    @Test
    void itFightsOverHighGroundWithoutHittingIt() {
        Scenario usual = Games.box().scenario("G-2");
        Scenario.Setup plateau = usual.setup("offset").withGround(13);
        for (int seed = 1; seed <= 2; seed++) {
            Game over = SelfPlay.play(
                    Games.box(),
                    new Scenario(usual.id(), usual.title(), "", usual.source(), List.of(plateau)),
                    seed,
                    List.of(),
                    new Opponent(aircraft -> Optional.of(Pilot.of(Skill.USUAL))),
                    SelfPlay.Witness.NONE);
            assertThat(over.isOver()).isTrue();
            assertThat(over.aircraft()).allMatch(aircraft -> over.height(aircraft.pose()) > 0);
        }
    }

    @Test
    void randomPilotsFindNoFault(@TempDir Path folder) {
        List<String> ids = Games.box().scenarioIds();
        assertThat(Stream.of("G-1", "G-2", "H-1").flatMap(id -> Stress.faults(ids.indexOf(id), folder).stream()))
                .isEmpty();
    }

    @Test
    void anAircraftWithNoLegalFlightLeftDoesNotStopTheGame() {
        JsonObject last = Lists.last(Run.script("""
                        new H-7
                        rules off 13 20
                        start
                        set MIG29-1 damage H hex A0210 facing NE alt 5
                        MIG29-1: level, fly 4,
                        auto MIG29-1 novice
                        """)).orElseThrow();
        assertThat(last.get("text").getAsString()).contains("so this one is forced", "MIG29-1 leaves the map");
    }

    @Test
    void aPilotDoesNotKnowWhatAnEnemyCarriesInSecret() {
        Function<String, JsonElement> hint = load ->
                Lists.last(Run.script("""
                        new blank
                        rules on 22
                        rules off 13
                        place A-1 F-4E side blue at A1014 facing N alt 15 speed 4
                        place B-1 F-4E side red at A1024 facing N alt 15 speed 4 %s
                        view both
                        start
                        hint A-1
                        """.formatted(load))).orElseThrow().get("orders");
        assertThat(hint.apply("load 2,4:2xAIM-9L")).isNotNull().isEqualTo(hint.apply(""));
    }

    @Test
    void aSeedGivesOneSimulation(@TempDir Path home) {
        String[] command = {"simulate", "S-1", "--games", "2", "--seed", "5", "--skill", "novice", "--json"};
        JsonObject result = Run.of(home, "", command).json().get(0);
        assertThat(result.get("games").getAsInt()).isEqualTo(2);
        assertThat(result.get("finished").getAsInt()).isEqualTo(2);
        JsonObject wins = result.getAsJsonObject("wins");
        assertThat(wins.get("player").getAsInt() + wins.get("red").getAsInt()).isEqualTo(2);
        assertThat(Run.of(home, "", command).json()).containsExactly(result);
    }

    @Test
    void simulateNamesWhatIsWrong(@TempDir Path home) {
        assertThat(Run.of(home, "", "simulate", "S-1", "--games", "0").err()).contains("--games takes");
        assertThat(Run.of(home, "", "simulate", "S-1", "--skill", "god").err()).contains("novice, regular or ace");
        assertThat(Run.of(home, "", "simulate", "S-1", "--games", "1", "--skill", "green=ace")
                        .err())
                .contains("green");
        assertThat(Run.of(home, "", "simulate", "S-1", "--games", "1", "--set-up", "setup none")
                        .err())
                .contains("no set-up called none");
    }

    @Test
    void wilsonsIntervalForEightOfTen() {
        assertThat(Tally.share(8, 10)).isEqualTo("80% (49% to 94%)");
    }

    @Test
    void theComputerKeepsItsSeatWhenAGameIsResumed(@TempDir Path home) {
        String save = home.resolve("game.airsup").toString();
        assertThat(Run.of(home, "", "play", "G-2", "--vs-computer", "--save", save)
                        .out())
                .contains("(regular)");
        assertThat(Run.of(home, "rules off 13\nstart\n", "resume", save).out()).contains("computer> ");
    }
}
