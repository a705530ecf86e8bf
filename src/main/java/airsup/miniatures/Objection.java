package airsup.miniatures;

import airsup.dice.Rule;
import java.util.Optional;

/** Why a line changes nothing. A reason that cites a rule comes without its full stop. */
public final class Objection extends RuntimeException {
    private final Optional<Rule> rule;
    private final String reason;

    public Objection(Rule rule, String reason) {
        this(Optional.of(rule), reason);
    }

    /** For a line that breaks no rule, but cannot be followed. */
    public Objection(String reason) {
        this(Optional.empty(), reason);
    }

    private Objection(Optional<Rule> rule, String reason) {
        super(reason, null, false, false);
        this.rule = rule;
        this.reason = reason;
    }

    public Optional<Rule> rule() {
        return rule;
    }

    public String reason() {
        return reason;
    }
}
