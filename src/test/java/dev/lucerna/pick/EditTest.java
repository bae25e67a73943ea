package dev.lucerna.pick;

import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Copier;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.shape.Shapes;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What picks cost and find after small edits. */
class EditTest {
    @Test
    void aPickAfterAMoveInAWideGroupFitsOneChildAndNoBoundAboveIt() {
        Group wide = fill(new Group() {}, 2000);
        Group root = fill(new Group(), 20);
        root.addChild(at(0, 10, 0, wide));
        var picker = Picker.of(root).prepare();
        long before = ChildIndex.of(wide).leavesFitted();
        for (int i = 0; i < 10; i++) {
            move(wide.getChild(7 * i), 14 * i, 5, 3);
            assertEquals(17, picker.distance(down(14 * i, 15)), 1e-9);
            assertEquals(List.of(), picker.pick(down(14 * i, 10)));
        }
        assertEquals(10, ChildIndex.of(wide).leavesFitted() - before);
        assertFalse(NodeObserver.isBoundSettled(wide));
    }

    @Test
    void aBoundThatWasPutOffIsWorkedOutOnceManyPicksHaveMissedIt() {
        Group wide = fill(new Group(), 2000);
        var picker = Picker.of(new Group(wide)).prepare();
        move(wide.getChild(0), 0, 0, 1);
        for (int i = 0; i < 200; i++) {
            assertEquals(List.of(), picker.pick(down(-1e6, 0)));
        }
        assertTrue(NodeObserver.isBoundSettled(wide));
    }

    @Test
    void movingAWideGroupItselfFitsNoChild() {
        Group wide = fill(new MatrixTransform(), 100);
        var picker = Picker.of(wide).prepare();
        long before = ChildIndex.of(wide).leavesFitted();
        move(wide, 0, 0, 1);
        assertEquals(19, picker.distance(down(4, 0)), 1e-9);
        assertEquals(before, ChildIndex.of(wide).leavesFitted());
    }

    @Test
    void aBoundOfTheApplicationsOwnCountsAfterAMoveToo() {
        var wide = new Group() {
            @Override
            protected void computeBound(BoundingSphere dest) {
                dest.set(new Vector3d(), 1);
            }
        };
        var picker = Picker.of(fill(wide, 100)).prepare();
        move(wide.getChild(9), 18, 0, 1);
        assertEquals(List.of(), picker.pick(down(18, 0)));
    }

    @Test
    void aBoundThatThrowsLosesNoOtherMove() {
        var failing = new boolean[1];
        Group wide = fill(new Group(), 100);
        var faulty = new MatrixTransform() {
            @Override
            protected void computeBound(BoundingSphere dest) {
                if (failing[0]) {
                    throw new IllegalStateException("No bound");
                }
            }
        };
        wide.addChild(faulty);
        var picker = Picker.of(wide).prepare();
        move(wide.getChild(0), 0, 5, 1);
        move(faulty, 1, 1, 1);
        failing[0] = true;
        assertThrows(IllegalStateException.class, () -> picker.pick(down(0, 5)));
        failing[0] = false;
        assertEquals(19, picker.distance(down(0, 5)), 1e-9);
    }

    @Test
    void aPickAfterAFewVerticesMoveFitsOnlyTheirTriangles() {
        Geometry terrain = Shapes.grid(100, 100, 100, 100);
        var picker = Picker.of(terrain).prepare();
        long before = MeshIndex.of(terrain).faces.leavesFitted();
        Vec3Array vertices = terrain.getVertexArray();
        for (int index : new int[] {0, 5000, vertices.size() - 1}) {
            Vector3d place = vertices.get(index, new Vector3d());
            vertices.set(index, place.x, place.y, 2);
        }
        Vector3d peak = vertices.get(5000, new Vector3d());
        assertEquals(
                18,
                picker.distance(Ray.between(new Vector3d(peak).add(0, 0, 18), new Vector3d(peak).sub(0, 0, 1))),
                1e-9);
        assertTrue(MeshIndex.of(terrain).faces.leavesFitted() - before <= 3 * 6);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void picksBetweenRandomEditsAgreeWithThoseOfAFreshCopy(long seed) {
        var random = new Random(seed);
        Geometry cloth = Shapes.grid(40, 40, 30, 30);
        Group inner = fill(new Group(), 300);
        Group root = fill(new Group(), 40);
        inner.addChild(inner.getChild(0));
        root.addChild(at(0, 3, 0, inner));
        root.addChild(at(0, -3, 1, inner));
        root.addChild(cloth);
        var picker = Picker.of(root);
        int hits = 0;
        for (int round = 0; round < 150; round++) {
            var place = new Vector3d(random.nextInt(-20, 20), random.nextInt(-20, 20), random.nextDouble(5));
            for (int edits = round % 25 == 0 ? 200 : random.nextInt(3); edits > 0; edits--) {
                edit(random.nextBoolean() ? inner : root, cloth.getVertexArray(), place, random);
            }
            var fresh = Picker.of(Copier.deep().copy(root));
            for (int shift = -3; shift <= 3; shift += 3) {
                Ray ray = down(place.x, place.y + shift);
                List<Double> expected = distances(fresh, ray);
                assertEquals(expected, distances(picker, ray), "round " + round);
                hits += expected.size();
            }
        }
        assertTrue(hits > 500, "only " + hits + " hits");
    }

    private static void edit(Group group, Vec3Array vertices, Vector3d place, Random random) {
        var child = (MatrixTransform) group.getChild(random.nextInt(30));
        switch (random.nextInt(20)) {
            case 0 -> group.insertChild(0, child);
            case 1 -> group.getBound();
            case 2 -> child.setCullingActive(!child.isCullingActive());
            case 3 -> child.setReferenceFrame(random.nextBoolean() ? ReferenceFrame.ABSOLUTE : ReferenceFrame.RELATIVE);
            case 4, 5, 6, 7, 8, 9 -> vertices.set(random.nextInt(vertices.size()), place.x + 1, place.y, place.z);
            default -> move(child, place.x, place.y, place.z);
        }
    }

    private static List<Double> distances(Picker picker, Ray ray) {
        return picker.pick(ray).stream().map(Hit::distance).toList();
    }

    /** Adds a row of squares along X, two apart. */
    private static Group fill(Group group, int count) {
        Geometry tile = square(1);
        for (int i = 0; i < count; i++) {
            group.addChild(at(2 * i, 0, 0, tile));
        }
        return group;
    }

    private static void move(Node transform, double x, double y, double z) {
        ((MatrixTransform) transform).setMatrix(new Matrix4d().translation(x, y, z));
    }

    /** Passes just beside a point, and so clear of any edge through it. */
    private static Ray down(double x, double y) {
        return new Ray(new Vector3d(x + 0.1, y + 0.23, 20), new Vector3d(0, 0, -1));
    }
}
