package airsup.session.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.game.Lists;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
    private static final String PASSED = "Lesson passed.";
    private static final String LOST = "The task was not done.";

    /** Low rolls succeed, so with these only the flying decides. */
    private static final String LUCK = "dice" + " 1".repeat(30) + "\n";

    @TempDir
    Path home;

    static List<String> names() {
        return Lesson.NAMES;
    }

    private Run take(String name, String lines) {
        return Run.of(home, lines, "lesson", name);
    }

    private static String solution(String name) {
        return String.join("\n", Lists.flatMap(Lesson.read(name).tasks(), Lesson.Task::solution)) + "\n";
    }

    @ParameterizedTest
    @MethodSource("names")
    void itsSolutionPassesItAndNamesAScenario(String name) {
        Run run = take(name, LUCK + solution(name));
        assertThat(run.status()).as(run.out()).isZero();
        assertThat(run.out()).doesNotContain(LOST).containsOnlyOnce(PASSED);
        assertThat(run.out().substring(run.out().indexOf(PASSED))).containsPattern("new\\s+[SGH]-\\d");
        assertThat(home.toFile().list()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("names")
    void flyingStraightOnDoesNotPassIt(String name) {
        String lines = "new blank\nlesson " + name + "\n" + LUCK + "F4-1: end\nnext\n".repeat(9);
        Run run = Run.of(home, lines, "run", "-", "--keep-going", "--seed", "1");
        assertThat(run.out()).contains(LOST).doesNotContain(PASSED);
    }

    @Test
    void undoTakesBackATask() {
        Run run = take("heat-seeker", LUCK + "F4-1: fly 2, turn R HT\nF4-1: launch\nundo\nsolution\n");
        assertThat(run.out().substring(run.out().indexOf("One way"))).contains("F4-1: launch");
    }

    @Test
    void theMarkOfAStandInComesBeforeTheLessonsWords() {
        String screen = take("order", solution("order")).out();

        assertThat(screen.substring(screen.indexOf(PASSED))).doesNotContain("~");
        assertThat(screen).contains("~");
    }

    @Test
    void againStartsOver() {
        assertThat(take("order", "F4-1: fly 5\nagain\n" + solution("order")).out())
                .containsOnlyOnce(PASSED);
    }

    @Test
    void anUnknownLessonIsRefusedWithTheNearest() {
        assertThat(take("radr", "").err()).contains("Did you mean radar?");
    }
}
