package airsup.session.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import airsup.view.Help;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
    private static final String LINES = Help.file("tutorial").stream()
            .filter(line -> line.startsWith("> "))
            .map(line -> line.substring(2))
            .collect(Collectors.joining("\n"));

    @TempDir
    Path home;

    private static void assertPlayedThrough(Run run) {
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("MIG21-1 is heavily damaged", "That is the tutorial");
    }

    @Test
    void itPlaysThroughOnItsOwnLinesAndSavesNothing() {
        assertPlayedThrough(Run.of(home, LINES, "tutorial"));
        assertThat(home.toFile().list()).isEmpty();
    }

    @Test
    void atThePromptItAsksForNoFigure() {
        assertPlayedThrough(Run.of(home, "figures ask\ntutorial\n" + LINES, "run", "-"));
    }

    @Test
    void anotherGameEndsItButAMistypedOneDoesNot() {
        Run run = Run.of(home, "new Z-9\nnew T-1\nnew G-1\nstart", "tutorial", "--keep-going");
        assertThat(run.out()).containsSubsequence("Type:  options", "G-1", "Game-turn 1 of 10");
        assertThat(home.resolve("saves").toFile().list()).containsExactly("G-1.airsup");
    }

    @Test
    void theGameThatFollowsItIsSaved() {
        assertPlayedThrough(Run.of(home, LINES + "\nnew S-1", "tutorial"));
        assertThat(home.resolve("saves").toFile().list()).containsExactly("S-1.airsup");
    }
}
