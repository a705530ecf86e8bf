package airsup.cards;

/** 10.A: how badly an aircraft is damaged. Only the worst of its hits restricts it. */
public enum Severity {
    NONE("none", "undamaged"),
    LIGHT("L", "lightly damaged"),
    TWO_LIGHT("2L", "lightly damaged"),
    HEAVY("H", "heavily damaged"),
    CRIPPLED("C", "crippled"),
    KILLED("killed", "destroyed");

    private final String label;
    private final String inWords;

    Severity(String label, String inWords) {
        this.label = label;
        this.inWords = inWords;
    }

    /** As the tables know it, for which two light hits are light damage. */
    public Severity asHit() {
        return this == TWO_LIGHT ? LIGHT : this;
    }

    public boolean isAtLeast(Severity other) {
        return compareTo(other) >= 0;
    }

    public String inWords() {
        return inWords;
    }

    @Override
    public String toString() {
        return label;
    }
}
