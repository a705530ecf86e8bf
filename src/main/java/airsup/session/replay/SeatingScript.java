package airsup.session.replay;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.scenario.Forces;
import airsup.notation.TypedInput;
import airsup.session.Commands;
import airsup.store.record.History;
import airsup.text.TypedLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The lines that do what an {@code auto} with nobody named did. In the set-up the computer then picks its own types,
 * loads and places by the game's seed, which a script does not give.
 */
final class SeatingScript {
    private SeatingScript() {}

    /** Empty for any other line. */
    static Optional<List<String>> inPlaceOf(Game before, History.Entry entry) {
        Object read = Commands.maybeRead(TypedLine.clean(entry.line()))
                .map(call -> call.arguments())
                .orElse(null);
        if (!(before.isInSetUp()
                && read instanceof TypedInput typed
                && typed.input() instanceof Input.Seat seat
                && seat.who().isEmpty()
                && seat.skill().isPresent())) {
            return Optional.empty();
        }
        Game after = entry.after().game();
        List<String> lines = new ArrayList<>();
        for (String side : Lists.rest(before.playedSides())) {
            lines.addAll(setUp(before, after, side));
            lines.add("auto " + side + " " + seat.skill().get());
        }
        return Optional.of(lines);
    }

    private static List<String> setUp(Game before, Game after, String side) {
        List<String> lines = new ArrayList<>();
        Set<String> chosen = new HashSet<>();
        for (Forces.Allowance allowance : before.setup().forces().allowances()) {
            List<Aircraft> own = own(after, allowance.who(), side);
            if (!types(own).equals(types(own(before, allowance.who(), side)))) {
                lines.add("choose " + allowance.who() + " " + own.size() + " "
                        + own.get(0).card().type());
                chosen.addAll(Lists.map(own, Aircraft::name));
            }
        }
        for (Aircraft now : own(after, side, side)) {
            Optional<Aircraft> was = before.find(now.name()).filter(same -> !chosen.contains(now.name()));
            if (was.filter(old -> load(old).equals(load(now))).isEmpty()) {
                lines.add("set " + now.name() + " load " + load(now));
            }
            if (was.filter(old -> old.pose().equals(now.pose())).isEmpty()) {
                lines.add("set " + now.name() + " hex "
                        + after.area().label(now.pose().position()) + " alt "
                        + now.pose().altitude());
            }
        }
        return lines;
    }

    private static List<Aircraft> own(Game game, String who, String side) {
        return Lists.filter(game.all(who), one -> one.side().equals(side) && !one.isScripted());
    }

    private static List<String> types(List<Aircraft> aircraft) {
        return Lists.map(aircraft, one -> one.name() + " " + one.card().type());
    }

    private static String load(Aircraft aircraft) {
        List<String> stores =
                Lists.map(aircraft.load().requests(), one -> one.station() + ":" + one.count() + "x" + one.store());
        return stores.isEmpty() ? "none" : String.join(" ", stores);
    }
}
