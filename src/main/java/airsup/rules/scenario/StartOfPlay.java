package airsup.rules.scenario;

import airsup.dice.Figure;
import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.Presence;
import airsup.game.report.Refusal;
import airsup.game.report.Report;
import airsup.game.scenario.Forces;
import airsup.game.scenario.Scenario;
import airsup.game.scenario.Scoring;
import airsup.rules.Play;
import airsup.rules.sighting.Sight;
import airsup.rules.sighting.Sighting;
import airsup.rules.victory.Scores;
import airsup.rules.victory.Victory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The end of set-up: the checks, and the rolls that are made once before play. */
public final class StartOfPlay {
    private static final int WHOLE_GAME = 1_000_000;

    private StartOfPlay() {}

    public static void start(Play play) {
        if (play.game().aircraft().isEmpty()) {
            throw new Refusal(Rule.SEQUENCE_OF_PLAY, "There is no aircraft on the map yet")
                    .withRemedy("place F4-1 F-4E side blue at A1020 facing N alt 15 speed 6");
        }
        Sighting.requireFewEnough(play.game());
        play.game().sides().forEach(side -> check(play, side));
        play.game()
                .aircraft()
                .forEach(one ->
                        ForceCheck.requireOpposedBlocs(play, one, play.game().aircraft()));
        if (play.game().setup().forces().balance()) {
            Victory.balance(play);
        }
        Scores.award(play, play.game().aircraft(), Scoring.Event.START, "");
        rollForEntry(play);
        if (play.game().setup().forces().secret()) {
            numberByEntry(play);
        }
        play.game().setup().knowledge().forEach(knowledge -> applyKnowledge(play, knowledge));
        if (play.uses(Rule.SIGHTING) && play.uses(Rule.VISUAL_AUGMENTATION)) {
            play.game().aircraft().forEach(aircraft -> rollForVas(play, aircraft));
        }
    }

    /** Refuses a fault in one side's set-up, whatever the others have chosen, and settles its route. */
    public static void check(Play play, String side) {
        try {
            ForceCheck.check(play, side);
            PatrolRoutes.settle(play, side);
        } catch (Refusal fault) {
            throw fault.about(side);
        }
    }

    /** Flights and their aircraft exchange numbers so as to enter in order, for a gap would tell of a reserve. */
    private static void numberByEntry(Play play) {
        Game game = play.game();
        List<Aircraft> all = new ArrayList<>(game.aircraft());
        for (Forces.Allowance allowance : game.setup().forces().allowances()) {
            List<Aircraft> chosen = allowance.flights() ? game.all(allowance.who()) : List.of();
            List<Aircraft> entering = chosen.stream()
                    .sorted(Comparator.comparingInt(
                            one -> Math.max(1, one.presence().turn())))
                    .toList();
            List<List<String>> flights = flights(chosen);
            Map<String, Deque<String>> names = new HashMap<>();
            chosen.forEach(one -> names.computeIfAbsent(series(one), unused -> new ArrayDeque<>())
                    .add(one.name()));
            for (int i = 0; i < chosen.size(); i++) {
                Aircraft one = entering.get(i);
                String name = Objects.requireNonNull(names.get(series(one))).remove();
                List<String> groups =
                        flights.get(flights(entering).indexOf(one.identity().groups()));
                all.set(
                        game.aircraft().indexOf(chosen.get(i)),
                        one.withIdentity(one.identity().withName(name).withGroups(groups)));
                if (!name.equals(one.name())) {
                    play.report(Report.Note.plain(one.name() + " is now " + name + ", in its order of entry")
                            .about(one.side())
                            .forOwnerAlone());
                }
            }
        }
        play.update(game.withAircraft(List.copyOf(all)));
    }

    private static List<List<String>> flights(List<Aircraft> aircraft) {
        return aircraft.stream().map(one -> one.identity().groups()).distinct().toList();
    }

    /** A name without its number. */
    private static String series(Aircraft aircraft) {
        return aircraft.name().replaceFirst("-\\d+$", "");
    }

    /** Each flight but a side's first enters on the game-turn that a die shows. */
    private static void rollForEntry(Play play) {
        for (Forces.Allowance allowance : play.game().setup().forces().allowances()) {
            List<String> flights = play.game().all(allowance.who()).stream()
                    .flatMap(one -> Lists.last(one.identity().groups()).stream())
                    .distinct()
                    .toList();
            for (String flight : allowance.flights() && !flights.isEmpty() ? Lists.rest(flights) : List.<String>of()) {
                // The leader rolls, so that the die is as secret as he is.
                String leader = play.game().all(flight).get(0).name();
                int turn = play.roll(
                        Roll.of(leader, Purpose.Kind.ENTRY.of(flight), Rule.SCENARIO), face -> "game-turn " + face);
                play.game()
                        .all(flight)
                        .forEach(one -> play.update(one.withPresence(new Presence(Presence.State.TO_ENTER, turn, ""))));
            }
        }
    }

    private static void applyKnowledge(Play play, Scenario.Knowledge knowledge) {
        for (Aircraft knower : play.game().all(knowledge.who())) {
            for (Aircraft known : play.game().all(knowledge.whom())) {
                Aircraft now = play.aircraft(knower.name());
                switch (knowledge.means()) {
                    case SPOTTED -> Sight.spot(play, knower.name(), known.name(), 0);
                    case CONTACT ->
                        play.update(now.withRadarState(now.radarState().inContact(known.name())));
                    case DETECTED -> play.update(play.game().sky().detecting(knower.side(), known.name(), WHOLE_GAME));
                }
            }
        }
    }

    /** 20.J. */
    private static void rollForVas(Play play, Aircraft aircraft) {
        Figure<Integer> need = aircraft.card().cockpit().vas();
        if (need.value() > 0 && !aircraft.identity().vas()) {
            Roll roll = Roll.of(aircraft.name(), Purpose.Kind.VAS, Rule.VISUAL_AUGMENTATION)
                    .needing(need, "fitted", "not fitted");
            boolean fitted = need.value() == Roll.FACES || play.makes(roll);
            play.update(play.aircraft(aircraft.name())
                    .withIdentity(aircraft.identity().withVas(fitted)));
        }
    }
}
