package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Owners;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.state.Light;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import org.joml.Vector4dc;

/**
 * Places a numbered light under the transforms above it. The light's parameters hold for everything its camera draws,
 * but it shines only where its mode is on: see {@link #setStateSetModes}. Of two sources with one number the later
 * wins, and a source that is hidden or removed gives no light.
 */
public class LightSource extends Group {
    private final Runnable listener = this::lightMoved;
    private Light light = new Light();
    private Owners.Link<Runnable> link = light.listeners().add(listener);
    private ReferenceFrame referenceFrame = ReferenceFrame.RELATIVE;

    private boolean lightInBound = true;

    /** A source of a default light 0, with no mode set. */
    public LightSource() {}

    /** A source of {@code light}, as by {@link #setLight}. */
    public LightSource(Light light) {
        setLight(light);
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected LightSource(LightSource original, Copier copier) {
        super(original, copier);
        listenTo(copier.part(original.light));
        referenceFrame = original.referenceFrame;
        lightInBound = original.lightInBound;
    }

    @Override
    protected LightSource duplicate(Copier copier) {
        return new LightSource(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    public final Light getLight() {
        return light;
    }

    /** Replaces the light, and this node's state with just that light's mode, on. */
    public final void setLight(Light value) {
        listenTo(value);
        setLocalStateSetModes(StateValue.ON);
        changed(Change.BOUND);
    }

    public final ReferenceFrame getReferenceFrame() {
        return referenceFrame;
    }

    /** Sets the frame of the light alone. An absolute light is in eye space, so it moves with the viewer. */
    public final void setReferenceFrame(ReferenceFrame frame) {
        referenceFrame = requireNonNull(frame, "frame");
        changed(Change.BOUND);
    }

    public final boolean isLightInBound() {
        return lightInBound;
    }

    /** Sets whether the bound, and so the home view, takes in the light's position. Files do not store this. */
    public final void setLightInBound(boolean included) {
        lightInBound = included;
        changed(Change.BOUND);
    }

    /** Switches this light for the subtree of whichever node has {@code stateSet}: the root's, to light everything. */
    public final void setStateSetModes(StateSet stateSet, StateValue value) {
        stateSet.setMode(Mode.light(light.getLightNum()), value);
    }

    /** Switches this light for this node's own children. As in OSG, it first empties this node's state set. */
    public final void setLocalStateSetModes(StateValue value) {
        StateSet own = getOrCreateStateSet();
        own.setState(State.EMPTY);
        own.setRenderBin(null);
        setStateSetModes(own, value);
    }

    @Override
    protected void computeBound(BoundingSphere dest) {
        super.computeBound(dest);
        Vector4dc position = light.getPosition();
        double w = position.w();
        if (lightInBound && w != 0 && referenceFrame == ReferenceFrame.RELATIVE) {
            dest.expandBy(SCRATCH_BOX
                    .get()
                    .clear()
                    .expandBy(position.x() / w, position.y() / w, position.z() / w)
                    .min());
        }
    }

    @Override
    boolean isOfUncullableKind() {
        return true;
    }

    private void listenTo(Light value) {
        Owners.Link<Runnable> joined = value.listeners().add(listener);
        light.listeners().remove(link);
        light = value;
        link = joined;
    }

    private void lightMoved() {
        changed(Change.BOUND);
    }
}
