package airsup.files;

import airsup.dice.Die;
import airsup.game.Agenda;
import airsup.game.Input;
import airsup.game.Subject;
import airsup.game.Task;
import airsup.game.Tasks;
import airsup.game.Terms;
import airsup.notation.Lines;
import airsup.notation.Notation;
import java.util.stream.Collectors;

/** How the work that is left in a game-turn stands in a game record. */
final class AgendaSchema {
    private AgendaSchema() {}

    static Fields write(Agenda agenda) {
        return new Fields()
                .putParts("tasks", agenda.tasks(), AgendaSchema::write)
                .putParts("queued", agenda.queued(), AgendaSchema::write)
                .putTexts("waiting", agenda.waiting().stream().map(Notation::of).toList())
                .putParts("dice", agenda.dice(), AgendaSchema::write)
                .put("shown", agenda.shown())
                .putTexts("waived", agenda.terms().waived())
                .putTexts(
                        "stop at",
                        agenda.terms().stopAt().stream()
                                .map(Fields::word)
                                .sorted()
                                .toList())
                .putTexts("rolled", agenda.rolled())
                .putParts("decided", agenda.decided(), AgendaSchema::decision);
    }

    static Agenda agenda(Fields in) {
        return new Agenda(
                Tasks.of(in.parts("tasks", AgendaSchema::task)),
                in.parts("queued", AgendaSchema::task),
                in.texts("waiting").stream().map(Lines::input).toList(),
                in.parts("dice", AgendaSchema::die),
                in.number("shown"),
                new Terms(
                        GameSchema.rules(in.texts("waived")),
                        in.texts("stop at").stream()
                                .map(word -> Fields.named(word, Subject.class))
                                .collect(Collectors.toUnmodifiableSet())),
                in.texts("rolled"),
                in.parts("decided", AgendaSchema::decision));
    }

    private static Fields decision(String decided) {
        int space = decided.indexOf(' ');
        return new Fields()
                .put("choice", Subject.valueOf(decided.substring(0, space)))
                .put("unit", decided.substring(space + 1));
    }

    private static String decision(Fields in) {
        return in.constant("choice", Subject.class).name() + " " + in.text("unit");
    }

    private static Fields write(Task task) {
        return new Fields()
                .put("do", task.kind())
                .put("unit", task.unit())
                .put("clause", task.clause().map(Notation::of).orElse(""))
                .put("accepted", task.source() == Task.ACCEPTED)
                .put("clause number", Math.max(task.source() + 1, 0));
    }

    private static Task task(Fields in) {
        return new Task(
                in.constant("do", Task.Kind.class),
                in.text("unit"),
                in.maybeText("clause")
                        .map(text -> ((Input.Order) Lines.input(text)).clauses().get(0)),
                in.flag("accepted") ? Task.ACCEPTED : in.number("clause number") - 1);
    }

    static Fields write(Die die) {
        return new Fields().put("face", die.face()).put("typed", die.typed());
    }

    static Die die(Fields in) {
        return new Die(in.number("face"), in.flag("typed"));
    }
}
