package airsup.miniatures.battle;

/** Step 2: the tech levels, best first. */
public enum Tech {
    A,
    B,
    C,
    D
}
