package airsup.view.ruling;

import airsup.cards.MissileChart;
import airsup.cards.Power;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.pilot.missile.Chase;
import airsup.rules.missiles.Missiles;
import airsup.rules.missiles.ShotText;
import airsup.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the missiles that are after an aircraft would do to a flight. */
public final class ChaseView {
    private ChaseView() {}

    /** The fates as a sentence, with what they suppose; or else that the missiles are left out. */
    public static String verdict(Game game, Aircraft target, Optional<Chase> chase) {
        return chase.map(flown -> fates(flown) + "." + supposing(game, target)).orElseGet(() -> leftOut(game, target));
    }

    static String fates(Chase chase) {
        String each = Words.series(Lists.map(chase.fates(), fate -> fate(chase, fate)), "and");
        return Lists.count(chase.fates(), fate -> fate.attack().isPresent()) > 1
                ? each + ", " + ShotText.percent(chase.hit()) + " in all"
                : each;
    }

    private static String fate(Chase chase, Chase.Fate fate) {
        if (fate.attack().isPresent()) {
            return fate.missile() + " has " + ShotText.percent(fate.hit()) + " to hit";
        } else if (fate.coming().isEmpty()) {
            return fate.missile() + " is lost";
        }
        Missile missile = fate.coming().get();
        BigDecimal decoyed = BigDecimal.ONE.subtract(fate.undecoyed());
        return fate.missile() + " is still coming, at range "
                + missile.pose()
                        .rangeTo(
                                chase.ruling().game().aircraft(missile.target()).pose())
                + (decoyed.signum() == 0 ? "" : ", unless decoyed (" + ShotText.percent(decoyed) + ")");
    }

    static String supposing(Game game, Aircraft target) {
        List<String> supposed = new ArrayList<>();
        for (Missile missile : Missiles.after(game, target.name())) {
            if (missile.needsLock()) {
                supposed.add(missile.launcher() + " keeps its lock-on");
            }
            if (missile.manual()) {
                supposed.add(missile.name() + " is flown as the referee would");
            }
        }
        return supposed.isEmpty()
                ? ""
                : " The forecast supposes that "
                        + Words.series(supposed.stream().distinct().toList(), "and") + ".";
    }

    static String leftOut(Game game, Aircraft target) {
        List<Missile> missiles = Missiles.after(game, target.name());
        return "This leaves out " + Words.series(Lists.map(missiles, Missile::name), "and") + ", which may hit"
                + (Lists.all(missiles, missile -> missile.type().isIdentified())
                        ? "."
                        : ": a missile of unknown type cannot be foreseen.");
    }

    /** A warning, if the target is on afterburner in any of these flights and a heat seeker may be after it. */
    static Optional<String> afterburner(Game game, List<Aircraft> flights) {
        Optional<Aircraft> hot = Lists.first(flights, one -> one.power() == Power.AFTERBURNER);
        if (hot.isEmpty()) {
            return Optional.empty();
        }
        MissileChart chart = game.chart(MissileChart.class);
        return Lists.first(
                        Missiles.after(game, hot.get().name()),
                        missile -> !missile.type().isIdentified()
                                || missile.data().seeker().seeksHeat())
                .flatMap(missile -> chart.targetPower()
                        .find(Power.AFTERBURNER)
                        .map(figure -> "Beware of afterburner: " + missile.name()
                                + (missile.type().isIdentified() ? " is" : " may be") + " a heat seeker, and gains "
                                + -figure.value() + " on its roll (15.D)."));
    }
}
