package airsup.game;

import java.math.BigDecimal;

/**
 * A scenario's extra victory points: each time that this happens to one of these aircraft, its side scores.
 *
 * @param byEnemyModifier whether they are multiplied by the highest victory point modifier among the enemy's aircraft
 */
public record Scoring(String who, Event event, BigDecimal points, boolean byEnemyModifier) {

    /** What scores. */
    public enum Event {
        TURN_SURVIVED("game-turn survived"),
        GUN_ATTACK("gun attack");

        private final String inWords;

        Event(String inWords) {
            this.inWords = inWords;
        }

        @Override
        public String toString() {
            return inWords;
        }
    }
}
