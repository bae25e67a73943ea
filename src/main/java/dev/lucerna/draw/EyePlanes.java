package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.StateNeeds;
import dev.lucerna.math.RowMajor;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexGen;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Takes the planes of eye-linear {@link TexGen}s to eye space. As in OSG, they stand in the space of the first of a run
 * of drawables that use them, so the others need no matrix of their own.
 */
final class EyePlanes {
    private final Pipeline pipeline;
    private final Matrix4d planes = new Matrix4d();
    private final Matrix4d inverse = new Matrix4d();
    private State last = State.EMPTY;

    EyePlanes(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** Takes note of something that has none. */
    void endRuns() {
        if (last != State.EMPTY) {
            last = State.EMPTY;
        }
    }

    /** Goes on to the state of the next drawable, and returns a bit for each unit in which that begins a run. */
    int follow(State state) {
        int units = 0;
        for (int unit = state.textureUnitCount() - 1; unit >= 0; unit--) {
            boolean begins =
                    StateNeeds.hasEyePlanes(state, unit) && state.differsIn(last, unit, StateAttribute.Type.TEX_GEN);
            units |= begins ? 1 << unit : 0;
        }
        last = state;
        return units;
    }

    /** Gives the pipeline the planes of those units, which stand in the drawable's space. */
    void place(int units, Matrix4dc modelView) {
        if (!RowMajor.invert(inverse.set(modelView))) {
            inverse.identity();
        }
        inverse.transpose().determineProperties();
        for (int rest = units; rest != 0; rest &= rest - 1) {
            int unit = Integer.numberOfTrailingZeros(rest);
            var generator = (TexGen) requireNonNull(last.getTextureAttribute(unit, StateAttribute.Type.TEX_GEN));
            pipeline.setEyePlanes(unit, RowMajor.postMult(generator.getPlanes(planes), inverse));
        }
    }
}
