package airsup.view.game;

import airsup.board.AngleOff;
import airsup.board.Diagrams;
import airsup.board.Pose;
import airsup.cards.MissileData;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Words;
import java.util.List;
import java.util.OptionalInt;

/**
 * How two counters lie, as {@code measure} reports it.
 *
 * @param arc where the first lies off the second's tail, as guns read it
 * @param limited whether the second is in the first's limited arc
 * @param gun the first's range to the second, if that is in its field of fire
 */
public record Measurement(
        String from, String to, int hexes, int levels, int range, AngleOff arc, boolean limited, OptionalInt gun) {

    public static Measurement of(String from, Pose one, String to, Pose other) {
        return new Measurement(
                from,
                to,
                one.hexesTo(other),
                other.altitude() - one.altitude(),
                one.rangeTo(other),
                AngleOff.of(one, other),
                Diagrams.inLimitedArc(one, other.position()),
                Diagrams.gunRange(one, other));
    }

    public String distance() {
        String height = levels == 0
                ? "at the same level"
                : Words.count(Math.abs(levels), "level") + (levels > 0 ? " higher" : " lower");
        return to + " is " + Words.count(hexes, "hex") + " from " + from + " and " + height + ": range " + range + ".";
    }

    public List<Line> text() {
        return new Page()
                .line(distance())
                .line(from + " is " + (arc.isLine() ? "on " : "in ") + to + "'s " + arc.inWords() + " (9.D): a "
                        + MissileData.Aspect.of(arc) + " shot for a missile (15.A).")
                .line(to + " is " + (limited ? "in " : "outside ") + from + "'s limited arc, and "
                        + (gun.isPresent()
                                ? "in its field of fire at range " + gun.getAsInt()
                                : "outside its field of fire")
                        + " (9.B).")
                .lines();
    }
}
