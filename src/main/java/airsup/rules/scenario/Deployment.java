package airsup.rules.scenario;

import airsup.board.Compass;
import airsup.board.Direction;
import airsup.board.Pose;
import airsup.cards.AircraftCard;
import airsup.cards.Box;
import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Log;
import airsup.game.Seats;
import airsup.game.Sky;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Identity;
import airsup.game.aircraft.Load;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Progress;
import airsup.game.scenario.Scenario;
import airsup.rules.Play;
import airsup.rules.flight.Loads;
import airsup.rules.sighting.Identification;
import airsup.text.Names;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Putting aircraft on the map. */
public final class Deployment {
    public static final int MOST_AIRCRAFT = 500;

    private Deployment() {}

    /** A new game in set-up, before any aircraft is placed. */
    public static Game empty(Box box, Scenario scenario, Scenario.Setup setup) {
        return new Game(
                box,
                scenario,
                setup,
                setup.area(),
                setup.rules(),
                1,
                List.of(),
                Sky.EMPTY,
                List.of(),
                Agenda.of(Task.Kind.SET_UP),
                Progress.NONE,
                Log.EMPTY,
                Seats.PLAYERS);
    }

    /** Where the rulebook has the dice pick the set-up. */
    public static Optional<Scenario.Setup> rolledSetup(Play play) {
        List<Scenario.Setup> setups = play.game().scenario().setups();
        String id = play.game().scenario().id();
        if (setups.get(0).onDie().isPresent()) {
            IntFunction<Optional<Scenario.Setup>> picked = face -> Lists.first(
                    setups,
                    setup -> setup.onDie().filter(faces -> faces.holds(face)).isPresent());
            return picked.apply(play.roll(
                    Roll.of(id, Purpose.Kind.SET_UP, Rule.SCENARIO),
                    face -> picked.apply(face).map(Scenario.Setup::about).orElse("")));
        }
        List<Scenario.Setup> lowest =
                setups.stream().filter(setup -> setup.onLowerRoll().isPresent()).toList();
        while (lowest.size() > 1) {
            NavigableMap<Integer, List<Scenario.Setup>> byRoll = new TreeMap<>();
            for (Scenario.Setup setup : lowest) {
                int face = play.roll(
                        Roll.of(setup.onLowerRoll().orElseThrow(), Purpose.Kind.SET_UP, Rule.SCENARIO), unused -> "");
                byRoll.computeIfAbsent(face, unused -> new ArrayList<>()).add(setup);
            }
            lowest = byRoll.firstEntry().getValue();
        }
        return lowest.stream().findFirst();
    }

    /** Clears the map for another set-up. The rules that the players have switched stay as they are. */
    public static void clear(Play play, Scenario.Setup setup) {
        Game old = play.game();
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        for (Rule rule : Rule.values()) {
            boolean switched = old.uses(rule) != old.setup().rules().contains(rule);
            if (switched ? old.uses(rule) : setup.rules().contains(rule)) {
                rules.add(rule);
            }
        }
        play.update(empty(old.box(), old.scenario(), setup)
                .withRules(Collections.unmodifiableSet(rules))
                .withAgenda(old.agenda())
                .withSeats(old.seats()));
    }

    /** Gives the new aircraft's name. */
    public static String place(Play play, Scenario.Unit unit) {
        Game game = play.game();
        if (game.aircraft().size() >= MOST_AIRCRAFT) {
            throw new Refusal("A game holds " + MOST_AIRCRAFT + " aircraft at most.");
        }
        AircraftCard card = play.box().aircraft(unit.type());
        String side = Lists.first(
                        game.sides(), known -> Names.same(known, unit.identity().side()))
                .orElse(unit.identity().side());
        String name = unit.identity().name().isEmpty()
                ? unusedName(game, card, side)
                : unit.identity().name();
        requireUnused(game, name);
        if (game.find(side).isPresent() || Names.same(side, name)) {
            throw new Refusal("A side cannot have an aircraft's name, such as " + side + ".");
        }
        Identity identity = unit.identity().withName(name).withSide(side);
        Pose pose = new Pose(game.locate(unit.label()), game.area().direction(unit.facing()), unit.altitude());
        Aircraft bare = Aircraft.entering(identity, card, pose, unit.speed());
        List<Load.Request> stores = unit.stores()
                .or(() -> game.setup()
                        .forces()
                        .allowanceOf(identity)
                        .map(allowance -> Loadouts.fitting(game, bare, allowance)))
                .orElse(List.of());
        Aircraft aircraft = Loads.load(play, bare, stores);
        requirePossible(game, aircraft);
        if (pose.altitude() > aircraft.ceiling().value()) {
            play.forbid(
                    Rule.CEILING,
                    "Level " + pose.altitude() + " is over the " + card.type() + "'s ceiling of " + aircraft.ceiling());
        }
        play.update(aircraft);
        return name;
    }

    /** Refuses a position that no counter could be in. */
    public static void requirePossible(Game game, Aircraft aircraft) {
        requireOnGrid(game, aircraft.pose());
        if (game.height(aircraft.pose()) < 1 && aircraft.isInPlay()) {
            int ground = game.setup().ground();
            throw new Refusal(
                    Rule.CEILING,
                    "Level " + ground + " is the ground: an aircraft flies at level " + (ground + 1) + " or higher");
        }
    }

    public static void requireOnGrid(Game game, Pose pose) {
        if (!pose.liesOnGrid()) {
            List<Compass> along = Stream.of(Direction.values())
                    .filter(facing -> new Pose(pose.position(), facing, 1).liesOnGrid())
                    .map(game.area()::compass)
                    .toList();
            throw new Refusal(
                    Rule.LOCATION,
                    "A counter on hexside " + game.area().label(pose.position()) + " must face along it: "
                            + Words.series(along, "or"));
        }
    }

    public static void rename(Play play, String unit, String name) {
        Game game = play.game();
        requireSetUp(game);
        Aircraft old = game.aircraft(unit);
        requireUnused(game, name);
        play.update(game.withSeats(game.seats().renaming(old.name(), name))
                .withAircraft(Lists.with(
                        game.aircraft(),
                        game.aircraft().indexOf(old),
                        old.withIdentity(old.identity().withName(name)))));
        play.report(new Report.Renamed(old.name(), name));
    }

    /** 22.A: a name such as MIG21-1 would give the type away. */
    public static void disguise(Play play) {
        for (Aircraft aircraft : play.game().aircraft()) {
            if (aircraft.name().startsWith(aircraft.card().callsign() + "-")) {
                rename(play, aircraft.name(), unusedName(play.game(), aircraft.card(), aircraft.side()));
            }
        }
    }

    public static void requireSetUp(Game game) {
        if (!game.isInSetUp()) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "That belongs to set-up, and the game has started");
        }
    }

    private static void requireUnused(Game game, String name) {
        if (!game.all(name).isEmpty() || Missile.isName(name)) {
            throw new Refusal("The name " + name + " is taken.");
        }
    }

    /**
     * Sides that set up in secret share no series of names, or one's numbers would count the other's aircraft. A type's
     * callsign is for the side that the scenario gives that type or, failing that, its bloc.
     */
    private static boolean hasCallsign(Game game, String side, AircraftCard card) {
        return !game.setup().forces().secret()
                || game.scenario().setups().get(0).units().stream()
                        .min(Comparator.comparingInt(unit -> {
                            AircraftCard usual = game.box().aircraft(unit.type());
                            return usual.callsign().equals(card.callsign()) ? 0 : usual.bloc() == card.bloc() ? 1 : 2;
                        }))
                        .filter(unit -> unit.identity().answersTo(side))
                        .isPresent();
    }

    /** Whether another side's secret force, whatever it is, could have an aircraft or a group of this name. */
    public static boolean isKeptForOthers(Game game, String side, String name) {
        Predicate<String> numbers = stem -> Names.key(name).matches(Pattern.quote(Names.key(stem)) + "(flight)?\\d+");
        return game.scenario().setups().stream()
                        .flatMap(setup -> setup.units().stream())
                        .map(Scenario.Unit::identity)
                        .anyMatch(other -> !other.answersTo(side)
                                && !name.isEmpty()
                                && (other.answersTo(name) || numbers.test(other.side())))
                || (name.matches(".*\\d")
                        && game.box().aircraftTypes().stream()
                                .map(game.box()::aircraft)
                                .anyMatch(card -> numbers.test(card.callsign()) && !hasCallsign(game, side, card)));
    }

    private static String unusedName(Game game, AircraftCard card, String side) {
        String stem = Identification.matters(game) || !hasCallsign(game, side, card) ? side : card.callsign();
        int number = 1;
        while (game.find(stem + "-" + number).isPresent()
                || !game.all(stem + "-" + number).isEmpty()) {
            number++;
        }
        return stem + "-" + number;
    }
}
