package airsup.view.ruling;

import airsup.cards.Halves;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.missile.Missile;
import airsup.notation.Notation;
import airsup.pilot.coach.Exposure;
import airsup.pilot.coach.FlightHints;
import airsup.pilot.coach.Outlook;
import airsup.pilot.coach.Suggestion;
import airsup.rules.flight.FlightPoints;
import airsup.rules.missiles.Launches;
import airsup.rules.missiles.Missiles;
import airsup.rules.missiles.ShotText;
import airsup.rules.scenario.Endings;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The answer to {@code hint}: numbered orders, each with its reason, odds, risks and energy. */
public final class HintView {
    private static final int INDENT = 3;

    private HintView() {}

    /** {@code straightOn} is what to hold them against, if missiles are after the aircraft. */
    public static List<Line> flights(
            Game game, Aircraft aircraft, List<Suggestion> plans, Optional<Outlook> straightOn) {
        Page page = new Page();
        for (int i = 0; i < plans.size(); i++) {
            Suggestion plan = plans.get(i);
            page.hanging(Page.pad(i + 1, INDENT), Notation.of(plan.outlook().order()))
                    .hanging(" ".repeat(INDENT), String.join(" ", sentences(plan)));
        }
        passedUp(plans).ifPresent(page::line);
        if (!Missiles.after(game, aircraft.name()).isEmpty()
                && plans.get(0).outlook().flown().flight().isPresent()) {
            page.line(
                    plans.get(0).outlook().chase().isEmpty()
                            ? ChaseView.leftOut(game, aircraft)
                            : straightOn(straightOn) + ChaseView.supposing(game, aircraft));
            List<Aircraft> powered =
                    Lists.plus(Lists.map(plans, plan -> plan.outlook().flown()), aircraft);
            ChaseView.afterburner(game, powered).ifPresent(page::line);
        }
        return page.lines();
    }

    private static String straightOn(Optional<Outlook> outlook) {
        return outlook.flatMap(Outlook::chase)
                .map(chase -> "If it flies straight on, " + ChaseView.fates(chase) + ".")
                .orElse("It cannot fly straight on.");
    }

    private static List<String> sentences(Suggestion plan) {
        Outlook outlook = plan.outlook();
        List<String> sentences = new ArrayList<>(List.of(plan.why() + "."));
        outlook.attacks()
                .forEach(odds -> sentences.add(
                        outlook.game().aircraft(odds.target()).card().isIdentified()
                                ? ShotText.percent(odds.hit()) + " to hit " + odds.target() + ", "
                                        + ShotText.percent(odds.kill()) + " to kill."
                                : "The odds against " + odds.target() + " depend on its type."));
        outlook.launch()
                .ifPresent(shot -> sentences.add("Then " + shot.type() + " at " + shot.target() + ": "
                        + ShotText.chances(outlook.game(), shot) + "."));
        outlook.chase().ifPresent(chase -> sentences.add(ChaseView.fates(chase) + "."));
        List<String> risks = risks(plan);
        if (!risks.isEmpty()) {
            sentences.add("Risk: " + String.join("; ", risks) + ".");
        }
        Aircraft flown = outlook.flown();
        if (outlook.isFinished()) {
            sentences.add("Leaves speed " + outlook.nextSpeed() + " at altitude "
                    + flown.pose().altitude() + ".");
        } else if (flown.isInPlay() && flown.isInFlight()) {
            sentences.add(
                    "Then ask again, with " + FlightPoints.left(outlook.game().box(), flown) + " FP left.");
        }
        return sentences;
    }

    private static List<String> risks(Suggestion plan) {
        Outlook outlook = plan.outlook();
        List<String> risks = new ArrayList<>();
        RouteView.rolls(outlook).ifPresent(rolls -> risks.add("it " + rolls));
        outlook.metHeadOn().forEach(target -> risks.add(target + " may fire back"));
        plan.exposures().forEach(shot -> risks.add(exposure(shot)));
        if (outlook.isFinished()
                && outlook.nextSpeed().isBelow(outlook.flown().minimumSpeed().value())) {
            risks.add("it ends under its minimum speed");
        }
        return risks;
    }

    private static String exposure(Exposure shot) {
        return shot.enemy() + " can get " + shot.percent() + "% to " + (shot.isLaunch() ? "launch" : "hit with guns");
    }

    private static Optional<String> passedUp(List<Suggestion> plans) {
        return FlightHints.passedUp(plans, Outlook::hitPercent)
                .map(plan -> passedUp(
                        plans,
                        plan,
                        gunShot(plan.outlook()),
                        "keep its ammunition and be better placed next game-turn"))
                .or(() -> FlightHints.passedUp(plans, Outlook::launchHitPercent)
                        .map(plan -> passedUp(
                                plans,
                                plan,
                                "better launch",
                                "be better off once the enemy has defended and replied")));
    }

    private static String gunShot(Outlook outlook) {
        boolean named = outlook.game()
                .aircraft(outlook.attacks().get(0).target())
                .card()
                .isIdentified();
        return (named ? outlook.hitPercent() + "% " : "") + "shot";
    }

    /** What the plan with the shot does worse than the first, or else what the first aims at. */
    private static String passedUp(List<Suggestion> plans, Suggestion shot, String what, String aim) {
        Suggestion first = plans.get(0);
        Outlook taken = shot.outlook();
        List<String> costs = new ArrayList<>();
        if (taken.missileHit().compareTo(first.outlook().missileHit()) > 0) {
            costs.add("is likelier to be hit by a missile");
        }
        if (!taken.metHeadOn().isEmpty()) {
            costs.add("may draw return fire");
        }
        if (shot.exposure(false) > first.exposure(false) || shot.exposure(true) > first.exposure(true)) {
            costs.add("gives the enemy a better shot");
        }
        if (taken.isFinished() && first.outlook().isFinished()) {
            Halves slower = first.outlook().nextSpeed().minus(taken.nextSpeed());
            if (slower.isAbove(Halves.ZERO)) {
                costs.add("leaves " + slower + " less speed");
            }
        }
        return "Plan 1 passes up the " + what + " of plan " + (plans.indexOf(shot) + 1)
                + (costs.isEmpty() ? ", to " + aim : ", which " + Words.series(costs, "and")) + ".";
    }

    /** An order that is no flight. */
    public static List<Line> choice(Input order, String why) {
        return new Page()
                .hanging(Page.pad(1, INDENT), Notation.of(order))
                .hanging(" ".repeat(INDENT), why + ".")
                .lines();
    }

    /** For a pilot that launches nothing: the best of the launches that it has, and what stands against it. */
    public static List<Line> launchPassedUp(Game game, Aircraft aircraft) {
        return Launches.prospects(game, aircraft).stream()
                .filter(Launches.Prospect::isLegal)
                .max(Comparator.comparingInt(Launches.Prospect::percent))
                .map(shot -> List.of(Line.of(
                        "It passes up " + shot.type() + " at " + shot.target() + ", as " + against(game, shot) + ".")))
                .orElse(List.of());
    }

    private static String against(Game game, Launches.Prospect shot) {
        List<Missile> flying =
                Lists.filter(game.sky().missiles(), one -> one.target().equals(shot.target()));
        if (Endings.length(game).orElse(0) == game.turn()) {
            return "the game ends before it could arrive";
        } else if (!flying.isEmpty()) {
            return flying.get(0).name() + " is on its way there";
        }
        return "it would keep the missile for a shot that is harder to escape";
    }

    /** The best flight against the missiles, if the aircraft engages them and if it stays free. */
    public static List<Line> defenses(Game game, Aircraft aircraft, Optional<Outlook> engaged, Optional<Outlook> free) {
        if (engaged.isEmpty() && free.isEmpty()) {
            return List.of(Line.of(ChaseView.leftOut(game, aircraft)));
        }
        List<List<String>> rows = new ArrayList<>();
        engaged.ifPresent(outlook -> rows.add(List.of("engaged", defense(outlook))));
        free.ifPresent(outlook -> rows.add(List.of("free", defense(outlook))));
        Page page = new Page()
                .line("These are the results of the best flight that it finds for each choice."
                        + ChaseView.supposing(game, aircraft))
                .table(2, rows);
        ChaseView.afterburner(game, List.of(aircraft)).ifPresent(page::line);
        return page.lines();
    }

    private static String defense(Outlook outlook) {
        return ChaseView.fates(outlook.chase().orElseThrow())
                + RouteView.rolls(outlook).map(rolls -> "; the flight " + rolls).orElse("") + ".";
    }

    public static Line keys(int count) {
        List<Integer> keys = IntStream.rangeClosed(1, count).boxed().toList();
        return Line.of(
                count == 1
                        ? "Type 1 to take it."
                        : "Type " + Words.series(keys, "or") + " to fly one, or try 1 to see it.");
    }
}
