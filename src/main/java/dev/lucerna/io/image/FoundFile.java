package dev.lucerna.io.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file on disk or on the class path. Two are equal if their paths or names are. */
public sealed interface FoundFile permits DiskFile, ResourceFile {
    static FoundFile of(Path path) {
        return new DiskFile(path);
    }

    /** Returns the resource of a name such as {@code models/cow.osg}, which need not exist. */
    static FoundFile ofResource(ClassLoader loader, String name) {
        return new ResourceFile(loader, name.startsWith("/") ? name.substring(1) : name);
    }

    /** Returns the path, or null for a resource. */
    @Nullable
    Path path();

    InputStream open() throws IOException;

    default byte[] readAllBytes() throws IOException {
        try (InputStream in = open()) {
            return in.readAllBytes();
        }
    }
}
