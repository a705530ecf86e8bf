package airsup.referee;

import airsup.dice.Rule;
import airsup.game.Input;
import airsup.game.Report;
import airsup.rules.Play;
import airsup.rules.scenario.Deployment;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Changes that the players make outside the sequence of play. They have the last word. */
final class Edits {
    private Edits() {}

    static void apply(Play play, Input.Edit edit) {
        if (edit instanceof Input.Place place) {
            Deployment.place(play, place.unit());
        } else if (edit instanceof Input.PickSetup pick) {
            Deployment.pickSetup(play, pick.name());
        } else if (edit instanceof Input.Choose choose) {
            Deployment.choose(play, choose);
        } else if (edit instanceof Input.Rename rename) {
            Deployment.rename(play, rename);
        } else if (edit instanceof Input.Switch change) {
            switchRules(play, change);
        } else if (edit instanceof Input.SetTurn set) {
            play.update(play.game().withTurn(set.turn()));
            play.report(Report.Note.plain("It is now game-turn " + set.turn()));
        } else if (edit instanceof Input.SetRows set) {
            LogEntries.write(play, set);
        }
    }

    private static void switchRules(Play play, Input.Switch change) {
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        rules.addAll(play.game().rules());
        for (Rule rule : change.rules()) {
            if (change.on()) {
                rules.add(rule);
            } else {
                rules.remove(rule);
            }
        }
        play.update(play.game().withRules(Collections.unmodifiableSet(rules)));
        List<String> named = change.rules().stream()
                .map(rule -> change.rules().size() > 4 ? rule.number() : rule + " " + rule.title())
                .toList();
        play.report(Report.Note.plain(
                named.isEmpty()
                        ? "That is always in play"
                        : (change.on() ? "On: " : "Off: ") + String.join(", ", named)));
    }
}
