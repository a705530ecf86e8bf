package airsup.referee;

import airsup.board.PlayArea;
import airsup.board.Pose;
import airsup.board.Position;
import airsup.cards.Box;
import airsup.cards.Letters;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Flight;
import airsup.game.Input;
import airsup.game.Move;
import airsup.game.Owed;
import airsup.game.Refusal;
import airsup.game.Report;
import airsup.game.Subject;
import airsup.game.Task;
import airsup.game.Words;
import airsup.rules.Play;
import airsup.rules.damage.Damages;
import airsup.rules.flight.Clauses;
import airsup.rules.flight.FlightPoints;
import airsup.rules.flight.FlightTypes;
import airsup.rules.flight.Step;
import airsup.rules.guns.GunAttacks;
import airsup.rules.order.FlightOrder;
import airsup.rules.order.Tailing;
import airsup.rules.scenario.Courses;
import airsup.rules.solitaire.RandomMovement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** 13.C: calls each aircraft in its turn, and sees what each move runs into. */
final class FlightPhase {
    private FlightPhase() {}

    static void callNext(Play play) {
        List<Aircraft> due = FlightOrder.due(play.game());
        if (due.isEmpty()) {
            return;
        }
        play.then(Task.of(Task.Kind.FLIGHT_PHASE));
        List<String> names = new ArrayList<>();
        for (Aircraft aircraft : due) {
            if (aircraft.isScripted() || aircraft.control().isDeparted()) {
                play.then(Task.of(
                        aircraft.isScripted() ? Task.Kind.RANDOM_MOVEMENT : Task.Kind.DEPARTED_FLIGHT,
                        aircraft.name()));
                return;
            }
            names.add(aircraft.name());
        }
        Aircraft first = due.get(0);
        Input input = play.await(new Owed.Choice(Subject.FLIGHT, names, question(play.box(), first, names)));
        if (input instanceof Input.Order order && order.subject() == Subject.FLIGHT) {
            give(play, order, due);
        } else if (endsByItself(play.box(), first) && input != Input.Go.START) {
            if (input == Input.Go.PASS) {
                play.take(List.of());
            }
            end(play, first);
        } else {
            if (input instanceof Input.Order order) {
                refuseOffered(play, order);
            }
            String started = input == Input.Go.START ? "The game has started. " : "";
            Refusal owed = new Refusal(
                    Rule.SEQUENCE_OF_PLAY,
                    started
                            + Words.series(names, "and")
                            + (first.isInFlight() ? " must finish its flight" : " must still fly"));
            throw first.isInFlight() ? owed.withRemedy(first.name() + ": end") : owed;
        }
    }

    private static String question(Box box, Aircraft first, List<String> names) {
        if (first.isInFlight()) {
            return first.name() + "'s flight is open, with "
                    + Words.count(FlightPoints.left(box, first).floor(), "FP")
                    + " left: go on, or end flies the rest straight.";
        }
        if (names.size() > 1) {
            return Words.series(names, "and") + " are to fly, in any order.";
        }
        return first.name() + (first.control().isFlying() ? " is to fly." : " is stalled: give its power, such as ab.");
    }

    /** An order that answers a question which nobody was asked. */
    static void refuseOffered(Play play, Input.Order order) {
        if (order.subject() == Subject.RETURN_FIRE) {
            throw new Refusal(Rule.GUN_ATTACKS, "No head-on attack that can be answered is being made");
        }
        if (order.clauses().size() == 1 && order.clauses().get(0) instanceof Clause.Tail tail) {
            if (order.unit().isPresent()) {
                Tailing.declare(play, play.aircraft(order.unit().get()), tail);
            }
            throw new Refusal(Rule.TAILING, "Tailing is declared as a flight ends, before anything else is done");
        }
    }

    private static boolean endsByItself(Box box, Aircraft aircraft) {
        return aircraft.isInFlight()
                && (aircraft.flying().stage() == Flight.Stage.SHOOTING || !FlightPoints.anyLeft(box, aircraft));
    }

    private static void end(Play play, Aircraft aircraft) {
        play.then(List.of(
                Task.clause(aircraft.name(), new Clause.End(), -1), Task.of(Task.Kind.OFFER_TAILING, aircraft.name())));
    }

    private static void give(Play play, Input.Order order, List<Aircraft> due) {
        if (order.unit().isEmpty() && due.size() > 1) {
            String names = Words.series(due.stream().map(Aircraft::name).toList(), "or");
            throw new Refusal("Say which aircraft flies, as in \"" + due.get(0).name() + ": fly 2\": " + names + ".");
        }
        List<Aircraft> addressed = order.unit().isEmpty()
                ? due
                : play.game().addressed(order.unit().get());
        if (addressed.size() > 1) {
            giveToSide(play, order, addressed);
            return;
        }
        Aircraft aircraft = addressed.get(0);
        Aircraft first = due.get(0);
        if (first.isInFlight() && !first.name().equals(aircraft.name())) {
            if (!endsByItself(play.box(), first)) {
                throw new Refusal(Rule.FLIGHT_PHASE, first.name() + "'s flight is still open")
                        .withRemedy(first.name() + ": end");
            }
            end(play, first);
            return;
        }
        requireDue(play, aircraft, due);
        play.take(List.of());
        FlightLine.begin(play, aircraft, order);
    }

    /** Each aircraft that has yet to fly gets the order, earliest in the order of flight first. */
    private static void giveToSide(Play play, Input.Order order, List<Aircraft> side) {
        List<String> sequence =
                play.game().order().stream().flatMap(List::stream).toList();
        List<Input.Order> orders = side.stream()
                .filter(aircraft -> aircraft.isInPlay() && !aircraft.hasFlown() && !aircraft.isScripted())
                .filter(aircraft -> !aircraft.control().isDeparted())
                .sorted(Comparator.comparingInt(
                        aircraft -> aircraft.isInFlight() ? -2 : sequence.indexOf(aircraft.name())))
                .map(aircraft -> order.to(aircraft.name()))
                .toList();
        if (orders.isEmpty()) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "All of " + order.unit().orElseThrow() + "'s aircraft have flown");
        }
        play.take(orders);
    }

    private static void requireDue(Play play, Aircraft aircraft, List<Aircraft> due) {
        String name = aircraft.name();
        if (!aircraft.isInPlay()) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, name + " is out of play");
        }
        if (aircraft.isScripted() || aircraft.control().isDeparted()) {
            throw new Refusal(
                    aircraft.isScripted() ? Rule.RANDOM_MOVEMENT : Rule.DEPARTED_FLIGHT,
                    name + " takes no orders: it moves by itself");
        }
        if (aircraft.hasFlown()) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, name + " has already flown in this game-turn");
        }
        for (Aircraft one : due) {
            if (one.name().equals(name)) {
                return;
            }
        }
        play.forbid(
                play.uses(Rule.ORDER_OF_FLIGHT) ? Rule.FLIGHT_PHASE : Rule.SCENARIO,
                Words.series(due.stream().map(Aircraft::name).toList(), "and") + " must fly before " + name);
    }

    static void fly(Play play, Task task) {
        Aircraft aircraft = play.aircraft(task.unit());
        Clause clause = task.clause().orElseThrow();
        if (clause instanceof Clause.Guns guns) {
            GunAttacks.attack(play, aircraft, guns);
        } else if (clause instanceof Clause.Tail tail) {
            Tailing.declare(play, aircraft, tail);
        } else {
            Step step = Clauses.fly(play, aircraft, clause);
            if (step.rest().isPresent()) {
                play.then(Task.clause(task.unit(), step.rest().get(), task.source()));
            }
            setDown(play, step.aircraft());
        }
    }

    static void actByTable(Play play, Task task) {
        Letters action = ((Clause.Lettered) task.clause().orElseThrow()).letters();
        setDown(play, RandomMovement.act(play, play.aircraft(task.unit()), action));
    }

    /** A line with no comma at its end flies the rest straight, unless it stopped at guns that could fire again. */
    static void endLine(Play play, Task task) {
        Aircraft aircraft = play.aircraft(task.unit());
        if (aircraft.hasFlown()) {
            return;
        }
        if (task.clause().orElseThrow() instanceof Clause.Guns && GunAttacks.canFireAgain(play.game(), aircraft)) {
            FlightTypes.requireFinishable(play, aircraft);
            play.update(aircraft.withFlying(aircraft.flying().withStage(Flight.Stage.SHOOTING)));
        } else {
            play.then(Task.clause(task.unit(), new Clause.End(), task.source()));
        }
    }

    /** Sets the counter down after its latest moves: on a new sheet, into the ground, or through a gate. */
    static void setDown(Play play, Aircraft moved) {
        Aircraft before = play.aircraft(moved.name());
        play.update(moved);
        List<Move> moves = moved.flying().moves();
        Pose from = before.pose();
        for (int i = before.flight().isPresent() ? before.flying().moves().size() : 0; i < moves.size(); i++) {
            Pose to = moves.get(i).pose();
            laySheets(play, to.position());
            if (to.altitude() <= 0) {
                Damages.destroy(play, moved, "hits the ground and is destroyed", Rule.CEILING);
            } else {
                Courses.moved(play, moved.name(), from, to);
            }
            if (!play.aircraft(moved.name()).isInPlay()) {
                return;
            }
            from = to;
        }
    }

    /** 1.A: the map grows wherever play goes. */
    static void laySheets(Play play, Position position) {
        while (!play.game().area().holds(position)) {
            PlayArea.Addition added = play.game().area().extendTo(position).orElseThrow();
            play.update(play.game().withArea(added.area()));
            play.report(new Report.SheetLaid(added.sheet(), added.beside(), added.across(), added.down()));
        }
    }
}
