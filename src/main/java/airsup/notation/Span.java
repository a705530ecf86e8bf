package airsup.notation;

/** Columns of a line, from the first up to the one after the last. */
public record Span(int from, int to) {}
