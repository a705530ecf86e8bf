package airsup.view.ruling;

import airsup.board.PlayArea;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.notation.Notation;
import airsup.pilot.coach.Outlook;
import airsup.pilot.route.Route;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.ShotFinder;
import airsup.rules.flight.Speed;
import airsup.rules.missiles.Missiles;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** What the route finder has found. */
public final class RouteView {
    private final Game game;
    private final Aircraft aircraft;
    private final Function<Route, Optional<Outlook>> outlooks;
    private final Page page = new Page();

    /** The outlooks are what the referee foresees of each flight. */
    public RouteView(Game game, Aircraft aircraft, Function<Route, Optional<Outlook>> outlooks) {
        this.game = game;
        this.aircraft = aircraft;
        this.outlooks = outlooks;
    }

    public List<Line> flight(RouteFinder.Answer answer) {
        answer.obstacle().ifPresent(why -> page.line("No flight ends there: " + why + ". The nearest is:"));
        page.indented(2, Notation.of(answer.route().order())).line("That " + ending(answer.route()) + ".");
        return closing(risks(answer.route()).stream().toList());
    }

    /** The obstacle is what to say if there is no shot. Where several targets were looked at, each is named. */
    public List<Line> shots(List<ShotFinder.Line> shots, boolean several, Supplier<String> obstacle) {
        if (shots.isEmpty()) {
            page.line("No flight gives a shot: " + obstacle.get() + ".");
        }
        List<Outlook> foreseen = new ArrayList<>();
        for (ShotFinder.Line line : shots) {
            String aim = line.launch().isPresent() ? "launch" + (several ? " at" : "") : "hit";
            page.line(line.percent() + "% to " + aim + (several ? " " + line.target() : "") + ", at range "
                    + line.range() + " on the " + line.angleOff().inWords() + "; " + ending(line.route()) + ":");
            page.indented(2, Notation.of(line.route().order()));
            line.launch().ifPresent(launch -> page.indented(2, aircraft.name() + ": " + Notation.of(launch)));
            risks(line.route()).ifPresent(foreseen::add);
        }
        shots.stream()
                .filter(line -> line.launch().isPresent()
                        && !game.aircraft(line.target()).hasFlown())
                .map(ShotFinder.Line::target)
                .distinct()
                .forEach(target ->
                        page.line(target + " flies before the launch phase, and these take it to stay where it is."));
        return closing(foreseen);
    }

    private Optional<Outlook> risks(Route route) {
        Optional<Outlook> outlook = outlooks.apply(route);
        outlook.flatMap(RouteView::rolls).ifPresent(rolls -> page.line("On the way it " + rolls + "."));
        outlook.flatMap(Outlook::chase).ifPresent(chase -> page.line(ChaseView.fates(chase) + "."));
        return outlook;
    }

    /** What holds for all the lines, if missiles are after the aircraft. */
    private List<Line> closing(List<Outlook> foreseen) {
        if (!foreseen.isEmpty() && !Missiles.after(game, aircraft.name()).isEmpty()) {
            String caveat = Lists.all(foreseen, outlook -> outlook.chase().isPresent())
                    ? ChaseView.supposing(game, aircraft).strip()
                    : ChaseView.leftOut(game, aircraft);
            page.all(caveat.isEmpty() ? List.of() : List.of(Line.of(caveat)));
            ChaseView.afterburner(game, Lists.map(foreseen, Outlook::flown)).ifPresent(page::line);
        }
        return page.lines();
    }

    /** Such as "rolls for flak (a hit 30%)". */
    static Optional<String> rolls(Outlook outlook) {
        List<String> rolls = outlook.rolls().stream()
                .map(roll -> roll.purpose()
                        + roll.need()
                                .map(need -> " (" + need.ifMade() + " " + 10 * roll.chances() + "%)")
                                .orElse(""))
                .distinct()
                .toList();
        return rolls.isEmpty() ? Optional.empty() : Optional.of("rolls for " + Words.series(rolls, "and"));
    }

    public static String ending(Route route) {
        Aircraft aircraft = route.aircraft();
        PlayArea area = route.game().area();
        return aircraft.isInPlay()
                ? "ends " + (area.holds(route.pose().position()) ? "on " : "") + area.describe(route.pose())
                        + ", with next speed "
                        + Speed.next(route.game(), aircraft).speed()
                : "leaves play";
    }
}
