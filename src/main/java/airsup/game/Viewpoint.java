package airsup.game;

/** Whose secrets may be shown. */
public sealed interface Viewpoint {

    /** Whether a side's secrets are open from here. */
    boolean knows(String side);

    /** One side's own. */
    record Side(String name) implements Viewpoint {
        @Override
        public boolean knows(String side) {
            return name.equals(side);
        }
    }

    /** A screen that every player is looking at. */
    enum Shared implements Viewpoint {
        NOBODY,
        EVERYBODY;

        @Override
        public boolean knows(String side) {
            return this == EVERYBODY;
        }
    }
}
