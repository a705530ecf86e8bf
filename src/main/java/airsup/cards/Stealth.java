package airsup.cards;

import airsup.dice.Figure;

/** What is added to radar search and lock-on rolls against an aircraft, and to a heat seeker's roll to hit it. */
public record Stealth(Figure<Integer> radar, Figure<Integer> heat) {}
