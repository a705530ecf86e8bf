package airsup.pilot.opponent;

import airsup.board.Pose;
import airsup.game.Aircraft;
import airsup.game.Missile;
import airsup.game.Words;
import airsup.pilot.route.Route;
import airsup.rules.flight.Speed;
import airsup.rules.missiles.Missiles;
import java.util.ArrayList;
import java.util.List;

/** What a flight achieves, in a line. */
final class Reasons {
    private Reasons() {}

    static String of(Picture picture, Route flight) {
        Aircraft flown = flight.aircraft();
        if (!flown.isInPlay()) {
            return "It leaves the map"
                    + (picture.errand.isPresent()
                            ? " by " + picture.errand.get().what()
                            : "");
        }
        List<String> reasons = new ArrayList<>();
        List<String> missiles = Missiles.after(picture.game, flown.name()).stream()
                .map(Missile::name)
                .toList();
        if (!missiles.isEmpty()) {
            reasons.add("defends against " + Words.series(missiles, "and"));
        }
        if (flown.gunnery().attacks() > picture.me.aircraft().gunnery().attacks()) {
            reasons.add("takes a gun shot that is worth its ammunition");
        }
        picture.errand.ifPresent(errand -> reasons.add("makes for " + errand.what()));
        picture.foes.stream().findFirst().ifPresent(foe -> reasons.add(standing(picture, flown, foe)));
        reasons.add("leaves speed " + Speed.next(picture.game, flown).speed() + " at altitude "
                + flown.pose().altitude());
        return "It " + Words.series(reasons, "and");
    }

    private static String standing(Picture picture, Aircraft flown, Picture.Fighter foe) {
        Pose there = foe.aircraft().pose();
        Stance mine = Stance.of(picture.game, flown);
        Sightline line = Sightline.of(mine, foe.expected());
        String name = foe.name() + (foe.aircraft().hasFlown() ? "" : " (if it flies straight on)");
        if (picture.me.weapons().launch(mine, foe.expected(), line) > 0) {
            return "points a missile at " + name;
        } else if (line.isAdvantage() && !Sightline.of(foe.expected(), mine).isAdvantage()) {
            return "ends with the advantage over " + name;
        } else if (picture.wantsOut()) {
            return "keeps away from " + foe.name();
        }
        return (line.nose() > 0.5 ? "closes on " : "works for position against ") + foe.name() + ", at range "
                + flown.pose().rangeTo(there);
    }
}
