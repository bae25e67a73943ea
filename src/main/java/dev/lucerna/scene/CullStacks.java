package dev.lucerna.scene;

import dev.lucerna.state.StateSet;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * What the visitor that a cull callback gets can do besides traversing. The callback casts its visitor to this, and
 * pops whatever it pushes before it returns. An edit that it makes outside its own subtree, or after traversing, may
 * wait for the next frame.
 */
public interface CullStacks {
    /** Applies a state set to what is traversed until {@link #popStateSet}. Null changes nothing. */
    void pushStateSet(@Nullable StateSet stateSet);

    void popStateSet();

    /** Copies a matrix to eye space, for what is traversed until {@link #popModelViewMatrix}. */
    void pushModelViewMatrix(Matrix4dc modelView);

    void popModelViewMatrix();
}
