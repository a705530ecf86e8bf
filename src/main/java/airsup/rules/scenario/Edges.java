package airsup.rules.scenario;

import airsup.board.PlayArea;
import airsup.board.Position;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Exit;
import airsup.game.Presence;
import airsup.game.Report;
import airsup.game.Scenario;
import airsup.game.Scoring;
import airsup.game.Trigger;
import airsup.rules.Play;
import airsup.rules.damage.Damages;
import airsup.rules.victory.Scores;
import java.util.List;
import java.util.Optional;

/** 1.A: the edges of the map, and the aircraft that come and go across them. */
public final class Edges {
    private static final String UNNAMED = "off the map";

    private Edges() {}

    /** An open map grows wherever play goes. Says whether the position is on the map now. */
    public static boolean admit(Play play, Position position) {
        while (!play.game().area().holds(position)) {
            if (play.game().setup().bounded()) {
                return false;
            }
            PlayArea.Addition added = play.game().area().extendTo(position).orElseThrow();
            play.update(play.game().withArea(added.area()));
            play.report(new Report.SheetLaid(added.sheet(), added.beside(), added.across(), added.down()));
        }
        return true;
    }

    /** After each move. Leaving is final, and is no kill. */
    public static void moved(Play play, String name, Position position) {
        Aircraft aircraft = play.aircraft(name);
        Scenario.Setup setup = play.game().setup();
        Optional<String> by = Optional.empty();
        if (!setup.exits().isEmpty() && !(setup.bounded() && play.game().area().holds(position))) {
            List<Position> hexes = position.isHex() ? List.of(position) : position.hexesBeside();
            by = setup.exits().stream()
                    .filter(exit ->
                            exit.who().map(aircraft.identity()::answersTo).orElse(true))
                    .filter(exit -> hexes.stream().anyMatch(setup.bounded() ? exit::borders : exit::isCrossedAt))
                    .map(Exit::name)
                    .findFirst();
        }
        if (by.isEmpty() && admit(play, position)) {
            return;
        }
        withdraw(
                play,
                aircraft,
                by.orElse(UNNAMED),
                "leaves the map" + by.map(edge -> " by the " + edge + " edge").orElse(""),
                Rule.SCENARIO);
        Triggers.fire(play, Trigger.Moment.LEAVING, name);
        if (!play.aircraft(name).isDestroyed()) {
            Scores.award(play, List.of(play.aircraft(name)), Scoring.Event.EXIT, by.orElse(UNNAMED));
        }
    }

    public static void withdraw(Play play, Aircraft aircraft, String how, String inWords, Rule rule) {
        play.note(aircraft.name() + " " + inWords, rule);
        Damages.takeOff(
                play,
                aircraft.withPresence(
                        new Presence(Presence.State.LEFT, play.game().turn(), how)));
    }

    /** Reinforcements come on at the start of their game-turn. */
    public static void bringOn(Play play) {
        for (Aircraft aircraft : play.game().aircraft()) {
            if (aircraft.presence().isToEnter()
                    && aircraft.presence().turn() <= play.game().turn()) {
                play.update(aircraft.withPresence(
                        new Presence(Presence.State.ON_MAP, play.game().turn(), "")));
                play.note(aircraft.name() + " enters play", Rule.SCENARIO);
            }
        }
    }
}
