package airsup.pilot.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.PlayArea;
import airsup.game.Game;
import airsup.game.Skill;
import airsup.game.input.InputOptions;
import airsup.game.scenario.Scenario;
import airsup.notation.LineParser;
import airsup.referee.Referee;
import airsup.session.play.Orders;
import airsup.store.cards.YamlBox;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What A-1 makes of B-1, which starts ten hexes behind it at the same speed. */
class PursuerTest {
    private static final String OPENING = """
            rules off 13
            place A-1 F-4E side blue at A1014 facing N alt 15 speed 5
            place B-1 F-4E side red at A1024 facing N alt 15 speed 5
            start
            """;

    private static double likelihoodAfter(String lines) {
        Game game = Referee.begin(new YamlBox(List.of(Path.of("."))), Scenario.blank(PlayArea.grid(List.of("A"))))
                .game();
        for (String line : (OPENING + lines).lines().toList()) {
            game = Referee.step(game, Orders.input(LineParser.tokens(line)).input(), InputOptions.PLAIN)
                    .game();
        }
        Evaluation evaluation = new Evaluation(game, game.aircraft("A-1"), Skill.ACE, Weight::usual);
        Combatant foe = evaluation.foes.get(0);
        return new Pursuer(evaluation, foe, new MissileThreat(evaluation, foe, evaluation.me)).likelihood();
    }

    private static String turn(String hisFlight) {
        return "A-1: ab\nB-1: " + hisFlight + "\nnext\n";
    }

    @Test
    void itHasNoOpinionOfOneWhoHasNotFlown() {
        assertThat(likelihoodAfter("")).isEqualTo(0.5);
    }

    @Test
    void eachFlightStraightAtItMakesItSurer() {
        assertThat(likelihoodAfter(turn("ab"))).isGreaterThan(0.5).isLessThan(likelihoodAfter(turn("ab") + turn("ab")));
    }

    @Test
    void oneWhoTurnsAwayIsNoPursuer() {
        assertThat(likelihoodAfter(turn("ab") + turn("ab, turn R HT all"))).isLessThan(0.5);
    }

    @Test
    void aFlightInThisGameTurnCountsAgainstWhereItsQuarryWasHeading() {
        assertThat(likelihoodAfter("B-1: ab\n")).isGreaterThan(0.5);
        assertThat(likelihoodAfter("B-1: ab, turn L HT all\n")).isLessThan(0.5);
    }
}
