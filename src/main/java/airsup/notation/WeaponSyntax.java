package airsup.notation;

import static airsup.notation.ClauseSyntax.MOST;
import static airsup.notation.ClauseSyntax.word;

import airsup.cards.RocketChart;
import airsup.game.aircraft.Burst;
import airsup.game.input.Choice;
import airsup.game.input.Clause;
import airsup.game.missile.Decoy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads and writes the words after the verbs that fire, launch or drop something. */
final class WeaponSyntax {
    private WeaponSyntax() {}

    static Clause guns(Tokens in) {
        in.skip("guns");
        boolean snap = in.skip("snap");
        return new Clause.Guns(in.target(), burst(in, snap));
    }

    static Burst burst(Tokens in, boolean snapFirst) {
        boolean snap = in.skip("snap", "snapshot") || snapFirst;
        in.skip("shot");
        Burst.Battery battery = in.skip("with")
                ? in.read(
                        word -> Vocabulary.among(Burst.Battery.values(), word),
                        "which guns: internal, pod, pods or all")
                : Burst.Battery.ALL;
        return new Burst(in.skip("snap") || snap, battery);
    }

    static String burst(Burst burst) {
        String battery = burst.battery().name().toLowerCase(Locale.ROOT);
        return (burst.snap() ? " snap" : "") + (burst.battery() == Burst.Battery.ALL ? "" : " with " + battery);
    }

    static Clause rockets(Tokens in) {
        OptionalInt factors = in.atNumber()
                ? OptionalInt.of(in.number("how many factors", 1, RocketChart.MOST_FACTORS))
                : OptionalInt.empty();
        return new Clause.Rockets(in.target(), factors);
    }

    static Clause jettison(Tokens in) {
        List<String> what = new ArrayList<>();
        do {
            in.skip("station", "stations", "and");
            what.add(in.take("what to jettison: tanks, pods, missiles, all, a store or a station"));
        } while (!ClauseParser.atEndOfClause(in));
        return new Clause.Jettison(List.copyOf(what));
    }

    static Clause dispense(Tokens in, Decoy.Kind kind) {
        return new Clause.Dispense(kind, in.atNumber() ? in.number("how many", 1, MOST) : 1);
    }

    static Clause keepDecoys(Tokens in) {
        int count = in.number("how many decoys", 1, MOST);
        in.skip("against", "for");
        return new Clause.KeepDecoys(count, in.take("a missile, as in decoy 2 against MSL-1"));
    }

    static Clause launch(Tokens in) {
        int count = in.atNumber() ? in.number("how many missiles", 1, 9) : 1;
        in.skip("x");
        String type = String.join(" ", in.until(List.of("at", "on", "caged")));
        boolean counted = type.length() > 2 && type.toLowerCase(Locale.ROOT).startsWith("2x");
        return new Choice.Launch(
                counted ? 2 : count,
                Optional.of(type.substring(counted ? 2 : 0).strip()).filter(name -> !name.isEmpty()),
                in.target(),
                in.skip("caged"));
    }

    static String writeLaunch(Choice.Launch launch) {
        return "launch" + (launch.count() > 1 ? " " + launch.count() : "") + word(launch.type())
                + word(launch.target().map(name -> "at " + name)) + (launch.caged() ? " caged" : "");
    }
}
