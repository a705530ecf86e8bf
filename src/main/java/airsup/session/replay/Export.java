package airsup.session.replay;

import airsup.dice.DiceState;
import airsup.dice.Die;
import airsup.dice.Rule;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.report.Refusal;
import airsup.game.report.Remedy;
import airsup.secrets.Secrets;
import airsup.session.Command;
import airsup.session.Commands;
import airsup.session.Session;
import airsup.session.figures.CorrectionScript;
import airsup.session.mail.Account;
import airsup.session.play.DiceCommands;
import airsup.session.play.Match;
import airsup.session.play.Notes;
import airsup.session.review.Review;
import airsup.store.BadFile;
import airsup.store.FileNames;
import airsup.store.Home;
import airsup.store.cards.Corrections;
import airsup.store.record.History;
import airsup.text.Line;
import airsup.text.Page;
import airsup.text.Role;
import airsup.text.TypedLine;
import airsup.view.Reply;
import airsup.view.game.BoardView;
import airsup.view.game.LogSheet;
import airsup.view.picture.Poster;
import airsup.view.picture.ReplayPage;
import airsup.view.picture.Step;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A game written out for others: as an account, a picture, a page that steps through it, or a script that plays it. */
public final class Export {
    private static final String REVIEW = "Review";
    private static final String DISCLOSURES = "Dice and undos";

    private final Match match;
    private final Turns turns;
    private final Consumer<String> progress;
    private final boolean guarded;
    private final List<String> disclosures;

    private Export(Match match, Turns turns, Consumer<String> progress) {
        this.progress = progress;
        this.match = match;
        this.turns = turns;
        this.guarded = match.filter().hides(match.game());
        this.disclosures = Disclosures.of(match.history(), guarded);
    }

    /** Takes what {@link ExportRequest} reads. */
    public static Reply of(Session session, String asked) {
        return session.withProgress(progress -> of(session.current(), session.home(), asked, progress));
    }

    public static Reply of(Match match, Home home, String asked, Consumer<String> progress) {
        ExportRequest request = ExportRequest.parse(asked);
        if (request.turns().first() > Turns.of(match.game())) {
            throw new Refusal(
                    "The game has not reached game-turn " + request.turns().first() + ".");
        }
        Export export = new Export(match, request.turns(), progress);
        if (request.file().isEmpty()) {
            return Reply.of(Line.verbatim(export.lines(request.form())));
        }
        Path file = FileNames.one(request.file().get());
        home.requireMayWrite(file);
        write(file, export.bytes(request.form()));
        return Reply.of(List.of(Line.of(Role.VERBATIM, "Wrote " + file)));
    }

    private byte[] bytes(ExportRequest.Form form) {
        return form == ExportRequest.Form.PNG
                ? poster().png()
                : (String.join(System.lineSeparator(), lines(form)) + System.lineSeparator())
                        .getBytes(StandardCharsets.UTF_8);
    }

    private List<String> lines(ExportRequest.Form form) {
        return switch (form) {
            case TEXT -> account(false);
            case MARKDOWN -> account(true);
            case SCRIPT -> guardedScript();
            case SVG -> poster().svg().lines().toList();
            case HTML -> page().html().lines().toList();
            case PNG -> throw new Refusal("A PNG needs a file, as in export board.png.");
        };
    }

    /** Of the last game-turn that was asked for. */
    private Poster poster() {
        int turn = Math.min(turns.last(), Turns.of(match.game()));
        List<Step> steps = steps(new Turns(turn, turn));
        return new Poster(steps.get(steps.size() - 1).scene(), disclosures);
    }

    private ReplayPage page() {
        // First, as it tells of its progress in playing the game over, which the steps then need not do again.
        List<Line> review = Review.inFull(match, turns, progress);
        return new ReplayPage(steps(turns))
                .withSection(REVIEW, review)
                .withSection("Notes", Notes.of(match, turns))
                .withSection(DISCLOSURES, Lists.map(disclosures, Line::of))
                .withLogSheets(match.shown(), turns::hold);
    }

    private List<Step> steps(Turns wanted) {
        List<Step> steps = Story.of(match, wanted);
        if (steps.isEmpty()) {
            throw new Refusal("The record has nothing of those game-turns that may be shown.");
        }
        return steps;
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.createFile(file);
            try {
                Files.write(file, bytes);
            } catch (IOException failure) {
                // Half an export would pass for a whole one, and would block the name.
                Files.delete(file);
                throw failure;
            }
        } catch (FileAlreadyExistsException taken) {
            throw new BadFile(file, "it exists already, and is left as it is. Name a new file.");
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private List<String> guardedScript() {
        if (guarded) {
            throw new Refusal(Rule.LIMITED_INTELLIGENCE, "A script would give away every side's secrets")
                    .withRemedy(new Remedy.View("both"));
        }
        if (turns.first() > 1) {
            throw new Refusal(
                    "A script plays from the start, so it can only stop early, as in turns 1-" + turns.last() + ".");
        }
        List<History.Entry> entries = match.history().standing().stream()
                .takeWhile(entry -> Turns.of(entry.after().game()) <= turns.last())
                .toList();
        DiceState now = entries.get(entries.size() - 1).after().diceState();
        return Stream.of(
                        Lists.map(disclosures, sentence -> "# " + TypedLine.clean(sentence)),
                        script(entries).stream().flatMap(List::stream).toList(),
                        now.asks() ? List.<String>of() : List.of("dice auto"),
                        now.attacksOnly() ? List.of("dice table attacks") : List.<String>of(),
                        queuing(now.queue()))
                .flatMap(List::stream)
                .toList();
    }

    /** For each line that stands, the lines that do the same. They give its dice, for a seed would tell those to come. */
    static List<List<String>> script(List<History.Entry> standing) {
        List<List<String>> script = new ArrayList<>();
        Corrections before = Corrections.NONE;
        boolean secret =
                Lists.any(standing, entry -> Secrets.areKept(entry.after().game()));
        for (History.Entry entry : standing) {
            boolean stops = isStopped(standing, script.size());
            List<String> lines = new ArrayList<>(queuing(Lists.map(entry.dice(), Die::face)));
            if (script.isEmpty()) {
                lines.addAll(
                        0,
                        Lists.join(
                                Lists.join(List.of("dice table"), play(entry, stops)),
                                secret ? List.of("view both") : List.of()));
                lines.addAll(CorrectionScript.making(CorrectionScript.of(entry).all()));
            } else if (entry.mail().isEmpty()) {
                lines.addAll(CorrectionScript.inPlaceOf(entry, before)
                        .or(() -> SeatingScript.inPlaceOf(
                                standing.get(script.size() - 1).after().game(), entry))
                        .orElseGet(() -> play(entry, stops)));
            }
            script.add(lines);
            before = CorrectionScript.of(entry);
        }
        return script;
    }

    /** Whether the line stopped, at once or after dice that were then typed for it. */
    private static boolean isStopped(List<History.Entry> standing, int index) {
        return standing.get(index).stopped()
                || standing.subList(index + 1, standing.size()).stream()
                        .filter(later ->
                                later.mail().isEmpty() && Notes.told(later).isEmpty())
                        .takeWhile(later -> Commands.maybeRead(TypedLine.clean(later.line()))
                                .filter(call -> DiceCommands.COMMANDS.contains(call.command()))
                                .isPresent())
                        .anyMatch(History.Entry::stopped);
    }

    private static List<String> queuing(List<Integer> faces) {
        return faces.isEmpty() ? List.of() : List.of("dice " + String.join(" ", Lists.map(faces, Object::toString)));
    }

    /** A record may have been edited by an opponent, so a line that would touch a file is never passed on to be run. */
    private static List<String> play(History.Entry entry, boolean stops) {
        String line = TypedLine.clean(entry.line()).strip();
        Command<?> command = Commands.maybeRead(line)
                .orElseThrow(() -> new Refusal("The record holds a line that is not understood: " + line))
                .command();
        if (!command.effect().changesGame() || command.effect().touchesFiles()) {
            throw new Refusal("The record holds a line that is no part of a game: " + line);
        }
        if (DiceCommands.COMMANDS.contains(command)) {
            return List.of();
        }
        return stops ? List.of("stops on", line, "stops off") : List.of(line);
    }

    private List<String> account(boolean markdown) {
        Game game = match.shown();
        Map<String, List<Line>> sections = new LinkedHashMap<>();
        int turn = 0;
        for (History.Entry entry : match.history().standing()) {
            // While secrets are kept, the set-up and the typed lines are among them.
            if (turns.hold(turn) && (turn > 0 || !guarded)) {
                List<Line> section = sections.computeIfAbsent(
                        turn == 0 ? "Set-up" : "Game-turn " + turn, unused -> new ArrayList<>());
                section.addAll(guarded ? entry.report() : Notes.told(entry).orElseGet(() -> exchange(entry)));
            }
            turn = Turns.of(entry.after().game());
        }
        if (!disclosures.isEmpty()) {
            sections.put(DISCLOSURES, Lists.map(disclosures, Line::of));
        }
        if (turns.hold(turn)) {
            sections.put("The board", BoardView.board(game));
        }
        sections.put(
                "Log sheets",
                game.aircraft().stream()
                        .filter(aircraft -> !aircraft.identity().veiled())
                        .flatMap(aircraft -> LogSheet.of(game, aircraft, turns::hold).stream())
                        .toList());
        List<String> lines = new ArrayList<>(List.of((markdown ? "# " : "") + "A game of Air Superiority"));
        sections.forEach((heading, text) -> {
            lines.addAll(
                    List.of("", markdown ? "## " + heading : heading, markdown ? "" : "-".repeat(heading.length())));
            lines.addAll(markdown ? fenced(Line.printed(text)) : Line.printed(text));
        });
        return lines;
    }

    private static List<Line> exchange(History.Entry entry) {
        Page page = new Page();
        Account.typed(entry).ifPresent(line -> page.hanging("> ", line));
        return page.all(Account.told(entry)).lines();
    }

    /** The fence is longer than any in the text, so no name or note can close it and become markup. */
    private static List<String> fenced(List<String> text) {
        String fence = "```";
        while (String.join("\n", text).contains(fence)) {
            fence += "`";
        }
        return Lists.plus(Lists.join(List.of(fence), text), fence);
    }
}
