package airsup.cards;

/** Whose aircraft a type is, where a scenario asks for one of each. */
public enum Bloc {
    NATO("NATO"),
    WARSAW_PACT("Warsaw Pact");

    private final String label;

    Bloc(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}
