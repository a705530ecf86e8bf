package airsup.pilot.opponent;

import airsup.cards.MissileData;
import airsup.cards.Seeker;
import airsup.cards.Store;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Choice;
import airsup.rules.damage.Hit;
import airsup.rules.missiles.Launches;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** 15.C: which missiles a pilot launches, and at whom. */
final class LaunchChoices {
    /** The game-turns that it keeps missiles for, as one at a time holds an enemy on the defensive for longer. */
    private static final int LONG_FIGHT = 10;

    /** The game-turns that it takes to lock on to a target and see a missile on its way. */
    private static final int TURNS_A_SALVO = 2;

    /** What a launch is still worth if it keeps the radar from other enemies. */
    private static final double TIED_UP = 0.5;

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
                .sorted(Comparator.comparingDouble(shot -> -worth(shot)))
                .map(shot -> Advice.of(
                        me,
                        new Choice.Launch(count(shot), Optional.of(shot.type()), Optional.of(shot.target()), false),
                        "Against a target that defends, it puts the chance of a hit at about "
                                + 10 * Math.round(10 * chance(shot)) + "%"));
    }

    private double chance(Launches.Prospect shot) {
        Combatant target = evaluation.targets.named(shot.target());
        return shot.percent() / 100.0 * new MissileThreat(evaluation, evaluation.me, target).hitChance(data(shot));
    }

    private MissileData data(Launches.Prospect shot) {
        return game.box().store(shot.type()).missile().orElseThrow();
    }

    private long onTheWay(Launches.Prospect shot) {
        return Lists.count(game.sky().missiles(), missile -> missile.target().equals(shot.target()));
    }

    /** For choosing between shots: each counts for a direct hit, shared with the missiles that are on their way. */
    private double worth(Launches.Prospect shot) {
        Combatant target = evaluation.targets.named(shot.target());
        double harm = Evaluation.harm(
                game, new Hit(target.aircraft(), data(shot).direct().rating()), target);
        return chance(shot) * harm * (tiesUpRadar(shot) ? TIED_UP : 1) / (1 + onTheWay(shot));
    }

    /** Whether it must be illuminated for more than a game-turn, while other enemies wait for the radar. */
    private boolean tiesUpRadar(Launches.Prospect shot) {
        return data(shot).seeker() == Seeker.RH
                && game.enemiesOf(me).size() > 1
                && me.pose().rangeTo(game.aircraft(shot.target()).pose())
                        > data(shot).speed().get(me.pose().band()).value()
                                + 2 * me.speed().floor();
    }

    /** Whether the target will reach its objective before these missiles could be launched one at a time. */
    private boolean isPressed(Launches.Prospect shot) {
        Combatant target = evaluation.targets.named(shot.target());
        boolean heat = data(shot).seeker().seeksHeat();
        long missiles = Lists.count(
                me.load().stores(),
                store -> store.missile()
                        .filter(data -> data.seeker().seeksHeat() == heat)
                        .isPresent());
        // 19.E: the second missile is better spent on another target.
        boolean splits = data(shot).seeker() == Seeker.AH
                && game.uses(Rule.MULTIPLE_LAUNCHES)
                && me.radarState().locks().size() > 1;
        return !splits
                && Objective.of(game, target.aircraft())
                        .filter(objective ->
                                objective.distance(target.now()) / target.now().speed() < TURNS_A_SALVO * missiles)
                        .isPresent();
    }

    private boolean isWorthLaunching(Launches.Prospect shot) {
        if (evaluation.skill == Skill.NOVICE) {
            return shot.percent() > 0;
        }
        // A radar can illuminate for one target only.
        boolean busy = data(shot).seeker() == Seeker.RH
                && game.sky().missiles().stream()
                        .anyMatch(missile -> missile.launcher().equals(me.name())
                                && missile.needsLock()
                                && !missile.target().equals(shot.target()));
        return evaluation.turnsLeft > 0
                && !busy
                && chance(shot) >= evaluation.weight(Weight.LAUNCH) * (1 + 3 * onTheWay(shot));
    }

    /** A pair, where there are missiles enough for the enemies that are left, or no time to use them singly. */
    private int count(Launches.Prospect shot) {
        long ofType = Lists.count(me.load().stores(), store -> store.name().equals(shot.type()));
        // Radar missiles are no reserve for a close fight.
        long stock = data(shot).seeker().seeksHeat() ? ofType : me.load().count(Store.Kind.MISSILE);
        boolean plenty =
                stock > Math.max(2 * game.enemiesOf(me).size(), Math.min(evaluation.turnsLeft, LONG_FIGHT) / 2);
        return ((ofType > game.enemiesOf(me).size() && plenty) || (ofType > 1 && isPressed(shot)))
                        && me.gunnery().launches().isEmpty()
                        && evaluation.skill != Skill.NOVICE
                ? 2
                : 1;
    }
}
