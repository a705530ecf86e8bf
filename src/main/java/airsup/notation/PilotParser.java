package airsup.notation;

import airsup.board.Compass;
import airsup.board.Label;
import airsup.game.Skill;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The lines that call on the computer's pilot: auto, hint and reach. */
public final class PilotParser {
    private static final int HIGHEST = 200;
    private static final List<String> SHOTS = List.of("guns", "gun", "launch", "missile");

    /** A question for the computer's pilot, about one aircraft. */
    public sealed interface Question {
        Optional<String> unit();
    }

    public record Hint(Optional<String> unit, Optional<Skill> skill) implements Question {}

    public record ReachPlace(Optional<String> unit, Clause.At at) implements Question {}

    public record ReachAnyShot(Optional<String> unit) implements Question {}

    public record ReachGuns(Optional<String> unit, Optional<String> target) implements Question {}

    public record ReachLaunch(Optional<String> unit, Optional<String> type, Optional<String> target)
            implements Question {}

    private final Tokens in;

    public PilotParser(Tokens in) {
        this.in = in;
    }

    /** Such as {@code auto red ace}, {@code auto M-1 off} or {@code auto off}. */
    public Input.Seat seat() {
        Optional<String> who = in.peek().equals("off") ? Optional.empty() : nameBeforeSkill();
        if (in.skip("off")) {
            return new Input.Seat(who, Optional.empty());
        }
        return new Input.Seat(who, Optional.of(skill().orElse(Skill.USUAL)));
    }

    public Question hint() {
        return new Hint(nameBeforeSkill(), skill());
    }

    private Optional<String> nameBeforeSkill() {
        return in.isEmpty() || Vocabulary.among(Skill.values(), in.peek()).isPresent()
                ? Optional.empty()
                : Optional.of(in.take("an aircraft or a side"));
    }

    private Optional<Skill> skill() {
        return in.isEmpty() ? Optional.empty() : Optional.of(in.oneOf(Skill.values()));
    }

    /** Such as {@code reach F4-1 A1208 facing NE alt 12} or {@code reach F4-1 launch AIM-9L at M-1}. */
    public Question reach() {
        boolean unnamed = in.isEmpty()
                || SHOTS.contains(in.peek())
                || Label.parse(in.peek()).isPresent();
        Optional<String> unit = unnamed ? Optional.empty() : Optional.of(in.take("an aircraft"));
        in.skip(":");
        if (in.isEmpty()) {
            return new ReachAnyShot(unit);
        } else if (in.skip("guns", "gun")) {
            in.skip("at");
            return new ReachGuns(unit, name());
        } else if (in.skip("launch", "missile")) {
            Optional<String> type = in.peek(1).isEmpty() || in.peek().equals("at") ? Optional.empty() : name();
            in.skip("at");
            return new ReachLaunch(unit, type, name());
        }
        in.skip("to", "at");
        Label label = in.label();
        Optional<Compass> facing = in.skip("facing")
                ? Optional.of(in.facing())
                : in.maybe(word -> Compass.parse(word).filter(point -> Character.isLetter(word.charAt(0))));
        boolean high = in.skip("alt", "altitude", "level") || !in.isEmpty();
        OptionalInt altitude = high ? OptionalInt.of(in.number("an altitude", 1, HIGHEST)) : OptionalInt.empty();
        return new ReachPlace(
                unit, new Clause.At(label, in.skip("facing") ? Optional.of(in.facing()) : facing, altitude));
    }

    private Optional<String> name() {
        return in.isEmpty() ? Optional.empty() : Optional.of(in.take("a name"));
    }
}
