package airsup.pilot.route;

import airsup.board.Compass;
import airsup.board.Hand;
import airsup.cards.Halves;
import airsup.cards.Letters;
import airsup.cards.TurnRate;
import airsup.cards.TurningChart;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Flight;
import airsup.game.FlightType;
import airsup.game.Game;
import airsup.game.Move;
import airsup.game.Refusal;
import airsup.game.Scenario;
import airsup.game.Trigger;
import airsup.game.Turn;
import airsup.rules.Play;
import airsup.rules.flight.Altitude;
import airsup.rules.flight.Clauses;
import airsup.rules.flight.FlightPoints;
import airsup.rules.flight.FlightTypes;
import airsup.rules.flight.Maneuvers;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The clauses worth trying at each step of one flight. It leaves out only what another order does as well: a turn is
 * faced as soon as it can be, and speedbrakes come last. Whether a clause is allowed is for the rules to say.
 */
final class Playbook {
    private static final Clause AHEAD = new Clause.Fly(1);
    private static final List<Move.Kind> SHIFTS =
            List.of(Move.Kind.SLIDE, Move.Kind.LAG_ROLL, Move.Kind.DISPLACEMENT_ROLL);
    private static final List<Hand> HANDS = List.of(Hand.values());
    private static final int STEEPEST_CLIMBING_HFP = 3;

    private final Game game;
    private final Aircraft opened;
    private final Style style;
    private final boolean resumed;
    private final boolean mindsMap;
    private final Map<TurnRate, TurningChart.Entry> chart = new EnumMap<>(TurnRate.class);
    private final List<TurnRate> rates = new ArrayList<>();
    private final Map<FlightType, List<Clause>> fps = new EnumMap<>(FlightType.class);

    Playbook(Game game, Aircraft opened, Style style, boolean resumed) {
        this.game = game;
        this.opened = opened;
        this.style = style;
        this.resumed = resumed;
        Scenario.Setup setup = game.setup();
        this.mindsMap = setup.bounded()
                || !setup.markers().isEmpty()
                || !setup.exits().isEmpty()
                || setup.triggers().stream().anyMatch(trigger -> trigger.moment() == Trigger.Moment.EACH_MOVE);
        for (TurnRate rate : TurnRate.values()) {
            TurningChart.Entry entry = game.box()
                    .turning()
                    .nearestEntry(opened.flying().band(), rate, opened.speed())
                    .value();
            boolean quicker = rates.isEmpty() || isQuicker(entry, entry(rates.get(rates.size() - 1)));
            chart.put(rate, entry);
            if (quicker && HANDS.stream().anyMatch(hand -> allows(new Clause.Bank(hand, rate)))) {
                rates.add(rate);
            }
        }
    }

    private static boolean isQuicker(TurningChart.Entry one, TurningChart.Entry other) {
        return one.fps() < other.fps() || one.facings() > other.facings();
    }

    private boolean allows(Clause clause) {
        return Play.objection(game, trial -> Clauses.fly(trial, opened, clause)).isEmpty();
    }

    TurningChart.Entry entry(TurnRate rate) {
        return Objects.requireNonNull(chart.get(rate));
    }

    /** Whether the map holds anything to run into. */
    boolean mindsMap() {
        return mindsMap;
    }

    /** Whether the flight was already open. */
    boolean isResumed() {
        return resumed;
    }

    /** Whether its type was already fixed. */
    boolean hasType() {
        return opened.flying().type().isPresent();
    }

    /** The turn that was under way when the search began. */
    Optional<Turn> inherited() {
        return opened.turn();
    }

    boolean mixesRates() {
        return style.mixesRates();
    }

    boolean slidesTwice() {
        return opened.speed().isAbove(Halves.whole(9));
    }

    /** The most facings that the FPs left could give by turning and rolling. */
    int mostFacings(Route route) {
        int left = route.fpsLeft();
        if (route.flight().typeOrLevel().isVertical()) {
            return 12;
        }
        int credit = route.aircraft().turn().map(Turn::fps).orElse(0);
        int turned = 0;
        if (!rates.isEmpty()) {
            TurningChart.Entry best = entry(rates.get(rates.size() - 1));
            turned = (left + Math.min(credit, best.fps() - 1)) / best.fps() * best.facings();
        }
        int snap = route.flight().spent().isZero() ? 1 : 0;
        return game.uses(Rule.MANEUVERS) ? Math.max(turned, (left + Math.min(1, credit)) / 2) + snap : turned;
    }

    /** Every way to fly the next FP, or the next maneuver. */
    List<Route> steps(Route route) {
        List<Route> steps = new ArrayList<>();
        addFps(route, steps);
        if (route.aircraft().turn().isEmpty() && route.fpsLeft() > 0) {
            for (TurnRate rate : rates) {
                for (Hand hand : isWorthBanking(route, rate) ? HANDS : List.<Hand>of()) {
                    route.then(new Clause.Bank(hand, rate)).ifPresent(banked -> addFps(banked, steps));
                }
            }
            if (game.uses(Rule.MANEUVERS) && !route.flight().typeOrLevel().isVertical()) {
                addManeuvers(route, steps);
            }
        }
        return steps;
    }

    private boolean isWorthBanking(Route route, TurnRate rate) {
        Flight flight = route.flight();
        FlightType type = flight.typeOrLevel();
        boolean finishes = entry(rate).fps() <= route.fpsLeft() || type == FlightType.SUSTAINED_CLIMB;
        if (type.isVertical() || !(finishes || style.carriesTurns())) {
            return false;
        }
        Optional<TurnRate> hardest = flight.hardestRate();
        return style.mixesRates()
                || hardest.isEmpty()
                || hardest.get() == rate
                || resumed
                || opened.turn().isPresent();
    }

    private void addFps(Route route, List<Route> steps) {
        FlightType type = route.flight().typeOrLevel();
        if (route.fpsLeft() > 0 || type == FlightType.SUSTAINED_CLIMB) {
            for (Clause clause : fps.computeIfAbsent(type, this::fpsOf)) {
                route.then(clause).ifPresent(steps::add);
            }
        }
    }

    private List<Clause> fpsOf(FlightType type) {
        List<Clause> clauses = new ArrayList<>(List.of(AHEAD));
        if (type == FlightType.SUSTAINED_CLIMB) {
            clauses.add(new Clause.Lettered(new Letters(false, 1, 0)));
            for (int levels = 1; levels <= STEEPEST_CLIMBING_HFP; levels++) {
                clauses.add(new Clause.Lettered(new Letters(true, levels, 0)));
            }
        }
        for (int levels = Altitude.mostLevels(opened, type); levels >= Math.max(1, type.fewestLevels()); levels--) {
            clauses.add(
                    new Clause.ChangeAltitude(Optional.of(type), type.climbs() ? levels : -levels, OptionalInt.of(1)));
        }
        return clauses;
    }

    private static void addManeuvers(Route route, List<Route> steps) {
        for (Hand hand : HANDS) {
            for (Move.Kind kind : SHIFTS) {
                if (route.fpsLeft()
                        > Maneuvers.preparation(route.game(), route.flight().band(), kind)) {
                    route.then(new Clause.Shift(kind, hand)).ifPresent(steps::add);
                }
            }
            if (route.flight().spent().isZero()) {
                route.then(new Clause.SnapTurn(hand)).ifPresent(steps::add);
            }
        }
        Flight flight = route.flight();
        if (flight.typeOrLevel() == FlightType.LEVEL
                && (!flight.has(Move.Kind.UNLOADED) || flight.endsWith(Move.Kind.UNLOADED))) {
            route.then(new Clause.Unload(1)).ifPresent(steps::add);
        }
    }

    /** The changes of facing that the latest FP has earned. */
    List<Route> facings(Route route) {
        List<Route> faced = new ArrayList<>(0);
        Optional<Turn> turn = route.aircraft().turn();
        if (turn.isPresent() && turn.get().fps() >= entry(turn.get().rate()).fps()) {
            for (int facings = 1; facings <= entry(turn.get().rate()).facings(); facings++) {
                route.then(new Clause.Face(facings)).ifPresent(faced::add);
            }
        } else if (game.uses(Rule.MANEUVERS)
                && route.flight().typeOrLevel().isVertical()
                && route.flight().endsWith(Move.Kind.VFP)) {
            for (int facings = 1; facings < 12; facings++) {
                Compass facing = game.area().compass(route.pose().facing().turned(Hand.R, facings));
                Optional<Route> rolled = route.then(new Clause.VerticalRoll(facing));
                if (rolled.isEmpty()) {
                    break;
                }
                faced.add(rolled.get());
            }
        }
        return faced;
    }

    /** Whether the route is worth going on with as it is. A turn that was carried over could not have begun later. */
    boolean mayWait(Route route) {
        Optional<Turn> turn = route.aircraft().turn();
        return turn.isEmpty()
                || turn.get().fps() < entry(turn.get().rate()).fps()
                || turn.get().fps() > route.flight().fpsFlown();
    }

    /** Whether it has the FPs left for the VFPs that its type of flight binds it to. */
    boolean canFinish(Route route) {
        if (route.flight().typeOrLevel() == FlightType.LEVEL) {
            return true;
        }
        try {
            FlightTypes.requireFinishable(new Play(game, true), route.aircraft());
            return true;
        } catch (Refusal shortOfFps) {
            return false;
        }
    }

    /** The flight ended here, with speedbrakes if they can take what is left. */
    Optional<Route> ended(Route route) {
        int left = route.fpsLeft();
        if (left == 0 || !route.aircraft().control().isFlying()) {
            return route.then(new Clause.End());
        }
        Halves surplus = FlightPoints.left(game.box(), route.aircraft()).minus(Halves.HALF);
        Halves most =
                opened.card().power().speedbrake().get(opened.configuration()).value();
        return game.uses(Rule.SPEEDBRAKES) && !surplus.isAbove(most)
                ? route.then(new Clause.Brake(Optional.of(surplus))).flatMap(braked -> braked.then(new Clause.End()))
                : Optional.empty();
    }
}
