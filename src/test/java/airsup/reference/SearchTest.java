package airsup.reference;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.dice.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static final RuleSearch SEARCH = new RuleSearch();

    private static List<String> firstThree(String question) {
        return SEARCH.find(question, Set.of(), 3).stream()
                .map(place -> place.article().number())
                .toList();
    }

    /** A numbered part of the right rule is right too. */
    private static boolean isAnswered(String line, int among) {
        String[] ruleAndQuestion = Article.halves(line);
        return firstThree(ruleAndQuestion[1]).stream()
                .limit(among)
                .anyMatch(found -> (found + ".").startsWith(ruleAndQuestion[0] + "."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"open", "held-out", "later", "table"})
    void mostQuestionsFindTheirRuleFirstAndNearlyAllAmongTheFirstThree(String set) throws IOException {
        List<String> questions = Files.readAllLines(Path.of("src/test/resources/questions", set + ".txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
        List<String> missed =
                questions.stream().filter(line -> !isAnswered(line, 3)).toList();
        long first = questions.stream().filter(line -> isAnswered(line, 1)).count();
        System.out.printf(
                "%s: of %d, %d first and %d in three%n",
                set, questions.size(), first, questions.size() - missed.size());
        assertThat(100 * first).isGreaterThanOrEqualTo(85L * questions.size());
        assertThat(missed).hasSizeLessThanOrEqualTo(questions.size() / 20);
    }

    @Test
    void aModuleThatIsOffComesLastUnlessItIsNamed() {
        String question = "cost of a turn at supersonic speed";
        assertThat(firstThree(question)).startsWith("12.B").doesNotContain("2e-6.6");
        assertThat(SEARCH.find(question, Set.of(Rule.MACH_EFFECTS), 3))
                .anyMatch(place -> place.article().number().equals("2e-6.6"));
        assertThat(firstThree("when do I check for GLOC")).startsWith("2e-7.6");
    }

    @ParameterizedTest
    @CsvSource({
        "can I fire guns at a target above me, 9.F",
        "can I fire a missile at a target above me, 15.C.2",
        "when does a sidewinder lose its target, 17.D",
        "when does a sparrow lose its target, 19.D"
    })
    void aQuestionAboutOneWeaponGetsThatWeaponsRule(String question, String rule) {
        assertThat(firstThree(question)).startsWith(rule);
    }

    @Test
    void everyRuleIsFoundByItsTitle() {
        assertThat(Digest.searched().stream().flatMap(chapter -> chapter.rules().stream()))
                .allSatisfy(rule -> assertThat(firstThree(rule.title())).contains(rule.number()));
    }

    @ParameterizedTest
    @CsvSource({"illumnation, 19.B", "contrials, 23.A", "colision, 3.E", "barrelroll, 14.E", "A/B, 6.C.1", "SSGT?, 9.H"
    })
    void slipsAndAbbreviationsAreUnderstood(String typed, String rule) {
        assertThat(firstThree(typed)).startsWith(rule);
    }

    @ParameterizedTest
    @CsvSource({
        "dive, diving",
        "dives, dived",
        "spot, spotted",
        "jammer, jamming",
        "carry, carried",
        "illuminate, illumination",
        "illuminating, illuminated",
        "disengage, disengagement",
        "speed, speeds",
        "fp, fps"
    })
    void formsOfAWordHaveOneStem(String one, String other) {
        assertThat(Stems.of(one)).isEqualTo(Stems.of(other));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "what is the", "zzzqqq", "?!", "\u65cb\u56de"})
    void wordsWithNoSubjectFindNothing(String question) {
        assertThat(firstThree(question)).isEmpty();
    }
}
