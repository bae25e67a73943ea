package dev.lucerna.draw;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import dev.lucerna.state.Texture2D;
import org.jspecify.annotations.Nullable;

/** The {@link Skins skin} of the instance that is being added, and which calls can draw that. */
final class Skin {
    private final Pipeline pipeline;

    /** Whether the states of a family may differ in their skins. */
    private boolean varies;

    private boolean brought;
    private State state = State.EMPTY;
    private @Nullable Layer layer;

    Skin(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** Goes on to instances whose family has one skin. */
    void ignore() {
        if (varies) {
            varies = false;
            brought = false;
            state = State.EMPTY;
            layer = null;
        }
    }

    /** Goes on to instances of a state, which bring its skin or else need a call that has it. */
    void set(State next, boolean brings) {
        varies = true;
        brought = brings;
        state = next;
        layer = brings && Skins.texture(next) instanceof Texture2D texture ? pipeline.layerOf(texture) : null;
    }

    /** Returns the stack that its call needs. */
    Layer.@Nullable Stack stack() {
        return layer == null ? null : layer.stack();
    }

    /** Returns whether a call with a stack and a leaf of its family can draw it. */
    boolean suits(Layer.@Nullable Stack stack, RenderLeaf leaf) {
        if (!varies || layer != null || stack != null) {
            return stack == stack() && (stack == null || Skins.areSampledAlike(state, leaf.state()));
        }
        return brought ? Skins.showOneTexture(state, leaf.state()) : Skins.areAlike(state, leaf.state());
    }

    /** Returns a number that is the same for skins that one call can draw. */
    int hash() {
        if (!varies || layer != null) {
            return System.identityHashCode(stack());
        }
        return brought ? Skins.hashOfTexture(state) : Skins.hash(state);
    }

    /** Writes it into a record, if it is brought. */
    void addTo(InstanceStream stream, int record) {
        if (brought) {
            stream.setSkin(record, state, layer);
        }
    }
}
