package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import java.util.Arrays;

/** What the states of the stage being drawn allow, worked out once for each and looked up by leaf. */
final class StageStates {
    /** Instances take the inputs of any further texture units. */
    private static final int MOST_INSTANCED_UNITS = 4;

    /** With fewer drawables than this for each state, changing the material costs more than sending it with each. */
    private static final int DRAWABLES_PER_CHANGE = 16;

    private static final int RECENT_FAMILIES = 4;

    private static final int BATCHABLE = 1;
    private static final int INSTANCEABLE = 2;
    private static final int EXAMINED = 4;
    private static final int PACKED = 8;
    private static final int EQUAL_DEPTHS = 16;

    private final int[] recent = new int[RECENT_FAMILIES];
    private State[] states = {};
    private int count;
    private byte[] flags = {};
    private int[] families = {};
    private float[] materials = {};
    private int familyCount;
    private boolean manyStates;
    private boolean anyEqualDepths;

    void reset(RenderStage stage) {
        Arrays.fill(states, 0, count, State.EMPTY);
        count = stage.stateCount();
        if (flags.length < count) {
            flags = new byte[2 * count];
            states = new State[flags.length];
            families = new int[flags.length];
        }
        familyCount = 0;
        manyStates = count * DRAWABLES_PER_CHANGE > stage.drawableCount();
        anyEqualDepths = false;
        for (int i = 0; i < count; i++) {
            State state = stage.state(i);
            states[i] = state;
            boolean equalDepths = StateNeeds.equalDepths(state);
            anyEqualDepths |= equalDepths;
            boolean batchable = !StateNeeds.objectSpace(state) && !StateNeeds.wholePolygons(state);
            boolean instanceable = batchable && state.textureUnitCount() <= MOST_INSTANCED_UNITS;
            flags[i] = (byte) ((batchable ? BATCHABLE : 0)
                    | (instanceable ? INSTANCEABLE : 0)
                    | (equalDepths ? EQUAL_DEPTHS : 0));
        }
    }

    /** Returns whether any leaf may be a second pass over a surface. */
    boolean anyEqualDepths() {
        return anyEqualDepths;
    }

    boolean passesEqualDepths(RenderLeaf leaf) {
        return (flags[leaf.stateIndex()] & EQUAL_DEPTHS) != 0;
    }

    boolean isBatchable(RenderLeaf leaf) {
        return (flags[leaf.stateIndex()] & BATCHABLE) != 0;
    }

    boolean isInstanceable(RenderLeaf leaf) {
        return (flags[leaf.stateIndex()] & INSTANCEABLE) != 0;
    }

    /** Returns whether a leaf's instances should bring their material, which is then among the {@link #materials}. */
    boolean bringsMaterial(RenderLeaf leaf) {
        if (!manyStates && !leaf.isSorted()) {
            return false;
        }
        if ((flags[leaf.stateIndex()] & EXAMINED) == 0) {
            examine(leaf.stateIndex());
        }
        return (flags[leaf.stateIndex()] & PACKED) != 0;
    }

    /** Returns, for a leaf that brings its material, the index of a state that draws alike apart from that. */
    int family(RenderLeaf leaf) {
        return families[leaf.stateIndex()];
    }

    /** Returns the packed materials, by state index. */
    float[] materials() {
        return materials;
    }

    private void examine(int index) {
        flags[index] |= EXAMINED;
        Material material = materialOf(index);
        if (!Materials.isSameOnBothFaces(material)) {
            return;
        }
        flags[index] |= PACKED;
        if (materials.length < count * Materials.FLOATS) {
            materials = new float[flags.length * Materials.FLOATS];
        }
        Materials.pack(material, Face.FRONT, materials, index * Materials.FLOATS);
        for (int age = 1; age <= Math.min(familyCount, RECENT_FAMILIES); age++) {
            int other = recent[(familyCount - age) % RECENT_FAMILIES];
            if (areAlike(index, other)) {
                families[index] = other;
                return;
            }
        }
        families[index] = index;
        recent[familyCount++ % RECENT_FAMILIES] = index;
    }

    /** Where the vertex colour counts, a mesh without one takes it from the state's material, not the instance's. */
    private boolean areAlike(int a, int b) {
        return states[a].equalsApartFromMaterial(states[b])
                && (materialOf(a) == materialOf(b) || (ignoresVertexColor(a) && ignoresVertexColor(b)));
    }

    private boolean ignoresVertexColor(int index) {
        return states[index].isOn(Mode.LIGHTING) && materialOf(index).getColorMode() == Material.ColorMode.OFF;
    }

    /** The cull's global state gives every state a material. */
    private Material materialOf(int index) {
        return (Material) requireNonNull(states[index].getAttribute(StateAttribute.Type.MATERIAL));
    }
}
