package dev.lucerna.scene;

import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.RowMajor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;

/**
 * One way down the graph, which tells the occurrences of a shared node apart.
 *
 * @param nodes from the top down, each the parent of the next
 */
public record NodePath(List<Node> nodes) {
    public NodePath {
        nodes = List.copyOf(nodes);
    }

    public static NodePath of(Node... nodes) {
        return new NodePath(List.of(nodes));
    }

    /** Returns the path down to a node by way of first parents, which is the only one unless something is shared. */
    public static NodePath firstTo(Node node) {
        var nodes = new ArrayDeque<Node>(List.of(node));
        for (Group above = Parents.firstAlive(node); above != null; above = Parents.firstAlive(above)) {
            nodes.push(above);
        }
        return new NodePath(List.copyOf(nodes));
    }

    /** Returns the node that the path leads to. */
    public Node last() {
        return nodes.get(nodes.size() - 1);
    }

    /**
     * Returns the matrix from the space inside the last node to the world. An absolute camera, as a viewer's is,
     * starts the world afresh below it.
     */
    public Matrix4d computeLocalToWorld() {
        return computeLocalToWorld(new Matrix4d());
    }

    /** Stores the same in {@code dest}, and returns that. */
    public Matrix4d computeLocalToWorld(Matrix4d dest) {
        return accumulate(nodes.size(), dest);
    }

    /**
     * Stores the last node's bound, in world space, in {@code dest} and returns that. {@code scratch} is overwritten.
     */
    public BoundingSphere computeWorldBound(BoundingSphere dest, Matrix4d scratch) {
        return dest.set(last().getBound()).transform(accumulate(nodes.size() - 1, scratch));
    }

    private Matrix4d accumulate(int count, Matrix4d dest) {
        Matrix4d matrix = dest.identity();
        for (int i = 0; i < count; i++) {
            Node node = nodes.get(i);
            if (node instanceof Camera camera && camera.isAbsolute()) {
                matrix.identity();
            } else if (node instanceof Transform transform) {
                transform.computeLocalToWorldMatrix(matrix, null);
            }
        }
        return matrix;
    }

    /** Returns the inverse of {@link #computeLocalToWorld}, or nothing if a transform on the path is singular. */
    public Optional<Matrix4d> computeWorldToLocal() {
        return Optional.of(computeLocalToWorld()).filter(RowMajor::invert);
    }

    @Override
    public String toString() {
        return String.join(" / ", nodes.stream().map(Node::toString).toList());
    }

    static List<NodePath> allLeadingTo(Node node) {
        var paths = new ArrayList<NodePath>();
        collect(node, new ArrayDeque<>(), paths);
        return paths;
    }

    private static void collect(Node node, Deque<Node> below, List<NodePath> paths) {
        below.push(node);
        List<Group> parents = node.getParents();
        if (parents.isEmpty()) {
            paths.add(new NodePath(List.copyOf(below)));
        }
        for (Group parent : parents) {
            collect(parent, below, paths);
        }
        below.pop();
    }
}
