package airsup.cards;

/** 6.C: the power settings. */
public enum Power {
    AFTERBURNER("ab", "afterburner"),
    MILITARY("mil", "military power"),
    NORMAL("normal", "normal power"),
    IDLE("idle", "idle power");

    private final String word;
    private final String inWords;

    Power(String word, String inWords) {
        this.word = word;
        this.inWords = inWords;
    }

    public boolean givesThrust() {
        return this == AFTERBURNER || this == MILITARY;
    }

    public String inWords() {
        return inWords;
    }

    @Override
    public String toString() {
        return word;
    }
}
