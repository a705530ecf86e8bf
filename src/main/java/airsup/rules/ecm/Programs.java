package airsup.rules.ecm;

import airsup.cards.MissileData;
import airsup.cards.ProgramChart;
import airsup.cards.Radar;
import airsup.dice.Figure;
import airsup.dice.Modifier;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Program;
import airsup.game.report.Refusal;
import airsup.rules.Dispenser;
import airsup.rules.Play;
import airsup.rules.radar.Coverage;
import airsup.text.Line;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** 2e-19.2: what a decoy program does, from when it is paid for until the next game-turn's flights. */
public record Programs(Game game) implements Dispenser {

    private Program levels(Aircraft aircraft) {
        return aircraft.ecmState().runningSince(game.turn() - 1);
    }

    @Override
    public void dropByHand(Play play, Aircraft aircraft, int bundles) {
        if (bundles > 0) {
            throw new Refusal(
                    Rule.PROGRAMS,
                    "Chaff breaks a lock-on only as part of a program, such as " + Line.unbroken("program 4/2/0"));
        }
    }

    @Override
    public void run(Play play) {
        play.game().inPlay().forEach(aircraft -> Programming.pay(play, aircraft));
    }

    /** What one kind of decoy does to one radar. */
    private record Effect(LockBreaking.Means decoy, Figure<Integer> number) {}

    private List<Effect> effects(Aircraft target, Radar.Arc arc) {
        boolean narrow = arc.compareTo(Radar.Arc.FROM_180) <= 0;
        return Stream.concat(
                        effect(
                                LockBreaking.Means.CHAFF,
                                narrow ? ProgramChart.Row.NARROW_CHAFF : ProgramChart.Row.WIDE_CHAFF,
                                levels(target).chaff()),
                        effect(
                                LockBreaking.Means.MINI_JAMMERS,
                                narrow ? ProgramChart.Row.NARROW_JAMMER : ProgramChart.Row.WIDE_JAMMER,
                                levels(target).jammers()))
                .filter(effect -> effect.number.value() > 0)
                .toList();
    }

    private Stream<Effect> effect(LockBreaking.Means decoy, ProgramChart.Row row, int level) {
        return level == 0
                ? Stream.empty()
                : Stream.of(new Effect(
                        decoy, game.chart(ProgramChart.class).effect().get(row).get(level - 1)));
    }

    @Override
    public void breakLocks(Play play, Aircraft aircraft) {
        for (TrackingRadar tracker : LockBreaking.trackers(game, aircraft)) {
            for (Effect effect : effects(aircraft, tracker.arc())) {
                if (LockBreaking.lockedOnBy(play.game(), aircraft).contains(tracker.name())) {
                    LockBreaking.attempt(play, aircraft, tracker, effect.decoy, effect.number, Rule.PROGRAMS);
                }
            }
        }
    }

    @Override
    public List<Modifier> againstRadar(Aircraft tracker, Aircraft target) {
        int most = game.chart(ProgramChart.class).greatestModifier().value();
        return effects(target, Coverage.arc(tracker)).stream()
                .map(effect -> Modifier.of(
                        effect.number.with(Math.min(most, effect.number.value())),
                        effect.decoy.toString(),
                        Rule.PROGRAMS))
                .toList();
    }

    @Override
    public List<Modifier> againstLaunch(MissileData missile, Aircraft target) {
        return missile.seeker().seeksHeat()
                ? upTo(missile.flare(), levels(target).flares(), "flares")
                : List.of();
    }

    @Override
    public List<Modifier> againstAttack(MissileData missile, Aircraft target) {
        Figure<Integer> chaff = missile.chaff();
        return missile.seeker().seeksHeat()
                ? againstLaunch(missile, target)
                : Lists.join(
                        upTo(chaff, levels(target).chaff(), "chaff"),
                        upTo(chaff.with(chaff.value() + 1), levels(target).jammers(), "mini-jammers"));
    }

    private static List<Modifier> upTo(Figure<Integer> most, int level, String decoy) {
        int value = Math.min(level, most.value());
        return value == 0
                ? List.of()
                : List.of(Modifier.of(most.with(value), decoy + " at level " + level, Rule.PROGRAMS));
    }

    @Override
    public Optional<Modifier> toBeSpotted(Aircraft target) {
        int flares = levels(target).flares();
        return Modifier.when(flares != 0, -flares, "its flares", Rule.PROGRAMS);
    }
}
