package dev.lucerna.scene;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A visitor of active children with a fixed viewpoint, from which every unit covers the same number of pixels. */
public final class Eye extends NodeVisitor implements Viewpoint {
    private final Matrix4dc modelView;
    private final Vector3dc position;
    private final double pixelsPerUnit;
    private final double lodScale;
    private @Nullable List<Node> seen;

    public Eye(Matrix4dc modelView, double pixelsPerUnit, double lodScale) {
        super(TraversalMode.ACTIVE_CHILDREN);
        this.modelView = modelView;
        this.position = modelView.invert(new Matrix4d()).getTranslation(new Vector3d());
        this.pixelsPerUnit = pixelsPerUnit;
        this.lodScale = lodScale;
    }

    /** An eye on the Z axis that looks down. */
    public static Eye atHeight(double z) {
        return new Eye(new Matrix4d().translation(0, 0, -z), 1, 1);
    }

    /** Returns the indices of the children that a group passes this visitor on to. */
    public List<Integer> childrenShownBy(Group group) {
        var nodes = new ArrayList<Node>();
        seen = nodes;
        group.traverse(this);
        seen = null;
        return nodes.stream().map(group::getChildIndex).toList();
    }

    @Override
    public void apply(Node node) {
        if (seen == null) {
            traverse(node);
        } else {
            seen.add(node);
        }
    }

    @Override
    public Viewpoint getViewpoint() {
        return this;
    }

    @Override
    public Matrix4dc getModelViewMatrix() {
        return modelView;
    }

    @Override
    public Matrix4dc getProjectionMatrix() {
        return new Matrix4d();
    }

    @Override
    public Viewport getViewport() {
        return new Viewport(0, 0, 640, 480);
    }

    @Override
    public Vector3dc getEyeLocal() {
        return position;
    }

    @Override
    public double getLodScale() {
        return lodScale;
    }

    @Override
    public double pixelSize(Vector3dc center, double radius) {
        return radius * pixelsPerUnit;
    }
}
