package airsup.session.review;

import airsup.dice.Rule;
import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.session.play.Match;
import airsup.session.replay.Turns;
import airsup.text.Line;
import java.util.List;
import java.util.function.Consumer;

/** What some game-turns of a game came to. It works from the true game, so it is refused while the screen hides secrets. */
public final class Review {
    final Match match;
    final Timeline timeline;
    final List<Attack> attacks;

    /** The most important first. */
    final List<Lapse> lapses;

    private final List<Attacks.Launch> launches;

    /** What a side's dice gave it, against the mean of all that they could have. Damage is in light hits. */
    record Luck(String side, int damage, double expected, int launches, int good, double goodExpected) {}

    /** It looks only for so many lapses, which is much quicker than to find all. */
    Review(Match match, Turns turns, int mostLapses, Consumer<String> progress) {
        if (match.filter().hides(match.game())) {
            throw new Refusal(
                    Rule.SCENARIO,
                    "A review would give away every side's secrets, so it waits for the end of the game");
        }
        this.match = match;
        this.timeline = Timeline.of(match, turns, progress);
        Attacks all = new Attacks(timeline);
        this.attacks = Lists.filter(all.all(), attack -> turns.hold(attack.turn()));
        this.launches = Lists.filter(all.launches(), launch -> turns.hold(launch.turn()));
        Ranking ranking = new Ranking(mostLapses);
        timeline.steps().stream()
                .map(step -> Turns.of(step.before()))
                .filter(turn -> turn > 0 && turns.hold(turn))
                .distinct()
                .forEach(turn -> {
                    progress.accept("Looking for better lines in game-turn " + turn + " of "
                            + match.game().turn());
                    Lapses.find(timeline, all, turn, ranking);
                });
        this.lapses = ranking.lapses();
    }

    /** For an export. Nothing while the screen hides secrets, or before the start. */
    public static List<Line> inFull(Match match, Turns turns, Consumer<String> progress) {
        return match.filter().hides(match.game()) || match.game().isInSetUp()
                ? List.of()
                : new ReviewText(new Review(match, turns, ReviewText.MOST_LAPSES, progress)).inFull();
    }

    /** Of each side that has rolled to hit or to launch. */
    List<Luck> luck() {
        return Lists.map(attacks.stream().map(Attack::side).distinct().toList(), side -> {
            List<Attack> own = Lists.filter(attacks, attack -> attack.side().equals(side));
            List<Attacks.Launch> tries =
                    Lists.filter(launches, launch -> launch.side().equals(side));
            return new Luck(
                    side,
                    own.stream().mapToInt(Attack::damage).sum(),
                    own.stream().mapToDouble(Attack::expected).sum(),
                    tries.size(),
                    Lists.filter(tries, Attacks.Launch::good).size(),
                    tries.stream().mapToInt(Attacks.Launch::percent).sum() / 100.0);
        });
    }
}
