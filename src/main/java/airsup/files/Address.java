package airsup.files;

import java.util.Locale;

/**
 * What a place in a card or chart is called, such as "drag HT CL".
 *
 * @param above the path of the table or row that it is in
 * @param unique false within an item of a list, since all the items have the list's path
 */
record Address(String path, String above, boolean unique) {
    static final Address TOP = new Address("", "", true);

    Address below(String name) {
        return new Address(path.isEmpty() ? name : path + " " + name, path, unique);
    }

    Address shared(boolean byItems) {
        return new Address(path, above, !byItems);
    }

    /** A path as it is matched. Its other punctuation counts, since 1.5 is not 15. */
    static String key(String path) {
        return path.toLowerCase(Locale.ROOT).replace('-', ' ');
    }

    /** Whether a path is the other one, or leads further into it. */
    static boolean isWithin(String path, String outer) {
        return outer.isEmpty() || (key(path) + " ").startsWith(key(outer) + " ");
    }
}
