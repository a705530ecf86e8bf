package airsup.view.json;

import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.cards.Severity;
import airsup.dice.Modifier;
import airsup.dice.Roll;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Owed;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Presence;
import airsup.game.aircraft.RadarState;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Progress;
import airsup.notation.Remedies;
import airsup.rules.Edition;
import airsup.rules.victory.Scores;
import airsup.secrets.Secrets;
import airsup.text.Line;
import airsup.text.Role;
import airsup.text.Words;
import airsup.view.Reply;
import airsup.view.game.Measurement;
import airsup.view.ruling.RefusalView;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One JSON object for each line, for scripts. The keys are listed in docs/authors/scripts.md. */
public final class JsonView {
    private final JsonWriter json;

    private JsonView(Writer out) {
        json = new JsonWriter(out);
    }

    public static void write(Writer out, int line, Reply reply, Optional<Game> game, Optional<Owed> owed)
            throws IOException {
        write(out, line, reply, game, owed, Optional.empty());
    }

    /** A figure that is owed comes before what the game itself is owed. Its name is empty if it is a secret. */
    public static void write(
            Writer out, int line, Reply reply, Optional<Game> game, Optional<Owed> owed, Optional<String> figure)
            throws IOException {
        JsonView view = new JsonView(out);
        view.json.beginObject();
        view.put("line", line);
        view.put("ok", reply.isAccepted());
        view.put("turn", game.map(Game::turn).orElse(0));
        view.reply(reply);
        view.json.name("units").beginObject();
        for (Aircraft aircraft : game.map(Game::aircraft).orElse(List.of())) {
            view.aircraft(game.orElseThrow().area(), aircraft);
        }
        for (Missile missile : game.map(now -> now.sky().missiles()).orElse(List.of())) {
            view.missile(game.orElseThrow(), missile);
        }
        view.json.endObject();
        if (owed.isPresent() && game.isPresent()) {
            view.owed(owed.get(), figure);
            view.standing(game.get());
        }
        view.json.endObject();
        out.write('\n');
    }

    private void reply(Reply reply) throws IOException {
        if (reply.refusal().isPresent()) {
            Refusal refusal = reply.refusal().get();
            Optional<String> remedy = refusal.remedy().map(Remedies::line);
            put(
                    "message",
                    RefusalView.sentence(refusal)
                            + remedy.map(line -> " Try: " + line).orElse(""));
            optional("rule", refusal.rule());
            optional("suggestion", remedy);
        }
        optional(
                "read",
                Lists.first(reply.text(), row -> row.role() == Role.ECHO).map(Line::text));
        put("text", String.join("\n", Line.printed(Lists.filter(reply.text(), row -> row.role() != Role.ECHO))));
        json.name("rolls").beginArray();
        for (Report report : reply.reports()) {
            if (report instanceof Report.Rolled rolled) {
                json.beginObject();
                roll(rolled.roll());
                put("die", rolled.die().face());
                put("typed", rolled.die().typed());
                put("total", rolled.roll().total(rolled.die().face()));
                put("result", rolled.outcome());
                json.endObject();
            }
        }
        json.endArray();
        odds(reply.reports());
        for (Map.Entry<String, String> more : reply.moreJson().entrySet()) {
            json.name(more.getKey()).jsonValue(more.getValue());
        }
        if (reply.measurement().isPresent()) {
            Measurement measure = reply.measurement().get();
            json.name("measure").beginObject();
            put("hexes", measure.hexes());
            put("range", measure.range());
            put("arc", measure.arc());
            put("limited", measure.limited());
            OptionalInt gun = measure.gun();
            json.name("gun").value(gun.isPresent() ? Integer.valueOf(gun.getAsInt()) : null);
            json.endObject();
        }
    }

    private void roll(Roll roll) throws IOException {
        put("for", roll.purpose().key());
        put("unit", roll.unit());
        put("rule", roll.rule().number());
        json.name("modifiers").beginArray();
        for (Modifier modifier : roll.modifiers()) {
            json.beginObject();
            put("value", modifier.value());
            put("why", modifier.why());
            put("rule", modifier.rule().number());
            json.endObject();
        }
        json.endArray();
        if (roll.need().isPresent()) {
            put("need", roll.need().get().number());
            if (roll.need().get().orMore()) {
                put("orMore", true);
            }
        }
    }

    private void odds(List<Report> reports) throws IOException {
        boolean any = false;
        for (Report report : reports) {
            if (report instanceof Report.Odds odds) {
                if (!any) {
                    json.name("odds").beginArray();
                    any = true;
                }
                json.beginObject();
                put("target", odds.target());
                number("hit", Words.decimal(odds.hit()));
                json.name("damage").beginObject();
                for (Map.Entry<Severity, BigDecimal> result : odds.damage().entrySet()) {
                    number(result.getKey().toString(), Words.decimal(result.getValue()));
                }
                json.endObject();
                json.endObject();
            }
        }
        if (any) {
            json.endArray();
        }
    }

    private void aircraft(PlayArea area, Aircraft aircraft) throws IOException {
        if (aircraft.presence().isSecret()) {
            json.name(aircraft.name()).beginObject();
            put("side", aircraft.side());
            put("state", "secret");
            json.endObject();
            return;
        }
        unit(area, aircraft.name(), aircraft.card().type(), aircraft.side(), aircraft.pose());
        if (aircraft.identity().veiled()) {
            put("veiled", true);
        }
        number("speed", aircraft.speed());

        number("accel", aircraft.carry().accel());
        put("damage", aircraft.damage());
        put("power", aircraft.power());
        put("config", aircraft.configuration());
        Presence presence = aircraft.presence();
        String absence = aircraft.isDestroyed() ? "destroyed" : presence.isToEnter() ? "to enter" : "left";
        put("state", aircraft.isInPlay() ? aircraft.control().state() : absence);
        number("load", aircraft.load().points());
        put("pounds", aircraft.load().pounds());
        put("engaged", aircraft.defense().engaged());
        put("chaff", aircraft.defense().chaff());
        put("flares", aircraft.defense().flares());
        names("spots", aircraft.lookout().spotted());
        names("contacts", aircraft.radarState().contacts());
        names("locks", Lists.map(aircraft.radarState().locks(), RadarState.Lock::target));
        if (aircraft.fuel().isPresent()) {
            number("fuel", aircraft.fuel().get().left());
        }
        json.endObject();
    }

    private void missile(Game game, Missile missile) throws IOException {
        unit(game.area(), missile.name(), missile.type().name(), missile.side(), missile.pose());
        int usual = Edition.missileFlight(game).speed(missile, game.turn());
        put("speed", missile.run().map(Missile.Run::speed).orElse(usual));
        put("accel", 0);
        put("damage", "none");
        put("target", missile.target());
        put("active", missile.active());
        json.endObject();
    }

    /** Opens the object of an aircraft or a missile. */
    private void unit(PlayArea area, String name, String type, String side, Pose pose) throws IOException {
        json.name(name).beginObject();
        put("type", type);
        put("side", side);
        put("hex", area.label(pose.position()));
        put("facing", area.compass(pose.facing()).name());
        put("alt", pose.altitude());
    }

    private void names(String key, List<String> names) throws IOException {
        json.name(key).beginArray();
        for (String name : names) {
            json.value(name);
        }
        json.endArray();
    }

    private void owed(Owed owed, Optional<String> figure) throws IOException {
        json.name("owed").beginObject();
        if (figure.isPresent()) {
            names("who", List.of());
            put("what", "figure");
            optional("figure", figure.filter(name -> !name.isEmpty()));
        } else if (owed instanceof Owed.DieRoll die) {
            names("who", List.of(die.roll().unit()));
            put("what", "die");
            json.name("roll").beginObject();
            roll(die.roll());
            json.endObject();
        } else if (owed instanceof Owed.Decision choice) {
            names("who", choice.who());
            put("what", choice.phase());
        }
        json.endObject();
    }

    private void standing(Game game) throws IOException {
        if (Secrets.hasVeiledAnywhere(game)) {
            return;
        }
        List<Progress.Award> tally = Scores.tally(game);
        json.name("score").beginObject();
        for (String side : game.sides()) {
            number(side, Words.decimal(Scores.total(tally, side)));
        }
        json.endObject();
        if (game.progress().result().isPresent()) {
            Progress.Result result = game.progress().result().get();
            json.name("result").beginObject();
            json.name("winner").value(result.winner().orElse(null));
            optional("level", result.level());
            put("text", result.text());
            json.endObject();
        }
    }

    private void optional(String key, Optional<?> value) throws IOException {
        if (value.isPresent()) {
            put(key, value.get());
        }
    }

    /** Numbers and booleans stand as they are, and anything else as its text. */
    private void put(String key, Object value) throws IOException {
        json.name(key);
        if (value instanceof Number || value instanceof Boolean) {
            json.jsonValue(value.toString());
        } else {
            json.value(value.toString());
        }
    }

    /** For what is no {@link Number} but prints as one, such as a speed in halves. */
    private void number(String key, Object value) throws IOException {
        json.name(key).jsonValue(value.toString());
    }
}
