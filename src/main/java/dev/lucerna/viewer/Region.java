package dev.lucerna.viewer;

import dev.lucerna.scene.Viewport;

/** A view's part of the picture, in shares of its width and height from the lower left corner. */
public record Region(double left, double bottom, double width, double height) {
    public static final Region WHOLE = new Region(0, 0, 1, 1);

    /** Lets thirds and tenths add up to 1. */
    private static final double ROUNDING = 1e-9;

    /** The region must have an area, and lie inside the picture. */
    public Region {
        if (!(left >= 0 && bottom >= 0 && width > 0 && height > 0)
                || Math.max(left + width, bottom + height) > 1 + ROUNDING) {
            throw new IllegalArgumentException("A region must lie between 0 and 1 and have an area, unlike " + width
                    + " x " + height + " at " + left + ", " + bottom);
        }
    }

    /** Rounds the edges, not the sizes, so that neighbours neither overlap nor leave a gap. */
    Viewport in(int pictureWidth, int pictureHeight) {
        int x = (int) Math.round(left * pictureWidth);
        int y = (int) Math.round(bottom * pictureHeight);
        int right = (int) Math.round((left + width) * pictureWidth);
        int top = (int) Math.round((bottom + height) * pictureHeight);
        return new Viewport(x, y, right - x, top - y);
    }

    /** Converts a pointer's x from the picture's -1 to 1 to this region's. */
    double x(double inPicture) {
        return (inPicture - (2 * left + width - 1)) / width;
    }

    double y(double inPicture) {
        return (inPicture - (2 * bottom + height - 1)) / height;
    }
}
