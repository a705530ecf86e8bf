package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** bin/airsup, with Javas that only print their names and their arguments, one to a line. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String ARCHIVE = "-XX:SharedArchiveFile=";

    @TempDir
    Path folder;

    private Path root;
    private Path tools;
    private ProcessBuilder launch;
    private Map<String, String> environment;

    @BeforeEach
    void unpack() throws IOException {
        root = folder.resolve("my games/airsup");
        tools = Files.createDirectories(folder.resolve("tools"));
        for (String name : List.of("bin/airsup", "bin/build")) {
            FakeTools.write(root.resolve(name), Files.readString(Path.of(name)));
        }
        for (String name : List.of("readlink", "dirname", "find", "grep", "mkdir", "rm", "touch", "mv", "cat")) {
            FakeTools.write(tools.resolve(name), "exec " + onThePath(name) + " \"$@\"");
        }
        java(tools, "on the path", "17.0.15");
        launch = new ProcessBuilder(root.resolve("bin/airsup").toString(), "resume", "my game.airsup")
                .redirectErrorStream(true);
        environment = launch.environment();
        environment.clear();
        environment.putAll(Map.of("PATH", tools.toString(), "HOME", folder.toString()));
    }

    private static Path onThePath(String name) {
        return Stream.of(System.getenv("PATH").split(":"))
                .map(each -> Path.of(each, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow();
    }

    private static void java(Path bin, String name, String version) throws IOException {
        FakeTools.write(bin.resolve("java"), """
                if [ "$1" = --list-modules ]; then echo jdk.compiler@%s; else printf '%%s\\n' '%s' "$@"; fi
                """.formatted(version, name));
    }

    private List<String> output() throws IOException {
        return launch.start().inputReader(StandardCharsets.UTF_8).lines().toList();
    }

    private Path valueOf(String option) throws IOException {
        return output().stream()
                .filter(argument -> argument.startsWith(option))
                .map(argument -> Path.of(argument.substring(option.length())).normalize())
                .findFirst()
                .orElseThrow();
    }

    @Test
    void itFindsItsFolderThroughAChainOfLinksWithAReadlinkThatTakesNoOptions() throws IOException {
        FakeTools.write(tools.resolve("readlink"), "[ $# = 1 ] && exec " + onThePath("readlink") + " \"$1\"");
        Path relative = Files.createSymbolicLink(folder.resolve("near"), Path.of("my games/airsup/bin/airsup"));
        Files.createSymbolicLink(tools.resolve("airsup"), relative);
        launch.directory(tools.toFile()).command().set(0, "./airsup");

        assertThat(valueOf("-Dairsup.root=").toRealPath()).isEqualTo(root.toRealPath());
        assertThat(output()).endsWith("resume", "my game.airsup");
    }

    @Test
    void itNamesTheClassArchiveOnlyOnceThatIsThere() throws IOException {
        Path archive = valueOf("-Dairsup.archive=");
        assertThat(archive).startsWithRaw(folder.resolve(".cache/airsup"));
        assertThat(output()).noneMatch(argument -> argument.startsWith(ARCHIVE));

        FakeTools.write(archive, "");

        assertThat(valueOf(ARCHIVE)).isEqualTo(archive);
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_472, on the path", "9, on the path", "16.0.2, on the path", "17, at home", "25.0.3, at home"})
    void javaHomeIsTakenUnlessItIsTooOld(String version, String taken) throws IOException {
        Path home = folder.resolve("a jdk");
        java(home.resolve("bin"), "at home", version);
        Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\nJAVA_VERSION_DATE=\"1\"\n");
        environment.put("JAVA_HOME", home.toString());

        assertThat(output()).startsWith(taken);
    }

    @Test
    void aJavaHomeThatIsGoneIsPassedOver() throws IOException {
        environment.put("JAVA_HOME", folder.resolve("gone").toString());

        assertThat(output()).startsWith("on the path");
    }

    @Test
    void withNoJavaItSaysSo() throws IOException {
        Files.delete(tools.resolve("java"));

        assertThat(output()).singleElement().asString().startsWith("airsup needs Java 17 or later");
    }

    @Test
    void aDownloadRunsOnItsOwnJavaWithItsOwnArchive() throws IOException {
        java(root.resolve("runtime/bin"), "its own", "25");

        assertThat(output()).startsWith("its own").endsWith("-m", "airsup", "resume", "my game.airsup");
        assertThat(valueOf("-Dairsup.archive=")).startsWithRaw(root);
    }

    @Nested
    class InACheckout {
        private Path builds;
        private Path source;

        @BeforeEach
        void checkOut() throws IOException {
            builds = folder.resolve("builds");
            source = FakeTools.write(root.resolve("src/main/A.java"), "");
            Files.writeString(root.resolve("pom.xml"), "");
            FakeTools.write(tools.resolve("mvn"), "echo \"with [$JAVA_HOME]\" >>\"$HOME/builds\"");
        }

        @Test
        void itBuildsOnFirstUseAndAfterAChange() throws IOException {
            output();
            assertThat(output()).startsWith("on the path");
            assertThat(Files.readAllLines(builds)).hasSize(1);

            FileTime built = Files.getLastModifiedTime(root.resolve("target/launcher/ready"));
            Files.setLastModifiedTime(source, FileTime.from(built.toInstant().plusSeconds(2)));
            output();

            assertThat(Files.readAllLines(builds)).hasSize(2);
        }

        @Test
        void itBuildsWithAStaleJavaHomeAndNoLockService() throws IOException {
            environment.put("JAVA_HOME", folder.resolve("gone").toString());
            FakeTools.write(tools.resolve("flock"), "echo 'flock: 9: No locks available' >&2; exit 71");

            assertThat(output()).contains("on the path").noneMatch(line -> line.contains("flock"));
            assertThat(Files.readAllLines(builds)).containsExactly("with []");
        }

        @Test
        void anOldJdkIsToldSoBeforeMavenRuns() throws IOException {
            java(tools, "old", "11.0.1");

            assertThat(output()).singleElement().asString().startsWith("airsup needs a JDK, 17 or later");
            assertThat(builds).doesNotExist();
        }

        @Test
        void aFailedBuildShowsWhyAndRunsNothing() throws IOException {
            FakeTools.write(tools.resolve("mvn"), "echo broken; exit 1");

            assertThat(output()).endsWith("broken");
        }
    }
}
