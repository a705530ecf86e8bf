package airsup.cards;

import airsup.dice.Figure;

/** 6.C: accel points for afterburner and military power, and the FPs that idle power and speedbrakes take away. */
public record PowerChart(
        Table<Configuration, Figure<Halves>> afterburner,
        Table<Configuration, Figure<Halves>> military,
        Table<Configuration, Figure<Halves>> idle,
        Table<Configuration, Figure<Halves>> speedbrake,
        Figure<Halves> cruiseSpeed) {}
