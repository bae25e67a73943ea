package dev.lucerna.paging;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.image.FileLocator;
import dev.lucerna.io.image.FoundFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file as a paged node names it, and the file that holds the node, if that is known. */
record FileReference(String folder, String name, @Nullable Path holder) {
    /** A URL, a network share or a device. */
    private static final Pattern NOT_LOCAL = Pattern.compile("[/\\\\][/\\\\?]|\\w[\\w+.-]+:");

    /**
     * Looks in the node's folder, then beside its holder, then along the search
     * path. Only local files are ever found.
     */
    @Nullable
    Path find(FileOptions options) {
        var folders = new ArrayList<Path>();
        Path own = localFolder();
        if (own != null) {
            folders.add(holder == null ? own : holder.resolveSibling(own));
        }
        if (holder != null) {
            folders.add(holder.resolveSibling(""));
        }
        folders.addAll(options.searchPath());
        FoundFile found = new FileLocator(null, folders).find(name);
        return found == null ? null : found.path();
    }

    private @Nullable Path localFolder() {
        try {
            return NOT_LOCAL.matcher(folder).lookingAt() ? null : Path.of(folder.replace('\\', '/'));
        } catch (InvalidPathException e) {
            return null; // No folder can have this name here.
        }
    }
}
