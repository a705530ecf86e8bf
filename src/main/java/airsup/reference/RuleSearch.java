package airsup.reference;

import airsup.dice.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds rules from a player's own words, and ranks them by BM25. The digest is small, so it is scanned: that is quicker
 * than to build or load an index.
 */
public final class RuleSearch {
    // What one use of a term counts for in each part of an article.
    private static final double IN_TITLE = 4;
    private static final double IN_ASKED = 2;
    private static final double IN_TEXT = 1;
    private static final double IN_READINGS = 0.35;

    // BM25's k1 and b.
    private static final double SATURATION = 1.6;
    private static final double LENGTH_BIAS = 0.25;

    // What a match counts for, beside that of a word that was typed.
    private static final double BY_GLOSSARY = 0.85;
    private static final double AS_PAIR = 0.4;

    // An article's share of its score, where a particular rule of this game is the likelier answer.
    private static final double CHAPTER_HEAD = 0.85;
    private static final double OTHER_GAME = 0.45;
    private static final double RIVAL_SUBJECT = 0.4;

    /** So small that such an article comes after all others. */
    private static final double MODULE_OFF = 1e-6;

    /** What an article gains for each word of the question that it has, so that one rare word does not decide. */
    private static final double FOR_EACH_TERM = 0.1;

    private final Lexicon lexicon = new Lexicon(
            Lexicon.words(String.join(" ", Texts.blocks("empty-words").get(0))));
    private final List<Document> documents = new ArrayList<>();
    private final List<Gloss> glossary = new ArrayList<>();
    private final List<List<Subject>> subjects = new ArrayList<>();
    private final double usualLength;

    @SuppressWarnings("ArrayRecordComponent") // Never compared; boxed terms would slow the scan.
    private record Field(int[] terms, double weight) {}

    private record Document(Digest.Place place, List<Field> fields, int length, double share) {}

    /** A phrase that players use, and the digest's phrases for it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared; boxed terms would slow the scan.
    private record Gloss(int[] phrase, List<int[]> meanings) {}

    /** The phrases that name a subject, and the numbers of its chapters. */
    private record Subject(List<int[]> names, List<String> chapters) {
        boolean isNamedIn(int[] terms) {
            return names.stream().anyMatch(name -> count(terms, name) > 0);
        }
    }

    public RuleSearch() {
        int length = 0;
        for (Chapter chapter : Digest.searched()) {
            double share = Digest.isOfAnotherGame(chapter) ? OTHER_GAME : 1;
            for (Article article : chapter.articles()) {
                boolean heads = article.number().equals(chapter.head().number())
                        && !chapter.rules().isEmpty();
                Document document = document(new Digest.Place(chapter, article), heads ? share * CHAPTER_HEAD : share);
                documents.add(document);
                length += document.length();
            }
        }
        usualLength = (double) length / documents.size();
        for (List<String> block : Texts.blocks("glossary")) {
            block.forEach(this::addGlosses);
        }
        for (List<String> block : Texts.blocks("subjects")) {
            subjects.add(block.stream().map(this::subject).toList());
        }
    }

    private Document document(Digest.Place place, double share) {
        Article article = place.article();
        int[] text = lexicon.learn(String.join(" ", article.text()));
        List<Field> fields = new ArrayList<>();
        fields.add(new Field(lexicon.learn(article.title()), IN_TITLE));
        fields.add(new Field(lexicon.learn(String.join(" ", article.asked())), IN_ASKED));
        fields.add(new Field(text, IN_TEXT));
        for (Article.Reading reading : article.readings()) {
            fields.add(new Field(lexicon.learn(reading.ruling()), IN_READINGS));
        }
        return new Document(place, fields, text.length, share);
    }

    private void addGlosses(String line) {
        String[] sides = Article.halves(line);
        List<int[]> meanings = phrases(sides[1]);
        for (int[] phrase : phrases(sides[0])) {
            glossary.add(new Gloss(phrase, meanings));
        }
    }

    private Subject subject(String line) {
        String[] sides = Article.halves(line);
        return new Subject(phrases(sides[0]), Article.items(sides[1]));
    }

    private List<int[]> phrases(String list) {
        List<int[]> phrases = new ArrayList<>();
        for (String phrase : Article.items(list)) {
            phrases.add(lexicon.learn(phrase));
        }
        return phrases;
    }

    /** The best first. None if the question has no word of the digest's. */
    public List<Digest.Place> find(String question, Set<Rule> inPlay, int most) {
        int[] terms = lexicon.learn(lexicon.mended(question));
        double[] scores = new double[documents.size()];
        int[] matched = new int[scores.length];
        for (int at = 0; at < terms.length; at++) {
            if (count(Arrays.copyOf(terms, at), new int[] {terms[at]}) > 0) {
                continue;
            }
            double[] term = scoresOfTerm(terms, at);
            double[] pair = at == 0 ? new double[scores.length] : scores(new int[] {terms[at - 1], terms[at]});
            for (int i = 0; i < scores.length; i++) {
                scores[i] += term[i] + AS_PAIR * pair[i];
                matched[i] += term[i] > 0 ? 1 : 0;
            }
        }
        Set<String> rivals = rivalChapters(terms);
        boolean modulesAsked = namesModule(terms);
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] == 0) {
                continue;
            }
            Digest.Place place = documents.get(i).place();
            scores[i] *= documents.get(i).share()
                    * (1 + FOR_EACH_TERM * matched[i])
                    * (rivals.contains(place.chapter().head().number()) ? RIVAL_SUBJECT : 1)
                    * (modulesAsked || !isModuleOff(place, inPlay) ? 1 : MODULE_OFF);
        }
        return IntStream.range(0, scores.length)
                .filter(i -> scores[i] > 0)
                .boxed()
                .sorted((one, other) -> Double.compare(scores[other], scores[one]))
                .limit(most)
                .map(i -> documents.get(i).place())
                .toList();
    }

    /** The chapters of each subject that the question passes over in favour of a rival. */
    private Set<String> rivalChapters(int[] terms) {
        Set<String> passedOver = new HashSet<>();
        for (List<Subject> rivals : subjects) {
            List<Subject> unnamed = new ArrayList<>(rivals);
            if (unnamed.removeIf(subject -> subject.isNamedIn(terms))) {
                unnamed.forEach(subject -> passedOver.addAll(subject.chapters()));
            }
        }
        return passedOver;
    }

    private static boolean isModuleOff(Digest.Place place, Set<Rule> inPlay) {
        return Digest.isOfModules(place.chapter())
                && Rule.numbered(place.article().number())
                        .filter(inPlay::contains)
                        .isEmpty();
    }

    /** Whether the question has a word, such as GLOC, that heads a module and that no other rule of this game uses. */
    private boolean namesModule(int[] terms) {
        for (int term : terms) {
            boolean ofModule = false;
            boolean ofRule = false;
            for (Document document : documents) {
                Chapter chapter = document.place().chapter();
                for (Field field : document.fields()) {
                    if (field.weight() >= IN_TEXT && count(field.terms(), new int[] {term}) > 0) {
                        ofModule |= Digest.isOfModules(chapter) && field.weight() >= IN_ASKED;
                        ofRule |= !Digest.isOfModules(chapter) && !Digest.isOfAnotherGame(chapter);
                    }
                }
            }
            if (ofModule && !ofRule) {
                return true;
            }
        }
        return false;
    }

    /** A term counts once in each article: as it was typed, or by the best of its meanings. */
    private double[] scoresOfTerm(int[] terms, int at) {
        double[] best = scores(new int[] {terms[at]});
        for (Gloss gloss : glossary) {
            for (int[] meaning : startsAt(terms, at, gloss.phrase()) ? gloss.meanings() : List.<int[]>of()) {
                double[] meant = scores(meaning);
                for (int i = 0; i < best.length; i++) {
                    best[i] = Math.max(best[i], BY_GLOSSARY * meant[i]);
                }
            }
        }
        return best;
    }

    private double[] scores(int[] phrase) {
        double[] scores = new double[documents.size()];
        int holders = 0;
        for (int i = 0; i < scores.length; i++) {
            Document document = documents.get(i);
            double uses = 0;
            for (Field field : document.fields()) {
                uses += field.weight() * count(field.terms(), phrase);
            }
            double norm = 1 - LENGTH_BIAS + LENGTH_BIAS * document.length() / usualLength;
            scores[i] = uses / (uses + SATURATION * norm);
            holders += uses > 0 ? 1 : 0;
        }
        double rarity = Math.log(1 + (scores.length - holders + 0.5) / (holders + 0.5));
        for (int i = 0; i < scores.length; i++) {
            scores[i] *= rarity;
        }
        return scores;
    }

    private static int count(int[] terms, int[] phrase) {
        int count = 0;
        for (int at = 0; at < terms.length; at++) {
            if (terms[at] == phrase[0] && startsAt(terms, at, phrase)) {
                count++;
            }
        }
        return count;
    }

    private static boolean startsAt(int[] terms, int at, int[] phrase) {
        int end = at + phrase.length;
        return terms[at] == phrase[0] && end <= terms.length && Arrays.equals(terms, at, end, phrase, 0, phrase.length);
    }
}
