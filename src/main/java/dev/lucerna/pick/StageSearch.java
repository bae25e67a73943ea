package dev.lucerna.pick;

import dev.lucerna.scene.Camera;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Searches an area of the picture through every camera that draws on it, from the last drawn to the first. */
final class StageSearch {
    private final PickVisitor visitor;
    private final Area area;
    private final double tolerance;
    private final Wanted wanted;
    private final List<Hit> hits;

    /** A tolerance that is not a number asks for a rectangle instead of a point. */
    StageSearch(PickVisitor visitor, Area area, double tolerance, Wanted wanted, List<Hit> hits) {
        this.visitor = visitor;
        this.area = area;
        this.tolerance = tolerance;
        this.wanted = wanted;
        this.hits = hits;
    }

    void search(Stage top) {
        search(top, true);
    }

    /** Returns whether the stage paints over all that was drawn in the area before it. */
    private boolean search(Stage stage, boolean outerClears) {
        Area part = area.within(stage.lens().viewport);
        if (part == null) {
            return false;
        }
        var probe = Double.isNaN(tolerance)
                ? Probe.ofRectangle(stage.lens(), part, wanted)
                : Probe.ofPointer(stage.lens(), part, tolerance, wanted);
        visitor.search(probe, stage);
        Set<Camera.Buffer> mask = stage.camera().getClearMask();
        boolean nested = !stage.path().isEmpty() && stage.camera().getRenderOrder() == Camera.RenderOrder.NESTED_RENDER;
        boolean clears = (mask == null || nested) ? outerClears : mask.contains(Camera.Buffer.COLOR);

        probe.stages.sort(Stage.DRAWING_ORDER);
        Collections.reverse(probe.stages);
        if (searchAll(probe.stages, false, clears)) {
            return true;
        }
        hits.addAll(probe.hits);
        return (clears && !nested && part.equals(area)) || searchAll(probe.stages, true, clears);
    }

    private boolean searchAll(List<Stage> stages, boolean drawnBefore, boolean outerClears) {
        for (Stage stage : stages) {
            boolean before = stage.camera().getRenderOrder() == Camera.RenderOrder.PRE_RENDER;
            if (before == drawnBefore && search(stage, outerClears)) {
                return true;
            }
        }
        return false;
    }
}
