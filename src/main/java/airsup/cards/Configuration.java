package airsup.cards;

/** 4.A: clean, half dirty or dirty. */
public enum Configuration {
    CLEAN("CL"),
    HALF("1/2"),
    DIRTY("DT");

    private final String label;

    Configuration(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}
