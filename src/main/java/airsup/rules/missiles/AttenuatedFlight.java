package airsup.rules.missiles;

import airsup.cards.AttenuationChart;
import airsup.cards.Halves;
import airsup.cards.MissileData;
import airsup.cards.TurnRate;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.missile.Attenuation;
import airsup.game.missile.Missile;
import airsup.game.report.Report;
import airsup.rules.Airframe;
import airsup.rules.MissileFlight;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;

/** 2e-14.6: a missile coasts, and loses part of its speed in every game-turn. */
public record AttenuatedFlight(Game game) implements MissileFlight {
    private static final int WHOLE = 10;

    /** It loses 1 for each facing, and 1 for each half of its speed that it has climbed in levels. A dive gains alike. */
    public static Halves nextBase(int speed, Attenuation attenuation) {
        int climbed = 2 * attenuation.levels() / Math.max(1, speed);
        return Halves.whole(Math.max(0, speed - attenuation.facings() - climbed));
    }

    /** Empty while a sustainer holds the speed, and on the first game-turn of a missile from the ground. */
    private Optional<Figure<Integer>> tenths(Missile missile, int turn, int altitude) {
        int flown = Math.max(1, turn - missile.launchTurn());
        boolean sustained = flown <= missile.data().motor().sustainer().value();
        if (flown == 1 ? game.find(missile.launcher()).isEmpty() : sustained) {
            return Optional.empty();
        }
        AttenuationChart.Air air = AttenuationChart.Air.at(altitude);
        return Optional.of(game.chart(AttenuationChart.class)
                .tenths()
                .get(sustained ? air.twoHigher() : air)
                .get(Math.min(flown, AttenuationChart.TURNS) - 1));
    }

    private AttenuationChart.Limits limits(int altitude) {
        return game.chart(AttenuationChart.class).speeds().get(AttenuationChart.Air.at(altitude));
    }

    /** What a dive has gained beyond the maximum of the band where it ended is lost. */
    private Halves kept(Missile missile, int turn, Halves base, int altitude) {
        return turn <= missile.launchTurn() + 1
                ? base
                : base.atMost(Halves.whole(limits(altitude).maximum().value()));
    }

    @Override
    public int speed(Missile missile, int turn, Halves base, int altitude) {
        int twentieths = kept(missile, turn, base, altitude).count()
                * tenths(missile, turn, altitude).map(Figure::value).orElse(WHOLE);
        return Math.max(1, Math.min(limits(altitude).maximum().value(), (twentieths + WHOLE) / (2 * WHOLE)));
    }

    @Override
    public Report.Note speedNote(Missile missile, int turn) {
        int altitude = missile.pose().altitude();
        int speed = speed(missile, turn);
        Optional<Figure<Integer>> tenths = tenths(missile, turn, altitude);
        AttenuationChart.Limits limits = limits(altitude);
        String factor = tenths.map(kept -> " x " + kept.with(BigDecimal.valueOf(kept.value(), 1)))
                .orElse(", under power");
        String limit = speed == limits.maximum().value()
                ? "; " + limits.maximum() + " at most"
                : speed < limits.maneuver().value() ? "; under " + limits.maneuver() + ", it cannot turn" : "";
        return new Report.Note(
                speed + " (base " + kept(missile, turn, missile.base(), altitude) + factor + limit + ")",
                Optional.of(Rule.ATTENUATION),
                Stream.<Figure<?>>concat(Stream.of(missile.data().motor().speed()), tenths.stream())
                        .toList());
    }

    @Override
    public Figure<Integer> flightTime(Missile missile) {
        return missile.data().motor().time();
    }

    @Override
    public Optional<Figure<Integer>> stall(int speed, int altitude) {
        return Optional.of(limits(altitude).minimum()).filter(minimum -> speed < minimum.value());
    }

    /** A command guided missile boosts for its first game-turn. */
    @Override
    public Airframe airframe(Missile missile, int turn, int speed, int altitude) {
        MissileData data = missile.data();
        boolean lofts = data.traits().contains(MissileData.Trait.TRACK_VIA_MISSILE)
                || data.traits().contains(MissileData.Trait.MID_COURSE_GUIDANCE)
                || (data.traits().contains(MissileData.Trait.COMMAND_GUIDED) && turn <= missile.launchTurn() + 1);
        return new CoastingAirframe(
                speed >= limits(altitude).maneuver().value(),
                data.turnRate().value().isHarderThan(TurnRate.HT)
                        && data.turnDivisor().value() > 1,
                lofts);
    }
}
