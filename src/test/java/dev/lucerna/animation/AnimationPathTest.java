package dev.lucerna.animation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.Transform;
import dev.lucerna.scene.UpdateVisitor;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationPathTest {
    private final UpdateVisitor visitor = new UpdateVisitor();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void keysInsertedInAnyOrderBlendAsNeighbours(int seed) {
        var random = new Random(seed);
        var path = new AnimationPath(AnimationPath.LoopMode.NO_LOOPING);
        var keys = new TreeMap<Double, ControlPoint>();
        for (int i = 0; i < 30; i++) {
            double time = random.nextInt(20);
            ControlPoint point = anyPoint(random);
            keys.put(time, point);
            path.insert(time, point);
        }
        assertEquals(keys, path.getControlPoints());
        for (int i = 0; i < 100; i++) {
            double time = random.nextDouble(keys.firstKey(), keys.lastKey());
            var from = keys.floorEntry(time);
            var to = keys.higherEntry(time);
            double ratio = (time - from.getKey()) / (to.getKey() - from.getKey());
            ControlPoint point = path.getInterpolatedControlPoint(time).orElseThrow();
            Quaterniond turn = from.getValue().rotation().slerp(to.getValue().rotation(), ratio, new Quaterniond());
            assertTrue(point.rotation().equals(turn, 1e-9));
            Vector3d position = from.getValue().position().lerp(to.getValue().position(), ratio, new Vector3d());
            assertTrue(point.position().equals(position, 1e-12));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyKindOfTransformGetsTheSameMatrix(boolean inverse) {
        var point = new ControlPoint(new Vector3d(1, 2, 3), new Quaterniond(1, 2, 3, 4), new Vector3d(2));
        var path = new AnimationPath();
        path.insert(0, point);
        var callback = new AnimationPathCallback(path);
        callback.setPivotPoint(new Vector3d(4, 5, 6));
        callback.setUseInverseMatrix(inverse);
        Matrix4d placement = point.getMatrix(new Matrix4d());
        Matrix4d expected =
                RowMajor.product(new Matrix4d().translation(-4, -5, -6), inverse ? placement.invert() : placement);
        for (Transform transform : List.of(new MatrixTransform(), new PositionAttitudeTransform(), new Camera())) {
            callback.update(transform);
            assertTrue(expected.equals(transform.computeLocalToWorldMatrix(new Matrix4d(), null), 1e-12));
        }
    }

    @Test
    void timeCountsFromTheFirstUpdateAndStandsStillInAPause() {
        var path = new AnimationPath();
        path.insert(0, new ControlPoint(new Vector3d()));
        path.insert(64, new ControlPoint(new Vector3d(64, 0, 0)));
        var callback = new AnimationPathCallback(path, -1, 2);
        var node = new MatrixTransform();
        node.addUpdateCallback(callback);
        assertEquals(2, xAt(node, 100));
        assertEquals(4, xAt(node, 101));
        callback.setPause(true);
        assertEquals(4, xAt(node, 110));
        callback.setPause(false);
        assertEquals(6, xAt(node, 111));
        callback.reset();
        assertEquals(2, xAt(node, 500));
    }

    @Test
    void anEmptyPathOrAnInverseOfNothingLeavesTheNodeAlone() {
        var path = new AnimationPath();
        var callback = new AnimationPathCallback(path);
        var node = new MatrixTransform(new Matrix4d().translation(3, 0, 0));
        node.addUpdateCallback(callback);
        assertEquals(3, xAt(node, 0));
        path.insert(0, new ControlPoint(new Vector3d(), new Quaterniond(), new Vector3d()));
        callback.setUseInverseMatrix(true);
        assertEquals(3, xAt(node, 1));
    }

    private double xAt(MatrixTransform node, double time) {
        visitor.getFrameStamp().advance(time);
        node.accept(visitor);
        return node.getMatrix().m30();
    }

    private static ControlPoint anyPoint(Random random) {
        var position = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        return new ControlPoint(position, new Quaterniond(position.z, position.x, random.nextGaussian(), position.y));
    }
}
