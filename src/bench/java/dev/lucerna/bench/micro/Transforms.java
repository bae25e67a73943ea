package dev.lucerna.bench.micro;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.PositionAttitudeTransform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Composing and inverting transforms. */
@State(Scope.Thread)
public class Transforms {
    private static final int DEPTH = 16;

    private final Matrix4d turn = new Matrix4d().translation(1, 2, 3).rotateXYZ(0.1, 0.2, 0.3);
    private final Matrix4d result = new Matrix4d();
    private final PositionAttitudeTransform pose = new PositionAttitudeTransform();
    private final NodePath path;

    public Transforms() {
        pose.set(new Vector3d(1, 2, 3), new Quaterniond().rotationX(1), new Vector3d(2), new Vector3d(0, 0, 1));
        var nodes = new ArrayList<Node>(List.of(pose));
        while (nodes.size() < DEPTH) {
            nodes.add(0, new MatrixTransform(turn, nodes.get(0)));
        }
        path = new NodePath(nodes);
    }

    @Benchmark
    public Matrix4d multiply() {
        return RowMajor.multiply(turn, turn, result);
    }

    @Benchmark
    public boolean invert() {
        return RowMajor.invert(result.set(turn));
    }

    @Benchmark
    public Matrix4d positionAndAttitude() {
        return pose.computeLocalToWorldMatrix(result.set(turn), null);
    }

    @Benchmark
    public Matrix4d pathOf16() {
        return path.computeLocalToWorld(result);
    }
}
