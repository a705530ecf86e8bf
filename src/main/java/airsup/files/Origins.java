package airsup.files;

import airsup.dice.Figure;
import airsup.dice.Origin;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** A file states its figures' origin once, and overrides it by path where a figure differs. The longest path wins. */
record Origins(String owner, Origin usual, Map<String, Origin> byPath) {
    static final Origins NONE = new Origins("", Origin.YOURS, Map.of());

    /** Reads {@code origin} and {@code except} from this file alone: a card does not inherit them. */
    static Origins read(String owner, Node file) {
        Map<String, Origin> byPath = new HashMap<>();
        file.find("except").ifPresent(except -> {
            for (String path : except.keys()) {
                byPath.put(path.toLowerCase(Locale.ROOT), except.get(path).oneOf(Origin.values()));
            }
        });
        return new Origins(owner, file.get("origin").oneOf(Origin.values()), byPath);
    }

    <T> Figure<T> figure(T value, String path) {
        String prefix = path.toLowerCase(Locale.ROOT);
        while (!byPath.containsKey(prefix) && prefix.contains(" ")) {
            prefix = prefix.substring(0, prefix.lastIndexOf(' '));
        }
        return new Figure<>(value, byPath.getOrDefault(prefix, usual), owner + " " + path);
    }
}
