package airsup.view;

import airsup.board.Band;
import airsup.cards.AircraftCard;
import airsup.cards.Box;
import airsup.cards.Cockpit;
import airsup.cards.Configuration;
import airsup.cards.Ecm;
import airsup.cards.Gun;
import airsup.cards.Gunsight;
import airsup.cards.MissileData;
import airsup.cards.Power;
import airsup.cards.PowerChart;
import airsup.cards.Radar;
import airsup.cards.RollCosts;
import airsup.cards.Store;
import airsup.cards.TurnRate;
import airsup.cards.VelocityChart;
import airsup.dice.Figure;
import airsup.dice.Origin;
import airsup.game.Lists;
import airsup.game.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A data card, with the origin of its figures. */
public final class CardView {
    private static final List<Configuration> CONFIGURATIONS = List.of(Configuration.values());

    private final Page page = new Page();
    private final Set<Origin> origins = EnumSet.noneOf(Origin.class);

    private CardView() {}

    public static List<String> index(Box box) {
        return new Page()
                .hanging("Aircraft  ", String.join(", ", box.aircraftTypes()))
                .hanging("Stores    ", String.join(", ", box.storeNames()))
                .line("Show one with a line such as card F-4E.")
                .lines();
    }

    public static List<String> of(AircraftCard card) {
        CardView view = new CardView();
        view.page.line(card.title() + " (" + card.bloc() + ")").blank();
        view.performance(card);
        view.page.blank();
        view.velocity(card);
        view.page.blank();
        view.equipment(card);
        return view.credited(card.source());
    }

    public static List<String> of(Store store) {
        CardView view = new CardView();
        view.page.line(store.name() + ": " + store.kind()
                + store.missile().map(missile -> ", seeker " + missile.seeker()).orElse(""));
        view.page.indented(
                2, view.figure(store.pounds()) + " lb, " + Words.count(view.figure(store.loadPoints()), "load point"));
        store.gun().ifPresent(gun -> view.page.indented(2, view.gun(gun)));
        store.missile().ifPresent(view::missile);
        store.fuel().ifPresent(points -> view.page.indented(2, view.figure(points) + " fuel points"));
        if (store.kind() == Store.Kind.ECM_POD) {
            view.page.indented(
                    2,
                    view.ecm(store.ecm())
                            + store.decoys()
                                    .map(decoys -> ", " + view.figure(decoys.capacity())
                                            + (decoys.chaffOnly() ? " chaff" : " decoys"))
                                    .orElse(""));
        }
        if (!store.availability().isEmpty()) {
            view.page.indented(
                    2,
                    "Granted (4.D) on: "
                            + store.availability().entrySet().stream()
                                    .map(force -> force.getKey() + " " + view.figure(force.getValue()))
                                    .collect(Collectors.joining(", ")));
        }
        return view.credited(store.source());
    }

    private void missile(MissileData data) {
        Function<MissileData.Warhead, String> hit =
                warhead -> "on " + figure(warhead.toHit()) + " with rating " + figure(warhead.rating());
        page.table(
                2,
                List.of(
                        List.of(
                                "Launch",
                                "on " + figure(data.launchRoll()) + " or less, up to " + figure(data.launchG())
                                        + " without penalty"),
                        List.of(
                                "Envelope",
                                Stream.of(MissileData.Aspect.values())
                                        .map(side -> side + " "
                                                + data.envelope()
                                                        .find(side)
                                                        .map(reach ->
                                                                figure(reach.least()) + " to " + figure(reach.most()))
                                                        .orElse("NA"))
                                        .collect(Collectors.joining(", "))),
                        List.of(
                                "Speed",
                                data.speed().cells().entrySet().stream()
                                        .map(band -> band.getKey() + " " + figure(band.getValue()))
                                        .collect(Collectors.joining(", "))),
                        List.of(
                                "Flight",
                                figure(data.flightTime()) + " game-turns, turning at "
                                        + data.turnRate().value() + "/" + figure(data.turnDivisor())
                                        + data.activeRange()
                                                .map(range -> ", active at range " + figure(range))
                                                .orElse("")),
                        List.of(
                                "Hits",
                                "direct " + hit.apply(data.direct())
                                        + data.proximity()
                                                .map(near -> ", proximity " + hit.apply(near))
                                                .orElse("")),
                        List.of(
                                "Decoyed",
                                "by chaff on " + figure(data.chaff()) + ", by flares on " + figure(data.flare())
                                        + "; ECCM " + figure(data.eccm()) + ", visibility "
                                        + figure(data.visibility())),
                        List.of("Notes", listed(new TreeSet<>(data.traits())))));
    }

    private List<String> credited(String source) {
        page.blank();
        if (origins.stream().anyMatch(origin -> !origin.isVouchedFor())) {
            page.line("~ marks a stand-in: a figure that neither the rulebook nor you have vouched for.");
        }
        return page.line("Origins: " + Words.series(origins, "and") + ". " + source)
                .lines();
    }

    private void performance(AircraftCard card) {
        PowerChart power = card.power();
        List<List<Object>> rows = new ArrayList<>(List.of(Lists.join(List.of(""), CONFIGURATIONS)));
        rows.add(row("Afterburner accel", power.afterburner()::find));
        rows.add(row("Military accel", power.military()::find));
        rows.add(row("Idle FPs", power.idle()::find));
        rows.add(row("Speedbrake FPs", power.speedbrake()::find));
        for (TurnRate rate : EnumSet.range(TurnRate.TT, TurnRate.ET)) {
            rows.add(row("Turn drag " + rate, configuration -> card.drag(rate, configuration)));
        }
        rows.add(row("Ceiling", card.velocity().ceiling()::find));
        rows.add(List.of(
                "Most load points",
                figure(card.loadLimits().clean()),
                figure(card.loadLimits().half()),
                ""));
        page.table(2, rows);
    }

    private List<Object> row(String heading, Function<Configuration, Optional<? extends Figure<?>>> cell) {
        return Lists.join(
                List.of(heading),
                CONFIGURATIONS.stream().map(cell).map(this::figure).toList());
    }

    private void velocity(AircraftCard card) {
        List<List<Object>> rows = new ArrayList<>();

        rows.add(List.of("", "CL", "1/2", "DT", "dive", "CL", "1/2", "DT"));
        VelocityChart speeds = card.velocity();
        for (Band band : Band.values()) {
            List<Object> row = new ArrayList<>(List.of(band));
            CONFIGURATIONS.forEach(column -> row.add(pair(
                    speeds.minimums().get(band).find(column),
                    "-",
                    speeds.maximums().get(band).find(column))));
            row.add(figure(speeds.diving().get(band)));
            CONFIGURATIONS.forEach(column -> row.add(pair(
                    card.climb().levels(band, column, Power.AFTERBURNER),
                    "/",
                    card.climb().levels(band, column, Power.MILITARY))));
            rows.add(row);
        }
        page.indented(6, Page.pad("Speed, least to most", 40) + "Climb, afterburner/other")
                .table(2, rows);
    }

    private String pair(Optional<? extends Figure<?>> first, String between, Optional<? extends Figure<?>> second) {
        return first.isEmpty() && second.isEmpty() ? "NA" : figure(first) + between + figure(second);
    }

    private void equipment(AircraftCard card) {
        RollCosts rolls = card.rolls();
        Cockpit cockpit = card.cockpit();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "Speeds",
                "cruise " + figure(card.power().cruiseSpeed()) + ", climb "
                        + figure(card.climb().climbSpeed())));
        rows.add(List.of(
                "Rolls",
                "lag or displacement " + figure(rolls.hfps()) + " HFP and " + figure(rolls.decel())
                        + " decel, vertical " + figure(rolls.verticalDecel()) + " decel"));
        rows.add(List.of(
                "Airframe",
                "size " + figure(card.size()) + ", vulnerability " + figure(card.vulnerability()) + ", visibility "
                        + figure(card.visibility()) + ", load limit "
                        + figure(card.loadLimits().pounds()) + " lb"));
        rows.add(List.of(
                "Cockpit",
                "crew " + figure(cockpit.crew()) + ", blind arcs " + listed(cockpit.blind()) + "; restricted "
                        + listed(cockpit.restricted())
                        + (cockpit.vas().value() > 0 ? "; V.A.S. on " + figure(cockpit.vas()) + " or less" : "")));
        rows.add(List.of("Gun", card.gun().map(this::gun).orElse("none")));
        rows.add(List.of("Gunsight", gunsight(card.gunsight())));
        rows.add(List.of("Radar", card.radar().map(this::radar).orElse("none")));
        rows.add(List.of("ECM", ecm(card.ecm())));
        rows.add(List.of("Notes", listed(new TreeSet<>(card.traits()))));
        rows.add(List.of(
                "Victory",
                card.victory().points().cells().entrySet().stream()
                                .map(cell -> cell.getKey() + " " + figure(cell.getValue()))
                                .collect(Collectors.joining(", "))
                        + "; modifier " + figure(card.victory().modifier())));
        page.table(2, rows);
    }

    private String gun(Gun gun) {
        return "hits on " + gun.toHit().stream().map(this::figure).collect(Collectors.joining("/"))
                + " at range 0/1/2, rating " + figure(gun.rating()) + ", " + figure(gun.shots()) + " shots";
    }

    private String gunsight(Gunsight sight) {
        List<String> parts = new ArrayList<>();
        sight.penalties().cells().forEach((rate, penalty) -> parts.add(rate + " +" + figure(penalty)));
        sight.ranging().ifPresent(kind -> parts.add("radar ranging " + kind));
        return listed(parts);
    }

    private String radar(Radar radar) {
        Function<Radar.Reach, String> reach = row -> figure(row.range()) + " at strength " + figure(row.strength());
        return "arc " + figure(radar.arc()) + ", search "
                + radar.search().map(reach).orElse("none") + ", track "
                + radar.track().map(reach).orElse("none") + ", lock-on " + figure(radar.lockOn())
                + (radar.targets().value() > 1 ? ", multitarget " + figure(radar.targets()) : "");
    }

    private String ecm(Ecm ecm) {
        return listed(Stream.of(
                        ecm.rwr().map(model -> "RWR " + figure(model)),
                        ecm.dds().map(model -> "DDS " + figure(model)),
                        ecm.djm().map(model -> "DJM " + figure(model)))
                .flatMap(Optional::stream)
                .toList());
    }

    private static String listed(Collection<?> items) {
        return items.isEmpty() ? "none" : items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    private String figure(Optional<? extends Figure<?>> cell) {
        return cell.isPresent() ? figure(cell.get()) : "NA";
    }

    private String figure(Figure<?> figure) {
        origins.add(figure.origin());
        return figure.toString();
    }
}
