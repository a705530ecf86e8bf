package airsup.files;

import airsup.board.Hand;
import airsup.cards.Drift;
import airsup.game.Crew;
import airsup.game.Program;
import airsup.game.Warfare;
import airsup.game.Wear;

/** How the state that the second edition's modules keep stands in a game record. */
final class ModuleSchema {
    private ModuleSchema() {}

    static Fields write(Crew crew) {
        return new Fields()
                .put("fitness", crew.fitness())
                .put("checks", crew.checks())
                .putParts(
                        "out",
                        crew.out(),
                        blackout -> new Fields().put("seat", blackout.seat()).put("since", blackout.turn()))
                .putPart(
                        "adrift",
                        crew.adrift(),
                        adrift -> new Fields()
                                .put("flight", adrift.drift().toString())
                                .put("side", adrift.hand()));
    }

    static Crew crew(Fields in) {
        return new Crew(
                in.constant("fitness", Crew.Fitness.class),
                in.number("checks"),
                in.parts("out", blackout -> new Crew.Blackout(blackout.number("seat"), blackout.number("since"))),
                in.maybePart("adrift")
                        .map(adrift -> new Crew.Adrift(
                                Drift.parse(adrift.text("flight")).orElseThrow(),
                                adrift.constant("side", Hand.class))));
    }

    static Fields write(Warfare warfare) {
        return new Fields()
                .put("program", warfare.program().toString())
                .put("on", warfare.on())
                .put("running", warfare.running().toString())
                .put("paid on", warfare.paidOn())
                .put("mini-jammers", warfare.miniJammers())
                .putTexts("noise", warfare.noise())
                .put("stand-off on", warfare.standOffOn())
                .put("jammed on", warfare.jammedOn());
    }

    static Warfare warfare(Fields in) {
        return new Warfare(
                Program.parse(in.text("program")).orElseThrow(),
                in.flag("on"),
                Program.parse(in.text("running")).orElseThrow(),
                in.number("paid on"),
                in.number("mini-jammers"),
                SkySchema.arcs(in, "noise"),
                in.number("stand-off on"),
                in.number("jammed on"));
    }

    static Fields write(Wear wear) {
        return new Fields()
                .put("facings", wear.facings())
                .put("levels", wear.levels())
                .put("dipped", wear.dipped())
                .put("snapped", wear.snapped())
                .put("rolled", wear.rolled())
                .put("followed", wear.followed())
                .put("unsettled", wear.unsettled())
                .put("trend", wear.trend())
                .put("segments since", wear.segmentsSince());
    }

    static Wear wear(Fields in) {
        return new Wear(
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
