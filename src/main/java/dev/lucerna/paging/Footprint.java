package dev.lucerna.paging;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Texture;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Estimates the memory of a subgraph's own data: arrays, indices, pixels and nodes, each counted once. */
final class Footprint {
    /** A node with its bounds, state and the renderer's notes on it. */
    private static final int BYTES_PER_NODE = 1024;

    /** The notes alone, for each further path to a shared node. */
    private static final int BYTES_PER_PATH = 300;

    private final Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>());
    private long bytes;

    private Footprint() {}

    /** Takes all the nodes of a subgraph, its root first. */
    static long of(List<Node> nodes) {
        var footprint = new Footprint();
        for (Node node : nodes) {
            footprint.add(node, BYTES_PER_NODE);
            if (node instanceof Geometry geometry) {
                footprint.addArrays(geometry);
            }
            if (node.getStateSet() != null) {
                footprint.addImages(node.getStateSet().getState());
            }
        }
        return footprint.bytes + BYTES_PER_PATH * (Extents.paths(nodes.get(0)) - nodes.size());
    }

    private void addArrays(Geometry geometry) {
        for (VertexAttribute attribute : VertexAttribute.ALL) {
            VertexArray array = geometry.getArray(attribute);
            if (array != null) {
                add(
                        array,
                        (long) array.size()
                                * array.components()
                                * (Float.BYTES + (array.hasDoubles() ? Double.BYTES : 0)));
            }
        }
        for (PrimitiveSet set : geometry.getPrimitiveSets()) {
            add(set, set.isIndexed() ? (long) set.count() * Integer.BYTES : 0);
        }
    }

    private void addImages(State state) {
        for (int unit = 0; unit < state.textureUnitCount(); unit++) {
            if (state.getTextureAttribute(unit, StateAttribute.Type.TEXTURE) instanceof Texture texture) {
                texture.getImages()
                        .forEach(image -> add(image, image.getLayout().totalBytes()));
            }
        }
    }

    private void add(Object part, long size) {
        bytes += counted.add(part) ? size : 0;
    }
}
