package airsup.phrasing;

import airsup.cards.Store;
import airsup.game.Lists;
import airsup.game.aircraft.Aircraft;
import airsup.game.aircraft.FlightType;
import airsup.game.input.Clause;
import airsup.game.input.Input;
import airsup.game.missile.Missile;
import airsup.notation.Notation;
import airsup.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads an order: whom it is for, whom and what it names, and its clauses. */
final class OrderReader {
    private final Roster roster;

    OrderReader(Roster roster) {
        this.roster = roster;
    }

    /** An order that is put as a question is only tried. */
    Reading read(String line) {
        String plain = Scanner.plain(line);
        List<Token> tokens = new Scanner(Grammar.ORDERS, roster).tokens(LogNotation.speltOut(plain));
        List<String> prefixes = new ArrayList<>(
                Lists.flatMap(tokens, token -> token.value("prefix").stream().toList()));
        if (line.contains("?") || Token.at(tokens, 0).is("asks") || prefixes.contains("try")) {
            prefixes.removeIf("try"::equals);
            prefixes.add(0, "try");
        }
        tokens = Lists.filter(
                Lists.map(tokens, token -> token.without("asks")),
                token -> !token.is("prefix") && !token.isOnly(Token.FILLER));

        List<Token> words = new Descriptions(roster, roster.due()).named(tokens);
        List<Integer> address = address(words);
        List<String> who = address.stream()
                .flatMap(place -> addressees(words.get(place)).stream())
                .distinct()
                .toList();
        List<String> flown = who.isEmpty() ? roster.due() : who;
        List<Token> body = new ArrayList<>(new Descriptions(roster, flown).named(tokens));
        for (int i = address.size() - 1; i >= 0; i--) {
            body.remove((int) address.get(i));
        }

        List<Aircraft> aircraft = roster.named(flown);
        List<String> lines = ClauseReader.meanings(
                        clauseWords(body, aircraft), Course.of(aircraft, roster), Lists.any(flown, Missile::isName))
                .stream()
                .map(clauses -> new Input.Order(
                        unit(flown, who), arranged(clauses), line.strip().endsWith(",")))
                .map(order -> String.join(" ", Lists.plus(prefixes, Notation.of(order))))
                .distinct()
                .toList();
        return lines.size() == 1
                ? new Reading.Understood(lines.get(0))
                : new Reading.Question("That can be read in more than one way. Which is it?", lines);
    }

    /** The places of the names that the order is given to: those that head it, or else a friend's further on. */
    private List<Integer> address(List<Token> words) {
        List<Integer> places = new ArrayList<>();
        for (int i = 0; i < words.size() && words.get(i).is("who", "comma", "fly", Token.FILLER); i++) {
            if (words.get(i).is("who") && (places.isEmpty() || !isEnemy(words.get(i), words.get(places.get(0))))) {
                places.add(i);
            }
        }
        int last = Lists.indexOf(words, word -> word.is("who") && Lists.any(Roster.who(word), roster.due()::contains));
        if (Token.at(words, 0).is("every")
                && !words.get(0).is("who")
                && Token.at(words, 1).is("colon", "fly", "straight")) {
            throw Unread.asking("Which side is that for? Begin with its name, as in `blue: straight`.");
        }
        return places.isEmpty() && last >= 0 ? List.of(last) : places;
    }

    private boolean isEnemy(Token word, Token of) {
        return Lists.any(
                roster.named(Roster.who(word)), one -> Lists.any(roster.named(Roster.who(of)), one::isEnemyOf));
    }

    /** "Eagle" is the one whose turn it is, and "Eagles" all of them. */
    private List<String> addressees(Token word) {
        List<String> names = Roster.who(word);
        if (names.size() == 1 || word.value("group").equals(Optional.of("all"))) {
            return names;
        }
        List<String> due = Lists.filter(names, roster.due()::contains);
        if (due.size() != 1) {
            throw which(word, names);
        }
        return due;
    }

    private static Unread which(Token word, List<String> names) {
        return Unread.asking("Which is \"" + word.text() + "\": " + Words.series(names, "or") + "?");
    }

    private Optional<String> unit(List<String> flown, List<String> who) {
        List<Aircraft> aircraft = roster.named(flown);
        if (who.size() < 2 || aircraft.isEmpty()) {
            return who.stream().findFirst();
        }
        String side = aircraft.get(0).side();
        boolean whole = Lists.all(roster.inPlay(), one -> one.side().equals(side) == who.contains(one.name()));
        return Optional.of(whole ? side : String.join(", ", who));
    }

    private List<Token> clauseWords(List<Token> body, List<Aircraft> aircraft) {
        List<Token> words = new ArrayList<>();
        for (Token word : Quantities.joined(body)) {
            // "Turn right, climbing 2" is one clause, and so is "hard right, using 2 FPs".
            if (word.is("while", "spent")
                    && !word.is(Token.FILLER)
                    && Token.at(words, words.size() - 1).text().equals(",")) {
                words.remove(words.size() - 1);
            }
            if (word.is("who")) {
                words.add(target(word, aircraft));
            } else if (word.is("hex", "spot")) {
                Token.Sense hex = word.senses().get(0);
                words.add(Token.of(word.text(), hex.kind(), roster.onSheet(hex.value(), aircraft)));
            } else {
                words.add(word.is("called", "seeker") ? store(word, aircraft) : word);
            }
        }
        return words;
    }

    /** A word that fits every enemy names none, and the referee takes the only one that can be meant. */
    private Token target(Token word, List<Aircraft> aircraft) {
        List<String> names = Roster.who(word);
        List<String> enemies =
                Lists.map(Lists.filter(roster.inPlay(), one -> Lists.any(aircraft, one::isEnemyOf)), Aircraft::name);
        List<String> hostile = Lists.filter(names, enemies::contains);
        List<String> meant = hostile.isEmpty() ? names : hostile;
        if (meant.size() > 1 && !meant.equals(enemies)) {
            throw which(word, meant);
        }
        return word.with("target", meant.size() == 1 ? meant.get(0) : "");
    }

    /** A nickname or a kind of seeker means the store that is aboard. */
    private static Token store(Token word, List<Aircraft> aircraft) {
        List<String> called =
                word.value("called").map(cards -> List.of(cards.split(" "))).orElse(List.of());
        List<String> aboard = aircraft.stream()
                .filter(one -> !one.identity().veiled())
                .flatMap(one -> one.load().stores().stream())
                .filter(store -> called.contains(store.name())
                        || (store.missile().isPresent()
                                && word.value("seeker")
                                        .equals(Optional.of(store.code().name()))))
                .map(Store::name)
                .distinct()
                .toList();
        if (aboard.size() > 1) {
            throw which(word, aboard);
        } else if (aboard.isEmpty() && called.size() != 1) {
            throw Unread.asking("Which missile is that? No \"" + word.text() + "\" is shown aboard.");
        }
        return word.with("store", (aboard.isEmpty() ? called : aboard).get(0));
    }

    /** Power and the type of flight are chosen before the first FP, wherever the line names them. */
    private static List<Clause> arranged(List<Clause> said) {
        List<Clause> clauses = new ArrayList<>();
        int start = Math.max(0, Lists.indexOf(said, Clause.Flying.class::isInstance));
        for (Clause clause : LogNotation.inSteps(said)) {
            boolean levelsOff = clause.equals(new Clause.Declare(FlightType.LEVEL))
                    && Lists.any(clauses, OrderReader::changesAltitude);
            if (clause instanceof Clause.SetPower) {
                clauses.add(start++, clause);
            } else if (clause instanceof Clause.Declare && !levelsOff) {
                clauses.add(start, clause);
            } else if (clause instanceof Clause.Unload more
                    && Lists.last(clauses).orElse(null) instanceof Clause.Unload last) {
                clauses.set(clauses.size() - 1, new Clause.Unload(last.hfps() + more.hfps()));
            } else if (!levelsOff) {
                clauses.add(clause);
            }
        }
        if (clauses.isEmpty()) {
            throw new Unread(new Reading.NoClause(List.of()));
        }
        int bank = Lists.indexOf(clauses, Clause.Bank.class::isInstance);
        if (bank >= 0 && Lists.all(clauses.subList(bank + 1, clauses.size()), OrderReader::endsAlikeAnywhere)) {
            throw Unread.asking(
                    "A bank alone never faces. Is it a whole turn? Type it as in `turn R HT`, or else `bank R HT`.");
        }
        return withoutEarlyEnds(clauses);
    }

    private static boolean changesAltitude(Clause clause) {
        return clause instanceof Clause.ChangeAltitude || clause instanceof Clause.SustainedClimb;
    }

    /** "Straight" before a climb only says that there is no turn. Before a turn or a shot, it needs a number. */
    private static List<Clause> withoutEarlyEnds(List<Clause> clauses) {
        List<Clause> kept = new ArrayList<>();
        for (int i = 0; i < clauses.size(); i++) {
            List<Clause> later = Lists.filter(clauses.subList(i + 1, clauses.size()), Clause.Flying.class::isInstance);
            if (!(clauses.get(i) instanceof Clause.End) || later.isEmpty()) {
                kept.add(clauses.get(i));
            } else if (!(later.get(0) instanceof Clause.Fly) && !Lists.all(later, OrderReader::endsAlikeAnywhere)) {
                throw Unread.asking("How far straight ahead first? Give the HFPs, as in `fly 2, turn R HT`.");
            }
        }
        return kept;
    }

    private static boolean endsAlikeAnywhere(Clause clause) {
        return changesAltitude(clause)
                || clause instanceof Clause.Descend
                || clause instanceof Clause.Brake
                || clause instanceof Clause.Jettison
                || clause instanceof Clause.At
                || clause instanceof Clause.End;
    }
}
