package airsup.pilot.coach;

import airsup.board.Direction;
import airsup.board.Pose;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.pilot.missile.Chase;
import airsup.pilot.opponent.Pilot;
import airsup.pilot.opponent.Plan;
import airsup.pilot.route.DeadEnds;
import airsup.pilot.route.RouteFinder;
import airsup.pilot.route.ShotFinder;
import airsup.secrets.Secrets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Picks the flights that a hint offers: the pilot's best, and others unlike it. The referee has taken each. */
public final class FlightHints {
    private static final int MOST = 3;
    private static final int WEIGHED = 12;

    /** By how many percent a shot must beat the first plan's to count as passed up. */
    private static final int BETTER_SHOT = 10;

    private final Game game;
    private final Game known;
    private final Aircraft aircraft;
    private final Skill skill;

    /** The game is one in which the aircraft is to fly. */
    public FlightHints(Game game, Aircraft aircraft, Skill skill) {
        this.game = game;
        this.known = Secrets.knownTo(game, aircraft.side());
        this.aircraft = aircraft;
        this.skill = skill;
    }

    /** The best first. If that passes up a better gun shot, one of the others takes it. Refuses at a dead end. */
    public List<Suggestion> suggestions() {
        Optional<Suggestion> only = Pilot.settled(known, known.aircraft(aircraft.name()), skill)
                .flatMap(advice -> surviving(advice.input()).map(outlook -> Suggestion.of(advice.why(), outlook)));
        if (only.isPresent()) {
            return List.of(only.get());
        }
        List<Suggestion> chosen = unlike(ranked());
        return chosen.isEmpty() ? List.of(lastResort()) : withBestShot(chosen);
    }

    /** The pilot's flight that missiles are least likely to hit, if the aircraft engages them or if it stays free. */
    public static Optional<Outlook> defense(Game game, Aircraft aircraft, Skill skill, boolean engaged) {
        Game next =
                Chase.asIfNext(game.with(aircraft.withDefense(aircraft.defense().withEngaged(engaged))), aircraft);
        FlightHints hints = new FlightHints(next, next.aircraft(aircraft.name()), skill);
        return hints.ranked().stream()
                .limit(MOST)
                .flatMap(plan -> hints.surviving(whole(plan)).stream())
                .filter(outlook -> outlook.chase().isPresent())
                .min(Comparator.comparing(Outlook::missileHit));
    }

    /** What comes of flying straight on, at the power that it has. */
    public Optional<Outlook> straightOn() {
        return surviving(new Input.Order(Optional.of(aircraft.name()), List.of(new Clause.End()), false));
    }

    private List<Plan> ranked() {
        return Pilot.plans(known, known.aircraft(aircraft.name()), skill, WEIGHED);
    }

    /** The pilot stops after the first of two shots. A player is shown both, after what the order declares. */
    private static Input whole(Plan plan) {
        if (!(plan.advice().input() instanceof Input.Order order) || !order.open()) {
            return plan.advice().input();
        }
        List<Clause> declared = Lists.filter(
                order.clauses(), clause -> clause instanceof Choice.RadarMode || clause instanceof Clause.Wings);
        Input.Order flight = plan.flight().order();
        return flight.with(Lists.join(declared, flight.clauses()));
    }

    private Optional<Outlook> surviving(Input order) {
        return Outlook.of(game, aircraft, order)
                .filter(outlook -> !outlook.flown().isDestroyed());
    }

    private List<Suggestion> unlike(List<Plan> ranked) {
        List<Suggestion> chosen = new ArrayList<>();
        Set<List<?>> shapes = new HashSet<>();
        for (int i = 0; i < ranked.size() && chosen.size() < MOST; i++) {
            String why = ranked.get(i).advice().why();
            surviving(whole(ranked.get(i)))
                    .filter(outlook -> chosen.isEmpty() || outlook.flown().isInPlay())
                    .filter(outlook -> shapes.add(shape(outlook)))
                    .ifPresent(outlook -> chosen.add(Suggestion.of(why, outlook)));
        }
        return chosen;
    }

    /** Flights are alike if they agree in firing, in climbing or diving, and in turning gently or hard to one side. */
    private List<?> shape(Outlook outlook) {
        Pose end = outlook.flown().pose();
        Direction from = aircraft.pose().facing();
        int facings = from.facingsTo(end.facing());
        return List.of(
                outlook.attacks().isEmpty(),
                Integer.signum((end.altitude() - aircraft.pose().altitude()) / 2),
                facings == 0 ? 0 : from.handToward(end.facing()).sign() * (facings > 2 ? 2 : 1));
    }

    private List<Suggestion> withBestShot(List<Suggestion> chosen) {
        int taken = chosen.get(0).outlook().hitPercent();
        return bestShot()
                .filter(shot -> shot.hitPercent() >= taken + BETTER_SHOT)
                .filter(shot -> Lists.none(chosen, plan -> plan.outlook().hitPercent() >= shot.hitPercent()))
                .map(shot -> Lists.plus(
                        chosen.subList(0, Math.min(chosen.size(), MOST - 1)),
                        Suggestion.of("It takes the best gun shot that there is", shot)))
                .orElse(chosen);
    }

    private Optional<Outlook> bestShot() {
        if (!RouteFinder.canSteer(game, aircraft)) {
            return Optional.empty();
        }
        return game.enemiesOf(aircraft).stream()
                .flatMap(enemy -> ShotFinder.bestGuns(game, aircraft, enemy).stream())
                .max(Comparator.comparingInt(ShotFinder.Line::percent))
                .flatMap(line -> surviving(line.route().order()));
    }

    /** The plan with the best chance of this kind, if that is clearly better than that of the pilot's own choice. */
    public static Optional<Suggestion> passedUp(List<Suggestion> plans, ToIntFunction<Outlook> percent) {
        int taken = percent.applyAsInt(plans.get(0).outlook());
        return plans.stream()
                .max(Comparator.comparingInt(plan -> percent.applyAsInt(plan.outlook())))
                .filter(plan -> percent.applyAsInt(plan.outlook()) >= taken + BETTER_SHOT);
    }

    /** The pilot's searches drop flights, and the route finder's does not. A stalled aircraft can only fall. */
    private Suggestion lastResort() {
        Optional<Outlook> flight = RouteFinder.canSteer(game, aircraft)
                ? DeadEnds.anyFlight(game, aircraft).flatMap(route -> surviving(route.order()))
                : Pilot.fallbacks(aircraft).stream()
                        .flatMap(advice -> Outlook.of(game, aircraft, advice.input()).stream())
                        .findFirst();
        return Suggestion.of("No better flight is left", flight.orElseThrow(() -> DeadEnds.refusal(aircraft)));
    }
}
