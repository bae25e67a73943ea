package dev.lucerna.io.image;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads PNG, JPEG, TGA, BMP, GIF, SGI and DDS files into the pixels that OSG gets from them, and writes PNG and DDS.
 * A file's content decides how it is read, not its name. Any thread may call these methods.
 */
public final class ImageFiles {
    /** The largest image with its mipmaps fits in this. */
    private static final long MOST_FILE_BYTES = ImageLayout.MOST_BYTES * 3L / 2;

    private ImageFiles() {}

    /** Reads a file. The image's file name is the path as given. */
    public static Image read(Path file) throws IOException {
        if (Files.size(file) > MOST_FILE_BYTES) {
            throw new IOException(file + ": the file is larger than the limit of 1.5 GiB for an image");
        }
        return read(ByteBuffer.wrap(Files.readAllBytes(file)), file.toString());
    }

    /** Reads a file that a model names. The image's file name is {@code name}, as the model has it. */
    public static Image read(FoundFile file, String name) throws IOException {
        Path path = file.path();
        Image image = path != null ? read(path) : read(ByteBuffer.wrap(file.readAllBytes()), file.toString());
        image.setFileName(name);
        return image;
    }

    /**
     * Reads the remaining bytes of a buffer, whose position stays put, as a whole file.
     *
     * @param name becomes the image's file name, and begins the message of any error
     */
    public static Image read(ByteBuffer content, String name) throws IOException {
        try {
            Image image = decode(content.slice().order(ByteOrder.BIG_ENDIAN));
            image.setFileName(name);
            return image;
        } catch (IllegalArgumentException e) {
            throw new IOException(name + ": " + e.getMessage(), e);
        } catch (IndexOutOfBoundsException e) {
            throw new IOException(name + ": the image is cut short at " + content.remaining() + " bytes", e);
        }
    }

    /**
     * Returns the extension, "png" or "dds", of the format that keeps an image's pixels and mipmaps as they are, or
     * null if neither does.
     */
    public static @Nullable String extensionFor(Image image) {
        if (image.isEmpty()) {
            return null;
        }
        if (PngWriter.keeps(image)) {
            return "png";
        }
        return DdsFormat.of(image) == null ? null : "dds";
    }

    /** Writes the largest level. Channels that PNG lacks become 8-bit RGB or RGBA. The stream stays open. */
    public static void writePng(Image image, OutputStream out) throws IOException {
        PngWriter.write(withPixels(image), out);
    }

    /**
     * Writes all levels with their rows in memory order, so that reading gives the same image. The stream stays open.
     *
     * @throws IllegalArgumentException if DDS has no format for the pixels
     */
    public static void writeDds(Image image, OutputStream out) throws IOException {
        DdsFile.write(withPixels(image), out);
    }

    private static Image withPixels(Image image) {
        if (image.isEmpty()) {
            throw new IllegalArgumentException(image + " has no pixels to write");
        }
        return image;
    }

    private static Image decode(ByteBuffer file) {
        if (DdsFile.recognises(file)) {
            return DdsFile.read(file);
        }
        return SgiFile.recognises(file) ? SgiFile.read(file) : StbDecoder.read(file);
    }
}
