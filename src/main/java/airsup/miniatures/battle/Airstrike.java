package airsup.miniatures.battle;

import airsup.miniatures.Terms;

/** Step 6: the two kinds. */
public enum Airstrike {
    PRECISION,
    AREA;

    @Override
    public String toString() {
        return Terms.of(this);
    }
}
