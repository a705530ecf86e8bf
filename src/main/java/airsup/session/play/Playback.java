package airsup.session.play;

import airsup.game.Lists;
import airsup.game.Seats;
import airsup.game.Skill;
import airsup.game.agenda.Phase;
import airsup.game.input.Input;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.opponent.Pilot;
import airsup.secrets.Secrets;
import airsup.store.record.ComputerOrder;
import airsup.store.record.History;
import java.util.List;
import java.util.Optional;

/** Gives the computer's recorded orders again, each when its question comes up, in place of the pilots and the guidance. */
final class Playback {
    private final List<ComputerOrder> orders;

    /** Whether the record lacks the orders that were secret, which are all but the flights. */
    private final boolean flightsOnly;

    private int given;

    private Playback(List<ComputerOrder> orders, boolean flightsOnly) {
        this.orders = orders;
        this.flightsOnly = flightsOnly;
    }

    static Playback of(History.Entry entry) {
        return entry.orders()
                .map(orders -> new Playback(orders, false))
                .orElseGet(() -> new Playback(
                        ComputerOrder.inVersionOne(entry),
                        Secrets.areKept(entry.after().game())));
    }

    Opponent opponent(Seats seats) {
        return new Opponent(aircraft -> seats.skillOf(aircraft).map(this::pilot));
    }

    private Pilot pilot(Skill skill) {
        return (known, aircraft, phase) -> flightsOnly && phase != Phase.FLIGHT
                ? Pilot.of(skill).advise(known, aircraft, phase)
                : next(aircraft.name(), phase).stream().toList();
    }

    /** Empty if the record has no segment for it here. */
    Optional<Input.Steered> segment(String missile) {
        return next(missile, Phase.MISSILE_FLIGHT)
                .map(advice -> new Input.Steered(missile, ((Input.Order) advice.input()).clauses()));
    }

    private Optional<Advice> next(String unit, Phase asked) {
        return due(asked)
                .map(ComputerOrder::advice)
                .filter(advice -> advice.input() instanceof Input.Order order
                        && order.unit().equals(Optional.of(unit)));
    }

    /** Today's rules may leave out a question that was then declined, so a pass does not wait for its own. */
    private Optional<ComputerOrder> due(Phase asked) {
        while (given < orders.size()
                && orders.get(given).asked() != asked
                && orders.get(given).advice().input() == Input.Go.PASS) {
            given++;
        }
        return orders.stream().skip(given).findFirst().filter(order -> order.asked() == asked);
    }

    boolean holds(Advice advice) {
        return Lists.any(orders, order -> order.advice().equals(advice));
    }

    /** Moves on, if this is the order that was due. */
    void taken(ComputerOrder order) {
        if (due(order.asked())
                .filter(due -> due.advice().input().equals(order.advice().input()))
                .isPresent()) {
            given++;
        }
    }
}
