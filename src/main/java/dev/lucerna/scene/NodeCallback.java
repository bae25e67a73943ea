package dev.lucerna.scene;

import java.util.function.DoubleConsumer;

/**
 * Runs when the update or cull traversal reaches a node, once for each path to it. To go on to the node's later
 * callbacks and its children, call {@link NodeVisitor#traverse}; not calling it skips them.
 */
@FunctionalInterface
public interface NodeCallback {
    void run(Node node, NodeVisitor visitor);

    /** Returns a callback that passes on the simulation time in seconds, and then always traverses. */
    static NodeCallback timed(DoubleConsumer action) {
        return (node, visitor) -> {
            action.accept(visitor.getFrameStamp().getSimulationTime());
            visitor.traverse(node);
        };
    }
}
