package airsup.rules.solitaire;

import airsup.board.AngleOff;
import airsup.board.Pose;
import airsup.cards.Halves;
import airsup.cards.Letters;
import airsup.cards.MovementTables;
import airsup.cards.Severity;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Flight;
import airsup.game.FlightType;
import airsup.game.Identity;
import airsup.game.Lists;
import airsup.game.Move;
import airsup.game.Report;
import airsup.game.Task;
import airsup.rules.Play;
import airsup.rules.flight.Altitude;
import airsup.rules.flight.FlightPoints;
import airsup.rules.flight.Flights;
import airsup.rules.flight.Speed;
import airsup.rules.flight.Throttle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A target flown by the Evasive or Non-Evasive Movement Table, which ignores power, drag and turn limits. */
public final class RandomMovement {
    private static final Letters AHEAD = new Letters(true, 0, 0);
    private static final Halves FASTEST_GAIN = Halves.whole(6);

    private RandomMovement() {}

    /** Rolls on the table, and puts one action for each FP on the agenda. */
    public static void begin(Play play, Aircraft before) {
        Aircraft aircraft = Flights.open(play.game(), before.withPower(Throttle.best(play.game(), before)));
        play.report(new Report.FlightBegan(aircraft.name(), aircraft.identity().mode() + " movement"));
        MovementTables.Evasion row =
                aircraft.identity().mode() == Identity.Mode.EVASIVE ? evade(play, aircraft) : cruise(play, aircraft);
        List<Task> tasks = new ArrayList<>();
        for (int fp = 0; fp < aircraft.speed().floor(); fp++) {
            Letters action = fp < row.actions().size() ? row.actions().get(fp) : AHEAD;
            tasks.add(new Task(Task.Kind.RANDOM_ACTION, aircraft.name(), Optional.of(new Clause.Lettered(action)), -1));
        }
        tasks.add(Task.of(Task.Kind.END_RANDOM_MOVEMENT, aircraft.name()));
        play.then(tasks);
        play.update(
                aircraft.withNextSpeed(aircraft.nextSpeed().or(() -> changed(aircraft.speed(), row.speedChange()))));
    }

    /** A gain stops at speed 6, but never slows a faster aircraft. */
    private static Optional<Halves> changed(Halves speed, int change) {
        Halves next = speed.plus(Halves.whole(change));
        return change == 0
                ? Optional.empty()
                : Optional.of(change > 0 ? next.atMost(FASTEST_GAIN).atLeast(speed) : next);
    }

    /** The column is the arc of the nearest enemy; of two as near, the one nearer the tail. */
    private static MovementTables.Evasion evade(Play play, Aircraft aircraft) {
        Pose pose = aircraft.pose();
        Optional<Aircraft> attacker = play.game().enemiesOf(aircraft).stream()
                .min(Comparator.<Aircraft>comparingInt(enemy -> enemy.pose().rangeTo(pose))
                        .thenComparing(enemy -> AngleOff.of(enemy.pose(), pose)));
        int arc = attacker.map(
                        enemy -> Math.max(30, AngleOff.of(enemy.pose(), pose).degrees()))
                .orElse(180);
        String column =
                attacker.map(enemy -> enemy.name() + " in its " + arc + " arc").orElse("no attacker");
        List<MovementTables.Evasion> rows = Objects.requireNonNull(
                        play.box().movement().evasive().ceilingEntry(arc))
                .getValue();
        Roll roll = Roll.of(aircraft.name(), "evasive movement", Rule.RANDOM_MOVEMENT);
        return rows.get(play.roll(roll, face -> rows.get(face - 1) + ", with " + column) - 1);
    }

    /** A third of the FPs are VFPs, flown last, and each gains or loses all that it can. */
    private static MovementTables.Evasion cruise(Play play, Aircraft aircraft) {
        List<MovementTables.Cruise> rows = play.box().movement().nonEvasive();
        Roll roll = Roll.of(aircraft.name(), "non-evasive movement", Rule.RANDOM_MOVEMENT);
        MovementTables.Cruise cruise =
                rows.get(play.roll(roll, face -> rows.get(face - 1).toString()) - 1);
        int vfps = play.box().thirds().oneThird(aircraft.speed()).value().floor();
        List<Letters> last =
                switch (cruise) {
                    case STRAIGHT -> List.of();
                    case DESCEND -> List.of(new Letters(true, -1, 0));
                    case CLIMB ->
                        Collections.nCopies(
                                vfps, new Letters(false, Altitude.mostLevels(aircraft, FlightType.ZOOM_CLIMB), 0));
                    case DIVE -> Collections.nCopies(vfps, new Letters(false, -2, 0));
                };
        int ahead = Math.max(0, aircraft.speed().floor() - last.size());
        return new MovementTables.Evasion(Lists.join(Collections.nCopies(ahead, AHEAD), last), 0);
    }

    /** One FP. It stops at level 1 and at the ceiling, and a climb or dive that can do nothing flies ahead. */
    public static Aircraft act(Play play, Aircraft aircraft, Letters action) {
        Pose from = aircraft.pose();
        boolean grounded = aircraft.identity().mode() == Identity.Mode.EVASIVE
                && aircraft.damage().isAtLeast(Severity.CRIPPLED);
        int headroom = grounded ? 0 : Math.max(0, aircraft.ceiling().value() - from.altitude());
        int levels = Math.max(1 - from.altitude(), Math.min(headroom, action.levels()));
        boolean forward = action.forward() || (action.levels() != 0 && levels == 0);
        Pose to = (forward ? from.forward() : from).climbed(levels);
        Move.Kind kind = forward ? Move.Kind.HFP : levels == 0 ? Move.Kind.PIVOT : Move.Kind.VFP;
        Aircraft moved =
                FlightPoints.record(play, aircraft, new Move(kind, to, Halves.ONE, Optional.empty(), Optional.empty()));
        if (action.facings() == 0) {
            return moved;
        }
        Pose faced = to.turned(action.hand(), Math.abs(action.facings()));
        return FlightPoints.record(play, moved, Move.of(Move.Kind.FACE, faced, Halves.ZERO, action.hand()));
    }

    public static Aircraft end(Aircraft aircraft) {
        Flight flight = aircraft.flying();
        int levels = flight.levelsBy(Move.Kind.VFP);
        return aircraft.withFlying(flight.withStage(Flight.Stage.DONE)
                .withType(Optional.of(levels == 0 ? FlightType.LEVEL : Altitude.usualType(levels))));
    }

    /** The log update: new damage and overspeed slow the target, but never below its minimum. */
    public static Aircraft settleSpeed(Play play, Aircraft aircraft) {
        int loss = lossFor(aircraft.damage().severity())
                - lossFor(aircraft.flying().start().damage());
        loss += aircraft.speed().isAbove(Speed.maximum(aircraft).value()) ? 1 : 0;
        Halves speed = aircraft.nextSpeed()
                .orElse(aircraft.speed())
                .minus(Halves.whole(loss))
                .atLeast(aircraft.minimumSpeed().value().atMost(aircraft.speed()));
        if (speed.count() != aircraft.speed().count()) {
            play.note(
                    aircraft.name() + "'s speed goes from " + aircraft.speed() + " to " + speed, Rule.RANDOM_MOVEMENT);
        }
        return aircraft.withNextSpeed(Optional.of(speed));
    }

    private static int lossFor(Severity damage) {
        return damage.isAtLeast(Severity.CRIPPLED) ? 2 : damage == Severity.HEAVY ? 1 : 0;
    }
}
