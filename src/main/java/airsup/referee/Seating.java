package airsup.referee;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Seats;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.rules.Play;
import airsup.secrets.Secrets;
import airsup.text.Line;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Handing aircraft to the computer, and taking them back. */
final class Seating {
    private Seating() {}

    static void change(Play play, Input.Seat order) {
        Game game = play.game();
        Seats seats = order.who().isEmpty() && order.skill().isEmpty() ? Seats.PLAYERS : game.seats();
        for (String who : order.who().map(name -> List.of(named(game, name))).orElseGet(() -> usual(game, order))) {
            seats = seats.with(new Seats.Seat(who, order.skill()));
        }
        play.update(game.withSeats(seats));
        play.report(whomItFlies(play.game()));
    }

    private static String named(Game game, String who) {
        if (game.addressed(who).stream().allMatch(Aircraft::isScripted)) {
            throw new Refusal(Rule.RANDOM_MOVEMENT, who + " takes no orders: it moves by itself");
        }
        return game.find(who).map(Aircraft::name).orElse(who);
    }

    /** With nobody named, the players keep the first side that takes orders. */
    private static List<String> usual(Game game, Input.Seat order) {
        List<String> sides = game.playedSides();
        if (order.skill().isEmpty()) {
            return List.of();
        } else if (sides.size() < 2) {
            throw new Refusal("There is no second side for the computer to take. To hand it your own, name it, as in "
                    + Line.unbroken("auto " + (sides.isEmpty() ? "blue" : sides.get(0))) + ".");
        }
        return Lists.rest(sides);
    }

    /** A side can be named where its aircraft are a secret. */
    private static boolean hasWholeSide(Game game, Aircraft member, Skill skill) {
        return Lists.all(
                game.all(member.side()), one -> game.seats().skillOf(one).equals(Optional.of(skill)));
    }

    private static Report.Note whomItFlies(Game game) {
        List<String> named = new ArrayList<>();
        List<String> parts = new ArrayList<>();
        for (Skill skill : Skill.values()) {
            List<String> names = game.aircraft().stream()
                    .filter(one -> game.seats().skillOf(one).equals(Optional.of(skill)))
                    .map(one -> Secrets.areKept(game) && hasWholeSide(game, one, skill) ? one.side() : one.name())
                    .distinct()
                    .toList();
            if (!names.isEmpty()) {
                named.addAll(names);
                parts.add(Words.series(names, "and") + " (" + skill + ")");
            }
        }
        return Report.Note.plain("The computer flies " + (parts.isEmpty() ? "nobody" : String.join("; ", parts)))
                .against(named)
                .forEveryone();
    }
}
