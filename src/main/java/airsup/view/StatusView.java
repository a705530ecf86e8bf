package airsup.view;

import airsup.board.PlayArea;
import airsup.cards.Severity;
import airsup.game.Aircraft;
import airsup.game.Carry;
import airsup.game.Course;
import airsup.game.FlightType;
import airsup.game.Game;
import airsup.game.Progress;
import airsup.game.Scenario;
import airsup.game.Words;
import airsup.rules.flight.Speed;
import airsup.rules.guns.Armament;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The open column of each log sheet, in words. */
public final class StatusView {
    private StatusView() {}

    public static List<String> status(Game game, List<Aircraft> shown) {
        Page page = new Page().line(BoardView.title(game));
        shown.forEach(aircraft -> page.all(summary(game, aircraft)));
        return page.all(progress(game)).lines();
    }

    static List<String> summary(Game game, Aircraft aircraft) {
        String who = aircraft.name() + " (" + aircraft.card().type() + ", " + aircraft.side() + ")";
        if (!aircraft.isInPlay()) {
            return List.of(who + " is destroyed");
        }
        Page page = new Page().line(who + " on " + game.area().describe(aircraft.pose()));
        List<String> flight =
                new ArrayList<>(List.of("speed " + aircraft.speed() + " (minimum " + aircraft.minimumSpeed() + ")"));
        flight.add(
                aircraft.isScripted()
                        ? aircraft.identity().mode().toString()
                        : aircraft.power().inWords());
        flight.addAll(carried(aircraft.carry()));
        flight.addAll(markers(aircraft));
        if (aircraft.hasFlown()) {
            flight.add("flown (" + aircraft.flying().typeOrLevel() + ")");
        } else if (aircraft.previous().typeOrLevel() != FlightType.LEVEL) {
            flight.add("last game-turn " + aircraft.previous().typeOrLevel());
        }
        if (aircraft.nextSpeed().isPresent() || (aircraft.hasFlown() && !aircraft.isScripted())) {
            flight.add("next speed "
                    + aircraft.nextSpeed()
                            .orElseGet(() -> Speed.next(game, aircraft).speed()));
        }
        page.indented(2, String.join(", ", flight));

        List<String> arms = new ArrayList<>(List.of(aircraft.configuration().toString()));
        if (!aircraft.load().items().isEmpty()) {
            arms.add("load " + aircraft.load().points().ceil() + " (" + aircraft.load() + ")");
        }
        Armament.mounts(game, aircraft)
                .forEach(mount -> arms.add(mount.name() + " " + Words.count(mount.shotsLeft(), "shot")));
        aircraft.identity().pilot().ifPresent(pilot -> arms.add(pilot + " pilot"));
        return page.indented(2, String.join(", ", arms)).lines();
    }

    private static List<String> carried(Carry carry) {
        List<String> carried = new ArrayList<>();
        if (!carry.accel().isZero()) {
            carried.add("accel carry " + carry.accel());
        }
        if (!carry.fp().isZero()) {
            carried.add("half FP carried");
        }
        if (!carry.climb().isZero()) {
            carried.add("climb carry " + carry.climb());
        }
        return carried;
    }

    /** What would be marked on or beside the counter. */
    static List<String> markers(Aircraft aircraft) {
        List<String> markers = new ArrayList<>();
        if (aircraft.damage().isAtLeast(Severity.LIGHT)) {
            markers.add("damage " + aircraft.damage() + (aircraft.damage().controlled() ? " (controlled)" : ""));
        }
        if (!aircraft.control().isFlying()) {
            markers.add(aircraft.control().state().toString());
        }
        aircraft.turn().ifPresent(turn -> markers.add("turn " + turn));
        aircraft.tailing().ifPresent(pursued -> markers.add("tailing " + pursued));
        return markers;
    }

    /** The result, or else the next gate of the course. */
    static List<String> progress(Game game) {
        Optional<String> next = game.setup()
                .course()
                .filter(course -> game.progress().gates() < course.gates().size())
                .map(course ->
                        gate(game.area(), course.gates().get(game.progress().gates())));
        return game.progress()
                .result()
                .map(Progress.Result::text)
                .or(() -> next)
                .map(text -> new Page().line(text).lines())
                .orElse(List.of());
    }

    private static String gate(PlayArea area, Course.Gate gate) {
        Scenario.Marker marker = gate.marker();
        String place = marker.name() + " (" + area.label(marker.position())
                + (marker.altitude().isPresent()
                        ? ", altitude " + marker.altitude().getAsInt()
                        : "") + ")";
        return gate.passing()
                .map(passing ->
                        "Next: pass " + passing.side() + " of " + place + ", heading " + passing.heading() + ".")
                .orElse("Next: " + place + ".");
    }
}
