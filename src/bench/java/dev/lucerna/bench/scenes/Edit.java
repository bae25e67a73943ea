package dev.lucerna.bench.scenes;

import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeVisitor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** What user code does to a scene before each frame. {@code osg_edits.h} does the same with OSG. */
public enum Edit {
    NONE,
    /** Moves the placement that is nearest the origin. */
    NUDGE,
    /** Sets the matrix of every placement. */
    DRIVE,
    /** Removes a hundred scattered placements, and adds a hundred new ones. */
    CHURN,
    /** Hides five hundred scattered placements by their masks, and shows those of the frame before again. */
    BLINK,
    /** Gives every placement a cull callback that counts its visits, once. */
    WATCH,
    /** Rewrites every vertex of the first placement's mesh. */
    WAVE,
    /** Adds 256 dynamic lights of endless range, and moves them. */
    LAMPS,
    /** Adds 1,024 dynamic lights of short range, and moves them. */
    SPARKS;

    private static final int CHURNED = 100;
    private static final long HIDDEN = 500;
    private static final int PRIME_STRIDE = 7919;

    /** Prepares a scene, and returns the action that takes each frame's number. */
    public IntConsumer bind(Group scene) {
        return switch (this) {
            case NONE -> frame -> {};
            case NUDGE -> nudge(placementsOf(scene));
            case DRIVE -> drive(placementsOf(scene));
            case CHURN -> churn(placementsOf(scene));
            case BLINK -> blink(placementsOf(scene));
            case WATCH -> watch(placementsOf(scene));
            case WAVE -> wave(placementsOf(scene));
            case LAMPS -> Lamps.add(scene, 16, Double.POSITIVE_INFINITY);
            case SPARKS -> Lamps.add(scene, 32, 10);
        };
    }

    /** Returns the outermost transforms whose first child is not another. */
    public static List<MatrixTransform> placementsOf(Node scene) {
        var placements = new ArrayList<MatrixTransform>();
        scene.accept(new NodeVisitor(NodeVisitor.TraversalMode.ALL_CHILDREN) {
            @Override
            public void apply(MatrixTransform transform) {
                if (transform.getChild(0) instanceof MatrixTransform) {
                    traverse(transform);
                } else {
                    placements.add(transform);
                }
            }
        });
        return placements;
    }

    private static IntConsumer nudge(List<MatrixTransform> placements) {
        var place = new Vector3d();
        MatrixTransform middle = Collections.min(
                placements,
                Comparator.comparingDouble(
                        p -> p.getMatrix().getTranslation(place).lengthSquared()));
        return drive(List.of(middle));
    }

    private static IntConsumer drive(List<MatrixTransform> placements) {
        var matrix = new Matrix4d();
        return frame -> {
            for (int i = 0; i < placements.size(); i++) {
                MatrixTransform placement = placements.get(i);
                placement.setMatrix(matrix.set(placement.getMatrix()).m32(lift(frame + i)));
            }
        };
    }

    private static IntConsumer churn(List<MatrixTransform> placements) {
        var matrix = new Matrix4d();
        List<Group> parents =
                placements.stream().map(p -> p.getParents().get(0)).toList();
        return frame -> {
            for (int i = 0; i < CHURNED; i++) {
                int index = (int) (((long) frame * CHURNED + i) * PRIME_STRIDE % placements.size());
                MatrixTransform old = placements.get(index);
                var fresh = new MatrixTransform(matrix.set(old.getMatrix()).m32(lift(frame)), old.getChild(0));
                parents.get(index).removeChild(old);
                parents.get(index).addChild(fresh);
                placements.set(index, fresh);
            }
        };
    }

    private static IntConsumer blink(List<MatrixTransform> placements) {
        return frame -> {
            for (long turn = frame * HIDDEN; turn < (frame + 2) * HIDDEN; turn++) {
                int mask = turn < (frame + 1) * HIDDEN ? ~0 : 0;
                placements.get((int) (turn * PRIME_STRIDE % placements.size())).setNodeMask(mask);
            }
        };
    }

    private static IntConsumer watch(List<MatrixTransform> placements) {
        for (MatrixTransform placement : placements) {
            long[] visits = {0};
            placement.addCullCallback((node, visitor) -> {
                visits[0]++;
                visitor.traverse(node);
            });
        }
        return frame -> {};
    }

    private static IntConsumer wave(List<MatrixTransform> placements) {
        Geometry sheet = placements.get(0).findAll(Geometry.class).get(0);
        Vec3Array vertices = Objects.requireNonNull(sheet.getVertexArray());
        float[] numbers = vertices.toArray();
        int count = vertices.size();
        return frame -> {
            for (int i = 0; i < count; i++) {
                numbers[3 * i + 2] = (float) lift(frame + i);
            }
            vertices.set(0, count, numbers);
        };
    }

    /** A height from 0 to 2 that costs next to nothing to work out. */
    private static double lift(int step) {
        return Math.abs(step % 64 - 32) / 16.0;
    }
}
