package dev.lucerna.scene;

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

    /** Returns the node that the path leads to. */
    public Node last() {
        return nodes.get(nodes.size() - 1);
    }

    /**
     * Returns the matrix from the space inside the last node to the world. An absolute camera, as a viewer's is,
     * starts the world afresh below it.
     */
    public Matrix4d computeLocalToWorld() {
        var matrix = new Matrix4d();
        for (Node node : nodes) {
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
