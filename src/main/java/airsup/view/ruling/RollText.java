package airsup.view.ruling;

import airsup.cards.Severity;
import airsup.dice.Figure;
import airsup.dice.Modifier;
import airsup.dice.Roll;
import airsup.game.report.Report;
import airsup.text.Page;
import airsup.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A roll shown whole: what it is for, the die, each modifier with its rule, and the number needed. */
public final class RollText {
    private RollText() {}

    public static void rolled(Page page, Report.Rolled rolled) {
        Roll roll = rolled.roll();
        String die = title(roll) + ": " + rolled.die().face() + (rolled.die().typed() ? " (typed)" : "");
        String result = roll.need().map(need -> ", against " + need(need)).orElse("")
                + (rolled.outcome().isEmpty() ? "" : ": " + rolled.outcome());
        if (roll.modifiers().size() > 1) {
            modifiers(page.indented(2, die), roll);
            page.indented(4, "= " + roll.total(rolled.die().face()) + result);
        } else {
            String sum = roll.modifiers().isEmpty()
                    ? ""
                    : " " + modifier(roll.modifiers().get(0)) + " = "
                            + roll.total(rolled.die().face());
            page.indented(2, die + sum + result);
        }
    }

    /** The die and what came of it, with no arithmetic. */
    static String result(Report.Rolled rolled) {
        Roll roll = rolled.roll();
        return roll.unit() + " rolls " + rolled.die().face() + " for " + roll.purpose()
                + (rolled.outcome().isEmpty() ? "" : ": " + rolled.outcome()) + ".";
    }

    /** The faces that make it once the modifiers are counted, such as "4 or less: a hit". */
    static String facesNeeded(Roll roll, Roll.Need need) {
        int chances = roll.chances();
        if (chances == 0 || chances == roll.faces().count()) {
            return "any face: " + (chances == 0 ? need.ifNot() : need.ifMade());
        }
        return face(roll, need) + (chances == 1 ? "" : need.orMore() ? " or more" : " or less") + ": " + need.ifMade();
    }

    /** A roll that is still to be made. */
    static void foreseen(Page page, Roll roll) {
        page.indented(
                2,
                title(roll)
                        + roll.need()
                                .map(need -> ": " + need.ifMade() + " if " + need(need) + onTheDie(roll, need) + ", "
                                        + 10 * roll.chances() + "%")
                                .orElse(""));
        modifiers(page, roll);
    }

    /** Without it, a modified roll's number and its chance seem to disagree. */
    private static String onTheDie(Roll roll, Roll.Need need) {
        boolean inDoubt = roll.chances() > 0 && roll.chances() < roll.faces().count();
        return inDoubt && roll.total(0) != 0 ? " (" + face(roll, need) + " on the die)" : "";
    }

    private static int face(Roll roll, Roll.Need need) {
        return need.number() - roll.total(0);
    }

    static void odds(Page page, Report.Odds odds) {
        StringJoiner results = new StringJoiner(", ", ": ", "").setEmptyValue("");
        odds.damage()
                .forEach((result, chance) ->
                        results.add((result == Severity.NONE ? "no effect" : result) + " " + percent(chance)));
        page.indented(2, "Chance to hit " + odds.target() + " " + percent(odds.hit()) + results);
        if (!odds.leaves().isEmpty()) {
            page.indented(
                    2,
                    "With its present damage, a hit leaves it "
                            + odds.leaves().entrySet().stream()
                                    .map(state -> state.getKey() + " " + percent(state.getValue()))
                                    .collect(Collectors.joining(", ")));
        }
    }

    private static String percent(BigDecimal chance) {
        return Words.decimal(chance.movePointRight(2)) + "%";
    }

    private static String title(Roll roll) {
        return roll.unit() + " rolls " + (roll.faces().isUsual() ? "" : roll.faces() + " ") + "for " + roll.purpose()
                + " (" + roll.rule() + ")";
    }

    public static String need(Roll.Need need) {
        return need.number() + (need.orMore() ? " or more" : " or less");
    }

    private static void modifiers(Page page, Roll roll) {
        roll.modifiers().forEach(modifier -> page.indented(6, modifier(modifier)));
    }

    private static String modifier(Modifier modifier) {
        return (modifier.value() >= 0 ? "+" : "") + modifier.value() + " " + modifier.why() + " (" + modifier.rule()
                + ")";
    }

    static List<Figure<?>> figures(Roll roll) {
        List<Figure<?>> figures = new ArrayList<>();
        roll.need().flatMap(Roll.Need::figure).ifPresent(figures::add);
        roll.modifiers().forEach(modifier -> modifier.figure().ifPresent(figures::add));
        return figures;
    }
}
