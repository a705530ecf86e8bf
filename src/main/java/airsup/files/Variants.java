package airsup.files;

import airsup.cards.Names;
import airsup.dice.Origin;
import airsup.game.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A card that is like another takes that one's corrections as it takes its figures: wherever it has none of its own.
 * They stay stand-ins on it, unless it says that in the box the two are the same card.
 */
public final class Variants {
    static final String SAME_CARD = "same card";

    private Variants() {}

    /** Reads a file under the corrections that hold for it. A table of another's that would spoil it is left out. */
    static <T> T read(Shelf shelf, String path, Corrections all, Function<Corrections, T> reader) {
        return shelf.read(path, file -> {
            List<Correction> passed = passed(shelf, path, file, all, Set.of());
            if (passed.isEmpty()) {
                return reader.apply(all);
            }
            List<Correction> own = all.to(CardIndex.fileName(path));
            Function<List<Correction>, T> taking =
                    taken -> reader.apply(Corrections.NONE.plus(taken).plus(own));
            try {
                return taking.apply(passed);
            } catch (BadFile spoilt) {
                return taking.apply(sound(passed, taking));
            }
        });
    }

    private static List<Correction> sound(List<Correction> passed, Function<List<Correction>, ?> taking) {
        Map<String, List<Correction>> tables = passed.stream()
                .collect(Collectors.groupingBy(one -> words(one).get(0), LinkedHashMap::new, Collectors.toList()));
        List<Correction> sound = List.of();
        for (List<Correction> table : tables.values()) {
            List<Correction> more = Lists.join(sound, table);
            sound = isSound(() -> taking.apply(more) != null) ? more : sound;
        }
        return sound;
    }

    private static boolean isSound(BooleanSupplier reading) {
        try {
            return reading.getAsBoolean();
        } catch (BadFile spoilt) {
            return false;
        }
    }

    /** Under this card's name. A circle of cards is for their reader to report. */
    private static List<Correction> passed(Shelf shelf, String path, Node card, Corrections all, Set<String> visited) {
        if (all.isEmpty() || visited.contains(path)) {
            return List.of();
        }
        String folder = path.substring(0, path.lastIndexOf('/'));
        Optional<String> parent = card.find("like").flatMap(like -> shelf.find(folder, like.text()));
        if (parent.isEmpty()) {
            return List.of();
        }
        Set<String> further = new HashSet<>(visited);
        further.add(path);
        List<Correction> parents = Corrections.NONE
                .plus(shelf.read(parent.get(), file -> passed(shelf, parent.get(), file, all, further)))
                .plus(all.to(CardIndex.fileName(parent.get())))
                .all();
        Origins origins = Origins.read(CardIndex.fileName(path), card);
        List<Correction> passed = new ArrayList<>();
        for (Correction one : parents) {
            if (!states(card.top(), words(one))) {
                standing(one, origins.at(one.path()), card.isYes(SAME_CARD))
                        .ifPresent(origin -> passed.add(one.passedTo(CardIndex.fileName(path), origin)));
            }
        }
        return passed;
    }

    /** How sure the figure is on the variant. Empty where the rulebook gives the variant's. */
    private static Optional<Origin> standing(Correction correction, Origin had, boolean sameCard) {
        if (sameCard && correction.origin() == Origin.YOURS) {
            return Optional.of(Origin.YOURS);
        }
        return switch (had) {
            case RULEBOOK -> Optional.empty();
            case YOURS -> Optional.of(Origin.YOURS);
            case LATER, ESTIMATE -> Optional.of(Origin.ESTIMATE);
        };
    }

    /** Whether a file itself gives the figure at this path, or a row that holds it, or a part of it. */
    private static boolean states(Layer map, List<String> path) {
        for (Layer.Entry entry : map.entries()) {
            for (int words = 1; words <= path.size(); words++) {
                if (entry.name().equals(Names.key(String.join(" ", path.subList(0, words))))
                        && (words == path.size()
                                || !entry.value().is(Layer.Shape.MAP)
                                || states(entry.value(), path.subList(words, path.size())))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<String> words(Correction correction) {
        return List.of(Address.key(correction.path()).split(" ", -1));
    }

    /** The other aircraft that any of these corrections of one card would reach. No game's box reads a card for it. */
    public static List<String> reached(Cardboard cardboard, List<Correction> made) {
        Cardboard box = cardboard.unopened().corrected(cardboard.corrections().plus(made));
        if (made.isEmpty() || !box.aircraftTypes().contains(made.get(0).owner())) {
            return List.of();
        }
        return box.aircraftTypes().stream()
                .filter(type -> !type.equals(made.get(0).owner()) && isSound(() -> takes(box, type, made)))
                .toList();
    }

    private static boolean takes(Cardboard box, String type, List<Correction> made) {
        String path = Shelf.path(Cardboard.AIRCRAFT, type);
        List<Correction> passed =
                box.shelf().read(path, file -> passed(box.shelf(), path, file, Corrections.NONE.plus(made), Set.of()));
        return passed.stream().anyMatch(one -> Catalog.proof(box, type).holds(one));
    }
}
