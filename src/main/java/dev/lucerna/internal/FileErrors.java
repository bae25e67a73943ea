package dev.lucerna.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for the failures of a file system, whose own messages are often just a path. */
public final class FileErrors {
    private FileErrors() {}

    public static String reason(IOException failure, String ifMissing) {
        if (failure instanceof NoSuchFileException) {
            return ifMissing;
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.toString() : reason;
    }
}
