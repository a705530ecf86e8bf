package airsup.selfplay;

import airsup.board.Direction;
import airsup.board.Hand;
import airsup.board.Label;
import airsup.board.PlayArea;
import airsup.board.Position;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Snapshot;
import airsup.game.agenda.Owed;
import airsup.game.aircraft.Load;
import airsup.game.input.Input;
import airsup.game.report.Report;
import airsup.game.scenario.Forces;
import airsup.game.scenario.Scenario;
import airsup.pilot.opponent.Opponent;
import airsup.pilot.opponent.Pilot;
import airsup.rules.scenario.Loadouts;
import airsup.session.simulate.SelfPlay;
import airsup.view.game.Tally;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Games between equal aircraft with equal pilots. Each seed is played twice, with the seats swapped, and the seeds
 * go through every start with every type.
 *
 * @param missiles whether Rules 1 to 21 are in play, with the missiles of each type's typical load
 */
record Duels(boolean missiles, Lineup lineup) {
    static final Duels GUNS = new Duels(false, Lineup.SINGLES);
    static final Duels MISSILES = new Duels(true, Lineup.SINGLES);
    static final Duels GUN_PAIRS = new Duels(false, Lineup.PAIRS);
    static final Duels MISSILE_PAIRS = new Duels(true, Lineup.PAIRS);
    static final Duels GUN_SECTIONS = new Duels(false, Lineup.SECTIONS);
    static final Duels MISSILE_SECTIONS = new Duels(true, Lineup.SECTIONS);

    /** The benchmarks play the games from 0 up, and tuning those from here up. */
    static final int FIRST_FOR_TUNING = 1_200_000;

    private static final List<String> TYPES = List.of("F-4E", "MiG-21MF", "F-16A", "MiG-29");

    enum Lineup {
        SINGLES("one against one", "G-2", "pass offset abeam"),
        /** Each side has a second aircraft, two hexes behind the first. */
        PAIRS("two against two from G-2's starts", "G-2", "pass offset abeam"),
        SECTIONS("two against two from G-4's starts", "G-4", "sandwich trail neutral");

        private final String title;
        private final String scenario;
        private final String starts;

        Lineup(String title, String scenario, String starts) {
            this.title = title;
            this.scenario = scenario;
            this.starts = starts;
        }

        String start(int seed) {
            List<String> all = List.of(starts.split(" "));
            return all.get(seed % all.size());
        }
    }

    /** How some games went for the challenger. */
    record Score(int won, int lost, int drawn) {
        static final Score NONE = new Score(0, 0, 0);

        Score plus(Score other) {
            return new Score(won + other.won, lost + other.lost, drawn + other.drawn);
        }

        int games() {
            return won + lost + drawn;
        }

        @Override
        public String toString() {
            return "won " + won + ", lost " + lost + ", drew " + drawn + ": "
                    + Tally.share(won, Math.max(1, won + lost)) + " of those decided, "
                    + Tally.share(won, Math.max(1, games())) + " of all";
        }
    }

    /** The same, and for those games alone in which nobody was hit before his first flight. */
    record Scores(Score all, Score unambushed) {
        static final Scores NONE = new Scores(Score.NONE, Score.NONE);

        Scores plus(Scores other) {
            return new Scores(all.plus(other.all), unambushed.plus(other.unambushed));
        }
    }

    Scores play(int first, int count, Pilot challenger, IntFunction<Pilot> holders) {
        return IntStream.range(first, first + count)
                .parallel()
                .mapToObj(number -> scores(number, challenger, holders.apply(number)))
                .reduce(Scores.NONE, Scores::plus);
    }

    Scores scores(int number, Pilot challenger, Pilot holder) {
        Ambush ambush = new Ambush();
        Score score = Games.winner(play(number, challenger, holder, ambush))
                .map(side -> side.equals(challengersSide(number)) ? new Score(1, 0, 0) : new Score(0, 1, 0))
                .orElse(new Score(0, 0, 1));
        return new Scores(score, ambush.happened ? Score.NONE : score);
    }

    /** Watches for a hit on an aircraft of either side that has yet to make its first flight. */
    private static final class Ambush implements SelfPlay.Witness {
        boolean happened;

        @Override
        public void played(Optional<Input> input, Snapshot after, Owed owed, List<Report> reports) {
            happened |= after.game().turn() == 1
                    && Lists.any(
                            after.game().aircraft(),
                            aircraft -> aircraft.damage().weight() > 0
                                    && aircraft.flight().isEmpty());
        }
    }

    private static String challengersSide(int number) {
        return number % 2 == 0 ? "blue" : "red";
    }

    Game play(int number, Pilot challenger, Pilot holder, SelfPlay.Witness witness) {
        int seed = number / 2;
        String type = TYPES.get(seed % TYPES.size());
        Scenario scenario = Games.box().scenario(lineup.scenario);
        Scenario.Setup start = scenario.setup(lineup.start(seed));
        List<Scenario.Unit> leaders = Lists.map(
                start.units(),
                unit -> unit.withType(type)
                        .withIdentity(unit.identity().withPilot(Optional.empty()))
                        .withStores(Optional.of(missiles ? missilesOf(type) : List.of())));
        // The scenario wants one type from each bloc, and gives their pilots different initiative.
        Scenario.Setup equal = start.withForces(Forces.FIXED)
                .withUnits(
                        lineup == Lineup.PAIRS
                                ? Lists.join(leaders, Lists.map(leaders, leader -> wingman(start.area(), leader)))
                                : leaders)
                .withRules(missiles ? Rule.chaptersThrough(21) : start.rules());
        return SelfPlay.play(
                Games.box(),
                new Scenario(scenario.id(), scenario.title(), "", scenario.source(), List.of(equal)),
                seed,
                List.of(),
                new Opponent(
                        aircraft -> Optional.of(aircraft.side().equals(challengersSide(number)) ? challenger : holder)),
                witness);
    }

    private static Scenario.Unit wingman(PlayArea area, Scenario.Unit leader) {
        Direction back = area.direction(leader.facing()).turned(Hand.R, 6);
        Position behind =
                area.locate(leader.label()).orElseThrow().plus(back.step().times(2));
        return leader.withLabel(Label.parse(area.label(behind)).orElseThrow());
    }

    private static List<Load.Request> missilesOf(String type) {
        return Lists.filter(
                Loadouts.typical(Games.box().aircraft(type)),
                request -> Games.box().store(request.store()).missile().isPresent());
    }

    @Override
    public String toString() {
        return lineup.title + ", " + (missiles ? "missiles" : "guns");
    }
}
