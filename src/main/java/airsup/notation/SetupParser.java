package airsup.notation;

import airsup.board.Hand;
import airsup.cards.Configuration;
import airsup.cards.Halves;
import airsup.cards.Names;
import airsup.cards.Quarters;
import airsup.cards.TurnRate;
import airsup.dice.Rule;
import airsup.game.Control;
import airsup.game.Damage;
import airsup.game.Entry;
import airsup.game.FlightType;
import airsup.game.Identity;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Load;
import airsup.game.Scenario;
import airsup.game.Turn;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The lines that place aircraft, switch rules and write in a log sheet. */
final class SetupParser {
    private static final List<String> PLACE_WORDS =
            List.of("side", "at", "hex", "facing", "alt", "altitude", "speed", "load", "pilot", "fly");
    private static final List<String> ROWS = List.of(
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
            "fly");
    private static final int HIGHEST_LEVEL = 100;
    private static final int GREATEST_SPEED = 30;
    private static final int MOST_OF_A_STORE = 30;

    private final Tokens in;

    SetupParser(Tokens in) {
        this.in = in;
    }

    Input place() {
        if (PLACE_WORDS.contains(in.peek()) || in.atStop()) {
            throw in.expected("a name and a type, as in place F4-1 F-4E side blue at A1020 facing N alt 15 speed 6");
        }
        String name = PLACE_WORDS.contains(in.peek(1)) ? "" : name();
        String type = in.take("an aircraft type");
        while (!in.atStop()
                && !PLACE_WORDS.contains(in.peek())
                && Names.nearest(in.peek(), PLACE_WORDS).isEmpty()) {
            type += " " + in.take("an aircraft type");
        }
        Optional<String> side = Optional.empty();
        List<Entry> entries = new ArrayList<>();
        while (!in.isEmpty()) {
            if (in.skip("side")) {
                side = Optional.of(name());
            } else if (PLACE_WORDS.contains(in.peek())) {
                entries.add(entry());
            } else if (!in.skip(",")) {
                throw in.expected(
                        "side, at, facing, alt, speed, load, pilot or fly", PLACE_WORDS.toArray(String[]::new));
            }
        }
        Identity identity = new Identity(
                name,
                side.orElseThrow(() -> in.expected("its side, as in side blue")),
                Optional.empty(),
                only(entries, Entry.Pilot.class).map(Entry.Pilot::pilot),
                only(entries, Entry.FlownBy.class).map(Entry.FlownBy::mode).orElse(Identity.Mode.PLAYER));
        return new Input.Place(new Scenario.Unit(
                identity,
                type,
                required(entries, Entry.Location.class, "its hex, as in at A1020")
                        .label(),
                required(entries, Entry.Facing.class, "its facing, as in facing N")
                        .facing(),
                required(entries, Entry.Altitude.class, "its altitude, as in alt 15")
                        .level(),
                required(entries, Entry.Speed.class, "its speed, as in speed 6").speed(),
                only(entries, Entry.Stores.class).map(Entry.Stores::stores).orElse(List.of())));
    }

    private <E extends Entry> E required(List<Entry> entries, Class<E> row, String wanted) {
        return only(entries, row).orElseThrow(() -> in.expected(wanted));
    }

    private <E extends Entry> Optional<E> only(List<Entry> entries, Class<E> row) {
        List<Entry> given = entries.stream().filter(row::isInstance).toList();
        if (given.size() > 1) {
            throw in.fail("The line gives the " + row.getSimpleName().toLowerCase(Locale.ROOT) + " twice.");
        }
        return given.isEmpty() ? Optional.empty() : Optional.of(row.cast(given.get(0)));
    }

    String name() {
        if (!Vocabulary.isName(in.peek())) {
            throw in.expected("a name of up to 16 letters, digits and hyphens that begins with a letter");
        }
        return in.take("a name");
    }

    Input choose() {
        String who = in.take("a side");
        OptionalInt count = in.maybeNumber();
        in.skip("x");
        String type = String.join(" ", in.until(List.of()));
        if (type.isEmpty()) {
            throw in.expected("an aircraft type, as in choose blue F-4E");
        }
        return new Input.Choose(who, count, type);
    }

    Input load() {
        return new Input.SetRows(in.take("an aircraft"), List.of(new Entry.Stores(stores())));
    }

    Input set() {
        if (in.skip("turn")) {
            return new Input.SetTurn(in.number("the game-turn", 1, 999_999));
        }
        String unit = in.take("an aircraft, or turn");
        in.skip(":");
        List<Entry> entries = new ArrayList<>();
        do {
            entries.add(entry());
            in.skip(",");
        } while (!in.isEmpty());
        return new Input.SetRows(unit, List.copyOf(entries));
    }

    private Entry entry() {
        String row = Names.key(in.peek());
        boolean twoWords =
                List.of("turncarry", "climbcarry", "nextspeed", "halffp").contains(row + in.peek(1));
        Supplier<Entry> value = row(twoWords ? row + in.peek(1) : row)
                .orElseThrow(
                        () -> in.expected("a row of the log: " + String.join(", ", ROWS), ROWS.toArray(String[]::new)));
        in.take("a row");
        if (twoWords) {
            in.take("a row");
        }
        return value.get();
    }

    private Optional<Supplier<Entry>> row(String key) {
        return Optional.ofNullable(
                switch (key) {
                    case "hex", "at" -> () -> new Entry.Location(in.label());
                    case "facing" -> () -> new Entry.Facing(new ClauseParser(in).facing());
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
                    case "load" -> () -> new Entry.Stores(stores());
                    case "config", "conf", "configuration" ->
                        () -> new Entry.Config(
                                in.skip("auto")
                                        ? Optional.empty()
                                        : Optional.of(oneOf(Configuration.values(), "CL, 1/2, DT or auto")));
                    case "damage" ->
                        () -> new Entry.Hits(in.read(Damage::parse, "none, L, 2L, H, C, killed, or a sum such as H+L"));
                    case "shots" -> () -> new Entry.ShotsLeft(in.halves("the shots left", 99));
                    case "stall", "state" ->
                        () -> new Entry.Stall(oneOf(Control.State.values(), "flying, stalled or departed"));
                    case "pilot" ->
                        () -> new Entry.Pilot(String.join(
                                " ", Lists.join(List.of(in.take("a kind of pilot")), in.until(PLACE_WORDS))));
                    case "fly" ->
                        () -> new Entry.FlownBy(oneOf(Identity.Mode.values(), "player, evasive or non-evasive"));
                    default -> null;
                });
    }

    private <E> E oneOf(E[] values, String wanted) {
        return in.read(word -> Vocabulary.among(values, word), wanted);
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
            for (int station : stations) {
                requests.add(new Load.Request(
                        station, count.orElse(1), count.isPresent() ? store.substring(times + 1) : store));
            }
            if (Vocabulary.number(in.peek(1)).isPresent()) {
                in.skip(",");
            }
        } while (Vocabulary.number(in.peek()).isPresent());
        return List.copyOf(requests);
    }

    Input rules(boolean on) {
        Set<Rule> rules = new LinkedHashSet<>();
        do {
            in.skip("rule", "rules");
            rules.addAll(switches(on));
            in.skip(",", "and");
        } while (!in.isEmpty());
        return new Input.Switch(on, List.copyOf(rules));
    }

    private List<Rule> switches(boolean on) {
        String word = in.peek();
        List<Rule> all = Stream.of(Rule.values())
                .filter(rule -> rule.kind() != Rule.Kind.BASIC)
                .toList();
        if (in.skip("all", "advanced", "basic")) {
            Rule.Kind kind = word.equals("basic") ? Rule.Kind.CHAPTER : Rule.Kind.ADVANCED;
            return all.stream()
                    .filter(rule -> word.equals("all") || rule.kind() == kind)
                    .toList();
        }
        // A part of a rule goes with its switch: 8.G.3 with 8.G, and 8.D with 8.
        Optional<Rule> named = Rule.numbered(word);
        Optional<Rule> owner = named.flatMap(part -> all.stream()
                .filter(rule -> (part.number() + ".").startsWith(rule.number() + "."))
                .reduce((chapter, advanced) -> advanced));
        boolean fixed = named.isPresent()
                ? owner.isEmpty()
                : Stream.of(Rule.values()).anyMatch(rule -> rule.number().startsWith(word + "."));
        if (owner.isEmpty() && !fixed) {
            throw in.expected(
                    "the number of a rule that can be switched, such as 7.D (type rules for the list)",
                    "advanced",
                    "basic",
                    "all");
        }
        if (!on && (fixed || !owner.equals(named))) {
            throw in.fail("Rule " + word.toUpperCase(Locale.ROOT)
                    + owner.map(rule -> " is switched with Rule " + rule + ".").orElse(" is always in play."));
        }
        in.take("a rule");
        return owner.stream().toList();
    }
}
