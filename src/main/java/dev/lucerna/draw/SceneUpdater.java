package dev.lucerna.draw;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.UpdateVisitor;
import java.util.ArrayList;
import java.util.List;

/** Updates the cameras of one frame. A scene that several of them show is updated once. */
final class SceneUpdater extends UpdateVisitor {
    private final List<Node> updatedScenes = new ArrayList<>();

    void update(List<Camera> cameras, FrameStamp stamp) {
        setFrameStamp(stamp);
        try {
            for (int i = 0; i < cameras.size(); i++) {
                Camera camera = cameras.get(i);
                camera.accept(this);
                for (int child = 0; i + 1 < cameras.size() && child < camera.getNumChildren(); child++) {
                    updatedScenes.add(camera.getChild(child));
                }
            }
        } finally {
            updatedScenes.clear();
        }
    }

    @Override
    public void apply(Node node) {
        if (!updatedScenes.contains(node)) {
            super.apply(node);
        }
    }

    @Override
    protected boolean appliesToEveryNode() {
        return !updatedScenes.isEmpty();
    }
}
