package dev.lucerna.shape;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Transform;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Visits the triangles that a subgraph shows: those of active children, at the finest level of detail. Strips, fans
 * and quads are cut up, and a shared mesh is visited once for each place. What is fixed to the eye is left out, and
 * billboards stand unturned.
 *
 * <pre>{@code
 * TriangleVisitor.forEach(scene, (a, b, c) -> System.out.println(a + " " + b + " " + c));
 * }</pre>
 */
public class TriangleVisitor extends NodeVisitor {
    private final Triangles receiver;
    private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    private Matrix4d localToWorld = new Matrix4d();

    /** Receives triangles. */
    @FunctionalInterface
    public interface Triangles {
        /** The corners are counter-clockwise from outside, even under a mirror, and are valid during the call only. */
        void accept(Vector3dc a, Vector3dc b, Vector3dc c);
    }

    /** Gives positions in the space of the visited node's parent. {@link #getNodePath} tells whose they are. */
    public TriangleVisitor(Triangles receiver) {
        super(TraversalMode.ACTIVE_CHILDREN);
        this.receiver = receiver;
    }

    public static void forEach(Node subgraph, Triangles receiver) {
        subgraph.accept(new TriangleVisitor(receiver));
    }

    @Override
    public void apply(Transform transform) {
        if (transform.getReferenceFrame() == ReferenceFrame.RELATIVE) {
            Matrix4d outer = localToWorld;
            localToWorld = transform.computeLocalToWorldMatrix(new Matrix4d(outer), this);
            traverse(transform);
            localToWorld = outer;
        }
    }

    @Override
    public void apply(Billboard billboard) {
        Matrix4d outer = localToWorld;
        for (int i = 0; i < billboard.getNumChildren(); i++) {
            localToWorld = outer.translate(billboard.getPosition(i), new Matrix4d());
            billboard.getChild(i).accept(this);
        }
        localToWorld = outer;
    }

    @Override
    public void apply(Geometry geometry) {
        geometry.validate();
        Vec3Array vertices = geometry.getVertexArray();
        int second = localToWorld.determinant3x3() < 0 ? 2 : 1;
        for (PrimitiveSet set : geometry.getPrimitiveSets()) {
            for (int i = 0; vertices != null && set.mode().corners() == 3 && i < set.simpleCount(); i++) {
                for (int corner = 0; corner < 3; corner++) {
                    vertices.get(set.simpleIndex(i, corner), corners[corner]).mulProject(localToWorld);
                }
                receiver.accept(corners[0], corners[second], corners[3 - second]);
            }
        }
    }
}
