package airsup.session.replay;

import airsup.board.Pose;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.game.report.Report;
import airsup.pilot.Interruption;
import airsup.session.mail.Account;
import airsup.session.play.Match;
import airsup.session.play.Moments;
import airsup.session.play.Notes;
import airsup.store.record.History;
import airsup.text.Line;
import airsup.text.Role;
import airsup.text.Words;
import airsup.view.map.Counter;
import airsup.view.picture.Scene;
import airsup.view.picture.Shot;
import airsup.view.picture.Step;
import airsup.view.ruling.Narrator;
import airsup.view.ruling.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Divides a recorded game into the steps of a replay, as far as the match's screen may show it. */
final class Story {
    private final List<Step> steps = new ArrayList<>();

    // Of the game-turn under way: where each unit's latest move led, the missiles with their paths, and the shots.
    private final Map<String, Pose> moved = new HashMap<>();
    private final Map<String, Counter> missiles = new LinkedHashMap<>();
    private final List<Shot> shots = new ArrayList<>();

    // Of the step under way.
    private final List<Report> untold = new ArrayList<>();
    private final List<Line> account = new ArrayList<>();
    private Optional<Game> latest = Optional.empty();
    private String title = "";
    private List<String> movers = List.of();
    private int earlierShots;

    private Story() {}

    static List<Step> of(Match match, Turns turns) {
        Story story = new Story();
        Moments moments = new Moments(match);
        List<History.Entry> entries = match.history().standing();
        for (int i = 0; i < entries.size(); i++) {
            Interruption.check();
            History.Entry entry = entries.get(i);
            History.Entry before = entries.get(Math.max(0, i - 1));
            Game after = entry.after().game();
            if (moments.mayShow(after) && turns.overlap(before.after().game(), after)) {
                boolean guarded = match.filter().hides(match.game());
                Optional<List<Line>> note = guarded ? Optional.empty() : Notes.told(entry);
                story.add(
                        moments.of(before.after(), entry),
                        guarded || i == 0 || note.isPresent()
                                ? List.of()
                                : Account.typed(entry).map(line -> Line.of(Role.SUGGESTION, "> " + line)).stream()
                                        .toList(),
                        i == 0 ? List.of(Line.of(after.scenario().briefing())) : note.orElse(Account.told(entry)));
            }
        }
        if (story.latest.isEmpty()) {
            story.add(new Moments.Moment(match.shown(), List.of()), List.of());
        }
        story.endStep();
        return Lists.filter(story.steps, step -> turns.hold(step.turn()));
    }

    /** A line that made no report, such as a note, or that cannot be played over, is told as it was recorded. */
    private void add(List<Moments.Moment> line, List<Line> typed, List<Line> recorded) {
        add(line.get(0), line.size() == 1 ? Lists.join(typed, recorded) : typed);
        Lists.rest(line).forEach(moment -> add(moment, List.of()));
    }

    private void add(Moments.Moment moment, List<Line> text) {
        Game game = moment.game();
        divide(game);
        if (!text.isEmpty()) {
            tell();
            account.addAll(text);
        }
        for (Report report : moment.reports()) {
            follow(report, game);
        }
        untold.addAll(moment.reports());
        for (Missile missile : game.sky().missiles()) {
            Counter counter = Counter.of(missile);
            // While a die is owed, the position is older than the moves that have been reported.
            boolean followed = moved.containsKey(missile.name());
            missiles.merge(missile.name(), counter, (old, now) -> followed ? old : now);
        }
        latest = Optional.of(game);
    }

    /** Begins a step if a game-turn, a flight or a missile is new. */
    private void divide(Game game) {
        Optional<Game> sameTurn = latest.filter(old -> Turns.of(old) == Turns.of(game));
        List<String> flown = sameTurn.map(Story::flying).orElse(List.of());
        List<String> flying = Lists.filter(flying(game), name -> !flown.contains(name));
        List<String> launchers = game.sky().missiles().stream()
                .filter(missile -> !missiles.containsKey(missile.name()))
                .map(Missile::launcher)
                .distinct()
                .toList();
        if (sameTurn.isPresent() && flying.isEmpty() && launchers.isEmpty()) {
            return;
        }
        endStep();
        if (sameTurn.isEmpty()) {
            moved.clear();
            shots.clear();
            missiles.clear();
            latest.ifPresent(old -> old.sky()
                    .missiles()
                    .forEach(missile ->
                            missiles.put(missile.name(), Counter.of(missile).withPath(List.of()))));
        }
        earlierShots = shots.size();
        movers = flying;
        if (!flying.isEmpty()) {
            title = Words.series(flying, "and") + (flying.size() == 1 ? " flies" : " fly");
        } else if (sameTurn.isPresent()) {
            title = Words.series(launchers, "and") + (launchers.size() == 1 ? " launches" : " launch");
        } else {
            title = game.isInSetUp() ? "The starting position" : "The game-turn begins";
        }
    }

    private static List<String> flying(Game game) {
        return game.aircraft().stream()
                .filter(one -> one.flight()
                        .filter(flight -> flight.isDone() || flight.fpsFlown() > 0)
                        .isPresent())
                .map(Aircraft::name)
                .toList();
    }

    /** A missile's last path, and the place of a shot, are gone from the position by the time that it is recorded. */
    private void follow(Report report, Game game) {
        if (report instanceof Report.Moved move) {
            Pose pose = move.move().pose();
            moved.put(move.unit(), pose);
            missiles.computeIfPresent(move.unit(), (name, missile) -> missile.movedTo(pose));
        } else if (report instanceof Report.Rolled rolled && Shot.isOne(rolled.roll())) {
            whereIs(rolled.roll().unit(), game)
                    .flatMap(from ->
                            whereIs(rolled.roll().purpose().subject(), game).map(to -> new Shot(rolled, from, to)))
                    .ifPresent(shots::add);
        }
    }

    private Optional<Pose> whereIs(String unit, Game game) {
        return Optional.ofNullable(moved.get(unit))
                .or(() -> Optional.ofNullable(missiles.get(unit)).map(Counter::pose))
                .or(() -> latest.orElse(game).find(unit).map(Aircraft::pose));
    }

    private void tell() {
        latest.ifPresent(game -> {
            account.addAll(Narrator.tell(game, Lists.filter(untold, Report.Ordered.class::isInstance)));
            account.addAll(Summary.tell(game, untold));
        });
        untold.clear();
    }

    private void endStep() {
        tell();
        latest.ifPresent(game -> steps.add(new Step(
                title,
                movers,
                new Scene(game, List.copyOf(missiles.values()), List.copyOf(shots)),
                List.copyOf(shots.subList(earlierShots, shots.size())),
                List.copyOf(account))));
        account.clear();
    }
}
