package airsup.notation;

import airsup.game.Crew;
import airsup.game.Entry;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** The rows of a log sheet that the second edition's modules add. */
record ModuleRows(Tokens in) {
    static final List<String> NAMES = List.of("fitness", "gloc", "rockets", "program", "mini-jammers");

    Optional<Supplier<Entry>> row(String key) {
        return Optional.ofNullable(
                switch (key) {
                    case "fitness" -> () -> new Entry.Fit(in.oneOf(Crew.Fitness.values()));
                    case "gloc" -> this::unconscious;
                    case "rockets" -> () -> new Entry.RocketsLeft(in.number("the rocket factors left", 0, 99));
                    case "program" -> () -> new Entry.Programmed(new ChoiceParser(in).levels());
                    case "minijammers" -> () -> new Entry.MiniJammers(in.number("the mini-jammers left", 0, 99));
                    default -> null;
                });
    }

    private Entry unconscious() {
        String who = in.oneOf(new String[] {"none", "pilot", "operator"});
        return new Entry.Unconscious(
                who.equals("none")
                        ? OptionalInt.empty()
                        : OptionalInt.of(who.equals("pilot") ? Crew.PILOT : Crew.OPERATOR));
    }
}
