package airsup.game;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * How far the scenario has come.
 *
 * @param gates how many gates of the course are behind the aircraft
 * @param missed the markers that were passed on the wrong side
 */
@RecordBuilder
public record Progress(int gates, List<String> missed, List<Award> awards, Optional<Result> result)
        implements ProgressBuilder.With {
    public static final Progress NONE = new Progress(0, List.of(), List.of(), Optional.empty());

    /** Victory points for one reason. */
    public record Award(String side, String why, int times, BigDecimal each) {

        public BigDecimal points() {
            return each.multiply(BigDecimal.valueOf(times));
        }
    }

    /**
     * How the game ended.
     *
     * @param level such as "decisive", where points decided it
     */
    public record Result(Optional<String> winner, Optional<String> level, String text) {}

    /** Awards for the same reason add up. */
    public Progress plus(Award award) {
        for (int i = 0; i < awards.size(); i++) {
            Award had = awards.get(i);
            if (had.side.equals(award.side) && had.why.equals(award.why) && had.each.compareTo(award.each) == 0) {
                return withAwards(
                        Lists.with(awards, i, new Award(had.side, had.why, had.times + award.times, had.each)));
            }
        }
        return withAwards(Lists.plus(awards, award));
    }
}
