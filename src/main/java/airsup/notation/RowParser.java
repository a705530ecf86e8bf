package airsup.notation;

import airsup.board.Hand;
import airsup.cards.Configuration;
import airsup.cards.Halves;
import airsup.cards.Names;
import airsup.cards.Paint;
import airsup.cards.Quarters;
import airsup.cards.TurnRate;
import airsup.game.Control;
import airsup.game.Damage;
import airsup.game.Decoy;
import airsup.game.Entry;
import airsup.game.FlightType;
import airsup.game.Identity;
import airsup.game.Lists;
import airsup.game.Load;
import airsup.game.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** The rows of a log sheet, as {@code set} and {@code place} take them. */
final class RowParser {
    static final List<String> ROWS = Lists.join(
            List.of(
                    "hex",
                    "facing",
                    "alt",
                    "speed",
                    "next-speed",
                    "half-fp",
                    "accel",
                    "decel",
                    "power",
                    "flight",
                    "turn-carry",
                    "climb-carry",
                    "load",
                    "config",
                    "damage",
                    "shots",
                    "stall",
                    "pilot",
                    "fly",
                    "chaff",
                    "flares",
                    "lock",
                    "contact",
                    "spots",
                    "engaged",
                    "paint",
                    "vas",
                    "fuel",
                    "bingo",
                    "enters"),
            ModuleRows.NAMES);
    private static final List<String> TWO_WORDS = List.of("turncarry", "climbcarry", "nextspeed", "halffp");
    private static final int HIGHEST_LEVEL = 100;
    private static final int GREATEST_SPEED = 30;
    private static final int MOST_OF_A_STORE = 30;

    private final Tokens in;

    RowParser(Tokens in) {
        this.in = in;
    }

    boolean isRow(String word) {
        return row(Names.key(word)).isPresent();
    }

    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        do {
            entries.add(entry());
            in.skip(",");
        } while (!in.isEmpty());
        return List.copyOf(entries);
    }

    Entry entry() {
        String row = Names.key(in.peek());
        boolean twoWords = TWO_WORDS.contains(row + in.peek(1)) && !in.peek(1).isEmpty();
        Supplier<Entry> value = row(twoWords ? row + in.peek(1) : row)
                .orElseThrow(() -> in.expected(
                        "a row of the log, such as speed or damage (help set lists them)",
                        ROWS.toArray(String[]::new)));
        in.take("a row");
        if (twoWords) {
            in.take("a row");
        }
        return value.get();
    }

    private Optional<Supplier<Entry>> row(String key) {
        return flightRow(key).or(() -> equipmentRow(key)).or(() -> new ModuleRows(in).row(key));
    }

    private Optional<Supplier<Entry>> flightRow(String key) {
        return Optional.ofNullable(
                switch (key) {
                    case "hex", "at" -> () -> new Entry.Location(in.label());
                    case "facing" -> () -> new Entry.Facing(in.facing());
                    case "alt", "altitude" -> () -> new Entry.Altitude(in.number("the altitude", 0, HIGHEST_LEVEL));
                    case "speed" -> () -> new Entry.Speed(in.halves("the speed", GREATEST_SPEED));
                    case "nextspeed" -> () -> new Entry.NextSpeed(in.halves("the speed", GREATEST_SPEED));
                    case "halffp" ->
                        () -> new Entry.HalfFp(in.read(
                                word -> Halves.parse(word).filter(fp -> fp.isBelow(Halves.ONE)), "0 or 0.5"));
                    case "accel" -> () -> new Entry.Accel(in.halves("the accel points carried in", 99));
                    case "decel" -> () -> new Entry.Decel(in.halves("the decel points", 99));
                    case "power" -> () -> new Entry.Throttle(in.read(Vocabulary::power, "ab, mil, normal or idle"));
                    case "flight" -> this::flightType;
                    case "turncarry" -> this::turnCarry;
                    case "climbcarry" ->
                        () -> new Entry.ClimbCarry(in.read(
                                word -> Quarters.parse(word).filter(part -> part.floor() == 0),
                                "0, 0.25, 0.5 or 0.75"));
                    case "stall", "state" -> () -> new Entry.Stall(in.oneOf(Control.State.values()));
                    case "fly" -> () -> new Entry.FlownBy(in.oneOf(Identity.Mode.values()));
                    case "enters" -> () -> new Entry.Enters(in.number("the game-turn", 1, 999));
                    default -> null;
                });
    }

    private Optional<Supplier<Entry>> equipmentRow(String key) {
        return Optional.ofNullable(
                switch (key) {
                    case "load" -> this::load;
                    case "config", "conf", "configuration" ->
                        () -> new Entry.Config(
                                in.skip("auto") ? Optional.empty() : Optional.of(in.oneOf(Configuration.values())));
                    case "damage" ->
                        () -> new Entry.Hits(in.read(Damage::parse, "none, L, 2L, H, C, killed, or a sum such as H+L"));
                    case "shots" -> () -> new Entry.ShotsLeft(in.halves("the shots left", 99));
                    case "pilot" -> this::pilot;
                    case "chaff" -> () -> new Entry.Stock(Decoy.Kind.CHAFF, in.number("the chaff left", 0, 99));
                    case "flares" -> () -> new Entry.Stock(Decoy.Kind.FLARE, in.number("the flares left", 0, 99));
                    case "lock", "contact", "spots" ->
                        () -> new Entry.Knows(
                                Entry.Knowing.valueOf(key.toUpperCase(Locale.ROOT)),
                                in.skip("none", "off") ? Optional.empty() : Optional.of(in.take("an enemy, or none")));
                    case "engaged" -> () -> new Entry.Engaged(yes());
                    case "paint" -> () -> new Entry.Painted(in.skip("gray") ? Paint.GREY : in.oneOf(Paint.values()));
                    case "vas" -> () -> new Entry.Vas(yes());
                    case "fuel" -> () -> new Entry.FuelLeft(in.halves("the fuel points left", 9999));
                    case "bingo" -> () -> new Entry.BingoFuel(in.number("the bingo fuel", 0, 9999));
                    default -> null;
                });
    }

    private boolean yes() {
        return in.oneOf(new String[] {"yes", "no"}).equals("yes");
    }

    private Entry pilot() {
        String pilot = in.take("a kind of pilot");
        return new Entry.Pilot(
                in.atStop() || isRow(in.peek()) || in.peek().equals("side")
                        ? pilot
                        : pilot + " " + in.take("a kind of pilot"));
    }

    Entry load() {
        return in.skip("typical") ? new Entry.TypicalLoad() : new Entry.Stores(stores());
    }

    private Entry flightType() {
        boolean twoWords = in.peek(1).equals("climb") || in.peek(1).equals("dive");
        String second = twoWords ? in.peek(1) : "";
        FlightType type = in.read(
                word -> Vocabulary.among(FlightType.values(), word + second)
                        .or(() -> Vocabulary.climb(word)
                                .or(() -> Vocabulary.dive(word))
                                .filter(kind -> !twoWords && !kind.isVertical())),
                "level, zoom, sustained, steep, vertical climb or vertical dive");
        in.skip("climb", "dive");
        return new Entry.Type(type);
    }

    /** As the log has it: the side, the FPs and the rate. */
    private Entry turnCarry() {
        if (in.skip("none", "0", "-")) {
            return new Entry.TurnCarry(Optional.empty());
        }
        Hand hand = in.read(Vocabulary::hand, "none, or a turn such as R 2 HT");
        Optional<TurnRate> first = in.maybe(Vocabulary::rate);
        int fps = in.number("the FPs flown in it", 1, 99);
        return new Entry.TurnCarry(Optional.of(
                new Turn(hand, first.orElseGet(() -> in.read(Vocabulary::rate, "a rate of turn")), fps)));
    }

    /** Such as {@code 2,4:2xAIM-9L 6:AIM-7F}. */
    List<Load.Request> stores() {
        List<Load.Request> requests = new ArrayList<>();
        if (in.skip("none")) {
            return List.of();
        }
        do {
            List<Integer> stations = new ArrayList<>();
            do {
                stations.add(in.number("a station and its store, as in 2:2xAIM-9L; the station", 1, 20));
            } while (in.skip(","));
            if (!in.skip(":")) {
                throw in.expected("a colon and the store, as in 2:2xAIM-9L");
            }
            String store = in.take("a store");
            int times = store.toLowerCase(Locale.ROOT).indexOf('x');
            Optional<Integer> count = Vocabulary.number(store.substring(0, Math.max(0, times)))
                    .filter(number -> number > 0 && number <= MOST_OF_A_STORE);
            stations.forEach(station -> requests.add(new Load.Request(
                    station, count.orElse(1), count.isPresent() ? store.substring(times + 1) : store)));
            if (Vocabulary.number(in.peek(1)).isPresent()) {
                in.skip(",");
            }
        } while (Vocabulary.number(in.peek()).isPresent());
        return List.copyOf(requests);
    }
}
