package airsup.cards;

import airsup.dice.Figure;

/** 24.A: the internal fuel, and the points that a game-turn at each power burns. */
public record FuelChart(Figure<Integer> internal, Table<Power, Figure<Halves>> burn) {}
