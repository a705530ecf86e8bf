package airsup.store.record;

import airsup.board.Direction;
import airsup.board.PlayArea;
import airsup.board.Position;
import airsup.board.Sheet;
import airsup.dice.DiceState;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Log;
import airsup.game.Seats;
import airsup.game.Skill;
import airsup.game.Snapshot;
import airsup.game.aircraft.Aircraft;
import airsup.game.scenario.Scenario;
import airsup.rules.scenario.Deployment;
import airsup.store.cards.YamlBox;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** How a game stands in its record: in parts, of which each entry holds in full those that its line changed. */
final class GameSchema {
    private GameSchema() {}

    /** The parts that differ from those before. With no game before, that is all of them. The columns join the log. */
    static JsonFields changes(Optional<Snapshot> before, Snapshot after, List<Log.Column> closed) {
        Game game = after.game();
        JsonFields changes = smallParts(after);
        before.map(GameSchema::smallParts)
                .ifPresent(old -> old.json()
                        .asMap()
                        .forEach((key, part) -> changes.json().asMap().remove(key, part)));
        Set<Aircraft> unchanged = Collections.newSetFromMap(new IdentityHashMap<>());
        before.ifPresent(old -> unchanged.addAll(old.game().aircraft()));
        List<Aircraft> changed = Lists.filter(game.aircraft(), one -> !unchanged.contains(one));

        return changes.putParts("aircraft", changed, AircraftSchema::write).putParts("log", closed, GameSchema::write);
    }

    private static JsonFields smallParts(Snapshot snapshot) {
        Game game = snapshot.game();
        return new JsonFields()
                .put(
                        "scenario",
                        new JsonFields()
                                .put("source", game.scenario().source())
                                .put("setup", game.setup().name()))
                .put("map", write(game.area()))
                .put("rules", new JsonFields().putTexts("on", game.rules()))
                .put(
                        "turn",
                        new JsonFields()
                                .put("number", game.turn())
                                .putParts("order", game.order(), group -> new JsonFields().putTexts("any of", group)))
                .put("roster", new JsonFields().putTexts("aircraft", Lists.map(game.aircraft(), Aircraft::name)))
                .put("seats", new JsonFields().putParts("computer", game.seats().seats(), GameSchema::write))
                .put("sky", SkySchema.write(game.sky()))
                .put("agenda", AgendaSchema.write(game.agenda()))
                .put("progress", ProgressSchema.write(game.progress()))
                .put("cup", write(snapshot.diceState()));
    }

    /** The game before, with these parts in place of its own. Nothing is judged. */
    static Snapshot apply(YamlBox box, Optional<Snapshot> before, JsonFields parts) {
        Game game = before.map(Snapshot::game).orElseGet(() -> opening(box, parts));
        Map<String, Aircraft> aircraft = new HashMap<>();
        Lists.join(game.aircraft(), parts.parts("aircraft", one -> AircraftSchema.aircraft(box, one)))
                .forEach(one -> aircraft.put(one.name(), one));
        List<String> roster =
                parts.part("roster", names -> names.texts("aircraft"), Lists.map(game.aircraft(), Aircraft::name));

        Game changed = game.with()
                .setup(parts.part("scenario", part -> game.scenario().setup(part.text("setup")), game.setup()))
                .area(parts.part("map", GameSchema::area, game.area()))
                .rules(parts.part("rules", part -> rules(part.texts("on")), game.rules()))
                .turn(parts.part("turn", turn -> turn.number("number"), game.turn()))
                .order(parts.part("turn", turn -> turn.parts("order", group -> group.texts("any of")), game.order()))
                .aircraft(Lists.map(roster, name -> Objects.requireNonNull(aircraft.get(name))))
                .seats(parts.part("seats", GameSchema::seats, game.seats()))
                .sky(parts.part("sky", sky -> SkySchema.sky(box, sky), game.sky()))
                .agenda(parts.part("agenda", AgendaSchema::agenda, game.agenda()))
                .progress(parts.part("progress", ProgressSchema::progress, game.progress()))
                .log(game.log().plus(parts.parts("log", column -> column(box, column))))
                .build();
        return new Snapshot(
                changed,
                parts.maybePart("cup")
                        .map(GameSchema::diceState)
                        .or(() -> before.map(Snapshot::diceState))
                        .orElseThrow());
    }

    private static Game opening(YamlBox box, JsonFields parts) {
        Scenario scenario = parts.part("scenario")
                .maybeText("source")
                .map(box::keptScenario)
                .map(kept -> asLaid(box, kept, parts))
                .orElseGet(() -> Scenario.blank(area(parts.part("map"))));
        return Deployment.empty(box, scenario, scenario.setups().get(0));
    }

    /** A game that opens on another map than its set-up's was laid out by the players. */
    private static Scenario asLaid(YamlBox box, Scenario scenario, JsonFields parts) {
        PlayArea laid = area(parts.part("map"));
        return scenario.setup(parts.part("scenario").text("setup")).area().isLaidLike(laid)
                ? scenario
                : box.relaid(scenario, laid);
    }

    private static JsonFields write(Log.Column column) {
        return new JsonFields()
                .put("turn", column.turn())
                .put("aircraft", AircraftSchema.write(column.aircraft()))
                .put("next speed", column.nextSpeed());
    }

    private static Log.Column column(YamlBox box, JsonFields in) {
        return new Log.Column(
                in.number("turn"), AircraftSchema.aircraft(box, in.part("aircraft")), in.halves("next speed"));
    }

    private static JsonFields write(Seats.Seat seat) {
        return new JsonFields().put("who", seat.who()).putConstant("skill", seat.skill());
    }

    private static Seats seats(JsonFields in) {
        return new Seats(in.parts(
                "computer", seat -> new Seats.Seat(seat.text("who"), seat.maybeConstant("skill", Skill.class))));
    }

    private static JsonFields write(DiceState dice) {
        return new JsonFields()
                .put("seed", Long.toString(dice.seed()))
                .putNumbers("queue", dice.queue())
                .put("asks", dice.asks())
                .put("attacks only", dice.attacksOnly())
                .put("by mail", dice.byMail())
                .put("chosen", dice.chosen());
    }

    private static DiceState diceState(JsonFields in) {
        return new DiceState(
                Long.parseLong(in.text("seed")),
                in.faces("queue"),
                in.flag("asks"),
                in.flag("attacks only"),
                in.flag("by mail"),
                in.flag("chosen"));
    }

    static Set<Rule> rules(List<String> numbers) {
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        numbers.forEach(number -> rules.add(Rule.numbered(number).orElseThrow()));
        return Collections.unmodifiableSet(rules);
    }

    private static JsonFields write(PlayArea area) {
        return new JsonFields()
                .putParts(
                        "sheets",
                        area.sheets(),
                        sheet -> new JsonFields()
                                .put("name", sheet.name())
                                .put("q", sheet.origin().q())
                                .put("r", sheet.origin().r())
                                .put("sixths", sheet.sixths()))
                .put("north", area.north().hour());
    }

    private static PlayArea area(JsonFields in) {
        return new PlayArea(
                in.parts(
                        "sheets",
                        sheet -> new Sheet(
                                sheet.text("name"),
                                new Position(sheet.number("q"), sheet.number("r")),
                                sheet.number("sixths"))),
                Direction.ofHour(in.number("north")));
    }
}
