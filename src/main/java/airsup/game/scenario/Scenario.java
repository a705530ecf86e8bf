package airsup.game.scenario;

import airsup.board.Compass;
import airsup.board.Label;
import airsup.board.PlayArea;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.dice.Rule;
import airsup.game.Lists;
import airsup.game.aircraft.Identity;
import airsup.game.aircraft.Load;
import airsup.game.input.LogEntry;
import airsup.game.report.Refusal;
import airsup.text.Names;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A scenario as data. Its first set-up is the default, unless the dice pick one.
 *
 * @param source the name under which its file is kept with a saved game; empty for free play
 */
public record Scenario(String id, String title, String briefing, String source, List<Setup> setups) {

    /**
     * One way to play it: a set-up or a variation.
     *
     * @param onDie the faces that pick it
     * @param onLowerRoll the side whose rolling lower picks it
     * @param bounded whether play is restricted to the sheets laid
     * @param ground the level of the ground, which an aircraft must stay above
     * @param first the side that flies before all others
     * @param end when the game is over, besides at the end of its length
     * @param outcomes the first that applies is the result; if none does, victory points decide
     */
    @RecordBuilder
    public record Setup(
            String name,
            String about,
            Optional<Range> onDie,
            Optional<String> onLowerRoll,
            PlayArea area,
            boolean bounded,
            int ground,
            Set<Rule> rules,
            List<Unit> units,
            Optional<String> first,
            Forces forces,
            List<Marker> markers,
            Optional<Course> course,
            List<Knowledge> knowledge,
            List<Restraint> restraints,
            List<Exit> exits,
            List<Trigger> triggers,
            List<Scoring> scoring,
            Reckoning reckoning,
            OptionalInt length,
            Optional<Condition> end,
            List<Outcome> outcomes)
            implements ScenarioSetupBuilder.With {
        public Optional<Marker> marker(String typed) {
            return Lists.first(markers, marker -> Names.same(marker.name(), typed));
        }
    }

    /**
     * An aircraft to be placed. With no name of its own, it is named after its type.
     *
     * @param stores empty where it takes whatever suits its allowance
     * @param entries rows of its log that do not start as usual
     */
    @RecordBuilder
    public record Unit(
            Identity identity,
            String type,
            Label label,
            Compass facing,
            int altitude,
            Halves speed,
            Optional<List<Load.Request>> stores,
            List<LogEntry> entries)
            implements ScenarioUnitBuilder.With {}

    /** A blank counter. To fly through the middle of a solid one is to hit the ground. */
    public record Marker(String name, Position position, OptionalInt altitude, boolean solid) {}

    /** What some aircraft know of others at the start. A detection lasts the whole game. */
    public record Knowledge(String who, String whom, Means means) {}

    /** How they know. */
    public enum Means {
        SPOTTED,
        CONTACT,
        DETECTED
    }

    /**
     * How the usual victory points are counted.
     *
     * @param halved the sides that score half for damage
     * @param lastDamager whether, among more than two sides, the last to damage an aircraft scores it
     * @param bingo 24.C: whether the aircraft must have the fuel to get home
     */
    public record Reckoning(List<String> halved, boolean lastDamager, boolean bingo) {
        public static final Reckoning USUAL = new Reckoning(List.of(), false, true);
    }

    /** A result, if its condition holds and its hazard, if it has one, strikes. */
    public record Outcome(
            Condition condition,
            Optional<Hazard> hazard,
            Optional<String> destroys,
            Optional<String> winner,
            String text) {}

    /** Free play, which has no end, and every basic rule but sighting. */
    public static Scenario blank(PlayArea area) {
        Set<Rule> basic = Rule.chaptersThrough(Rule.CHAPTERS);
        basic.remove(Rule.SIGHTING);
        Setup setup = new Setup(
                "free",
                "",
                Optional.empty(),
                Optional.empty(),
                area,
                false,
                0,
                Collections.unmodifiableSet(basic),
                List.of(),
                Optional.empty(),
                Forces.FIXED,
                List.of(),
                Optional.empty(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Reckoning.USUAL,
                OptionalInt.empty(),
                Optional.empty(),
                List.of());
        return new Scenario("blank", "Free play", "", "", List.of(setup));
    }

    public boolean isFreePlay() {
        return source.isEmpty();
    }

    /** Where a die picks among secret set-ups that differ in one side's force alone, that side alone sees the die. */
    public Optional<String> keeperOfSetUp() {
        Setup first = setups.get(0);
        if (first.onDie.isEmpty() || !first.forces.secret()) {
            return Optional.empty();
        }
        List<String> sides = setups.stream()
                .flatMap(setup -> setup.units.stream())
                .filter(unit -> !Lists.all(setups, setup -> setup.units.contains(unit)))
                .map(unit -> unit.identity.side())
                .distinct()
                .toList();
        return sides.size() == 1 ? Optional.of(sides.get(0)) : Optional.empty();
    }

    /** Refuses a name that no set-up has. */
    public Setup setup(String name) {
        return Lists.first(setups, setup -> Names.same(setup.name, name))
                .orElseThrow(() -> new Refusal(id + " has no set-up called " + name + "."
                        + Names.didYouMean(name, Lists.map(setups, Setup::name))));
    }
}
