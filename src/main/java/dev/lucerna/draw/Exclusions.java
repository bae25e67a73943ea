package dev.lucerna.draw;

import dev.lucerna.data.VertexArray;
import dev.lucerna.internal.Hashes;
import dev.lucerna.scene.Geometry;
import java.util.BitSet;

/**
 * The surfaces that no copy may stand for at present, since some pass over them has to be drawn singly. Those of the
 * last frame hold too, for the views and shadow maps that come before the stage that excludes them.
 */
final class Exclusions {
    private static final int KEY_BITS = 20;

    private final BitSet held = new BitSet();
    private final BitSet renewed = new BitSet();
    private final boolean canInstance;
    private long frame;
    private int revision;

    Exclusions(boolean canInstance) {
        this.canInstance = canInstance;
    }

    /** Returns a number that all passes over a surface have, even from copies of its vertices, and few others. */
    static int keyOf(Geometry geometry) {
        VertexArray vertices = geometry.getVertexArray();
        if (vertices == null || vertices.size() == 0) {
            return 0;
        }
        long hash = vertices.size();
        for (int sample = 0; sample <= 2; sample++) {
            for (int component = 0; component < vertices.components(); component++) {
                hash = mix(hash, vertices.get(sample * (vertices.size() - 1) / 2, component));
            }
        }
        return (int) (hash >>> (Long.SIZE - KEY_BITS));
    }

    /** Returns a hash that stands for another and a number. */
    static long mix(long hash, float number) {
        return Hashes.mix(hash, Float.hashCode(number));
    }

    /**
     * Lets go of those that the last frame has not excluded again. Without instances to turn to, each that came back
     * into view would have its chunk baked again, so then they go only all together.
     */
    void beginFrame(long number) {
        if (number == frame) {
            return;
        }
        if ((canInstance || renewed.isEmpty()) && !held.equals(renewed)) {
            held.and(renewed);
            revision++;
        }
        renewed.clear();
        frame = number;
    }

    void add(int key) {
        revision += held.get(key) ? 0 : 1;
        held.set(key);
        renewed.set(key);
    }

    boolean isEmpty() {
        return held.isEmpty();
    }

    /** Returns a number that changes when a surface comes or goes. */
    int revision() {
        return revision;
    }

    /** Returns whether a copy may stand for a geometry. */
    boolean admit(Geometry geometry) {
        return geometry.getDrawCallback() == null && (isEmpty() || !held.get(keyOf(geometry)));
    }
}
