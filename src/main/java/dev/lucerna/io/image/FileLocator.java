package dev.lucerna.io.image;

import dev.lucerna.internal.Internal;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a model names: beside the model, then along a search path, then along {@code OSG_FILE_PATH}.
 *
 * <p>Names may have backslashes and another letter case. If the whole name leads nowhere, its leading folders are
 * dropped one by one, so {@code C:\art\maps\wood.png} finds {@code maps/wood.png} or {@code wood.png}. A URL or a
 * network share is never opened: only its trailing names count, in those same places.
 *
 * <p>A locator remembers the directories that it lists, so make one for each reading. Threads may share it.
 */
@Internal
public final class FileLocator {
    private static final Pattern SEPARATORS = Pattern.compile("[/\\\\]+");
    private static final Pattern LOCAL_ROOT = Pattern.compile("/(?![/\\\\?])|[A-Za-z]:[/\\\\]");

    /** Windows' longest path. It also bounds the work for one name. */
    private static final int LONGEST_NAME = 32767;

    private static final int MOST_FOLDERS = 64;

    private final List<Folder> folders = new ArrayList<>();

    /** Looks for the names in a model, which is null if it came from a stream. */
    public FileLocator(@Nullable FoundFile model, List<Path> searchPath) {
        this(model, searchPath, Objects.requireNonNullElse(System.getenv("OSG_FILE_PATH"), ""));
    }

    FileLocator(@Nullable FoundFile model, List<Path> searchPath, String environmentPath) {
        if (model instanceof DiskFile file) {
            folders.add(new DiskFolder(file.path().resolveSibling("")));
        } else if (model instanceof ResourceFile resource) {
            folders.add(resource);
        }
        for (Path directory : searchPath) {
            folders.add(new DiskFolder(directory));
        }
        for (String entry : environmentPath.split(File.pathSeparator, -1)) {
            Path directory = pathOf(entry);
            if (directory != null && !entry.isEmpty()) {
                folders.add(new DiskFolder(directory));
            }
        }
    }

    /** Returns the file that a name stands for, or null if there is none. */
    public @Nullable FoundFile find(String name) {
        if (name.length() > LONGEST_NAME) {
            return null;
        }
        Path absolute = LOCAL_ROOT.matcher(name).lookingAt() ? pathOf(name.replace('\\', '/')) : null;
        if (absolute != null && absolute.isAbsolute() && Files.isRegularFile(absolute)) {
            return FoundFile.of(absolute);
        }
        List<String> names = SEPARATORS
                .splitAsStream(name)
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        for (int first = Math.max(0, names.size() - MOST_FOLDERS); first < names.size(); first++) {
            for (Folder folder : folders) {
                FoundFile found = folder.find(names.subList(first, names.size()));
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    private static @Nullable Path pathOf(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            return null; // No file can have this name here.
        }
    }
}
