package airsup.referee;

import airsup.dice.Rule;
import airsup.game.Agenda;
import airsup.game.Aircraft;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Log;
import airsup.game.Owed;
import airsup.game.Refusal;
import airsup.game.Report;
import airsup.game.Scoring;
import airsup.game.SpeedChange;
import airsup.game.Subject;
import airsup.game.Task;
import airsup.rules.Play;
import airsup.rules.damage.Collisions;
import airsup.rules.damage.Damages;
import airsup.rules.flight.FlightTypes;
import airsup.rules.flight.Flights;
import airsup.rules.flight.Speed;
import airsup.rules.flight.Stalls;
import airsup.rules.order.FlightOrder;
import airsup.rules.order.Tailing;
import airsup.rules.scenario.Deployment;
import airsup.rules.scenario.Endings;
import airsup.rules.solitaire.RandomMovement;
import airsup.rules.victory.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rule 2: the phases of a game-turn, one task at a time. */
final class Sequence {
    private Sequence() {}

    static void perform(Play play, Task task) {
        switch (task.kind()) {
            case SET_UP -> setUp(play);
            case BEGIN_TURN -> beginTurn(play);
            case STALL_CHECK -> play.update(Stalls.check(play, play.aircraft(task.unit())));
            case ORDER_OF_FLIGHT -> FlightOrder.determine(play);
            case FLIGHT_PHASE -> FlightPhase.callNext(play);
            case CLAUSE -> FlightPhase.fly(play, task);
            case END_OF_LINE -> FlightPhase.endLine(play, task);
            case LEAVE_OPEN -> FlightTypes.requireFinishable(play, play.aircraft(task.unit()));
            case DEPARTED_FLIGHT -> FlightPhase.setDown(play, Stalls.tumble(play, play.aircraft(task.unit())));
            case RANDOM_MOVEMENT -> RandomMovement.begin(play, play.aircraft(task.unit()));
            case RANDOM_ACTION -> FlightPhase.actByTable(play, task);
            case END_RANDOM_MOVEMENT -> play.update(RandomMovement.end(play.aircraft(task.unit())));
            case OFFER_TAILING -> Tailing.offer(play, play.aircraft(task.unit()));
            case COLLISIONS -> Collisions.check(play);
            case AWAIT_NEXT -> awaitNext(play);
            case LOG_UPDATE -> updateLog(play, play.aircraft(task.unit()));
            case CLOSE_TURN -> closeTurn(play);
            case OUTCOME -> Endings.decide(play);
            case GAME_OVER -> afterTheEnd(play);
        }
    }

    /** The game after a task, whose dice are used up. The scenario may have ended. */
    static Game settle(Play play) {
        Game game = play.game();
        Agenda agenda = game.agenda();
        if (!agenda.dice().isEmpty() || agenda.shown() > 0) {
            game = game.withAgenda(agenda.withDice(List.of()).withShown(0));
        }
        boolean playing = !game.isInSetUp()
                && agenda.tasks().get(agenda.tasks().size() - 1).kind() != Task.Kind.GAME_OVER;
        return playing && Endings.isDue(game, false) ? ended(game) : game;
    }

    private static Game ended(Game game) {
        return game.withAgenda(game.agenda()
                .withTasks(List.of(Task.of(Task.Kind.OUTCOME), Task.of(Task.Kind.GAME_OVER)))
                .withWaiting(List.of()));
    }

    /** Any order implies the start. */
    private static void setUp(Play play) {
        String how = play.game().aircraft().isEmpty() ? "Place the aircraft, then" : "When the counters are placed,";
        Input input = play.await(new Owed.Choice(Subject.SET_UP, List.of(), how + " type start or a first order."));
        if (input instanceof Input.Go) {
            play.take(List.of());
        }
        Deployment.finish(play);
        play.then(Task.of(Task.Kind.BEGIN_TURN));
    }

    private static void beginTurn(Play play) {
        play.report(new Report.TurnBegan(play.game().turn()));
        List<Task> tasks = forEachInPlay(play.game(), Task.Kind.STALL_CHECK);
        tasks.add(Task.of(Task.Kind.ORDER_OF_FLIGHT));
        tasks.add(Task.of(Task.Kind.FLIGHT_PHASE));
        tasks.add(Task.of(Task.Kind.COLLISIONS));
        tasks.add(Task.of(Task.Kind.AWAIT_NEXT));
        play.then(tasks);
    }

    private static List<Task> forEachInPlay(Game game, Task.Kind kind) {
        List<Task> tasks = new ArrayList<>();
        for (Aircraft aircraft : game.inPlay()) {
            tasks.add(Task.of(kind, aircraft.name()));
        }
        return tasks;
    }

    /** Only {@code next} closes a game-turn, even one with no choice in it. */
    private static void awaitNext(Play play) {
        if (!FlightOrder.due(play.game()).isEmpty()) {
            // The players have placed an aircraft, or brought one back, after the others flew.
            play.then(List.of(Task.of(Task.Kind.FLIGHT_PHASE), Task.of(Task.Kind.AWAIT_NEXT)));
            return;
        }
        String close = "next closes game-turn " + play.game().turn();
        Input input = play.await(new Owed.Choice(Subject.NEXT, List.of(), "All have flown: " + close + "."));
        if (input instanceof Input.Order order) {
            FlightPhase.refuseOffered(play, order);
            order.unit().ifPresent(play.game()::addressed);
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "Every aircraft has flown, and only " + close).withRemedy("next");
        }
        if (input != Input.Go.NEXT) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "The game is under way with nothing to decline, and " + close)
                    .withRemedy("next");
        }
        play.take(List.of());
        play.then(Lists.plus(forEachInPlay(play.game(), Task.Kind.LOG_UPDATE), Task.of(Task.Kind.CLOSE_TURN)));
    }

    /** The rolls of the log update phase. */
    private static void updateLog(Play play, Aircraft aircraft) {
        if (!aircraft.hasFlown()) {
            return;
        }
        if (aircraft.control().isDeparted()) {
            play.update(Stalls.recover(play, aircraft));
        }
        Damages.progress(play, play.aircraft(aircraft.name()));
        if (aircraft.isScripted() && play.aircraft(aircraft.name()).isInPlay()) {
            play.update(RandomMovement.settleSpeed(play, play.aircraft(aircraft.name())));
        }
    }

    private static void closeTurn(Play play) {
        for (Aircraft survivor : play.game().inPlay()) {
            Scores.award(play, survivor, Scoring.Event.TURN_SURVIVED, 1);
        }
        Game game = play.game();
        if (Endings.isDue(game, true)) {
            play.update(ended(game));
            return;
        }
        List<Log.Column> columns = new ArrayList<>();
        List<Aircraft> carried = new ArrayList<>();
        for (Aircraft aircraft : game.aircraft()) {
            if (aircraft.isInPlay() && aircraft.hasFlown()) {
                SpeedChange change = Speed.next(game, aircraft);
                columns.add(new Log.Column(game.turn(), aircraft, change.speed()));
                carried.add(Flights.carryOver(game, aircraft, change));
            } else {
                if (aircraft.flight().isPresent() || aircraft.damage().hitOnTurn() == game.turn()) {
                    columns.add(new Log.Column(game.turn(), aircraft, aircraft.speed()));
                }
                carried.add(aircraft.withFlight(Optional.empty()));
            }
        }
        play.update(game.with()
                .turn(game.turn() + 1)
                .aircraft(List.copyOf(carried))
                .log(game.log().plus(columns))
                .agenda(game.agenda().withRolled(List.of()))
                .build());
        play.then(Task.of(Task.Kind.BEGIN_TURN));
    }

    /** A last {@code next} is harmless, and shows the result again. */
    private static void afterTheEnd(Play play) {
        Input input = play.await(new Owed.Choice(Subject.NOTHING, List.of(), "The game is over: new starts another."));
        if (input != Input.Go.NEXT) {
            throw new Refusal(Rule.SCENARIO, "The game is over: undo takes the last line back, and new starts another");
        }
        play.take(List.of());
        play.report(new Report.Ended(play.game().progress().result().orElseThrow()));
        play.then(Task.of(Task.Kind.GAME_OVER));
    }
}
