package dev.lucerna.io;

import dev.lucerna.internal.Internal;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Sequence;
import dev.lucerna.state.StateSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Refuses a scene that is small only through sharing. A shared node is stored once, but drawing keeps something for
 * each path to it. The costs are what the renderer was seen to keep, with room for its arrays to grow.
 */
@Internal
public final class PathBudget {
    private static final int NODE = 160;
    private static final int DRAWABLE = 440;
    private static final int DYNAMIC_LIGHT = 3000;
    private static final int CAMERA = 10_000;
    private static final int STATE_PATH = 600;

    private final long heap = Runtime.getRuntime().maxMemory();

    /** Numbers each sequence of state sets that a path passes. Paths that pass the same ones share that cost. */
    private final Map<StatePath, Integer> statePaths = new HashMap<>();

    private record StatePath(int outer, StateSet last) {}

    private PathBudget() {}

    /** Throws, naming the file, if the scene could not be drawn in this heap. */
    public static void check(Node scene, String file) throws SceneFileException {
        var budget = new PathBudget();
        long paths = Extents.paths(scene);
        if (paths * (CAMERA + STATE_PATH) > budget.heap && !budget.fits(scene)) {
            throw new SceneFileException(
                    file,
                    "its nodes lie on " + paths + " paths, which is more than fits in memory;"
                            + " if that is meant, give Java more with -Xmx");
        }
    }

    private boolean fits(Node scene) {
        return spend(0, scene, 0) <= room();
    }

    /** Returns what the state paths that are known so far leave of the heap. */
    private long room() {
        return heap - (long) STATE_PATH * statePaths.size();
    }

    /** Returns the bytes spent after a node and all that it shows. It stops counting once there is no room for them. */
    private long spend(long before, Node node, int outerState) {
        StateSet own = node.getStateSet();
        int state = own == null
                ? outerState
                : statePaths.computeIfAbsent(new StatePath(outerState, own), path -> statePaths.size() + 1);
        long alone = before + costOfKind(node);
        long spent = alone;
        if (node instanceof Group group) {
            for (int i = 0; i < group.getNumChildren() && spent <= room(); i++) {
                if (group instanceof Sequence) {
                    // It shows any of its children, but one at a time.
                    spent = Math.max(spent, spend(alone, group.getChild(i), state));
                } else if (group.isChildActive(i)) {
                    spent = spend(spent, group.getChild(i), state);
                } else {
                    spent = spendOnUpdates(spent, group.getChild(i));
                }
            }
        }
        return spent;
    }

    /** What is switched off is not drawn, but each path to a callback in it is still walked in every frame. */
    private long spendOnUpdates(long before, Node node) {
        if (!node.needsUpdate()) {
            return before;
        }
        long spent = before + NODE;
        for (int i = 0; node instanceof Group group && i < group.getNumChildren() && spent <= room(); i++) {
            spent = spendOnUpdates(spent, group.getChild(i));
        }
        return spent;
    }

    private static int costOfKind(Node node) {
        if (node instanceof Drawable) {
            return DRAWABLE;
        }
        if (node instanceof DynamicLight) {
            return DYNAMIC_LIGHT;
        }
        return node instanceof Camera ? CAMERA : NODE;
    }
}
