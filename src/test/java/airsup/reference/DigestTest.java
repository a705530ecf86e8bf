package airsup.reference;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.dice.Rule;
import airsup.view.DigestView;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DigestTest {
    /** The letters of each of the rulebook's chapters, from its first to its 24th. */
    private static final List<String> LETTERS = List.of(
            "ABCDEH",
            "",
            "ABCDE",
            "ABCD",
            "ABCD",
            "ABCDEFG",
            "ABCDEF",
            "ABCDEFG",
            "ABCDEFGHIJ",
            "ABC",
            "ABC",
            "AB",
            "ABCD",
            "ABCDEFGHIJK",
            "ABCDE",
            "AB",
            "ABCDE",
            "ABCDEFGH",
            "ABCDEF",
            "ABCDEFGHIJ",
            "ABCD",
            "ABCD",
            "ABC",
            "ABC");

    private static final List<Chapter> CHAPTERS = Digest.chapters();
    private static final List<Article> ARTICLES =
            CHAPTERS.stream().flatMap(chapter -> chapter.articles().stream()).toList();
    private static final List<String> NUMBERS =
            ARTICLES.stream().map(Article::number).toList();

    /** Diagram 4 is one hex wide at range 1; and 9.D has six arcs on each side, with a line ahead and behind. */
    @Test
    void theArticlesOnArcsDrawThem() {
        assertThat(Run.of(Run.HOME, "", "rule", "9.D").out())
                .containsPattern("90 +90 +\\^ +90 +90")
                .contains("180L", " 0L");
        assertThat(Run.of(Run.HOME, "", "rule", "9.B").out()).containsPattern("> +1 +\\(2\\)");
        assertThat(Run.of(Run.HOME, "", "rule", "17.B").out()).containsPattern(">( +#){5}");
    }

    @Test
    void everyRuleThatAMessageCanCiteHasAnArticle() {
        assertThat(NUMBERS)
                .containsAll(Stream.of(Rule.values()).map(Rule::number).toList());
    }

    @Test
    void everyLetteredRuleOfTheBookHasAnArticle() {
        for (int chapter = 1; chapter <= Rule.CHAPTERS; chapter++) {
            for (char letter : LETTERS.get(chapter - 1).toCharArray()) {
                assertThat(NUMBERS).contains(chapter + "." + letter);
            }
        }
    }

    @Test
    void aScenarioIdLeadsToItsOwnReadings() {
        assertThat(Run.of(Run.HOME, "", "rule", "h-13").out())
                .startsWith("H-13")
                .contains("AA-7B");
        assertThat(Run.of(Run.HOME, "", "rule", "H-5").out()).startsWith("H-5");
    }

    @Test
    void everyNumberLeadsToItsOwnArticle() {
        assertThat(NUMBERS).doesNotHaveDuplicates();
        assertThat(ARTICLES)
                .allSatisfy(
                        article -> assertThat(Digest.numbered(article.number()).map(Digest.Place::article))
                                .contains(article));
    }

    @Test
    void everyRelatedRuleAndChartExists() {
        assertThat(ARTICLES).allSatisfy(article -> assertThat(article.related()).isSubsetOf(NUMBERS));
        String charts = ARTICLES.stream()
                .flatMap(article -> article.charts().stream())
                .distinct()
                .map(chart -> "chart " + chart + "\n")
                .collect(Collectors.joining());
        assertThat(Run.script(charts))
                .isNotEmpty()
                .allMatch(answer -> answer.get("ok").getAsBoolean());
    }

    @Test
    void everyArticleIsPlainAsciiWithinEightyColumns() {
        for (Chapter chapter : CHAPTERS) {
            for (Article article : chapter.articles()) {
                assertThat(article.text()).isNotEmpty();
                assertThat(article.title()).doesNotContain("\"", "\\");
                assertThat(DigestView.place(new Digest.Place(chapter, article)).printed())
                        .allMatch(line -> line.length() <= 80 && line.chars().allMatch(c -> c >= ' ' && c <= '~'));
            }
        }
    }

    @Test
    void everyExampleAnswersAsItSays() {
        List<Article.Typed> examples =
                ARTICLES.stream().flatMap(article -> article.example().stream()).toList();
        List<JsonObject> answers =
                Run.script(examples.stream().map(Article.Typed::line).collect(Collectors.joining("\n")));
        assertThat(answers).hasSameSizeAs(examples);
        for (int i = 0; i < examples.size(); i++) {
            Article.Typed example = examples.get(i);
            String text = answers.get(i).get("text").getAsString().replaceAll("\\s+", " ");
            assertThat(answers.get(i).get("ok").getAsBoolean())
                    .as("%s: %s", example.line(), text)
                    .isTrue();
            example.answer()
                    .forEach(words -> assertThat(text).as(example.line()).contains(words));
        }
    }
}
