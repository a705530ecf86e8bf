package airsup.files;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A file that cannot be used, with its name, the line where that is known, and the cause. */
public final class BadFile extends RuntimeException {
    private final String reason;

    public BadFile(Object file, String cause) {
        super(null, null, false, false);
        this.reason = file + ": " + cause;
    }

    BadFile(Object file, int line, String cause) {
        this(file + ", line " + line, cause);
    }

    public static BadFile of(Object file, IOException cause) {
        return new BadFile(file, cause(cause));
    }

    static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder.";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied.";
        } else if (failure instanceof CharacterCodingException) {
            return "it is not UTF-8 text. Save it as UTF-8.";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return (reason == null ? "it cannot be used" : reason) + ".";
    }

    public String reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason;
    }
}
