package airsup.cards;

import airsup.dice.Figure;
import java.util.Optional;

/** 9.E, 9.I: the modifier for firing at each turn rate that has one, and the kind of radar ranging. */
public record Gunsight(Table<TurnRate, Figure<Integer>> penalties, Optional<Ranging> ranging) {

    /** Regular, computer assisted, or integrated gun ballistics. */
    public enum Ranging {
        RE,
        CA,
        IG
    }
}
