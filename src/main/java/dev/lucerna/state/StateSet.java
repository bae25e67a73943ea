package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.EditCount;
import dev.lucerna.internal.Internal;
import org.jspecify.annotations.Nullable;

/**
 * The modes, attributes, uniforms and render bin that a node sets for its subtree. What it leaves unset is inherited.
 * Nodes that share a state set are drawn together, which is faster than giving each an equal one.
 */
public final class StateSet extends SceneObject {
    private State state = State.EMPTY;
    private @Nullable RenderBinDetails renderBin;
    private @Nullable EditCount edits;

    /** Returns what is set now. Every edit of this set replaces that snapshot. */
    public State getState() {
        return state;
    }

    /** Replaces all modes, attributes and uniforms with those of another set's snapshot. */
    public void setState(State state) {
        this.state = requireNonNull(state, "state");
        countEdit();
    }

    /** Returns the mode's value, or {@link StateValue#INHERIT} if it is not set here. */
    public StateValue getMode(Mode mode) {
        return state.getMode(mode);
    }

    public void setMode(Mode mode, StateValue value) {
        setState(state.withMode(mode, value));
    }

    public @Nullable StateAttribute getAttribute(StateAttribute.Type type) {
        return state.getAttribute(type);
    }

    public void setAttribute(StateAttribute attribute) {
        setAttribute(attribute, StateValue.OFF);
    }

    /** Sets an attribute without touching any mode. Only the inheritance flags of {@code value} count. */
    public void setAttribute(StateAttribute attribute, StateValue value) {
        if (attribute.getType().isPerUnit()) {
            throw new IllegalArgumentException(attribute + " belongs to a texture unit: use setTextureAttribute");
        }
        setState(state.withAttribute(attribute, value));
    }

    public void setAttributeAndModes(StateAttribute attribute) {
        setAttributeAndModes(attribute, StateValue.ON);
    }

    /** Sets an attribute and gives the modes that switch it the same value. */
    public void setAttributeAndModes(StateAttribute attribute, StateValue value) {
        setAttribute(attribute, value);
        for (Mode mode : attribute.getAssociatedModes()) {
            setMode(mode, value);
        }
    }

    /** Removes the attribute of a type, if there is one, and the modes that switch it. */
    public void removeAttribute(StateAttribute.Type type) {
        StateAttribute attribute = getAttribute(type);
        if (attribute != null) {
            setAttributeAndModes(attribute, StateValue.INHERIT);
        }
    }

    public StateValue getTextureMode(int unit, TextureMode mode) {
        return state.getTextureMode(unit, mode);
    }

    public void setTextureMode(int unit, TextureMode mode, StateValue value) {
        setState(state.withTextureMode(unit, mode, value));
    }

    public @Nullable StateAttribute getTextureAttribute(int unit, StateAttribute.Type type) {
        return state.getTextureAttribute(unit, type);
    }

    public void setTextureAttribute(int unit, StateAttribute attribute) {
        setTextureAttribute(unit, attribute, StateValue.OFF);
    }

    public void setTextureAttribute(int unit, StateAttribute attribute, StateValue value) {
        if (!attribute.getType().isPerUnit()) {
            throw new IllegalArgumentException(attribute + " does not belong to a texture unit: use setAttribute");
        }
        setState(state.withTextureAttribute(unit, attribute, value));
    }

    public void setTextureAttributeAndModes(int unit, StateAttribute attribute) {
        setTextureAttributeAndModes(unit, attribute, StateValue.ON);
    }

    public void setTextureAttributeAndModes(int unit, StateAttribute attribute, StateValue value) {
        setTextureAttribute(unit, attribute, value);
        for (TextureMode mode : attribute.getAssociatedTextureModes()) {
            setTextureMode(unit, mode, value);
        }
    }

    /** Removes a unit's attribute of a type, if there is one, and the modes that switch it. */
    public void removeTextureAttribute(int unit, StateAttribute.Type type) {
        StateAttribute attribute = getTextureAttribute(unit, type);
        if (attribute != null) {
            setTextureAttributeAndModes(unit, attribute, StateValue.INHERIT);
        }
    }

    public @Nullable Uniform getUniform(String name) {
        State.UniformEntry entry = state.getUniform(name);
        return entry == null ? null : entry.uniform();
    }

    public void addUniform(Uniform uniform) {
        addUniform(uniform, StateValue.ON);
    }

    /** Adds a uniform, replacing any other of its name. */
    public void addUniform(Uniform uniform, StateValue value) {
        setState(state.withUniform(uniform, value));
    }

    public void removeUniform(String name) {
        Uniform uniform = getUniform(name);
        if (uniform != null) {
            addUniform(uniform, StateValue.INHERIT);
        }
    }

    /** Returns the bin that the subtree is drawn in, or null if that is inherited. */
    public @Nullable RenderBinDetails getRenderBin() {
        return renderBin;
    }

    public void setRenderBin(@Nullable RenderBinDetails renderBin) {
        this.renderBin = renderBin;
        countEdit();
    }

    /** Returns the count that its edits raise, which is the first that it was ever offered. */
    @Internal
    public EditCount countEditsIn(EditCount offered) {
        if (edits == null) {
            edits = offered;
        }
        return edits;
    }

    @Override
    protected StateSet duplicate(Copier copier) {
        var copy = new StateSet();
        copy.state = state.withPartsFrom(copier);
        copy.renderBin = renderBin;
        return copy;
    }

    private void countEdit() {
        if (edits != null) {
            edits.raise();
        }
    }
}
