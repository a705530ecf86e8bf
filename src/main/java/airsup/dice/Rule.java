package airsup.dice;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The rules that the referee cites, by the rulebook's numbers. */
public enum Rule {
    SEQUENCE_OF_PLAY("2", "sequence of play"),
    LOCATION("3.B", "location"),
    COLLISIONS("3.E", "collisions", Kind.ADVANCED),
    LOAD_POINTS("4.A", "load points"),
    WEAPON_STATIONS("4.B", "weapon stations"),
    LOAD_LIMITS("4.C", "load and station limits"),
    STORES_AVAILABILITY("4.D", "asking for pods", Kind.ADVANCED),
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
    MISSILES("15", "air-to-air missiles", Kind.CHAPTER),
    MISSILE_DATA("15.A", "missile data"),
    MISSILE_FLIGHT("15.B", "missile flight"),
    MISSILE_SEGMENTS("15.B.1", "proportional flight"),
    MISSILE_TURNS("15.B.6", "missile turns"),
    LAUNCHING("15.C", "missile launch"),
    LAUNCH_PROCEDURE("15.C.1", "the launch roll"),
    LAUNCH_RESTRICTIONS("15.C.2", "launch restrictions"),
    MISSILE_ATTACK("15.D", "missile attacks"),
    ARMING("15.E", "arming", Kind.ADVANCED),
    ENGAGING("16", "engaging missiles", Kind.CHAPTER),
    ENGAGED_TARGETS("16.A", "engaged aircraft"),
    FREE_TARGETS("16.B", "free aircraft against missiles"),
    HEAT_SEEKERS("17", "heat seeking missiles", Kind.CHAPTER),
    IR_LAUNCH("17.A", "launching a heat seeker"),
    FIELD_OF_VIEW("17.B", "the seeker's field of view"),
    SEEKER_TARGETS("17.C", "several aircraft in view"),
    IR_TRACKING("17.D", "a heat seeker's tracking"),
    IR_CLUTTER("17.E", "ground clutter for heat seekers", Kind.ADVANCED),
    RADAR("18", "air-to-air radar", Kind.CHAPTER),
    RADAR_SEARCH("18.A", "radar searches"),
    SEARCH_LIMITS("18.A.2", "limits on searching"),
    LOCK_ON("18.B", "lock-ons"),
    LOCK_BREAKING("18.B.2", "what breaks a lock-on"),
    MULTITARGET("18.D", "multitarget track", Kind.ADVANCED),
    LOOK_DOWN("18.E", "look-down", Kind.ADVANCED),
    NOSE_ATTITUDE("18.F", "radar vertical limits", Kind.ADVANCED),
    BORESIGHT("18.G", "boresight mode", Kind.ADVANCED),
    AUTO_TRACK("18.H", "auto track mode", Kind.ADVANCED),
    RADAR_MISSILES("19", "radar guided missiles", Kind.CHAPTER),
    RADAR_LAUNCH("19.A", "launching a radar missile"),
    ILLUMINATION("19.B", "illumination"),
    ACTIVE_HOMING("19.C", "active homing"),
    RADAR_TRACKING("19.D", "a radar missile's tracking"),
    MULTIPLE_LAUNCHES("19.E", "launching at several targets", Kind.ADVANCED),
    RADAR_CLUTTER("19.F", "ground clutter for radar missiles", Kind.ADVANCED),
    SIGHTING("20", "visual sighting", Kind.CHAPTER),
    SIGHTING_PROCEDURE("20.A", "spotting"),
    BLIND_ARCS("20.B", "blind and restricted arcs"),
    DETECTION("20.C", "detection"),
    SIGHTING_RANGE("20.D", "range modifiers to spotting", Kind.ADVANCED),
    PAINT("20.E", "paint schemes", Kind.ADVANCED),
    MULTICREW("20.F", "radar operators as lookouts", Kind.ADVANCED),
    SMOKE("20.G", "smoking", Kind.ADVANCED),
    HEADS_UP_DISPLAY("20.H", "HUD interface", Kind.ADVANCED),
    WARNING_RECEIVERS("20.I", "radar warning receivers", Kind.ADVANCED),
    VISUAL_AUGMENTATION("20.J", "visual augmentation systems", Kind.ADVANCED),
    ELECTRONIC_WARFARE("21", "decoys and jammers", Kind.CHAPTER),
    DISPENSER_LOADS("21.B.1", "dispenser loads"),
    DECOYS("21.B.2", "decoying missiles"),
    CHAFF_AGAINST_LOCKS("21.B.3", "chaff against lock-ons"),
    JAMMING_MISSILES("21.C.1", "jammers against missiles"),
    JAMMING_LOCKS("21.C.2", "jammers against lock-ons"),
    ECM_PODS("21.D", "ECM pods", Kind.ADVANCED),
    LIMITED_INTELLIGENCE("22", "limited intelligence", Kind.OPTIONAL),
    AIRCRAFT_ID("22.A", "identifying aircraft", Kind.OPTIONAL),
    MISSILE_ID("22.B", "identifying missiles"),
    TARGET_ID("22.C", "identifying by radar"),
    WEATHER("23", "weather", Kind.OPTIONAL),
    CONTRAILS("23.A", "contrails"),
    CLOUDS("23.B", "haze and cloud"),
    CLOUD_EFFECTS("23.C", "other effects of cloud"),
    FUEL("24", "fuel", Kind.OPTIONAL),
    FUEL_POINTS("24.A", "fuel points"),
    DISENGAGEMENT("24.B", "disengagement"),
    BINGO("24.C", "bingo fuel"),
    SIGHTING_BY_RANGE("simple-sighting", "sighting by range alone, in place of Rule 20", Kind.OPTIONAL),
    AVAILABILITY("availability", "availability by country and year"),
    RANDOM_MOVEMENT("solitaire", "random aircraft movement"),
    SCENARIO("scenario", "the scenario's own rules"),
    VICTORY("victory", "victory points and levels"),

    // The second edition's modules, by its own numbers.
    MACH_EFFECTS("2e-6.6", "supersonic speed effects", "supersonic"),
    GLOC("2e-7.6", "G-induced loss of consciousness", "gloc"),
    ROCKETS("2e-9.3", "air-to-air rockets", "rockets"),
    ATTENUATION("2e-14.6", "missile speed attenuation", "attenuation"),
    SEEKERS("2e-seekers", "seekers' fields of view", "seekers"),
    PROGRAMS("2e-19.2", "decoy programs", "programs"),
    JAMMERS("2e-19.4", "barrage, active and deceptive jammers", "jammers"),

    // The two miniatures aids, by their own pages' numbers.
    STRIKE_SPEEDS("strike 5.1", "aircraft speeds"),
    STRIKE_ALTITUDE("strike 5.2", "altitude"),
    STRIKE_DIVES("strike 5.3", "dives"),
    STRIKE_STRAFING("strike 5.4", "strafing"),
    STRIKE_BOMBING("strike 5.5", "bombing"),
    STRIKE_ANTI_AIRCRAFT("strike 5.6", "anti-aircraft fire"),
    BATTLE_TYPE("battle 1", "battle type"),
    BATTLE_TECH("battle 2", "tech levels"),
    BATTLE_COMMAND("battle 3", "command and discovery"),
    BATTLE_AIRSPACE("battle 4", "local airspace control"),
    BATTLE_AIRSTRIKES("battle 5", "airstrike availability"),
    BATTLE_ASSETS("battle 6", "airstrike assets"),
    BATTLE_DRONES("battle 7", "air littoral assets"),
    BATTLE_AWARENESS("battle 8", "situational awareness"),
    BATTLE_REACTION("battle 13", "troop reaction"),
    BATTLE_WORKS("battle 14", "defensive works"),
    BATTLE_MINES("battle 15", "mine density");

    /** Whole chapters, advanced and optional rules, and modules can be switched on and off. The rest go with their chapter. */
    public enum Kind {
        BASIC,
        CHAPTER,
        ADVANCED,
        OPTIONAL,
        MODULE
    }

    public static final int CHAPTERS = 24;
    public static final int LAST_FIXED_CHAPTER = 7;

    private final String number;
    private final String title;
    private final Kind kind;
    private final String word;

    Rule(String number, String title) {
        this(number, title, Kind.BASIC);
    }

    Rule(String number, String title, Kind kind) {
        this(number, title, kind, number);
    }

    Rule(String number, String title, String module) {
        this(number, title, Kind.MODULE, module);
    }

    Rule(String number, String title, Kind kind, String word) {
        this.number = number;
        this.title = title;
        this.kind = kind;
        this.word = word;
    }

    /** Letter case and the dots do not matter: 7d is 7.D. A module answers to its name as well. */
    public static Optional<Rule> numbered(String number) {
        String wanted = number.replace(".", "");
        for (Rule rule : values()) {
            if (rule.number.replace(".", "").equalsIgnoreCase(wanted) || rule.word.equalsIgnoreCase(number)) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    /** The switch for a chapter. Damage goes with guns. */
    public static Optional<Rule> switchOf(int chapter) {
        if (chapter == 10) {
            return Optional.of(GUNS);
        }
        String number = Integer.toString(chapter);
        for (Rule rule : values()) {
            if (rule.kind != Kind.BASIC && rule.number.equals(number)) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    /** The basic chapters that can be switched, up to this one. */
    public static Set<Rule> chaptersThrough(int last) {
        Set<Rule> chapters = EnumSet.noneOf(Rule.class);
        for (Rule rule : values()) {
            if (rule.kind == Kind.CHAPTER && Integer.parseInt(rule.number) <= last) {
                chapters.add(rule);
            }
        }
        return chapters;
    }

    /** As it stands in brackets after a ruling. A bare number would read as a figure. */
    public String cited() {
        return Character.isDigit(number.charAt(0)) && number.length() <= 2 ? "Rule " + number : number;
    }

    public String number() {
        return number;
    }

    /** What the players switch it by: the name of a module, or else its number. */
    public String word() {
        return word;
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
