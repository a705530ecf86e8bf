package airsup.notation;

import static airsup.notation.ClauseSyntax.MOST;
import static airsup.notation.ClauseSyntax.word;

import airsup.board.Hand;
import airsup.game.Lists;
import airsup.game.aircraft.Program;
import airsup.game.aircraft.SightArc;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads and writes the words after the verbs of sighting, radar and electronic warfare. */
final class SensorSyntax {
    private SensorSyntax() {}

    static Clause search(Tokens in) {
        boolean on = !in.skip("off");
        return new Choice.Search(on, on && !in.skip("on") ? in.target() : Optional.empty());
    }

    static Clause illuminate(Tokens in) {
        boolean on = !in.skip("off", "none");
        return new Choice.Illuminate(on, on ? in.target() : Optional.empty());
    }

    static Clause look(Tokens in) {
        if (in.skip("nowhere")) {
            return new Choice.Look(Optional.of(List.of()), false);
        }
        if (in.atStop() || in.peek().startsWith("assist")) {
            return new Choice.Look(Optional.empty(), in.skip("assist", "assisted"));
        }
        List<SightArc> arcs = new ArrayList<>(pair(in));
        boolean more = in.skip("and", "operator");
        boolean assisted = in.skip("assist", "assisted");
        if (!assisted && (more || arc(in.peek()).isPresent())) {
            arcs.addAll(pair(in));
        }
        return new Choice.Look(Optional.of(List.copyOf(arcs)), assisted);
    }

    static String writeLook(Choice.Look look) {
        Optional<String> arcs = look.arcs()
                .map(named -> named.isEmpty() ? "nowhere" : String.join(" ", Lists.map(named, SightArc::toString)));
        return "look" + word(arcs) + (look.assisted() ? " assist" : "");
    }

    private static List<SightArc> pair(Tokens in) {
        if (in.skip("ahead")) {
            return List.of(SightArc.of(Hand.L, 180), SightArc.of(Hand.R, 180));
        }
        String wanted = "two adjacent arcs, such as R150 R180";
        SightArc first = in.read(SensorSyntax::arc, wanted, "ahead");
        in.skip("and");
        return List.of(first, in.read(SensorSyntax::arc, wanted));
    }

    /** R150, or 150R. */
    static Optional<SightArc> arc(String word) {
        boolean sideFirst = word.startsWith("l") || word.startsWith("r");
        int cut = sideFirst ? 1 : Math.max(0, word.length() - 1);
        return Vocabulary.hand(sideFirst ? word.substring(0, cut) : word.substring(cut))
                .flatMap(side -> Vocabulary.facings(sideFirst ? word.substring(cut) : word.substring(0, cut))
                        .filter(facings -> facings <= 6)
                        .map(facings -> SightArc.of(side, 30 * facings)));
    }

    static Clause breakLock(Tokens in) {
        in.skip("with");
        in.skip("chaff");
        int bundles = in.skip("none") ? 0 : in.number("how much chaff, as in break chaff 2", 0, MOST);
        in.skip("chaff");
        return new Choice.BreakLock(bundles);
    }

    static Clause program(Tokens in) {
        boolean on = !in.skip("off");
        boolean named = on && !in.skip("on") && !in.atStop();
        return new Choice.RunProgram(on, named ? Optional.of(in.program()) : Optional.empty());
    }

    static String writeProgram(Choice.RunProgram run) {
        return "program " + run.levels().map(Program::toString).orElse(run.on() ? "on" : "off");
    }
}
