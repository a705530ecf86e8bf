package airsup;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.game.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's exchanges are played: each block marked airsup must be what a terminal shows, but for each "...". */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("```airsup\n(.*?)```", Pattern.DOTALL);
    private static final Pattern TYPED = Pattern.compile("^(?:airsup|set-up|T\\d+ )[^>\n]*> (.*)$", Pattern.MULTILINE);
    /** Only a terminal puts the side before the prompt. */
    private static final Pattern SIDE = Pattern.compile("^(?:blue|red) (?=T\\d+ )", Pattern.MULTILINE);

    private static final Pattern LINK = Pattern.compile("]\\(([^):#]*)(?:#([^)]*))?\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.*)$", Pattern.MULTILINE);

    static List<Path> pages() throws IOException {
        return Lists.join(
                pagesIn("docs"),
                Stream.of("README.md", "CHANGELOG.md", "CONTRIBUTING.md")
                        .map(Path::of)
                        .toList());
    }

    private static List<Path> pagesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    /** A block that does not begin at the opening prompt goes on from the one before. */
    static List<String> exchanges() throws IOException {
        List<String> exchanges = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult block :
                    BLOCK.matcher(Files.readString(page)).results().toList()) {
                String text = SIDE.matcher(block.group(1)).replaceAll("");
                exchanges.add(
                        text.startsWith("airsup>") ? text : exchanges.remove(exchanges.size() - 1) + "...\n" + text);
            }
        }
        return exchanges;
    }

    @ParameterizedTest
    @MethodSource("exchanges")
    void anExchangeIsWhatTheProgramPrints(String exchange, @TempDir Path home) {
        String typed =
                TYPED.matcher(exchange).results().map(line -> line.group(1)).collect(Collectors.joining("\n"));
        assertThat(Run.of(home, "brief\n" + typed, "run", "-", "--keep-going", "--remember", "--seed", "1")
                        .out())
                .containsSubsequence(exchange.split("(?m)(^\\.\\.\\.\n)+"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAPageAndItsHeading(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("%s in %s", link.group(), page).contains(link.group(2));
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return HEADING.matcher(Files.readString(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertThat(Files.readString(Path.of("README.md")))
                .contains(pagesIn("docs").stream()
                        .map(page -> "(" + page.toString().replace('\\', '/') + ")")
                        .toList());
    }

    @Test
    void thePlayersPagesStayShort() throws IOException {
        int words = 0;
        for (Path page : pagesIn("docs/players")) {
            words += Files.readString(page).split("\\s+", -1).length;
        }
        assertThat(words).isLessThan(10_000);
    }

    @Test
    void theReadmeAndBothHelpsAgreeOnWhereToStart(@TempDir Path home) throws IOException {
        List<String> starts = List.of(
                Files.readString(Path.of("README.md")),
                Run.of(home, "", "--help").out(),
                Run.of(home, "", "help").out());
        assertThat(starts)
                .allSatisfy(start ->
                        assertThat(start).containsSubsequence("tutorial", "S-1", "hint", "reach", "shots", "review"));
    }
}
