package dev.lucerna.io.image;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A directory. It lists each directory below it once at most, however many names are in another case or missing. */
final class DiskFolder implements Folder {
    private final Path directory;
    private final Map<Path, Map<String, Path>> listings = new ConcurrentHashMap<>();

    DiskFolder(Path directory) {
        this.directory = directory;
    }

    /** Returns what a name has in common with those that Windows or macOS take for the same. */
    static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    @Override
    public @Nullable FoundFile find(List<String> names) {
        Path path = directory;
        for (String name : names) {
            path = child(path, name);
            if (path == null) {
                return null;
            }
        }
        return Files.isRegularFile(path) ? new DiskFile(path) : null;
    }

    private @Nullable Path child(Path parent, String name) {
        try {
            Path exact = parent.resolve(name);
            return Files.exists(exact)
                    ? exact
                    : listings.computeIfAbsent(parent, DiskFolder::list).get(folded(name));
        } catch (InvalidPathException e) {
            return null; // No file can have this name here.
        }
    }

    private static Map<String, Path> list(Path parent) {
        var entries = new HashMap<String, Path>();
        try (Stream<Path> children = Files.list(parent)) {
            children.sorted()
                    .forEach(child ->
                            entries.putIfAbsent(folded(child.getFileName().toString()), child));
            return entries;
        } catch (IOException | UncheckedIOException e) {
            return Map.of(); // What cannot be listed holds nothing that can be found.
        }
    }
}
