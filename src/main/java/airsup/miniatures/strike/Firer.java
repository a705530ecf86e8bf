package airsup.miniatures.strike;

/** 5.6: the weapons that fire at aircraft. */
public enum Firer {
    INFANTRY("inf"),
    HMG("hmg"),
    MM_20("20mm"),
    MM_37("37mm"),
    MM_40("40mm"),
    MM_88_UP("88mm+");

    private final String heading;

    Firer(String heading) {
        this.heading = heading;
    }

    @Override
    public String toString() {
        return heading;
    }
}
