package airsup.files;

import java.util.List;

/** The version of its format that a file of corrections or cells gives. One that gives none is 1. */
final class StatedVersion {
    static final String KEY = "format";
    static final int NEWEST = 1;
    static final String LINE = KEY + ": " + NEWEST + "\n";

    private StatedVersion() {}

    /** Comes before any other reading, since what a newer file holds cannot be judged. */
    static void require(Layer file) {
        for (Layer.Entry entry : file.entries()) {
            Layer stated = entry.value();
            if (entry.name().equals(KEY) && !stated.text().equals(Integer.toString(NEWEST))) {
                throw new BadFile(
                        stated.spot().file(),
                        stated.spot().line(),
                        stated.text().matches("[1-9]\\d*")
                                ? "it is in format " + stated.text()
                                        + ", which needs a newer airsup. It was left untouched."
                                : "expected format: " + NEWEST + ".");
            }
        }
    }

    /** The other entries. */
    static List<Layer.Entry> besides(List<Layer.Entry> entries) {
        return entries.stream().filter(entry -> !entry.name().equals(KEY)).toList();
    }
}
