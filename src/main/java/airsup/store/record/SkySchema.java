package airsup.store.record;

import airsup.board.Band;
import airsup.board.Hand;
import airsup.cards.Box;
import airsup.game.Sky;
import airsup.game.Weather;
import airsup.game.aircraft.Move;
import airsup.game.missile.Attenuation;
import airsup.game.missile.Decoy;
import airsup.game.missile.Missile;
import airsup.game.missile.Trajectory;

/** How missiles, decoys, detections and weather stand in a game record. */
final class SkySchema {
    private SkySchema() {}

    static JsonFields write(Sky sky) {
        return new JsonFields()
                .putParts("missiles", sky.missiles(), SkySchema::write)
                .put("launched", sky.launched())
                .putParts(
                        "decoys",
                        sky.decoys(),
                        decoy -> new JsonFields()
                                .put("owner", decoy.owner())
                                .put("kind", decoy.kind())
                                .put("at", decoy.pose())
                                .put("against", decoy.against().orElse("")))
                .putParts(
                        "detections",
                        sky.detections(),
                        known -> new JsonFields()
                                .put("side", known.side())
                                .put("unit", known.unit())
                                .put("through", known.throughTurn()))
                .putPart(
                        "weather",
                        sky.weather(),
                        weather -> new JsonFields()
                                .put("contrails", weather.contrails())
                                .putConstant("haze", weather.haze())
                                .putNumbers("stratus", weather.stratus())
                                .putParts(
                                        "dense",
                                        weather.dense(),
                                        layer -> new JsonFields()
                                                .put("base", layer.base())
                                                .put("top", layer.top())));
    }

    static Sky sky(Box box, JsonFields in) {
        return new Sky(
                in.parts("missiles", missile -> missile(box, missile)),
                in.number("launched"),
                in.parts(
                        "decoys",
                        decoy -> new Decoy(
                                decoy.text("owner"),
                                decoy.constant("kind", Decoy.Kind.class),
                                decoy.pose("at"),
                                decoy.maybeText("against"))),
                in.parts(
                        "detections",
                        known -> new Sky.Detection(known.text("side"), known.text("unit"), known.number("through"))),
                in.maybePart("weather")
                        .map(weather -> new Weather(
                                weather.number("contrails"),
                                weather.maybeConstant("haze", Band.class),
                                weather.numbers("stratus"),
                                weather.parts(
                                        "dense",
                                        layer -> new Weather.Layer(layer.number("base"), layer.number("top"))))));
    }

    private static JsonFields write(Missile missile) {
        Trajectory path = missile.trajectory();
        return new JsonFields()
                .put("name", missile.name())
                .put("type", missile.type().name())
                .put("side", missile.side())
                .put("launcher", missile.launcher())
                .put("target", missile.target())
                .put("launched on", missile.launchTurn())
                .put("boost", missile.boost())
                .put("base", missile.base())
                .put("wear", write(path.attenuation()))
                .put("trails", missile.trails())
                .put("active", missile.active())
                .put("manual", missile.manual())
                .put("first", missile.movesFirst())
                .put("at", path.pose())
                .putConstant("bank", path.bank())
                .put("credit", path.credit())
                .put("last", path.last())
                .put("in a row", path.run())
                .put("vertical", path.vertical())
                .put("armed", path.armed())
                .put("armed fps", path.armedFps())
                .put("slides", path.slides())
                .put("since slide", path.sinceSlide())
                .put("rolled", path.rolled())
                .putPart(
                        "run",
                        missile.run(),
                        run -> new JsonFields()
                                .put("speed", run.speed())
                                .put("band", run.band())
                                .put("size", run.size())
                                .put("fps left", run.fpsLeft())
                                .put("rounds", run.rounds())
                                .putParts("moves", run.moves(), AircraftSchema::write)
                                .putPart(
                                        "segment",
                                        run.segment(),
                                        segment -> new JsonFields()
                                                .put("fps left", segment.fpsLeft())
                                                .put("gap", segment.gap())
                                                .put("dived", segment.dived())));
    }

    private static Missile missile(Box box, JsonFields in) {
        return new Missile(
                in.text("name"),
                box.store(in.text("type")),
                in.text("side"),
                in.text("launcher"),
                in.text("target"),
                in.number("launched on"),
                in.number("boost"),
                in.halves("base"),
                in.flag("trails"),
                in.flag("active"),
                in.flag("manual"),
                in.flag("first"),
                new Trajectory(
                        in.pose("at"),
                        in.maybeConstant("bank", Hand.class),
                        in.number("credit"),
                        in.constant("last", Move.Kind.class),
                        in.number("in a row"),
                        in.number("vertical"),
                        in.flag("armed"),
                        in.number("armed fps"),
                        in.number("slides"),
                        in.number("since slide"),
                        in.flag("rolled"),
                        attenuation(in.part("wear"))),
                in.maybePart("run")
                        .map(run -> new Missile.Run(
                                run.number("speed"),
                                run.constant("band", Band.class),
                                run.count("size"),
                                run.number("fps left"),
                                run.count("rounds"),
                                run.parts("moves", AircraftSchema::move),
                                run.maybePart("segment")
                                        .map(segment -> new Missile.Segment(
                                                segment.number("fps left"),
                                                segment.number("gap"),
                                                segment.flag("dived"))))));
    }

    private static JsonFields write(Attenuation attenuation) {
        return new JsonFields()
                .put("facings", attenuation.facings())
                .put("levels", attenuation.levels())
                .put("dipped", attenuation.dipped())
                .put("snapped", attenuation.snapped())
                .put("rolled", attenuation.rolled())
                .put("followed", attenuation.followed())
                .put("unsettled", attenuation.unsettled())
                .put("trend", attenuation.trend())
                .put("segments since", attenuation.segmentsSince());
    }

    private static Attenuation attenuation(JsonFields in) {
        return new Attenuation(
                in.number("facings"),
                in.number("levels"),
                in.flag("dipped"),
                in.flag("snapped"),
                in.flag("rolled"),
                in.flag("followed"),
                in.flag("unsettled"),
                in.number("trend"),
                in.number("segments since"));
    }
}
