package airsup.session.query;

import static airsup.view.Help.Topic.LOOKUPS;

import airsup.board.Compass;
import airsup.board.Direction;
import airsup.board.Label;
import airsup.board.Pose;
import airsup.cards.Box;
import airsup.dice.DiceState;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Snapshot;
import airsup.game.agenda.Owed;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.game.report.Remedy;
import airsup.game.report.Report;
import airsup.game.scenario.Scenario;
import airsup.notation.Notation;
import airsup.notation.Query;
import airsup.notation.QueryParser;
import airsup.notation.Remedies;
import airsup.referee.Referee;
import airsup.session.Command;
import airsup.session.PlayerView;
import airsup.session.play.Match;
import airsup.store.record.History;
import airsup.text.Line;
import airsup.view.Reply;
import airsup.view.game.Measurement;
import airsup.view.json.FlightEnd;
import airsup.view.ruling.Narrator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that put a question to the referee. An open game lends them its cards, its sheets and its advanced rules. */
public final class Queries {

    public static final List<Command<?>> COMMANDS = List.of(
            Command.shows("measure", in -> new QueryParser(in).measure(), Queries::measure)
                    .completes((view, typed) -> view.inPlay().map(Aircraft::name))
                    .help(LOOKUPS, "measure F4-1 M-1", "range and angle-off")
                    .help(LOOKUPS, "measure A1020 N 15 A1016 S 17", "the same for two positions")
                    .shell("Range and angle-off: measure A1020 N 15 A1016 S 17."),
            Command.shows(
                            "move",
                            in -> new QueryParser(in).flight(),
                            (view, flight) ->
                                    flight(view.line(), flight, view.box(), withAdvanced(view, flight.rules())))
                    .help(LOOKUPS, "move F-4E alt 15 speed 6: turn R HT", "")
                    .shell("Check one move: move F-4E alt 15 speed 6: turn R HT."),
            Command.shows(
                            "odds",
                            in -> new QueryParser(in).odds(),
                            (view, odds) ->
                                    odds(view.line(), odds.withRules(withAdvanced(view, odds.rules())), view.box()))
                    .help(LOOKUPS, "odds guns F-4E at MIG-21MF range 1 arc 60", "")
                    .help(LOOKUPS, "odds AIM-9L at MIG-21MF range 6 arc 30 engaged", "")
                    .shell("Odds of a shot: odds guns F-4E at MIG-21MF range 1 arc 60."));

    private Queries() {}

    private static List<Rule> withAdvanced(PlayerView view, List<Rule> stated) {
        return Stream.concat(
                        view.openGame().stream()
                                .flatMap(game -> game.rules().stream())
                                .filter(rule -> rule.kind() == Rule.Kind.ADVANCED),
                        stated.stream())
                .toList();
    }

    private static Reply measure(PlayerView view, List<Query.End> typed) {
        Optional<Game> open = view.openGame();
        List<Label> labels = typed.stream()
                .flatMap(end -> end instanceof Query.Spot spot ? Stream.of(spot.label()) : Stream.empty())
                .toList();
        if (open.isEmpty() && labels.size() != 2) {
            throw new Refusal("With no game open, give two positions, each a hex, a facing and an altitude.")
                    .withRemedy("measure A1020 N 15 A1016 S 17");
        }
        ScratchGame table =
                open.map(ScratchGame::new).orElseGet(() -> ScratchGame.open(view.box(), labels.stream(), List.of()));
        List<Map.Entry<String, Pose>> ends = (typed.isEmpty()
                        ? table.game().inPlay().stream().<Query.End>map(one -> new Query.Counter(one.name()))
                        : typed.stream())
                .map(end -> locate(table, end))
                .toList();
        if (ends.size() != 2) {
            throw new Refusal("Name two aircraft, missiles or positions, as in measure F4-1 M-1.");
        }
        Measurement measurement = Measurement.of(
                ends.get(0).getKey(),
                ends.get(0).getValue(),
                ends.get(1).getKey(),
                ends.get(1).getValue());
        // A marker has no facing, and so no arcs.
        return Lists.any(ends, end -> marker(table.game(), end.getKey()).isPresent())
                ? Reply.of(measurement.distance())
                : Reply.of(measurement.text()).withMeasurement(Optional.of(measurement));
    }

    private static Map.Entry<String, Pose> locate(ScratchGame table, Query.End end) {
        if (end instanceof Query.Spot spot) {
            return Map.entry(spot.label().toString(), table.pose(spot));
        }
        String name = ((Query.Counter) end).name();
        if (Missile.isName(name)) {
            Missile missile = table.game().missile(name);
            return Map.entry(missile.name(), missile.pose());
        }
        Optional<Scenario.Marker> marker = marker(table.game(), name);
        if (marker.isPresent()) {
            return Map.entry(
                    marker.get().name(),
                    new Pose(
                            marker.get().position(),
                            Direction.ofHour(0),
                            marker.get().altitude().orElse(0)));
        }
        Aircraft aircraft = table.game().aircraft(name);
        return Map.entry(aircraft.name(), aircraft.pose());
    }

    /** An aircraft of the same name comes first. */
    private static Optional<Scenario.Marker> marker(Game game, String name) {
        return game.setup().marker(name).filter(any -> game.find(name).isEmpty());
    }

    private static Reply flight(String line, Query.Flight flight, Box box, List<Rule> rules) {
        Query.Spot spot =
                ScratchGame.spot(flight.aircraft(), Label.parse("A1020").orElseThrow(), Compass.N);
        Game game = ScratchGame.open(box, Stream.of(spot.label()), rules)
                .place("", flight.aircraft(), spot)
                .after(Input.Go.START)
                .game();
        Snapshot start = new Snapshot(game, new DiceState(0, List.of(), true));
        Match match =
                new Match(new History(new History.Entry(History.Kind.PLAY, line, start, List.of(), List.of())), false);
        if (match.owed() instanceof Owed.DieRoll die) {
            return Reply.of(Narrator.tell(game, List.of(new Report.Foreseen(die.roll()))))
                    .followedBy(List.of(Line.of("That roll comes before any flight.")));
        }
        Reply reply = match.give(line, flight.order());
        if (reply.isAccepted()) {
            return reply.withMoreJson(
                    FlightEnd.json(Referee.rehearse(game, flight.order().input(), InputOptions.PLAIN)));
        }
        return reply.refusal()
                .flatMap(refusal -> refusal.remedy()
                        .filter(remedy -> remedy instanceof Remedy.Order || remedy instanceof Remedy.SwitchOn)
                        .map(remedy -> refusal.withRemedy(asMove(remedy, flight, line))))
                .map(refusal -> Reply.refused(refusal, reply.mark()))
                .orElse(reply);
    }

    private static Reply odds(String line, Query.Odds odds, Box box) {
        try {
            return StatedShot.answer(box, odds);
        } catch (Refusal refusal) {
            throw refusal.remedy()
                    .filter(Remedy.SwitchOn.class::isInstance)
                    .map(remedy -> refusal.withRemedy(line.strip() + " " + Remedies.line(remedy)))
                    .orElse(refusal);
        }
    }

    /** The referee offers lines for a game: an order, or a rule to switch on. */
    private static String asMove(Remedy remedy, Query.Flight flight, String line) {
        if (remedy instanceof Remedy.Order offered) {
            Input.Order order = offered.order();
            return flight.start() + ": "
                    + Notation.of(new Input.Order(Optional.empty(), order.clauses(), order.open()));
        }
        return flight.start() + " " + Remedies.line(remedy)
                + line.substring(flight.start().length());
    }
}
