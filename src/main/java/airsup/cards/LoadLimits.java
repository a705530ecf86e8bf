package airsup.cards;

import airsup.dice.Figure;

/** 4.A, 4.C: the most load points for a clean and a half dirty aircraft, and the most pounds. */
public record LoadLimits(Figure<Integer> clean, Figure<Integer> half, Figure<Integer> pounds) {

    public Configuration configuration(Halves loadPoints) {
        if (loadPoints.ceil() <= clean.value()) {
            return Configuration.CLEAN;
        }
        return loadPoints.ceil() <= half.value() ? Configuration.HALF : Configuration.DIRTY;
    }
}
