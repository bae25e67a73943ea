package dev.lucerna.testing;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Places a part many times about the origin, each animated, and turned and stretched in its own way. */
public final class Troupe {
    public static final int SIZE = 36;

    private static final int SIDE = 6;

    private Troupe() {}

    /** Every third is mirrored. */
    public static Group of(Node part) {
        return of(part, -1.3);
    }

    public static Group of(Node part, double widthOfEveryThird) {
        var troupe = new Group();
        for (int i = 0; i < SIZE; i++) {
            var place = new Vector3d(i % SIDE - 2.5, i / SIDE - 2.5, 0).mul(1.5);
            var pose = new Matrix4d().translation(place).rotateXYZ(i, 2 * i, 3 * i);
            var member = new MatrixTransform(pose.scale(i % 3 == 0 ? widthOfEveryThird : 1.3, 1, 0.6 + 0.02 * i), part);
            member.addUpdateCallback(NodeCallback.timed(seconds -> member.setMatrix(pose)));
            troupe.addChild(member);
        }
        return troupe;
    }
}
