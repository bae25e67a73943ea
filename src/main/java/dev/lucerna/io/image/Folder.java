package dev.lucerna.io.image;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in which files are looked up. */
interface Folder {
    /** Returns the file that some names lead to, or null. A name that matches exactly goes before another case. */
    @Nullable
    FoundFile find(List<String> names);
}
