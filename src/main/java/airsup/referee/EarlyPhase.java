package airsup.referee;

import airsup.dice.Purpose;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.agenda.Task;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Choice;
import airsup.game.input.Input;
import airsup.game.report.Gist;
import airsup.game.report.Report;
import airsup.rules.Play;
import airsup.rules.ecm.LockBreaking;
import airsup.rules.missiles.Engagement;
import airsup.rules.missiles.Missiles;
import airsup.rules.sighting.Arcs;
import airsup.rules.sighting.Identification;
import airsup.rules.sighting.Sighting;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The phases before flight in which aircraft choose. The game stops only for those who have something to decide, and any
 * later line takes the defaults.
 */
enum EarlyPhase {
    LOCK_BREAKING(Phase.LOCK_BREAKING, Task.Kind.LOCK_BREAKING) {
        @Override
        boolean asks(Game game, Aircraft aircraft) {
            // Where loads are secret, so is whether it has chaff.
            return !LockBreaking.lockedOnBy(game, aircraft).isEmpty()
                    && !canKeepHabit(game, aircraft, Choice.BreakLock.class)
                    && ((Identification.hidesTypes(game) && game.uses(Rule.ELECTRONIC_WARFARE))
                            || (aircraft.defense().chaff() > 0
                                    && Choices.isLegal(game, aircraft, new Choice.BreakLock(1))));
        }

        @Override
        Report.Note question(Game game, Aircraft aircraft) {
            return Report.Note.plain(aircraft.name() + " is under lock-on from "
                    + Words.series(LockBreaking.lockedOnBy(game, aircraft), "and") + ", and has "
                    + aircraft.defense().chaff() + " chaff: "
                    + (aircraft.defense().chaff() > 0
                            ? "break chaff " + Math.min(2, aircraft.defense().chaff()) + ", or "
                            : "")
                    + "pass.");
        }

        @Override
        List<Task> usual(Game game, Aircraft aircraft, boolean decided) {
            if (LockBreaking.lockedOnBy(game, aircraft).isEmpty()) {
                return List.of();
            }
            return Lists.plus(
                    decided ? List.of() : chosen(aircraft, aircraft.habit(Choice.BreakLock.class).stream()),
                    Task.of(Task.Kind.JAMMING, aircraft.name()));
        }
    },

    SIGHTING(Phase.SIGHTING, Task.Kind.SIGHTING) {
        @Override
        boolean asks(Game game, Aircraft aircraft) {
            return game.uses(Rule.SIGHTING)
                    && aircraft.isInHand()
                    && Arcs.isWorthAsking(game, aircraft)
                    && !canKeepHabit(game, aircraft, Choice.Look.class);
        }

        @Override
        Report.Note question(Game game, Aircraft aircraft) {
            return Arcs.plan(game, aircraft);
        }

        @Override
        List<Report.Note> advice(Aircraft example) {
            return List.of(
                    Report.Note.plain("Each looks where the most enemies are, and board gives the arcs.")
                            .forEveryone(),
                    Report.Note.plain("To name other arcs, type " + example.name() + ": look R90 R120")
                            .about(example.name()),
                    Report.Note.plain("To stop the asking, type always " + example.side() + " look")
                            .about(example.name()));
        }

        @Override
        List<Task> usual(Game game, Aircraft aircraft, boolean decided) {
            if (decided || !game.uses(Rule.SIGHTING)) {
                return List.of();
            }
            // The standing order comes first; the usual arcs are used if it cannot be.
            return chosen(
                    aircraft,
                    Stream.concat(
                            aircraft.habit(Choice.Look.class).stream(),
                            Stream.of(new Choice.Look(Optional.empty(), false))));
        }
    },

    ENGAGING(Phase.ENGAGING, Task.Kind.ENGAGING) {
        @Override
        boolean asks(Game game, Aircraft aircraft) {
            return Engagement.isOpenTo(game, aircraft);
        }

        @Override
        Report.Note question(Game game, Aircraft aircraft) {
            List<String> missiles = Missiles.after(game, aircraft.name()).stream()
                    .map(missile ->
                            missile.name() + " at range " + missile.pose().rangeTo(aircraft.pose()))
                    .toList();
            boolean engages = aircraft.habit(Choice.Engage.class)
                    .map(Choice.Engage::engaged)
                    .orElse(true);
            return Report.Note.plain(aircraft.name() + " is pursued by " + Words.series(missiles, "and") + ": "
                    + (engages ? "engage (the default), or free." : "engage, or free (the default)."));
        }

        @Override
        List<Task> usual(Game game, Aircraft aircraft, boolean decided) {
            return decided || !asks(game, aircraft)
                    ? List.of()
                    : chosen(
                            aircraft,
                            Stream.of(aircraft.habit(Choice.Engage.class).orElse(new Choice.Engage(true))));
        }
    };

    private static final String HOW_TO_GO_ON =
            "To go on to the flights, press Enter, type start or give a flight order.";

    private final Phase phase;
    private final Task.Kind kind;

    EarlyPhase(Phase phase, Task.Kind kind) {
        this.phase = phase;
        this.kind = kind;
    }

    abstract boolean asks(Game game, Aircraft aircraft);

    abstract Report.Note question(Game game, Aircraft aircraft);

    /** What the aircraft does as the phase ends. */
    abstract List<Task> usual(Game game, Aircraft aircraft, boolean decided);

    /** Each is short, so that its line to type is not broken. */
    List<Report.Note> advice(Aircraft example) {
        return List.of();
    }

    /** The players are not asked what a standing order has settled, unless it cannot be carried out and that is no secret. */
    private static boolean canKeepHabit(Game game, Aircraft aircraft, Class<? extends Choice> kind) {
        return aircraft.habit(kind)
                .filter(habit -> Identification.hidesTypes(game) || Choices.isLegal(game, aircraft, habit))
                .isPresent();
    }

    private static List<Task> chosen(Aircraft aircraft, Stream<? extends Choice> choices) {
        return choices.map(choice -> Task.usual(aircraft.name(), choice)).toList();
    }

    void run(Play play) {
        Game game = play.game();
        Agenda agenda = game.agenda();
        List<Aircraft> asked = new ArrayList<>();
        for (Aircraft aircraft : game.inPlay()) {
            if (!aircraft.isScripted()
                    && !agenda.hasDecided(phase, aircraft.name())
                    && !agenda.hasDecided(phase, aircraft.side())
                    && asks(game, aircraft)) {
                asked.add(aircraft);
            }
        }
        Optional<Input> input = asked.isEmpty()
                ? agenda.waiting().stream().findFirst()
                : Optional.of(play.await(decision(game, asked)));
        if (input.orElse(Input.Go.NEXT) instanceof Input.Order order && order.phase() == phase) {
            play.then(Task.of(kind));
            Choices.obey(play, order, asked);
        } else if (!asked.isEmpty() && input.orElseThrow() == Input.Go.PASS) {
            play.take(List.of());
            play.decide(phase, asked.get(0).side());
            play.then(Task.of(kind));
        } else {
            if (!asked.isEmpty() && input.orElseThrow() == Input.Go.START) {
                play.decide(Phase.FLIGHT, "");
            }
            List<Task> usual = new ArrayList<>();
            for (Aircraft aircraft : game.inPlay()) {
                usual.addAll(usual(game, aircraft, agenda.hasDecided(phase, aircraft.name())));
            }
            play.then(usual);
        }
    }

    private Owed.Decision decision(Game game, List<Aircraft> asked) {
        return new Owed.Decision(
                phase,
                asked.stream().map(Aircraft::name).toList(),
                Lists.join(
                        Lists.map(asked, aircraft -> question(game, aircraft).about(aircraft.name())),
                        Lists.map(
                                Lists.plus(
                                        advice(asked.get(0)),
                                        Report.Note.plain(HOW_TO_GO_ON).forEveryone()),
                                note -> note.withGist(Gist.Kept.ONCE))));
    }

    /** A {@code start} that has skipped these phases has done its work. */
    static void finishSkipping(Play play) {
        Agenda agenda = play.game().agenda();
        if (agenda.hasDecided(Phase.FLIGHT, "")
                && !agenda.waiting().isEmpty()
                && agenda.waiting().get(0) == Input.Go.START) {
            play.take(List.of());
        }
    }

    /** Where the game did not stop to ask, a crew may still choose other arcs until the first flight. */
    static void lookAgain(Play play, Input.Order order) {
        Game game = play.game();
        boolean rolled =
                game.agenda().rolled().stream().anyMatch(roll -> roll.purpose().kind() == Purpose.Kind.SPOTTING);
        if (rolled
                || Identification.hidesTypes(game)
                || !game.uses(Rule.SIGHTING)
                || Lists.any(game.aircraft(), aircraft -> aircraft.flight().isPresent() && !aircraft.isScripted())) {
            throw Choices.tooLate(play, order);
        }
        play.changeAgenda(game.agenda()
                .withDecided(Lists.filter(game.agenda().decided(), choice -> choice.phase() != Phase.SIGHTING)));
        Choices.obey(play, order, List.of());
        boolean changed = game.inPlay().stream()
                .anyMatch(one -> !Set.copyOf(one.lookout().spotted())
                        .equals(Set.copyOf(play.aircraft(one.name()).lookout().spotted())));
        if (changed) {
            Sighting.retract(play);
            // The initiative dice come up the same again.
            Agenda agenda = play.game().agenda();
            play.changeAgenda(agenda.withRolled(
                    Lists.filter(agenda.rolled(), roll -> roll.purpose().kind() != Purpose.Kind.INITIATIVE)));
            play.then(List.of(Task.of(Task.Kind.SHARE_SIGHTINGS), Task.of(Task.Kind.ORDER_OF_FLIGHT)));
        } else if (Lists.any(game.inPlay(), one -> play.game().agenda().hasDecided(Phase.SIGHTING, one.name()))) {
            play.report(Report.Note.plain("Those arcs show nothing new").forEveryone());
        }
    }
}
