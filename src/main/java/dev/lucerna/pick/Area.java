package dev.lucerna.pick;

import dev.lucerna.scene.Viewport;
import org.jspecify.annotations.Nullable;

/** A rectangle of the drawing surface, in pixels from its lower left corner. It may be a single point. */
record Area(double left, double bottom, double right, double top) {
    /** Returns the area between two normalised positions in a viewport. */
    static Area between(Viewport viewport, double x1, double y1, double x2, double y2) {
        return new Area(
                viewport.x() + (Math.min(x1, x2) + 1) / 2 * viewport.width(),
                viewport.y() + (Math.min(y1, y2) + 1) / 2 * viewport.height(),
                viewport.x() + (Math.max(x1, x2) + 1) / 2 * viewport.width(),
                viewport.y() + (Math.max(y1, y2) + 1) / 2 * viewport.height());
    }

    /** Returns the part that lies in a viewport, or null if none does. */
    @Nullable
    Area within(Viewport viewport) {
        var part = new Area(
                Math.max(left, viewport.x()),
                Math.max(bottom, viewport.y()),
                Math.min(right, (double) viewport.x() + viewport.width()),
                Math.min(top, (double) viewport.y() + viewport.height()));
        boolean empty = viewport.width() == 0 || viewport.height() == 0;
        return empty || part.left > part.right || part.bottom > part.top ? null : part;
    }
}
