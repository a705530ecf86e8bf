package airsup.miniatures.strike;

/** Bombs or rockets that have landed, as far as their targets are concerned. */
public record Impact(String plane, Size size, boolean saturation) {}
