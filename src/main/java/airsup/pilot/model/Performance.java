package airsup.pilot.model;

import airsup.board.Band;
import airsup.cards.Configuration;
import airsup.cards.Halves;
import airsup.cards.Power;
import airsup.cards.Severity;
import airsup.cards.Trait;
import airsup.cards.VelocityChart;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.rules.flight.Speed;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one aircraft can do at each speed and altitude. It asks the rules, once for each that a plan comes to. */
public final class Performance {
    /** 6.B: the accel points, in halves, that add 0.5 to a speed. */
    static final int ACCEL_A_STEP = 6;

    /** 8.F: the fastest, in halves, at which a high pitch rate takes it from level flight to a vertical climb. */
    private static final int PITCHING_HALVES = 7;

    private static final int FASTEST = 40;
    private static final List<Band> BANDS = List.of(Band.values());
    private static final int POWERS = Power.values().length;

    final Game game;
    final Aircraft aircraft;
    final Power fullPower;
    final int ceiling;
    final boolean keepsBank;
    final boolean rolls;
    private final boolean pitchesQuickly;
    private final int ground;
    private final int idleLoss;
    private final int accelAStep;
    private final boolean carriesHalves;
    private final int[] minimum;
    private final int[] maximum;
    private final int[] diving;
    private final @Nullable Regime[] regimes = new Regime[POWERS * BANDS.size() * (FASTEST + 1)];

    public Performance(Game game, Aircraft aircraft, Power fullPower) {
        VelocityChart chart = aircraft.card().velocity();
        Configuration configuration = aircraft.configuration();
        this.game = game;
        this.aircraft = aircraft;
        this.fullPower = fullPower;
        this.ceiling = aircraft.ceiling().value();
        this.keepsBank = game.uses(Rule.ANGLE_OF_BANK);
        this.rolls = game.uses(Rule.MANEUVERS) && !aircraft.damage().isAtLeast(Severity.HEAVY);
        this.pitchesQuickly = game.uses(Rule.HIGH_PITCH_RATE) && aircraft.card().has(Trait.HIGH_PITCH_RATE);
        this.ground = game.setup().ground();
        this.idleLoss =
                aircraft.card().power().idle().get(configuration).value().count();
        this.accelAStep = Speed.accelAStep(game, aircraft);
        this.carriesHalves = game.uses(Rule.HALF_FPS);
        this.minimum = byBand(band -> chart.minimum(band, configuration));
        this.maximum = byBand(band -> chart.maximum(band, configuration));
        this.diving = byBand(chart.diving()::get);
    }

    private static int[] byBand(Function<Band, Figure<Halves>> speed) {
        return BANDS.stream()
                .mapToInt(band -> speed.apply(band).value().count())
                .toArray();
    }

    @SuppressWarnings("EnumOrdinal") // The bands index arrays.
    private static int band(int altitude) {
        return Band.of(altitude).ordinal();
    }

    public double minimumSpeed(int altitude) {
        return minimum[band(altitude)] / 2.0;
    }

    /** The level of the ground, which it must stay above. */
    public int ground() {
        return ground;
    }

    /** For a flight that begins so. Idle power slows it at once. */
    @SuppressWarnings("EnumOrdinal") // The powers index an array.
    Regime regime(EndState from, Power power) {
        int halves = Math.max(2, Math.min(FASTEST, from.halves() - (power == Power.IDLE ? idleLoss : 0)));
        int index = (power.ordinal() * BANDS.size() + band(from.altitude())) * (FASTEST + 1) + halves;
        Regime regime = regimes[index];
        if (regime == null) {
            regime = new Regime(this, power, from.altitude(), halves);
            regimes[index] = regime;
        }
        return regime;
    }

    /** Where a flight ends, and with what speed by 6.B and 6.D. */
    public EndState after(EndState from, Sketch sketch) {
        Token token = new Token(from);
        for (int fp = 0; fp < sketch.fps(); fp++) {
            sketch.move(token, fp);
            token.face(sketch.turns().facings(fp));
        }
        int start = sketch.halves();
        int net = sketch.net() + from.accel();
        int most = (sketch.slope().levels() < 0 ? diving : maximum)[band(token.altitude)];
        int slowed = start - (net < -1 ? (3 - net) / 4 : 0);
        int halves = start > most ? slowed - 2 : net <= 0 ? slowed : Math.min(most, start + net / accelAStep);
        Turns turns = sketch.turns();
        return new EndState(
                token.q,
                token.r,
                token.hour,
                token.altitude,
                Math.max(0, halves),
                net > 0 && start <= most && halves < most ? net % accelAStep : 0,
                carriesHalves && (start + (from.halfFp() ? 1 : 0)) % 2 == 1,
                turns.bank(sketch.fps() - 1),
                turns.rate(),
                turns.carried(),
                sketch.slope().type());
    }

    /** Whether it may follow the last flight, and stays between the ground and the ceiling. */
    public boolean allows(EndState from, Sketch sketch) {
        int levels = sketch.slope().levels();
        if (keepsBank && from.bank() * sketch.turns().bank(0) < 0) {
            return false;
        }
        return mayFollow(from, levels)
                && (levels < 0
                        ? from.altitude() + levels > ground
                        : levels == 0 || from.altitude() + levels <= ceiling);
    }

    /** Whether a zoom climb, a steep dive or level flight, by the sign of its levels, may follow the last flight. */
    boolean mayFollow(EndState from, int levels) {
        return switch (from.type()) {
            case VERTICAL_CLIMB -> levels >= 0 || pitchesQuickly;
            case VERTICAL_DIVE -> levels < 0 || (levels == 0 && pitchesQuickly);
            case SUSTAINED_CLIMB -> levels <= 0;
            default -> true;
        };
    }

    /** Whether its next flight may be a vertical climb, or else dive, in which it can attack. */
    boolean mayGoVertical(EndState from, boolean climbs) {
        return climbs
                ? from.type().climbs()
                        || (pitchesQuickly && from.type() == FlightType.LEVEL && from.halves() <= PITCHING_HALVES)
                : from.type().dives();
    }
}
