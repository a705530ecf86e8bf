package airsup.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;

/** A file that only this process may write, and that only grows. One that cannot be written can still be read. */
public final class LockedFile {
    public static final int LARGEST = 1 << 30;

    /** Enough of a file's end to tell it from another of the same size, as each line ends in a running checksum. */
    private static final int TAIL = 128;

    private final Path file;
    private final Object identity;
    private final boolean made;
    private final FileChannel channel;
    private final boolean writable;
    private long length;

    /** The size and the end of the file as this process left it. A lock does not keep other programs from writing. */
    private long sizeLeft;

    private ByteBuffer tailLeft;

    private LockedFile(Path file, boolean writable, StandardOpenOption... options) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadFile(file, "it is a folder or a device, and not a file.");
        }
        this.made = !Files.exists(file);
        this.file = file;
        this.writable = writable;
        this.channel = FileChannel.open(file, options);
        if (!lock()) {
            channel.close();
            throw inUse(file);
        }
        this.identity = identity(file);
        this.length = channel.size();
        this.sizeLeft = length;
        this.tailLeft = tail();
    }

    /** Makes the file if there is none. What it holds already is kept. */
    public static LockedFile create(Path file) throws IOException {
        return new LockedFile(file, true, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    public static LockedFile open(Path file) throws IOException {
        return Files.isWritable(file)
                ? new LockedFile(file, true, StandardOpenOption.READ, StandardOpenOption.WRITE)
                : new LockedFile(file, false, StandardOpenOption.READ);
    }

    private static Object identity(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return key != null ? key : file.toRealPath();
    }

    /** Whether another name leads to this file. */
    public boolean is(Path other) {
        try {
            return identity.equals(identity(other));
        } catch (IOException absent) {
            return false;
        }
    }

    public static BadFile inUse(Path file) {
        return new BadFile(file, "another airsup is using this game.");
    }

    private boolean lock() {
        try {
            return channel.tryLock(0, Long.MAX_VALUE, !writable) != null;
        } catch (OverlappingFileLockException ours) {
            return false;
        } catch (IOException noLockService) {
            // As on some network drives. Another writer is still noticed, by requireUnchanged.
            return true;
        }
    }

    public Path path() {
        return file;
    }

    public boolean isWritable() {
        return writable;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    /** The file's start, or all of it. */
    public byte[] read(int most) throws IOException {
        requireRoom(0);
        byte[] bytes = new byte[(int) Math.min(most, channel.size())];
        int count = Channels.newInputStream(channel.position(0)).readNBytes(bytes, 0, bytes.length);
        return count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
    }

    /** The next write goes over whatever follows these bytes. Until then the file is not changed. */
    public void keepOnly(long bytes) {
        length = bytes;
    }

    /** Waits until the text is on the disk. A write that fails leaves none of it in the file. */
    public void append(String text) throws IOException {
        if (!writable) {
            throw new BadFile(file, "it is read-only.");
        }
        requireUnchanged();
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
        requireRoom(bytes.limit());
        channel.truncate(length);
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes, length + bytes.position());
            }
            channel.force(false);
        } catch (IOException failure) {
            channel.truncate(length);
            throw failure;
        } finally {
            sizeLeft = channel.size();
            tailLeft = tail();
        }
        length += bytes.limit();
    }

    /** Refuses a file that is no longer as this process left it. */
    public void requireUnchanged() throws IOException {
        if (!is(file)) {
            // The system would take more text, and keep it under no name.
            throw new BadFile(file, "it has been moved, deleted or replaced.");
        } else if (channel.size() != sizeLeft || !tail().equals(tailLeft)) {
            throw new BadFile(file, "another program has written over it, and it is left as it is.");
        }
    }

    private ByteBuffer tail() throws IOException {
        channel.position(Math.max(0, sizeLeft - TAIL));
        return ByteBuffer.wrap(Channels.newInputStream(channel).readNBytes(TAIL));
    }

    private void requireRoom(int more) {
        if (length + more > LARGEST) {
            throw new BadFile(file, "a saved game can be 1 GiB at most.");
        }
    }

    /** A file that was made and never written to is taken away again. */
    public void close() {
        try {
            channel.close();
            if (made && is(file) && Files.size(file) == 0) {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }
}
