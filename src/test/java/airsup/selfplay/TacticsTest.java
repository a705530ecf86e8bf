package airsup.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.board.AngleOff;
import airsup.board.PlayArea;
import airsup.cards.Power;
import airsup.dice.DiceState;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.scenario.Progress;
import airsup.game.scenario.Scenario;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.opponent.Pilot;
import airsup.pilot.route.ShotFinder;
import airsup.referee.Referee;
import airsup.rules.missiles.Engagement;
import airsup.rules.missiles.Missiles;
import airsup.session.play.AutoAdvance;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a pilot does in set positions. It flies A-1, against B-1, and every die is a 1. */
class TacticsTest {
    private Game game = Referee.begin(Games.box(), Scenario.blank(PlayArea.grid(List.of("A"))))
            .game();

    private void give(Input input) {
        game = AutoAdvance.deal(
                        new DiceState(1, Collections.nCopies(20, 1), false),
                        Referee.step(game, input, InputOptions.PLAIN))
                .after()
                .game();
    }

    private void give(String lines) {
        lines.lines().map(Games::input).forEach(this::give);
    }

    private Aircraft own() {
        return game.aircraft("A-1");
    }

    private Input.Order order(Skill skill, Phase phase) {
        return (Input.Order) Opponent.hint(game, own(), phase, skill).input();
    }

    private void fly(Skill skill) {
        while (own().isInPlay() && !own().hasFlown()) {
            give(order(skill, Phase.FLIGHT));
        }
    }

    private void engageSidewinder(String own, String launcher, String flight) {
        give("""
                rules off 13
                place A-1 %s alt 15 speed 5 side blue
                place B-1 F-16A side red at %s speed 5 load 1:AIM-9L
                start
                A-1: ab
                B-1: %s
                B-1: launch AIM-9L at A-1
                next
                A-1: engage
                """.formatted(own, launcher, flight));
    }

    @ParameterizedTest
    @EnumSource(names = {"REGULAR", "ACE"})
    void itDropsNoMoreFlaresOnceTheMissileIsDecoyed(Skill skill) {
        engageSidewinder("F-4E at A1015 facing N", "A1020 facing N alt 15", "end");
        int stock = own().defense().flares();
        fly(skill);
        assertThat(Missiles.after(game, "A-1")).isEmpty();
        assertThat(stock - own().defense().flares()).isEqualTo(2);
    }

    @Test
    void itOutfliesAMissileFromCloseAboveAndKeepsItsFlares() {
        engageSidewinder("F-4E at A1020 facing N", "A1110 facing S alt 23", "dive steep 2");
        int stock = own().defense().flares();
        fly(Skill.ACE);
        assertThat(own().damage().weight()).isZero();
        assertThat(own().defense().flares()).isEqualTo(stock).isPositive();
    }

    @Test
    void itKeepsItsFlaresOnlyWhereTheOrderAsWrittenOutfliesTheMissile() {
        engageSidewinder("F-4E at A1020 facing N", "A1207 facing S alt 17", "dive steep 2");
        fly(Skill.ACE);
        assertThat(own().damage().weight()).isZero();
    }

    @Test
    void withNoFlaresItComesOutOfAfterburner() {
        engageSidewinder("MiG-21MF at A1015 facing N", "A1021 facing N alt 15", "end");
        give(order(Skill.REGULAR, Phase.FLIGHT));
        assertThat(own().power()).isNotEqualTo(Power.AFTERBURNER);
    }

    @Test
    void itLaunchesFromWhereItsTargetCannotLook() {
        give("""
                rules on 20
                rules off 13
                place A-1 F-16A side blue at A1225 facing N alt 15 speed 6 load 1:AIM-9L
                place B-1 F-4E side red at A1019 facing N alt 15 speed 5
                start
                B-1: end
                """);
        fly(Skill.REGULAR);
        give(order(Skill.REGULAR, Phase.LAUNCH));
        give("next");
        assertThat(Missiles.after(game, "B-1")).hasSize(1);
        assertThat(Engagement.isOpenTo(game, game.aircraft("B-1"))).isFalse();
    }

    @Test
    void itDoesNotTradeShotsHeadOnWithABetterGun() {
        give("""
                rules off 13 14
                place A-1 MiG-21MF side blue at A1024 facing N alt 15 speed 6
                place B-1 F-4E side red at A1012 facing S alt 15 speed 5
                start
                B-1: end
                """);
        assertThat(ShotFinder.bestGuns(game, own(), game.aircraft("B-1")))
                .hasValueSatisfying(line -> assertThat(line.angleOff()).isEqualTo(AngleOff.HEAD_ON_LINE));
        assertThat(order(Skill.REGULAR, Phase.FLIGHT).clauses()).noneMatch(Clause.Guns.class::isInstance);
    }

    @Test
    void anAceFindsAGoodShotThatTakesAnIntricateFlight() {
        game = game.withSetup(game.setup().withLength(OptionalInt.of(1)));
        give("""
                rules off 13
                place A-1 F-16A side blue at A1014 facing N alt 15 speed 6
                place B-1 F-4E side red at A0715 facing E alt 16 speed 3
                start
                B-1: end
                """);
        fly(Skill.ACE);
        assertThat(game.aircraft("B-1").damage().weight()).isPositive();
    }

    @Test
    void itHasAPlainEndInHandForAFlightThatCannotGoStraightOn() {
        give("""
                rules off 13
                place A-1 F-4E side blue at A1020 facing N alt 15 speed 6
                place B-1 F-4E side red at A1020 facing N alt 16 speed 5
                start
                B-1: end
                A-1: climbing zoom, fly 1,
                """);
        assertThat(Pilot.of(Skill.NOVICE).advise(game, own(), Phase.FLIGHT))
                .map(advice -> ((Input.Order) advice.input()).clauses())
                .anyMatch(clauses -> Lists.any(
                                clauses,
                                clause -> clause instanceof Clause.ChangeAltitude change && change.levels() > 0)
                        && Lists.none(clauses, Clause.Guns.class::isInstance));
    }

    @Test
    void itPlansNoGunShotAtATargetThatFliesByTurnsWithIt() {
        give("""
                rules off 13
                place A-1 F-4E side blue at A1024 facing N alt 15 speed 7 load 6:AIM-7F
                place B-1 MiG-21MF side red at A1016 facing N alt 15 speed 3
                start
                set A-1 lock B-1
                A-1: end
                B-1: end
                A-1: launch AIM-7F at B-1
                next
                B-1: engage
                B-1: end
                """);
        assertThat(game.aircraft("B-1").isInFlight()).isTrue();
        assertThat(order(Skill.NOVICE, Phase.FLIGHT).clauses()).noneMatch(Clause.Guns.class::isInstance);
    }

    /** The last game-turn of G-2, in which the enemy has flown and is head-on, with blue ahead by so many points. */
    private void endGame(int lead) {
        Scenario.Setup scored = Games.box().scenario("G-2").setup("pass");
        game = game.withSetup(game.setup().withLength(OptionalInt.of(1)).withScoring(scored.scoring()));
        give("""
                rules off 13 14
                place A-1 F-4E side blue at A1024 facing N alt 15 speed 6
                place B-1 F-4E side red at A1011 facing S alt 15 speed 5
                start
                B-1: end
                """);
        game = game.withProgress(game.progress()
                .plus(new Progress.Award("blue", "earlier", 1, BigDecimal.valueOf(30 + lead)))
                .plus(new Progress.Award("red", "earlier", 1, BigDecimal.valueOf(30))));
    }

    @Test
    void anAceThatIsBehindOnPointsTradesShotsAtTheEnd() {
        endGame(-10);
        assertThat(order(Skill.ACE, Phase.FLIGHT).clauses()).anyMatch(Clause.Guns.class::isInstance);
    }

    @Test
    void anAceThatIsAheadOnPointsTradesNoShots() {
        endGame(10);
        assertThat(order(Skill.ACE, Phase.FLIGHT).clauses()).noneMatch(Clause.Guns.class::isInstance);
    }

    @ParameterizedTest
    @EnumSource
    void itPassesUpAShotThatLeavesNoHeightToPullOut(Skill skill) {
        give("""
                rules off 13
                place A-1 F-4E side blue at A1022 facing N alt 15 speed 6
                place B-1 F-4E side red at A1013 facing S alt 2 speed 5
                start
                A-1: mil, dive steep 2
                B-1: end
                next
                """);
        assertThat(ShotFinder.bestGuns(game, own(), game.aircraft("B-1"))).hasValueSatisfying(line -> {
            assertThat(line.route().flight().typeOrLevel()).isEqualTo(FlightType.VERTICAL_DIVE);
            assertThat(line.route().pose().altitude()).isLessThanOrEqualTo(2);
        });
        give(order(skill, Phase.FLIGHT));
        assertThat(own().pose().altitude()).isGreaterThan(2);
    }
}
