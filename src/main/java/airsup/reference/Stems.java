package airsup.reference;

/** Cuts English words down so that their forms meet: dive, dives, dived and diving are all "div". */
final class Stems {
    private static final String[] ENDINGS = {"ation", "ment", "ing", "ion", "est", "ate", "ed", "er", "ly"};
    private static final int SHORTEST = 3;

    private Stems() {}

    /** Takes a word in lower case. */
    static String of(String word) {
        String stem = singular(word);
        for (String ending : ENDINGS) {
            // A short word that ends as -ment or -ate does is no form of another: "state" is not from "st".
            int least = ending.equals("ing") || ending.equals("ed") ? SHORTEST : SHORTEST + 1;
            if (stem.length() - ending.length() >= least && stem.endsWith(ending) && !stem.endsWith("eed")) {
                stem = stem.substring(0, stem.length() - ending.length());
            }
        }
        return tidied(stem);
    }

    private static String singular(String word) {
        if (word.length() > 4 && word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        boolean plural = word.length() >= SHORTEST && word.endsWith("s") && !word.endsWith("ss");
        return plural ? word.substring(0, word.length() - 1) : word;
    }

    /** Without what an ending would have changed: a last e, a y for an i, a doubled letter, the at of -ating. */
    private static String tidied(String stem) {
        int last = stem.length() - 1;
        if (last < SHORTEST) {
            return stem;
        }
        if (stem.charAt(last) == 'e' || stem.charAt(last) == stem.charAt(last - 1)) {
            return tidied(stem.substring(0, last));
        }
        if (last > SHORTEST + 1 && stem.endsWith("at")) {
            return tidied(stem.substring(0, last - 1));
        }
        return stem.charAt(last) == 'y' ? stem.substring(0, last) + "i" : stem;
    }
}
