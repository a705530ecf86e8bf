package airsup.phrasing;

import airsup.board.Compass;
import airsup.board.Label;
import airsup.cards.Store;
import airsup.game.Game;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.missile.Missile;
import airsup.game.scenario.Scenario;
import airsup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Who and what a word can name: the aircraft and missiles of the game as it is shown, and the cards. */
public final class Roster {
    private final Optional<Game> game;
    private final List<String> due;
    private final Function<String, List<String>> cards;

    /**
     * @param due those who are asked for an order
     * @param cards gives the cards that go by a name or a nickname, the most usual first
     */
    public Roster(Optional<Game> game, List<String> due, Function<String, List<String>> cards) {
        this.game = game;
        this.due = due;
        this.cards = cards;
    }

    boolean hasGame() {
        return game.isPresent();
    }

    List<String> due() {
        return due;
    }

    List<Aircraft> inPlay() {
        return game.map(open ->
                        Lists.filter(open.inPlay(), one -> !one.presence().isSecret()))
                .orElse(List.of());
    }

    List<Aircraft> named(List<String> names) {
        return Lists.filter(inPlay(), one -> names.contains(one.name()));
    }

    Compass facing(Aircraft one) {
        return game.orElseThrow().area().compass(one.pose().facing());
    }

    /** A hex that is typed without its sheet is the one of that number that a flight could reach, if only one is. */
    String onSheet(String hex, List<Aircraft> flown) {
        List<String> near = game.stream()
                .flatMap(open -> open.area().sheets().stream()
                        .map(sheet -> sheet.name() + hex)
                        .filter(label -> Label.parse(label)
                                .flatMap(open.area()::locate)
                                .filter(place -> Lists.any(
                                        flown,
                                        one -> one.pose().position().hexesTo(place)
                                                <= one.speed().floor() + 1))
                                .isPresent()))
                .toList();
        return near.size() == 1 && Character.isDigit(hex.charAt(0)) ? near.get(0) : hex;
    }

    /** Of every aircraft and missile. */
    List<String> names() {
        return game.map(open -> Lists.join(
                        Lists.map(open.aircraft(), Aircraft::name),
                        Lists.map(open.sky().missiles(), Missile::name)))
                .orElse(List.of());
    }

    /** Cards are looked for only under a phrase that is no word of the grammar, since that reads a file. */
    List<Token.Sense> senses(String phrase, boolean mayBeCard) {
        Optional<String> own = Lists.first(names(), name -> Names.same(name, phrase));
        if (own.isPresent() || Names.key(phrase).isEmpty()) {
            return own.map(name -> new Token.Sense("who", name)).stream().toList();
        }
        Optional<Scenario.Marker> marker = game.flatMap(open -> open.setup().marker(phrase));
        if (marker.isPresent()) {
            return List.of(new Token.Sense("marker", marker.get().name().replace(' ', '-')));
        }
        List<Aircraft> side = Lists.filter(inPlay(), one -> one.identity().answersTo(phrase));
        if (!side.isEmpty()) {
            return group(side, true);
        }
        List<Token.Sense> singular = mayBeCard ? ofType(phrase, phrase.endsWith("*")) : List.of();
        return singular.isEmpty() && mayBeCard && phrase.length() > 2 && phrase.endsWith("s") && !phrase.endsWith(" s")
                ? ofType(phrase.substring(0, phrase.length() - 1), true)
                : singular;
    }

    private List<Token.Sense> ofType(String phrase, boolean plural) {
        List<String> called = cards.apply(phrase);
        List<Aircraft> fitting = Lists.filter(inPlay(), one -> answers(one, Names.key(phrase), called));
        List<Token.Sense> senses = new ArrayList<>(fitting.isEmpty() ? List.of() : group(fitting, plural));
        if (!called.isEmpty()) {
            senses.add(new Token.Sense("called", String.join(" ", called)));
        }
        usual(called, fitting).ifPresent(card -> senses.add(new Token.Sense("type", card)));
        return senses;
    }

    /** The card that a look-up means by a nickname: the one that is in the game, or else the most usual. */
    Optional<String> card(String phrase) {
        return Token.value(List.of(new Token(phrase, senses(phrase, true))), "type");
    }

    private Optional<String> usual(List<String> called, List<Aircraft> fitting) {
        List<String> present = Stream.concat(
                        fitting.stream()
                                .filter(Roster::isKnown)
                                .map(one -> one.card().type()),
                        inPlay().stream()
                                .filter(Roster::isKnown)
                                .flatMap(one -> one.load().stores().stream())
                                .map(Store::name)
                                .filter(called::contains))
                .distinct()
                .toList();
        return called.size() != 1 && present.size() == 1
                ? Optional.of(present.get(0))
                : called.stream().findFirst();
    }

    private static boolean isKnown(Aircraft one) {
        return !one.identity().veiled();
    }

    /** An F-4E called F4-1 answers to F4, F-4E and Phantom, and a MiG-21 to MiG. */
    private static boolean answers(Aircraft one, String key, List<String> called) {
        String type = one.card().type();
        return Names.same(one.name().replaceFirst("-?\\d{1,2}$", ""), key)
                || (isKnown(one)
                        && (called.contains(type)
                                || Names.same(type.replaceFirst("-(Export|Recon|Attack)$", ""), key)
                                || Names.same(type.replaceFirst("(?<=\\d)\\D.*", ""), key)
                                || Stream.of(one.card().title().split("[^\\p{L}]+"))
                                        .anyMatch(word -> word.length() > 2 && Names.same(word, key))));
    }

    static List<Token.Sense> group(List<Aircraft> aircraft, boolean all) {
        return List.of(
                new Token.Sense("who", String.join(" ", Lists.map(aircraft, Aircraft::name))),
                new Token.Sense("group", all ? "all" : "any"));
    }

    /** The names that a word for aircraft stands for. */
    static List<String> who(Token token) {
        return token.value("who").map(names -> List.of(names.split(" "))).orElse(List.of());
    }
}
