package dev.lucerna.io.image;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** A class-path resource. As a folder it finds the resources beside it. */
record ResourceFile(ClassLoader loader, String name) implements FoundFile, Folder {
    @Override
    public @Nullable Path path() {
        return null;
    }

    @Override
    public InputStream open() throws IOException {
        InputStream in = loader.getResourceAsStream(name);
        if (in == null) {
            throw new NoSuchFileException(name, null, "not on the class path");
        }
        return in;
    }

    @Override
    public @Nullable FoundFile find(List<String> names) {
        var parts = new ArrayDeque<>(List.of(name.split("/", -1)));
        parts.removeLast();
        for (String part : names) {
            if (!part.equals("..")) {
                parts.add(part);
            } else if (parts.pollLast() == null) {
                return null;
            }
        }
        String wanted = String.join("/", parts);
        return loader.getResource(wanted) != null ? new ResourceFile(loader, wanted) : inAnotherCase(wanted, names);
    }

    /** A class loader cannot list its resources, but the directory or jar that holds this one can. */
    private @Nullable FoundFile inAnotherCase(String wanted, List<String> names) {
        URL url = loader.getResource(name);
        try {
            if (url != null && url.getProtocol().equals("file")) {
                return new DiskFolder(Path.of(url.toURI()).resolveSibling("")).find(names);
            }
            if (url != null
                    && url.toString().startsWith("jar:file:")
                    && url.openConnection() instanceof JarURLConnection jar) {
                jar.setUseCaches(false);
                try (JarFile archive = jar.getJarFile()) {
                    return entryLike(archive, DiskFolder.folded(wanted));
                }
            }
            return null;
        } catch (IOException | URISyntaxException e) {
            return null; // What cannot be listed holds nothing that can be found.
        }
    }

    private @Nullable FoundFile entryLike(JarFile archive, String folded) {
        return archive.stream()
                .map(ZipEntry::getName)
                .filter(entry -> DiskFolder.folded(entry).equals(folded))
                .findFirst()
                .map(entry -> new ResourceFile(loader, entry))
                .orElse(null);
    }

    @Override
    public String toString() {
        return name;
    }
}
