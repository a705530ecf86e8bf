package airsup.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.Compass;
import airsup.board.Hex;
import airsup.board.PlayArea;
import airsup.cards.Power;
import airsup.game.Game;
import airsup.game.Skill;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Report;
import airsup.game.scenario.Scenario;
import airsup.pilot.model.EndState;
import airsup.pilot.model.GunReach;
import airsup.pilot.model.Habit;
import airsup.pilot.model.Performance;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.route.ShotFinder;
import airsup.referee.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The pilot's model of flight against the referee, in random positions. */
class ModelTest {
    /** Level, at this speed, with the basic rules of flight and an enemy a few hexes off. */
    private static Game position(SplittableRandom random, String speed) {
        Game game = Referee.begin(Games.box(), Scenario.blank(PlayArea.grid(List.of("A"))))
                .game();
        List<Compass> facings = List.of(Compass.values());
        for (String line : List.of(
                "rules off 13 14",
                "place A-1 F-4E side blue at A1014 facing " + facings.get(random.nextInt(12)) + " alt 14 speed "
                        + speed,
                "place B-1 F-4E side red at " + new Hex("A", random.nextInt(7, 14), random.nextInt(11, 18)) + " facing "
                        + facings.get(random.nextInt(12)) + " alt " + random.nextInt(13, 16) + " speed 5",
                "start")) {
            game = Referee.step(game, Games.input(line), InputOptions.PLAIN).game();
        }
        return game;
    }

    @Test
    void inLevelFlightItKnowsEachShotFromAHexOrMoreThatTheRouteFinderHas() {
        SplittableRandom random = new SplittableRandom(1);
        int shots = 0;
        for (int i = 0; i < 12; i++) {
            Game game = position(random, List.of("4", "5", "6").get(i % 3));
            Aircraft firer = game.aircraft("A-1");
            Aircraft target = game.aircraft("B-1");
            int found = ShotFinder.guns(game, firer, target).stream()
                    .filter(line -> line.range() > 0 && line.route().flight().typeOrLevel() == FlightType.LEVEL)
                    .mapToInt(ShotFinder.Line::percent)
                    .max()
                    .orElse(0);
            GunReach reach = new GunReach(
                    new Performance(game, firer, Power.AFTERBURNER),
                    firer.card().gun().orElseThrow(),
                    target,
                    false);
            // It takes every turn to be a quick one, and so can be 2 low for a shot in a gentler one.
            assertThat(10 * Math.max(0, reach.best(EndState.of(game, firer), EndState.of(game, target))))
                    .isGreaterThanOrEqualTo(found - 20);
            shots += found > 20 ? 1 : 0;
        }
        assertThat(shots).isPositive();
    }

    @Test
    void itForeseesWhereARepeatedOrderEnds() {
        for (String order : List.of(
                "mil, turn R TT all", "ab, turn L BT all", "ab, climb zoom 1, turn R HT all", "ab, dive steep 2")) {
            Game game = position(new SplittableRandom(2), "6");
            List<EndState> flown = new ArrayList<>();
            List<EndState> foreseen = List.of();
            for (int turn = 1; turn <= 5; turn++) {
                Aircraft aircraft = game.aircraft("A-1");
                if (turn == 3) {
                    Habit habit =
                            Habit.of(new Performance(game, aircraft, Power.AFTERBURNER), EndState.of(game, aircraft));
                    foreseen = habit.ends().subList(0, 3);
                    assertThat(habit.confidence()).isPositive();
                }
                flown.add(EndState.of(game, aircraft));
                for (String line : List.of("A-1: " + order, "B-1: end", "next")) {
                    game = Referee.step(game, Games.input(line), InputOptions.PLAIN)
                            .game();
                }
            }
            assertThat(foreseen).as(order).isEqualTo(flown.subList(2, 5));
        }
    }

    @Test
    void aNoviceTakesTheBestShotThereIs() {
        SplittableRandom random = new SplittableRandom(3);
        int shots = 0;
        for (int i = 0; i < 6; i++) {
            Game game = position(random, "5");
            Aircraft firer = game.aircraft("A-1");
            List<ShotFinder.Line> lines = ShotFinder.guns(game, firer, game.aircraft("B-1"));
            if (!lines.isEmpty() && lines.get(0).percent() > 0) {
                Input order =
                        Opponent.hint(game, firer, Phase.FLIGHT, Skill.NOVICE).input();
                assertThat(Referee.rehearse(game, order, InputOptions.PLAIN).reports())
                        .anyMatch(report -> report instanceof Report.Odds odds
                                && odds.hit().movePointRight(2).intValue()
                                        == lines.get(0).percent());
                shots++;
            }
        }
        assertThat(shots).isPositive();
    }
}
