package airsup.view.game;

import airsup.cards.Severity;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Decoy;
import airsup.text.Page;
import airsup.text.Words;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where the markers go: those for hits (10.A), lock-ons (18.C), and chaff and flares (21.B.2). */
final class Markers {
    private Markers() {}

    static void changes(Page page, Game before, Game after, BoardView.Change change) {
        Set<String> lockedBefore = lockedOn(before);
        Set<String> lockedAfter = lockedOn(after);
        for (int i = 0; i < after.aircraft().size(); i++) {
            Aircraft now = after.aircraft().get(i);
            boolean locked = lockedAfter.contains(now.name());
            boolean lockChanged = locked != lockedBefore.contains(now.name());
            if (!now.isInPlay() || (!lockChanged && BoardView.isUntouched(before, after, i))) {
                continue;
            }
            before.find(now.name()).filter(Aircraft::isInPlay).ifPresent(was -> {
                if (change != BoardView.Change.UNDONE
                        && now.damage().weight() != was.damage().weight()
                        && now.damage().isAtLeast(Severity.LIGHT)) {
                    change.put(page, "a hit marker", now.name() + " to show " + now.damage());
                }
                if (lockChanged && locked) {
                    change.put(page, "a lock-on marker", now.name());
                } else if (lockChanged) {
                    change.take(page, "the lock-on marker", now.name());
                }
            });
        }
        decoys(page, before, after, change);
    }

    private static Set<String> lockedOn(Game game) {
        Set<String> targets = new HashSet<>();
        for (Aircraft tracker : game.inPlay()) {
            tracker.radarState().locks().forEach(lock -> targets.add(lock.target()));
        }
        return targets;
    }

    /** Within a game-turn, decoys are only added to the end of the list. */
    private static void decoys(Page page, Game before, Game after, BoardView.Change change) {
        List<Decoy> was = before.sky().decoys();
        List<Decoy> now = after.sky().decoys();
        boolean cleared = !was.isEmpty() && (after.turn() != before.turn() || now.size() < was.size());
        if (cleared) {
            change.take(page, "all chaff and flares", "the map");
        }
        Map<String, List<Decoy>> piles = new LinkedHashMap<>();
        for (Decoy decoy : now.subList(cleared ? 0 : was.size(), now.size())) {
            piles.merge(
                    after.area().label(decoy.pose().position()) + ", altitude "
                            + decoy.pose().altitude(),
                    List.of(decoy),
                    Lists::join);
        }
        piles.forEach((place, pile) -> change.put(page, inWords(pile), place));
    }

    private static String inWords(List<Decoy> pile) {
        long chaff = Lists.count(pile, decoy -> decoy.kind() == Decoy.Kind.CHAFF);
        String flares = Words.count(pile.size() - chaff, "flare");
        return chaff == 0 ? flares : chaff + " chaff" + (chaff == pile.size() ? "" : " and " + flares);
    }
}
