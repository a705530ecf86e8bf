package airsup.miniatures.strike;

/** 5.5: the columns of the table of hits. AC is a vehicle's armor class. */
public enum Target {
    INF_OPEN("inf-open"),
    INF_COVER("inf-cover"),
    VEH_OPEN("veh-open"),
    AC_1_TO_3("ac1-3"),
    AC_4_UP("ac4+");

    private final String heading;

    Target(String heading) {
        this.heading = heading;
    }

    @Override
    public String toString() {
        return heading;
    }
}
