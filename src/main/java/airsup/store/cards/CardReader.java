package airsup.store.cards;

import airsup.board.Band;
import airsup.cards.AircraftCard;
import airsup.cards.Bloc;
import airsup.cards.ClimbChart;
import airsup.cards.Cockpit;
import airsup.cards.Configuration;
import airsup.cards.Ecm;
import airsup.cards.FuelChart;
import airsup.cards.Gun;
import airsup.cards.Gunsight;
import airsup.cards.Halves;
import airsup.cards.LoadLimits;
import airsup.cards.Power;
import airsup.cards.PowerChart;
import airsup.cards.Quarters;
import airsup.cards.Radar;
import airsup.cards.RollCosts;
import airsup.cards.Severity;
import airsup.cards.Stations;
import airsup.cards.Stealth;
import airsup.cards.Sweep;
import airsup.cards.Table;
import airsup.cards.Trait;
import airsup.cards.TurnRate;
import airsup.cards.VelocityChart;
import airsup.cards.VictoryValues;
import airsup.dice.Figure;
import airsup.game.Lists;
import airsup.notation.LineParser;
import airsup.notation.Vocabulary;
import airsup.store.yaml.YamlNode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads an aircraft's data card. */
final class CardReader {
    private static final List<Configuration> CONFIGURATIONS = List.of(Configuration.values());
    private static final List<Band> BANDS = List.of(Band.values());
    private static final List<TurnRate> RATES = List.of(TurnRate.values());
    private static final List<String> KEYS = List.of(
            "type",
            "title",
            "callsign",
            "bloc",
            "like",
            Variants.SAME_CARD,
            "source",
            "origin",
            "except",
            "power",
            "cruise speed",
            "ceiling",
            "min speed",
            "max speed",
            "dive speed",
            "climb speed",
            "climb",
            "drag",
            "rolls",
            "load limits",
            "traits",
            "visibility",
            "size",
            "vulnerability",
            "crew",
            "blind arcs",
            "restricted arcs",
            "vas",
            "gun",
            "rockets",
            "gunsight",
            "radar",
            "irsts",
            "ecm",
            "victory",
            "stations",
            "missiles",
            "most missiles",
            "typical load",
            "fuel",
            "stealth",
            "fixed speed",
            "wings");

    private static final List<String> SWEPT_KEYS =
            List.of("power", "min speed", "min speed less", "max speed", "dive speed", "drag");

    private CardReader() {}

    /** {@code own} is the card's file, and {@code whole} is that over any card that it is like. */
    static AircraftCard read(YamlNode own, YamlNode whole) {
        String type = own.get("type").text();
        YamlNode card = whole.only(KEYS).asFiguresOf(type, own);
        AircraftCard fixed = read(own, card, () -> velocity(card), Map.of());
        Map<Sweep, AircraftCard> wings = card.find("wings")
                .map(sweeps -> sweeps.table(
                                List.of(Sweep.FORWARD, Sweep.AFT),
                                sweep -> swept(own, sweep.only(SWEPT_KEYS).backedBy(card), fixed))
                        .cells())
                .orElse(Map.of());
        return wings.isEmpty() ? fixed : read(own, card, fixed::velocity, wings);
    }

    private static AircraftCard swept(YamlNode own, YamlNode sweep, AircraftCard mid) {
        return read(own, sweep, () -> sweptVelocity(sweep, mid), Map.of());
    }

    private static VelocityChart sweptVelocity(YamlNode sweep, AircraftCard mid) {
        VelocityChart stated = velocity(sweep);
        return sweep.find("min speed less")
                .map(less -> stated.withMinimumsBelow(mid.velocity(), less.halvesFigure()))
                .orElse(stated);
    }

    /** The parts are read in the order that a card prints them, which is the order that they are asked for in. */
    private static AircraftCard read(
            YamlNode own, YamlNode card, Supplier<VelocityChart> velocity, Map<Sweep, AircraftCard> wings) {
        return new AircraftCard(
                own.get("type").text(),
                own.get("title").as(text -> Optional.of(text).filter(title -> !title.isEmpty()), "a title"),
                card.get("callsign")
                        .as(
                                text -> Optional.of(text).filter(name -> Vocabulary.isName(name + "-999")),
                                "a short name such as F4",
                                "F4"),
                card.get("bloc").oneOf(Bloc.values()),
                own.find("source").map(YamlNode::text).orElse(""),
                power(card),
                velocity.get(),
                climb(card),
                card.get("drag").sparseTable(RATES, row -> row.sparseRow(CONFIGURATIONS, YamlNode::halvesFigure)),
                rolls(card.get("rolls").only("hfps", "decel", "vertical decel")),
                loadLimits(card.get("load limits").only("CL", "1/2", "pounds")),
                traits(card),
                card.get("visibility").numberFigure(1, 20),
                card.get("size").numberFigure(-9, 9),
                card.get("vulnerability").numberFigure(-9, 9),
                cockpit(card),
                card.find("gun").map(CardReader::gun),
                card.find("rockets").map(factors -> factors.numberFigure(1, 99)),
                gunsight(card),
                card.find("radar").map(CardReader::radar),
                card.find("irsts").map(arc -> arc.figure(arc.oneOf(Radar.Arc.values()))),
                ecm(card),
                victory(card.get("victory").only("points", "modifier")),
                stations(card),
                fuel(card.get("fuel")),
                card.find("stealth").map(CardReader::stealth),
                card.find("fixed speed")
                        .map(row -> row.row(
                                List.of(Severity.NONE, Severity.HEAVY, Severity.CRIPPLED), YamlNode::halvesFigure)),
                wings);
    }

    private static Map<Trait, Figure<Trait>> traits(YamlNode card) {
        Map<Trait, Figure<Trait>> traits = new EnumMap<>(Trait.class);
        for (Figure<Trait> trait : card.list("traits", item -> item.member(item.oneOf(Trait.values())))) {
            traits.put(trait.value(), trait);
        }
        return Collections.unmodifiableMap(traits);
    }

    private static Stealth stealth(YamlNode stealth) {
        stealth.only("radar", "heat");
        return new Stealth(
                stealth.get("radar").numberFigure(0, 9), stealth.get("heat").numberFigure(0, 9));
    }

    private static PowerChart power(YamlNode card) {
        YamlNode power = card.get("power").only("ab", "mil", "idle", "speedbrake");
        Function<String, Table<Configuration, Figure<Halves>>> row =
                key -> power.get(key).row(CONFIGURATIONS, YamlNode::halvesFigure);
        return new PowerChart(
                row.apply("ab"),
                row.apply("mil"),
                row.apply("idle"),
                row.apply("speedbrake"),
                card.get("cruise speed").halvesFigure());
    }

    private static VelocityChart velocity(YamlNode card) {
        Table<Band, Table<Configuration, Figure<Halves>>> minimums = speeds(card.get("min speed"));
        Table<Band, Table<Configuration, Figure<Halves>>> maximums = speeds(card.get("max speed"));
        for (Band band : BANDS) {
            List<YamlNode> cells = card.get("max speed").get(band.toString()).cells(CONFIGURATIONS);
            for (Configuration column : CONFIGURATIONS) {
                Optional<Halves> least = minimums.get(band).find(column).map(Figure::value);
                Optional<Halves> most = maximums.get(band).find(column).map(Figure::value);
                if (least.isPresent() && most.isPresent() && most.get().isBelow(least.get())) {
                    cells.get(CONFIGURATIONS.indexOf(column))
                            .require(false, most.get() + " is below the min speed, " + least.get() + ".");
                }
            }
        }
        return new VelocityChart(
                minimums,
                maximums,
                card.get("dive speed").row(BANDS, YamlNode::halvesFigure),
                card.get("ceiling").row(CONFIGURATIONS, cell -> cell.numberFigure(1, 100)),
                Optional.empty());
    }

    private static Table<Band, Table<Configuration, Figure<Halves>>> speeds(YamlNode table) {
        table.get("LO").row(CONFIGURATIONS, YamlNode::halves);
        return table.table(BANDS, row -> row.sparseRow(CONFIGURATIONS, YamlNode::halvesFigure));
    }

    private static ClimbChart climb(YamlNode card) {
        YamlNode climb = card.get("climb").only("ab", "other");
        Function<YamlNode, Table<Configuration, Figure<Quarters>>> row = band -> band.sparseRow(
                CONFIGURATIONS, cell -> cell.figure(cell.as(Quarters::parse, "levels in steps of 0.25", "1")));
        return new ClimbChart(
                card.get("climb speed").halvesFigure(),
                climb.get("ab").table(BANDS, row),
                climb.get("other").table(BANDS, row));
    }

    private static RollCosts rolls(YamlNode rolls) {
        return new RollCosts(
                rolls.get("hfps").halvesFigure(),
                rolls.get("decel").halvesFigure(),
                rolls.get("vertical decel").halvesFigure());
    }

    private static LoadLimits loadLimits(YamlNode limits) {
        Figure<Integer> clean = limits.get("CL").numberFigure(0, 99);
        return new LoadLimits(
                clean,
                limits.get("1/2").numberFigure(clean.value(), 99),
                limits.get("pounds").numberFigure(0, 99_999));
    }

    private static Cockpit cockpit(YamlNode card) {
        return new Cockpit(
                card.get("crew").numberFigure(1, 30),
                card.list("blind arcs", CardReader::sightArc),
                card.list("restricted arcs", CardReader::sightArc),
                card.get("vas").numberFigure(0, 10));
    }

    private static Cockpit.Arc sightArc(YamlNode arc) {
        boolean lower = arc.text().toUpperCase(Locale.ROOT).endsWith("L");
        int degrees = arc.as(
                text -> Vocabulary.number(lower ? text.substring(0, text.length() - 1) : text)
                        .filter(number -> number > 0 && number <= 180 && number % 30 == 0),
                "an arc from 30 to 180, with L after it if it hides lower targets only",
                "30");
        return new Cockpit.Arc(degrees, lower);
    }

    static Gun gun(YamlNode gun) {
        gun.only("to hit", "rating", "shots");
        return new Gun(
                toHit(gun.get("to hit")),
                gun.get("rating").numberFigure(1, 10),
                gun.get("shots").halvesFigure());
    }

    /** Dashes at the end are ranges that the gun does not reach. */
    private static List<Figure<Integer>> toHit(YamlNode row) {
        List<YamlNode> cells = row.cells(List.of(0, 1, 2));
        int reach = cells.size();
        while (reach > 1 && cells.get(reach - 1).isBlank()) {
            reach--;
        }
        return Lists.map(cells.subList(0, reach), cell -> cell.numberFigure(0, 10));
    }

    private static Gunsight gunsight(YamlNode card) {
        YamlNode sight = card.get("gunsight").only("TT", "HT", "BT", "ranging");
        Map<TurnRate, Figure<Integer>> penalties = new EnumMap<>(TurnRate.class);
        for (TurnRate rate : RATES) {
            sight.find(rate.name()).ifPresent(cell -> penalties.put(rate, cell.numberFigure(0, 9)));
        }
        return new Gunsight(
                new Table<>(penalties), sight.find("ranging").map(kind -> kind.oneOf(Gunsight.Ranging.values())));
    }

    private static Radar radar(YamlNode radar) {
        radar.only("arc", "search", "track", "lock-on", "targets", "eccm");
        Function<YamlNode, Radar.Reach> reach = row -> {
            List<YamlNode> cells = row.cells(List.of("range", "strength"));
            return new Radar.Reach(
                    cells.get(0).numberFigure(1, 999), cells.get(1).numberFigure(1, 999));
        };
        return new Radar(
                radar.get("arc").figure(radar.get("arc").oneOf(Radar.Arc.values())),
                radar.find("search").map(reach),
                radar.find("track").map(reach),
                radar.get("lock-on").numberFigure(0, 10),
                radar.get("targets").numberFigure(1, 24),
                radar.find("eccm").map(cell -> cell.numberFigure(0, 9)));
    }

    static Ecm ecm(YamlNode card) {
        return card.find("ecm").map(CardReader::gear).orElse(Ecm.NONE);
    }

    private static Ecm gear(YamlNode ecm) {
        ecm.only("rwr", "dds", "djm", "ajm", "bjm");
        Function<YamlNode, Figure<Ecm.Model>> model = cell -> cell.figure(cell.oneOf(Ecm.Model.values()));
        return new Ecm(
                ecm.find("rwr").map(model),
                ecm.find("dds").map(model),
                ecm.find("djm").map(model),
                ecm.find("ajm").map(model),
                ecm.find("bjm").map(model));
    }

    private static VictoryValues victory(YamlNode victory) {
        List<Severity> columns = List.of(Severity.KILLED, Severity.CRIPPLED, Severity.HEAVY, Severity.LIGHT);
        YamlNode modifier = victory.get("modifier");
        return new VictoryValues(
                victory.get("points").row(columns, cell -> cell.numberFigure(0, 999)),
                modifier.figure(new VictoryValues.Factor(modifier.decimalText())));
    }

    /** Each entry is a pair of stations on the wings, or any number of like ones on the body. */
    private static Stations stations(YamlNode card) {
        Map<Integer, Stations.Station> all = new TreeMap<>();
        Optional<YamlNode> groups = card.find("stations");
        for (YamlNode group : groups.map(YamlNode::items).orElse(List.of())) {
            group.only("wings", "body", "pounds", "rails", "allows");
            Optional<YamlNode> wings = group.find("wings");
            List<Integer> numbers = wings
                    .map(pair -> pair.cells(List.of("left", "right")))
                    .orElseGet(() -> group.get("body").items())
                    .stream()
                    .map(number -> number.number(1, 20))
                    .toList();
            for (int i = 0; i < numbers.size(); i++) {
                int number = numbers.get(i);
                group.require(!all.containsKey(number), "station " + number + " is given twice.");
                YamlNode figures = group.named(numbers.get(0));
                all.put(
                        number,
                        new Stations.Station(
                                number,
                                wings.isPresent() ? OptionalInt.of(numbers.get(1 - i)) : OptionalInt.empty(),
                                figures.get("pounds").numberFigure(0, 99_999),
                                figures.find("rails")
                                        .map(rails -> rails.number(1, 9))
                                        .orElse(1),
                                Set.copyOf(figures.list("allows", code -> code.oneOf(Stations.Code.values())))));
            }
        }
        return new Stations(
                List.copyOf(all.values()),
                card.list("missiles", YamlNode::text),
                card.get("most missiles").numberFigure(0, 30),
                card.find("typical load").map(load -> load.parsed(LineParser::stores)).orElse(List.of()).stream()
                        .map(hung -> new Stations.Hung(hung.station(), hung.count(), hung.store()))
                        .toList());
    }

    private static FuelChart fuel(YamlNode fuel) {
        fuel.only("internal", "burn");
        return new FuelChart(
                fuel.get("internal").numberFigure(1, 99_999),
                fuel.get("burn").table(Power.values(), YamlNode::halvesFigure));
    }
}
