package dev.lucerna.pick;

import dev.lucerna.scene.Camera;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Searches an area of the picture through every camera that draws on it, from the last drawn to the first. */
final class StageSearch {
    private final PickVisitor visitor;
    private final Area area;
    private final BiFunction<Lens, Area, Probe> probes;
    private final List<Hit> hits = new ArrayList<>();

    /** The function makes the probe for the part of the area that a camera draws on. */
    StageSearch(PickVisitor visitor, Area area, BiFunction<Lens, Area, Probe> probes) {
        this.visitor = visitor;
        this.area = area;
        this.probes = probes;
    }

    List<Hit> search(Stage top) {
        search(top, true);
        return Collections.unmodifiableList(hits);
    }

    /** Returns whether the stage paints over all that was drawn in the area before it. */
    private boolean search(Stage stage, boolean outerClears) {
        Area part = area.within(stage.lens().viewport);
        if (part == null) {
            return false;
        }
        Probe probe = probes.apply(stage.lens(), part);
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
