package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.state.Material;
import dev.lucerna.state.State;
import org.jspecify.annotations.Nullable;

/** Instances that one call draws: from one arena, under the state of a leaf. */
final class InstanceCall {
    final Commands commands = new Commands();

    /** Its place among the calls. */
    int number;

    /** The {@link StageStates#family family} of its state. */
    int family;

    @Nullable
    InstanceCall earlierOfFamily;

    private @Nullable RenderLeaf leaf;
    private @Nullable Arena arena;

    /** What all its instances must have, as far as they cannot bring their own. */
    private @Nullable State state;

    private @Nullable Material material;
    private int corners;
    private Arena.Colors colors = Arena.Colors.STATE;
    private boolean ignoresColor;

    /** Starts afresh, for a kind of mesh of a leaf. */
    void begin(RenderLeaf first, Arena.Kind kind, StageStates states) {
        commands.clear();
        leaf = first;
        arena = kind.arena();
        corners = kind.corners();
        ignoresColor = states.ignoresVertexColor(first);
        colors = states.colorsOf(first, kind);
        state = states.bringsLook(first) ? null : first.state();
        material = states.readsMaterialOfCall(first, kind) ? states.material(first) : null;
    }

    int corners() {
        return corners;
    }

    boolean takes(Arena.Kind kind) {
        return arena == kind.arena()
                && corners == kind.corners()
                && ((colors == Arena.Colors.VERTICES) == kind.colored() || ignoresColor);
    }

    boolean allows(RenderLeaf other, StageStates states) {
        return (state == null || state == other.state()) && (material == null || material == states.material(other));
    }

    /** Draws, once the stream has been sent and the driver knows its first record by a number. */
    void draw(Pipeline pipeline, InstanceStream stream, int firstInstance, Buffer commandBuffer) {
        RenderLeaf first = requireNonNull(leaf);
        commands.shiftInstances(firstInstance);
        pipeline.setLens(first.space());
        pipeline.setState(first.state());
        pipeline.setMesh(requireNonNull(arena).mesh(colors, stream));
        pipeline.drawInstances(IndexList.modeOf(corners), commands, commandBuffer);
    }

    /** Lets go of the scene. */
    void clear() {
        state = null;
        material = null;
    }
}
