package dev.lucerna.io;

import dev.lucerna.data.Image;
import dev.lucerna.internal.Transaction;
import dev.lucerna.io.image.ImageFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;

/** What a {@link SceneFormat} knows about the file that it is writing, and how it adds images beside that. */
public final class WriteContext {
    private static final String IMAGE_FOLDER = "images";
    private static final int LONGEST_STEM = 48;
    private static final int DIGEST_BYTES = 8;

    private final Path file;
    private final FileOptions options;
    private final Transaction transaction;
    private final Losses losses = new Losses();

    WriteContext(Path file, FileOptions options, Transaction transaction) {
        this.file = file;
        this.options = options;
        this.transaction = transaction;
    }

    /** Returns where the file will be once it is complete. */
    public Path file() {
        return file;
    }

    public Losses losses() {
        return losses;
    }

    public void reportProgress(long bytesWritten) {
        options.reportProgress(bytesWritten, Progress.UNKNOWN);
    }

    /**
     * Returns a name by which the file finds an image: the image's own if that leads to the same pixels, or else that
     * of a new file, which appears with the scene. Its name comes from its content, so no other image is replaced.
     */
    public String placeImage(Image image) throws IOException {
        if (image.isEmpty() || isInPlace(image)) {
            return image.getFileName();
        }
        String extension = ImageFiles.extensionFor(image);
        var content = new ByteArrayOutputStream();
        if ("dds".equals(extension)) {
            ImageFiles.writeDds(image, content);
        } else {
            ImageFiles.writePng(image, content);
        }
        byte[] bytes = content.toByteArray();
        String name = IMAGE_FOLDER + "/" + stemOf(image) + "-" + digest(bytes) + "."
                + Objects.requireNonNullElse(extension, "png");
        if (extension == null) {
            losses.report(Loss.Kind.VALUE, name, "no image file holds " + image.getLayout() + " exactly");
        }
        transaction.createFolder(file.resolveSibling(IMAGE_FOLDER));
        transaction.add(file.resolveSibling(name), bytes);
        return name;
    }

    /** Opens a file beside the scene's own, which appears together with it. The caller closes the channel. */
    public SeekableByteChannel openBeside(String name) throws IOException {
        return transaction.open(file.resolveSibling(name));
    }

    private boolean isInPlace(Image image) {
        try {
            Path name = file.getFileSystem().getPath(image.getFileName());
            if (name.isAbsolute() || !Files.isRegularFile(file.resolveSibling(name))) {
                return false;
            }
            Image stored = ImageFiles.read(file.resolveSibling(name));
            return stored.getLayout().equals(image.getLayout())
                    && stored.getData().equals(image.getData());
        } catch (IOException | InvalidPathException notAnImage) {
            return false;
        }
    }

    /** Returns the part of the image's name that is valid on every system, without any earlier digest. */
    private static String stemOf(Image image) {
        String name = image.getFileName();
        String stem = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
                .replaceFirst("(-\\p{XDigit}{" + 2 * DIGEST_BYTES + "})?\\.\\w+$", "")
                .replaceAll("[^\\w-]", "_");
        return stem.isEmpty() ? "image" : stem.substring(0, Math.min(stem.length(), LONGEST_STEM));
    }

    private static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, DIGEST_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
