package airsup.cards;

import airsup.dice.Figure;
import java.util.Optional;

/** Rule 21: the models of radar warning receiver, decoy dispenser and deceptive jammer that are fitted. Only 2e-19.4 uses the active and barrage jammers. */
public record Ecm(
        Optional<Figure<Model>> rwr,
        Optional<Figure<Model>> dds,
        Optional<Figure<Model>> djm,
        Optional<Figure<Model>> ajm,
        Optional<Figure<Model>> bjm) {
    public static final Ecm NONE =
            new Ecm(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** The generations of electronic warfare gear. */
    public enum Model {
        A,
        B,
        C,
        D
    }
}
