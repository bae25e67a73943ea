package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.Require;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * One of OpenGL's numbered clip planes. A {@code ClipNode} places it, and {@link Mode#clipPlane} of its number
 * switches it. A new one cuts nothing away.
 */
public final class ClipPlane extends SceneObject {
    private final Vector4d plane = new Vector4d(0, 0, 0, 0);
    private int number;

    public ClipPlane() {}

    public ClipPlane(int number, Vector4dc plane) {
        setClipPlaneNum(number);
        setClipPlane(plane);
    }

    public int getClipPlaneNum() {
        return number;
    }

    /** Sets the number, from 0 to 5. Modes already set for the old number stay as they are. */
    public void setClipPlaneNum(int number) {
        if (number < 0 || number >= Mode.CLIP_PLANES) {
            throw Require.refusal(
                    "number",
                    this,
                    "is out of range: OpenGL has clip planes 0 to " + (Mode.CLIP_PLANES - 1) + ", not " + number);
        }
        this.number = number;
    }

    public Vector4dc getClipPlane() {
        return plane;
    }

    /** Copies a plane (a, b, c, d) in the clip node's space. Points with {@code a x + b y + c z + d >= 0} are kept. */
    public void setClipPlane(Vector4dc value) {
        plane.set(Require.finite(value, "plane", this));
    }

    @Override
    protected ClipPlane duplicate(Copier copier) {
        return new ClipPlane(number, plane);
    }
}
