package dev.lucerna.draw;

import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The vertex arrays that no copy may stand for at present, since some pass over them has to be drawn singly. Those of
 * the last frame hold too, for the views and shadow maps that come before the stage that excludes them.
 */
final class Exclusions {
    private final Map<VertexArray, Term> terms = new WeakHashMap<>();
    private final boolean canInstance;

    /** How many this frame has excluded. */
    private int renewed;

    private long frame;
    private int revision;

    private static final class Term {
        long renewedIn = Long.MIN_VALUE;
    }

    Exclusions(boolean canInstance) {
        this.canInstance = canInstance;
    }

    /**
     * Lets go of the arrays that the last frame has not excluded again. Without instances to turn to, each that came
     * back into view would have its chunk baked again, so then they go only all together.
     */
    void beginFrame(long number) {
        if (number == frame) {
            return;
        }
        if (renewed < terms.size() && (canInstance || renewed == 0)) {
            terms.values().removeIf(term -> term.renewedIn != frame);
            revision++;
        }
        renewed = 0;
        frame = number;
    }

    void add(VertexArray vertices) {
        Term term = terms.get(vertices);
        if (term == null) {
            term = new Term();
            terms.put(vertices, term);
            revision++;
        }
        renewed += term.renewedIn == frame ? 0 : 1;
        term.renewedIn = frame;
    }

    boolean isEmpty() {
        return terms.isEmpty();
    }

    /** Returns a number that changes when an array comes or goes. */
    int revision() {
        return revision;
    }

    /** Returns whether a copy may stand for a geometry. */
    boolean admit(Geometry geometry) {
        return geometry.getDrawCallback() == null && (isEmpty() || !terms.containsKey(geometry.getVertexArray()));
    }
}
