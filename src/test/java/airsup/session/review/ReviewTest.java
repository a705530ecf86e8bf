package airsup.session.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Damage;
import airsup.game.report.Report;
import airsup.notation.Notation;
import airsup.pilot.route.ShotFinder;
import airsup.session.Session;
import airsup.session.SessionOptions;
import airsup.session.replay.Turns;
import airsup.store.Home;
import airsup.store.cards.YamlBox;
import airsup.view.Reply;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A review's figures are those that the referee gives before the shot, and its better lines do what it says. */
class ReviewTest {
    private static final String LEAD = "place Lead F-4E side blue at A1020 facing N alt 15 speed 4 load ";

    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void open() {
        session = new Session(
                new YamlBox(List.of(Path.of("."))),
                new Home(folder),
                new SessionOptions(OptionalLong.of(1), false, Optional.empty(), true, false));
    }

    @AfterEach
    void close() {
        session.close();
    }

    private Reply play(String... lines) {
        Reply reply = Reply.of(List.of());
        for (String line : lines) {
            reply = session.answer(line);
            assertThat(reply.refusal()).as("%s: %s", line, reply.printed()).isEmpty();
        }
        return reply;
    }

    /** Bandit starts ahead of Lead, and flies first. */
    private void chase(String hex, String load) {
        play("new blank sheets A", "rules off 13");
        play("place Bandit MiG-21MF side red at " + hex + " facing N alt 15 speed 4 load none", LEAD + load, "start");
    }

    private Review review() {
        return new Review(session.current(), Turns.ALL, ReviewText.MOST_LAPSES, text -> {});
    }

    private Lapse lapse(Lapse.Kind kind) {
        return Lists.first(review().lapses, lapse -> lapse.kind() == kind).orElseThrow();
    }

    private Report.Odds odds(String line) {
        return (Report.Odds) Lists.first(play("try " + line).reports(), Report.Odds.class::isInstance)
                .orElseThrow();
    }

    private static double mean(Report.Odds odds) {
        return odds.damage().entrySet().stream()
                .mapToDouble(result ->
                        Damage.of(result.getKey()).weight() * result.getValue().doubleValue())
                .sum();
    }

    @Test
    void aGunAttackIsWorthWhatItsOddsWereWhoeverRolls() {
        chase("A1019", "none");
        play("rules off 9.J", "Bandit: end");
        Report.Odds odds = odds("Lead: fly 4, guns");
        play("dice table", "Lead: fly 4, guns", "1", "note lucky", "1");
        Attack attack = review().attacks.get(0);
        assertThat(attack.percent()).isEqualTo(odds.hit().movePointRight(2).intValue());
        assertThat(attack.expected()).isCloseTo(mean(odds), within(1e-9));
        assertThat(attack.damage())
                .isPositive()
                .isEqualTo(session.current().game().aircraft("Bandit").damage().weight());
    }

    @Test
    void aMissileIsFollowedFromItsLaunchToItsEnd() {
        chase("A1016", "2:2xAIM-9L");
        play("Bandit: end", "Lead: end", "dice 10 1", "Lead: launch 2 AIM-9L");
        assertThat(Lists.map(review().attacks, Attack::outcome))
                .containsExactly(Attack.Outcome.FAILED_LAUNCH, Attack.Outcome.FLYING);
        play("dice 1 1", "next", "Bandit: end");
        Review review = review();
        assertThat(Lists.map(review.attacks, Attack::weapon)).containsExactly("AIM-9L", "AIM-9L");
        assertThat(review.attacks.get(1).outcome()).isEqualTo(Attack.Outcome.HIT);
        assertThat(review.luck()).singleElement().satisfies(luck -> {
            assertThat(luck.good()).isEqualTo(1);
            assertThat(luck.damage()).isEqualTo(9);
            assertThat(luck.expected()).isBetween(1.0, 9.0);
        });
    }

    @Test
    void theBetterGunAttackCanBeFlownAtThoseOdds() {
        chase("A1019", "none");
        play("Bandit: end", "Lead: end");
        Lapse lapse = lapse(Lapse.Kind.GUNS_MISSED);
        play("undo");
        assertThat(odds(Notation.of(lapse.line())).hit().movePointRight(2).intValue())
                .isEqualTo(lapse.better());
        play("dice 10 10 10", Notation.of(lapse.line()));
        assertThat(review().lapses).noneMatch(one -> one.kind() == Lapse.Kind.GUNS_MISSED);
    }

    @Test
    void theBetterBreakLeavesTheEnemyNoMoreThanItSays() {
        chase("A1019", "none");
        play("Bandit: end", "dice 10 10", "Lead: fly 4, guns");
        Lapse lapse = lapse(Lapse.Kind.GUNNED);
        play("undo turn", Notation.of(lapse.line()));
        Game game = session.current().game();
        assertThat(ShotFinder.guns(game, game.aircraft("Lead"), game.aircraft("Bandit")))
                .allMatch(shot -> shot.percent() <= lapse.better());
        assertThat(lapse.better()).isLessThan(lapse.played());
    }

    @Test
    void theWayOutOfAnEnvelopeBarsTheLaunchThatWasPassedUp() {
        play("new blank sheets A", "rules off 13", LEAD + "2:2xAIM-9L");
        play("place Bandit MiG-21MF side red at A1015 facing N alt 15 speed 4 load none", "start");
        play("Lead: end", "Bandit: end", "next");
        String launch = Notation.of(lapse(Lapse.Kind.LAUNCH_MISSED).line());
        String escape = Notation.of(lapse(Lapse.Kind.IN_ENVELOPE).line());
        play("undo", launch, "undo 2", escape);
        assertThat(session.answer(launch).refusal()).isPresent();
    }

    @Test
    void theBetterFlightLeavesALaterEnemyNoLaunch() {
        play("new blank sheets A", "rules off 13", LEAD + "2:2xAIM-9P");
        play("place Bandit MiG-21MF side red at A1015 facing N alt 15 speed 5 load none", "start");
        play("Bandit: end", "Lead: end", "Lead: launch AIM-9P");
        play("undo turn", Notation.of(lapse(Lapse.Kind.LAUNCHED_AT).line()));
        Game game = session.current().game();
        assertThat(ShotFinder.launches(game, game.aircraft("Lead"), game.aircraft("Bandit"), Optional.empty()))
                .allMatch(shot -> shot.percent() == 0);
    }

    @Test
    void itWaitsForTheEndOfAGameWithSecrets() {
        chase("A1016", "2:2xAIM-9L");
        play("rules on 22", "view red");
        String file = session.saveFile().orElseThrow().toString();
        for (String line : List.of("review", "review 1", "review all", "review " + file)) {
            assertThat(session.answer(line).refusal()).as(line).isPresent();
        }
        play("resign red", "review", "review 1", "new blank", "review " + file);
    }

    @Test
    void thePageHoldsItAndItTellsOfItsProgress() {
        chase("A1019", "none");
        play("Bandit: end", "Lead: end", "resign red");
        String better = Notation.of(lapse(Lapse.Kind.GUNS_MISSED).line());
        for (String line : List.of("review", "export html")) {
            List<String> stages = new ArrayList<>();
            session.showProgress(stages::add);
            assertThat(String.join("\n", play(line).printed())).as(line).contains(better);
            assertThat(stages).hasSizeGreaterThan(1).endsWith("");
        }
    }

    @Test
    void aWholeGameFitsOneScreenAndReadsTheSameFromItsFile() {
        play("new H-2", "auto blue novice", "auto red novice", "start", "next", "next", "next", "stop game");
        List<String> screen = play("review").printed();
        assertThat(review().attacks).isNotEmpty();
        assertThat(Lists.map(new Review(session.current(), Turns.ALL, 2, text -> {}).lapses, Lapse::importance))
                .isEqualTo(new Review(session.current(), Turns.ALL, 99, text -> {})
                        .lapses.stream().limit(2).map(Lapse::importance).toList());
        assertThat(screen).hasSizeLessThanOrEqualTo(22);
        String file = session.saveFile().orElseThrow().toString();
        assertThat(play("new blank", "review " + file).printed()).isEqualTo(screen);
    }
}
