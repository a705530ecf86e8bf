package airsup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import airsup.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitStatusTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run -                 | new T-1             | 0
            run -                 | new T-1;fly 40;help | 1
            run - --keep-going    | stauts;help         | 1
            card F-4E             | ''                  | 0
            card F-99             | ''                  | 1
            run                   | ''                  | 2
            run - --seed many     | ''                  | 2
            run no-such-file.air  | ''                  | 2
            play no-such-file.yml | ''                  | 2
            resume                | ''                  | 2
            """)
    void theExitStatusSaysWhatWentWrong(String arguments, String lines, int status) {
        assertThat(Run.of(home, lines.replace(';', '\n'), arguments.split(" ", -1))
                        .status())
                .isEqualTo(status);
    }
}
