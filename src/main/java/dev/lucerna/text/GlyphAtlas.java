package dev.lucerna.text;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One texture with the glyphs that a renderer has needed lately, packed on shelves. When it is full it starts again,
 * and it grows only if it had to do so in the last frame too, so zooming leaves nothing behind.
 */
final class GlyphAtlas {
    private static final int FIRST_SIDE = 256;
    private static final int LARGEST_SIDE = 4096;

    final Texture2D texture;
    private final Image image = new Image();
    private final Runnable beforeClearing;
    private final List<Strike> strikes = new ArrayList<>();
    private final List<Shelf> shelves = new ArrayList<>();
    private byte[] texels = new byte[FIRST_SIDE * FIRST_SIDE];
    private int side = FIRST_SIDE;
    private int usedRows;
    private boolean changed = true;
    private long framesSinceClearing;

    private static final class Shelf {
        final int row;
        final int height;
        int usedColumns;

        Shelf(int row, int height) {
            this.row = row;
            this.height = height;
        }
    }

    /** The action must draw whatever still refers to the old cells. */
    GlyphAtlas(Runnable beforeClearing) {
        this.beforeClearing = beforeClearing;
        texture = new Texture2D(image);
        texture.setMinFilter(Texture.Filter.LINEAR);
        texture.setMagFilter(Texture.Filter.LINEAR);
        texture.setWrap(Texture.Wrap.CLAMP_TO_EDGE);
    }

    void beginFrame() {
        framesSinceClearing++;
    }

    int side() {
        return side;
    }

    /** Returns a glyph's cell, drawing it if need be. That may clear the atlas and change its side. */
    Strike.Cell cell(Typeface face, int glyph, double pixelsPerEm, double fattening, int phase, boolean hinted) {
        Strike.Cell cell = strike(face, pixelsPerEm, fattening, hinted).get(glyph, phase);
        if (cell == null) {
            cell = store(
                    face.render(glyph, pixelsPerEm, fattening * pixelsPerEm, (double) phase / Strike.PHASES, hinted));
            strike(face, pixelsPerEm, fattening, hinted).put(glyph, phase, cell);
        }
        return cell;
    }

    /** Brings the texture up to date, and returns whether it was not. */
    boolean publish() {
        if (!changed) {
            return false;
        }
        image.setImage(new ImageLayout(side, side, PixelFormat.ALPHA), ByteBuffer.wrap(texels));
        changed = false;
        return true;
    }

    /** Keeps the latest strike last, where the search starts. */
    private Strike strike(Typeface face, double pixelsPerEm, double fattening, boolean hinted) {
        int last = strikes.size() - 1;
        for (int i = last; i >= 0; i--) {
            Strike strike = strikes.get(i);
            if (strike.is(face, pixelsPerEm, fattening, hinted)) {
                if (i != last) {
                    strikes.add(strikes.remove(i));
                }
                return strike;
            }
        }
        var strike = new Strike(face, pixelsPerEm, fattening, hinted);
        strikes.add(strike);
        return strike;
    }

    private Strike.Cell store(Typeface.Bitmap bitmap) {
        int width = bitmap.width() + 2;
        int height = bitmap.height() + 2;
        if (bitmap.width() == 0 || Math.max(width, height) > LARGEST_SIDE / 2) {
            return Strike.Cell.EMPTY;
        }
        Shelf shelf = findShelf(width, height);
        while (shelf == null) {
            startAgain();
            shelf = findShelf(width, height);
        }
        int column = shelf.usedColumns;
        shelf.usedColumns += width;
        for (int row = 0; row < bitmap.height(); row++) {
            int to = (shelf.row + bitmap.height() - row) * side + column + 1;
            bitmap.coverage().get(row * bitmap.width(), texels, to, bitmap.width());
        }
        changed = true;
        return new Strike.Cell(bitmap.left() - 1, bitmap.top() + 1 - height, width, height, column, shelf.row);
    }

    private @Nullable Shelf findShelf(int width, int height) {
        // Heights are rounded up to three significant bits, so that similar glyphs share shelves.
        int step = Math.max(Integer.highestOneBit(height) / 4, 2);
        int rounded = (height + step - 1) / step * step;
        for (Shelf shelf : shelves) {
            if (shelf.height == rounded && shelf.usedColumns + width <= side) {
                return shelf;
            }
        }
        if (width > side || usedRows + rounded > side) {
            return null;
        }
        var shelf = new Shelf(usedRows, rounded);
        shelves.add(shelf);
        usedRows += rounded;
        return shelf;
    }

    private void startAgain() {
        beforeClearing.run();
        if (framesSinceClearing <= 1 && side < LARGEST_SIDE) {
            side *= 2;
            texels = new byte[side * side];
        } else {
            Arrays.fill(texels, (byte) 0);
        }
        strikes.clear();
        shelves.clear();
        usedRows = 0;
        framesSinceClearing = 0;
    }
}
