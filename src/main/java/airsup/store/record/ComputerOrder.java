package airsup.store.record;

import airsup.game.agenda.Phase;
import airsup.game.input.Input;
import airsup.notation.LineParser;
import airsup.notation.NotUnderstood;
import airsup.notation.Notation;
import airsup.pilot.opponent.Advice;
import airsup.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that the program chose in the course of a line: a pilot's order, or a segment of a missile that it flies.
 * The record keeps these, so that a line plays over at once, and the same, whatever a later release would choose.
 *
 * @param asked the question that it answered
 */
public record ComputerOrder(Phase asked, Advice advice) {
    /** Version 1 kept the pilots' orders only among the rows of an entry's report, each after this lead. */
    private static final String LEAD = "computer> ";

    /** An order that was too long for one row went on in rows that are indented by the width of the lead. */
    private static final String GOES_ON = " {" + LEAD.length() + "}\\S.*";

    /** A segment stands as an order to its missile. */
    public static ComputerOrder of(Input.Steered segment) {
        Input.Order order = new Input.Order(Optional.of(segment.missile()), segment.clauses(), false);
        return new ComputerOrder(Phase.MISSILE_FLIGHT, new Advice(order, "", false));
    }

    /** Those that an entry of version 1 holds: no pass and no segment, and where secrets were kept only the flights. */
    public static List<ComputerOrder> inVersionOne(History.Entry entry) {
        List<String> rows = Line.printed(entry.report());
        List<ComputerOrder> orders = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).startsWith(LEAD)) {
                Stream<String> rest = rows.stream().skip(row + 1L).takeWhile(next -> next.matches(GOES_ON));
                String text = Stream.concat(Stream.of(rows.get(row)), rest)
                        .map(part -> part.substring(LEAD.length()))
                        .collect(Collectors.joining(" "));
                order(text)
                        .ifPresent(
                                order -> orders.add(new ComputerOrder(order.answers(), new Advice(order, "", false))));
            }
        }
        return orders;
    }

    /** A report is free text, so a row may only look like an order. */
    private static Optional<Input.Order> order(String text) {
        try {
            return LineParser.input(text) instanceof Input.Order order ? Optional.of(order) : Optional.empty();
        } catch (NotUnderstood other) {
            return Optional.empty();
        }
    }

    JsonFields write() {
        return new JsonFields()
                .put("choice", asked)
                .put("order", Notation.of(advice.input()))
                .put("why", advice.input() instanceof Input.Order ? advice.why() : "")
                .put("forced", advice.forced());
    }

    static ComputerOrder read(JsonFields in) {
        return new ComputerOrder(
                in.constant("choice", Phase.class),
                new Advice(LineParser.input(in.text("order")), in.text("why"), in.flag("forced")));
    }
}
