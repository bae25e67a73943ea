package dev.lucerna.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Copier;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.SphereView;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.StateSet;
import dev.lucerna.testing.Dice;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoundsTest {
    @Test
    void aBoundIsWorkedOutOnlyWhenAskedForAfterAnEdit() {
        var counting = new Group(Shapes.box(1)) {
            int computed;

            @Override
            protected void computeBound(BoundingSphere dest) {
                computed++;
                super.computeBound(dest);
            }
        };
        var root = new Group(counting);
        root.getBound();
        root.addChild(Shapes.box(2));
        root.getBound();
        counting.addChild(Shapes.box(3));
        counting.addChild(Shapes.box(4));
        assertEquals(1, counting.computed);
        assertEquals(Math.sqrt(12), root.getBound().radius(), 1e-12);
        assertEquals(2, counting.computed);
    }

    @Test
    void infiniteChildrenLeaveTheCentreFinite() {
        var root = new Group(infinite(), infinite(), new Group(), Shapes.box(1));
        var top = new MatrixTransform(new Matrix4d().scaling(0), root);
        for (Node node : List.of(root, top)) {
            assertTrue(node.getBound().center().isFinite());
            assertEquals(Double.POSITIVE_INFINITY, node.getBound().radius());
        }
    }

    @Test
    void aFarSiblingLeavesABoundAlone() {
        Geometry near = Shapes.box(1);
        var root = new Group(near);
        String before = near.getBound().toString();
        root.addChild(new MatrixTransform(new Matrix4d().translation(1000, 0, 0), Shapes.box(1)));
        assertTrue(root.getBound().radius() > 500);
        assertEquals(before, near.getBound().toString());
    }

    @Test
    void movingSharedVerticesMovesEveryParentsBound() {
        var vertices = new Vec3Array(0, 0, 0);
        var point = new Geometry(PrimitiveMode.POINTS, vertices);
        List<Group> parents = List.of(new Geode(point), new Group(point));
        parents.forEach(Node::getBound);
        vertices.set(0, 7, 0, 0);
        parents.forEach(parent -> assertEquals(7, parent.getBound().center().x()));
    }

    @Test
    void whatActsOutsideItsBoundKeepsItsAncestorsFromBeingCulled() {
        var absolute = new MatrixTransform();
        absolute.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        var label = new AutoTransform();
        label.setAutoScaleToScreen(true);
        var parent = new Group(Shapes.box(1));
        var root = new Group(parent);
        for (Node node : List.of(absolute, label, new LightSource(), new ClipNode(), new Camera())) {
            assertTrue(root.isCullable());
            parent.addChild(node);
            assertFalse(root.isCullable(), node.toString());
            parent.removeChild(node);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void keptBoundsEqualFreshOnesAfterRandomEdits(int seed) {
        var random = new Random(seed);
        List<Group> groups = Stream.of(1, 2, 3)
                .flatMap(level -> Stream.of(new Switch(), new MatrixTransform(), new LOD(), new LightSource()))
                .toList();
        var vertices = new Vec3Array(0, 0, 0, 1, 1, 1);
        var line = new Geometry(PrimitiveMode.LINES, vertices);
        for (int edit = 0; edit < 300; edit++) {
            int index = random.nextInt(groups.size());
            Group group = groups.get(index);
            int below = random.nextInt(index + 1, groups.size() + 2);
            switch (random.nextInt(4)) {
                case 0 -> group.addChild(below < groups.size() ? groups.get(below) : line);
                case 1 -> group.removeChildren(0, group.getNumChildren() / 3);
                case 2 -> vertices.set(random.nextInt(2), random.nextGaussian(), random.nextGaussian(), 0);
                default -> alter(group, random);
            }
            Node asked = groups.get(random.nextInt(groups.size()));
            SphereView fresh = Copier.deep().copy(asked).getBound();
            assertEquals(fresh.radius(), asked.getBound().radius());
            assertEquals(fresh.center(), asked.getBound().center());
        }
    }

    @ParameterizedTest
    @EnumSource(Billboard.Mode.class)
    void aBillboardsBoundHoldsItFromEverySide(Billboard.Mode mode) {
        var billboard = new Billboard();
        billboard.setMode(mode);
        billboard.addDrawable(new ShapeDrawable(new Shape.Box(new Vector3d(3, 0, 2), 1, 2, 3)), new Vector3d(5, 0, 0));
        billboard.addDrawable(Shapes.box(1), new Vector3d(0, 4, 1));
        var random = new Random(1);
        double farthest = 0;
        for (int i = 0; i < 2000; i++) {
            Matrix4d view =
                    new Matrix4d().translation(0, 0, -50).rotateXYZ(random.nextDouble(7), random.nextDouble(7), i);
            Matrix4d turned = billboard.computeMatrix(new Matrix4d(view), new Eye(view, 1, 1).getEyeLocal(), i % 2);
            Vector3d corner =
                    ((Drawable) billboard.getChild(i % 2)).getBoundingBox().corner(random.nextInt(8));
            corner.mulPosition(turned).mulPosition(view.invert());
            farthest = Math.max(farthest, corner.distance(billboard.getBound().center()));
        }
        double radius = billboard.getBound().radius();
        assertTrue(farthest <= radius + 1e-9 && farthest > 0.9 * radius, farthest + " in " + radius);
    }

    private static void alter(Group group, Random random) {
        if (group instanceof MatrixTransform transform) {
            transform.setMatrix(
                    new Matrix4d().translation(random.nextGaussian(), 0, 1).rotateZ(random.nextDouble()));
        } else if (group instanceof Switch choice) {
            choice.setValue(random.nextInt(3), random.nextBoolean());
        } else if (group instanceof LightSource source) {
            source.getLight().setPosition(new Vector4d(random.nextGaussian(), 0, 0, random.nextInt(2)));
        } else if (group instanceof LOD lod) {
            lod.setCenterMode(CenterMode.values()[random.nextInt(3)]);
            lod.setRadius(random.nextGaussian());
        }
    }

    private static Node infinite() {
        var node = new Node();
        node.setInitialBound(new BoundingSphere(new Vector3d(1), Double.POSITIVE_INFINITY));
        return node;
    }

    @Test
    void eachSharerOfAnArrayFollowsItsWritesWhoeverHasReadThem() {
        var vertices = new Vec3Array(0, 0, 0);
        var early = new Geometry(PrimitiveMode.POINTS, vertices);
        vertices.set(0, 1, 0, 0);
        var late = new Geometry(PrimitiveMode.POINTS, vertices);
        for (int x = 2; x < 9; x++) {
            Geometry reader = x % 3 == 0 ? early : late;
            int revision = reader.revision();
            reader.getBound();
            vertices.set(0, -1, 0, 0);
            assertNotEquals(revision, reader.revision());
            revision = reader.revision();
            vertices.set(0, x, 0, 0);
            assertNotEquals(revision, reader.revision());
            assertEquals(x, reader.getBound().center().x());
        }
    }

    @Test
    void onlyPositionsAndPrimitivesMakeAGeometryMeasureItselfAgain() {
        var measured = new AtomicInteger();
        var line = new Geometry(PrimitiveMode.LINES, new Vec3Array(0, 0, 0, 2, 0, 0, 8, 0, 0)) {
            @Override
            protected void computeBoundingBox(BoundingBox dest) {
                measured.incrementAndGet();
                super.computeBoundingBox(dest);
            }
        };
        assertEquals(4, line.getBound().radius());
        line.setColor(new Vector4d(1));
        line.setStateSet(new StateSet());
        line.setNodeMask(1);
        assertEquals(4, line.getBound().radius());
        assertEquals(1, measured.get());

        line.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.LINES, 1, 2));
        assertEquals(3, line.getBound().radius());
        line.setVertexArray(new Vec3Array(0, 0, 0, 2, 0, 0, 4, 0, 0));
        assertEquals(1, line.getBound().radius());
    }

    @Test
    void theBoxOfALongArrayFollowsEveryKindOfWrite() {
        var dice = new Dice(3);
        var points = new Vec3Array(new float[3 * 40_000]);
        var cloud = new Geometry(PrimitiveMode.POINTS, points);
        for (int round = 1; round < 200; round++) {
            switch (dice.nextInt(4)) {
                case 0 -> points.set(dice.nextInt(points.size()), dice.vector(round));
                case 1 -> points.add(dice.vector(round));
                case 2 -> points.resize(dice.nextInt(20_000, 50_000));
                default -> points.set(dice.nextInt(10_000), 9000, new float[3 * 9000]);
            }
            int first = dice.nextInt(2) * dice.nextInt(5000);
            cloud.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.POINTS, first, points.size() - first));
            var expected = new BoundingBox();
            IntStream.range(first, points.size()).forEach(i -> expected.expandBy(points.get(i, new Vector3d())));
            assertEquals(expected.min(), cloud.getBoundingBox().min());
            assertEquals(expected.max(), cloud.getBoundingBox().max());
        }
    }
}
