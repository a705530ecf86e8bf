package airsup.bench;

import airsup.game.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A scratch folder, in which a launcher runs with its data folder beside it. */
final class Bench implements AutoCloseable {
    static final Path CHECKOUT = Path.of("bin/airsup");

    private final Path launcher;
    private final Path scratch;

    Bench(Path launcher) throws IOException {
        this.launcher = launcher.toAbsolutePath();
        scratch = Files.createTempDirectory("airsup-bench");
    }

    Path file(String name) {
        return scratch.resolve(name);
    }

    /** Gives the file's name. */
    String write(String name, String text) throws IOException {
        Files.writeString(file(name), text);
        return name;
    }

    /** Copies the other's files, but not its data folder. */
    void copyFiles(Bench other) throws IOException {
        try (Stream<Path> files = Files.list(other.scratch)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, scratch.resolve(file.getFileName()));
            }
        }
    }

    ProcessBuilder airsup(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Lists.join(List.of(launcher.toString()), List.of(arguments)));
        builder.environment().put("AIRSUP_HOME", file("home").toString());
        return builder.directory(scratch.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** The milliseconds that a program takes. If it fails, as on a refused line, its time would mean nothing. */
    static double time(ProcessBuilder program) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process =
                program.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        process.getOutputStream().close();
        if (process.waitFor() != 0) {
            throw new IOException(program.command() + " ended with status " + process.exitValue());
        }
        return millisSince(start);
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
