package airsup.pilot.coach;

import airsup.board.AngleOff;
import airsup.cards.Halves;
import airsup.dice.Reads;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Move;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.pilot.missile.Chase;
import airsup.pilot.route.ShotFinder;
import airsup.referee.Referee;
import airsup.referee.Ruling;
import airsup.rules.flight.Speed;
import airsup.rules.missiles.Launches;
import airsup.rules.missiles.MissileOdds;
import airsup.rules.missiles.Missiles;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the referee foresees of one aircraft's order. It is all that a {@code try} of the order would show.
 *
 * @param chase present where missiles are after the aircraft, and can be foreseen
 */
public record Outlook(Input order, String name, Ruling ruling, Optional<Chase> chase) {
    private static final Set<Rule> OF_ATTACKS = Set.of(Rule.GUN_PROCEDURE, Rule.RADAR_RANGING, Rule.ROCKETS);

    /** Empty if the referee refuses the order. */
    public static Optional<Outlook> of(Game game, Aircraft aircraft, Input order) {
        try {
            Ruling ruling = Referee.rehearse(game, order, InputOptions.PLAIN);
            boolean pursued = !Missiles.after(game, aircraft.name()).isEmpty()
                    && ruling.game().aircraft(aircraft.name()).flight().isPresent();
            return Optional.of(new Outlook(
                    order,
                    aircraft.name(),
                    ruling,
                    pursued ? Chase.ifKnown(game, aircraft, order, InputOptions.PLAIN) : Optional.empty()));
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    public Game game() {
        return ruling.game();
    }

    public Aircraft flown() {
        return game().aircraft(name);
    }

    /** Whether it has made its whole flight, and is still on the map. */
    public boolean isFinished() {
        return flown().hasFlown() && flown().isInPlay();
    }

    public Halves nextSpeed() {
        return Speed.next(game(), flown()).speed();
    }

    /** Its gun and rocket attacks. */
    public List<Report.Odds> attacks() {
        return Lists.filter(
                reports(Report.Odds.class).toList(), odds -> !odds.target().equals(name));
    }

    /** The chance that any of its attacks hits, in percent. */
    public int hitPercent() {
        return Report.Odds.anyHit(attacks()).movePointRight(2).intValue();
    }

    /** 9.D: the targets that it fires at head-on, and that may so fire back. */
    public List<String> metHeadOn() {
        List<Move> moves = flown().flight().map(flight -> flight.moves()).orElse(List.of());
        return attacks().stream()
                .map(Report.Odds::target)
                .distinct()
                .filter(target -> Lists.any(
                        moves,
                        move -> move.kind() == Move.Kind.GUNS
                                && AngleOff.of(
                                                move.pose(),
                                                game().aircraft(target).pose())
                                        == AngleOff.HEAD_ON_LINE))
                .toList();
    }

    /** The best launch that the flight leaves it, at an enemy that has flown. */
    public Optional<Launches.Prospect> launch() {
        if (!isFinished() || !game().uses(Rule.MISSILES)) {
            return Optional.empty();
        }
        Aircraft launcher = ShotFinder.withLocksKept(game(), flown());
        return Launches.prospects(game().with(launcher), launcher).stream()
                .filter(shot ->
                        shot.percent() > 0 && game().aircraft(shot.target()).hasFlown())
                .max(Comparator.comparingInt(Launches.Prospect::percent));
    }

    /** That launch's chance to hit, in percent. It is 0 where that would tell the target's type. */
    public int launchHitPercent() {
        return launch().filter(shot -> game().aircraft(shot.target()).card().isIdentified())
                .map(shot -> Reads.unrecorded(() -> MissileOdds.of(game(), shot))
                        .hit()
                        .movePointRight(2)
                        .intValue())
                .orElse(0);
    }

    /** Its own rolls that could spoil the flight. */
    public List<Roll> rolls() {
        return reports(Report.Foreseen.class)
                .map(Report.Foreseen::roll)
                .filter(roll -> roll.unit().equals(name) && !OF_ATTACKS.contains(roll.rule()))
                .toList();
    }

    /** The chance that a missile hits it, as far as can be foreseen. */
    public BigDecimal missileHit() {
        return chase.map(Chase::hit).orElse(BigDecimal.ZERO);
    }

    private <T extends Report> Stream<T> reports(Class<T> kind) {
        return ruling.reports().stream().filter(kind::isInstance).map(kind::cast);
    }
}
