package airsup.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;

/**
 * Writes a file so that a reader sees the old one or the new one, and never half of one. Links to the file, and its
 * permissions, stay as they are.
 */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path file, String text) {
        try {
            Path real = target(file);
            boolean exists = Files.exists(real);
            boolean unix =
                    exists && real.getFileSystem().supportedFileAttributeViews().contains("unix");
            if (exists && !Files.isWritable(real)) {
                throw new AccessDeniedException(file.toString());
            } else if (unix && (int) Files.getAttribute(real, "unix:nlink") > 1) {
                // A new file in its place would part it from its other names.
                Files.writeString(real, text, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.DSYNC);
            } else {
                replace(real, text, unix);
            }
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private static void replace(Path file, String text, boolean withPermissions) throws IOException {
        Path draft = hiddenBeside(file, Long.toString(System.nanoTime()));
        try {
            Files.writeString(
                    draft, text, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
            if (withPermissions) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Runs work that reads a file and writes it again. Any other airsup that would do the same waits its turn. */
    public static synchronized <T> T exclusively(Path file, Supplier<T> work) {
        try (FileChannel turn = FileChannel.open(
                hiddenBeside(target(file), "lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock(turn);
            return work.get();
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    public static void exclusively(Path file, Runnable work) {
        exclusively(file, () -> {
            work.run();
            return file;
        });
    }

    private static void lock(FileChannel channel) {
        try {
            channel.lock();
        } catch (IOException noLockService) {
            // As on some network drives. The work goes ahead without waiting.
        }
    }

    /** Where a name leads, even if there is no file there yet. Its folder is made. */
    private static Path target(Path file) throws IOException {
        if (Files.exists(file)) {
            return file.toRealPath();
        } else if (Files.isSymbolicLink(file) && Files.notExists(file)) {
            return target(file.resolveSibling(Files.readSymbolicLink(file)));
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        return (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).resolve(file.getFileName());
    }

    private static Path hiddenBeside(Path file, String ending) {
        return file.resolveSibling("." + file.getFileName() + "." + ending);
    }
}
