package airsup.cards;

import java.util.Optional;

/** 7.A: the rates of turn, gentlest first. */
public enum TurnRate {
    EZ,
    TT,
    HT,
    BT,
    ET;

    private final Optional<TurnRate> present = Optional.of(this);

    public boolean isHarderThan(TurnRate other) {
        return compareTo(other) > 0;
    }

    /** One that all moves share, since a long game keeps very many. */
    public Optional<TurnRate> asOptional() {
        return present;
    }
}
