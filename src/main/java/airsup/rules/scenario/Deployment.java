package airsup.rules.scenario;

import airsup.board.Compass;
import airsup.board.Direction;
import airsup.board.Pose;
import airsup.cards.AircraftCard;
import airsup.cards.Bloc;
import airsup.cards.Box;
import airsup.cards.Names;
import airsup.dice.Rule;
import airsup.game.Agenda;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Identity;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Load;
import airsup.game.Log;
import airsup.game.Progress;
import airsup.game.Refusal;
import airsup.game.Scenario;
import airsup.game.Task;
import airsup.game.Words;
import airsup.rules.Play;
import airsup.rules.flight.Loads;
import airsup.rules.victory.Victory;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Putting aircraft on the map, as the scenario says or as the players choose. */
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
                List.of(),
                Agenda.of(Task.Kind.SET_UP),
                Progress.NONE,
                Log.EMPTY);
    }

    public static void deploy(Play play) {
        for (Scenario.Unit unit : play.game().setup().units()) {
            place(play, unit);
        }
    }

    /** Changes to another set-up. The rules that the players have switched and the types that they chose stay. */
    public static void pickSetup(Play play, String name) {
        Game old = play.game();
        requireSetUp(old);
        Scenario.Setup setup = old.scenario().setup(name);
        Set<Rule> rules = EnumSet.noneOf(Rule.class);
        for (Rule rule : Rule.values()) {
            boolean switched = old.uses(rule) != old.setup().rules().contains(rule);
            if (switched ? old.uses(rule) : setup.rules().contains(rule)) {
                rules.add(rule);
            }
        }
        play.update(empty(old.box(), old.scenario(), setup).withRules(Collections.unmodifiableSet(rules)));
        deploy(play);
        for (String who : setup.forces().choosable()) {
            List<Aircraft> chosen = old.all(who);
            boolean changed = !chosen.isEmpty()
                    && old.setup().units().stream()
                            .filter(unit -> unit.identity().answersTo(who))
                            .noneMatch(unit ->
                                    Names.same(unit.type(), chosen.get(0).card().type()));
            if (changed) {
                choose(
                        play,
                        new Input.Choose(
                                who, OptionalInt.empty(), chosen.get(0).card().type()));
            }
        }
    }

    public static void place(Play play, Scenario.Unit unit) {
        Game game = play.game();
        if (game.aircraft().size() >= MOST_AIRCRAFT) {
            throw new Refusal("A game holds " + MOST_AIRCRAFT + " aircraft at most.");
        }
        AircraftCard card = play.box().aircraft(unit.type());
        String side = game.sides().stream()
                .filter(known -> Names.same(known, unit.identity().side()))
                .findFirst()
                .orElse(unit.identity().side());
        String name = unit.identity().name().isEmpty()
                ? unusedName(game, card)
                : unit.identity().name();
        requireUnused(game, name);
        if (game.find(side).isPresent() || Names.same(side, name)) {
            throw new Refusal("A side cannot have an aircraft's name, such as " + side + ".");
        }
        Identity identity = unit.identity()
                .withName(name)
                .withSide(side)
                .withPilot(unit.identity().pilot().map(pilot -> pilot(play.box(), pilot)));
        Pose pose = new Pose(game.locate(unit.label()), game.area().direction(unit.facing()), unit.altitude());
        Aircraft aircraft =
                Loads.load(play, Aircraft.entering(identity, card, pose, unit.speed(), Load.NONE), unit.stores());
        requirePossible(game, aircraft);
        if (pose.altitude() > aircraft.ceiling().value()) {
            play.forbid(
                    Rule.CEILING,
                    "Level " + pose.altitude() + " is over the " + card.type() + "'s ceiling of " + aircraft.ceiling());
        }
        play.update(aircraft);
    }

    /** Refuses a position that no counter could be in. */
    public static void requirePossible(Game game, Aircraft aircraft) {
        Pose pose = aircraft.pose();
        if (!pose.liesOnGrid()) {
            List<Compass> along = Stream.of(Direction.values())
                    .filter(facing -> new Pose(pose.position(), facing, 1).liesOnGrid())
                    .map(game.area()::compass)
                    .toList();
            throw new Refusal(
                    Rule.LOCATION,
                    "An aircraft on hexside " + game.area().label(pose.position()) + " must face along it: "
                            + Words.series(along, "or"));
        }
        if (pose.altitude() < 1 && aircraft.isInPlay()) {
            throw new Refusal(Rule.CEILING, "Level 0 is the ground: an aircraft flies at level 1 or higher");
        }
    }

    /** The Initiative Modifiers Table's name for a kind of pilot. */
    public static String pilot(Box box, String typed) {
        return box.initiative()
                .pilot(typed)
                .orElseThrow(() -> new Refusal("The initiative table has no " + typed + " pilots."
                        + Names.didYouMean(typed, box.initiative().modifiers().keySet())));
    }

    /** Gives a side's aircraft another type, where the scenario leaves that to the players. */
    public static void choose(Play play, Input.Choose choice) {
        Game game = play.game();
        requireSetUp(game);
        List<Aircraft> chosen = game.all(choice.who());
        if (chosen.isEmpty()) {
            throw new Refusal("No side is called " + choice.who() + "." + Names.didYouMean(choice.who(), game.sides()));
        }
        List<String> choosable = game.setup().forces().choosable();
        if (!chosen.stream().allMatch(aircraft -> choosable.stream().anyMatch(aircraft.identity()::answersTo))) {
            play.forbid(Rule.SCENARIO, game.scenario().id() + " does not let " + choice.who() + " choose its aircraft");
        }
        if (choice.count().orElse(chosen.size()) != chosen.size()) {
            throw new Refusal(
                    Rule.SCENARIO,
                    choice.who() + " flies " + chosen.size() + " aircraft here, not "
                            + choice.count().getAsInt());
        }
        AircraftCard card = play.box().aircraft(choice.type());
        for (Aircraft old : chosen) {
            List<Aircraft> all = play.game().aircraft();
            Game without = play.game()
                    .withAircraft(all.stream()
                            .filter(other -> !other.name().equals(old.name()))
                            .toList());
            // Where the players pick any aircraft of a bloc, its pilot is of that bloc too.
            Optional<String> pilot = game.setup().forces().opposedBlocs()
                    ? Optional.of(card.bloc().toString())
                    : old.identity().pilot();
            Identity identity =
                    old.identity().withName(unusedName(without, card)).withPilot(pilot);
            Aircraft fresh = Aircraft.entering(identity, card, old.pose(), old.speed(), Load.NONE);
            play.update(play.game().withAircraft(Lists.with(all, all.indexOf(old), fresh)));
        }
    }

    public static void rename(Play play, Input.Rename rename) {
        Game game = play.game();
        requireSetUp(game);
        Aircraft old = game.aircraft(rename.unit());
        requireUnused(game, rename.name());
        Aircraft renamed = old.withIdentity(old.identity().withName(rename.name()));
        play.update(
                game.withAircraft(Lists.with(game.aircraft(), game.aircraft().indexOf(old), renamed)));
    }

    /** Ends set-up, if the forces are as the scenario asks. */
    public static void finish(Play play) {
        Game game = play.game();
        if (game.aircraft().isEmpty()) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "There is no aircraft on the map yet")
                    .withRemedy("place F4-1 F-4E side blue at A1020 facing N alt 15 speed 6");
        }
        Scenario.Forces forces = game.setup().forces();
        for (Aircraft aircraft : game.aircraft()) {
            Bloc bloc = aircraft.card().bloc();
            if (forces.opposedBlocs()
                    && game.enemiesOf(aircraft).stream()
                            .anyMatch(enemy -> enemy.card().bloc() == bloc)) {
                play.forbid(
                        Rule.SCENARIO,
                        "One side flies NATO aircraft and the other Warsaw Pact, but both have " + bloc
                                + " types: choose again for one of them");
            }
            if (forces.unloaded() && !aircraft.load().items().isEmpty()) {
                play.forbid(
                        Rule.SCENARIO,
                        "This set-up is flown with no load, and " + aircraft.name() + " carries " + aircraft.load());
            }
        }
        if (forces.balance()) {
            Victory.balance(play);
        }
    }

    private static void requireSetUp(Game game) {
        if (!game.isInSetUp()) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "That belongs to set-up, and the game has started");
        }
    }

    private static void requireUnused(Game game, String name) {
        if (!game.all(name).isEmpty()) {
            throw new Refusal("The name " + name + " is taken.");
        }
    }

    private static String unusedName(Game game, AircraftCard card) {
        int number = 1;
        while (game.find(card.callsign() + "-" + number).isPresent()) {
            number++;
        }
        return card.callsign() + "-" + number;
    }
}
