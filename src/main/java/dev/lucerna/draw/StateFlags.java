package dev.lucerna.draw;

import dev.lucerna.cull.StateNeeds;
import dev.lucerna.state.Mode;
import dev.lucerna.state.ProgramText;
import dev.lucerna.state.State;

/** What a state allows and needs in a pipeline, as the bits of a word. All states of a family have the same. */
final class StateFlags {
    static final int BATCHABLE = 1;
    static final int INSTANCEABLE = 1 << 1;

    /** Its drawables would look different if they shared a call. */
    static final int OWN_CALLS = 1 << 2;

    static final int SECOND_PASS = 1 << 3;
    static final int WHOLE_POLYGONS = 1 << 4;

    /** The back of its material counts. */
    static final int TWO_SIDED = 1 << 5;

    /** It culls the fronts or the backs, or draws them in different modes. */
    static final int SIDED = 1 << 6;

    static final int IGNORES_VERTEX_COLOR = 1 << 7;
    static final int EYE_PLANES = 1 << 8;
    static final int USERS_PROGRAM = 1 << 9;
    static final int LEAVES_BOXES = 1 << 10;
    static final int NUMBERS_VERTICES = 1 << 11;
    static final int SEES_PRIMITIVES = 1 << 12;
    static final int READS_OVERALL_COLOR = 1 << 13;

    /** Only a stage can tell this, and whether a state with a user's program is {@link #INSTANCEABLE}. */
    static final int FAMILY_IS_VARIED = 1 << 14;

    /** Instances take the inputs of any further texture units. */
    private static final int MOST_INSTANCED_UNITS = 4;

    private StateFlags() {}

    static int of(State state, Pipeline pipeline) {
        ProgramText text = StateNeeds.programText(state);
        boolean instanceable =
                text == null && !StateNeeds.corners(state) && state.textureUnitCount() <= MOST_INSTANCED_UNITS;
        return (StateNeeds.allowsBaking(state) ? BATCHABLE : 0)
                | (instanceable ? INSTANCEABLE : 0)
                | (pipeline.canShareCalls(state) ? 0 : OWN_CALLS)
                | (StateNeeds.isSecondPass(state) ? SECOND_PASS : 0)
                | (StateNeeds.wholePolygons(state) && pipeline.outlinesPolygons(state) ? WHOLE_POLYGONS : 0)
                | (StateNeeds.backMaterial(state) ? TWO_SIDED : 0)
                | (state.isOn(Mode.CULL_FACE) || StateNeeds.unlikeFaces(state) ? SIDED : 0)
                | (StateNeeds.ignoresVertexColor(state) ? IGNORES_VERTEX_COLOR : 0)
                | (StateNeeds.hasEyePlanes(state) ? EYE_PLANES : 0)
                | (text == null ? 0 : ofProgram(state, text));
    }

    private static int ofProgram(State state, ProgramText text) {
        return USERS_PROGRAM
                | (StateNeeds.leavesBoxes(state) ? LEAVES_BOXES : 0)
                | (text.mayNumberVertices() ? NUMBERS_VERTICES : 0)
                | (text.seesPrimitives() ? SEES_PRIMITIVES : 0)
                | (StateNeeds.readsOverallColor(state) ? READS_OVERALL_COLOR : 0);
    }
}
