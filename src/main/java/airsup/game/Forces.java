package airsup.game;

import airsup.board.Compass;
import airsup.cards.Halves;
import airsup.cards.Seeker;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a scenario leaves to the players.
 *
 * @param opposedBlocs whether one side must be NATO and the other Warsaw Pact
 * @param balance whether the side of lesser value gets the balance award
 * @param secret whether each side sets up unseen by the other
 */
public record Forces(
        List<Allowance> allowances, List<Zone> zones, boolean opposedBlocs, boolean balance, boolean secret) {
    public static final Forces FIXED = new Forces(List.of(), List.of(), false, false, false);

    /**
     * The aircraft that a side or group may choose, and what they may carry.
     *
     * @param flights whether they are split into flights of 2 to 4, all but the first of which enter on a die roll
     * @param otherStores whether they may carry tanks and pods
     * @param bombs the points on each station that has any, if they must carry bombs
     */
    public record Allowance(
            String who,
            Range count,
            int mostTypes,
            boolean flights,
            int mostMissiles,
            Set<Seeker> seekers,
            boolean otherStores,
            Optional<Range> bombs) {}

    /**
     * Where and how aircraft that the players position may start, or enter.
     *
     * @param nearCruise how far the speed may be from the cruise speed, if it is tied to that
     */
    public record Zone(
            String who,
            List<Region> regions,
            Optional<Compass> facing,
            Optional<Halves> speed,
            Optional<Halves> nearCruise,
            boolean oneBand,
            Optional<Spread> spread) {}

    /** How far apart the aircraft of one group may be: from each other, or only from the first. */
    public record Spread(int hexes, int levels, boolean fromLeader) {}

    public Optional<Allowance> allowanceOf(Identity identity) {
        return allowances.stream()
                .filter(allowance -> identity.answersTo(allowance.who))
                .findFirst();
    }

    public Optional<Zone> zoneOf(Identity identity) {
        return zones.stream().filter(zone -> identity.answersTo(zone.who)).findFirst();
    }
}
