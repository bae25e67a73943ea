package dev.lucerna.gl;

import dev.lucerna.cull.Placements;
import dev.lucerna.math.RowMajor;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** A stage's clip planes, in eye space. */
public final class ClipPlanes {
    private final Vector4d[] planes =
            Stream.generate(Vector4d::new).limit(Mode.CLIP_PLANES).toArray(Vector4d[]::new);
    private final Matrix4d inverse = new Matrix4d();
    private int placed;

    ClipPlanes() {}

    public Vector4dc plane(int number) {
        return planes[number];
    }

    /** Returns a word with a bit for each number that has a plane. */
    public int placed() {
        return placed;
    }

    /** Returns such a word for the planes that cut under a state. */
    int cutting(State state) {
        return (int) (state.enabledModes() >>> Mode.CLIP_PLANE0.ordinal()) & placed;
    }

    void reset(Placements<ClipPlane> given) {
        placed = 0;
        for (int number = 0; number < Mode.CLIP_PLANES; number++) {
            ClipPlane plane = given.get(number);
            if (plane != null && RowMajor.invert(inverse.set(given.modelView(number)))) {
                inverse.transformTranspose(plane.getClipPlane(), planes[number]);
                placed |= 1 << number;
            }
        }
    }
}
