package airsup.game;

import airsup.board.Compass;
import airsup.board.Label;
import airsup.board.PlayArea;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.cards.Names;
import airsup.dice.Rule;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A scenario as data. Its first set-up is the default.
 *
 * @param source the name under which its file is kept with a saved game; empty for free play
 */
public record Scenario(String id, String title, String briefing, String source, List<Setup> setups) {

    /**
     * One way to play it: a set-up or a variation.
     *
     * @param first who flies first when Rule 13 is off
     * @param end when the game is over; never, if empty
     * @param outcomes the first that applies is the result; if none does, victory points decide
     */
    @RecordBuilder
    public record Setup(
            String name,
            String about,
            PlayArea area,
            Set<Rule> rules,
            List<Unit> units,
            Optional<String> first,
            Forces forces,
            List<Marker> markers,
            Optional<Course> course,
            List<Scoring> scoring,
            OptionalInt length,
            Optional<Condition> end,
            List<Outcome> outcomes)
            implements ScenarioSetupBuilder.With {}

    /** An aircraft to be placed. With no name of its own, it is named after its type. */
    @RecordBuilder
    public record Unit(
            Identity identity,
            String type,
            Label label,
            Compass facing,
            int altitude,
            Halves speed,
            List<Load.Request> stores)
            implements ScenarioUnitBuilder.With {}

    /**
     * What the players may choose.
     *
     * @param choosable the sides or groups whose aircraft type is theirs to pick
     * @param opposedBlocs whether one side must be NATO and the other Warsaw Pact
     * @param balance whether the side of lesser value gets the balance award
     * @param unloaded whether the aircraft must carry nothing
     */
    public record Forces(List<String> choosable, boolean opposedBlocs, boolean balance, boolean unloaded) {
        public static final Forces FIXED = new Forces(List.of(), false, false, false);
    }

    /** A blank counter. To fly through the middle of a solid one is to hit the ground. */
    public record Marker(String name, Position position, OptionalInt altitude, boolean solid) {}

    /** A die roll that the scenario calls for, and what a low one means. */
    public record Hazard(String purpose, int need) {}

    /** A result, if its condition holds and its hazard, if it has one, strikes. */
    public record Outcome(
            Condition condition,
            Optional<Hazard> hazard,
            Optional<String> destroys,
            Optional<String> winner,
            String text) {}

    /** Free play, which has every basic rule and no end. */
    public static Scenario blank(PlayArea area) {
        Set<Rule> basic = EnumSet.noneOf(Rule.class);
        for (Rule rule : Rule.values()) {
            if (rule.kind() == Rule.Kind.CHAPTER) {
                basic.add(rule);
            }
        }
        Setup setup = new Setup(
                "free",
                "",
                area,
                Collections.unmodifiableSet(basic),
                List.of(),
                Optional.empty(),
                Forces.FIXED,
                List.of(),
                Optional.empty(),
                List.of(),
                OptionalInt.empty(),
                Optional.empty(),
                List.of());
        return new Scenario("blank", "Free play", "", "", List.of(setup));
    }

    /** Refuses a name that no set-up has. */
    public Setup setup(String name) {
        return setups.stream()
                .filter(setup -> Names.same(setup.name, name))
                .findFirst()
                .orElseThrow(() -> new Refusal(id + " has no set-up called " + name + "."
                        + Names.didYouMean(
                                name, setups.stream().map(Setup::name).toList())));
    }
}
