package airsup.rules.flight;

import airsup.board.Band;
import airsup.board.Hand;
import airsup.cards.Box;
import airsup.cards.Halves;
import airsup.cards.Severity;
import airsup.cards.Sweep;
import airsup.cards.TurnRate;
import airsup.cards.TurningChart;
import airsup.dice.Figure;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.game.aircraft.Turn;
import airsup.game.input.Clause;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Restraint;
import airsup.rules.Edition;
import airsup.rules.Play;
import airsup.rules.scenario.Restraints;
import airsup.text.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Rule 7: banking, the FPs that a turn takes, and facing. */
public final class Turning {
    private Turning() {}

    static Step turn(Play play, Aircraft before, Clause.TurnThrough clause) {
        Aircraft aircraft = bank(play, before, clause.hand(), clause.rate());
        Figure<TurningChart.Entry> figure = entry(play.box(), aircraft, clause.rate());
        TurningChart.Entry entry = figure.value();
        if (fpsToGo(aircraft, entry) > 0) {
            boolean begun = aircraft.turn().orElseThrow().fps() > 0;
            FlightPoints.require(play, aircraft, Halves.ONE, begun ? "To go on with the turn" : "To begin a turn");
            aircraft = FlightPoints.forward(play, aircraft);
        }
        if (fpsToGo(aircraft, entry) > 0) {
            return Step.of(aircraft, FlightPoints.anyLeft(play.box(), aircraft), clause);
        }
        int facings = Math.min(entry.facings(), clause.facings());
        int rest = clause.facings() == Clause.TurnThrough.ALL ? clause.facings() : clause.facings() - facings;
        return Step.of(
                face(play, aircraft, facings, figure),
                rest > 0 && FlightPoints.anyLeft(play.box(), aircraft),
                new Clause.TurnThrough(clause.hand(), clause.rate(), rest));
    }

    /** Begins a turn, or goes on with the same one. Any change of rate or side starts again from nothing. */
    static Aircraft bank(Play play, Aircraft aircraft, Hand hand, TurnRate rate) {
        if (aircraft.turn().isPresent() && aircraft.turn().get().is(hand, rate)) {
            return aircraft;
        }
        Restraints.require(play, aircraft, Restraint.Deed.MANEUVER);
        for (Refusal objection : objections(play.game(), aircraft, rate)) {
            play.forbid(objection);
        }
        if (play.uses(Rule.ANGLE_OF_BANK) && isBanked(aircraft, hand.opposite())) {
            play.forbid(
                    Rule.ANGLE_OF_BANK,
                    aircraft.name() + " is still banked " + hand.opposite().word()
                            + ", and must fly 1 FP with its wings level before it turns " + hand.word());
        }
        return aircraft.withTurn(Optional.of(new Turn(hand, rate, 0)));
    }

    /** 7.E: a bank lasts until an FP is flown out of it, even from one game-turn to the next. */
    private static boolean isBanked(Aircraft aircraft, Hand hand) {
        Flight flight = aircraft.flying();
        if (flight.fpsFlown() == 0 && flight.start().carriedTurn().isPresent()) {
            return flight.start().carriedTurn().get().hand() == hand;
        }
        Optional<Move> last = aircraft.latestFlight().lastFp();
        return last.isPresent() && last.get().rate().isPresent() && last.get().isToward(hand);
    }

    static Aircraft face(Play play, Aircraft aircraft, int facings) {
        Turn turn = aircraft.turn()
                .orElseThrow(() -> new Refusal(
                        Rule.TURNING,
                        aircraft.name() + " is not in a turn: begin one with a clause such as "
                                + Line.unbroken("bank R HT")));
        return face(play, aircraft, facings, entry(play.box(), aircraft, turn.rate()));
    }

    private static Aircraft face(Play play, Aircraft aircraft, int facings, Figure<TurningChart.Entry> figure) {
        Turn turn = aircraft.turn().orElseThrow();
        TurningChart.Entry entry = figure.value();
        String reading = figure.with(entry.fps()) + " FP at speed " + aircraft.speed() + ", "
                + aircraft.flying().band();
        if (fpsToGo(aircraft, entry) > 0) {
            play.forbid(
                    Rule.TURNING,
                    turn.rate() + " takes " + reading + ", and " + aircraft.name() + " has flown " + turn.fps());
        }
        if (facings > entry.facings()) {
            play.forbid(
                    Rule.TURNING,
                    turn.rate() + " at speed " + aircraft.speed() + " faces " + 30 * entry.facings() + " degrees, not "
                            + 30 * facings);
        }
        Move move = Move.in(turn, Move.Kind.FACE, aircraft.pose().turned(turn.hand(), facings), Halves.ZERO);
        Aircraft faced = FlightPoints.record(
                play,
                aircraft.withTurn(Optional.empty()),
                move,
                Optional.of(Report.Note.of(reading, Rule.TURNING, figure)));
        return Edition.gForce(play.game()).afterFacing(play, faced, turn.rate());
    }

    /** Unless it is in a turn already, banks at the hardest rate up to this one that nothing forbids. */
    static Aircraft bankUpTo(Game game, Aircraft aircraft, Hand hand, TurnRate most) {
        return aircraft.withTurn(aircraft.turn()
                .or(() -> EnumSet.range(TurnRate.EZ, most).stream()
                        .filter(rate -> allows(game, aircraft, rate))
                        .max(Comparator.naturalOrder())
                        .map(rate -> new Turn(hand, rate, 0))));
    }

    /** Faces as far as it may, if its turn has had its FPs. */
    static Aircraft faceIfDue(Play play, Aircraft aircraft) {
        return aircraft.turn()
                .map(turn -> entry(play.box(), aircraft, turn.rate()).value())
                .filter(entry -> fpsToGo(aircraft, entry) <= 0)
                .map(entry -> face(play, aircraft, entry.facings()))
                .orElse(aircraft);
    }

    /** What its turn under way still needs before it can face, at this game-turn's speed. */
    public static int fpsToGo(Box box, Aircraft aircraft) {
        return aircraft.turn()
                .map(turn -> fpsToGo(aircraft, entry(box, aircraft, turn.rate()).value()))
                .orElse(0);
    }

    /** Whether the turn under way is this one, and has had its FPs. */
    public static boolean facesAtOnce(Box box, Aircraft aircraft, Clause.TurnThrough clause) {
        return aircraft.turn()
                        .filter(turn -> turn.is(clause.hand(), clause.rate()))
                        .isPresent()
                && fpsToGo(box, aircraft) <= 0;
    }

    /** A carried turn keeps its FPs, against the entry for the new speed. */
    private static int fpsToGo(Aircraft aircraft, TurningChart.Entry entry) {
        return entry.fps() - aircraft.turn().orElseThrow().fps();
    }

    private static Figure<TurningChart.Entry> entry(Box box, Aircraft aircraft, TurnRate rate) {
        return box.chart(TurningChart.class).nearestEntry(aircraft.flying().band(), rate, aircraft.speed());
    }

    /** Ends a turn under way whose rate the aircraft may no longer use. */
    public static Aircraft dropIfBarred(Play play, Aircraft aircraft) {
        if (aircraft.turn().isEmpty()) {
            return aircraft;
        }
        Turn turn = aircraft.turn().get();
        List<Refusal> objections = aircraft.isInFlight()
                ? objections(play.game(), aircraft, turn.rate())
                : objectionOfDamage(aircraft, turn.rate()).stream().toList();
        for (Refusal objection : objections) {
            Rule rule = objection.rule().orElseThrow();
            if (!play.game().agenda().options().waived().contains(rule)) {
                play.note(
                        aircraft.name(),
                        "The " + turn.hand().word() + " turn at " + turn.rate() + " is dropped. " + objection.reason(),
                        rule);
                return aircraft.withTurn(Optional.empty());
            }
        }
        return aircraft;
    }

    /** Whether nothing stands against this rate in this flight. */
    public static boolean allows(Game game, Aircraft aircraft, TurnRate rate) {
        return objections(game, aircraft, rate).isEmpty();
    }

    /** Everything that stands against this rate in this flight. */
    private static List<Refusal> objections(Game game, Aircraft aircraft, TurnRate rate) {
        List<Refusal> objections = new ArrayList<>();
        Consumer<Refusal> object = objections::add;
        objectionOfDamage(aircraft, rate).ifPresent(object);
        objectionInType(aircraft, rate).ifPresent(object);
        if (rate == TurnRate.ET && !aircraft.defense().emergencyTurn().orElse(true)) {
            objections.add(new Refusal(
                    Rule.FREE_TARGETS, aircraft.name() + " failed its roll for the ET rate in this game-turn"));
        }
        Band band = aircraft.flying().band();
        if (game.chart(TurningChart.class).entry(band, rate, aircraft.speed()).isEmpty()) {
            objections.add(new Refusal(
                    Rule.TURNING,
                    "The Turning Chart has no " + rate + " at speed " + aircraft.speed() + " in " + band));
        }
        if (rate != TurnRate.EZ
                && aircraft.card().drag(rate, aircraft.configuration()).isEmpty()) {
            objections.add(new Refusal(
                    Rule.TURN_DRAG,
                    "The " + aircraft.card().type() + "'s Turn Drag Chart allows no " + rate + " when it is "
                            + aircraft.configuration()
                            + (aircraft.wings() == Sweep.MID ? "" : " with its wings " + aircraft.wings())));
        }
        Figure<Halves> minimum = aircraft.card()
                .velocity()
                .minimum(band, aircraft.flying().start().configuration());
        objectionOfSpeed(game, aircraft, rate, minimum).ifPresent(object);
        Edition.sonic(game).objection(aircraft, rate).ifPresent(object);
        return objections;
    }

    /** 10.A. */
    private static Optional<Refusal> objectionOfDamage(Aircraft aircraft, TurnRate rate) {
        Severity damage = aircraft.damage().severity();
        TurnRate best =
                switch (damage) {
                    case NONE -> TurnRate.ET;
                    case LIGHT, TWO_LIGHT -> TurnRate.HT;
                    case HEAVY -> TurnRate.TT;
                    case CRIPPLED, KILLED -> TurnRate.EZ;
                };
        if (!rate.isHarderThan(best)) {
            return Optional.empty();
        }
        return Optional.of(new Refusal(
                Rule.DAMAGE,
                aircraft.name() + " is " + damage.inWords() + ", and can turn at " + best + " at most, not " + rate));
    }

    /** 8.C, 8.D.2, 8.G.1. */
    static Optional<Refusal> objectionInType(Aircraft aircraft, TurnRate rate) {
        FlightType type = aircraft.flying().typeOrLevel();
        if (type.isVertical()) {
            return Optional.of(new Refusal(
                    type.rule(),
                    aircraft.name() + " cannot turn in " + type.inWords() + "; only a vertical roll faces it"));
        }
        TurnRate best = type == FlightType.SUSTAINED_CLIMB
                ? TurnRate.EZ
                : type == FlightType.ZOOM_CLIMB ? TurnRate.BT : TurnRate.ET;
        if (!rate.isHarderThan(best)) {
            return Optional.empty();
        }
        return Optional.of(new Refusal(
                type.rule(),
                aircraft.name() + " cannot turn at " + rate + " in " + type.inWords() + ", only up to " + best));
    }

    /** 7.F: the harder the turn, the more speed it needs over the minimum. */
    static Optional<Refusal> objectionOfSpeed(Game game, Aircraft aircraft, TurnRate rate, Figure<Halves> minimum) {
        Halves margin =
                switch (rate) {
                    case EZ, TT -> Halves.ZERO;
                    case HT -> Halves.HALF;
                    case BT -> Halves.ONE;
                    case ET -> Halves.ONE.plus(Halves.HALF);
                };
        Halves needed = minimum.value().plus(margin);
        if (!game.uses(Rule.TURNING_SPEED)
                || margin.isZero()
                || !aircraft.speed().isBelow(needed)) {
            return Optional.empty();
        }
        return Optional.of(new Refusal(
                Rule.TURNING_SPEED,
                rate + " needs speed " + needed + " (minimum " + minimum + " and " + margin + " more), and "
                        + aircraft.name() + " has " + aircraft.speed()));
    }

    /** 9.E: the rate that the aircraft is turning at, or has just faced with. */
    public static Optional<TurnRate> rateInUse(Aircraft aircraft) {
        Optional<TurnRate> turning =
                aircraft.turn().filter(turn -> turn.fps() > 0).map(Turn::rate);
        // A carried turn can face before the flight's first FP.
        Flight flight =
                aircraft.flight().filter(begun -> begun.has(Move.Kind.FACE)).orElse(aircraft.latestFlight());
        return turning.or(() -> Lists.first(flight.sinceLastFp(), move -> move.kind() == Move.Kind.FACE)
                .flatMap(Move::rate));
    }
}
