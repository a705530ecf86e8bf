package airsup.game;

import airsup.cards.Halves;

/** Rule 9: the shots that the internal gun has fired in the game, and the attacks made this game-turn. */
public record Gunnery(Halves shotsFired, int attacks) {
    public static final Gunnery UNUSED = new Gunnery(Halves.ZERO, 0);
}
