package airsup.secrets;

import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Viewpoint;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.missile.Missile;
import airsup.game.report.Audience;
import airsup.game.report.Gist;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Passes on reports, and what is owed, as far as one viewpoint may know them. Each is judged alone, by whom it is about
 * and how it is marked. What is not listed here, or marked as public, is withheld.
 */
public final class ReportFilter {
    /** The rolls whose outcome all can see on the board, even if a veiled unit makes them. */
    private static final Set<Rule> PUBLIC_OUTCOMES = EnumSet.of(
            Rule.COLLISIONS,
            Rule.GUN_PROCEDURE,
            Rule.ROCKETS,
            Rule.DAMAGE,
            Rule.PROGRESSIVE_DAMAGE,
            Rule.STALL_CHECK,
            Rule.DEPARTED_FLIGHT,
            Rule.LAUNCH_PROCEDURE,
            Rule.MISSILE_ATTACK,
            Rule.LOCK_ON,
            Rule.LOCK_BREAKING,
            Rule.SCENARIO);

    private final Game before;
    private final Game after;
    private final Viewpoint viewpoint;
    private final Game seenBefore;
    private final Game seen;

    /** For the reports of a line that took the game from one state to the other. */
    public ReportFilter(Game before, Game after, Viewpoint viewpoint) {
        this.before = before;
        this.after = after;
        this.viewpoint = viewpoint;
        seenBefore = Secrets.seenFrom(before, viewpoint);
        seen = Secrets.seenFrom(after, viewpoint);
    }

    public List<Report> pass(List<Report> reports) {
        return reports.stream().<Report>flatMap(this::pass).toList();
    }

    private Stream<? extends Report> pass(Report report) {
        if (report instanceof Report.Note note) {
            return pass(note).stream();
        } else if (report instanceof Report.Rolled rolled) {
            return Stream.concat(pass(rolled).stream(), missileType(rolled).stream());
        } else if (report instanceof Report.Moved moved && !isOpen(moved.unit())) {
            return Stream.of(
                    new Report.Moved(moved.unit(), moved.fp(), moved.levels(), moved.move(), Optional.empty()));
        } else if (report instanceof Report.Ordered ordered
                && ordered.order().unit().filter(this::isOwn).isEmpty()) {
            // A pilot's reasons rest on its load, its fuel and its orders.
            return asSeen(ordered.order()).stream()
                    .map(order -> new Report.Ordered(order, Optional.empty()))
                    .filter(this::passesWhole);
        } else if (report instanceof Report.CutShort cut && !mayRead(cut.why())) {
            return Stream.of(Report.Note.plain("The rest of the order cannot be carried out"));
        }
        return Stream.of(report).filter(this::passesWhole);
    }

    /** A veiled aircraft's order without what would tell its load or its type; nothing, if that leaves only its power. */
    private Optional<Input.Order> asSeen(Input.Order order) {
        if (order.unit().filter(this::isOpen).isPresent()) {
            return Optional.of(order);
        }
        List<Clause> seenDone = Lists.filter(
                order.clauses(), clause -> !(clause instanceof Clause.Jettison || clause instanceof Clause.Wings));
        boolean empty = seenDone.isEmpty() || (order.open() && Lists.all(seenDone, Clause.SetPower.class::isInstance));
        return empty ? Optional.empty() : Optional.of(order.with(seenDone));
    }

    private boolean passesWhole(Report report) {
        return report instanceof Report.TurnBegan
                || report instanceof Report.OrderOfFlight
                || report instanceof Report.FlightBegan
                || report instanceof Report.Moved
                || report instanceof Report.SegmentFlown
                || report instanceof Report.SheetLaid
                || report instanceof Report.CutShort
                || report instanceof Report.StoppedShort
                || (report instanceof Report.StoppedBefore stop
                        && isOwn(stop.rest().unit().orElseThrow()))
                || report instanceof Report.Ended
                || (report instanceof Report.Ordered ordered && ordered.order().phase() == Phase.FLIGHT)
                || (report instanceof Report.Energy energy && isOpen(energy.unit()))
                || (report instanceof Report.Renamed renamed && isOpen(renamed.name()))
                || (report instanceof Report.Foreseen foreseen && isOpen(foreseen.roll()))
                || (report instanceof Report.Identified found && !isUnidentified(found.unit()))
                || (report instanceof Report.Odds odds && !isUnidentified(odds.target()))
                || (report instanceof Report.Overruled overruled
                        && withheld(overruled.unit()).isEmpty());
    }

    private Optional<Report.Note> pass(Report.Note note) {
        if (!mayRead(note.audience(), note.about())
                || Stream.concat(note.about().stream(), note.targets().stream())
                        .anyMatch(name -> withheld(name).isPresent())) {
            return Optional.empty();
        }
        boolean whole = note.about().map(this::isOpen).orElse(true)
                && note.targets().stream().noneMatch(this::isUnidentified);
        return Optional.of(whole ? note : note.withoutDetails());
    }

    private boolean mayRead(Refusal refusal) {
        return mayRead(refusal.audience(), refusal.about());
    }

    private boolean mayRead(Audience audience, Optional<String> about) {
        return switch (audience) {
            case EVERYONE -> true;
            case OWNER -> about.map(this::isOpen).orElseGet(() -> !Secrets.hasVeiledAnywhere(seen));
            case OWNER_ALONE -> about.filter(this::isOwn).isPresent();
        };
    }

    /** The die and its outcome together would give away the number needed, so the outcome alone is told. */
    private Optional<Report> pass(Report.Rolled rolled) {
        Roll roll = rolled.roll();
        if (roll.rule() == Rule.FUEL_POINTS && !isOwn(roll.unit())) {
            return Optional.empty();
        } else if (isOpen(roll)) {
            return Optional.of(rolled);
        }
        boolean waiting = after.find(roll.unit())
                .filter(one -> one.presence().isToEnter())
                .isPresent();
        boolean told = isOpen(roll.unit())
                || (PUBLIC_OUTCOMES.contains(roll.rule())
                        && !waiting
                        && withheld(roll.unit()).isEmpty());
        // That there was a roll to miss would tell how far off the type can be seen.
        boolean missed = roll.purpose().kind() == Purpose.Kind.SPOTTING
                && !roll.isMadeBy(rolled.die().face());
        // The column of the damage table would tell the gun's rating and the target's size.
        String outcome = rolled.cell()
                .filter(cell -> roll.rule() == Rule.DAMAGE)
                .map(Object::toString)
                .orElse(rolled.outcome());
        return told && !missed && !outcome.isEmpty()
                ? Optional.of(Report.Note.of(roll.unit() + " rolls for " + roll.purpose() + ": " + outcome, roll.rule())
                        .withGist(Gist.Fact.of(roll, roll.isMadeBy(rolled.die().face()))
                                .map(Gist.class::cast)
                                .orElse(Gist.Kept.ALL)))
                : Optional.empty();
    }

    /** 22.B: a missile's type comes out when it hits or is decoyed. */
    private Optional<Report> missileType(Report.Rolled rolled) {
        Roll roll = rolled.roll();
        return missile(roll.unit(), after, before)
                .filter(missile -> (roll.rule() == Rule.MISSILE_ATTACK || roll.rule() == Rule.DECOYS)
                        && !isOpen(missile.name())
                        && roll.isMadeBy(rolled.die().face()))
                .map(missile -> Report.Note.of(
                        missile.name() + " was of type " + missile.type().name(), Rule.MISSILE_ID));
    }

    public Owed pass(Owed owed) {
        if (owed instanceof Owed.DieRoll die) {
            return new Owed.DieRoll(pass(die.roll()), die.count());
        }
        return owed instanceof Owed.Decision decision ? pass(decision) : (Owed.Guidance) owed;
    }

    private Roll pass(Roll roll) {
        Optional<Aircraft> hidden = withheld(roll.unit());
        if (hidden.isPresent()) {
            return Roll.of(hidden.get().side(), Purpose.Kind.SECRET, Rule.SCENARIO);
        } else if (isOpen(roll)) {
            return roll;
        }
        return isOpen(roll.unit()) || PUBLIC_OUTCOMES.contains(roll.rule())
                ? Roll.of(roll.unit(), roll.purpose(), roll.rule())
                : Roll.of(roll.unit(), Purpose.Kind.SECRET, Rule.LIMITED_INTELLIGENCE);
    }

    /** That an enemy has a shot to take is itself a secret, so the end of a game-turn always reads the same. */
    private Owed pass(Owed.Decision decision) {
        Phase phase = decision.phase();
        List<String> own = decision.who().stream().filter(this::isOpen).toList();
        if (Secrets.hasVeiledInSight(seen) && own.isEmpty() && Phase.MISSILE_FLIGHT.isBefore(phase)) {
            return new Owed.Decision(
                    Phase.NEXT,
                    List.of(),
                    "All have flown. Each side may view its own shots; next closes game-turn " + seen.turn() + ".");
        }
        return new Owed.Decision(
                phase,
                phase == Phase.FLIGHT || own.isEmpty() ? decision.who() : own,
                decision.question().stream()
                        .flatMap(paragraph -> pass(paragraph).stream())
                        .toList());
    }

    /** Whether a report tells of something found out, which a move that is only tried must not. */
    public static boolean reveals(Report report) {
        return report instanceof Report.Ended || report instanceof Report.Identified;
    }

    /** Whether the die and all its figures may be shown. A roll for damage does not say whose gun it rests on. */
    private boolean isOpen(Roll roll) {
        return switch (roll.purpose().kind()) {
            case SET_UP, CONTRAILS, CLOUD_COVER, CONDITIONS, STRATUS_MARKER, MARKER_SIDE, LOW_CEILING, HIGH_CEILING ->
                true;
            case DAMAGE ->
                isOpen(roll.unit())
                        && seen.inPlay().stream().allMatch(one -> one.card().isIdentified());
            default -> isOpen(roll.unit()) && roll.purpose().target().stream().noneMatch(this::isUnidentified);
        };
    }

    /** Whether the viewpoint may know all but the fuel of this aircraft, missile or side. */
    private boolean isOpen(String name) {
        return !Secrets.hasVeiledAnywhere(seen)
                || seen.find(name)
                        .map(one -> !one.identity().veiled())
                        .or(() -> missile(name, seen, seenBefore)
                                .map(one -> one.type().isIdentified()))
                        .orElseGet(() -> after.sides().contains(name)
                                && seen.all(name).stream()
                                        .noneMatch(one -> one.identity().veiled()));
    }

    private boolean isOwn(String aircraftOrSide) {
        return viewpoint.knows(after.find(aircraftOrSide).map(Aircraft::side).orElse(aircraftOrSide));
    }

    private boolean isUnidentified(String unit) {
        return seen.find(unit).filter(one -> !one.card().isIdentified()).isPresent()
                || missile(unit, seen, seenBefore)
                        .filter(one -> !one.type().isIdentified())
                        .isPresent();
    }

    /** The aircraft of this name, if the viewpoint may not know that there is one. */
    private Optional<Aircraft> withheld(String name) {
        return after.find(name)
                .or(() -> before.find(name))
                .filter(one -> seen.find(name).isEmpty() && !viewpoint.knows(one.side()));
    }

    /** A missile that the line has removed is found in the earlier game. */
    private static Optional<Missile> missile(String name, Game later, Game earlier) {
        return later.sky().missile(name).or(() -> earlier.sky().missile(name));
    }
}
