package airsup.session;

import airsup.game.Lists;
import airsup.game.agenda.Owed;
import airsup.game.aircraft.FlightType;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.missile.Missile;
import airsup.game.report.Refusal;
import airsup.notation.LineParser;
import airsup.notation.NotUnderstood;
import airsup.notation.Span;
import airsup.notation.TypedInput;
import airsup.phrasing.Phrasing;
import airsup.phrasing.Reading;
import airsup.phrasing.Roster;
import airsup.store.cards.Nicknames;
import airsup.text.Line;
import airsup.text.Names;
import airsup.text.Page;
import airsup.text.Role;
import airsup.view.Reply;
import airsup.view.ruling.Prompts;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Answers a line in a player's own words by putting it into the manual's, which are what the record keeps. It goes by the
 * game as it is shown. A line that is in the manual's words already never reaches the vocabulary.
 */
final class Interpreter {
    private static final int LONGEST = 300;

    private final Session session;
    private Optional<Nicknames> nicknames = Optional.empty();
    private Optional<String> mended = Optional.empty();

    Interpreter(Session session) {
        this.session = session;
    }

    /** The last line with its typo mended, if it had one. */
    Optional<String> mended() {
        return mended;
    }

    Reply answer(String line) {
        mended = Optional.empty();
        if (line.length() > LONGEST || session.isAsking()) {
            return session.inManualWords(line, Optional.empty());
        }
        Optional<Command<?>.Call> call = call(line);
        if (call.isPresent()
                && call.get().isLoose()
                && phrasing().read(line) instanceof Reading.Understood plain
                && differs(line, plain.line())) {
            return answerAs(plain.line());
        }
        Reply reply = session.inManualWords(line, call);
        return reply.refusal().filter(refusal -> mayBeMisread(line, refusal)).isPresent() && !reply.badFile()
                ? reread(line, reply)
                : reply;
    }

    private static Optional<Command<?>.Call> call(String line) {
        try {
            return Commands.maybeRead(line);
        } catch (Refusal toldWhenAnswered) {
            return Optional.empty();
        }
    }

    /** A refusal that cites a rule has understood the line, unless it took a word for a store, or for an FP. */
    private static boolean mayBeMisread(String line, Refusal refusal) {
        // "Choose military power" is an order, and no part of the set-up.
        if (refusal.rule().isEmpty() || begins(line, "choose")) {
            // Bare numbers are dice.
            return !line.matches("[\\d, ]+");
        }
        return order(line)
                .filter(order -> order.unit().filter(Missile::isName).isEmpty())
                .filter(order -> Lists.any(order.clauses(), Interpreter::isDoubtful))
                .isPresent();
    }

    private static boolean begins(String line, String command) {
        return line.strip().split("\\s", 2)[0].equalsIgnoreCase(command);
    }

    /** No VFP of an aircraft gains three levels or loses four, so D4 means a whole dive. */
    private static boolean isDoubtful(Clause clause) {
        return clause instanceof Clause.Jettison
                || (clause instanceof Clause.Lettered fp
                        && (fp.letters().levels() > FlightType.ZOOM_CLIMB.mostLevels()
                                || -fp.letters().levels() > FlightType.VERTICAL_DIVE.mostLevels()));
    }

    private static Optional<Input.Order> order(String line) {
        return Commands.maybeRead(line).map(call -> call.arguments()).orElse(null) instanceof TypedInput typed
                        && typed.input() instanceof Input.Order order
                ? Optional.of(order)
                : Optional.empty();
    }

    private static boolean differs(String line, String plain) {
        Optional<Input.Order> typed = order(line);
        return typed.isPresent() ? !typed.equals(order(plain)) : !line.strip().equalsIgnoreCase(plain);
    }

    /** A name that is nobody's, such as F4-2 or Z, can also be read as the letters of a flight. */
    private static boolean losesName(String line, String plain) {
        return line.matches("\\s*(\\p{L}+\\d*-\\d+|\\p{L})\\s*:.*")
                && order(plain).filter(order -> order.unit().isEmpty()).isPresent();
    }

    private Phrasing phrasing() {
        nicknames =
                nicknames.or(() -> Optional.of(new Nicknames(session.corrector().yamlBox())));
        List<String> due = session.owed().orElse(null) instanceof Owed.Decision asked ? asked.who() : List.of();
        return new Phrasing(new Roster(session.game(), due, nicknames.orElseThrow()::cards));
    }

    private Reply answerAs(String plain) {
        Reply reply = session.inManualWords(plain, Optional.empty());
        // The mark would count the columns of a line that was not typed.
        return reply.withText(Lists.join(List.of(new Line(Role.ECHO, "= ", 2, plain)), reply.text()))
                .withMark(Optional.empty());
    }

    private Reply reread(String line, Reply refused) {
        Phrasing phrasing = phrasing();
        Reading reading = session.isDieOwed() && phrasing.dice(line) instanceof Reading.Understood faces
                ? faces
                : phrasing.read(line);
        if (reading instanceof Reading.Understood plain) {
            return differs(line, plain.line()) && !losesName(line, plain.line()) ? answerAs(plain.line()) : refused;
        }
        boolean command = Commands.named(LineParser.tokens(line)).isPresent();
        Optional<String> renamed = command ? setUp(line, phrasing).or(() -> lookUp(line, phrasing)) : Optional.empty();
        if (renamed.isPresent()) {
            return answerAs(renamed.get());
        }
        // The manual's parser knows more of a command's own words, and of a name that is nobody's.
        boolean told = refused.mark().isPresent() && (!command || reading instanceof Reading.Question);
        return mending(line, reading, phrasing, command)
                .or(() -> Optional.of(reading).filter(any -> told))
                .flatMap(fault -> explained(line, fault, refused))
                .map(reply -> session.isDieOwed()
                        ? reply.followedBy(Prompts.question(session.current().shownOwed()))
                        : reply)
                .orElse(refused);
    }

    /** A line that places or chooses aircraft by their nickname. The word after the command is a name or a side. */
    private static Optional<String> setUp(String line, Phrasing phrasing) {
        boolean chooses = begins(line, "choose");
        return Optional.of(line)
                .filter(any -> chooses || begins(line, "place"))
                .map(any -> phrasing.withCardNames(line, place -> place == 2 || (chooses && place > 2)))
                .filter(plain -> !Names.same(plain, line));
    }

    /** A look-up in the manual's words but for its nicknames, or for the clauses after its colon. */
    private Optional<String> lookUp(String line, Phrasing phrasing) {
        int colon = line.lastIndexOf(": ") + 1;
        String head = phrasing.withCardNames(colon > 0 ? line.substring(0, colon) : line, place -> true);
        String clauses = colon > 0 && phrasing.clauses(line.substring(colon)) instanceof Reading.Understood plain
                ? " " + plain.line()
                : colon > 0 ? line.substring(colon) : "";
        return Optional.of(head + clauses)
                .filter(plain -> !Names.same(plain, line))
                .filter(plain -> Commands.maybeRead(plain)
                        .filter(call -> call.command().effect() == Effect.SHOWS)
                        .isPresent());
    }

    private static Optional<Reading> mending(String line, Reading reading, Phrasing phrasing, boolean command) {
        if (reading instanceof Reading.UnknownWord unknown && !Commands.words().contains(unknown.word())) {
            return phrasing.mend(line, unknown.word())
                    .or(() -> mendedCommand(line)
                            .filter(typo -> command || typo.word().equalsIgnoreCase(unknown.word())));
        }
        return command && !(reading instanceof Reading.Question)
                ? mendedCommand(line).map(Reading.class::cast)
                : Optional.empty();
    }

    /** With the word that the manual's parser suggests, if the line then reads to its end. */
    private static Optional<Reading.Mended> mendedCommand(String line) {
        try {
            Commands.read(line);
            return Optional.empty();
        } catch (NotUnderstood malformed) {
            Span where = malformed.where();
            UnaryOperator<String> with = word -> line.substring(0, where.from()) + word + line.substring(where.to());
            return malformed
                    .meant()
                    .filter(word -> Commands.maybeRead(with.apply(word)).isPresent())
                    .map(word -> new Reading.Mended(line.substring(where.from(), where.to()), word, with.apply(word)));
        }
    }

    /** Empty where the manual's parser has said it better, by blaming a word in the middle of a clause. */
    private Optional<Reply> explained(String line, Reading fault, Reply refused) {
        if (fault instanceof Reading.Mended typo) {
            mended = Optional.of(typo.line());
            Refusal refusal =
                    new Refusal("\"" + typo.word() + "\" is not understood. Did you mean " + typo.meant() + "?");
            return Optional.of(Reply.refused(refusal.withRemedy(typo.line()), span(line, typo.word()))
                    .followedBy(List.of(Line.of("Enter takes that line."))));
        } else if (fault instanceof Reading.Question question) {
            Page choices = new Page();
            question.choices().forEach(choice -> choices.indented(Role.SUGGESTION, 2, choice));
            return Optional.of(Reply.refused(new Refusal(Line.withOrders(question.text())), Optional.empty())
                    .followedBy(choices.lines()));
        } else if (fault instanceof Reading.UnknownWord unknown) {
            Refusal refusal = new Refusal("\"" + unknown.word() + "\" is not understood. Type help for examples.");
            return Optional.of(Reply.refused(refusal, span(line, unknown.word())));
        }
        List<String> words = ((Reading.NoClause) fault).words();
        Refusal refusal =
                new Refusal("\"" + String.join(" ", words) + "\" is no order or question. Type help for examples.");
        Optional<Span> start = words.stream().findFirst().flatMap(word -> span(line, word));
        return start.filter(first -> refused.mark().orElseThrow().from() <= first.from())
                .map(first -> Reply.refused(refusal, start));
    }

    private static Optional<Span> span(String line, String word) {
        int from = Phrasing.place(line, word);
        return from < 0 ? Optional.empty() : Optional.of(new Span(from, from + word.length()));
    }
}
