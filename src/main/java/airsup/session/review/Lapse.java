package airsup.session.review;

import airsup.game.input.Input;

/**
 * A moment at which another line would have done better.
 *
 * @param other the enemy that it concerns
 * @param played the chance of a hit, in percent, as the game went
 * @param better the same after the better line
 */
record Lapse(
        int turn, Kind kind, String aircraft, String other, String weapon, int played, int better, Input.Order line) {
    enum Kind {
        /** A flight had a better gun attack than it made. */
        GUNS_MISSED(1),
        /** A legal launch was passed over. */
        LAUNCH_MISSED(0.4),
        /** A flight ended where an enemy then came and fired. */
        GUNNED(1),
        /** A flight ended where an enemy then launched at it. */
        LAUNCHED_AT(0.8),
        /** A flight ended in an enemy's envelope, but the enemy held its fire. */
        IN_ENVELOPE(0.3);

        /** A missile's odds leave out its target's defense, and so count for less. */
        private final double weight;

        Kind(double weight) {
            this.weight = weight;
        }

        int gainToBeat(double importance) {
            return (int) (importance / weight) + 1;
        }

        boolean isOfMissile() {
            return this != GUNS_MISSED && this != GUNNED;
        }
    }

    /** In points of the chance of a hit. */
    int gain() {
        return Math.abs(better - played);
    }

    double importance() {
        return kind.weight * gain();
    }
}
