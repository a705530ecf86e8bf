package airsup.session.lessons;

import airsup.command.Mode;
import airsup.dice.Rule;
import airsup.game.Lists;
import airsup.game.input.Input;
import airsup.notation.Notation;
import airsup.notation.TypedInput;
import airsup.session.Command;
import airsup.session.Commands;
import airsup.session.Effect;
import airsup.session.Session;
import airsup.session.play.GameCommands;
import airsup.text.Line;
import airsup.text.Names;
import airsup.text.Role;
import airsup.view.Help;
import airsup.view.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Teaches the order language a step at a time. In its text, each step is some lines to read and then one to type. */
public final class Tutorial implements Mode {
    private static final String TYPE = "> ";

    private final Session session;
    private final Deque<Step> steps = new ArrayDeque<>();
    private boolean left;

    /** The last step has no line. */
    private record Step(List<String> text, String line) {}

    private Tutorial(Session session) {
        this.session = session;
        List<String> text = new ArrayList<>();
        for (String line : Help.file("tutorial")) {
            if (line.startsWith(TYPE)) {
                steps.add(new Step(List.copyOf(text), line.substring(TYPE.length())));
                text.clear();
            } else {
                text.add(line);
            }
        }
        steps.add(new Step(text, ""));
    }

    /** Gives the first step. */
    public static Reply begin(Session session) {
        Tutorial tutorial = new Tutorial(session);
        session.enter(tutorial);
        return Reply.of(tutorial.lesson());
    }

    /** Its lines were written for the stand-ins, and it promises to need no box. */
    @Override
    public boolean allowsFigureQuestions() {
        return left;
    }

    @Override
    public boolean isOver() {
        return left || line().isEmpty();
    }

    @Override
    public Optional<String> lineForEnter() {
        return Optional.of(line());
    }

    private String line() {
        return steps.getFirst().line;
    }

    private List<Line> lesson() {
        return Lists.join(
                Line.verbatim(steps.getFirst().text),
                isOver() ? List.of() : List.of(Line.of(Role.SUGGESTION, "Type:  " + line())));
    }

    /** Any spelling of the line will do. Other lines may be looked at, but are not played: the lessons need their game. */
    @Override
    public Reply answer(String typed, Function<String, Reply> beneath) {
        Optional<Command<?>.Call> call = Commands.maybeRead(typed);
        if (call.map(Tutorial::gist).equals(Optional.of(gist(Commands.read(line()))))) {
            // One lesson is a refusal, so only a wrong name holds the tutorial up.
            Reply reply = beneath.apply(typed);
            if (reply.refusal()
                    .filter(refusal ->
                            refusal.rule().isEmpty() || refusal.rule().get() == Rule.SEQUENCE_OF_PLAY)
                    .isPresent()) {
                return reply;
            }
            session.autosave().passOver(session.current().history());
            steps.removeFirst();
            return reply.withRefusal(Optional.empty()).commentedOn(lesson());
        }
        List<Line> reminder =
                List.of(Line.of(Role.VERBATIM, "To go on with the tutorial, press Enter or type:  " + line()));
        if (call.isEmpty() || call.get().command().effect().onlyShows()) {
            return beneath.apply(typed).commentedOn(reminder);
        } else if (call.get().command().equals(GameCommands.QUIT)) {
            return beneath.apply(typed);
        } else if (call.get().command().effect() == Effect.BEGINS) {
            return leaveFor(typed, beneath);
        }
        return (call.get().arguments() instanceof TypedInput give && give.input() instanceof Input.Order
                        ? beneath.apply("try " + typed)
                        : Reply.of("That is not played here."))
                .commentedOn(reminder);
    }

    /** To begin another game ends the tutorial, unless the line is refused. */
    private Reply leaveFor(String typed, Function<String, Reply> beneath) {
        left = true;
        Reply reply = beneath.apply(typed);
        left = reply.isAccepted();
        return reply;
    }

    private static String gist(Command<?>.Call call) {
        return Names.key(
                call.arguments() instanceof TypedInput give
                        ? give.tried()
                                + Notation.of(give.input() instanceof Input.Order order ? order.to("it") : give.input())
                        : call.command().name() + " " + call.arguments());
    }
}
