package airsup.session.lessons;

import airsup.board.AngleOff;
import airsup.dice.Purpose;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.report.Report;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a lesson's task asks for, judged by what the referee has reported.
 *
 * @param lastTurn the last game-turn in which it may be done
 */
record Goal(Deed deed, int lastTurn) {
    /** Something that the player's aircraft can do. */
    interface Deed {
        /** Whether the line that made these reports, and led to this game, has done it. */
        boolean isDone(Game game, Aircraft own, List<Report> reports);
    }

    /** Takes words such as "makes launch by game-turn 3". */
    static Goal parse(String words) {
        String[] parts = words.split(" by game-turn ", 2);
        String[] deed = parts[0].split(" ", 2);
        return new Goal(deed(deed[0], deed[1]), Integer.parseInt(parts[1]));
    }

    private static Deed deed(String verb, String object) {
        return switch (verb) {
            case "rolls" -> rolling(object, rolled -> true);
            case "makes" ->
                rolling(object, rolled -> rolled.roll().isMadeBy(rolled.die().face()));
            case "flies" -> Goal::fliesLast;
            case "fires" -> Goal::firesFromTail;
            case "spots" -> (game, own, reports) -> own.lookout().spotted().contains(object);
            case "outlasts" -> (game, own, reports) -> game.sky().missiles().isEmpty() && !isHurt(own);
            default -> throw new IllegalArgumentException("No lesson can ask that a player " + verb + " " + object);
        };
    }

    boolean isMet(Game game, List<Report> reports) {
        return deed.isDone(game, game.aircraft().get(0), reports);
    }

    /** Whether it is too late to do it. */
    boolean isLost(Game game) {
        return game.turn() > lastTurn || game.isOver() || isHurt(game.aircraft().get(0));
    }

    private static Deed rolling(String purpose, Predicate<Report.Rolled> wanted) {
        Purpose.Kind kind =
                Purpose.Kind.valueOf(purpose.toUpperCase(Locale.ROOT).replace(' ', '_'));
        return (game, own, reports) -> rolls(reports, kind).anyMatch(wanted);
    }

    private static Stream<Report.Rolled> rolls(List<Report> reports, Purpose.Kind kind) {
        return reports.stream()
                .filter(Report.Rolled.class::isInstance)
                .map(Report.Rolled.class::cast)
                .filter(rolled -> rolled.roll().purpose().kind() == kind);
    }

    /** By its position, and not by a lucky roll for initiative. */
    private static boolean fliesLast(Game game, Aircraft own, List<Report> reports) {
        return rolls(reports, Purpose.Kind.INITIATIVE).findAny().isEmpty()
                && Lists.any(
                        reports,
                        report -> report instanceof Report.OrderOfFlight order
                                && order.places()
                                        .get(order.places().size() - 1)
                                        .unit()
                                        .equals(own.name()));
    }

    private static boolean firesFromTail(Game game, Aircraft own, List<Report> reports) {
        return rolls(reports, Purpose.Kind.GUNS).findAny().isPresent()
                && Lists.any(
                        game.aircraft(),
                        other -> own.isEnemyOf(other) && AngleOff.of(own.pose(), other.pose()) == AngleOff.TAIL_LINE);
    }

    private static boolean isHurt(Aircraft own) {
        return !own.isInPlay() || own.damage().weight() > 0;
    }
}
