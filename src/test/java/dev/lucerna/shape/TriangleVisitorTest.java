package dev.lucerna.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Switch;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TriangleVisitorTest {
    /** By the divergence theorem, which needs every face, in world space, wound outward. */
    private static double volume(Node node) {
        var sum = new double[1];
        TriangleVisitor.forEach(node, (a, b, c) -> sum[0] += a.dot(b.cross(c, new Vector3d())) / 6);
        return sum[0];
    }

    @Test
    void eachOccurrenceComesInWorldSpaceFacingOutward() {
        Node box = Shapes.box(1);
        var mirror = new MatrixTransform(new Matrix4d().translation(9, 0, 0).scale(-2, 1, 3), box);
        assertEquals(1 + 6, volume(new Group(box, mirror)), 1e-9);
    }

    @Test
    void onlyWhatIsShownAtItsFinestComes() {
        var lod = new LOD();
        lod.addChild(Shapes.box(3), 50, 100);
        lod.addChild(Shapes.box(2), 5, 50);
        var choice = new Switch();
        choice.addChild(lod, true);
        choice.addChild(Shapes.box(1), false);
        var overlay = new MatrixTransform(new Matrix4d(), Shapes.box(1));
        overlay.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        assertEquals(8, volume(new Group(choice, overlay)), 1e-9);
    }
}
