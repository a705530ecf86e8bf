package airsup.session.play;

import airsup.cards.Power;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.notation.Notation;
import airsup.notation.TypedInput;
import airsup.pilot.route.Arrivals;
import airsup.pilot.route.Destination;
import airsup.pilot.route.Route;
import airsup.pilot.route.RouteFinder;
import airsup.referee.NextClauses;
import airsup.referee.Referee;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import airsup.view.Reply;
import airsup.view.ruling.RouteView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;

/**
 * Answers an order with {@code to} in it. The route finder's flight is given, and recorded, as if it had been typed, so
 * that no later change to the finder can alter a game.
 */
final class Routing {
    private final Match match;
    private final TypedInput command;
    private final Input.Order order;
    private final int index;

    private Routing(Match match, TypedInput command, Input.Order order) {
        this.match = match;
        this.command = command;
        this.order = order;
        this.index = Lists.indexOf(order.clauses(), Clause.To.class::isInstance);
    }

    static Reply answer(Match match, TypedInput command, Input.Order order) {
        return new Routing(match, command, order).answer();
    }

    private Reply answer() {
        Aircraft named = SecretsFilter.open(meant());
        List<Clause> before =
                Lists.filter(order.clauses().subList(0, index), clause -> !(clause instanceof Clause.SetPower));
        Optional<Clause> setting = Lists.first(order.clauses(), Clause.SetPower.class::isInstance);
        Power power = setting.map(clause -> ((Clause.SetPower) clause).power()).orElse(named.power());
        List<Clause> begun = Lists.join(setting.stream().toList(), before);
        Game game = match.shown();
        if (!begun.isEmpty() && !named.hasFlown()) {
            Input.Order opening = new Input.Order(Optional.of(named.name()), begun, true);
            Game opened = Referee.rehearse(NextClauses.asIfNext(game, named), opening, InputOptions.PLAIN)
                    .game();
            game = before.isEmpty() ? game : game.with(opened.aircraft(named.name()));
        }
        Aircraft aircraft = game.aircraft(named.name());
        Clause.At at = ((Clause.To) order.clauses().get(index)).place();
        Destination place = new Destination(
                game.locate(at.label()),
                at.facing().map(game.area()::direction),
                OptionalInt.of(at.altitude().orElse(aircraft.pose().altitude())));
        List<Route> routes = Arrivals.at(game, aircraft, power, place);
        if (routes.isEmpty()) {
            RouteFinder.Answer nearest = RouteFinder.to(game, aircraft, power, place);
            return refusing(
                    "No flight at " + power.inWords() + " ends there"
                            + nearest.obstacle().map(why -> ": " + why).orElse("") + ". This one ends nearest.",
                    begun,
                    List.of(nearest.route()));
        }
        if (routes.size() > 1) {
            return refusing(
                    "These flights all end there, and differ in more than decel. Type the one that you flew.",
                    begun,
                    routes);
        }
        Input.Order found = whole(begun, routes.get(0));
        Input input = command.input() instanceof Input.Hold ? new Input.Hold(found) : found;
        Reply reply = match.give(line(found), new TypedInput(input, List.of(), command.forced(), command.tried()));
        return reply.withText(Lists.join(List.of(Line.of("That is " + Notation.of(found))), reply.text()));
    }

    private Aircraft meant() {
        List<Aircraft> named = order.unit().isPresent()
                ? match.filter().addressed(match.game(), order.unit().get())
                : match.shownOwed() instanceof Owed.Decision asked && asked.phase() == Phase.FLIGHT
                        ? Lists.map(asked.who(), match.shown()::aircraft)
                        : Lists.filter(match.shown().inPlay(), match.shown()::isFlownByPlayers);
        if (named.size() != 1) {
            throw new Refusal("Say which one aircraft goes there.");
        }
        return named.get(0);
    }

    /** The typed order with the route in place of its {@code to}. A shot after it needs every FP to be spelt out. */
    private Input.Order whole(List<Clause> begun, Route route) {
        Predicate<Clause> flown = clause -> !(clause instanceof Clause.SetPower);
        List<Clause> after =
                Lists.filter(order.clauses().subList(index + 1, order.clauses().size()), flown);
        boolean goesOn = order.open() || Lists.any(after, Clause.Flying.class::isInstance);
        Input.Order found = goesOn ? route.openOrder() : route.order();
        return new Input.Order(
                found.unit(), Lists.join(Lists.join(begun, Lists.filter(found.clauses(), flown)), after), order.open());
    }

    private String line(Input.Order found) {
        return (command.tried() ? "try " : "")
                + "force ".repeat(command.forced())
                + (command.input() instanceof Input.Hold ? "later " : "")
                + Notation.of(found);
    }

    private Reply refusing(String reason, List<Clause> begun, List<Route> routes) {
        Page page = new Page();
        routes.forEach(route ->
                page.line(Role.SUGGESTION, "  " + line(whole(begun, route))).indented(4, RouteView.ending(route)));
        return Reply.refused(new Refusal(reason), Optional.empty()).followedBy(page.lines());
    }
}
