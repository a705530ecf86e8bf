package airsup.game;

/** What a player can be asked to decide, in the order of the sequence of play. */
public enum Subject {
    SET_UP("set-up"),
    RETURN_FIRE("return fire"),
    TAILING("tailing"),
    FLIGHT("flight"),
    NEXT("next"),
    NOTHING("game over");

    private final String inWords;

    Subject(String inWords) {
        this.inWords = inWords;
    }

    @Override
    public String toString() {
        return inWords;
    }
}
