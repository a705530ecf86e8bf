package airsup.pilot.opponent;

import airsup.dice.Reads;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Seats;
import airsup.game.Skill;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.secrets.Secrets;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The computer player: finds which of its pilots must answer what the referee is owed, and gives their orders. */
public record Opponent(Function<Aircraft, Optional<Pilot>> pilots) {
    private static final Set<Phase> LEFT_TO_PLAYERS =
            EnumSet.of(Phase.SET_UP, Phase.MISSILE_FLIGHT, Phase.NEXT, Phase.NOTHING);
    private static final Advice PASS = new Advice(Input.Go.PASS, "Nothing is worth doing here");

    public static Opponent in(Seats seats) {
        return new Opponent(aircraft -> seats.skillOf(aircraft).map(Pilot::of));
    }

    /** Orders to be tried in turn. There are none where it is the players who must answer. */
    public List<Advice> answer(Game game, Owed owed) {
        if (!(owed instanceof Owed.Decision decision) || LEFT_TO_PLAYERS.contains(decision.phase())) {
            return List.of();
        }
        List<Aircraft> asked = Lists.map(decision.who(), game::aircraft);
        List<Advice> orders = firstOrders(game, asked, decision.phase());
        // A pass speaks for the whole side of the first aircraft that is asked.
        boolean mayPass = decision.phase() != Phase.FLIGHT
                && Lists.all(
                        asked,
                        one -> one.isEnemyOf(asked.get(0)) || pilots.apply(one).isPresent());
        return mayPass ? Lists.plus(orders, PASS) : orders;
    }

    /** The orders that it holds back until the players close the game-turn, as they would end the launch phase. */
    public List<Advice> endOfTurnOrders(Game game, Owed owed) {
        if (!(owed instanceof Owed.Decision decision)
                || decision.phase().isBefore(Phase.LAUNCH)
                || decision.phase() == Phase.NOTHING) {
            return List.of();
        }
        List<Advice> radar = firstOrders(game, game.inPlay(), Phase.RADAR);
        return radar.isEmpty() ? firstOrders(game, game.inPlay(), Phase.LEAVING) : radar;
    }

    private List<Advice> firstOrders(Game game, List<Aircraft> asked, Phase phase) {
        for (Aircraft aircraft : asked) {
            List<Advice> orders = pilots.apply(aircraft)
                    .map(pilot -> Reads.unrecorded(() -> advice(pilot, game, aircraft, phase)))
                    .orElse(List.of());
            if (!orders.isEmpty()) {
                return orders;
            }
        }
        return List.of();
    }

    /** What a pilot would do in this seat; {@code pass} if nothing. */
    public static Advice hint(Game game, Aircraft aircraft, Phase phase, Skill skill) {
        return Lists.plus(advice(Pilot.of(skill), game, aircraft, phase), PASS).get(0);
    }

    private static List<Advice> advice(Pilot pilot, Game game, Aircraft aircraft, Phase phase) {
        Game known = Secrets.knownTo(game, aircraft.side());
        return pilot.advise(known, known.aircraft(aircraft.name()), phase);
    }
}
