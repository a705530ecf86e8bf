package airsup.cards;

/** 15.A: a missile's seeker head. */
public enum Seeker {
    E,
    I,
    M,
    A,
    RH,
    AH;

    public boolean seeksHeat() {
        return this != RH && this != AH;
    }
}
