package dev.lucerna.draw;

import static dev.lucerna.draw.StateFlags.BATCHABLE;
import static dev.lucerna.draw.StateFlags.EYE_PLANES;
import static dev.lucerna.draw.StateFlags.FAMILY_IS_VARIED;
import static dev.lucerna.draw.StateFlags.IGNORES_VERTEX_COLOR;
import static dev.lucerna.draw.StateFlags.INSTANCEABLE;
import static dev.lucerna.draw.StateFlags.LEAVES_BOXES;
import static dev.lucerna.draw.StateFlags.NUMBERS_VERTICES;
import static dev.lucerna.draw.StateFlags.OWN_CALLS;
import static dev.lucerna.draw.StateFlags.READS_OVERALL_COLOR;
import static dev.lucerna.draw.StateFlags.SECOND_PASS;
import static dev.lucerna.draw.StateFlags.SEES_PRIMITIVES;
import static dev.lucerna.draw.StateFlags.SIDED;
import static dev.lucerna.draw.StateFlags.TWO_SIDED;
import static dev.lucerna.draw.StateFlags.USERS_PROGRAM;
import static dev.lucerna.draw.StateFlags.WHOLE_POLYGONS;

import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.ProgramText;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the states of the stage being drawn allow, worked out once for each and looked up by leaf. */
final class StageStates {
    /** With fewer drawables than this for each state, changing the material costs more than sending it with each. */
    private static final int DRAWABLES_PER_CHANGE = 16;

    /** With fewer than this for each of the user's programs, linking them again for instances is not worth it. */
    private static final int DRAWABLES_PER_PROGRAM = 32;

    /** With fewer, and more that are filled, they are drawn singly. Shared edges then come out just as in OSG. */
    private static final int MANY_OUTLINED = 256;

    private final Families families = new Families();
    private final SkinCensus census = new SkinCensus();
    private State[] states = {};
    private Material[] materials = {};
    private @Nullable Adaptation[] adaptations = {};
    private int count;
    private int[] flags = {};
    private int flagsOfAny;
    private int[] hashes = {};
    private boolean manyStates;
    private boolean manyPlanes;
    private boolean fewOutlined;
    private boolean hashedApartFromSkins;
    private boolean mixesSkins;
    private boolean bringsSkins;
    private boolean hasDepth;

    void reset(RenderStage stage, Pipeline pipeline, boolean instancing) {
        int before = count;
        count = stage.stateCount();
        if (flags.length < count) {
            flags = new int[2 * count];
            states = new State[flags.length];
            materials = new Material[flags.length];
            adaptations = new Adaptation[flags.length];
            hashes = new int[flags.length];
        }
        Arrays.fill(states, Math.min(count, before), before, null);
        Arrays.fill(materials, Math.min(count, before), before, null);
        manyStates = stage.pathCount() * DRAWABLES_PER_CHANGE > stage.drawableCount();
        hasDepth = stage.camera().hasDepthBuffer();
        boolean sortedSkins = instancing && SkinCensus.findsSorted(stage);
        boolean manySkins = sortedSkins || (instancing && SkinCensus.findsMany(stage, DRAWABLES_PER_CHANGE));
        for (int i = 0; i < count; i++) {
            // Most are as they were in the last frame, and comparing a reference costs less than storing one.
            if (states[i] != stage.state(i) || manySkins != hashedApartFromSkins) {
                states[i] = stage.state(i);
                materials[i] = StateNeeds.material(states[i]);
                hashes[i] = states[i].hashApartFromLook(manySkins);
            }
        }
        hashedApartFromSkins = manySkins;
        mixesSkins = sortedSkins || (manySkins && census.findsFewKinds(stage, hashes));
        bringsSkins = mixesSkins && !SkinCensus.keepsFloats(stage.camera());
        families.sort(states, hashes, count, mixesSkins);
        int runsOfPlanes = 0;
        flagsOfAny = 0;
        for (int i = 0; i < count; i++) {
            flags[i] = families.of(i) == i ? StateFlags.of(states[i], pipeline) : flags[families.of(i)];
            flagsOfAny |= flags[i];
            runsOfPlanes += (flags[i] & EYE_PLANES) != 0 && (i == 0 || families.of(i) != families.of(i - 1)) ? 1 : 0;
        }
        manyPlanes = runsOfPlanes * DRAWABLES_PER_CHANGE > stage.drawableCount();
        fewOutlined = (flagsOfAny & WHOLE_POLYGONS) != 0 && !outlinesMany(stage);
    }

    /** Lets go of the scene. */
    void clear() {
        Arrays.fill(states, null);
        Arrays.fill(materials, null);
    }

    /** Lets leaves under users' programs be instances, if the programs have enough to draw and can be adapted. */
    void admitPrograms(RenderStage stage, Pipeline pipeline) {
        if ((flagsOfAny & USERS_PROGRAM) == 0 || !programsDrawMany(stage)) {
            return;
        }
        for (int i = 0; i < count; i++) {
            flags[families.of(i)] |= manyStates || stage.isVaried(i) ? FAMILY_IS_VARIED : 0;
        }
        int family = -1;
        Adaptation adaptation = null;
        for (int i = 0; i < count; i++) {
            if ((flags[i] & USERS_PROGRAM) == 0) {
                continue;
            }
            if (families.of(i) != family) {
                family = families.of(i);
                boolean looksDiffer = (flags[family] & FAMILY_IS_VARIED) != 0;
                adaptation = StateNeeds.corners(states[i]) ? null : pipeline.adapt(states[i], looksDiffer);
            }
            adaptations[i] = adaptation;
            flags[i] |= adaptation == null ? 0 : INSTANCEABLE;
        }
    }

    /** Returns how a leaf's program draws instances, or null if it has no program or that draws none. */
    @Nullable
    Adaptation adaptation(RenderLeaf leaf) {
        return hasUsersProgram(leaf) && has(leaf, INSTANCEABLE) ? adaptations[leaf.stateIndex()] : null;
    }

    /** Returns whether a leaf's instances could not bring lights of their own, and would show the lack. */
    boolean needsBoundLights(RenderLeaf leaf) {
        Adaptation adaptation = adaptation(leaf);
        return adaptation != null && adaptation.readsLights();
    }

    boolean hasUsersProgram(RenderLeaf leaf) {
        return has(leaf, USERS_PROGRAM);
    }

    boolean leavesBoxes(RenderLeaf leaf) {
        return has(leaf, LEAVES_BOXES);
    }

    boolean numbersVertices(RenderLeaf leaf) {
        return has(leaf, NUMBERS_VERTICES);
    }

    boolean readsOverallColor(RenderLeaf leaf) {
        return has(leaf, READS_OVERALL_COLOR);
    }

    boolean hasEyePlanes(RenderLeaf leaf) {
        return has(leaf, EYE_PLANES);
    }

    /** Returns the text of a leaf's program, if it has one of the user's. */
    @Nullable
    ProgramText programText(RenderLeaf leaf) {
        return hasUsersProgram(leaf) ? StateNeeds.programText(states[family(leaf)]) : null;
    }

    /** Returns whether any leaf may be a second pass over a surface. */
    boolean anySecondPass() {
        return (flagsOfAny & SECOND_PASS) != 0;
    }

    boolean isSolid(RenderLeaf leaf) {
        return hasDepth && StateNeeds.isSolid(leaf.state());
    }

    boolean isSecondPass(RenderLeaf leaf) {
        return has(leaf, SECOND_PASS);
    }

    boolean isBatchable(RenderLeaf leaf) {
        return allows(leaf, BATCHABLE) && !(isOutlined(leaf) && leaf.mayHavePolygons());
    }

    boolean isInstanceable(RenderLeaf leaf) {
        return allows(leaf, INSTANCEABLE);
    }

    /** Returns whether a leaf's quads and polygons must not be cut into triangles. */
    boolean isOutlined(RenderLeaf leaf) {
        return has(leaf, WHOLE_POLYGONS);
    }

    /** Returns whether a leaf's mirrored triangles may be reversed. That may move the ends of an edge by a pixel. */
    boolean mayReverse(RenderLeaf leaf) {
        return !has(leaf, WHOLE_POLYGONS | SEES_PRIMITIVES);
    }

    /** Returns whether it may show which side of a leaf's face is its front. */
    boolean tellsSidesApart(RenderLeaf leaf) {
        return has(leaf, SIDED | TWO_SIDED | USERS_PROGRAM);
    }

    /** Returns whether a leaf's instances should share calls with those of other looks, and so bring their own. */
    boolean bringsLook(RenderLeaf leaf) {
        if (hasUsersProgram(leaf)) {
            Adaptation adaptation = adaptation(leaf);
            return adaptation != null && adaptation.takesLooks();
        }
        return manyStates || leaf.isSorted() || leaf.isVaried() || leaf.isPart();
    }

    /** Returns whether the states of a family may differ in their {@link Skins}. */
    boolean mixesSkins() {
        return mixesSkins;
    }

    /** Returns whether a leaf's instances bring skins. Those with no texture do too, and so go in the same stream. */
    boolean bringsSkin(RenderLeaf leaf) {
        return bringsSkins
                && bringsLook(leaf)
                && !hasUsersProgram(leaf)
                && (leaf.state().textureUnitCount() == 0 || Skins.has(leaf.state()));
    }

    /** Returns where a kind of instance takes its colours from. A mesh with none takes one of its material's. */
    Arena.Colors colorsOf(RenderLeaf leaf, Arena.Kind kind) {
        if (ignoresVertexColor(leaf)) {
            return Arena.Colors.STATE;
        }
        // A call that reads the filling could not take those of other materials that have no colours.
        if (kind.colored() || (!bringsLook(leaf) && suitsFilling(leaf))) {
            return Arena.Colors.VERTICES;
        }
        Material material = material(leaf);
        boolean diffuse = Materials.missingColor(material) == material.getDiffuse(Face.FRONT);
        return diffuse && !hasUsersProgram(leaf) && bringsLook(leaf) ? Arena.Colors.INSTANCES : Arena.Colors.STATE;
    }

    /** Returns whether instances with some colours can have a material, though their call has that of a leaf. */
    boolean canBring(Material other, RenderLeaf leaf, Arena.Colors colors) {
        Material own = material(leaf);
        if (other == own) {
            return true;
        }
        Adaptation adaptation = adaptation(leaf);
        if (adaptation != null) {
            return adaptation.admits(other, own, colors == Arena.Colors.VERTICES);
        }
        boolean readsOwn = colors == Arena.Colors.STATE && !ignoresVertexColor(leaf);
        return !readsOwn && (!has(leaf, TWO_SIDED) || other.hasBackLike(own));
    }

    /** Returns whether it makes no difference to a leaf whether its meshes have colours. */
    boolean ignoresVertexColor(RenderLeaf leaf) {
        return has(leaf, IGNORES_VERTEX_COLOR);
    }

    /** Returns whether copies of a leaf's meshes that have no colours may be drawn like those that have. */
    boolean suitsFilling(RenderLeaf leaf) {
        return !leaf.isVaried() && Materials.FILLING.equals(Materials.missingColor(material(leaf)));
    }

    /** Returns the index of a state that draws like a leaf's apart from the look. */
    int family(RenderLeaf leaf) {
        return families.of(leaf.stateIndex());
    }

    Material material(RenderLeaf leaf) {
        return leaf.isPart() ? StateNeeds.material(leaf.state()) : materials[leaf.stateIndex()];
    }

    /** Neither way pays where eye planes keep changing, or for a few outlines. */
    private boolean allows(RenderLeaf leaf, int way) {
        return has(leaf, way)
                && !has(leaf, OWN_CALLS)
                && !(fewOutlined && isOutlined(leaf))
                && !(has(leaf, EYE_PLANES) && (manyPlanes || leaf.isSorted()));
    }

    private boolean has(RenderLeaf leaf, int flag) {
        return (flags[leaf.stateIndex()] & flag) != 0;
    }

    private boolean outlinesMany(RenderStage stage) {
        int wanted = Math.min(MANY_OUTLINED, stage.drawableCount() / 2);
        for (int i = 0; i < stage.leafCount() && wanted > 0; i++) {
            wanted -= isOutlined(stage.leaf(i)) ? stage.leaf(i).size() : 0;
        }
        return wanted <= 0;
    }

    private boolean programsDrawMany(RenderStage stage) {
        int programs = 0;
        ProgramText last = null;
        for (int i = 0; i < count; i++) {
            ProgramText text = families.of(i) == i ? StateNeeds.programText(states[i]) : null;
            if (text != null && !text.equals(last)) {
                programs++;
                last = text;
            }
        }
        int drawables = 0;
        for (int i = 0; i < stage.leafCount() && drawables < programs * DRAWABLES_PER_PROGRAM; i++) {
            drawables += hasUsersProgram(stage.leaf(i)) ? stage.leaf(i).size() : 0;
        }
        return drawables >= programs * DRAWABLES_PER_PROGRAM;
    }
}
