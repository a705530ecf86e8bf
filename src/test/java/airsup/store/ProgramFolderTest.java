package airsup.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramFolderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"lib/airsup.jar", "target/airsup.jar", "target/launcher/airsup.jar"})
    void aJarFindsTheCardsOfItsReleaseOrCheckout(String jar) throws IOException {
        Files.createDirectories(folder.resolve("cards/aircraft"));

        assertThat(ProgramFolder.around(folder.resolve(jar))).isEqualTo(folder);
    }

    @Test
    void aJarByItselfIsRefused() {
        assertThatThrownBy(() -> ProgramFolder.around(folder.resolve("airsup.jar")))
                .isInstanceOf(BadFile.class);
    }
}
