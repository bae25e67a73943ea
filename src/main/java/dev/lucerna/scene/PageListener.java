package dev.lucerna.scene;

import dev.lucerna.internal.Internal;

/**
 * Hears, during the cull, which nodes in view may have children in files.
 */
@Internal
public interface PageListener {
    /**
     * Is called for each {@link LOD} and each deferred {@link ProxyNode} that is reached. It must not edit the graph.
     */
    void visited(CenteredGroup node, Viewpoint viewpoint);
}
