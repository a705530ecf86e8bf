package airsup.pilot.opponent;

import airsup.cards.MissileData;
import airsup.cards.Power;
import airsup.cards.Seeker;
import airsup.cards.Store;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Choice;
import airsup.rules.missiles.Launches;
import airsup.rules.missiles.Missiles;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** 15.C: which missiles a pilot launches, and at whom. */
final class LaunchChoices {
    /** The game-turns that it keeps missiles for, as one at a time holds an enemy on the defensive for longer. */
    private static final int LONG_FIGHT = 10;

    private final Evaluation evaluation;
    private final Game game;
    private final Aircraft me;

    LaunchChoices(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.game = evaluation.game;
        this.me = evaluation.me.aircraft();
    }

    /** The best first. */
    Stream<Advice> orders() {
        return Launches.prospects(game, me).stream()
                .filter(Launches.Prospect::isLegal)
                .filter(this::isWorthLaunching)
                .sorted(Comparator.comparingDouble(shot ->
                        -chance(shot) / (1 + Missiles.after(game, shot.target()).size())))
                .map(shot -> Advice.of(
                        me,
                        new Choice.Launch(count(shot), Optional.of(shot.type()), Optional.of(shot.target()), false),
                        "Against a target that defends, it puts the chance of a hit at about "
                                + 10 * Math.round(10 * chance(shot)) + "%"));
    }

    private double chance(Launches.Prospect shot) {
        MissileData data = game.box().store(shot.type()).missile().orElseThrow();
        Combatant target = Combatant.of(game, game.aircraft(shot.target()), Power.MILITARY, 0);
        return shot.percent() / 100.0 * Threat.by(evaluation, target).hitChance(data);
    }

    private boolean isWorthLaunching(Launches.Prospect shot) {
        if (evaluation.skill == Skill.NOVICE) {
            return shot.percent() > 0;
        }
        long onTheWay =
                Lists.count(game.sky().missiles(), missile -> missile.target().equals(shot.target()));
        // A radar can illuminate for one target only.
        boolean busy = game.box().store(shot.type()).missile().orElseThrow().seeker() == Seeker.RH
                && game.sky().missiles().stream()
                        .anyMatch(missile -> missile.launcher().equals(me.name())
                                && missile.needsLock()
                                && !missile.target().equals(shot.target()));
        return evaluation.turnsLeft > 0
                && !busy
                && chance(shot) >= evaluation.weight(Weight.LAUNCH) * (1 + 3 * onTheWay);
    }

    /** A pair, where there are missiles enough for the enemies that are left. */
    private int count(Launches.Prospect shot) {
        long ofType = Lists.count(me.load().stores(), store -> store.name().equals(shot.type()));
        boolean plenty = me.load().count(Store.Kind.MISSILE)
                > Math.max(2 * game.enemiesOf(me).size(), Math.min(evaluation.turnsLeft, LONG_FIGHT) / 2);
        return ofType > game.enemiesOf(me).size()
                        && plenty
                        && me.gunnery().launches().isEmpty()
                        && evaluation.skill != Skill.NOVICE
                ? 2
                : 1;
    }
}
