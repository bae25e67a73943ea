package dev.lucerna.draw;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.NodeObserver;

/**
 * Decides from a geometry's edits whether it is better drawn on its own for a while, which uploads only what changed,
 * than copied for instances after each.
 */
final class EditPace {
    /** One draw of its own costs about as much as rewriting this many vertices of a copy, or that many of a new one. */
    private static final int REWRITTEN_PER_DRAW = 128;

    private static final int COPIED_PER_DRAW = 16;

    /** The next edit is expected as many frames ahead as the last was behind, within these bounds. */
    private static final int SOONEST = 2;

    private static final int LATEST = 8;

    private long editedIn = -LATEST;
    private long waitsUntil;

    void edited(Geometry geometry, int vertices, long frame) {
        int places = Math.max(1, NodeObserver.countHearing(geometry, vertices / REWRITTEN_PER_DRAW + 1));
        long expected = isWaiting(frame) ? SOONEST : Math.max(SOONEST, Math.min(frame - editedIn, LATEST));
        boolean pays = vertices <= REWRITTEN_PER_DRAW * expected * places;
        waitsUntil = pays ? frame : frame + vertices / COPIED_PER_DRAW / places;
        editedIn = frame;
    }

    boolean isWaiting(long frame) {
        return frame < waitsUntil;
    }
}
