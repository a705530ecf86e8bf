package airsup.notation;

import static airsup.notation.ClauseSyntax.MOST;
import static airsup.notation.ClauseSyntax.clause;
import static airsup.notation.ClauseSyntax.word;

import airsup.board.Compass;
import airsup.board.Hand;
import airsup.board.Label;
import airsup.cards.Quarters;
import airsup.cards.TurnRate;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Move;
import airsup.game.input.Clause;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** Reads and writes the words after the verbs of flight: power, turns, climbs, dives and maneuvers. */
final class FlightSyntax {
    private FlightSyntax() {}

    static Clause power(Tokens in) {
        return new Clause.SetPower(
                in.read(Vocabulary::power, "ab, mil, normal or idle", Vocabulary.POWERS.toArray(String[]::new)));
    }

    static Clause fly(Tokens in) {
        if (in.skip("straight", "all")) {
            return fly(in);
        }
        return in.atStop() ? new Clause.End() : new Clause.Fly(hfps(in));
    }

    static int hfps(Tokens in) {
        return in.number("how many HFPs", 1, MOST);
    }

    /** Without a number, "climbing" begins a clause of its own, which declares the type of flight. */
    static Clause withVfps(Tokens in, Clause.TurnThrough turn, boolean missile) {
        int sign = in.peek().equals("climbing") ? 1 : -1;
        if (missile || Vocabulary.number(in.peek(1)).isEmpty() || !in.skip("climbing", "diving")) {
            return turn;
        }
        int levels = in.number("how many levels", 1, MOST);
        OptionalInt vfps = in.skip("in") ? OptionalInt.of(in.number("how many VFPs", 1, MOST)) : OptionalInt.empty();
        return new Clause.TurnAndChange(turn, new Clause.ChangeAltitude(Optional.empty(), sign * levels, vfps));
    }

    static Clause.TurnThrough turn(Tokens in, Clause.Bank bank) {
        return new Clause.TurnThrough(bank.hand(), bank.rate(), in.skip("all") ? Clause.TurnThrough.ALL : angle(in));
    }

    /** Side and rate, in either order. A missile has one rate of turn, so its orders need name none. */
    static Clause.Bank bank(Tokens in, boolean missile) {
        Optional<TurnRate> first = in.maybe(Vocabulary::rate);
        Hand hand = hand(in);
        Optional<TurnRate> rate = first.isPresent() ? first : in.maybe(Vocabulary::rate);
        if (rate.isEmpty() && !missile) {
            throw in.expected(
                    "a rate of turn: EZ, TT, HT, BT or ET",
                    "EZ TT HT BT ET easy tactical hard break emergency".split(" "));
        }
        return new Clause.Bank(hand, rate.orElse(TurnRate.EZ));
    }

    static Hand hand(Tokens in) {
        return in.read(Vocabulary::hand, "a side: L or R", "left", "right");
    }

    static int angle(Tokens in) {
        if (in.atStop() || !Character.isDigit(in.peek().charAt(0))) {
            return 1;
        }
        int facings = in.read(Vocabulary::facings, "an angle in steps of 30 degrees");
        in.skip("degrees", "deg");
        return facings;
    }

    static String angle(int facings) {
        return facings == 1 ? "" : facings == Clause.TurnThrough.ALL ? " all" : " " + 30 * facings;
    }

    static FlightType climb(Tokens in) {
        return in.read(Vocabulary::climb, "zoom, vertical or sustained", "zoom", "vertical", "sustained");
    }

    static FlightType dive(Tokens in) {
        return in.read(Vocabulary::dive, "steep or vertical", "steep", "vertical");
    }

    static ClauseSyntax<?> declare(Function<Tokens, FlightType> type) {
        return clause(Clause.Declare.class, in -> new Clause.Declare(type.apply(in)), declare -> {
            FlightType flight = declare.type();
            return (flight.climbs() ? "climbing " : flight.dives() ? "diving " : "") + flight.kind();
        });
    }

    static ClauseSyntax<?> altitude(Function<Tokens, Clause> reader) {
        return clause(
                Clause.ChangeAltitude.class,
                reader,
                change -> (change.levels() > 0 ? "climb" : "dive")
                        + word(change.type().map(FlightType::kind)) + " " + Math.abs(change.levels())
                        + (change.vfps().isPresent() ? " in" : "") + word(change.vfps()));
    }

    static Clause altitude(Tokens in, FlightType type) {
        return altitude(in, type.climbs() ? 1 : -1, Optional.of(type));
    }

    static Clause altitude(Tokens in, int sign, Optional<FlightType> named) {
        if (named.isEmpty() && !in.atStop() && Character.isLetter(in.peek().charAt(0))) {
            return altitude(in, sign > 0 ? climb(in) : dive(in));
        }
        int levels = in.number("how many levels", 1, MOST);
        in.skip("levels");
        Optional<FlightType> type = named.or(() -> in.maybe(sign > 0 ? Vocabulary::climb : Vocabulary::dive));
        OptionalInt vfps = in.skip("in") ? OptionalInt.of(in.number("how many VFPs", 1, MOST)) : OptionalInt.empty();
        in.skip("vfps", "vfp");
        return type.equals(Optional.of(FlightType.SUSTAINED_CLIMB))
                ? new Clause.SustainedClimb(Optional.of(Quarters.whole(levels)))
                : new Clause.ChangeAltitude(type, sign * levels, vfps);
    }

    static Clause sustainedClimb(Tokens in) {
        if (ClauseParser.atEndOfClause(in)) {
            return new Clause.SustainedClimb(Optional.empty());
        }
        return new Clause.SustainedClimb(Optional.of(in.read(
                word -> Quarters.parse(word).filter(levels -> !levels.isZero() && levels.floor() <= MOST),
                "how many levels, in steps of 0.25")));
    }

    static Clause descend(Tokens in) {
        if (!in.skip("1") && in.atNumber()) {
            throw in.fail("A gradual descent loses 1 level. For more, type dive steep " + in.peek() + ".");
        }
        return new Clause.Descend();
    }

    static ClauseSyntax<?> shift(Move.Kind kind) {
        return clause(Clause.Shift.class, in -> new Clause.Shift(kind, hand(in)), shift -> {
            String roll = shift.kind() == Move.Kind.LAG_ROLL ? "roll lag " : "roll displacement ";
            return (shift.kind() == Move.Kind.SLIDE ? "slide " : roll) + shift.hand();
        });
    }

    static Clause brake(Tokens in) {
        if (ClauseParser.atEndOfClause(in)) {
            return new Clause.Brake(Optional.empty());
        }
        return new Clause.Brake(Optional.of(in.halves(fps -> !fps.isZero(), "how many FPs, such as 0.5")));
    }

    static Clause.At at(Tokens in) {
        Label label = in.label();
        // A number by itself is the altitude. Degrees need the word "facing", or an altitude after them.
        boolean faced = in.skip("facing")
                || !in.atNumber()
                || Vocabulary.number(in.peek(1)).isPresent();
        Optional<Compass> facing = faced ? in.maybe(Compass::parse) : Optional.empty();
        in.skip("alt", "altitude");
        return new Clause.At(label, facing, in.maybeNumber());
    }
}
