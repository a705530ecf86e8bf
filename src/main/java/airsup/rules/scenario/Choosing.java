package airsup.rules.scenario;

import airsup.board.Label;
import airsup.board.Position;
import airsup.cards.AircraftCard;
import airsup.cards.Box;
import airsup.cards.Country;
import airsup.cards.Names;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Forces;
import airsup.game.Game;
import airsup.game.Identity;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Progress;
import airsup.game.Refusal;
import airsup.game.Report;
import airsup.game.Scenario;
import airsup.game.Words;
import airsup.rules.Play;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Picking a side's aircraft, where the scenario leaves that to the players. */
public final class Choosing {
    private static final int LARGEST_FLIGHT = 4;

    private Choosing() {}

    /** The new aircraft take the places of the old. Any more than those form up beside them. */
    public static void choose(Play play, Input.Choose choice) {
        Game game = play.game();
        Deployment.requireSetUp(game);
        List<Aircraft> old = game.all(choice.who());
        if (old.isEmpty()) {
            throw new Refusal("No side is called " + choice.who() + "." + Names.didYouMean(choice.who(), game.sides()));
        }
        List<Optional<Forces.Allowance>> allowances = old.stream()
                .map(one -> game.setup().forces().allowanceOf(one.identity()))
                .distinct()
                .toList();
        if (allowances.size() > 1) {
            throw new Refusal("Choose for one of its groups at a time: "
                    + Words.series(
                            allowances.stream()
                                    .flatMap(Optional::stream)
                                    .map(Forces.Allowance::who)
                                    .toList(),
                            "or")
                    + ".");
        }
        if (allowances.get(0).isEmpty()) {
            play.forbid(Rule.SCENARIO, game.scenario().id() + " does not let " + choice.who() + " choose its aircraft");
        }
        List<AircraftCard> cards = new ArrayList<>();
        for (Input.Pick pick : choice.picks()) {
            cards.addAll(Collections.nCopies(
                    pick.count().orElse(choice.picks().size() == 1 ? old.size() : 1),
                    play.box().aircraft(pick.type())));
        }
        allowances
                .get(0)
                .ifPresent(allowance -> Muster.requireNumbers(
                        play,
                        allowance,
                        cards,
                        Optional.of(choice.who()).filter(who -> game.find(who).isEmpty())));
        replace(
                play,
                old,
                cards,
                allowances.get(0).map(Forces.Allowance::flights).orElse(false));
    }

    private static void replace(Play play, List<Aircraft> old, List<AircraftCard> cards, boolean flights) {
        Game game = play.game();
        int place = game.aircraft().indexOf(old.get(0));
        List<Aircraft> others =
                game.aircraft().stream().filter(one -> !old.contains(one)).toList();
        play.update(game.withAircraft(others));
        int flightCount = (cards.size() + LARGEST_FLIGHT - 1) / LARGEST_FLIGHT;
        for (int i = 0; i < cards.size(); i++) {
            Aircraft model = old.get(Math.min(i, old.size() - 1));
            AircraftCard card = cards.get(i);
            boolean named =
                    i < old.size() && !model.name().startsWith(model.card().callsign() + "-");
            Identity identity = model.identity().withName(named ? model.name() : "");
            if (game.setup().forces().opposedBlocs()
                    && !game.progress().nations().containsKey(model.side())) {
                // Where the players pick any aircraft of a bloc, its pilot is of that bloc too.
                identity = identity.withPilot(Optional.of(card.bloc().toString()));
            }
            if (flights) {
                identity =
                        identity.withGroups(List.of(model.side() + "-flight-" + (1 + i * flightCount / cards.size())));
            }
            Position position = i < old.size() ? model.pose().position() : beside(play.game(), model);
            String name = Deployment.place(play, unit(game, identity, card, model, position));
            play.update(play.aircraft(name).withPresence(model.presence()));
        }
        List<Aircraft> all = new ArrayList<>(others);
        all.addAll(place, play.game().aircraft().subList(others.size(), others.size() + cards.size()));
        play.update(play.game().withAircraft(List.copyOf(all)));
    }

    private static Scenario.Unit unit(
            Game game, Identity identity, AircraftCard card, Aircraft model, Position position) {
        boolean cruising = game.setup()
                .forces()
                .zoneOf(identity)
                .flatMap(Forces.Zone::nearCruise)
                .isPresent();
        return new Scenario.Unit(
                identity,
                card.type(),
                Label.parse(game.area().label(position)).orElseThrow(),
                game.area().compass(model.pose().facing()),
                model.pose().altitude(),
                cruising ? card.power().cruiseSpeed().value() : model.speed(),
                Optional.empty(),
                List.of());
    }

    /** The nearest empty hex of the aircraft's zone to the middle of those already placed. */
    private static Position beside(Game game, Aircraft model) {
        List<Position> placed = Lists.plus(
                game.all(model.side()).stream()
                        .map(one -> one.pose().position())
                        .toList(),
                model.pose().position());
        return game.setup().forces().zoneOf(model.identity()).stream()
                .flatMap(zone -> zone.regions().stream())
                .flatMap(region -> region.hexes().stream())
                .filter(hex -> !placed.contains(hex))
                .min(Comparator.comparingInt(
                        hex -> placed.stream().mapToInt(hex::halfHexesTo).sum()))
                .orElse(model.pose().position());
    }

    /** Limits a side to what one country had in one year, and gives it that country's pilots. */
    public static void limit(Play play, Input.Limit limit) {
        Deployment.requireSetUp(play.game());
        String side = play.game().addressed(limit.side()).get(0).side();
        Country country = country(play.box(), limit.country());
        Progress progress = play.game().progress();
        play.update(progress.withNations(
                Lists.with(progress.nations(), side, new Progress.Nation(country.name(), limit.year()))));
        play.game()
                .all(side)
                .forEach(one -> play.update(one.withIdentity(one.identity().withPilot(Optional.of(country.pilot())))));
        play.report(Report.Note.plain(side + " is limited to what " + country.name() + " had in " + limit.year()));
    }

    public static Country country(Box box, String typed) {
        return box.countries().stream()
                .filter(country -> country.isCalled(typed))
                .findFirst()
                .orElseThrow(() -> new Refusal("The availability lists have no " + typed + "."
                        + Names.didYouMean(
                                typed,
                                box.countries().stream().map(Country::name).toList())));
    }
}
