package airsup.cards;

import airsup.board.Band;
import airsup.dice.Figure;
import java.util.Optional;

/** 8.C.1, 8.G: levels of climb in afterburner and at any other power. */
public record ClimbChart(
        Figure<Halves> climbSpeed,
        Table<Band, Table<Configuration, Figure<Quarters>>> afterburner,
        Table<Band, Table<Configuration, Figure<Quarters>>> otherPower) {

    public Optional<Figure<Quarters>> levels(Band band, Configuration configuration, Power power) {
        return (power == Power.AFTERBURNER ? afterburner : otherPower).get(band).find(configuration);
    }
}
