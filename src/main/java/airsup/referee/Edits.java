package airsup.referee;

import airsup.dice.Rule;
import airsup.game.Lists;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.report.Report;
import airsup.rules.Play;
import airsup.rules.scenario.Availability;
import airsup.rules.scenario.Deployment;
import airsup.rules.scenario.ForceSelection;
import airsup.rules.scenario.PatrolRoutes;
import airsup.rules.sighting.Identification;
import airsup.rules.sighting.Sighting;
import airsup.rules.weather.Forecast;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Changes that the players make outside the sequence of play. They overrule the referee. */
final class Edits {
    private Edits() {}

    static void apply(Play play, Input.Edit edit) {
        if (edit instanceof Input.Place place) {
            SetUp.place(play, place.unit());
            Sighting.requireFewEnough(play.game());
        } else if (edit instanceof Input.PickSetup pick) {
            play.cancel(task -> task.kind() == Task.Kind.ROLL_FOR_SET_UP);
            SetUp.change(play, play.game().scenario().setup(pick.name()));
        } else if (edit instanceof Input.Choose choose) {
            ForceSelection.choose(play, choose);
        } else if (edit instanceof Input.Limit limit) {
            Availability.limit(play, limit);
        } else if (edit instanceof Input.Plot plot) {
            PatrolRoutes.plot(play, plot);
        } else if (edit instanceof Input.Rename rename) {
            Deployment.rename(play, rename.unit(), rename.name());
        } else if (edit instanceof Input.Seat seat) {
            Seating.change(play, seat);
        } else if (edit instanceof Input.Switch change) {
            switchRules(play, change);
        } else if (edit instanceof Input.Always always) {
            setHabit(play, always);
        } else if (edit instanceof Input.Hold hold) {
            HeldOrders.give(play, hold.order());
        } else if (edit instanceof Input.Withdraw withdraw) {
            HeldOrders.withdraw(play, withdraw.who());
        } else if (edit instanceof Input.Handle handle) {
            MissileMoves.handle(play, handle);
        } else if (edit instanceof Input.SetWeather set) {
            play.require(Rule.WEATHER);
            Forecast.set(play, set.weather());
        } else if (edit instanceof Input.SetTurn set) {
            play.update(play.game().withTurn(set.turn()));
            play.report(Report.Note.plain("It is now game-turn " + set.turn()).forEveryone());
        } else if (edit instanceof Input.Resign resign) {
            EarlyEnd.resign(play, resign.side());
        } else if (edit instanceof Input.Stop) {
            EarlyEnd.stop(play);
        } else if (edit instanceof Input.SetRows set) {
            LogEntries.write(play, set);
        } else {
            throw new IllegalArgumentException("No rule for " + edit);
        }
    }

    private static void setHabit(Play play, Input.Always always) {
        for (Aircraft aircraft : play.game().addressed(always.who())) {
            play.update(always.habit().map(aircraft::withHabit).orElse(aircraft.withHabits(List.of())));
            play.report(new Report.Overruled(aircraft.name()));
        }
    }

    private static void switchRules(Play play, Input.Switch change) {
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        rules.addAll(play.game().rules());
        if (change.on()) {
            rules.addAll(change.rules());
        } else {
            change.rules().forEach(rules::remove);
        }
        play.update(play.game().withRules(Collections.unmodifiableSet(rules)));
        if (change.on() && change.rules().contains(Rule.SIGHTING)) {
            Sighting.requireFewEnough(play.game());
        }
        List<String> named = Lists.map(
                change.rules(), rule -> change.rules().size() > 4 ? rule.number() : rule + " " + rule.title());
        play.report(Report.Note.plain(
                        named.isEmpty()
                                ? "That is always in play"
                                : (change.on() ? "On: " : "Off: ") + String.join(", ", named))
                .forEveryone());
        IdleSwitches.among(play.game(), change.on() ? change.rules() : List.of())
                .forEach(idle -> play.report(Report.Note.plain(idle).forEveryone()));
        if (Identification.matters(play.game()) && play.game().isInSetUp()) {
            Deployment.disguise(play);
        }
    }
}
