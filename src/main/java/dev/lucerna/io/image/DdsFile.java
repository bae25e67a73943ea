package dev.lucerna.io.image;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads and writes Direct3D's texture files. Rows stay in the file's order, as they do in OSG: the picture's top is
 * at texture coordinate 0, and models that use such files expect it there. Only a cube's first face is read.
 */
final class DdsFile {
    private static final int MAGIC = 0x44445320;
    private static final int HEADER_BYTES = 128;
    private static final int EXTENDED_HEADER_BYTES = 148;
    private static final int EXTENDED_CODE = 'D' | 'X' << 8 | '1' << 16 | '0' << 24;

    // Where the header's fields lie.
    private static final int FLAGS = 8;
    private static final int HEIGHT = 12;
    private static final int WIDTH = 16;
    private static final int PITCH = 20;
    private static final int DEPTH = 24;
    private static final int LEVELS = 28;
    private static final int FORMAT = 76;
    private static final int FORMAT_FLAGS = 80;
    private static final int CODE = 84;
    private static final int MASKS = 88;
    private static final int CAPABILITIES = 108;

    private static final int REQUIRED_FLAGS = 0x1007;
    private static final int HAS_PITCH = 0x8;
    private static final int HAS_LEVELS = 0x20000;
    private static final int HAS_LINEAR_SIZE = 0x80000;
    private static final int HAS_DEPTH = 0x800000;
    private static final int TEXTURE = 0x1000;
    private static final int MIPMAPPED = 0x400008;

    private DdsFile() {}

    static boolean recognises(ByteBuffer file) {
        return file.limit() >= Integer.BYTES && file.getInt(0) == MAGIC;
    }

    static Image read(ByteBuffer file) {
        file.order(ByteOrder.LITTLE_ENDIAN);
        boolean extended = (file.getInt(FORMAT_FLAGS) & DdsFormat.HAS_CODE) != 0 && file.getInt(CODE) == EXTENDED_CODE;
        DdsFormat format = format(file, extended);
        int width = file.getInt(WIDTH);
        int height = file.getInt(HEIGHT);
        Channels.requirePixels(width, height);
        boolean volume = (file.getInt(FLAGS) & HAS_DEPTH) != 0 && file.getInt(DEPTH) > 1;
        int levels = volume ? 1 : Math.max(1, Math.min(file.getInt(LEVELS), ImageLayout.mostLevels(width, height)));
        int start = extended ? EXTENDED_HEADER_BYTES : HEADER_BYTES;
        var layout = new ImageLayout(width, height, format.format(), format.type(), 1, levels);
        if (start + layout.totalBytes() > file.limit()) {
            // Some writers announce mipmaps and leave them out.
            layout = new ImageLayout(width, height, format.format(), format.type(), 1, 1);
        }
        var image = new Image(layout, file.slice(start, layout.totalBytes()));
        if (format.storage() != image.getInternalFormat()) {
            image.setInternalFormat(format.storage());
        }
        return image;
    }

    static void write(Image image, OutputStream out) throws IOException {
        ImageLayout layout = image.getLayout();
        DdsFormat format = DdsFormat.of(image);
        if (format == null) {
            throw new IllegalArgumentException("DDS cannot hold pixels of " + layout.format() + " as " + layout.type());
        }
        var tight =
                new ImageLayout(layout.width(), layout.height(), layout.format(), layout.type(), 1, layout.levels());
        out.write(header(tight, format));
        for (int level = 0; level < layout.levels(); level++) {
            ByteBuffer pixels = image.getLevel(level);
            var row = new byte[tight.rowBytes(level)];
            for (int at = 0; at < pixels.limit(); at += layout.rowBytes(level)) {
                pixels.get(at, row);
                out.write(row);
            }
        }
    }

    private static DdsFormat format(ByteBuffer file, boolean extended) {
        int flags = file.getInt(FORMAT_FLAGS);
        List<Integer> masks = IntStream.range(0, 5)
                .mapToObj(i -> file.getInt(MASKS + i * Integer.BYTES))
                .toList();
        DdsFormat format = extended
                ? DdsFormat.ofDxgi(file.getInt(HEADER_BYTES))
                : DdsFormat.ofHeader(flags, file.getInt(CODE), masks);
        if (format != null) {
            return format;
        }
        String name = masks.get(0) + " bits with flags 0x" + Integer.toHexString(flags);
        if (extended) {
            name = "DXGI " + file.getInt(HEADER_BYTES);
        } else if ((flags & DdsFormat.HAS_CODE) != 0) {
            String letters = StandardCharsets.US_ASCII
                    .decode(file.slice(CODE, Integer.BYTES))
                    .toString();
            name = letters.matches("\\w+") ? letters : "Direct3D " + file.getInt(CODE);
        }
        throw new IllegalArgumentException("the DDS pixel format is not supported: " + name);
    }

    private static byte[] header(ImageLayout layout, DdsFormat format) {
        boolean compressed = layout.format().isCompressed();
        boolean mipmapped = layout.levels() > 1;
        var header = new byte[HEADER_BYTES];
        ByteBuffer fields = ByteBuffer.wrap(header).putInt(MAGIC).order(ByteOrder.LITTLE_ENDIAN);
        fields.putInt(HEADER_BYTES - Integer.BYTES)
                .putInt(
                        FLAGS,
                        REQUIRED_FLAGS | (compressed ? HAS_LINEAR_SIZE : HAS_PITCH) | (mipmapped ? HAS_LEVELS : 0))
                .putInt(HEIGHT, layout.height())
                .putInt(WIDTH, layout.width())
                .putInt(PITCH, compressed ? layout.levelBytes(0) : layout.rowBytes(0))
                .putInt(LEVELS, layout.levels())
                .putInt(FORMAT, CAPABILITIES - FORMAT)
                .putInt(FORMAT_FLAGS, format.flags())
                .putInt(CODE, format.code())
                .putInt(CAPABILITIES, TEXTURE | (mipmapped ? MIPMAPPED : 0))
                .position(MASKS);
        format.masks().forEach(fields::putInt);
        return header;
    }
}
