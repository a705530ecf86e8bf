package airsup.store.record;

import airsup.board.Compass;
import airsup.board.Hand;
import airsup.cards.Box;
import airsup.cards.Configuration;
import airsup.cards.Drift;
import airsup.cards.Paint;
import airsup.cards.Power;
import airsup.cards.Severity;
import airsup.cards.Sweep;
import airsup.cards.TurnRate;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Carry;
import airsup.game.aircraft.Control;
import airsup.game.aircraft.Crew;
import airsup.game.aircraft.Damage;
import airsup.game.aircraft.Defense;
import airsup.game.aircraft.EcmState;
import airsup.game.aircraft.Flight;
import airsup.game.aircraft.FlightType;
import airsup.game.aircraft.Fuel;
import airsup.game.aircraft.Gunnery;
import airsup.game.aircraft.Identity;
import airsup.game.aircraft.Load;
import airsup.game.aircraft.Lookout;
import airsup.game.aircraft.Move;
import airsup.game.aircraft.Moves;
import airsup.game.aircraft.Presence;
import airsup.game.aircraft.Program;
import airsup.game.aircraft.RadarState;
import airsup.game.aircraft.SightArc;
import airsup.game.aircraft.Turn;
import airsup.notation.LineParser;
import airsup.notation.Notation;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** How an aircraft stands in a game record. Each pair of methods writes and reads one part of it. */
final class AircraftSchema {
    private AircraftSchema() {}

    static JsonFields write(Aircraft aircraft) {
        Identity identity = aircraft.identity();
        return new JsonFields()
                .put("name", identity.name())
                .put("type", aircraft.card().type())
                .put("side", identity.side())
                .putTexts("groups", identity.groups())
                .put("pilot", identity.pilot().orElse(""))
                .put("flown by", identity.mode())
                .putConstant("heading", identity.heading())
                .put("paint", identity.paint())
                .put("vas", identity.vas())
                .put("wings", aircraft.wings())
                .put(
                        "presence",
                        new JsonFields()
                                .put("state", aircraft.presence().state())
                                .put("turn", aircraft.presence().turn())
                                .put("how", aircraft.presence().how()))
                .put("at", aircraft.pose())
                .put("speed", aircraft.speed())
                .putPart("next", aircraft.nextSpeed(), speed -> new JsonFields().put("speed", speed))
                .put("power", aircraft.power())
                .put("accel carry", aircraft.carry().accel())
                .put("fp carry", aircraft.carry().fp())
                .put("climb carry", aircraft.carry().climb())
                .putPart("turn", aircraft.turn(), AircraftSchema::write)
                .put("control", aircraft.control().state())
                .put("turns stalled", aircraft.control().turns())
                .putPart("crew", aircraft.crew(), AircraftSchema::write, Crew.RESTED)
                .put("load", write(aircraft.load()))
                .put("damage", aircraft.damage().toString())
                .put("hit on turn", aircraft.damage().hitOnTurn())
                .put("damage controlled", aircraft.damage().controlled())
                .put("damaged by", aircraft.damage().by().orElse(""))
                .put("shots fired", aircraft.gunnery().shotsFired())
                .put("attacks", aircraft.gunnery().attacks())
                .put("rockets", aircraft.gunnery().rockets())
                .put("salvo", aircraft.gunnery().salvo())
                .putParts(
                        "launches",
                        aircraft.gunnery().launches(),
                        launch -> new JsonFields().put("type", launch.type()).put("at", launch.target()))
                .putPart("seeker", aircraft.gunnery().seeker(), on -> new JsonFields().put("on", on))
                .putPart("flight", aircraft.flight(), AircraftSchema::write)
                .put("previous flight", write(aircraft.previous()))
                .put("tailing", aircraft.tailing().orElse(""))
                .put("radar", write(aircraft.radarState()))
                .put("lookout", write(aircraft.lookout()))
                .put("defense", write(aircraft.defense()))
                .putPart("warfare", aircraft.ecmState(), AircraftSchema::write, EcmState.QUIET)
                .putPart(
                        "fuel",
                        aircraft.fuel(),
                        fuel -> new JsonFields().put("left", fuel.left()).put("bingo", fuel.bingo()))
                .putTexts("always", aircraft.habits().stream().map(Notation::of).toList());
    }

    static Aircraft aircraft(Box box, JsonFields in) {
        return new Aircraft(
                new Identity(
                        in.text("name"),
                        in.text("side"),
                        in.texts("groups"),
                        in.maybeText("pilot"),
                        in.constant("flown by", Identity.Mode.class),
                        in.maybeConstant("heading", Compass.class),
                        in.constant("paint", Paint.class),
                        in.flag("vas"),
                        false),
                box.aircraft(in.text("type")).swept(in.constant("wings", Sweep.class)),
                in.constant("wings", Sweep.class),
                new Presence(
                        in.part("presence").constant("state", Presence.State.class),
                        in.part("presence").number("turn"),
                        in.part("presence").text("how")),
                in.pose("at"),
                in.amount("speed"),
                in.maybePart("next").map(next -> next.halves("speed")),
                in.constant("power", Power.class),
                new Carry(in.halves("accel carry"), in.halves("fp carry"), in.quarters("climb carry")),
                in.maybePart("turn").map(AircraftSchema::turn),
                new Control(in.constant("control", Control.State.class), in.number("turns stalled")),
                in.part("crew", AircraftSchema::crew, Crew.RESTED),
                load(box, in.part("load")),
                new Damage(
                        Damage.parse(in.text("damage")).orElseThrow().weight(),
                        in.number("hit on turn"),
                        in.flag("damage controlled"),
                        in.maybeText("damaged by")),
                new Gunnery(
                        in.halves("shots fired"),
                        in.number("attacks"),
                        in.parts("launches", launch -> new Gunnery.Launch(launch.text("type"), launch.text("at"))),
                        in.maybePart("seeker").map(seeker -> seeker.text("on")),
                        in.count("rockets"),
                        in.number("salvo")),
                in.maybePart("flight").map(AircraftSchema::flight),
                flight(in.part("previous flight")),
                in.maybeText("tailing"),
                radarState(in.part("radar")),
                lookout(in.part("lookout")),
                defense(in.part("defense")),
                in.part("warfare", AircraftSchema::ecmState, EcmState.QUIET),
                in.maybePart("fuel").map(fuel -> new Fuel(fuel.halves("left"), fuel.count("bingo"))),
                in.texts("always").stream().map(LineParser::habit).toList());
    }

    static JsonFields write(Turn turn) {
        return new JsonFields()
                .put("side", turn.hand())
                .put("rate", turn.rate())
                .put("fps", turn.fps());
    }

    static Turn turn(JsonFields in) {
        return new Turn(in.constant("side", Hand.class), in.constant("rate", TurnRate.class), in.number("fps"));
    }

    private static JsonFields write(Load load) {
        return new JsonFields()
                .putParts(
                        "stores",
                        load.items(),
                        item -> new JsonFields()
                                .put("station", item.station())
                                .put("store", item.store().name())
                                .put("shots fired", item.shotsFired()))
                .putParts(
                        "spent",
                        load.spent(),
                        gone -> new JsonFields()
                                .put("store", gone.store().name())
                                .put("fired at", gone.firedAt().orElse(""))
                                .put("struck", gone.struck()))
                .putConstant("configuration", load.fixed());
    }

    private static Load load(Box box, JsonFields in) {
        return new Load(
                in.parts(
                        "stores",
                        item -> new Load.Item(
                                item.number("station"), box.store(item.text("store")), item.halves("shots fired"))),
                in.parts(
                        "spent",
                        gone -> new Load.Spent(
                                box.store(gone.text("store")), gone.maybeText("fired at"), gone.flag("struck"))),
                in.maybeConstant("configuration", Configuration.class));
    }

    private static JsonFields write(Flight flight) {
        Flight.Start start = flight.start();
        return new JsonFields()
                .put("from", start.pose())
                .put("speed", start.speed())
                .put("fps", start.fps())
                .put("power", start.power())
                .put("configuration", start.configuration())
                .put("load points", start.loadPoints())
                .put("damage", start.damage())
                .putPart("carried turn", start.carriedTurn(), AircraftSchema::write)
                .put("stage", flight.stage())
                .putConstant("type", flight.type())
                .putParts("moves", flight.moves(), AircraftSchema::write)
                .put("climbed", flight.climbed())
                .put("bonus vfps", flight.bonusVfps())
                .put("accel", flight.accel())
                .put("decel", flight.decel())
                .put("place", flight.place());
    }

    private static Flight flight(JsonFields in) {
        return new Flight(
                new Flight.Start(
                        in.pose("from"),
                        in.amount("speed"),
                        in.amount("fps"),
                        in.constant("power", Power.class),
                        in.constant("configuration", Configuration.class),
                        in.halves("load points"),
                        in.constant("damage", Severity.class),
                        in.maybePart("carried turn").map(AircraftSchema::turn)),
                in.constant("stage", Flight.Stage.class),
                in.maybeConstant("type", FlightType.class),
                Moves.of(in.parts("moves", AircraftSchema::move)),
                in.quarters("climbed"),
                in.number("bonus vfps"),
                in.halves("accel"),
                in.halves("decel"),
                in.number("place"));
    }

    static JsonFields write(Move move) {
        return new JsonFields()
                .put("do", move.kind())
                .put("to", move.pose())
                .put("fp", move.cost())
                .putConstant("side", move.hand())
                .putConstant("rate", move.rate());
    }

    static Move move(JsonFields in) {
        return new Move(
                in.constant("do", Move.Kind.class),
                in.pose("to"),
                in.halves("fp"),
                in.maybeConstant("side", Hand.class),
                in.maybeConstant("rate", TurnRate.class));
    }

    private static JsonFields write(Crew crew) {
        return new JsonFields()
                .put("fitness", crew.fitness())
                .put("checks", crew.checks())
                .putParts(
                        "out",
                        crew.out(),
                        blackout ->
                                new JsonFields().put("seat", blackout.seat()).put("since", blackout.turn()))
                .putPart(
                        "adrift",
                        crew.adrift(),
                        adrift -> new JsonFields()
                                .put("flight", adrift.drift().toString())
                                .put("side", adrift.hand()));
    }

    private static Crew crew(JsonFields in) {
        return new Crew(
                in.constant("fitness", Crew.Fitness.class),
                in.number("checks"),
                in.parts("out", blackout -> new Crew.Blackout(blackout.number("seat"), blackout.number("since"))),
                in.maybePart("adrift")
                        .map(adrift -> new Crew.Adrift(
                                Drift.parse(adrift.text("flight")).orElseThrow(),
                                adrift.constant("side", Hand.class))));
    }

    private static JsonFields write(RadarState radarState) {
        return new JsonFields()
                .putTexts("contacts", radarState.contacts())
                .putParts(
                        "locks",
                        radarState.locks(),
                        lock -> new JsonFields()
                                .put("on", lock.target())
                                .put("turn", lock.turn())
                                .put("boresighted", lock.boresighted()))
                .put("mode", radarState.mode())
                .put("illuminating", radarState.illuminating().orElse(""))
                .putTexts("searched", radarState.searched())
                .putTexts("tried", radarState.tried());
    }

    private static RadarState radarState(JsonFields in) {
        return new RadarState(
                in.texts("contacts"),
                in.parts(
                        "locks",
                        lock -> new RadarState.Lock(lock.text("on"), lock.number("turn"), lock.flag("boresighted"))),
                in.constant("mode", RadarState.Mode.class),
                in.maybeText("illuminating"),
                in.texts("searched"),
                in.texts("tried"));
    }

    private static JsonFields write(Lookout lookout) {
        return new JsonFields()
                .putTexts("arcs", lookout.arcs())
                .put("assisted", lookout.assisted())
                .putTexts("spotted", lookout.spotted());
    }

    private static Lookout lookout(JsonFields in) {
        return new Lookout(arcs(in, "arcs"), in.flag("assisted"), in.texts("spotted"));
    }

    /** Each is written as a player types it, such as R150. */
    private static List<SightArc> arcs(JsonFields in, String key) {
        return in.texts(key).stream()
                .map(name -> IntStream.range(0, 12)
                        .mapToObj(SightArc::new)
                        .filter(arc -> arc.toString().equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    private static JsonFields write(Defense defense) {
        Function<Boolean, JsonFields> roll = made -> new JsonFields().put("made", made);
        return new JsonFields()
                .put("engaged", defense.engaged())
                .put("chaff", defense.chaff())
                .put("flares", defense.flares())
                .put("chaff dropped", defense.chaffDropped())
                .putPart("idle roll", defense.idle(), roll)
                .putPart("ET roll", defense.emergencyTurn(), roll);
    }

    private static Defense defense(JsonFields in) {
        return new Defense(
                in.flag("engaged"),
                in.number("chaff"),
                in.number("flares"),
                in.number("chaff dropped"),
                in.maybePart("idle roll").map(roll -> roll.flag("made")),
                in.maybePart("ET roll").map(roll -> roll.flag("made")));
    }

    private static JsonFields write(EcmState ecmState) {
        return new JsonFields()
                .put("program", ecmState.program().toString())
                .put("on", ecmState.on())
                .put("running", ecmState.running().toString())
                .put("paid on", ecmState.paidOn())
                .put("mini-jammers", ecmState.miniJammers())
                .putTexts("noise", ecmState.noise())
                .put("stand-off on", ecmState.standOffOn())
                .put("jammed on", ecmState.jammedOn());
    }

    private static EcmState ecmState(JsonFields in) {
        return new EcmState(
                Program.parse(in.text("program")).orElseThrow(),
                in.flag("on"),
                Program.parse(in.text("running")).orElseThrow(),
                in.number("paid on"),
                in.number("mini-jammers"),
                arcs(in, "noise"),
                in.number("stand-off on"),
                in.number("jammed on"));
    }
}
