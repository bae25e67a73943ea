package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.math.BoxView;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector4d;

/**
 * Places numbered clip planes under the transforms above it. As with a {@link LightSource}, a plane holds for
 * everything its camera draws, but cuts only where its mode is on: by default, below this node.
 */
public class ClipNode extends Group {
    private List<ClipPlane> planes = List.of();
    private ReferenceFrame referenceFrame = ReferenceFrame.RELATIVE;
    private StateValue localValue = StateValue.ON;

    public ClipNode() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected ClipNode(ClipNode original, Copier copier) {
        super(original, copier);
        planes = original.planes.stream().map(copier::part).toList();
        referenceFrame = original.referenceFrame;
        localValue = original.localValue;
    }

    @Override
    protected ClipNode duplicate(Copier copier) {
        return new ClipNode(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /** Returns the planes, as a read-only list that edits replace. */
    public final List<ClipPlane> getClipPlanes() {
        return planes;
    }

    /** Replaces the planes without touching any mode. */
    public final void setClipPlanes(List<ClipPlane> value) {
        planes = List.copyOf(value);
        changed(Change.ROLE);
    }

    /** Adds a plane, unless it is here already, and sets its mode in this node's state set. */
    public final void addClipPlane(ClipPlane plane) {
        if (!planes.contains(plane)) {
            setClipPlanes(Stream.concat(planes.stream(), Stream.of(plane)).toList());
            getOrCreateStateSet().setMode(modeOf(plane), localValue);
        }
    }

    /** Removes a plane and its mode in this node's state set, and returns whether it was here. */
    public final boolean removeClipPlane(ClipPlane plane) {
        if (!planes.contains(plane)) {
            return false;
        }
        setClipPlanes(planes.stream().filter(each -> each != plane).toList());
        getOrCreateStateSet().setMode(modeOf(plane), StateValue.INHERIT);
        return true;
    }

    /** Replaces the planes by six that keep the inside of a box. */
    public final void createClipBox(BoxView box) {
        var sides = new ArrayList<ClipPlane>();
        for (int axis = 0; axis < 3; axis++) {
            var lower = new Vector4d(0, 0, 0, -box.min().get(axis)).setComponent(axis, 1);
            var upper = new Vector4d(0, 0, 0, box.max().get(axis)).setComponent(axis, -1);
            sides.add(new ClipPlane(2 * axis, lower));
            sides.add(new ClipPlane(2 * axis + 1, upper));
        }
        setClipPlanes(sides);
        setLocalStateSetModes(localValue);
    }

    public final ReferenceFrame getReferenceFrame() {
        return referenceFrame;
    }

    /** Sets the frame of the planes alone. Absolute planes are in eye space, so they move with the viewer. */
    public final void setReferenceFrame(ReferenceFrame frame) {
        referenceFrame = requireNonNull(frame, "frame");
        changed(Change.ROLE);
    }

    /** Switches these planes for the subtree of whichever node has {@code stateSet}. */
    public final void setStateSetModes(StateSet stateSet, StateValue value) {
        for (ClipPlane plane : planes) {
            stateSet.setMode(modeOf(plane), value);
        }
    }

    /** Switches these planes, and those added later, for this node's own children. */
    public final void setLocalStateSetModes(StateValue value) {
        localValue = requireNonNull(value, "value");
        setStateSetModes(getOrCreateStateSet(), value);
    }

    @Override
    boolean isOfUncullableKind() {
        return true;
    }

    private static Mode modeOf(ClipPlane plane) {
        return Mode.clipPlane(plane.getClipPlaneNum());
    }
}
