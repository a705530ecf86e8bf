package airsup.dice;

import java.util.Optional;

/** The rules that the referee cites, by the rulebook's numbers. */
public enum Rule {
    SEQUENCE_OF_PLAY("2", "sequence of play"),
    LOCATION("3.B", "location"),
    COLLISIONS("3.E", "collisions", Kind.ADVANCED),
    LOAD_POINTS("4.A", "load points"),
    LOAD_LIMITS("4.C", "load and station limits"),
    FLIGHT_POINTS("5.A", "flight points"),
    TYPES_OF_FLIGHT("5.B", "types of flight"),
    HALF_FPS("5.C", "half FPs", Kind.ADVANCED),
    SPEEDBRAKES("5.D", "speedbrakes", Kind.ADVANCED),
    SPEED_CHANGE("6.B", "changing speed"),
    POWER("6.C", "power settings"),
    NORMAL_POWER("6.C.3", "normal power"),
    IDLE_POWER("6.C.4", "idle power"),
    MAXIMUM_SPEED("6.D", "maximum speed"),
    RAPID_ACCEL("6.E", "rapid accel aircraft", Kind.ADVANCED),
    POWER_RESPONSE("6.F", "rapid power response", Kind.ADVANCED),
    THIN_AIR("6.G", "thrust at high altitude", Kind.ADVANCED),
    TURNING("7.B", "turning"),
    TURN_DRAG("7.C", "turn drag"),
    SUSTAINED_TURNING("7.D", "sustained turning", Kind.ADVANCED),
    ANGLE_OF_BANK("7.E", "angle of bank", Kind.ADVANCED),
    TURNING_SPEED("7.F", "turning and minimum speed", Kind.ADVANCED),
    ALTITUDE("8", "changing altitude", Kind.CHAPTER),
    CEILING("8.A", "ground and ceiling"),
    ZOOM_CLIMB("8.C.1", "zoom climbs"),
    VERTICAL_CLIMB("8.C.2", "vertical climbs"),
    STEEP_DIVE("8.D.1", "steep dives"),
    VERTICAL_DIVE("8.D.2", "vertical dives"),
    GRADUAL_DESCENT("8.E", "gradual descent"),
    HIGH_PITCH_RATE("8.F", "high pitch rate aircraft", Kind.ADVANCED),
    SUSTAINED_CLIMB("8.G", "sustained climbs", Kind.ADVANCED),
    CLIMB_PROCEDURE("8.G.1", "flying a sustained climb"),
    BONUS_VFPS("8.G.3", "bonus VFPs"),
    GUNS("9", "gun combat", Kind.CHAPTER),
    GUN_ATTACKS("9.A", "gun attacks"),
    GUN_RANGE("9.B", "gun range"),
    GUN_PROCEDURE("9.C", "rolling to hit"),
    DEFLECTION("9.D", "angle-off"),
    GUNSIGHTS("9.E", "gunsights and G force"),
    GUN_RESTRICTIONS("9.F", "gun restrictions"),
    TARGET_SIZE("9.G", "target size", Kind.ADVANCED),
    GUNSIGHT_TRACKING("9.H", "gunsight tracking (SSGT)", Kind.ADVANCED),
    RADAR_RANGING("9.I", "radar ranging", Kind.ADVANCED),
    GUN_PODS("9.J", "gun pods", Kind.ADVANCED),
    DAMAGE("10.A", "damage"),
    CUMULATIVE_DAMAGE("10.B", "cumulative damage"),
    PROGRESSIVE_DAMAGE("10.C", "progressive damage", Kind.ADVANCED),
    STALLING("11", "stalling", Kind.CHAPTER),
    STALL_CHECK("11.A", "the stall check"),
    STALLED_FLIGHT("11.B", "stalled flight"),
    DEPARTED_FLIGHT("11.C", "departed flight"),
    SONIC("12", "transonic and supersonic", Kind.CHAPTER),
    TRANSONIC("12.A", "transonic drag"),
    SUPERSONIC("12.B", "supersonic flight"),
    ORDER_OF_FLIGHT("13", "order of flight", Kind.CHAPTER),
    ADVANTAGE("13.A", "positions of advantage"),
    INITIATIVE("13.B", "initiative"),
    FLIGHT_PHASE("13.C", "the flight phase"),
    TAILING("13.D", "tailing", Kind.ADVANCED),
    MANEUVERS("14", "special maneuvers", Kind.CHAPTER),
    PREPARATORY_MOVES("14.A", "maneuvers in general"),
    SLIDES("14.B", "slides"),
    LAG_ROLLS("14.C", "lag rolls"),
    DISPLACEMENT_ROLLS("14.D", "displacement rolls"),
    BARREL_ROLLS("14.E", "barrel rolls"),
    VERTICAL_ROLLS("14.F", "vertical rolls"),
    HALF_ROLL("14.G", "half roll with dive"),
    UNLOADED_DIVES("14.H", "unloaded dives"),
    SNAP_TURNS("14.I", "snap turns"),
    PREP_AT_ALTITUDE("14.J", "longer preparation at altitude", Kind.ADVANCED),
    PITCH_RATE_ROLLS("14.K", "high pitch rate and vertical rolls", Kind.ADVANCED),
    RANDOM_MOVEMENT("solitaire", "random aircraft movement"),
    SCENARIO("scenario", "the scenario's own rules"),
    VICTORY("victory", "victory points and levels");

    /** Whole chapters and advanced rules can be switched on and off. The rest go with their chapter. */
    public enum Kind {
        BASIC,
        CHAPTER,
        ADVANCED
    }

    public static final int CHAPTERS = 24;
    public static final int LAST_FIXED_CHAPTER = 7;

    private final String number;
    private final String title;
    private final Kind kind;

    Rule(String number, String title) {
        this(number, title, Kind.BASIC);
    }

    Rule(String number, String title, Kind kind) {
        this.number = number;
        this.title = title;
        this.kind = kind;
    }

    /** Letter case and the dots do not matter: 7d is 7.D. */
    public static Optional<Rule> numbered(String number) {
        String wanted = number.replace(".", "");
        for (Rule rule : values()) {
            if (rule.number.replace(".", "").equalsIgnoreCase(wanted)) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    /** The switch for a chapter. Damage goes with guns. */
    public static Optional<Rule> switchOf(int chapter) {
        return chapter == 10
                ? Optional.of(GUNS)
                : numbered(Integer.toString(chapter)).filter(rule -> rule.kind == Kind.CHAPTER);
    }

    public String number() {
        return number;
    }

    public String title() {
        return title;
    }

    public Kind kind() {
        return kind;
    }

    @Override
    public String toString() {
        return number;
    }
}
