package dev.lucerna.draw;

import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** The vertex arrays that no copy may stand for at present, since some pass over them has to be drawn singly. */
final class Exclusions {
    /** Those of the last frame hold too, for the stages that come before the one that excludes them. */
    private Set<VertexArray> earlier = newSet();

    private Set<VertexArray> current = newSet();

    /** How many are in both sets. */
    private int renewed;

    private long frame;
    private int revision;

    /** Lets go of the arrays that the last frame has not excluded again. */
    void beginFrame(long number) {
        if (number != frame && !isEmpty()) {
            Set<VertexArray> lapsed = earlier;
            revision += renewed < lapsed.size() ? 1 : 0;
            earlier = current;
            current = lapsed;
            current.clear();
            renewed = 0;
        }
        frame = number;
    }

    void add(VertexArray vertices) {
        if (!current.add(vertices)) {
            return;
        }
        if (earlier.contains(vertices)) {
            renewed++;
        } else {
            revision++;
        }
    }

    void clear() {
        earlier.clear();
        current.clear();
    }

    boolean isEmpty() {
        return current.isEmpty() && earlier.isEmpty();
    }

    /** Returns a number that changes when an array comes or goes. */
    int revision() {
        return revision;
    }

    /** Returns whether a copy may stand for a geometry. */
    boolean admit(Geometry geometry) {
        VertexArray vertices = geometry.getVertexArray();
        return geometry.getDrawCallback() == null
                && (isEmpty() || !(current.contains(vertices) || earlier.contains(vertices)));
    }

    private static Set<VertexArray> newSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
