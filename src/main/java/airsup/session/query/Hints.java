package airsup.session.query;

import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.input.Input;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.notation.Notation;
import airsup.notation.PilotParser;
import airsup.pilot.coach.FlightHints;
import airsup.pilot.coach.Suggestion;
import airsup.pilot.missile.Guidance;
import airsup.pilot.opponent.Advice;
import airsup.pilot.opponent.Opponent;
import airsup.rules.missiles.Missiles;
import airsup.secrets.Secrets;
import airsup.session.Session;
import airsup.session.play.Match;
import airsup.session.play.SecretsFilter;
import airsup.text.Line;
import airsup.view.Reply;
import airsup.view.ruling.HintView;
import java.util.List;
import java.util.Optional;

/** Answers {@code hint}, from no more than the screen may show. */
final class Hints {
    private final Session session;
    private final Match match;
    private final Game game;

    private Hints(Session session) {
        this.session = session;
        this.match = session.current();
        this.game = match.shown();
    }

    static Reply answer(Session session, PilotParser.Hint hint) {
        return new Hints(session).answer(hint);
    }

    private Reply answer(PilotParser.Hint hint) {
        Owed owed = match.shownOwed();
        if (owed instanceof Owed.Decision decision
                && decision.phase() == Phase.MISSILE_FLIGHT
                && hint.unit().map(Missile::isName).orElse(true)) {
            return segment(game.missile(hint.unit().orElse(decision.who().get(0))));
        }
        Aircraft aircraft = Coach.meant(match, hint);
        if (!(owed instanceof Owed.Decision decision) || !Coach.isAsked(match, aircraft.name())) {
            throw new Refusal(
                    Rule.SEQUENCE_OF_PLAY,
                    game.isInSetUp()
                            ? "There is nothing to hint at before the start"
                            : aircraft.name() + " has nothing to decide just now");
        }
        // A regular tries too few flights to be sure of finding one that outflies a missile.
        Skill skill = hint.skill().orElse(isPursued(aircraft) ? Skill.ACE : Skill.USUAL);
        return decision.phase() == Phase.FLIGHT ? flight(aircraft, skill) : choice(aircraft, decision.phase(), skill);
    }

    private boolean isPursued(Aircraft aircraft) {
        return !Missiles.after(game, aircraft.name()).isEmpty();
    }

    private Reply flight(Aircraft aircraft, Skill skill) {
        FlightHints hints = new FlightHints(game, aircraft, skill);
        List<Suggestion> plans = hints.suggestions();
        return offering(
                HintView.flights(game, aircraft, plans, isPursued(aircraft) ? hints.straightOn() : Optional.empty()),
                Lists.map(plans, plan -> plan.outlook().order()));
    }

    private Reply choice(Aircraft aircraft, Phase phase, Skill skill) {
        Advice advice = Opponent.hint(game, aircraft, phase, skill);
        boolean passes = advice.input() == Input.Go.PASS;
        // While types are secret, only next passes over what follows the flights.
        Input order =
                passes && phase.isAfterFlights() && Secrets.hasVeiledInSight(game) ? Input.Go.NEXT : advice.input();
        List<Line> more = phase == Phase.ENGAGING
                ? HintView.defenses(
                        game,
                        aircraft,
                        FlightHints.defense(game, aircraft, skill, true),
                        FlightHints.defense(game, aircraft, skill, false))
                : phase == Phase.LAUNCH && passes ? HintView.launchPassedUp(game, aircraft) : List.of();
        return offering(Lists.join(HintView.choice(order, advice.why()), more), List.of(order));
    }

    /** For a missile that its owner flies. How it can turn is its launcher's secret. */
    private Reply segment(Missile missile) {
        SecretsFilter.open(game.aircraft(missile.launcher()));
        if (!Coach.isAsked(match, missile.name())) {
            throw new Refusal(Rule.MISSILE_SEGMENTS, missile.name() + " has no segment to fly just now");
        }
        Input order = new Input.Order(Optional.of(missile.name()), Guidance.steer(game, missile.name()), false);
        return offering(HintView.choice(order, "That is how the referee would fly this segment"), List.of(order));
    }

    private Reply offering(List<Line> text, List<Input> orders) {
        session.enter(new PlanKeys(Lists.map(orders, Notation::of)));
        return Coach.offering(Lists.plus(text, HintView.keys(orders.size())), orders);
    }
}
