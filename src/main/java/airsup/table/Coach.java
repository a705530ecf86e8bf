package airsup.table;

import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Owed;
import airsup.game.Refusal;
import airsup.game.Skill;
import airsup.game.Terms;
import airsup.game.Words;
import airsup.notation.Command;
import airsup.notation.Notation;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.route.Destination;
import airsup.pilot.route.Obstacles;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.ShotFinder;
import airsup.rules.Play;
import airsup.view.Page;
import airsup.view.Reply;
import airsup.view.RouteView;
import com.google.gson.JsonArray;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Answers {@code reach} and {@code hint}, from no more than the screen may show. Neither changes the game. */
final class Coach {
    private Coach() {}

    static Reply answer(Match match, Command.Advise command) {
        Game game = match.shown();
        Aircraft aircraft = Screen.open(command.unit().map(game::aircraft).orElseGet(() -> meant(match)));
        if (command instanceof Command.Hint hint) {
            return hint(match, aircraft, hint.skill());
        } else if (command instanceof Command.ReachPlace place) {
            Clause.At at = place.at();
            RouteFinder.Answer answer = RouteFinder.to(
                    game,
                    aircraft,
                    new Destination(game.locate(at.label()), at.facing().map(game.area()::direction), at.altitude()));
            return offering(RouteView.flight(answer), Stream.of(answer.route().order()));
        } else if (command instanceof Command.ReachGuns guns) {
            Aircraft target = target(game, aircraft, guns.target(), Rule.GUNS);
            return shots(
                    ShotFinder.guns(game, aircraft, target), target, () -> Obstacles.toGuns(game, aircraft, target));
        }
        Command.ReachLaunch launch = (Command.ReachLaunch) command;
        Aircraft target = target(game, aircraft, launch.target(), Rule.MISSILES);
        return shots(
                ShotFinder.launches(game, aircraft, target, launch.type()),
                target,
                () -> Obstacles.toLaunch(game, aircraft, target, launch.type()));
    }

    /** The first of the players' aircraft that is being asked, or else their only one. */
    private static Aircraft meant(Match match) {
        Game game = match.shown();
        List<Aircraft> own =
                game.inPlay().stream().filter(game::isFlownByPlayers).toList();
        return own.stream()
                .filter(one -> own.size() == 1 || isAsked(match, one))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        own.isEmpty()
                                ? "The players have no aircraft in play."
                                : "Say which aircraft that is for: "
                                        + Words.series(
                                                own.stream().map(Aircraft::name).toList(), "or") + "."));
    }

    private static boolean isAsked(Match match, Aircraft aircraft) {
        return match.owed() instanceof Owed.Decision decision && decision.who().contains(aircraft.name());
    }

    private static Aircraft target(Game game, Aircraft aircraft, Optional<String> named, Rule rule) {
        Play trial = new Play(game.withAgenda(game.agenda().withTerms(Terms.PLAIN)), true);
        trial.require(rule);
        List<String> enemies =
                game.enemiesOf(aircraft).stream().map(Aircraft::name).toList();
        if (named.isEmpty() && enemies.size() != 1) {
            throw new Refusal(
                    enemies.isEmpty()
                            ? aircraft.name() + " has no enemy in play."
                            : "Name the target: " + Words.series(enemies, "or") + ".");
        }
        return trial.enemy(aircraft, named.orElseGet(() -> enemies.get(0)), rule);
    }

    private static Reply shots(List<ShotFinder.Line> shots, Aircraft target, Supplier<String> obstacle) {
        return offering(
                RouteView.shots(shots, target, obstacle),
                shots.stream().map(line -> line.route().order()));
    }

    private static Reply hint(Match match, Aircraft aircraft, Skill skill) {
        if (!(match.owed() instanceof Owed.Decision decision) || !isAsked(match, aircraft)) {
            throw new Refusal(
                    Rule.SEQUENCE_OF_PLAY,
                    match.game().isInSetUp()
                            ? "There is nothing to hint at before the start"
                            : aircraft.name() + " has nothing to decide just now");
        }
        Advice advice = Opponent.hint(match.game(), aircraft, decision.subject(), skill);
        return offering(
                new Page()
                        .indented(2, Notation.of(advice.input()))
                        .line(advice.why() + ".")
                        .lines(),
                Stream.of(advice.input()));
    }

    /** The JSON answer has the lines unwrapped, under "orders". */
    private static Reply offering(List<String> text, Stream<? extends Input> orders) {
        JsonArray lines = new JsonArray();
        orders.map(Notation::of).forEach(lines::add);
        return Reply.of(text).withMoreJson(Map.of("orders", lines.toString()));
    }
}
