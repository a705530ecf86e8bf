package airsup.phrasing;

import airsup.board.Compass;
import airsup.game.Lists;
import airsup.game.aircraft.SightArc;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Joins each number to the words beside it that say what it counts, as in "to 12,000 feet" or "60 degrees". */
final class Quantities {
    private static final int FEET_IN_LEVEL = 1000;
    private static final int HIGHEST = 100;
    private static final int HOURS = 12;

    private final List<Token> tokens;
    private final List<Token> joined = new ArrayList<>();
    private int next;

    private Quantities(List<Token> tokens) {
        this.tokens = tokens;
    }

    static List<Token> joined(List<Token> tokens) {
        Quantities line = new Quantities(tokens);
        while (line.next < tokens.size()) {
            Token token = tokens.get(line.next++);
            line.add(token.is(Token.NUMBER) ? line.quantity(token) : token);
        }
        return line.joined;
    }

    private void add(Token token) {
        Token last = last();
        if (token.is("hex") && last.is("at")) {
            joined.set(
                    joined.size() - 1,
                    Token.of(token.text(), "spot", token.value("hex").orElseThrow()));
        } else if (token.is("compass") && takeBefore("from")) {
            joined.add(Token.of(token.text(), "from", token.value("compass").orElseThrow()));
        } else {
            if (token.is(Token.NUMBER) && last.is("fly")) {
                // "Go" is a filler in "go up 2", but not in "go 2 up 2".
                joined.set(joined.size() - 1, last.without(Token.FILLER));
            }
            joined.add(token);
        }
    }

    private Token last() {
        return Token.at(joined, joined.size() - 1);
    }

    private boolean takeBefore(String... anyKind) {
        boolean there = last().is(anyKind);
        if (there) {
            joined.remove(joined.size() - 1);
        }
        return there;
    }

    private Optional<String> takeAfter(String kind) {
        Optional<String> value = Token.at(tokens, next).value(kind);
        next += value.isPresent() ? 1 : 0;
        return value;
    }

    private Token quantity(Token number) {
        int first = next - 1;
        BigDecimal amount = new BigDecimal(number.value(Token.NUMBER).orElseThrow());
        if (number.is("tens") && Token.at(tokens, next).is("digit")) {
            amount = amount.add(new BigDecimal(takeAfter(Token.NUMBER).orElseThrow()));
        }
        amount = takeAfter("scale").map(BigDecimal::new).orElse(BigDecimal.ONE).multiply(amount);
        boolean round = amount.intValue() >= FEET_IN_LEVEL && amount.intValue() % FEET_IN_LEVEL == 0;
        String unit = takeAfter("unit").orElse(round ? "feet" : "");
        String text = String.join(" ", Lists.map(tokens.subList(first, next), Token::text));
        if (unit.isEmpty() && number.is("hex")) {
            return number.without(Token.NUMBER);
        }
        String value = (unit.equals("feet") ? amount.movePointLeft(3) : amount)
                .stripTrailingZeros()
                .toPlainString();
        return switch (unit) {
            case "" -> bare(text, value);
            case "feet" ->
                altitudeKind().map(kind -> Token.of(text, kind, value)).orElseGet(() -> levels(text, value));
            case "levels" -> levels(text, value);
            case "angle" ->
                heading(text, value).orElseGet(() -> arc(text, value).orElse(Token.of(text, unit, value)));
            case "facings" -> Token.of(text, "angle", amount.multiply(BigDecimal.valueOf(30)));
            case "clock" -> clock(text, amount.intValue());
            case "hexes" -> hexes(text, value);
            default -> Token.of(text, unit, value);
        };
    }

    /** The two arcs on either side of that hour, or else the turn that leads to it. */
    private Token clock(String text, int hour) {
        if (hour < 1 || hour > HOURS) {
            return new Token(text, List.of());
        }
        SightArc after = new SightArc(hour % HOURS);
        if (Token.any(joined, "look")) {
            return Token.of(text, "arc", after.previous() + " " + after);
        } else if (hour % (HOURS / 2) == 0) {
            return new Token(text, List.of());
        }
        joined.add(Token.of(text, "side", after.side().name()));
        return Token.of(text, "angle", 30 * Math.min(hour, HOURS - hour));
    }

    private Token hexes(String text, String value) {
        if (takeBefore("spending")) {
            return Token.of(text, "hexes", value).with("spent", value);
        }
        return Token.of(text, takeBefore("after") ? "after" : takeBefore("for") ? "for" : "hexes", value);
    }

    private Token levels(String text, String value) {
        return Token.of(text, takeAfter("each").isPresent() ? "each" : "levels", value);
    }

    /** Takes the words that make a number an altitude, such as "to" or "angels", or the altitude that is left. */
    private Optional<String> altitudeKind() {
        if (last().is("level") && Token.at(joined, joined.size() - 2).is("to", "at", "from")) {
            takeBefore("level");
        }
        boolean named = takeBefore("angels");
        if (takeBefore("from")) {
            return Optional.of("from");
        }
        return takeBefore("to", "at") || named ? Optional.of("altitude") : Optional.empty();
    }

    private Optional<Token> heading(String text, String value) {
        boolean fits = last().is("to", "heading") || (text.startsWith("0") && !text.contains("."));
        Optional<Compass> point = fits ? Compass.parse(value) : Optional.empty();
        if (point.isPresent()) {
            takeBefore("heading");
        }
        return point.map(facing -> Token.of(text, "compass", facing));
    }

    /** In "look right 150 and 180", the side holds for both. */
    private Optional<Token> arc(String text, String value) {
        if (!Token.any(joined, "look")) {
            return Optional.empty();
        }
        Optional<String> side = last().value("side");
        takeBefore("side");
        return side.or(() -> takeAfter("side"))
                .or(() -> Lists.last(Lists.filter(joined, token -> token.is("arc")))
                        .flatMap(arc -> arc.value("arc"))
                        .map(arc -> arc.substring(0, 1)))
                .map(hand -> Token.of(text, "arc", hand + value));
    }

    private Token bare(String text, String value) {
        if (takeBefore("flightlevel")) {
            // A flight level counts hundreds of feet.
            String level =
                    new BigDecimal(value).movePointLeft(1).stripTrailingZeros().toPlainString();
            return Token.of(text, altitudeKind().orElse("altitude"), level);
        }
        double amount = Double.parseDouble(value);
        Optional<Token> heading = heading(text, value);
        Optional<String> altitude = amount <= HIGHEST ? altitudeKind() : Optional.empty();
        if (altitude.isPresent()) {
            return heading.orElse(new Token(text, List.of())).with(altitude.get(), value);
        }
        for (String kind : List.of("after", "station", "times")) {
            if (last().value("counts").equals(Optional.of(kind)) && takeBefore("counts")) {
                return Token.of(text, kind, value);
            }
        }
        if (last().is("in") && Token.any(joined, "up", "down", "dive", "zoom", "steep") && takeBefore("in")) {
            return Token.of(text, "vfps", value);
        }
        boolean angle = amount > 0 && amount % 30 == 0;
        return heading.or(() -> arc(text, value)).orElse(Token.of(text, angle ? "angle" : Token.NUMBER, value));
    }
}
