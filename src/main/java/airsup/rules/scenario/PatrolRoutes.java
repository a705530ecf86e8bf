package airsup.rules.scenario;

import airsup.board.Hand;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Letters;
import airsup.cards.TurnRate;
import airsup.cards.TurningChart;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Progress;
import airsup.game.scenario.Restraint;
import airsup.rules.Play;
import airsup.text.Line;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A patrol's plotted route: out to within 5 hexes of the far edge and back, in gentle turns. The group flies it in step. */
public final class PatrolRoutes {
    private static final int NEAR_EDGE = 5;
    private static final int LONGEST = 600;

    /** High up, an EZ turn is wider than the map. */
    private static final List<TurnRate> RATES = List.of(TurnRate.EZ, TurnRate.TT, TurnRate.HT);

    private PatrolRoutes() {}

    public static void plot(Play play, Input.Plot plot) {
        Deployment.requireSetUp(play.game());
        Aircraft leader = play.game().addressed(plot.side()).get(0);
        if (!Restraints.forbids(play.game(), leader, Restraint.Deed.LEAVE_ROUTE)) {
            throw new Refusal(Rule.SCENARIO, plot.side() + " has no route to plot in this scenario");
        }
        List<Letters> route = actions(play.game(), leader, plot.legs());
        objection(play.game(), leader, route).ifPresent(why -> play.forbid(Rule.SCENARIO, why));
        keep(play, leader, route);
        play.report(Report.Note.plain(leader.side() + "'s route is plotted")
                .withDetail(": " + Words.count(route.size(), "FP"))
                .about(leader.side())
                .forEveryone());
    }

    private static void keep(Play play, Aircraft leader, List<Letters> route) {
        Progress progress = play.game().progress();
        play.update(progress.withRoutes(Lists.with(progress.routes(), leader.side(), route)));
    }

    /** The FPs for each facing, at the aircraft's present speed and altitude. */
    public static int turnFps(Game game, Aircraft leader, TurnRate rate) {
        return game.chart(TurningChart.class)
                .nearestEntry(leader.pose().band(), rate, leader.speed())
                .value()
                .fps();
    }

    private static List<Letters> actions(Game game, Aircraft leader, List<Clause> legs) {
        List<Letters> route = new ArrayList<>();
        for (Clause leg : legs) {
            if (leg instanceof Clause.Fly fly) {
                route.addAll(Collections.nCopies(fly.hfps(), Letters.AHEAD));
            } else if (leg instanceof Clause.TurnThrough turn && RATES.contains(turn.rate()) && turn.facings() <= 12) {
                for (int facing = 0; facing < turn.facings(); facing++) {
                    route.addAll(Collections.nCopies(turnFps(game, leader, turn.rate()) - 1, Letters.AHEAD));
                    route.add(new Letters(true, 0, turn.hand().sign()));
                }
            } else {
                throw new Refusal(
                        Rule.SCENARIO,
                        Line.withOrders("A route is made of legs such as `fly 30`, and turns such as `turn R EZ 60`"));
            }
            if (route.size() > LONGEST) {
                throw new Refusal("A route can be " + LONGEST + " FPs long at most.");
            }
        }
        return List.copyOf(route);
    }

    private static Optional<String> objection(Game game, Aircraft leader, List<Letters> route) {
        int across = 0;
        for (Pose pose = leader.pose().forward(); game.area().holds(pose.position()); pose = pose.forward()) {
            across++;
        }
        Position outward = leader.pose().facing().step();
        Position at = Position.ORIGIN;
        Pose pose = leader.pose();
        long farthest = 0;
        for (Letters action : route) {
            pose = action.facings() == 0 ? pose.forward() : pose.forward().turned(action.hand(), 1);
            at = pose.position().minus(leader.pose().position());
            farthest = Math.max(farthest, outward.dot(at));
            Position offset = at;
            if (!Lists.all(
                    game.all(leader.side()),
                    one -> game.area().holds(one.pose().position().plus(offset)))) {
                return Optional.of("That route takes an aircraft off the map");
            }
        }
        long step = outward.dot(outward);
        if (farthest < (across - NEAR_EDGE) * step) {
            return Optional.of("The route must come within 5 hexes of the far edge, which is " + across + " hexes out");
        }
        return outward.dot(at) > NEAR_EDGE * step
                ? Optional.of("The route must come back to within 5 hexes of where it began")
                : Optional.empty();
    }

    /** At the start, a side with no route of its own gets the shortest out and back. */
    static void settle(Play play, String side) {
        Game game = play.game();
        Aircraft leader = game.all(side).get(0);
        if (!game.setup().restraints().stream()
                .anyMatch(rule -> rule.deed() == Restraint.Deed.LEAVE_ROUTE
                        && leader.identity().answersTo(rule.who()))) {
            return;
        }
        List<Letters> plotted = game.progress().routes().get(side);
        if (plotted != null) {
            objection(game, leader, plotted)
                    .ifPresent(why -> play.forbid(Rule.SCENARIO, why + ": plot " + side + "'s again"));
            return;
        }
        keep(
                play,
                leader,
                RATES.stream()
                        .flatMap(rate -> outAndBack(game, leader, rate))
                        .filter(route -> objection(game, leader, route).isEmpty())
                        .findFirst()
                        .orElseThrow(() -> new Refusal(
                                Rule.SCENARIO,
                                "No plain out-and-back route fits from where " + side
                                        + " starts: plot one with route")));
    }

    /** Ever longer, turning either way. The turn begins with FPs flown straight out, which the way home makes up. */
    private static Stream<List<Letters>> outAndBack(Game game, Aircraft leader, TurnRate rate) {
        return IntStream.range(2, 200)
                .mapToObj(n -> actions(
                        game,
                        leader,
                        List.of(
                                new Clause.Fly(n / 2),
                                new Clause.TurnThrough(n % 2 == 0 ? Hand.R : Hand.L, rate, 6),
                                new Clause.Fly(n / 2 + turnFps(game, leader, rate) - 2))));
    }

    /** The aircraft's part of the route in this game-turn. There is none once it is free, or the route is flown. */
    public static List<Letters> next(Game game, Aircraft aircraft) {
        List<Letters> route = game.progress().routes().getOrDefault(aircraft.side(), List.of());
        if (route.isEmpty() || !Restraints.forbids(game, aircraft, Restraint.Deed.LEAVE_ROUTE)) {
            return List.of();
        }
        // The whole group keeps its leader's pace.
        int pace = game.all(aircraft.side()).get(0).speed().floor();
        return route.subList(
                Math.min(route.size(), (game.turn() - 1) * pace), Math.min(route.size(), game.turn() * pace));
    }
}
