package dev.lucerna.testing;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.Transform;
import dev.lucerna.shape.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;

/** Over a thousand transforms on animation paths, with all that can come between them, and edits to match. */
public final class Crowd {
    private final Dice random;
    private final Group root = new Group();
    private final List<Transform> movers = new ArrayList<>();
    private final List<AnimationPathCallback> callbacks = new ArrayList<>();
    private final List<Geode> shapes = List.of(new Geode(Shapes.box(1)), new Geode(Shapes.box(2)));
    private final List<Matrix4d> seen = new ArrayList<>();

    public Crowd(long seed) {
        random = new Dice(seed);
        for (int block = 0; block < 30; block++) {
            var group = new MatrixTransform(new Matrix4d().translation(random.vector(60)));
            root.addChild(group);
            for (int i = 0; i < 50; i++) {
                Group parent = i > 0 && random.nextInt(4) == 0 ? movers.get(movers.size() - 1) : group;
                parent.addChild(mover());
            }
        }
    }

    public Group root() {
        return root;
    }

    /** Returns each mover's matrix, followed by those that the application's callbacks have seen. */
    public List<Matrix4d> matrices() {
        return Stream.concat(movers.stream().map(Crowd::matrixOf), seen.stream())
                .toList();
    }

    public void edit() {
        Transform mover = random.pick(movers);
        switch (random.nextInt(11)) {
            case 0 -> mover.setNodeMask(~mover.getNodeMask());
            case 1 -> random.pick(root.getChildren()).setNodeMask(random.nextInt(4));
            case 2 -> mover.getParents().forEach(parent -> parent.removeChild(mover));
            case 3 -> mover.addChild(mover());
            case 4 -> ((Group) random.pick(root.getChildren())).addChild(mover);
            case 5 -> random.pick(callbacks).setPause(random.nextBoolean());
            case 6 -> mover.getUpdateCallbacks().forEach(mover::removeUpdateCallback);
            case 7 -> root.getBound();
            case 8 ->
                random.pick(callbacks)
                        .getAnimationPath()
                        .insert(random.nextInt(8) / 2.0, new ControlPoint(random.vector(8)));
            case 9 ->
                random.pick(callbacks).setAnimationPath(random.pick(callbacks).getAnimationPath());
            default -> meddle(mover, random.pick(movers));
        }
    }

    /** Gives a node a callback that looks at another mover for three frames, and then hides it and leaves. */
    private void meddle(Node node, Transform other) {
        node.addUpdateCallback(new NodeCallback() {
            private int runs;

            @Override
            public void run(Node owner, NodeVisitor visitor) {
                seen.add(matrixOf(other));
                if (++runs == 3) {
                    other.setNodeMask(0);
                    owner.removeUpdateCallback(this);
                }
                visitor.traverse(owner);
            }
        });
    }

    private Transform mover() {
        Transform mover = random.nextInt(3) == 0 ? new PositionAttitudeTransform() : new MatrixTransform();
        mover.addChild(random.pick(shapes));
        mover.addUpdateCallback(!callbacks.isEmpty() && random.nextInt(10) == 0 ? random.pick(callbacks) : callback());
        movers.add(mover);
        return mover;
    }

    private AnimationPathCallback callback() {
        var path = new AnimationPath(random.pick(List.of(AnimationPath.LoopMode.values())));
        for (int key = random.nextInt(4); key > 0; key--) {
            var turn = new Quaterniond().rotationXYZ(random.nextDouble(6), random.nextDouble(6), 0);
            path.insert(
                    key,
                    new ControlPoint(random.vector(8), turn, random.vector(1).add(0, 2, 2)));
        }
        var callback = new AnimationPathCallback(path, random.nextDouble(), 1);
        callback.setUseInverseMatrix(random.nextInt(50) == 0);
        callback.setPivotPoint(random.vector(random.nextInt(2)));
        callbacks.add(callback);
        return callback;
    }

    private static Matrix4d matrixOf(Transform transform) {
        return transform.computeLocalToWorldMatrix(new Matrix4d(), null);
    }
}
