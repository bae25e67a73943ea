package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.Space;
import dev.lucerna.data.PrimitiveMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Instances from one arena, under the state of a leaf. The driver gets one call, and more if the primitives change. */
final class InstanceCall {
    final Commands commands = new Commands();

    /** Its place among the calls. */
    int number;

    /** The {@link StageStates#family family} of its state. */
    int family;

    /** The hash of its chain in the {@link CallList}. */
    int chain;

    @Nullable
    InstanceCall firstOfChain;

    @Nullable
    InstanceCall laterOfChain;

    private @Nullable RenderLeaf leaf;
    private @Nullable Arena arena;
    private Layer.@Nullable Stack stack;
    private PrimitiveMode mode = PrimitiveMode.TRIANGLES;
    private Arena.Colors colors = Arena.Colors.STATE;

    /** For each change of primitives, those before it and how many commands come before it. */
    private PrimitiveMode[] formerModes = {};

    private int[] changedAt = {};
    private int changeCount;

    private boolean ignoresColors;
    private boolean insideOut;
    private boolean tellsSidesApart;

    /** Starts afresh, for a kind of mesh of a leaf. */
    void begin(RenderLeaf first, Arena.Kind kind, Skin skin, StageStates states) {
        commands.clear();
        changeCount = 0;
        stack = skin.stack();
        leaf = first;
        arena = kind.arena();
        mode = kind.mode();
        insideOut = kind.insideOut();
        tellsSidesApart = states.tellsSidesApart(first);
        ignoresColors = states.ignoresVertexColor(first);
        colors = states.colorsOf(first, kind);
    }

    PrimitiveMode mode() {
        return mode;
    }

    /** Goes on with other primitives. */
    void changeTo(PrimitiveMode next) {
        if (changeCount == changedAt.length) {
            changedAt = Arrays.copyOf(changedAt, 2 * changeCount + 1);
            formerModes = Arrays.copyOf(formerModes, changedAt.length);
        }
        formerModes[changeCount] = mode;
        changedAt[changeCount++] = commands.size();
        mode = next;
    }

    /** Returns whether it has come to some primitives, and has the projection of a space. */
    boolean goesOnWith(PrimitiveMode next, Space space) {
        return mode == next && space.sharesProjectionWith(requireNonNull(leaf).space());
    }

    /** Returns whether it can draw a kind of mesh of a leaf of its family, or could after a change of primitives. */
    boolean takesApartFromMode(Arena.Kind kind, RenderLeaf other, StageStates states) {
        return arena == kind.arena()
                && (insideOut == kind.insideOut() || !tellsSidesApart)
                && ((colors == Arena.Colors.VERTICES) == kind.colored()
                        || ignoresColors
                        || (!kind.colored() && states.suitsFilling(other)));
    }

    boolean takes(Skin skin) {
        return skin.suits(stack, requireNonNull(leaf));
    }

    /** Returns whether it can draw the look of another leaf of its family. */
    boolean allows(RenderLeaf other, StageStates states) {
        RenderLeaf first = requireNonNull(leaf);
        return states.bringsLook(other)
                ? states.canBring(states.material(other), first, colors)
                : other.state() == first.state();
    }

    /** Draws, once the stream has been sent and the driver knows its first record by a number. Returns its calls. */
    int draw(Pipeline pipeline, InstanceStream stream, int firstInstance, Buffer commandBuffer) {
        RenderLeaf first = requireNonNull(leaf);
        commands.shiftInstances(firstInstance);
        pipeline.setLens(first.space());
        pipeline.setInsideOut(insideOut);
        pipeline.setState(first.state(), stack);
        pipeline.setMesh(requireNonNull(arena).mesh(colors, stream));
        int from = 0;
        for (int change = 0; change < changeCount; change++) {
            pipeline.drawInstances(formerModes[change], commands, from, changedAt[change], commandBuffer);
            from = changedAt[change];
        }
        pipeline.drawInstances(mode, commands, from, commands.size(), commandBuffer);
        return changeCount + 1;
    }
}
