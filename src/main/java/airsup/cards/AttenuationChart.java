package airsup.cards;

import airsup.board.Band;
import airsup.dice.Figure;
import java.util.List;

/** 2e-14.6: the tenths of its speed that a missile keeps in each game-turn of its flight, and its speed limits. */
public record AttenuationChart(Table<Air, List<Figure<Integer>>> tenths, Table<Air, Limits> speeds) implements Chart {
    public static final int TURNS = 6;

    /** The altitude bands, with one more above EH. */
    public enum Air {
        LO,
        ML,
        MH,
        HI,
        VH,
        EH,
        UH;

        private static final int LOWEST_UH = 61;
        private static final Air[] ALL = values();

        public static Air at(int altitude) {
            return altitude >= LOWEST_UH ? UH : valueOf(Band.of(altitude).name());
        }

        @SuppressWarnings("EnumOrdinal") // The constants rise with the air.
        public Air twoHigher() {
            return ALL[Math.min(ordinal() + 2, ALL.length - 1)];
        }
    }

    /** Under the minimum a missile stalls, and under its maneuver speed it cannot turn. */
    public record Limits(Figure<Integer> minimum, Figure<Integer> maneuver, Figure<Integer> maximum) {}
}
