package airsup.cli;

import airsup.store.AtomicFile;
import airsup.store.BadFile;
import airsup.store.ProgramFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The archive of the classes that {@link WarmUp} loads, which halves the time to start. A launcher names its file, and
 * the program makes it, since only a running Java knows which Java it is.
 */
final class ClassArchive {
    private static final String PROPERTY = "airsup.archive";
    private static final String DRAFT = "airsup-draft";
    private static final int MOST_MINUTES = 3;

    private final Path file;
    private final Path javaHome;

    /** Empty where the program is a module of its own Java. */
    private final Optional<Path> jar;

    ClassArchive(Path file, Path javaHome, Optional<Path> jar) {
        this.file = file.toAbsolutePath();
        this.javaHome = javaHome;
        this.jar = jar;
    }

    static void keepCurrent() {
        String named = System.getProperty(PROPERTY);
        if (named == null) {
            return;
        }
        try {
            Optional<Path> jar = ClassArchive.class.getModule().isNamed()
                    ? Optional.empty()
                    : Optional.of(Path.of(System.getProperty("java.class.path")).toRealPath());
            new ClassArchive(Path.of(named), Path.of(System.getProperty("java.home")), jar).update();
        } catch (IOException | BadFile | InvalidPathException failure) {
            // Without an archive the start is slower, and no more.
        }
    }

    /** It tries once for each Java and jar. */
    void update() {
        Path tried = file.resolveSibling(Integer.toHexString(identity().hashCode()) + ".tried");
        if (!Files.exists(tried)) {
            AtomicFile.exclusively(file, () -> replace(tried));
        }
    }

    /** What Java compares before it takes an archive. A runtime that is moved or copied keeps its identity. */
    private String identity() {
        String java = System.getProperty("java.vm.version") + " "
                + javaHome.resolve("lib/modules").toFile().length();
        if (jar.isEmpty()) {
            return java;
        }
        File program = jar.get().toFile();
        return java + " " + program + " " + program.length() + " " + program.lastModified();
    }

    private void replace(Path tried) {
        if (Files.exists(tried)) {
            // Another start made it while this one waited.
            return;
        }
        try {
            removeOld();
            Path draft = Files.createDirectory(file.resolveSibling(DRAFT + System.nanoTime()));
            System.err.println("Getting airsup ready. This happens once.");
            try {
                make(draft);
            } finally {
                remove(draft);
                Files.writeString(tried, "");
            }
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private void removeOld() throws IOException {
        try (DirectoryStream<Path> old =
                Files.newDirectoryStream(file.getParent(), "{*.jsa,*.jar,*.tried," + DRAFT + "*}")) {
            for (Path each : old) {
                remove(each);
            }
        }
    }

    private void make(Path draft) throws IOException {
        if (jar.isEmpty()) {
            make(draft, List.of("--enable-native-access=airsup", "-m", "airsup/" + WarmUp.class.getName()));
        } else if (File.separatorChar == '/' && jar.get().toUri().getRawPath().contains("%")) {
            // Java 17 archives nothing from a path with a space in it. So it is given a copy, which then becomes a
            // link.
            Path standIn = Files.copy(jar.get(), file.resolveSibling("airsup.jar"), StandardCopyOption.COPY_ATTRIBUTES);
            make(draft, fromJar(standIn));
            Files.delete(standIn);
            Files.createSymbolicLink(standIn, jar.get());
        } else {
            make(draft, fromJar(jar.get()));
        }
    }

    private static List<String> fromJar(Path jar) {
        return List.of("-cp", jar.toString(), WarmUp.class.getName());
    }

    private void make(Path draft, List<String> warmUp) throws IOException {
        String root = "-D" + ProgramFolder.PROPERTY + "=" + ProgramFolder.find().toAbsolutePath();
        java(draft, List.of(root, "-XX:DumpLoadedClassList=classes.lst"), warmUp);
        Files.write(
                draft.resolve("classes.lst"),
                List.of("airsup/cli/Launch", "airsup/cli/ClassArchive"),
                StandardOpenOption.APPEND);
        // Java 25 also links the classes ahead of time.
        java(
                draft,
                List.of(
                        "-Xshare:dump",
                        "-XX:+AOTClassLinking",
                        "-XX:SharedClassListFile=classes.lst",
                        "-XX:SharedArchiveFile=classes.jsa"),
                warmUp);
        Files.move(draft.resolve("classes.jsa"), file, StandardCopyOption.ATOMIC_MOVE);
        // Java makes it read-only, and Windows would then refuse to remove it.
        file.toFile().setWritable(true);
    }

    private void java(Path folder, List<String> options, List<String> program) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                javaHome.resolve("bin/java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:TieredStopAtLevel=1"));
        command.addAll(options);
        command.addAll(program);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("AIRSUP_HOME", folder.toString());
        builder.environment().remove("CLASSPATH");
        Process process = builder.start();
        process.getOutputStream().close();
        int status = process.onExit()
                .thenApply(Process::exitValue)
                .completeOnTimeout(-1, MOST_MINUTES, TimeUnit.MINUTES)
                .join();
        if (status != 0) {
            process.destroyForcibly();
            throw new IOException("Java could not make it");
        }
    }

    /** What cannot be removed stays, such as an archive that Windows has in use. */
    private static void remove(Path top) throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
