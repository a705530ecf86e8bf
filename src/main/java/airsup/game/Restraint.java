package airsup.game;

import java.util.Locale;
import java.util.Optional;

/**
 * Something that a scenario keeps some aircraft from doing. Once the condition has held, they are free for good.
 *
 * @param why the end of a sentence, such as "until it detects an enemy"
 */
public record Restraint(String who, Deed deed, Optional<Condition> until, Freed freed, String why) {

    /** What is not allowed. */
    public enum Deed {
        MANEUVER("must fly straight and level"),
        LEAVE_ROUTE("must keep to its plotted route"),
        FIRE("may not fire"),
        FIRE_FIRST("may fire only to answer a head-on attack"),
        FIRE_AT_UNKNOWN("may not fire at an aircraft that is not identified and has not fired"),
        ENGAGE("may not engage a missile"),
        ECM("may not use decoys or jammers");

        private final String inWords;

        Deed(String inWords) {
            this.inWords = inWords;
        }

        public String inWords() {
            return inWords;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Who goes free when the condition holds for one of them. */
    public enum Freed {
        SINGLY,
        BY_GROUP,
        TOGETHER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}
