package dev.lucerna.io.image;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import java.nio.ByteBuffer;

/** How a file's rows and columns lie in the picture, in the order of Exif's numbers 1 to 8. */
enum Orientation {
    TOP_LEFT(false, false, true),
    TOP_RIGHT(false, true, true),
    BOTTOM_RIGHT(false, true, false),
    BOTTOM_LEFT(false, false, false),
    LEFT_TOP(true, true, false),
    RIGHT_TOP(true, true, true),
    RIGHT_BOTTOM(true, false, true),
    LEFT_BOTTOM(true, false, false);

    private final boolean transposed;
    private final boolean columnsReversed;
    private final boolean rowsReversed;

    Orientation(boolean transposed, boolean columnsReversed, boolean rowsReversed) {
        this.transposed = transposed;
        this.columnsReversed = columnsReversed;
        this.rowsReversed = rowsReversed;
    }

    /** Returns the image whose bottom row comes first. The stored pixels are rearranged on the way. */
    Image upright(ImageLayout layout, ByteBuffer stored, boolean alreadyFlipped) {
        int pixelBytes = layout.rowBytes(0) / layout.width();
        if (rowsReversed != alreadyFlipped) {
            reverse(stored, 0, layout.height(), layout.rowBytes(0));
        }
        for (int y = 0; columnsReversed && y < layout.height(); y++) {
            reverse(stored, y * layout.rowBytes(0), layout.width(), pixelBytes);
        }
        if (!transposed) {
            return new Image(layout, stored);
        }
        var turned = new ImageLayout(
                /* width= */ layout.height(), /* height= */ layout.width(), layout.format(), layout.type(), 1, 1);
        var pixels = new byte[turned.totalBytes()];
        for (int y = 0; y < turned.height(); y++) {
            for (int x = 0; x < turned.width(); x++) {
                int from = x * layout.rowBytes(0) + y * pixelBytes;
                stored.get(from, pixels, y * turned.rowBytes(0) + x * pixelBytes, pixelBytes);
            }
        }
        return new Image(turned, ByteBuffer.wrap(pixels));
    }

    private static void reverse(ByteBuffer bytes, int start, int count, int itemBytes) {
        var held = new byte[itemBytes];
        for (int i = 0; i < count / 2; i++) {
            int low = start + i * itemBytes;
            int high = start + (count - 1 - i) * itemBytes;
            bytes.get(low, held).put(low, bytes, high, itemBytes).put(high, held);
        }
    }
}
