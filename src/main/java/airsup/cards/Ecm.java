package airsup.cards;

import airsup.dice.Figure;
import java.util.Optional;

/** Rule 21: the models of radar warning receiver, decoy dispenser and deceptive jammer that are fitted. */
public record Ecm(Optional<Figure<Model>> rwr, Optional<Figure<Model>> dds, Optional<Figure<Model>> djm) {

    /** The generations of electronic warfare gear. */
    public enum Model {
        A,
        B,
        C,
        D
    }
}
