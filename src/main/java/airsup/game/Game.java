package airsup.game;

import airsup.board.Hex;
import airsup.board.Label;
import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.board.Sheet;
import airsup.cards.Box;
import airsup.cards.Chart;
import airsup.dice.Rule;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.game.scenario.Progress;
import airsup.game.scenario.Scenario;
import airsup.text.Names;
import airsup.text.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Everything about one game at one moment.
 *
 * @param rules the chapters and advanced rules that are switched on
 * @param order 13.C: who flies when; the aircraft of one group go in any order
 */
@RecordBuilder
public record Game(
        Box box,
        Scenario scenario,
        Scenario.Setup setup,
        PlayArea area,
        Set<Rule> rules,
        int turn,
        List<Aircraft> aircraft,
        Sky sky,
        List<List<String>> order,
        Agenda agenda,
        Progress progress,
        Log log,
        Seats seats)
        implements GameBuilder.With {

    public <T extends Chart> T chart(Class<T> type) {
        return box.chart(type);
    }

    /** The levels between a counter and the ground. At 0 or less it has crashed. */
    public int height(Pose pose) {
        return pose.altitude() - setup.ground();
    }

    public boolean uses(Rule rule) {
        return rules.contains(rule);
    }

    public boolean isInSetUp() {
        return agenda.endsWith(Task.Kind.SET_UP);
    }

    public boolean isOver() {
        return progress.result().isPresent();
    }

    /** By its exact name, or else as a player might type it. */
    public Optional<Aircraft> find(String name) {
        for (Aircraft one : aircraft) {
            if (one.name().equals(name)) {
                return Optional.of(one);
            }
        }
        return Lists.first(aircraft, one -> Names.same(one.name(), name));
    }

    /** Refuses a name that is nobody's. */
    public Aircraft aircraft(String name) {
        Optional<Aircraft> found = find(name);
        if (found.isEmpty()) {
            throw Refusal.noAircraftCalled(name, Lists.map(aircraft, Aircraft::name));
        }
        return found.get();
    }

    /** Refuses a name that is no missile's. */
    public Missile missile(String name) {
        return sky.missile(name)
                .orElseThrow(() -> new Refusal("No missile in the air is called " + name + "."
                        + Names.didYouMean(name, Lists.map(sky.missiles(), Missile::name))));
    }

    /** The aircraft of this name, side or group, in play or not. */
    public List<Aircraft> all(String who) {
        return Lists.filter(aircraft, one -> one.identity().answersTo(who));
    }

    /** As {@link #all}, but refuses a name that is nobody's. It also takes a list of names, parted by commas. */
    public List<Aircraft> addressed(String who) {
        if (who.contains(",")) {
            return Stream.of(who.split(",", -1))
                    .flatMap(name -> addressed(name.strip()).stream())
                    .distinct()
                    .toList();
        }
        Optional<Aircraft> named = find(who);
        List<Aircraft> all = named.isPresent() ? List.of(named.get()) : all(who);
        return all.isEmpty() ? List.of(aircraft(who)) : all;
    }

    public List<Aircraft> inPlay() {
        return Lists.filter(aircraft, Aircraft::isInPlay);
    }

    public List<Aircraft> enemiesOf(Aircraft one) {
        return Lists.filter(aircraft, other -> one.isEnemyOf(other) && other.isInPlay());
    }

    public List<String> sides() {
        return aircraft.stream().map(Aircraft::side).distinct().toList();
    }

    /** The sides that have an aircraft which takes orders. */
    public List<String> playedSides() {
        return aircraft.stream()
                .filter(one -> !one.isScripted())
                .map(Aircraft::side)
                .distinct()
                .toList();
    }

    public boolean isFlownByPlayers(Aircraft one) {
        return !one.isScripted() && seats.skillOf(one).isEmpty();
    }

    /** With this aircraft in the place of its namesake, or else at the end. */
    public Game with(Aircraft changed) {
        return withAircraft(Lists.put(aircraft, one -> one.name().equals(changed.name()), changed));
    }

    /** Refuses a label that is not on the table. */
    public Position locate(Label label) {
        return area.locate(label).orElseThrow(() -> new Refusal(whyNowhere(label)));
    }

    private String whyNowhere(Label label) {
        List<String> sheets = Lists.map(area.sheets(), Sheet::name);
        for (Hex hex :
                Stream.concat(Stream.of(label.first()), label.second().stream()).toList()) {
            if (area.locate(hex).isPresent()) {
                continue;
            }
            if (hex.sheet().isEmpty() && sheets.size() > 1) {
                return "Say which sheet " + hex + " is on: " + Words.series(sheets, "or") + ".";
            }
            return hex.sheet().isEmpty() || sheets.contains(hex.sheet())
                    ? "There is no hex " + hex + ": a sheet has columns 00 to 20 and rows 01 to 25."
                    : "Sheet " + hex.sheet() + " is not on the table, which has " + Words.series(sheets, "and") + ".";
        }
        return label + " is no hexside: its two hexes do not touch.";
    }
}
