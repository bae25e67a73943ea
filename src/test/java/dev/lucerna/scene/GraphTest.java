package dev.lucerna.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.math.Quaternions;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphTest {
    @Test
    void aSharedNodeHasAPathAndAPlaceForEachParent() {
        var leaf = new Node();
        var left = new MatrixTransform(new Matrix4d().translation(-1, 0, 0), leaf);
        var right = new MatrixTransform(new Matrix4d().translation(1, 0, 0), leaf);
        var root = new Group(left, right);
        List<NodePath> paths = leaf.getParentalNodePaths();
        assertEquals(List.of(NodePath.of(root, left, leaf), NodePath.of(root, right, leaf)), paths);
        assertEquals(1, paths.get(1).computeLocalToWorld().m30());
        left.removeChild(leaf);
        assertEquals(List.of(right), leaf.getParents());
    }

    @Test
    void aSharedNodeDoesNotKeepADiscardedParentAlive() {
        var leaf = new Node();
        var discarded = new WeakReference<>(new Group(leaf));
        for (int i = 0; i < 20 && !discarded.refersTo(null); i++) {
            System.gc();
        }
        assertNull(discarded.get());
        assertEquals(List.of(), leaf.getParents());
    }

    @Test
    void aSharedNodeKeepsNothingOfItsDiscardedParents() {
        var leaf = new Node();
        var parents = new ArrayList<>(List.of(new Group(leaf), new Group(leaf), new Group(leaf)));
        var trace = new WeakReference<>(Parents.first(leaf).next());
        parents.clear();
        for (int round = 0; round < 10 && !trace.refersTo(null); round++) {
            System.gc();
            IntStream.range(0, 100).forEach(i -> parents.add(new Group(leaf)));
        }
        assertNull(trace.get());
        assertEquals(parents, leaf.getParents());
    }

    @Test
    void aCycleIsRefusedByNameAndChangesNothing() {
        var bottom = new Group(new Node());
        var top = new Group(new Group(bottom), new Group(bottom));
        top.setName("top");
        var refusal = assertThrows(IllegalArgumentException.class, () -> bottom.addChild(top));
        assertEquals("Adding Group 'top' to Group would make a cycle", refusal.getMessage());
        assertThrows(IllegalArgumentException.class, () -> bottom.setChild(0, top));
        assertThrows(IllegalArgumentException.class, () -> top.addChild(top));
        assertEquals(1, bottom.getNumChildren());
        assertEquals(List.of(), top.getParents());
    }

    @Test
    void masksHideNodesFromVisitorsButNotFromSearches() {
        var hidden = new Geode();
        hidden.setName("hidden");
        hidden.setNodeMask(0);
        var second = new Node();
        second.setNodeMask(2);
        var root = new Group(hidden, second, second);
        assertEquals(List.of(root, second, second), visited(root, 2, 0));
        assertEquals(List.of(root), visited(root, 1, 0));
        assertEquals(List.of(root, hidden, second, second), visited(root, 1, 1));
        assertEquals(Optional.of(hidden), root.find("hidden"));
        assertEquals(List.of(root, hidden, second), root.findAll(Node.class));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY})
    void valuesThatAreNotFiniteAreRefusedByName(double bad) {
        var matrix = new MatrixTransform();
        matrix.setName("arm");
        var refusal = assertThrows(IllegalArgumentException.class, () -> matrix.setMatrix(new Matrix4d().m31(bad)));
        assertTrue(
                String.valueOf(refusal.getMessage()).startsWith("The matrix of MatrixTransform 'arm' is not finite"));
        var parts = new PositionAttitudeTransform();
        var one = new Vector3d(1);
        assertThrows(IllegalArgumentException.class, () -> parts.setScale(new Vector3d(bad)));
        assertThrows(IllegalArgumentException.class, () -> parts.setAttitude(new Quaterniond(0, 0, 0, 0)));
        assertThrows(IllegalArgumentException.class, () -> parts.set(one, new Quaterniond(bad, 0, 0, 1), one, one));
        assertTrue(NodePath.of(matrix, parts).computeLocalToWorld().equals(new Matrix4d(), 0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3})
    void transformsInvertWhateverTheLengthOfTheirQuaternion(double length) {
        Quaterniond turn = Quaternions.angleAxis(0.5, new Vector3d(1, 0.6, 0.2), new Quaterniond())
                .mul(length);
        var parts = new PositionAttitudeTransform();
        parts.setAttitude(turn);
        var matrix = new MatrixTransform(new Matrix4d().translationRotateScale(new Vector3d(1), turn, 1));
        for (Transform transform : List.of(parts, matrix)) {
            var inverse = new Matrix4d();
            assertTrue(transform.computeWorldToLocalMatrix(inverse, null));
            assertTrue(transform.computeLocalToWorldMatrix(inverse, null).equals(new Matrix4d(), 1e-12));
        }
    }

    @Test
    void aPathThroughAZeroScaleHasNoInverse() {
        var turn = new MatrixTransform(new Matrix4d().rotationXYZ(0.3, 0.5, 0.7));
        var flat = new MatrixTransform(new Matrix4d().scaling(1, 0, 1));
        assertEquals(Optional.empty(), NodePath.of(turn, flat, turn).computeWorldToLocal());
    }

    @Test
    void aCameraAppliesItsViewBeforeOrAfterThoseAbove() {
        var camera = new Camera();
        camera.setViewMatrix(new Matrix4d().translation(1, 0, 0));
        assertEquals(
                2,
                camera.computeLocalToWorldMatrix(new Matrix4d().scaling(2), null)
                        .m30());
        camera.setTransformOrder(Camera.TransformOrder.POST_MULTIPLY);
        assertEquals(
                1,
                camera.computeLocalToWorldMatrix(new Matrix4d().scaling(2), null)
                        .m30());
    }

    private static List<Node> visited(Node root, int mask, int override) {
        var nodes = new ArrayList<Node>();
        var visitor = new NodeVisitor() {
            @Override
            public void apply(Node node) {
                nodes.add(getNodePath().last());
                traverse(node);
            }
        };
        visitor.setTraversalMask(mask);
        visitor.setNodeMaskOverride(override);
        root.accept(visitor);
        return nodes;
    }
}
