package airsup.bench;

import airsup.game.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A scratch folder, and bin/airsup with its home there. */
final class Bench implements AutoCloseable {
    private static final Path LAUNCHER = Path.of("bin/airsup").toAbsolutePath();

    private final Path scratch;

    Bench() throws IOException {
        scratch = Files.createTempDirectory("airsup-bench");
    }

    String file(String name) {
        return scratch.resolve(name).toString();
    }

    String write(String name, String text) throws IOException {
        return Files.writeString(scratch.resolve(name), text).toString();
    }

    ProcessBuilder airsup(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Lists.join(List.of(LAUNCHER.toString()), List.of(arguments)));
        builder.environment().put("AIRSUP_HOME", file("home"));
        return builder.redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get((percent * values.size() - 1) / 100);
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
