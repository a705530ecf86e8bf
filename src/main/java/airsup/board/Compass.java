package airsup.board;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** 3.A: the twelve facings as the scenarios spell them. The {@link PlayArea} knows where north lies. */
public enum Compass {
    N,
    NNE,
    NE,
    E,
    SE,
    SSE,
    S,
    SSW,
    SW,
    W,
    NW,
    NNW;

    private static final List<Compass> ALL = List.of(values());

    /** A facing by its name, by the 16-point rose's name for it, or in degrees. */
    public static Optional<Compass> parse(String word) {
        String name =
                switch (word.toUpperCase(Locale.ROOT)) {
                    case "NORTH", "360" -> "N";
                    case "EAST" -> "E";
                    case "SOUTH" -> "S";
                    case "WEST" -> "W";
                    case "ENE", "NORTHEAST" -> "NE";
                    case "ESE", "SOUTHEAST" -> "SE";
                    case "WSW", "SOUTHWEST" -> "SW";
                    case "WNW", "NORTHWEST" -> "NW";
                    case "000" -> "0";
                    case "030" -> "30";
                    case "060" -> "60";
                    case "090" -> "90";
                    default -> word;
                };
        for (Compass point : ALL) {
            if (point.name().equalsIgnoreCase(name) || name.equals(Integer.toString(30 * point.facingsFromNorth()))) {
                return Optional.of(point);
            }
        }
        return Optional.empty();
    }

    static Compass ofFacingsFromNorth(int facings) {
        return ALL.get(Math.floorMod(facings, 12));
    }

    @SuppressWarnings("EnumOrdinal") // The constants go clockwise from north.
    public int facingsFromNorth() {
        return ordinal();
    }
}
