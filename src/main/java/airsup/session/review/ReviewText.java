package airsup.session.review;

import airsup.cards.Severity;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Damage;
import airsup.notation.Notation;
import airsup.session.play.Notes;
import airsup.session.replay.Turns;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import airsup.text.Words;
import airsup.view.map.Overview;
import airsup.view.ruling.Summary;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Tells a review: on one screen, in full, or for one game-turn with its map. */
final class ReviewText {
    /** A screen of 24 also holds the typed line and the next prompt. */
    private static final int ROWS = 22;

    static final int FEW_LAPSES = 3;
    static final int MOST_LAPSES = 10;

    /** Luck of less than a light hit and a half is not worth a word. */
    private static final double EVEN = 1.5;

    private final Review review;
    private final Game game;

    ReviewText(Review review) {
        this.review = review;
        this.game = review.match.game();
    }

    /** Gives up the third moment, and then the shots that mattered least, until it fits. */
    List<Line> onOneScreen() {
        int lapses = FEW_LAPSES;
        int shots = review.attacks.size();
        while (true) {
            boolean cut = shots < review.attacks.size() || lapses < review.lapses.size();
            List<Line> lines = new Page()
                    .all(heading())
                    .all(body(shots, lapses))
                    .line("Type review "
                            + review.lapses.stream()
                                    .map(Lapse::turn)
                                    .findFirst()
                                    .orElse(game.turn()) + " for one game-turn with its map"
                            + (cut ? ", or review all for the rest." : "."))
                    .lines();
            if (rows(lines) <= ROWS || shots + lapses == 0) {
                return lines;
            } else if (lapses == FEW_LAPSES || shots == 0) {
                lapses--;
            } else {
                shots--;
            }
        }
    }

    private static int rows(List<Line> lines) {
        return Line.printed(lines).stream()
                .mapToInt(row -> Math.max(1, (row.length() + Page.WIDTH - 1) / Page.WIDTH))
                .sum();
    }

    List<Line> heading() {
        return new Page()
                .line(
                        Role.HEADING,
                        (game.isOver() ? "Ended on game-turn " : "Unfinished, on game-turn ") + game.turn() + "."
                                + game.progress()
                                        .result()
                                        .map(result -> " " + result.text())
                                        .orElse(""))
                .lines();
    }

    List<Line> inFull() {
        return body(review.attacks.size(), MOST_LAPSES);
    }

    List<Line> ofTurn(int turn) {
        Game end = review.timeline.endOf(turn).orElse(game);
        Page page = new Page()
                .all(Overview.picture(end))
                .all(Summary.tell(end, review.timeline.reportsOf(turn)))
                .all(unplayed());
        review.attacks.stream()
                .filter(Attack::rolledToHit)
                .forEach(attack -> page.line(attack.firer() + "'s " + attack.weapon() + " did damage of "
                        + attack.damage() + ", against " + tenths(attack.expected()) + " expected."));
        return page.all(Notes.of(review.match, new Turns(turn, turn)))
                .all(lapses(review.lapses, FEW_LAPSES))
                .lines();
    }

    private List<Line> body(int shots, int lapses) {
        return new Page()
                .all(unplayed())
                .all(shots(shots))
                .all(luck())
                .line(Role.HEADING, lapsesHeading(lapses))
                .all(lapses(review.lapses, lapses))
                .lines();
    }

    private String lapsesHeading(int most) {
        if (review.lapses.isEmpty()) {
            return "No much better line was found.";
        }
        boolean missiles = review.lapses.stream()
                .limit(most)
                .anyMatch(lapse -> lapse.kind().isOfMissile());
        return "What mattered most" + (missiles ? " (a missile's odds are before any defense)" : "");
    }

    private List<Line> unplayed() {
        int count = review.timeline.unplayed();
        return count == 0
                ? List.of()
                : List.of(Line.of("This leaves out " + Words.count(count, "line")
                        + " with dice that cannot be played over today."));
    }

    private List<Line> shots(int most) {
        List<Attack> all = review.attacks;
        if (all.isEmpty()) {
            return List.of(Line.of("Nobody fired."));
        }
        List<List<String>> rows = IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> -Math.max(all.get(i).damage(), all.get(i).expected())))
                .limit(most)
                .sorted()
                .map(i -> row(all.get(i)))
                .toList();
        return new Page()
                .line(
                        Role.HEADING,
                        (most < all.size() ? "The " + most + " weightiest of " + all.size() + " shots" : "Shots")
                                + ", by game-turn, with their chances to hit")
                .all(sideBySide(rows))
                .lines();
    }

    /** In two columns, where there are many and they fit. */
    private static List<Line> sideBySide(List<List<String>> rows) {
        List<Line> single = new Page().table(0, rows).lines();
        int width =
                single.stream().mapToInt(line -> line.toString().length()).max().orElse(0);
        if (rows.size() <= 6 || 2 * width + 2 > Page.WIDTH) {
            return single;
        }
        int height = (rows.size() + 1) / 2;
        return Line.verbatim(IntStream.range(0, height)
                .mapToObj(i -> i + height < rows.size()
                        ? Page.pad(single.get(i), width + 2) + single.get(i + height)
                        : single.get(i).toString())
                .toList());
    }

    private static List<String> row(Attack attack) {
        return List.of(
                String.format(
                        Locale.ROOT,
                        "%2d %s %s at %s",
                        attack.turn(),
                        attack.firer(),
                        attack.weapon(),
                        attack.target()),
                switch (attack.outcome()) {
                    case FAILED_LAUNCH -> "dud";
                    case FLYING -> "in the air";
                    case DECOYED -> "decoyed";
                    case LOST -> "lost";
                    case MISS -> attack.percent() + "% miss";
                    case HIT -> attack.percent() + "% " + hit(attack);
                });
    }

    private static String hit(Attack attack) {
        if (attack.damage() == 0) {
            return "no harm";
        }
        return attack.damage() == attack.room() ? "kill" : "hit " + Damage.NONE.withWeight(attack.damage());
    }

    private List<Line> luck() {
        List<List<String>> rows = Lists.map(review.luck(), luck -> List.of(luck.side(), inWords(luck)));
        return rows.isEmpty()
                ? List.of()
                : new Page()
                        .line(
                                Role.HEADING,
                                "Luck, as damage done (L counts " + weight(Severity.LIGHT) + ", H "
                                        + weight(Severity.HEAVY) + ", C " + weight(Severity.CRIPPLED) + " and a kill "
                                        + weight(Severity.KILLED) + ")")
                        .table(3, rows)
                        .lines();
    }

    private static String inWords(Review.Luck luck) {
        double over = luck.damage() - luck.expected();
        String verdict = Math.abs(over) < EVEN ? "about even" : over > 0 ? "lucky" : "unlucky";
        return (luck.expected() == 0
                        ? "had no chance of any."
                        : luck.damage() + " against " + tenths(luck.expected()) + " expected: " + verdict + ".")
                + (luck.launches() == 0
                        ? ""
                        : " Good launches: " + luck.good() + " against " + tenths(luck.goodExpected()) + ".");
    }

    private static int weight(Severity hit) {
        return Damage.of(hit).weight();
    }

    private static String tenths(double number) {
        return String.format(Locale.ROOT, "%.1f", number);
    }

    /** The most important, in the order of play. */
    private static List<Line> lapses(List<Lapse> lapses, int most) {
        Page page = new Page();
        lapses.stream()
                .limit(most)
                .sorted(Comparator.comparingInt(Lapse::turn))
                .forEach(lapse -> page.hanging(String.format(Locale.ROOT, "%2d ", lapse.turn()), sentence(lapse))
                        .indented(Role.SUGGESTION, 5, Notation.of(lapse.line())));
        return page.lines();
    }

    private static String sentence(Lapse lapse) {
        return lapse.aircraft()
                + switch (lapse.kind()) {
                    case GUNS_MISSED ->
                        " had a gun attack of " + lapse.better() + "% on " + lapse.other() + ", and took "
                                + (lapse.played() == 0 ? "none" : "one of " + lapse.played() + "%") + ". The line:";
                    case LAUNCH_MISSED -> " passed up a missile shot of " + lapse.better() + "%:";
                    case GUNNED ->
                        " gave " + lapse.other() + " a gun attack of " + lapse.played() + "%. This left it "
                                + (lapse.better() == 0 ? "none" : lapse.better() + "% at best") + ":";
                    case LAUNCHED_AT ->
                        " gave " + lapse.other() + " a missile shot of " + lapse.played() + "%. This left it none:";
                    case IN_ENVELOPE ->
                        " ended in " + lapse.other() + "'s " + lapse.weapon() + " envelope (" + lapse.played()
                                + "%). This stayed clear:";
                };
    }
}
