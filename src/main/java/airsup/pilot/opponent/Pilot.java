package airsup.pilot.opponent;

import airsup.game.Aircraft;
import airsup.game.Clause;
import airsup.game.Game;
import airsup.game.Input;
import airsup.game.Lists;
import airsup.game.Skill;
import airsup.game.Subject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Whoever chooses for an aircraft. It is shown the game as its side knows it, and never the cup. */
public interface Pilot {
    /**
     * Orders for one choice, the best first; none to decline it. The later ones are for when something that the side
     * does not know makes the referee refuse the first.
     */
    List<Advice> advise(Game known, Aircraft aircraft, Subject subject);

    static Pilot of(Skill skill) {
        return (known, aircraft, subject) -> {
            Picture picture = new Picture(known, aircraft, skill);
            return subject == Subject.FLIGHT
                    ? Lists.join(
                            Navigator.flight(known, aircraft).orElseGet(() -> Tactics.flights(picture)),
                            lastResorts(aircraft))
                    : new Switches(picture).choose(subject);
        };
    }

    /** For when every flight ends in the ground. */
    static List<Advice> lastResorts(Aircraft aircraft) {
        String why = "Nothing better is left";
        Clause dive = new Clause.ChangeAltitude(Optional.empty(), -2, OptionalInt.of(1));
        return List.of(
                Advice.of(aircraft, new Clause.End(), why),
                new Advice(new Input.Order(Optional.of(aircraft.name()), List.of(dive), true), why));
    }
}
