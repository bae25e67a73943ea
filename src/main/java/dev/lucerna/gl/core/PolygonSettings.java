package dev.lucerna.gl.core;

import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.glCullFace;
import static org.lwjgl.opengl.GL33C.glPolygonMode;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;

import dev.lucerna.state.Face;
import dev.lucerna.state.PolygonMode;
import org.jspecify.annotations.Nullable;

/** The driver's settings that {@link Outlines} may change for each draw. It skips those that are in place. */
final class PolygonSettings {
    private PolygonMode.@Nullable Style style;
    private @Nullable Face culled;
    private double offsetFactor = Double.NaN;
    private double offsetUnits;

    void setStyle(PolygonMode.Style wanted) {
        if (wanted != style) {
            glPolygonMode(GL_FRONT_AND_BACK, wanted.glValue());
            style = wanted;
        }
    }

    void setCulled(Face wanted) {
        if (wanted != culled) {
            glCullFace(wanted.glValue());
            culled = wanted;
        }
    }

    void setOffset(double factor, double units) {
        if (factor != offsetFactor || units != offsetUnits) {
            glPolygonOffset((float) factor, (float) units);
            offsetFactor = factor;
            offsetUnits = units;
        }
    }

    void forget() {
        style = null;
        culled = null;
        offsetFactor = Double.NaN;
    }
}
