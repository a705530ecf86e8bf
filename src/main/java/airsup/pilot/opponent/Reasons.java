package airsup.pilot.opponent;

import airsup.board.Pose;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.game.scenario.Scoring;
import airsup.pilot.model.EndState;
import airsup.pilot.model.Sightline;
import airsup.pilot.route.Route;
import airsup.rules.missiles.Launches;
import airsup.rules.missiles.Missiles;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Explains a chosen flight in one sentence, for {@code hint} and {@code why}. */
final class Reasons {
    private Reasons() {}

    static String of(Evaluation evaluation, Route flight) {
        Aircraft flown = flight.aircraft();
        if (!flown.isInPlay()) {
            return "It leaves the map"
                    + (evaluation.objective.isPresent()
                            ? " by " + evaluation.objective.get().what()
                            : "");
        }
        List<String> reasons = new ArrayList<>();
        List<String> missiles = Lists.map(Missiles.after(evaluation.game, flown.name()), Missile::name);
        if (!missiles.isEmpty()) {
            reasons.add("defends against " + Words.series(missiles, "and"));
        }
        if (flown.gunnery().attacks() > evaluation.me.aircraft().gunnery().attacks()) {
            boolean scores = Objective.pointsFor(evaluation.game, flown, Scoring.Event.GUN_ATTACK) > 0;
            reasons.add("takes a gun shot that " + (scores ? "scores even if it misses" : "is worth its ammunition"));
        }
        evaluation.objective.ifPresent(objective -> reasons.add("makes for " + objective.what()));
        evaluation.duels().stream().findFirst().ifPresent(duel -> reasons.add(position(evaluation, flown, duel)));
        return "It " + (reasons.isEmpty() ? "keeps its energy" : Words.series(reasons, "and"));
    }

    private static String position(Evaluation evaluation, Aircraft flown, Duel duel) {
        Combatant foe = duel.foe;
        Pose there = foe.aircraft().pose();
        EndState mine = EndState.of(evaluation.game, flown);
        Sightline line = Sightline.of(mine, duel.expected());
        String name = foe.name()
                + (foe.aircraft().hasFlown()
                        ? ""
                        : duel.isPredictable() ? " (if it goes on as it has)" : " (if it flies straight on)");
        if (duel.missiles().hits(mine, duel.expected(), line) > 0 && Launches.isLeftOpen(evaluation.game, flown)) {
            // A hint goes on to name the best launch, which may be at another who has flown.
            return "points a missile at "
                    + (foe.aircraft().hasFlown() && evaluation.foes.size() > 1 ? "an enemy" : name);
        } else if (line.isAdvantage() && !Sightline.of(duel.expected(), mine).isAdvantage()) {
            return "ends with the advantage over " + name;
        } else if (evaluation.wantsToLeave()) {
            return "keeps away from " + foe.name();
        }
        int range = flown.pose().rangeTo(there);
        boolean closes =
                line.nose() > 0.5 && range < evaluation.me.aircraft().pose().rangeTo(there);
        return (closes ? "closes on " : "works for position against ") + foe.name() + ", at range " + range;
    }
}
