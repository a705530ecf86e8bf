package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import airsup.store.BadFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The making of the class archive, by a Java whose archive holds only the count of those made so far. */
@DisabledOnOs(OS.WINDOWS)
class ClassArchiveTest {
    @TempDir
    Path folder;

    private Path java;
    private Path jar;
    private Path archive;

    @BeforeEach
    void install() throws IOException {
        java = folder.resolve("jdk");
        jar = FakeTools.write(folder.resolve("lib/airsup.jar"), "");
        archive = folder.resolve("cache/classes.jsa");
        FakeTools.write(java.resolve("lib/modules"), "");
        FakeTools.write(java.resolve("bin/java"), """
                case $* in
                  *-Xshare:dump*) printf x >>../../made; cp ../../made classes.jsa ;;
                  *) touch classes.lst ;;
                esac""");
    }

    private void start() {
        new ClassArchive(archive, java, Optional.of(jar)).update();
    }

    private List<String> endings() throws IOException {
        try (Stream<Path> files = Files.list(archive.getParent())) {
            return files.map(file -> file.getFileName().toString().replaceAll(".*\\.", ""))
                    .toList();
        }
    }

    @Test
    void itIsMadeOnceAndAgainForAnotherJavaOrJar() throws IOException {
        start();
        start();
        assertThat(archive).hasContent("x");

        FakeTools.write(java.resolve("lib/modules"), "an update");
        start();
        assertThat(archive).hasContent("xx");

        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
        start();
        assertThat(archive).hasContent("xxx");
        assertThat(endings()).containsExactlyInAnyOrder("jsa", "tried", "lock");
    }

    @Test
    void oldOnesAreRemovedAndNothingElse() throws IOException {
        for (String name : List.of("123.jsa", "123.jar", "123.tried", "airsup-draft1/classes.lst", "mine.txt")) {
            FakeTools.write(archive.resolveSibling(name), "");
        }

        start();

        assertThat(endings()).containsExactlyInAnyOrder("jsa", "tried", "lock", "txt");
    }

    @Test
    void aRuntimeThatIsMovedKeepsItsArchive() throws IOException {
        new ClassArchive(archive, java, Optional.empty()).update();
        Path moved = Files.move(java, folder.resolve("moved"));

        new ClassArchive(archive, moved, Optional.empty()).update();

        assertThat(archive).hasContent("x");
    }

    @Test
    void aJarWithASpaceInItsPathIsReachedThroughALink() throws IOException {
        jar = FakeTools.write(folder.resolve("my games/airsup.jar"), "");

        start();

        assertThat(Files.readSymbolicLink(archive.resolveSibling("airsup.jar"))).isEqualTo(jar);
    }

    @Test
    void aJavaThatCannotMakeOneIsAskedOnce() throws IOException {
        FakeTools.write(java.resolve("bin/java"), "printf x >>../../asked; exit 1");

        assertThatThrownBy(this::start).isInstanceOf(BadFile.class);
        start();

        assertThat(folder.resolve("asked")).hasContent("x");
        assertThat(endings()).containsExactlyInAnyOrder("tried", "lock");
    }
}
