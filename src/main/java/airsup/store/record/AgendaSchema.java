package airsup.store.record;

import airsup.dice.Die;
import airsup.dice.Purpose;
import airsup.game.Lists;
import airsup.game.agenda.Agenda;
import airsup.game.agenda.Phase;
import airsup.game.agenda.Task;
import airsup.game.input.Input;
import airsup.game.input.InputOptions;
import airsup.notation.LineParser;
import airsup.notation.Notation;
import java.util.stream.Collectors;

/** How the work that is left in a game-turn stands in a game record. */
final class AgendaSchema {
    private AgendaSchema() {}

    static JsonFields write(Agenda agenda) {
        return new JsonFields()
                .putParts("tasks", agenda.tasks(), AgendaSchema::write)
                .putParts("queued", agenda.queued(), AgendaSchema::write)
                .putTexts("waiting", agenda.waiting().stream().map(Notation::of).toList())
                .putTexts("held", agenda.held().stream().map(Notation::of).toList())
                .putParts("dice", agenda.dice(), AgendaSchema::write)
                .put("shown", agenda.shown())
                .putTexts("waived", agenda.options().waived())
                .putTexts(
                        "stop at",
                        agenda.options().stopAt().stream()
                                .map(JsonFields::word)
                                .sorted()
                                .toList())
                .putTexts("rolled", Lists.map(agenda.rolled(), Agenda.Rolled::key))
                .putParts("decided", agenda.decided(), AgendaSchema::decision);
    }

    static Agenda agenda(JsonFields in) {
        return new Agenda(
                in.parts("tasks", AgendaSchema::task),
                in.parts("queued", AgendaSchema::task),
                in.texts("waiting").stream().map(LineParser::input).toList(),
                Lists.map(in.texts("held"), text -> (Input.Order) LineParser.input(text)),
                in.parts("dice", AgendaSchema::die),
                in.count("shown"),
                new InputOptions(
                        GameSchema.rules(in.texts("waived")),
                        in.texts("stop at").stream()
                                .map(word -> JsonFields.named(word, Phase.class))
                                .collect(Collectors.toUnmodifiableSet())),
                in.texts("rolled").stream().map(AgendaSchema::rolled).toList(),
                in.parts("decided", AgendaSchema::decision));
    }

    private static Agenda.Rolled rolled(String saved) {
        int space = saved.indexOf(' ');
        return new Agenda.Rolled(saved.substring(0, space), Purpose.ofKey(saved.substring(space + 1)));
    }

    private static JsonFields decision(Agenda.Decided decided) {
        return new JsonFields().put("choice", decided.phase()).put("unit", decided.unit());
    }

    private static Agenda.Decided decision(JsonFields in) {
        return new Agenda.Decided(in.constant("choice", Phase.class), in.text("unit"));
    }

    private static JsonFields write(Task task) {
        return new JsonFields()
                .put("do", task.kind())
                .put("unit", task.unit())
                .put("clause", task.clause().map(Notation::of).orElse(""))
                .put("accepted", task.source() == Task.ACCEPTED)
                .put("clause number", Math.max(task.source() + 1, 0));
    }

    private static Task task(JsonFields in) {
        return new Task(
                in.constant("do", Task.Kind.class),
                in.text("unit"),
                in.maybeText("clause")
                        .map(text ->
                                ((Input.Order) LineParser.input(text)).clauses().get(0)),
                in.flag("accepted") ? Task.ACCEPTED : in.number("clause number") - 1);
    }

    static JsonFields write(Die die) {
        return new JsonFields().put("face", die.face()).put("typed", die.typed());
    }

    static Die die(JsonFields in) {
        return new Die(in.number("face"), in.flag("typed"));
    }
}
