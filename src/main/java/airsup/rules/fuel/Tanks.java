package airsup.rules.fuel;

import airsup.cards.Box;
import airsup.cards.FuelTables;
import airsup.cards.Halves;
import airsup.dice.Figure;
import airsup.dice.Roll;
import airsup.dice.Rule;
import airsup.game.Aircraft;
import airsup.game.Fuel;
import airsup.rules.Play;
import airsup.rules.damage.Damages;
import java.util.Optional;

/** 24.A: fuel at the start, and as it is burnt. */
public final class Tanks {
    private static final int DICE = 3;

    private Tanks() {}

    private static int capacity(Aircraft aircraft) {
        return aircraft.card().fuel().internal().value()
                + aircraft.load().stores().stream()
                        .flatMap(store -> store.fuel().stream())
                        .mapToInt(Figure::value)
                        .sum();
    }

    /** For an aircraft whose fuel the players have not set: the start fuel, less three dice. */
    public static void fill(Play play, Aircraft aircraft) {
        if (!play.uses(Rule.FUEL) || aircraft.fuel().isPresent() || aircraft.isScripted()) {
            return;
        }
        FuelTables tables = play.box().fuel();
        int start = capacity(aircraft) * tables.startPercent().value() / 100;
        int bingo = bingo(play.box(), aircraft);
        int left = start;
        for (int die = 0; die < DICE; die++) {
            left -= play.roll(Roll.of(aircraft.name(), "fuel already used", Rule.FUEL_POINTS), unused -> "");
        }
        play.note(
                aircraft.name() + " has " + left + " fuel points of " + start
                        + tables.startPercent().origin().mark() + ", and its bingo is " + bingo
                        + tables.bingoPercent().origin().mark(),
                Rule.FUEL_POINTS,
                tables.startPercent(),
                tables.bingoPercent());
        play.update(aircraft.withFuel(Optional.of(new Fuel(Halves.whole(Math.max(0, left)), bingo))));
    }

    public static int bingo(Box box, Aircraft aircraft) {
        return aircraft.card().fuel().internal().value()
                * box.fuel().bingoPercent().value()
                / 100;
    }

    /** What was in a tank goes with it. */
    public static Aircraft trimmed(Aircraft aircraft) {
        return aircraft.withFuel(aircraft.fuel()
                .map(fuel -> new Fuel(fuel.left().atMost(Halves.whole(capacity(aircraft))), fuel.bingo())));
    }

    /** The log update. An aircraft with none left is lost. */
    public static void burn(Play play, Aircraft aircraft) {
        if (!play.uses(Rule.FUEL) || aircraft.fuel().isEmpty() || !aircraft.isInPlay()) {
            return;
        }
        Fuel fuel = aircraft.fuel().get();
        Halves left = fuel.left()
                .minus(aircraft.card().fuel().burn().get(aircraft.power()).value())
                .atLeast(Halves.ZERO);
        Aircraft lighter = aircraft.withFuel(Optional.of(new Fuel(left, fuel.bingo())));
        play.update(lighter);
        Halves bingo = Halves.whole(fuel.bingo());
        if (left.isZero()) {
            Damages.destroy(play, lighter, "runs out of fuel and crashes", Rule.FUEL);
        } else if (!left.isAbove(bingo) && fuel.left().isAbove(bingo)) {
            play.note(aircraft.name() + " is down to bingo fuel: " + left + " points", Rule.FUEL_POINTS);
        }
    }
}
