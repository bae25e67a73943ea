package dev.lucerna.draw;

import dev.lucerna.cull.Chunk;
import dev.lucerna.cull.RenderLeaf;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import dev.lucerna.state.ProgramText;
import java.util.Objects;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the passes over one surface alike. They meet at the same depths only if all are instances or all are drawn
 * singly, since a baked vertex is rounded in a way of its own.
 */
final class SecondPasses {
    private final Exclusions exclusions;
    private final StageStates states;

    /** What a first pass draws singly. It is empty between calls. */
    private final PlacedSurfaces drawnSingly = new PlacedSurfaces();

    private final Matrix4d scratch = new Matrix4d();

    /** The user's program whose instances count as the usual ones, or null if those have none. */
    private @Nullable ProgramText usual;

    SecondPasses(Exclusions exclusions, StageStates states) {
        this.exclusions = exclusions;
        this.states = states;
    }

    /** Excludes the second passes of the stages that go on with the depths of another, before any is drawn. */
    void excludeAcrossStages(RenderStage stage) {
        if (stage.isRetained() && !stage.clears(Camera.Buffer.DEPTH)) {
            for (int i = 0; i < stage.leafCount(); i++) {
                if (StateNeeds.isSecondPass(stage.leaf(i).state())) {
                    exclude(stage.leaf(i), true);
                }
            }
        }
        for (int i = 0; i < stage.before().size(); i++) {
            excludeAcrossStages(stage.before().get(i));
        }
        for (int i = 0; i < stage.after().size(); i++) {
            excludeAcrossStages(stage.after().get(i));
        }
    }

    /** Excludes from all copies the surface of each second pass, unless all its passes can be instances. */
    void excludeUnlike(RenderStage stage, boolean instancing) {
        ProgramText ofSecondPasses = programOfMost(stage, true);
        usual = ofSecondPasses != null && ofSecondPasses.equals(programOfMost(stage, false)) ? ofSecondPasses : null;
        for (int i = 0; instancing && i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            boolean single = !isLikeOtherInstances(leaf);
            if (!states.isSecondPass(leaf) && (single || leaf.mayHaveDrawCallbacks())) {
                noteFirstPasses(leaf, single);
            }
        }
        for (int i = 0; i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            boolean single = !instancing || !isLikeOtherInstances(leaf);
            if (states.isSecondPass(leaf) && (single || !drawnSingly.isEmpty() || leaf.mayHaveDrawCallbacks())) {
                exclude(leaf, single);
            }
        }
        drawnSingly.clear();
    }

    private void noteFirstPasses(RenderLeaf leaf, boolean all) {
        for (int slot = leaf.from(); slot < leaf.to(); slot = leaf.next(slot + 1)) {
            Drawable drawable = drawable(leaf, slot);
            if (all || drawable.getDrawCallback() != null) {
                drawnSingly.add(key(drawable), leaf.modelView(slot, scratch));
            }
        }
    }

    private void exclude(RenderLeaf leaf, boolean all) {
        for (int slot = leaf.from(); slot < leaf.to(); slot = leaf.next(slot + 1)) {
            Drawable drawable = drawable(leaf, slot);
            int key = key(drawable);
            if (all || drawable.getDrawCallback() != null || drawnSingly.contains(key, leaf.modelView(slot, scratch))) {
                exclusions.add(key);
            }
        }
    }

    /** Returns the program that draws most slots or second passes, if any, by a vote in which others cancel them. */
    private @Nullable ProgramText programOfMost(RenderStage stage, boolean ofSecondPasses) {
        ProgramText leader = null;
        int lead = 0;
        for (int i = 0; i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            ProgramText text = states.isInstanceable(leaf) ? states.programText(leaf) : null;
            int votes = ofSecondPasses && !states.isSecondPass(leaf) ? 0 : leaf.to() - leaf.from();
            lead += Objects.equals(text, leader) ? votes : -votes;
            if (lead < 0) {
                leader = text;
                lead = -lead;
            }
        }
        return leader;
    }

    /** Each program works out the depths of instances in a way of its own. */
    private boolean isLikeOtherInstances(RenderLeaf leaf) {
        return states.isInstanceable(leaf) && Objects.equals(states.programText(leaf), usual);
    }

    private static Drawable drawable(RenderLeaf leaf, int slot) {
        Chunk chunk = leaf.chunk();
        return chunk == null ? leaf.drawable() : chunk.geometry(slot);
    }

    private static int key(Drawable drawable) {
        return drawable instanceof Geometry geometry ? Exclusions.keyOf(geometry) : 0;
    }
}
