package airsup.reference;

import airsup.dice.Rule;
import airsup.game.report.Refusal;
import airsup.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every rule in our own words. A chapter is read only when it is wanted. */
public final class Digest {
    private static final String READINGS = "readings";

    /** The chapters that are no part of Rules 1 to 24. The last two are the miniatures aids'. */
    private static final List<String> APPENDICES = List.of("scenarios", READINGS, "second-edition", "strike", "battle");

    /** Chapter, letter, and whatever follows, with no dots. */
    private static final Pattern NUMBER = Pattern.compile("([1-9]\\d?)(?:([a-z])(\\d[a-z]?)?)?");

    private Digest() {}

    /** An article and the chapter that it stands in. */
    public record Place(Chapter chapter, Article article) {}

    public static List<Chapter> chapters() {
        return numberedAnd(APPENDICES);
    }

    /** A scenario's readings are found by its id alone, since its title would match questions about the rules. */
    static List<Chapter> searched() {
        List<String> appendices = new ArrayList<>(APPENDICES);
        appendices.remove(READINGS);
        return numberedAnd(appendices);
    }

    private static List<Chapter> numberedAnd(List<String> appendices) {
        List<Chapter> chapters = new ArrayList<>();
        for (int number = 1; number <= Rule.CHAPTERS; number++) {
            chapters.add(Chapter.read(Integer.toString(number)));
        }
        appendices.forEach(name -> chapters.add(Chapter.read(name)));
        return chapters;
    }

    static boolean isOfModules(Chapter chapter) {
        return chapter.head().number().equals("second-edition");
    }

    static boolean isOfAnotherGame(Chapter chapter) {
        return APPENDICES.indexOf(chapter.head().number()) >= APPENDICES.indexOf("strike");
    }

    /**
     * The rule with this number or name. A sub-number with no article of its own leads to the rule that holds it.
     * Refuses what has the form of a number and is no rule's.
     */
    public static Optional<Place> numbered(String typed) {
        String key = Names.key(typed);
        Matcher parts = NUMBER.matcher(key);
        if (!parts.matches()) {
            return APPENDICES.stream()
                    .map(Chapter::read)
                    .flatMap(chapter -> find(chapter, key).stream())
                    .findFirst();
        }
        String number = parts.group(1);
        if (Integer.parseInt(number) > Rule.CHAPTERS || (parts.group(2) == null && typed.matches("\\d\\D+\\d"))) {
            throw new Refusal("There is no rule " + typed + ". The rules run from 1 to " + Rule.CHAPTERS
                            + ", with letters for their parts.")
                    .withRemedy("rule");
        }
        Chapter chapter = Chapter.read(number);
        for (int end = key.length(); end >= Math.max(parts.end(1), parts.end(2)); end--) {
            Optional<Place> place = find(chapter, key.substring(0, end));
            if (place.isPresent()) {
                return place;
            }
        }
        throw new Refusal("There is no rule " + typed + ".").withRemedy("rule " + number);
    }

    private static Optional<Place> find(Chapter chapter, String key) {
        for (Article article : chapter.articles()) {
            if (Names.key(article.number()).equals(key)) {
                return Optional.of(new Place(chapter, article));
            }
        }
        return Optional.empty();
    }
}
