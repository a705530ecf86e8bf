package airsup.referee;

import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Phase;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.rules.Pause;
import airsup.rules.Play;
import airsup.rules.missiles.Missiles;
import airsup.rules.radar.Illumination;
import airsup.rules.sighting.Identification;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Stops a flight, once in a game-turn, before a clause that its player would take back: one that hits the ground, loses
 * the lock-on that guides a missile, or drops decoys with no missile to draw.
 */
final class Mishaps {
    private Mishaps() {}

    /** Says whether it has stopped the flight, which then stays open with the rest of its order taken back. */
    static boolean stopBefore(Play play, Task task) {
        Agenda agenda = play.game().agenda();
        String name = task.unit();
        if (!agenda.options().stops()
                || play.isRehearsal()
                || Missile.isName(name)
                || agenda.hasDecided(Phase.FLIGHT, name)) {
            return false;
        }
        Optional<String> mishap = foresee(play.game(), play.aircraft(name), task);
        if (mishap.isEmpty()) {
            return false;
        }
        Predicate<Task> own =
                other -> other.kind().isPartOfOrder() && other.unit().equals(name);
        List<Task> rest = Lists.filter(Lists.join(List.of(task), Lists.join(agenda.tasks(), agenda.queued())), own);
        List<Clause> clauses = Lists.map(
                Lists.filter(rest, one -> one.kind() == Task.Kind.CLAUSE),
                one -> one.clause().orElseThrow());
        boolean open = Lists.any(rest, one -> one.kind() == Task.Kind.LEAVE_OPEN);
        play.changeAgenda(holdingOthers(play.game(), name).without(own).deciding(Phase.FLIGHT, name));
        play.report(Report.Note.plain(name + " stops, as it would next " + mishap.get()
                        + ". Give the rest of its order again, or another")
                .about(name)
                .forEveryone());
        List<Clause> wanted = clauses.get(0) instanceof Clause.Dispense
                ? Lists.filter(clauses, clause -> !(clause instanceof Clause.Dispense))
                : clauses;
        play.report(new Report.StoppedBefore(new Input.Order(
                Optional.of(name), wanted.isEmpty() && !open ? List.of(new Clause.End()) : wanted, open)));
        return true;
    }

    /** The rest of a side's order is still wanted, but must wait for this flight. */
    private static Agenda holdingOthers(Game game, String name) {
        Agenda agenda = game.agenda();
        Agenda holding = agenda.withWaiting(List.of());
        for (Input input : agenda.waiting()) {
            if (input instanceof Input.Order order
                    && order.phase() == Phase.FLIGHT
                    && order.unit()
                            .filter(who -> !who.equals(name)
                                    && Lists.any(
                                            game.aircraft(), one -> one.name().equals(who)))
                            .isPresent()) {
                holding = holding.holding(order);
            }
        }
        return holding;
    }

    private static Optional<String> foresee(Game game, Aircraft aircraft, Task task) {
        Clause clause = task.clause().orElseThrow();
        String name = aircraft.name();
        if (!aircraft.isInHand() || !game.isFlownByPlayers(aircraft)) {
            return Optional.empty();
        } else if (clause instanceof Clause.Dispense) {
            return Optional.of("drop decoys, and no missile is after it")
                    .filter(unused -> Missiles.after(game, name).isEmpty()
                            && aircraft.defense().engaged());
        } else if (clause instanceof Clause.Guns || clause instanceof Clause.Rockets) {
            return Optional.empty();
        }
        Play trial = new Play(game, false);
        try {
            Movement.carryOut(trial, task);
        } catch (Refusal | Pause undecided) {
            return Optional.empty();
        }
        Aircraft after = trial.aircraft(name);
        if (after.pose().altitude() <= 0) {
            return Optional.of("hit the ground");
        }
        // Whether any other missile needs the lock-on may be a secret of its type.
        boolean known = !Identification.hidesMissiles(game)
                || Illumination.targetOf(aircraft).isPresent();
        return Lists.first(
                        game.sky().missiles(),
                        missile -> known
                                && missile.launcher().equals(name)
                                && missile.needsLock()
                                && !after.radarState().isLockedOn(missile.target())
                                && trial.game().sky().missile(missile.name()).isEmpty())
                .map(missile -> "lose the lock-on that guides " + missile.name());
    }
}
