package dev.lucerna.io.image;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads SGI's {@code .rgb} files: big-endian, bottom row first, one whole channel after another. */
final class SgiFile {
    private static final short MAGIC = 474;
    private static final int HEADER_BYTES = 512;
    private static final int LITERAL_RUN = 0x80;

    private final ByteBuffer file;
    private final boolean runLengthEncoded;
    private final int sampleBytes;
    private final int width;
    private final int height;
    private final int channels;

    private SgiFile(ByteBuffer file) {
        this.file = file;
        runLengthEncoded = file.get(2) == 1;
        sampleBytes = file.get(3);
        int dimensions = file.getChar(4);
        width = file.getChar(6);
        height = dimensions == 1 ? 1 : file.getChar(8);
        // Writers set the dimensions carelessly, and the number of channels rightly or not at all.
        channels = Math.max(1, file.getChar(10));
    }

    static boolean recognises(ByteBuffer file) {
        return file.limit() >= Short.BYTES && file.getShort(0) == MAGIC;
    }

    static Image read(ByteBuffer file) {
        return new SgiFile(file).decode();
    }

    private Image decode() {
        ImageLayout layout = Channels.layout(width, height, channels, sampleBytes);
        int rows = height * channels;
        for (int row = 0; row < rows; row++) {
            decodeRow(row, null);
        }
        ByteBuffer pixels = ByteBuffer.allocate(layout.totalBytes()).order(ByteOrder.nativeOrder());
        for (int row = 0; row < rows; row++) {
            decodeRow(row, pixels);
        }
        return new Image(layout, pixels);
    }

    /** Without {@code pixels}, only checks that the row is whole, so that a damaged file costs no memory. */
    private void decodeRow(int row, @Nullable ByteBuffer pixels) {
        if (!runLengthEncoded) {
            copy(HEADER_BYTES + row * width * sampleBytes, sampleBytes, row, 0, width, pixels);
            return;
        }
        int at = file.getInt(HEADER_BYTES + row * Integer.BYTES);
        for (int x = 0; x < width; ) {
            int run = file.get(at + sampleBytes - 1);
            int count = run & (LITERAL_RUN - 1);
            if (count == 0 || x + count > width) {
                throw new IllegalArgumentException(
                        "the runs of row " + row % height + " do not add up to the SGI image's width, at byte " + at);
            }
            boolean literal = (run & LITERAL_RUN) != 0;
            copy(at + sampleBytes, literal ? sampleBytes : 0, row, x, count, pixels);
            at += sampleBytes * (literal ? count + 1 : 2);
            x += count;
        }
    }

    private void copy(int from, int step, int row, int x, int count, @Nullable ByteBuffer pixels) {
        Objects.checkFromIndexSize(from, (count - 1) * step + sampleBytes, file.limit());
        if (pixels == null) {
            return;
        }
        int to = ((row % height * width + x) * channels + row / height) * sampleBytes;
        for (int i = 0; i < count; i++, to += channels * sampleBytes) {
            if (sampleBytes == 1) {
                pixels.put(to, file.get(from + i * step));
            } else {
                pixels.putShort(to, file.getShort(from + i * step));
            }
        }
    }
}
