package airsup.dice;

import java.util.Locale;

/** Where a figure comes from. The project has the rulebook, but not the box's cards and charts. */
public enum Origin {
    RULEBOOK("stated in the rulebook or its errata"),
    LATER("from the game's later edition; the first may differ"),
    ESTIMATE("model-estimated"),
    YOURS("from your own box");

    private final String meaning;

    Origin(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    public boolean isVouchedFor() {
        return this == RULEBOOK || this == YOURS;
    }

    /** What follows a figure of this origin wherever it is printed. */
    public String mark() {
        return isVouchedFor() ? "" : "~";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
