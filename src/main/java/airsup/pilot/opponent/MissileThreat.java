package airsup.pilot.opponent;

import airsup.board.AngleOff;
import airsup.board.Diagrams;
import airsup.cards.MissileChart;
import airsup.cards.MissileData;
import airsup.cards.Power;
import airsup.cards.Trait;
import airsup.cards.TurnRate;
import airsup.dice.Figure;
import airsup.dice.Roll;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Decoy;
import airsup.pilot.model.EndState;
import airsup.pilot.model.Sightline;
import airsup.rules.damage.Hit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What one aircraft's missiles could do to another, wherever the two are. */
final class MissileThreat {
    /** The cosines of the angles within which a heat seeker, and a radar missile, can see. */
    private static final double HEAT_CONE = 0.865;

    private static final double RADAR_CONE = 0.499;

    /** How many missiles come through a defender's turns. */
    private static final double GETS_THROUGH = 0.75;

    private static final int DECOYS_A_DROP = 2;

    private static final Map<MissileData.Aspect, AngleOff> ARCS = Map.of(
            MissileData.Aspect.REAR, AngleOff.ARC_30,
            MissileData.Aspect.SIDE, AngleOff.ARC_90,
            MissileData.Aspect.FRONT, AngleOff.ARC_150);

    private final Game game;
    private final Combatant firer;
    private final Combatant target;
    private final double decoysSpent;
    private final boolean caged;
    private final boolean engages;
    private final boolean own;
    private final boolean armed;
    private final Map<MissileData.Aspect, List<Launch>> launches = new EnumMap<>(MissileData.Aspect.class);

    /**
     * The best launch from one place.
     *
     * @param harm in victory points, with duds and decoys allowed for
     * @param pins the chance that its target must spend the next game-turn engaged
     */
    record Shot(double harm, double pins) {
        static final Shot NONE = new Shot(0, 0);
    }

    /** One type of missile from one side of the target. */
    private final class Launch {
        final boolean heat;
        final int least;
        final int most;
        final int turns;
        final int speed;
        final int launchRoll;
        final TurnRate launchG;
        final double hits;

        /** The harm that it does if it arrives: close in, from farther off, and to one who has not seen it. */
        final double near;

        final double far;
        final double unseen;

        Launch(MissileData data, MissileData.Aspect aspect) {
            MissileChart chart = game.chart(MissileChart.class);
            int angleOff = chart.angleOff()
                    .get(Objects.requireNonNull(ARCS.get(aspect)))
                    .get(data.seeker())
                    .value();
            this.heat = data.seeker().seeksHeat();
            this.least = data.envelope()
                    .find(aspect)
                    .map(range -> range.least().value())
                    .orElse(0);
            this.most = data.envelope()
                    .find(aspect)
                    .map(range -> range.most().value())
                    .orElse(0);
            this.turns = data.flightTime().value();
            this.speed = data.speed().get(firer.aircraft().pose().band()).value();
            this.launchRoll = data.launchRoll().value();
            this.launchG = data.launchG().value();
            double through = target.aircraft().isScripted() ? 1 : GETS_THROUGH;
            this.hits = through * Math.min(0.9, chance(data.proximity().orElse(data.direct()), angleOff));
            double defended = through * harm(data, angleOff);
            this.near = defended * undecoyed(data, DECOYS_A_DROP);
            this.far = defended * undecoyed(data, 2 * DECOYS_A_DROP);
            int exhaust = heat
                    ? chart.targetPower()
                            .find(Power.MILITARY)
                            .map(Figure::value)
                            .orElse(0)
                    : 0;
            this.unseen =
                    harm(data, angleOff + exhaust + chart.targetNotEngaged().value());
        }

        /** The chance of a good launch from here; 0 if it is not allowed. */
        double launched(EndState from, EndState to, Sightline line) {
            int range = from.rangeTo(to);
            boolean seen = !heat
                    || (line.nose() > HEAT_CONE
                            && (!caged
                                    || Diagrams.inLimitedArc(
                                            from.pose(), to.pose().position())));
            int strain = 2 * Math.max(0, from.rate().compareTo(launchG));
            return range >= least && range <= most && seen ? Math.max(0, launchRoll - strain) / (double) Roll.FACES : 0;
        }

        /** 15.B.1: its FPs for each of the target's. From any nearer, it arrives after only one drop of decoys. */
        double segment(EndState from, EndState to) {
            return Math.ceil((speed + from.speed()) / Math.max(1, to.fps()));
        }

        /** The chance that it catches a target that may run. */
        double arrives(EndState from, EndState to, Sightline line) {
            double spare = turns * (speed - to.speed() * Math.max(-0.3, line.tail())) + from.speed() - line.range();
            return Math.max(0.1, Math.min(1, (spare + 2) / 8));
        }
    }

    MissileThreat(Evaluation evaluation, Combatant firer, Combatant target) {
        this.game = evaluation.game;
        this.firer = firer;
        this.target = target;
        this.decoysSpent = evaluation.weight(Weight.DECOYS_SPENT);
        this.caged = !firer.aircraft().card().has(Trait.IR_UNCAGE);
        this.engages =
                !target.aircraft().isScripted() && !target.aircraft().card().has(Trait.NEVER_ENGAGES);
        this.own = !firer.aircraft().isEnemyOf(evaluation.me.aircraft());
        for (MissileData.Aspect aspect : MissileData.Aspect.values()) {
            List<Launch> open = new ArrayList<>();
            for (MissileData data : firer.weapons().missiles()) {
                boolean guided = data.seeker().seeksHeat()
                        || firer.aircraft().radarState().isLockedOn(target.name());
                if (guided && data.envelope().find(aspect).isPresent()) {
                    open.add(new Launch(data, aspect));
                }
            }
            launches.put(aspect, open);
        }
        this.armed = launches.values().stream().anyMatch(open -> !open.isEmpty());
    }

    private static double chance(MissileData.Warhead warhead, int modifier) {
        return Math.max(0, Math.min(Roll.FACES, warhead.toHit().value() - modifier)) / (double) Roll.FACES;
    }

    /** 15.D: of an attack with this modifier. */
    private double harm(MissileData data, int modifier) {
        double direct = chance(data.direct(), modifier);
        return direct * harm(data.direct())
                + data.proximity()
                        .map(near -> Math.max(0, chance(near, modifier) - direct) * harm(near))
                        .orElse(0.0);
    }

    private double harm(MissileData.Warhead warhead) {
        return Evaluation.harm(game, new Hit(target.aircraft(), warhead.rating()), target);
    }

    /** Against up to so many decoys, with what it is worth to use them up. One whose stock is a secret has a drop. */
    private double undecoyed(MissileData data, int most) {
        Aircraft aircraft = target.aircraft();
        boolean heat = data.seeker().seeksHeat();
        int stock = aircraft.identity().veiled()
                ? DECOYS_A_DROP
                : aircraft.defense().stock(heat ? Decoy.Kind.FLARE : Decoy.Kind.CHAFF);
        double ignored = 1 - (heat ? data.flare() : data.chaff()).value() / (double) Roll.FACES;
        return aircraft.isScripted() ? 1 : Math.min(1, Math.pow(ignored, Math.min(most, stock)) + decoysSpent);
    }

    boolean isArmed() {
        return armed;
    }

    private List<Launch> bearing(EndState from, EndState to, Sightline line) {
        boolean bears = armed
                && line.nose() > RADAR_CONE
                && from.rate() != TurnRate.ET
                && from.type().bearsOn(line.above(), from.hexesTo(to));
        return bears ? launches.getOrDefault(line.aspect(), List.of()) : List.of();
    }

    /**
     * At the end of a game-turn.
     *
     * @param watched whether the target can look toward the launch, without which it cannot engage (Rule 16)
     */
    Shot best(EndState from, EndState to, Sightline line, Readiness readiness, boolean watched) {
        Shot best = Shot.NONE;
        List<Launch> open = bearing(from, to, line);
        for (int i = 0; i < open.size(); i++) {
            Launch launch = open.get(i);
            double launched = readiness.launches(launch.heat) ? launch.launched(from, to, line) : 0;
            if (launched > 0) {
                double turns = Math.max(1, line.range() / (launch.speed + from.speed()));
                double harm = !watched && turns == 1
                        ? launch.unseen
                        : from.rangeTo(to) < launch.segment(from, to) ? launch.near : launch.far;
                // There is time to turn away from an enemy's long shot after it is made.
                harm *= launched * launch.arrives(from, to, line) / (own ? 1 : turns * turns);
                best = harm > best.harm ? new Shot(harm, engages && turns == 1 ? launched : 0) : best;
            }
        }
        return best;
    }

    /** The harm of a heat seeker from a place that is picked at random. */
    double usualHarm() {
        double sum = 0;
        for (List<Launch> open : launches.values()) {
            sum += open.stream()
                    .mapToDouble(launch -> launch.heat ? launch.near * launch.launchRoll / Roll.FACES : 0)
                    .max()
                    .orElse(0);
        }
        return sum / launches.size();
    }

    /** The chance that the best launch from here hits a target with no decoys. */
    double hits(EndState from, EndState to, Sightline line) {
        double best = 0;
        for (Launch launch : bearing(from, to, line)) {
            best = Math.max(best, launch.launched(from, to, line) * launch.hits * launch.arrives(from, to, line));
        }
        return best;
    }

    /** The same for one missile, if it is well launched now. */
    double hitChance(MissileData data) {
        Sightline line = Sightline.of(firer.now(), target.now());
        Launch launch = new Launch(data, line.aspect());
        return launch.hits * launch.arrives(firer.now(), target.now(), line);
    }
}
