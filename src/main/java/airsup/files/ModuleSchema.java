package airsup.files;

import airsup.board.Hand;
import airsup.cards.Drift;
import airsup.game.Crew;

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
}
