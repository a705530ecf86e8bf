package airsup.view;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.PlayArea;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.scenario.Scenario;
import airsup.notation.LineParser;
import airsup.pilot.coach.Outlook;
import airsup.pilot.coach.Suggestion;
import airsup.referee.Referee;
import airsup.session.play.Orders;
import airsup.store.cards.YamlBox;
import airsup.text.Line;
import airsup.view.ruling.HintView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a hint says of a shot that its first plan passes up. The MiG has flown, and is so many hexes dead ahead. */
class HintViewTest {
    private static Input input(String line) {
        return Orders.input(LineParser.tokens(line)).input();
    }

    private static List<String> hint(int hexes, String... orders) {
        Game game = Referee.begin(new YamlBox(List.of(Path.of("."))), Scenario.blank(PlayArea.grid(List.of("A"))))
                .game();
        for (String line : List.of(
                "rules off 13",
                "place A F-4E side blue at A10%d facing N alt 15 speed 5 load 2:AIM-9L".formatted(10 + hexes),
                "place M MiG-21MF side red at A1015 facing N alt 15 speed 5",
                "start",
                "M: end")) {
            game = Referee.step(game, input(line), InputOptions.PLAIN).game();
        }
        Game now = game;
        Aircraft own = now.aircraft("A");
        List<Suggestion> plans = Lists.map(
                List.of(orders),
                order -> new Suggestion(
                        "A reason", Outlook.of(now, own, input(order)).orElseThrow(), List.of()));
        return Lists.map(HintView.flights(now, own, plans, Optional.empty()), Line::text);
    }

    @Test
    void itNamesThePlanWithTheGunShot() {
        assertThat(hint(4, "A: turn R HT 60", "A: fly 3, guns M, end"))
                .anyMatch(line -> line.matches("Plan 1 passes up the \\d+% shot of plan 2, .*"));
    }

    @Test
    void itNamesThePlanWithTheBetterLaunch() {
        assertThat(hint(10, "A: turn R BT 90", "A: end"))
                .anyMatch(line -> line.startsWith("Plan 1 passes up the better launch of plan 2, "));
    }

    @Test
    void itSaysNothingWhereTheFirstPlanHasTheShot() {
        assertThat(hint(10, "A: end", "A: turn R BT 90")).noneMatch(line -> line.contains("passes up"));
    }
}
