package airsup.pilot.route;

import airsup.board.Bearing;
import airsup.board.Pose;
import airsup.cards.Halves;
import airsup.cards.Store;
import airsup.game.Aircraft;
import airsup.game.Burst;
import airsup.game.Clause;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Move;
import airsup.game.Refusal;
import airsup.game.Words;
import airsup.rules.Play;
import airsup.rules.flight.FlightPoints;
import airsup.rules.flight.Flights;
import airsup.rules.guns.GunAttacks;
import airsup.rules.missiles.Launches;
import java.util.List;
import java.util.Optional;

/** Why no flight does what was asked, as the end of a sentence. */
public final class Obstacles {
    private Obstacles() {}

    /** The referee's own objection to a shot from straight behind, or else the geometry. */
    public static String toGuns(Game game, Aircraft aircraft, Aircraft target) {
        Aircraft behind = Flights.open(game, aircraft.withTurn(Optional.empty()))
                .after(new Move(Move.Kind.HFP, target.pose(), Halves.ONE, Optional.empty(), Optional.empty()));
        Clause.Guns snap = new Clause.Guns(Optional.of(target.name()), new Burst(true, Burst.Battery.ALL));
        int fps = FlightPoints.left(game.box(), aircraft).floor();
        return Play.objection(game.with(behind), trial -> GunAttacks.attack(trial, behind, snap))
                .map(Obstacles::cited)
                .orElse(target.name() + " is at range " + aircraft.pose().rangeTo(target.pose()) + ", and "
                        + aircraft.name() + "'s " + Words.count(fps, "FP")
                        + " cannot bring it into the field of fire (9.B)");
    }

    /** The referee's objection to a launch from where it is. */
    public static String toLaunch(Game game, Aircraft aircraft, Aircraft target, Optional<String> type) {
        List<String> meant = Lists.map(ShotFinder.missiles(aircraft, type), Store::name);
        return Launches.prospects(game, aircraft).stream()
                .filter(shot -> shot.target().equals(target.name()) && meant.contains(shot.type()))
                .findFirst()
                .map(shot -> shot.objection()
                        .map(why -> "as things stand, " + cited(why))
                        .orElse("it has the shot now, and every flight loses it"))
                .orElse(aircraft.name() + " carries no " + type.orElse("missile"));
    }

    private static String cited(Refusal refusal) {
        return refusal.reason()
                + refusal.rule().map(rule -> " (" + rule.cited() + ")").orElse("");
    }

    static Optional<String> toPlace(Aircraft aircraft, Route best, Destination destination) {
        Pose from = aircraft.pose();
        int fps = FlightPoints.left(best.game().box(), aircraft).floor();
        int hexes = from.position().hexesTo(destination.position());
        int levels = destination.levelsFrom(from);
        String has = aircraft.name() + " has " + Words.count(fps, "FP");
        String away = "it is " + Words.count(hexes, "hex") + (levels == 0 ? "" : " and " + Words.count(levels, "level"))
                + " away";
        if (destination.miss(best.pose()) == 0) {
            return Optional.empty();
        } else if (hexes + levels > 0 && best.pose().position().equals(destination.position())) {
            return Optional.of(
                    levels > 0 && destination.levelsFrom(best.pose()) > 0
                            ? away + ", and no type of flight open to " + aircraft.name() + " gives both (Rule 8)"
                            : has + ", too few to turn to that facing on the way (7.B)");
        } else if (hexes + (levels + 1) / 2 > fps) {
            return Optional.of(away + ", and " + has + " (5.A)");
        }
        int offNose = Bearing.of(from, destination.position())
                .map(bearing -> 180 - bearing.angleOff())
                .orElse(0);
        return Optional.of(
                offNose <= 15 && hexes < fps
                        ? away + ", and " + has + ", which must all be flown (5.A)"
                        : has + ", and no turns that it may make at speed " + aircraft.speed() + " end there (7.B)");
    }
}
