package airsup.cards;

import airsup.dice.Figure;

/** 14.C, 14.F: the HFPs and decel points of a lag or displacement roll, and the decel points of a vertical one. */
public record RollCosts(Figure<Halves> hfps, Figure<Halves> decel, Figure<Halves> verticalDecel) {}
