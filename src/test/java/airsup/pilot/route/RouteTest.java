package airsup.pilot.route;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.PlayArea;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.scenario.Scenario;
import airsup.notation.LineParser;
import airsup.referee.Referee;
import airsup.session.play.Orders;
import airsup.store.cards.YamlBox;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A search may merge two routes only if they can go on in the same ways, at the same cost. */
class RouteTest {
    @Test
    void aRollThatLeavesAHexsideIsNotMergedWithOneThatBarsAnother() {
        Route start = verticalClimb();
        String up = "climb vertical 2 in 1, ";
        Route shifted = then(start, "fly 1, " + up + up + "roll vertical E").orElseThrow();
        Route inPlace = then(start, up + "roll vertical NE, fly 1, " + up + "roll vertical E")
                .orElseThrow();

        assertThat(shifted.pose()).isEqualTo(inPlace.pose());
        assertThat(then(shifted, up + "roll vertical S")).isPresent();
        assertThat(then(inPlace, up + "roll vertical S")).isEmpty();
        assertThat(shifted.signature()).isNotEqualTo(inPlace.signature());
    }

    private static Route verticalClimb() {
        Game game = Referee.begin(new YamlBox(List.of(Path.of("."))), Scenario.blank(PlayArea.grid(List.of("A"))))
                .game();
        for (String line : List.of(
                "rules off 13",
                "place F-1 F-15C side blue at A1020 facing N alt 10 speed 6",
                "F-1: climb zoom 1",
                "next",
                "set F-1 hex A1020 facing NNE speed 6")) {
            game = Referee.rehearse(game, input(line), InputOptions.PLAIN).game();
        }
        Aircraft aircraft = game.aircraft("F-1");
        return Openings.of(game, aircraft, SearchScope.fullPower(game, aircraft)).stream()
                .filter(route -> route.flight().typeOrLevel() == FlightType.VERTICAL_CLIMB)
                .findFirst()
                .orElseThrow();
    }

    private static Optional<Route> then(Route start, String clauses) {
        Optional<Route> route = Optional.of(start);
        for (Clause clause : ((Input.Order) input("F-1: " + clauses + ",")).clauses()) {
            route = route.flatMap(flown -> flown.then(clause));
        }
        return route;
    }

    private static Input input(String line) {
        return Orders.input(LineParser.tokens(line)).input();
    }
}
