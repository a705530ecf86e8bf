package airsup.rules.ecm;

import airsup.cards.Ecm;
import airsup.cards.ProgramChart;
import airsup.dice.Figure;
import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Crew;
import airsup.game.aircraft.Defense;
import airsup.game.aircraft.EcmState;
import airsup.game.aircraft.Program;
import airsup.game.input.Choice;
import airsup.game.missile.Decoy;
import airsup.game.report.Refusal;
import airsup.rules.Play;
import airsup.rules.flight.Gloc;
import airsup.rules.solitaire.RandomMovement;
import airsup.text.Line;

/** 2e-19.2: designing a decoy program, switching it on and off, and marking off the decoys that it uses. */
public final class Programming {

    private Programming() {}

    /** Before its flight. What it has paid in this game-turn comes back, as the choice belongs before the payment. */
    public static void declare(Play play, Aircraft before, Choice.RunProgram order) {
        Figure<Ecm.Model> model = dispenser(play, before);
        if (before.flight().isPresent()) {
            play.forbid(Rule.PROGRAMS, before.name() + " must switch its program before its flight");
        }
        if (hasSeenEnemyFly(play.game(), before)) {
            play.forbid(Rule.PROGRAMS, before.name() + " must switch its program before any enemy flies");
        }
        Gloc.objection(before, Crew.PILOT, "switch a program").ifPresent(play::forbid);
        Aircraft aircraft = refunded(before, play.game().turn());
        Program held = aircraft.ecmState().program();
        Program wanted = order.levels().orElse(held);
        if (!wanted.equals(held)) {
            Aircraft changed = design(play, aircraft, wanted);
            aircraft = reprograms(play, aircraft, model) ? changed : aircraft;
        } else if (order.on() && held.equals(Program.NONE)) {
            throw new Refusal(
                    Rule.PROGRAMS,
                    aircraft.name() + " has no program: give its levels, as in " + Line.unbroken("program 4/2/0"));
        }
        boolean on = order.on() && !aircraft.ecmState().program().equals(Program.NONE);
        play.update(aircraft.withEcmState(aircraft.ecmState().withOn(on)));
        if (on) {
            pay(play, play.aircraft(aircraft.name()));
        } else {
            play.note(aircraft.name(), aircraft.name() + "'s program is off", Rule.PROGRAMS);
        }
    }

    /** The computer's aircraft and those that move by themselves leave no pause for the order, and so do not count. */
    private static boolean hasSeenEnemyFly(Game game, Aircraft aircraft) {
        return !game.seats().anyTaken()
                && game.enemiesOf(aircraft).stream()
                        .anyMatch(enemy ->
                                enemy.flight().isPresent() && enemy.isInHand() && !RandomMovement.governs(game, enemy));
    }

    private static Figure<Ecm.Model> dispenser(Play play, Aircraft aircraft) {
        play.require(Rule.PROGRAMS);
        EcmEquipment.requireDecoys(play, aircraft, Decoy.Kind.CHAFF, 0, Rule.PROGRAMS);
        return EcmEquipment.best(play.game(), aircraft, Ecm::dds)
                .orElseThrow(() -> new Refusal(Rule.PROGRAMS, aircraft.name() + " has no decoy dispenser"));
    }

    public static Aircraft design(Play play, Aircraft aircraft, Program program) {
        if (dispenser(play, aircraft).value() == Ecm.Model.A && program.jammers() > 0) {
            play.forbid(
                    Rule.PROGRAMS,
                    "Mini-jammers need a dispenser of model B or better, and " + aircraft.name() + " has a model A");
        }
        return aircraft.withEcmState(aircraft.ecmState().withProgram(program));
    }

    /** A first program that is given on game-turn 1 counts as set before play. */
    private static boolean reprograms(Play play, Aircraft aircraft, Figure<Ecm.Model> model) {
        String name = aircraft.name();
        if (model.value() == Ecm.Model.D
                || (play.game().turn() == 1 && aircraft.ecmState().program().equals(Program.NONE))) {
            return true;
        }
        if (model.value() != Ecm.Model.C || aircraft.card().cockpit().crew().value() < 2) {
            play.forbid(
                    Rule.PROGRAMS,
                    name + "'s model " + model + " dispenser is programmed before play"
                            + (model.value() == Ecm.Model.C ? ", as it has no second crewman" : ""));
            return true;
        }
        Gloc.objection(aircraft, Crew.OPERATOR, "change the program").ifPresent(play::forbid);
        if (!play.game().agenda().rollsOf(name, Purpose.Kind.REPROGRAMMING).isEmpty()) {
            play.forbid(Rule.PROGRAMS, name + " has had its roll to reprogram in this game-turn");
        }
        return play.attempts(Roll.of(name, Purpose.Kind.REPROGRAMMING, Rule.PROGRAMS)
                .needing(play.box().chart(ProgramChart.class).reprogramsOn(), "reprogrammed", "the old program stays"));
    }

    /** Each level is cut to the decoys that are left. */
    static void pay(Play play, Aircraft aircraft) {
        EcmState ecmState = aircraft.ecmState();
        if (ecmState.equals(EcmState.QUIET)) {
            return;
        }
        Program wanted = ecmState.on()
                        && EcmEquipment.best(play.game(), aircraft, Ecm::dds).isPresent()
                ? ecmState.program()
                : Program.NONE;
        Program levels = new Program(
                Math.min(wanted.chaff(), aircraft.defense().chaff()),
                Math.min(wanted.flares(), aircraft.defense().flares()),
                Math.min(wanted.jammers(), ecmState.miniJammers()));
        boolean empty = levels.equals(Program.NONE);
        play.update(restocked(
                aircraft.withEcmState(ecmState.withOn(!empty)
                        .withRunning(levels)
                        .withPaidOn(play.game().turn())),
                levels,
                -1));
        if (ecmState.on()) {
            play.note(
                    aircraft.name(),
                    aircraft.name()
                            + (empty
                                    ? " has no decoys left for its program"
                                    : " runs its program at " + levels
                                            + (levels.equals(wanted) ? "" : ", as its decoys run low")),
                    Rule.PROGRAMS);
        }
    }

    private static Aircraft refunded(Aircraft aircraft, int turn) {
        return restocked(
                aircraft.withEcmState(aircraft.ecmState().withRunning(Program.NONE)),
                aircraft.ecmState().runningSince(turn),
                1);
    }

    private static Aircraft restocked(Aircraft aircraft, Program levels, int sign) {
        Defense defense = aircraft.defense();
        EcmState ecmState = aircraft.ecmState();
        return aircraft.withDefense(defense.withChaff(defense.chaff() + sign * levels.chaff())
                        .withFlares(defense.flares() + sign * levels.flares()))
                .withEcmState(ecmState.withMiniJammers(ecmState.miniJammers() + sign * levels.jammers()));
    }
}
