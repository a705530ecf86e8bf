package airsup;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.game.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's exchanges are played: each block marked airsup must be what a terminal shows, but for each "...". */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("```airsup\n(.*?)```", Pattern.DOTALL);
    private static final Pattern TYPED = Pattern.compile("^(?:airsup|set-up|T\\d+ )[^>\n]*> (.*)$", Pattern.MULTILINE);
    /** Only a terminal puts the side before the prompt. */
    private static final Pattern SIDE = Pattern.compile("^(?:blue|red) (?=T\\d+ )", Pattern.MULTILINE);

    private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)(?:#[^)]*)?\\)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            return Lists.plus(docs.filter(Files::isRegularFile).sorted().toList(), Path.of("README.md"));
        }
    }

    static List<String> exchanges() throws IOException {
        List<String> exchanges = new ArrayList<>();
        for (Path page : pages()) {
            BLOCK.matcher(Files.readString(page))
                    .results()
                    .forEach(block -> exchanges.add(SIDE.matcher(block.group(1)).replaceAll("")));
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
                .containsSubsequence(exchange.split("(?m)^\\.\\.\\.\n"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAPage(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allSatisfy(target -> assertThat(target).exists());
    }
}
