package airsup.view.game;

import airsup.board.Pose;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Decoy;
import airsup.game.missile.Missile;
import airsup.game.report.Report;
import airsup.game.scenario.Scenario;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import airsup.view.map.LayoutPicture;
import airsup.view.map.LayoutView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the counters go. */
public final class BoardView {
    /** Words say how so few lie, and the briefing then fits one screen. */
    private static final int MOST_SHEETS_UNDRAWN = 2;

    private BoardView() {}

    /** Whether a change has been made, taken back or only tried, which decides how it is worded. */
    public enum Change {
        MADE,
        UNDONE,
        TRIED;

        void put(Page page, String counter, String place) {
            page.line(role(), (this == TRIED ? "That would put " : "Put ") + counter + " on " + place + ".");
        }

        private void take(Page page, String counter) {
            take(page, counter, "the map");
        }

        void take(Page page, String counter, String place) {
            page.line(role(), (this == TRIED ? "That would take " : "Take ") + counter + " off " + place + ".");
        }

        private Role role() {
            return this == TRIED ? Role.PLAIN : Role.BOARD;
        }
    }

    /** What the players must do to the board to get from one game to the other. */
    public static List<Line> changes(Game before, Game after, Change change) {
        return changes(before, after, change, Map.of());
    }

    /** The same for a brief answer, where a counter's line is all that is told of its flight. */
    public static List<Line> changes(Game before, Game after, List<Report> reports) {
        Map<String, String> endings = new HashMap<>();
        for (Report report : reports) {
            if (report instanceof Report.Energy energy) {
                String carried = after.find(energy.unit())
                        .flatMap(Aircraft::turn)
                        .map(turn -> "; " + turn + " carried")
                        .orElse("");
                endings.put(energy.unit(), ", next speed " + energy.change().speed() + carried);
            }
        }
        return changes(before, after, Change.MADE, endings);
    }

    private static List<Line> changes(Game before, Game after, Change change, Map<String, String> endings) {
        Page page = new Page();
        aircraftChanges(page, before, after, change, endings);
        for (Missile now : after.sky().missiles()) {
            if (before.sky()
                    .missile(now.name())
                    .filter(was -> was.pose().equals(now.pose()))
                    .isEmpty()) {
                change.put(page, now.name(), after.area().describe(now.pose()));
            }
        }
        for (Missile was : before.sky().missiles()) {
            if (after.sky().missile(was.name()).isEmpty()) {
                change.take(page, was.name());
            }
        }
        Markers.changes(page, before, after, change);
        return page.lines();
    }

    private static void aircraftChanges(
            Page page, Game before, Game after, Change change, Map<String, String> endings) {
        boolean back = change == Change.UNDONE;
        // Only in set-up can a counter change its name.
        boolean sameCounters = before.isInSetUp()
                && after.isInSetUp()
                && before.aircraft().size() == after.aircraft().size();
        for (int i = 0; i < after.aircraft().size(); i++) {
            Aircraft now = after.aircraft().get(i);
            if (isUntouched(before, after, i)) {
                continue;
            }
            Optional<Aircraft> was = (sameCounters
                            ? Optional.of(before.aircraft().get(i))
                            : before.find(now.name()))
                    .filter(old -> old.card().type().equals(now.card().type()) || !before.isInSetUp());
            boolean stood = was.isPresent() && was.get().isInPlay();
            if (now.isInPlay() && !(stood && stays(was.get(), now, back))) {
                change.put(
                        page,
                        now.name() + (back && was.isPresent() ? " back" : ""),
                        after.area().describe(now.pose()) + endings.getOrDefault(now.name(), ""));
            } else if (stood && !now.isInPlay()) {
                change.take(page, now.name());
            }
            if (back && stood && was.get().damage().weight() != now.damage().weight()) {
                page.line(now.name() + "'s damage is " + now.damage() + " again.");
            }
        }
        for (int i = 0; i < before.aircraft().size(); i++) {
            Aircraft was = before.aircraft().get(i);
            if (isUntouched(before, after, i)) {
                continue;
            }
            boolean kept = sameCounters
                    ? after.aircraft().get(i).card().type().equals(was.card().type())
                            || after.find(was.name()).isPresent()
                    : after.find(was.name()).isPresent();
            if (!kept && was.isInPlay()) {
                change.take(page, was.name());
            }
        }
    }

    /** Whether the two games share the aircraft at this place in their lists, as they do all that a line leaves alone. */
    @SuppressWarnings("ReferenceEquality")
    static boolean isUntouched(Game before, Game after, int index) {
        return index < Math.min(before.aircraft().size(), after.aircraft().size())
                && before.aircraft().get(index) == after.aircraft().get(index);
    }

    /** A flight that ends where it began still says where the counter is. */
    private static boolean stays(Aircraft was, Aircraft now, boolean back) {
        return was.pose().meets(now.pose())
                && was.pose().facing() == now.pose().facing()
                && (back || was.hasFlown() || !now.hasFlown());
    }

    public static List<Line> board(Game game) {
        return new Page()
                .line(title(game))
                .line(LayoutView.inWords(game.area()))
                .all(counters(game))
                .lines();
    }

    private static List<Line> counters(Game game) {
        Page page = new Page();
        List<List<Object>> rows = new ArrayList<>();
        for (Aircraft aircraft : game.inPlay()) {
            Pose pose = aircraft.pose();
            rows.add(List.of(
                    aircraft.name(),
                    aircraft.side(),
                    game.area().label(pose.position()),
                    game.area().compass(pose.facing()),
                    "alt " + pose.altitude(),
                    "speed " + aircraft.speed(),
                    String.join(", ", StatusView.markers(aircraft))));
        }
        for (Missile missile : game.sky().missiles()) {
            Pose pose = missile.pose();
            rows.add(List.of(
                    missile.name(),
                    missile.side(),
                    game.area().label(pose.position()),
                    game.area().compass(pose.facing()),
                    "alt " + pose.altitude(),
                    "after " + missile.target()));
        }
        for (Decoy decoy : game.sky().decoys()) {
            rows.add(List.of(
                    decoy.kind(),
                    "",
                    game.area().label(decoy.pose().position()),
                    "",
                    "alt " + decoy.pose().altitude(),
                    ""));
        }
        List<Scenario.Marker> markers = game.setup().markers();
        for (Scenario.Marker marker : markers) {
            String level =
                    marker.altitude().isPresent() ? "alt " + marker.altitude().getAsInt() : "";
            rows.add(List.of(marker.name(), "", game.area().label(marker.position()), "", level, ""));
        }
        page.table(2, rows);
        List<String> gone = game.aircraft().stream()
                .filter(aircraft -> !aircraft.isInPlay())
                .map(aircraft -> aircraft.name() + " " + StatusView.absence(aircraft))
                .toList();
        if (!gone.isEmpty()) {
            page.line("Not on the map: " + String.join(", ", gone) + ".");
        }
        return page.all(StatusView.progress(game)).lines();
    }

    static String title(Game game) {
        Scenario scenario = game.scenario();
        String name = scenario.source().isEmpty() ? scenario.title() : scenario.id() + ": " + scenario.title();
        return name
                + (scenario.setups().size() > 1 ? " (" + game.setup().name() + ")" : "")
                + (game.isInSetUp() ? "" : ", game-turn " + game.turn());
    }

    /** What a new game opens with. */
    public static List<Line> briefing(Game game) {
        Page page = new Page().line(title(game));
        if (game.area().sheets().size() > MOST_SHEETS_UNDRAWN
                || Lists.any(game.area().sheets(), sheet -> sheet.sixths() != 0)) {
            page.all(LayoutPicture.of(game.area()));
        }
        page.line(LayoutView.inWords(game.area()));
        if (game.isInSetUp()
                && !game.scenario().isFreePlay()
                && game.area().sheets().size() > 1) {
            page.line("If your booklet differs, edit this:")
                    .line(Role.SUGGESTION, "new " + game.scenario().id() + " " + LayoutView.asTyped(game.area()));
        }
        page.all(counters(game));
        if (!game.scenario().briefing().isEmpty()) {
            page.blank().line(game.scenario().briefing());
        }
        return page.all(setups(game)).line(RulesView.summary(game)).lines();
    }

    private static List<Line> setups(Game game) {
        Page page = new Page();
        if (game.scenario().setups().size() > 1) {
            page.table(
                    2,
                    game.scenario().setups().stream()
                            .map(setup -> List.of(
                                    "setup " + setup.name(),
                                    setup.about()
                                            + (setup.name().equals(game.setup().name()) ? " (this one)" : "")))
                            .toList());
        }
        return page.all(ForcesView.choices(game)).lines();
    }
}
