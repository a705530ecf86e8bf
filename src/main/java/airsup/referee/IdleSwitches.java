package airsup.referee;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the rules that have been switched on to no effect, because they only change another that is off. */
final class IdleSwitches {
    private IdleSwitches() {}

    /** A sentence for each rule that is missing. */
    static List<String> among(Game game, List<Rule> switchedOn) {
        Map<Rule, List<Rule>> byMissing = new EnumMap<>(Rule.class);
        for (Rule rule : switchedOn) {
            missing(game, rule).findFirst().ifPresent(needed -> byMissing.merge(needed, List.of(rule), Lists::join));
        }
        List<String> sentences = new ArrayList<>();
        byMissing.forEach((needed, idle) -> sentences.add(Words.series(Lists.map(idle, Rule::word), "and")
                + (idle.size() == 1 ? " does" : " do") + " nothing without " + needed.cited() + ", " + needed.title()));
        if (switchedOn.contains(Rule.SIGHTING_BY_RANGE) && game.uses(Rule.SIGHTING)) {
            sentences.add(Rule.SIGHTING_BY_RANGE + " does nothing while " + Rule.SIGHTING.cited() + " is on");
        }
        return sentences;
    }

    private static Stream<Rule> missing(Game game, Rule rule) {
        return basis(rule).flatMap(needed -> game.uses(needed) ? missing(game, needed) : Stream.of(needed));
    }

    private static Stream<Rule> basis(Rule rule) {
        return switch (rule) {
            case RADAR_MISSILES -> Stream.of(Rule.MISSILES, Rule.RADAR);
            case MULTIPLE_LAUNCHES -> Stream.of(Rule.RADAR_MISSILES, Rule.MULTITARGET);
            case ENGAGING, HEAT_SEEKERS, ATTENUATION -> Stream.of(Rule.MISSILES);
            case SEEKERS -> Stream.of(Rule.HEAT_SEEKERS);
            case PROGRAMS, JAMMERS -> Stream.of(Rule.ELECTRONIC_WARFARE);
            // These work without their chapters.
            case PROGRESSIVE_DAMAGE, TAILING -> Stream.empty();
            default ->
                rule.kind() == Rule.Kind.ADVANCED
                        ? Rule.switchOf(Integer.parseInt(rule.number().split("\\.", -1)[0])).stream()
                        : Stream.empty();
        };
    }
}
