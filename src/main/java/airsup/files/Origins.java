package airsup.files;

import airsup.dice.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A file states its figures' origin once, and overrides it by path where a figure differs. The longest path wins. */
record Origins(String owner, Origin usual, Map<String, Origin> byPath) {
    static final Origins NONE = new Origins("", Origin.YOURS, Map.of());

    /** Reads {@code origin} and {@code except} from this file alone: a card does not inherit them. */
    static Origins read(String owner, Node file) {
        Map<String, Origin> byPath = new HashMap<>();
        file.find("except").ifPresent(except -> {
            for (String path : except.keys()) {
                byPath.put(Address.key(path), except.get(path).oneOf(Origin.values()));
            }
        });
        return new Origins(owner, file.get("origin").oneOf(Origin.values()), byPath);
    }

    /** All that a correction covers has its origin. */
    Origins after(List<Correction> corrections) {
        Map<String, Origin> changed = new HashMap<>(byPath);
        for (Correction correction : corrections) {
            byPath.keySet().stream()
                    .filter(path -> Address.isWithin(path, correction.path()))
                    .forEach(path -> changed.put(path, correction.origin()));
            changed.put(Address.key(correction.path()), correction.origin());
        }
        return new Origins(owner, usual, changed);
    }

    Origin at(String path) {
        String prefix = Address.key(path);
        while (!byPath.containsKey(prefix) && prefix.contains(" ")) {
            prefix = prefix.substring(0, prefix.lastIndexOf(' '));
        }
        return byPath.getOrDefault(prefix, usual);
    }
}
