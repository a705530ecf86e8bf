package airsup.session.play;

import airsup.dice.Purpose;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.Viewpoint;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Owed;
import airsup.game.agenda.Phase;
import airsup.game.aircraft.Aircraft;
import airsup.game.report.Refusal;
import airsup.game.report.Remedy;
import airsup.game.report.Report;
import airsup.referee.Referee;
import airsup.rules.Play;
import airsup.rules.scenario.Deployment;
import airsup.rules.scenario.StartOfPlay;
import airsup.secrets.ReportFilter;
import airsup.secrets.Secrets;
import airsup.text.Line;
import airsup.text.Names;
import airsup.text.Words;
import airsup.view.Reply;
import airsup.view.game.BoardView;
import airsup.view.ruling.Detail;
import airsup.view.ruling.Narrator;
import airsup.view.ruling.Summary;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** What the players are shown of a game: all that they read passes through here, and so through Rule 22's filter. */
public final class SecretsFilter {
    private Optional<Viewpoint> chosen = Optional.empty();

    /** Whether no line of the game can have been typed unseen by the other side. */
    private boolean inTheOpen;

    private boolean fixed;

    SecretsFilter(boolean inTheOpen) {
        this.inTheOpen = inTheOpen;
    }

    /** Until the players say, it is nobody's; unless only one side has a player. */
    private Viewpoint viewpoint(Game game) {
        return chosen.orElseGet(() -> {
            List<String> played = game.aircraft().stream()
                    .filter(game::isFlownByPlayers)
                    .map(Aircraft::side)
                    .distinct()
                    .toList();
            return played.size() == 1 && game.sides().size() > 1
                    ? new Viewpoint.Side(played.get(0))
                    : Viewpoint.Shared.NOBODY;
        });
    }

    /** Takes a side's name, both or none. */
    public void turnTo(Game game, String who) {
        if (fixed) {
            throw new Refusal("In a game by mail, the screen shows all that its seat may know.");
        }
        Optional<String> side =
                game.sides().stream().filter(name -> Names.same(name, who)).findFirst();
        chosen = Optional.of(side.<Viewpoint>map(Viewpoint.Side::new).orElseGet(() -> switch (Names.key(who)) {
            case "both", "all" -> Viewpoint.Shared.EVERYBODY;
            case "none", "neither" -> Viewpoint.Shared.NOBODY;
            default ->
                throw new Refusal("Say whose secrets to show: view "
                        + Words.series(Lists.join(game.sides(), List.of("both", "none")), "or") + ".");
        }));
        inTheOpen = false;
    }

    /** For a seat of a game by mail, whose screen nobody else looks at. */
    public void fixOn(Game game, String who) {
        turnTo(game, who);
        fixed = true;
    }

    public boolean hides(Game game) {
        return Secrets.areKept(game) && viewpoint(game) != Viewpoint.Shared.EVERYBODY;
    }

    /** Whether lines must pass the {@link InputGate}. Players who have hidden nothing from each other may type any. */
    public boolean guards(Game game) {
        return hides(game) && !inTheOpen;
    }

    boolean knows(Game game, String side) {
        return !hides(game) || viewpoint(game).knows(side);
    }

    /** Tells the side in view of any fault in its set-up; with none, it turns the screen over to the others. */
    public Reply ready(Game game) {
        Deployment.requireSetUp(game);
        List<String> sides =
                game.sides().stream().filter(side -> knows(game, side)).toList();
        if (sides.isEmpty()) {
            throw new Refusal("Say who is ready: first type view and your side.");
        }
        sides.forEach(side -> Play.objection(game, trial -> StartOfPlay.check(trial, side))
                .ifPresent(fault -> {
                    throw fault;
                }));
        Reply reply = Reply.of(Words.series(sides, "and") + (sides.size() == 1 ? " is" : " are")
                + " ready. When all are, type start.");
        if (fixed || !hides(game)) {
            return reply;
        }
        chosen = Optional.empty();
        return reply.followedBy(notice(game)).withClearsScreen(true);
    }

    Game show(Game game) {
        return hides(game) ? Secrets.seenFrom(game, viewpoint(game)) : game;
    }

    Owed show(Game game, Owed owed) {
        if (!hides(game)) {
            return owed;
        }
        Owed asked = owed instanceof Owed.Decision decision && decision.phase().isAfterFlights()
                ? ownChoices(game).orElse(owed)
                : owed;
        return new ReportFilter(game, game, viewpoint(game)).pass(asked);
    }

    /** What would be asked after the flights if the veiled sides had no shot, for whether they have is a secret. */
    private Optional<Owed> ownChoices(Game game) {
        Game shown = show(game);
        if (!Secrets.hasVeiledInSight(shown)) {
            return Optional.empty();
        }
        Agenda agenda = shown.agenda();
        for (String side : game.sides()) {
            agenda = knows(game, side)
                    ? agenda
                    : agenda.deciding(Phase.LAUNCH, side).deciding(Phase.RADAR, side);
        }
        return Optional.of(Referee.owed(shown.withAgenda(agenda)));
    }

    List<Report> show(Game before, Game after, List<Report> reports) {
        return hides(after)
                ? new ReportFilter(before, after, viewpoint(after))
                        .pass(reports.stream()
                                .filter(report -> !(report instanceof Report.Rolled rolled
                                        && keeperOf(after, rolled.roll()).isPresent()))
                                .toList())
                : reports;
    }

    /** The side whose secret this roll for the set-up is, if the screen may not show it. */
    Optional<String> keeperOf(Game game, Roll roll) {
        return roll.purpose().kind() == Purpose.Kind.SET_UP
                ? game.scenario().keeperOfSetUp().filter(side -> !knows(game, side))
                : Optional.empty();
    }

    /** What happened, and what to do with the counters. */
    List<Line> tell(Detail detail, List<Line> notice, Game before, Game after, List<Report> reports) {
        List<Report> shown = show(before, after, reports);
        List<Line> told = Lists.join(
                notice,
                detail == Detail.BRIEF
                        ? summarize(before, after, shown)
                        : Lists.join(Narrator.tell(show(after), shown), changes(before, after, BoardView.Change.MADE)));
        return told.isEmpty() && after.isInSetUp() && hides(after)
                ? List.of(Line.of("Done. Only that side's view shows it."))
                : told;
    }

    /** Tells in brief, for this screen, reports that have passed no filter. */
    public List<Line> retell(Game before, Game after, List<Report> reports) {
        return summarize(before, after, show(before, after, reports));
    }

    /** The same in brief, from reports that have passed this filter. */
    public List<Line> summarize(Game before, Game after, List<Report> shown) {
        List<Line> moves = changes(before, after, true, (was, now) -> BoardView.changes(was, now, shown));
        int turnBegan = Lists.indexOf(shown, Report.TurnBegan.class::isInstance);
        List<Report> ofNewTurn = turnBegan < 0 ? List.of() : shown.subList(turnBegan, shown.size());
        // Counters that moved only in the old game-turn are put down before the new one is announced.
        int cut = Lists.any(shown, Report.Moved.class::isInstance)
                        && Lists.none(ofNewTurn, Report.Moved.class::isInstance)
                ? shown.size() - ofNewTurn.size()
                : shown.size();
        return Lists.join(
                Lists.join(Summary.tell(show(after), shown.subList(0, cut)), moves),
                Summary.tell(show(after), shown.subList(cut, shown.size())));
    }

    List<Line> changes(Game before, Game after, BoardView.Change change) {
        return changes(
                before, after, change != BoardView.Change.TRIED, (was, now) -> BoardView.changes(was, now, change));
    }

    /** When secrets begin to be kept, counters change their names, and the old ones would give the types away. */
    private List<Line> changes(Game before, Game after, boolean made, BiFunction<Game, Game, List<Line>> moves) {
        if (!Secrets.areKept(before) && !Secrets.areKept(after)) {
            return moves.apply(before, after);
        }
        Game was = show(before);
        Game now = show(after);
        boolean renamed = after.isInSetUp()
                && Secrets.hasVeiledInSight(was) != Secrets.hasVeiledInSight(now)
                && !before.aircraft().isEmpty();
        return Lists.join(
                renamed ? BoardView.board(now) : moves.apply(was, now),
                !made || (hides(before) && viewpoint(before).equals(viewpoint(after))) ? List.of() : notice(after));
    }

    public List<Line> notice(Game game) {
        if (fixed || !hides(game)) {
            return List.of();
        }
        String whose = viewpoint(game) instanceof Viewpoint.Side side ? "Only " + side.name() + "'s" : "Nobody's";
        return List.of(
                Line.of(whose + " secrets are shown. Type view and a side's name while the others look away; view both"
                        + " shows all."));
    }

    /** The aircraft of this name, side or group, as they are shown. */
    public List<Aircraft> addressed(Game game, String who) {
        Game shown = show(game);
        if (shown.all(who).isEmpty() && Secrets.hasForceOutOfSight(shown)) {
            throw unseen(game, who);
        }
        return shown.addressed(who);
    }

    /** While aircraft are out of sight, a name that is one of theirs and a name that is nobody's get this one answer. */
    Refusal unseen(Game game, String who) {
        List<String> views = show(game).aircraft().stream()
                .filter(one -> one.presence().isSecret())
                .map(one -> "view " + one.side())
                .toList();
        return new Refusal("No aircraft that is shown is called " + who
                + ". For one that is set up in secret, first type " + Words.series(views, "or") + ".");
    }

    /** Refuses an aircraft whose card or load is a secret. */
    public static Aircraft open(Aircraft shown) {
        if (shown.identity().veiled()) {
            throw secret(shown, "That would give away a secret of ");
        }
        return shown;
    }

    static Refusal secret(Aircraft veiled, String opening) {
        return new Refusal(
                        veiled.presence().isSecret() ? Rule.SCENARIO : Rule.LIMITED_INTELLIGENCE,
                        opening + veiled.side())
                .withRemedy(new Remedy.View(veiled.side()));
    }
}
