package airsup.notation;

import airsup.board.Hand;
import airsup.cards.Configuration;
import airsup.cards.Halves;
import airsup.cards.Paint;
import airsup.cards.Quarters;
import airsup.cards.TurnRate;
import airsup.game.aircraft.Control;
import airsup.game.aircraft.Crew;
import airsup.game.aircraft.Damage;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Identity;
import airsup.game.aircraft.Turn;
import airsup.game.input.LogEntry;
import airsup.game.missile.Decoy;
import airsup.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** Defines how each row of a log sheet is typed. A constant is named by the manual's word for its row. */
enum LogRow {
    HEX("at"),
    FACING,
    ALT("altitude"),
    SPEED,
    NEXT_SPEED,
    HALF_FP,
    ACCEL,
    DECEL,
    POWER,
    FLIGHT,
    TURN_CARRY,
    CLIMB_CARRY,
    LOAD,
    CONFIG("conf", "configuration"),
    DAMAGE,
    SHOTS,
    STALL("state"),
    PILOT,
    FLY,
    CHAFF,
    FLARES,
    LOCK,
    CONTACT,
    SPOTS,
    ENGAGED,
    PAINT,
    VAS,
    FUEL,
    BINGO,
    ENTERS,
    FITNESS,
    GLOC,
    ROCKETS,
    PROGRAM,
    MINI_JAMMERS;

    private static final int HIGHEST_LEVEL = 100;
    private static final int GREATEST_SPEED = 30;

    @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
    private final List<String> synonyms;

    private final String key = Names.key(name());

    LogRow(String... synonyms) {
        this.synonyms = List.of(synonyms);
    }

    static Optional<LogRow> named(String word) {
        String key = Names.key(word);
        for (LogRow row : values()) {
            if (row.key.equals(key) || row.synonyms.contains(key)) {
                return Optional.of(row);
            }
        }
        return Optional.empty();
    }

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Reads the value that follows the row's name. */
    LogEntry read(Tokens in) {
        return switch (this) {
            case HEX -> new LogEntry.Location(in.label());
            case FACING -> new LogEntry.Facing(in.facing());
            case ALT -> new LogEntry.Altitude(in.number("the altitude", 0, HIGHEST_LEVEL));
            case SPEED -> new LogEntry.Speed(in.halves("the speed", GREATEST_SPEED));
            case NEXT_SPEED -> new LogEntry.NextSpeed(in.halves("the speed", GREATEST_SPEED));
            case HALF_FP -> halfFp(in);
            case ACCEL -> new LogEntry.Accel(in.halves("the accel points carried in", 99));
            case DECEL -> new LogEntry.Decel(in.halves("the decel points", 99));
            case POWER -> new LogEntry.Throttle(in.read(Vocabulary::power, "ab, mil, normal or idle"));
            case FLIGHT -> flightType(in);
            case TURN_CARRY -> turnCarry(in);
            case CLIMB_CARRY -> climbCarry(in);
            case LOAD -> new RowParser(in).load();
            case CONFIG -> configuration(in);
            case DAMAGE -> new LogEntry.Hits(in.read(Damage::parse, "none, L, 2L, H, C, killed, or a sum such as H+L"));
            case SHOTS -> new LogEntry.ShotsLeft(in.halves("the shots left", 99));
            case STALL -> new LogEntry.Stall(in.oneOf(Control.State.values()));
            case PILOT -> pilot(in);
            case FLY -> new LogEntry.FlownBy(in.oneOf(Identity.Mode.values()));
            case CHAFF -> new LogEntry.Stock(Decoy.Kind.CHAFF, in.number("the chaff left", 0, 99));
            case FLARES -> new LogEntry.Stock(Decoy.Kind.FLARE, in.number("the flares left", 0, 99));
            case LOCK -> knows(in, LogEntry.Knowing.LOCK);
            case CONTACT -> knows(in, LogEntry.Knowing.CONTACT);
            case SPOTS -> knows(in, LogEntry.Knowing.SPOTS);
            case ENGAGED -> new LogEntry.Engaged(yes(in));
            case PAINT -> new LogEntry.Painted(in.skip("gray") ? Paint.GREY : in.oneOf(Paint.values()));
            case VAS -> new LogEntry.Vas(yes(in));
            case FUEL -> new LogEntry.FuelLeft(in.halves("the fuel points left", 9999));
            case BINGO -> new LogEntry.BingoFuel(in.number("the bingo fuel", 0, 9999));
            case ENTERS -> new LogEntry.Enters(in.number("the game-turn", 1, 999));
            case FITNESS -> new LogEntry.Fit(in.oneOf(Crew.Fitness.values()));
            case GLOC -> unconscious(in);
            case ROCKETS -> new LogEntry.RocketsLeft(in.number("the rocket factors left", 0, 99));
            case PROGRAM -> new LogEntry.Programmed(in.program());
            case MINI_JAMMERS -> new LogEntry.MiniJammers(in.number("the mini-jammers left", 0, 99));
        };
    }

    private static LogEntry halfFp(Tokens in) {
        return new LogEntry.HalfFp(in.halves(fp -> fp.isBelow(Halves.ONE), "0 or 0.5"));
    }

    private static LogEntry flightType(Tokens in) {
        boolean twoWords = in.peek(1).equals("climb") || in.peek(1).equals("dive");
        String second = twoWords ? in.peek(1) : "";
        FlightType type = in.read(
                word -> Vocabulary.among(FlightType.values(), word + second)
                        .or(() -> Vocabulary.climb(word)
                                .or(() -> Vocabulary.dive(word))
                                .filter(kind -> !twoWords && !kind.isVertical())),
                "level, zoom, sustained, steep, vertical climb or vertical dive");
        in.skip("climb", "dive");
        return new LogEntry.Type(type);
    }

    /** As the log has it: the side, the FPs and the rate. */
    private static LogEntry turnCarry(Tokens in) {
        if (in.skip("none", "0", "-")) {
            return new LogEntry.TurnCarry(Optional.empty());
        }
        Hand hand = in.read(Vocabulary::hand, "none, or a turn such as R 2 HT");
        Optional<TurnRate> first = in.maybe(Vocabulary::rate);
        int fps = in.number("the FPs flown in it", 1, 99);
        return new LogEntry.TurnCarry(Optional.of(
                new Turn(hand, first.orElseGet(() -> in.read(Vocabulary::rate, "a rate of turn")), fps)));
    }

    private static LogEntry climbCarry(Tokens in) {
        return new LogEntry.ClimbCarry(in.read(
                word -> Quarters.parse(word).filter(part -> part.floor() == 0), "0, 0.25, 0.5 or 0.75"));
    }

    private static LogEntry configuration(Tokens in) {
        return new LogEntry.Config(in.skip("auto") ? Optional.empty() : Optional.of(in.oneOf(Configuration.values())));
    }

    private static LogEntry pilot(Tokens in) {
        String pilot = in.take("a kind of pilot");
        boolean oneWord =
                in.atStop() || named(in.peek()).isPresent() || in.peek().equals("side");
        return new LogEntry.Pilot(oneWord ? pilot : pilot + " " + in.take("a kind of pilot"));
    }

    private static LogEntry knows(Tokens in, LogEntry.Knowing how) {
        return new LogEntry.Knows(
                how, in.skip("none", "off") ? Optional.empty() : Optional.of(in.take("an enemy, or none")));
    }

    private static boolean yes(Tokens in) {
        return in.oneOf(new String[] {"yes", "no"}).equals("yes");
    }

    private static LogEntry unconscious(Tokens in) {
        String who = in.oneOf(new String[] {"none", "pilot", "operator"});
        OptionalInt seat = OptionalInt.of(who.equals("pilot") ? Crew.PILOT : Crew.OPERATOR);
        return new LogEntry.Unconscious(who.equals("none") ? OptionalInt.empty() : seat);
    }
}
