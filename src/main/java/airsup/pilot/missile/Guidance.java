package airsup.pilot.missile;

import airsup.board.Hand;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Halves;
import airsup.cards.Letters;
import airsup.cards.TurnRate;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Move;
import airsup.game.input.Clause;
import airsup.game.missile.Missile;
import airsup.game.missile.Trajectory;
import airsup.pilot.Interruption;
import airsup.rules.Edition;
import airsup.rules.missiles.Agility;
import airsup.rules.missiles.AttenuatedFlight;
import airsup.rules.missiles.MissileAttack;
import airsup.rules.missiles.Segments;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * Flies a missile's segment. If the target can be reached now, it takes the path with the best roll to hit. If not, it
 * searches ahead for an interception and flies the start of that. Each search is bounded by work, never by the clock.
 */
public final class Guidance {
    private static final int MOST_FPS_AHEAD = 45;
    private static final int MOST_LEAD_FPS = 60;

    private final Game game;
    private final Missile missile;
    private final Search search;
    private final Pursuit start;
    private final int firstLaterSpeed;
    private final MissileRange range;
    private final Set<Long> seen = new HashSet<>();
    private final PriorityQueue<Node> open = new PriorityQueue<>();

    /** A kind of search, and the most steps that it takes. */
    private enum Search {
        /** For the best attack in this segment. */
        STRIKE(1500),
        /** For an interception, among the paths that could still arrive in time. */
        THOROUGH(60_000),
        /** The same, given up sooner. */
        BRIEF(2000),
        /** The same, with only one path kept of those that are much alike. */
        ROUGH(30_000),
        /** For the nearest that it can come, since its target may yet turn. */
        CLOSING(300);

        final int steps;

        Search(int steps) {
            this.steps = steps;
        }
    }

    /**
     * A search node: the pursuit, the actions of the present segment that lead to it, and its cost so far and to go.
     */
    private record Node(Pursuit pursuit, List<Agility.Action> plan, int fps, int distance, int serial)
            implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            int order = 10 * (fps - other.fps) + distance - other.distance;
            return order != 0 ? order : serial - other.serial;
        }
    }

    /**
     * The actions of the present segment.
     *
     * @param intercepts whether they lead to an interception, or only as near as was found
     * @param settled whether a longer search would be of no use
     */
    record Plan(List<Agility.Action> actions, boolean intercepts, boolean settled) {}

    private Guidance(Game game, Missile missile, Search search) {
        this.game = game;
        this.missile = missile;
        this.search = search;
        this.start = Pursuit.of(game, missile);
        this.firstLaterSpeed = start.laterSpeed();
        this.range = new MissileRange(game);
    }

    /** The clauses for the open segment. */
    public static List<Clause> steer(Game game, String name) {
        // Guidance must not see the target's orders that are typed but not yet flown.
        Game known = game.withAgenda(Agenda.of(Task.Kind.FLIGHT_PHASE));
        Missile missile = known.missile(name);
        List<Agility.Action> plan =
                new Guidance(known, missile, Search.STRIKE).strike().orElseGet(() -> pursue(known, missile).actions);
        return clauses(known, missile, plan);
    }

    /** 2e-14.6: a coasting missile can come to one place in too many conditions for a thorough search to get far. */
    static Plan pursue(Game game, Missile missile) {
        boolean coasts = Edition.missileFlight(game) instanceof AttenuatedFlight;
        Plan plan = new Guidance(game, missile, coasts ? Search.BRIEF : Search.THOROUGH).intercept();
        if (coasts && !plan.settled) {
            plan = new Guidance(game, missile, Search.ROUGH).intercept();
        }
        return plan.intercepts ? plan : new Guidance(game, missile, Search.CLOSING).intercept();
    }

    private Optional<List<Agility.Action>> strike() {
        Aircraft target = game.aircraft(missile.target());
        Optional<List<Agility.Action>> best = Optional.empty();
        int bestChances = -1;
        add(start, List.of(), 0);
        for (int step = 0; step < search.steps && !open.isEmpty(); step++) {
            Node node = open.remove();
            if (node.pursuit.outcome() == Pursuit.Outcome.REACHED && node.pursuit.segments() == 0) {
                boolean dived =
                        node.plan.stream().anyMatch(action -> action.kind() == Move.Kind.VFP && action.amount() < 0);
                int chances = -new MissileAttack(game, missile.withTrajectory(node.pursuit.path()), target, dived)
                        .roll()
                        .total(-100);
                best = chances > bestChances ? Optional.of(node.plan) : best;
                bestChances = Math.max(bestChances, chances);
            } else if (node.pursuit.segments() == 0
                    && MissileRange.fewestFps(node.pursuit.path().pose(), node.pursuit.target())
                            <= node.pursuit.segmentLeft()) {
                expand(node);
            }
        }
        return best;
    }

    private Plan intercept() {
        Optional<Node> nearest = Optional.empty();
        add(start, List.of(), 0);
        for (int step = 0; step < search.steps && !open.isEmpty(); step++) {
            Node node = open.remove();
            if (node.pursuit.outcome() == Pursuit.Outcome.REACHED || node.fps >= MOST_FPS_AHEAD) {
                return new Plan(node.plan, true, true);
            }
            if (node.pursuit.segments() > 0 && (nearest.isEmpty() || node.distance < nearest.get().distance)) {
                nearest = Optional.of(node);
            }
            expand(node);
        }
        return new Plan(nearest.map(Node::plan).orElse(List.of()), false, open.isEmpty());
    }

    private void expand(Node node) {
        Interruption.check();
        Pursuit pursuit = node.pursuit;
        Move.Kind last = pursuit.path().last();
        boolean preparing = node.fps > 0 && (last == Move.Kind.SLIDE_PREP || last == Move.Kind.ROLL_PREP);
        boolean prepared = preparing
                && pursuit.context()
                                .agility()
                                .preparationLeft(
                                        pursuit.path(),
                                        last == Move.Kind.SLIDE_PREP ? Move.Kind.SLIDE : Move.Kind.LAG_ROLL)
                        == 0;
        for (Agility.Action action : pursuit.actions()) {
            // Preparation that is begun is seen through, as a typed clause would.
            if (preparing && (prepared ? !isShift(action.kind()) : action.kind() != last)) {
                continue;
            }
            if (node.fps == 0
                    && action.kind() == last
                    && last != Move.Kind.HFP
                    && pursuit.actions().stream().anyMatch(other -> isShift(other.kind()))) {
                continue;
            }
            boolean holds = Pursuit.holds(action);
            add(
                    pursuit.after(action),
                    pursuit.segments() == 0 && !holds ? Lists.plus(node.plan, action) : node.plan,
                    node.fps + (holds || action.kind() == Move.Kind.FACE ? 0 : 1));
        }
    }

    private static boolean isShift(Move.Kind kind) {
        return kind == Move.Kind.SLIDE || kind == Move.Kind.LAG_ROLL || kind == Move.Kind.DISPLACEMENT_ROLL;
    }

    private void add(Pursuit pursuit, List<Agility.Action> plan, int fps) {
        if (pursuit.outcome() == Pursuit.Outcome.REACHED) {
            open.add(new Node(pursuit, plan, fps, 0, seen.size()));
        } else if (pursuit.outcome() == Pursuit.Outcome.ON
                && seen.add(search == Search.ROUGH ? pursuit.roughKey() : pursuit.key())
                && (search == Search.STRIKE || search == Search.CLOSING || range.suffices(pursuit))) {
            open.add(new Node(pursuit, plan, fps, toGo(pursuit), seen.size()));
        }
    }

    /** 2e-14.6: a slower missile meets an oncoming target sooner on its path, so lost speed must not count as a gain. */
    private int toGo(Pursuit pursuit) {
        int laterSpeed = pursuit.laterSpeed();
        int distance = distance(pursuit, lead(pursuit, laterSpeed));
        return pursuit.context().flight() instanceof AttenuatedFlight && laterSpeed < firstLaterSpeed
                ? Math.max(distance, distance(pursuit, lead(pursuit, firstLaterSpeed)))
                : distance;
    }

    /** Where a missile that wasted no FP, and kept that speed in later game-turns, would meet the target. */
    private static Pose lead(Pursuit pursuit, int laterSpeed) {
        Pursuit.TurnContext context = pursuit.context();
        Pose from = pursuit.path().pose();
        Pose lead = pursuit.target();
        int fps = pursuit.segmentLeft();
        int unspent = pursuit.fpsLeft() - fps;
        int size = context.segmentSize();
        int roundsLeft = pursuit.targetFpsLeft();
        for (int round = 0; round < MOST_LEAD_FPS && MissileRange.fewestFps(from, lead) > fps; round++) {
            if (roundsLeft <= 0) {
                fps += unspent;
                unspent = laterSpeed;
                size = Segments.size(Halves.whole(laterSpeed), context.targetSpeed());
                roundsLeft = context.targetSpeed().floor();
            }
            int segment = Math.min(size, unspent);
            fps += segment;
            unspent -= segment;
            roundsLeft--;
            lead = lead.forward();
        }
        return lead;
    }

    /** The search's heuristic, in tenths of an FP and on the high side: the way to the lead point, and the turning. */
    private static int distance(Pursuit pursuit, Pose lead) {
        Pose from = pursuit.path().pose();
        Position line = lead.position().minus(from.position());
        Position nose = from.facing().unit();
        double ahead = nose.dot(line) / 2.0;
        double aside = nose.cross(line) * Math.sqrt(3) / 2;
        double facings = Math.abs(StrictMath.atan2(aside, ahead)) / (Math.PI / 6);
        int turnFps = pursuit.context().agility().turnFps().value();
        int credit =
                pursuit.path().bank().filter(side -> side.sign() * aside > 0).isPresent() ? pursuit.usefulCredit() : 0;
        double turning = facings * ((pursuit.context().agility().facesFreely() ? 0 : 10) + 4 * turnFps)
                - Math.min(1, facings) * 3 * credit;
        return (int) (14 * MissileRange.fewestFps(from, lead) + 2 * from.levelsTo(lead) + turning);
    }

    /** With no path that keeps the target, the missile flies straight on. */
    private static List<Clause> clauses(Game game, Missile missile, List<Agility.Action> plan) {
        List<Clause> clauses = new ArrayList<>();
        Trajectory path = missile.trajectory();
        Agility agility = Segments.agility(game, missile);
        for (int i = 0; i < plan.size(); i++) {
            Agility.Action action = plan.get(i);
            Hand hand = action.hand().orElseThrow();
            boolean last = i == plan.size() - 1;
            boolean turns = !path.bank().equals(action.hand());
            path = agility.after(path, action, false);
            switch (action.kind()) {
                case HFP, VFP -> {
                    if (turns) {
                        clauses.add(new Clause.Bank(hand, TurnRate.EZ));
                    }
                    clauses.add(new Clause.Lettered(new Letters(action.kind() == Move.Kind.HFP, action.amount(), 0)));
                }
                case PIVOT, FACE -> clauses.add(new Clause.Face(1));
                case SNAP_TURN -> clauses.add(new Clause.SnapTurn(hand));
                case VERTICAL_ROLL ->
                    clauses.add(new Clause.VerticalRoll(
                            game.area().compass(path.pose().facing())));
                case SLIDE_PREP, ROLL_PREP -> {
                    if (last) {
                        clauses.add(new Clause.Shift(
                                action.kind() == Move.Kind.SLIDE_PREP ? Move.Kind.SLIDE : Move.Kind.LAG_ROLL, hand));
                    }
                }
                default -> clauses.add(new Clause.Shift(action.kind(), hand));
            }
        }
        clauses.add(new Clause.End());
        return clauses;
    }
}
