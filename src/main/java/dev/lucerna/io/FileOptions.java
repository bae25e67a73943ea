package dev.lucerna.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** How scenes are read and written. Options are immutable, so threads may share them. */
public final class FileOptions {
    private final List<SceneFormat> formats;
    private final List<Path> searchPath;
    private final @Nullable Progress progress;
    private final boolean lossAllowed;

    private FileOptions(
            List<SceneFormat> formats, List<Path> searchPath, @Nullable Progress progress, boolean lossAllowed) {
        this.formats = List.copyOf(formats);
        this.searchPath = List.copyOf(searchPath);
        this.progress = progress;
        this.lossAllowed = lossAllowed;
    }

    /** Returns options with every format on the class path, under which losses are reported and not refused. */
    public static FileOptions defaults() {
        var formats = new ArrayList<SceneFormat>();
        ServiceLoader.load(SceneFormat.class, SceneFormat.class.getClassLoader())
                .forEach(formats::add);
        return new FileOptions(formats, List.of(), null, true);
    }

    /** Adds a format, which wins over the earlier ones for its extensions. */
    public FileOptions withFormat(SceneFormat format) {
        var extended = new ArrayList<>(formats);
        extended.add(0, format);
        return new FileOptions(extended, searchPath, progress, lossAllowed);
    }

    /** Sets the folders where files that a scene refers to are sought, after its own and before OSG_FILE_PATH. */
    public FileOptions withSearchPath(List<Path> folders) {
        return new FileOptions(formats, folders, progress, lossAllowed);
    }

    public FileOptions withProgress(Progress listener) {
        return new FileOptions(formats, searchPath, listener, lossAllowed);
    }

    /** Sets whether a read or write may succeed with {@link Loss losses}. If not, it throws and writes nothing. */
    public FileOptions withLossAllowed(boolean allowed) {
        return new FileOptions(formats, searchPath, progress, allowed);
    }

    public boolean isLossAllowed() {
        return lossAllowed;
    }

    public List<Path> searchPath() {
        return searchPath;
    }

    /** Returns the format that reads a file of this name. */
    public SceneFormat readerOf(String file) throws SceneFileException {
        return formatOf(file, false);
    }

    /** Returns the format that writes a file of this name. */
    public SceneFormat writerOf(String file) throws SceneFileException {
        return formatOf(file, true);
    }

    void reportProgress(long bytesDone, long bytesInAll) {
        if (progress != null) {
            progress.update(bytesDone, bytesInAll);
        }
    }

    /** Returns the losses, if they are allowed. */
    List<Loss> accept(Losses losses, String file) throws LossException {
        List<Loss> all = losses.toList();
        if (!lossAllowed && !all.isEmpty()) {
            throw new LossException(file, all);
        }
        return all;
    }

    private SceneFormat formatOf(String file, boolean writing) throws SceneFileException {
        String name = file.toLowerCase(Locale.ROOT);
        var known = new TreeSet<String>();
        for (SceneFormat format : formats) {
            for (String extension : writing && !format.canWrite() ? List.<String>of() : format.extensions()) {
                String ending = ".".concat(extension);
                if (name.endsWith(ending)) {
                    return format;
                }
                known.add(ending);
            }
        }
        String verb = writing ? "written" : "read";
        throw new SceneFileException(file, "only " + String.join(", ", known) + " files can be " + verb);
    }
}
