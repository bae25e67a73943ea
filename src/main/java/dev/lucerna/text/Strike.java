package dev.lucerna.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The glyphs of one typeface at one size and fatness that an atlas holds. */
final class Strike {
    /** How many positions within a pixel a glyph is drawn at, so that letters are evenly spaced. */
    static final int PHASES = 4;

    private static final int PAGE = 256;

    final Typeface face;
    final double pixelsPerEm;

    /** In ems. */
    final double fattening;

    /** Whether texels will land on pixels, so that it pays to fit the glyphs to the grid. */
    final boolean hinted;

    private @Nullable Cell[] @Nullable [] pages = new Cell[1][];

    /** A glyph's picture with an empty border: its place in pixels from the pen, and its lower left texel. */
    record Cell(int left, int bottom, int width, int height, int column, int row) {
        static final Cell EMPTY = new Cell(0, 0, 0, 0, 0, 0);
    }

    Strike(Typeface face, double pixelsPerEm, double fattening, boolean hinted) {
        this.face = face;
        this.pixelsPerEm = pixelsPerEm;
        this.fattening = fattening;
        this.hinted = hinted;
    }

    boolean is(Typeface otherFace, double otherSize, double otherFattening, boolean otherHinted) {
        return face == otherFace && pixelsPerEm == otherSize && fattening == otherFattening && hinted == otherHinted;
    }

    @Nullable
    Cell get(int glyph, int phase) {
        int key = glyph * PHASES + phase;
        Cell[] page = key / PAGE < pages.length ? pages[key / PAGE] : null;
        return page == null ? null : page[key % PAGE];
    }

    void put(int glyph, int phase, Cell cell) {
        int key = glyph * PHASES + phase;
        if (key / PAGE >= pages.length) {
            pages = Arrays.copyOf(pages, key / PAGE + 1);
        }
        if (pages[key / PAGE] == null) {
            pages[key / PAGE] = new Cell[PAGE];
        }
        pages[key / PAGE][key % PAGE] = cell;
    }
}
