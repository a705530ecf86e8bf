package airsup.referee;

import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Decoy;
import airsup.game.Defense;
import airsup.game.Entry;
import airsup.game.Fuel;
import airsup.game.Identity;
import airsup.game.Lists;
import airsup.game.Missile;
import airsup.game.Presence;
import airsup.game.Scope;
import airsup.rules.Play;
import airsup.rules.ecm.Gear;
import airsup.rules.fuel.Tanks;
import airsup.rules.radar.Coverage;
import airsup.rules.radar.LostLocks;
import airsup.rules.sighting.Sight;
import java.util.List;
import java.util.Optional;

/** {@code set}, for the rows about decoys, radar, sighting and fuel. */
final class SystemEntries {
    private SystemEntries() {}

    /** Empty if the entry is for another row. */
    static Optional<Aircraft> write(Play play, Aircraft aircraft, Entry entry) {
        Defense defense = aircraft.defense();
        Identity identity = aircraft.identity();
        Fuel fuel = aircraft.fuel().orElseGet(() -> Tanks.atStart(play.box(), aircraft));
        if (entry instanceof Entry.OfModule row) {
            return Optional.of(ModuleEntries.write(play, aircraft, row));
        } else if (entry instanceof Entry.Dispensers load) {
            return Optional.of(Gear.loaded(play, aircraft, load.chaff(), load.flares()));
        } else if (entry instanceof Entry.Stock stock) {
            return Optional.of(aircraft.withDefense(
                    stock.kind() == Decoy.Kind.CHAFF
                            ? defense.withChaff(stock.left())
                            : defense.withFlares(stock.left())));
        } else if (entry instanceof Entry.Engaged engaged) {
            return Optional.of(aircraft.withDefense(defense.withEngaged(engaged.engaged())));
        } else if (entry instanceof Entry.Knows knows) {
            return Optional.of(knowing(play, aircraft, knows));
        } else if (entry instanceof Entry.Painted painted) {
            return Optional.of(aircraft.withIdentity(identity.withPaint(painted.paint())));
        } else if (entry instanceof Entry.Vas vas) {
            return Optional.of(aircraft.withIdentity(identity.withVas(vas.fitted())));
        } else if (entry instanceof Entry.FuelLeft left) {
            return Optional.of(aircraft.withFuel(Optional.of(new Fuel(left.points(), fuel.bingo()))));
        } else if (entry instanceof Entry.BingoFuel bingo) {
            return Optional.of(aircraft.withFuel(Optional.of(new Fuel(fuel.left(), bingo.points()))));
        } else if (entry instanceof Entry.Enters enters) {
            return Optional.of(aircraft.withPresence(new Presence(Presence.State.TO_ENTER, enters.turn(), "")));
        }
        return entry instanceof Entry.Habit habit ? Optional.of(aircraft.withHabit(habit.habit())) : Optional.empty();
    }

    /** A lock-on that the players set counts as held since the last game-turn. */
    private static Aircraft knowing(Play play, Aircraft aircraft, Entry.Knows knows) {
        play.update(aircraft);
        String name = aircraft.name();
        if (knows.unit().isEmpty()) {
            switch (knows.how()) {
                case LOCK -> LostLocks.loseAll(play, name, "the players say so");
                case CONTACT -> LostLocks.shutDown(play, name, "the players say so");
                case SPOTS ->
                    play.update(aircraft.withLookout(aircraft.lookout().withSpotted(List.of())));
            }
            return play.aircraft(name);
        }
        String typed = knows.unit().get();
        if (knows.how() == Entry.Knowing.SPOTS) {
            String unit = Missile.isName(typed)
                    ? play.game().missile(typed).name()
                    : play.enemy(aircraft, typed, Rule.SIGHTING).name();
            Sight.spot(
                    play, name, unit, play.game().isInSetUp() ? 0 : play.game().turn());
            return play.aircraft(name);
        }
        String target = play.enemy(aircraft, typed, Rule.RADAR).name();
        Coverage.arc(aircraft);
        Scope scope = aircraft.scope().inContact(target);
        if (knows.how() == Entry.Knowing.LOCK) {
            List<Scope.Lock> others = scope.locks().stream()
                    .filter(lock -> !lock.target().equals(target))
                    .toList();
            scope = scope.withLocks(
                    Lists.plus(others, new Scope.Lock(target, play.game().turn() - 1, false)));
        }
        return aircraft.withScope(scope);
    }
}
