package airsup.files;

import airsup.game.Condition;
import airsup.game.Lists;
import airsup.notation.Vocabulary;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a scenario's conditions. The keys of one map must all hold. */
final class ConditionReader {
    private static final List<String> KEYS =
            List.of("all", "any", "not", "turn", "turn ending", "count", "course flown", "leads");
    private static final int MOST_PARTS = 1000;

    private final Function<Node, String> who;
    private int parts;

    ConditionReader(Function<Node, String> who) {
        this.who = who;
    }

    Condition read(Node node) {
        if (++parts > MOST_PARTS) {
            throw node.fail("a set-up can have " + MOST_PARTS + " conditions at most.");
        }
        node.only(KEYS);
        List<Condition> all = KEYS.stream()
                .flatMap(key -> node.find(key).map(value -> part(key, value)).stream())
                .toList();
        return all.size() == 1 ? all.get(0) : new Condition.All(all);
    }

    private Condition part(String key, Node value) {
        return switch (key) {
            case "all" ->
                new Condition.All(value.items().stream().map(this::read).toList());
            case "any" ->
                new Condition.Any(value.items().stream().map(this::read).toList());
            case "not" -> new Condition.Not(read(value));
            case "turn" -> new Condition.TurnIn(range(value));
            case "turn ending" -> flag(value, new Condition.TurnEnding());
            case "course flown" -> flag(value, new Condition.CourseFlown());
            case "leads" -> new Condition.Leads(who.apply(value));
            default -> count(value);
        };
    }

    private static Condition flag(Node value, Condition condition) {
        return value.isYes() ? condition : new Condition.Not(condition);
    }

    private Condition count(Node node) {
        node.only(Lists.plus(
                Stream.of(Condition.State.values()).map(Object::toString).toList(), "who"));
        String counted = who.apply(node.get("who"));
        List<Condition> counts = Stream.of(Condition.State.values())
                .flatMap(state -> node
                        .find(state.toString())
                        .<Condition>map(range -> new Condition.Count(counted, state, range(range)))
                        .stream())
                .toList();
        if (counts.isEmpty()) {
            throw node.fail("say what is counted, as in \"in play: 0\".");
        }
        return counts.size() == 1 ? counts.get(0) : new Condition.All(counts);
    }

    /** 8, 1-7 or 9+. */
    static Condition.Range range(Node node) {
        return node.as(
                text -> {
                    int dash = text.indexOf('-');
                    String from = text.endsWith("+")
                            ? text.substring(0, text.length() - 1)
                            : dash < 0 ? text : text.substring(0, dash);
                    String to = text.endsWith("+") ? "999999" : text.substring(dash + 1);
                    return Vocabulary.number(from.strip())
                            .flatMap(low -> Vocabulary.number(to.strip()).map(high -> new Condition.Range(low, high)));
                },
                "a number or a range, such as 8, 1-7 or 9+");
    }
}
