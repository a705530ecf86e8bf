package airsup.board;

/** 8.B: the altitude bands. */
public enum Band {
    LO(7),
    ML(16),
    MH(25),
    HI(35),
    VH(45),
    EH(Integer.MAX_VALUE);

    private static final Band[] ALL = values();

    private final int top;

    Band(int top) {
        this.top = top;
    }

    public static Band of(int altitude) {
        for (Band band : ALL) {
            if (altitude <= band.top) {
                return band;
            }
        }
        return EH;
    }
}
