package dev.lucerna.io;

import dev.lucerna.data.Image;
import dev.lucerna.io.image.FileLocator;
import dev.lucerna.io.image.FoundFile;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ProxyNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link SceneFormat} knows about the file that it is reading, and how it gets the files that one names. */
public final class ReadContext {
    private static final int DEEPEST_REFERENCE = 32;

    private final String name;
    private final @Nullable FoundFile file;
    private final long size;
    private final FileOptions options;

    /** The reading of the file that refers to this one. They share their losses and their scenes. */
    private final @Nullable ReadContext referrer;

    private final Losses losses;
    private final Map<FoundFile, Optional<Node>> scenes;
    private final Allowance allowance;
    private final Map<String, Image> images = new HashMap<>();
    private final Map<FoundFile, Image> imagesByFile = new HashMap<>();
    private @Nullable FileLocator locator;

    ReadContext(String name, @Nullable FoundFile file, FileOptions options, @Nullable ReadContext referrer)
            throws IOException {
        this.name = name;
        this.file = file;
        this.options = options;
        this.referrer = referrer;
        Path path = file();
        size = path != null && Files.isRegularFile(path) ? Files.size(path) : Progress.UNKNOWN;
        losses = referrer == null ? new Losses() : referrer.losses;
        allowance = referrer == null ? new Allowance() : referrer.allowance;
        scenes = referrer == null ? new HashMap<>() : referrer.scenes;
    }

    /** Returns the file's name as messages show it. */
    public String name() {
        return name;
    }

    /** Returns the file, or null for a stream or a resource. */
    public @Nullable Path file() {
        return file == null ? null : file.path();
    }

    /** Returns the number of bytes, or {@link Progress#UNKNOWN}. */
    public long size() {
        return size;
    }

    public Losses losses() {
        return losses;
    }

    /**
     * Announces memory that the reader is about to fill with data that the file does not hold byte for byte, such as
     * the mesh of a shape. This keeps a small file from exhausting the heap.
     *
     * @throws SceneFileException if that is more than the heap can be expected to hold
     */
    public void reserve(long bytes, String purpose) throws SceneFileException {
        allowance.take(bytes, purpose, name);
    }

    /** Returns a file that the scene may name, or null. Nothing is reported. */
    public @Nullable FoundFile seek(String reference) {
        if (locator == null) {
            locator = new FileLocator(file, options.searchPath());
        }
        return locator.find(reference);
    }

    /** Returns a file that the scene names. If there is none, that is reported and the result is null. */
    public @Nullable FoundFile find(String reference) {
        FoundFile found = seek(reference);
        if (found == null) {
            losses.report(Loss.Kind.FILE, reference, "this file was not found");
        }
        return found;
    }

    /** Returns the image of a name. One that is missing or unreadable is reported, and has only its file name. */
    public Image readImage(String reference) {
        return images.computeIfAbsent(reference, key -> {
            FoundFile found = find(key);
            return found == null ? emptyImage(key) : readImage(found, key);
        });
    }

    /** As {@link #readImage(String)}, for an image file that the scene's own file contains. */
    public Image readImage(String reference, byte[] content) {
        try {
            return ImageFiles.read(ByteBuffer.wrap(content), reference);
        } catch (IOException e) {
            return unreadable(reference, e);
        }
    }

    /**
     * Gives a proxy the children that it lacks, if it is to load at once. Those that cannot be read are reported.
     *
     * @throws SceneFileException if the references never end
     */
    public void loadChildren(ProxyNode proxy) throws IOException {
        proxy.setSourceFile(file());
        if (proxy.getLoadingMode() != ProxyNode.LoadingMode.LOAD_IMMEDIATELY) {
            return;
        }
        String folder = proxy.getDatabasePath().isEmpty() ? "" : proxy.getDatabasePath() + "/";
        for (int i = proxy.getNumChildren(); i < proxy.getNumFileNames(); i++) {
            FoundFile found = proxy.getFileName(i).isEmpty() ? null : find(folder + proxy.getFileName(i));
            Node child = found == null ? null : readScene(found);
            while (child != null && proxy.getNumChildren() <= i) {
                proxy.addChild(proxy.getNumChildren() == i ? child : new Group());
            }
        }
    }

    Node read(InputStream in) throws IOException {
        return options.readerOf(name).read(new WatchedStream(in, this), this);
    }

    void reportProgress(long bytesRead) {
        if (referrer == null) {
            options.reportProgress(bytesRead, size);
        }
    }

    /** A file that is named in many ways is decoded once, and keeps the first name. */
    private Image readImage(FoundFile found, String reference) {
        try {
            return imagesByFile.computeIfAbsent(canonical(found), key -> decode(found, reference));
        } catch (IOException e) {
            return unreadable(reference, e);
        }
    }

    private Image decode(FoundFile found, String reference) {
        try {
            return ImageFiles.read(found, reference);
        } catch (IOException e) {
            return unreadable(reference, e);
        }
    }

    private @Nullable Node readScene(FoundFile found) throws IOException {
        FoundFile key = canonical(found);
        if (!scenes.containsKey(key)) {
            refuseEndlessReference(key);
            try (InputStream in = found.open()) {
                scenes.put(key, Optional.of(new ReadContext(found.toString(), found, options, this).read(in)));
            } catch (EndlessReference e) {
                throw e;
            } catch (IOException e) {
                scenes.put(key, Optional.empty());
                losses.report(Loss.Kind.FILE, found.toString(), "it was left out, because of " + e.getMessage());
            }
        }
        return scenes.getOrDefault(key, Optional.empty()).orElse(null);
    }

    /** Many paths can lead to one file. */
    private static FoundFile canonical(FoundFile found) throws IOException {
        Path path = found.path();
        return path == null ? found : FoundFile.of(path.toRealPath());
    }

    private void refuseEndlessReference(FoundFile wanted) throws IOException {
        int depth = 0;
        for (ReadContext outer = this; outer != null; outer = outer.referrer) {
            if (outer.file != null && canonical(outer.file).equals(wanted)) {
                throw new EndlessReference(
                        outer.name, "the file includes itself" + (outer == this ? "" : ", through " + name));
            }
            if (++depth == DEEPEST_REFERENCE) {
                throw new EndlessReference(name, "files include each other more than " + DEEPEST_REFERENCE + " deep");
            }
        }
    }

    /** Unlike the damage of one included file, this fails the whole read. */
    private static final class EndlessReference extends SceneFileException {
        private static final long serialVersionUID = 1;

        EndlessReference(String file, String problem) {
            super(file, problem);
        }
    }

    private Image unreadable(String reference, IOException cause) {
        losses.report(Loss.Kind.FILE, reference, "this image could not be read (" + cause.getMessage() + ")");
        return emptyImage(reference);
    }

    private static Image emptyImage(String reference) {
        var image = new Image();
        image.setFileName(reference);
        return image;
    }
}
