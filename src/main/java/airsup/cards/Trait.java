package airsup.cards;

import java.util.Locale;

/** What the notes and technology sections of a data card say of an aircraft. */
public enum Trait {
    RAPID_ACCEL,
    RAPID_POWER_RESPONSE,
    HIGH_PITCH_RATE,
    SUPERSONIC_DELTA,
    SMOKES,
    IR_UNCAGE,
    LOOK_DOWN,
    TRACK_WHILE_SCAN,
    AUTO_TRACK,
    HUD_INTERFACE,
    TARGET_ID,
    /** Hits on it are rolled one column lighter. */
    STURDY,
    /** It cannot engage a missile, but drops decoys though free. */
    NEVER_ENGAGES,
    TWIN_DISPENSERS,
    // The rest matter only to the second edition's modules.
    LOW_TRANSONIC_DRAG,
    HIGH_TRANSONIC_DRAG,
    GOOD_SUPERSONIC_MANEUVERER,
    POOR_SUPERSONIC_MANEUVERER,
    RECLINED_SEAT,
    COLLISION_COURSE,
    HELMET_SIGHT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
