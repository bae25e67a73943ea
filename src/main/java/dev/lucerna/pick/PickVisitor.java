package dev.lucerna.pick;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.BoxView;
import dev.lucerna.math.Frustum;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.Projection;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Transform;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Takes a probe down a graph, to the geometries that it can reach as they are drawn. */
final class PickVisitor extends NodeVisitor {
    /** Keeps what is level with the eye from counting as behind it. */
    private static final double ROUNDING = 1e-9;

    private static final Probe IDLE = new Probe(new Ray(new Vector3d(), new Vector3d(1)), null, Wanted.ALL);

    private final List<Space> spaces = new ArrayList<>(List.of(new Space()));
    private final MeshSearch meshSearch = new MeshSearch(this);
    private final IntStack candidates = new IntStack();
    private @Nullable Geometry unitSquare;
    private Probe probe = IDLE;
    private Space space = spaces.get(0);
    private int level;
    private int cullMask;

    PickVisitor() {
        super(TraversalMode.ACTIVE_CHILDREN);
    }

    /** Gives the probe its hits in a scene that has no camera, nearest first. */
    void search(Probe newProbe, Node scene) {
        begin(newProbe).identity();
        scene.accept(this);
        sortHits();
    }

    /** Gives the probe its hits among a camera's children, nearest first, and the cameras below it. */
    void search(Probe newProbe, Stage stage) {
        begin(newProbe).set(stage.model());
        stage.path().forEach(this::enter);
        try {
            stage.camera().traverse(this);
        } finally {
            stage.path().forEach(node -> leave());
        }
        sortHits();
    }

    @Override
    public @Nullable Viewpoint getViewpoint() {
        return probe.lens == null ? null : space;
    }

    @Override
    public void apply(Node node) {
        if (reaches(node)) {
            node.traverse(this);
        }
    }

    @Override
    public void apply(Geometry geometry) {
        if (reaches(geometry) && !isBehindEye(geometry)) {
            meshSearch.search(geometry, probe, space);
        }
    }

    @Override
    public void apply(Drawable drawable) {
        // A label that is sized in pixels is no obstacle to a ray through the world.
        if (drawable instanceof Text text
                && (probe.inPicture || text.getSizeMode() == Text.SizeMode.WORLD)
                && reaches(text)) {
            searchText(text);
        }
    }

    @Override
    public void apply(Transform transform) {
        if (!reaches(transform)) {
            return;
        }
        Matrix4d model = transform.computeLocalToWorldMatrix(inner().set(space.model), this);
        if (transform.getReferenceFrame() == ReferenceFrame.ABSOLUTE && probe.lens != null) {
            RowMajor.postMult(model, probe.lens.eyeToWorld);
        }
        push();
        transform.traverse(this);
        pop();
    }

    @Override
    public void apply(Billboard billboard) {
        if (!reaches(billboard)) {
            return;
        }
        Matrix4dc view = probe.lens != null ? probe.lens.view : lookAlong(probe.ray);
        Matrix4d eyeToWorld = view.invert(new Matrix4d());
        Vector3dc eye = space.toLocal(eyeToWorld.getTranslation(new Vector3d()));
        for (int i = 0; i < billboard.getNumChildren(); i++) {
            Matrix4d modelView = billboard.computeMatrix(RowMajor.multiply(space.model, view, inner()), eye, i);
            RowMajor.postMult(modelView, eyeToWorld);
            push();
            billboard.getChild(i).accept(this);
            pop();
        }
    }

    @Override
    public void apply(Camera camera) {
        if (camera.hasAttachments() || !reaches(camera)) {
            return;
        }
        boolean absolute = camera.getReferenceFrame() == ReferenceFrame.ABSOLUTE;
        boolean onlyMoves = !absolute
                && !(camera instanceof Projection)
                && camera.getViewport() == null
                && camera.getProjectionMatrix().equals(new Matrix4d(), 0);
        Lens outer = probe.lens;
        if (outer == null) {
            if (onlyMoves) {
                apply((Transform) camera);
            }
            return;
        }
        var model = new Matrix4d(space.getModelViewMatrix());
        var projection = new Matrix4d(outer.projection);
        camera.nestIn(model, projection);
        Lens lens = outer.nested(camera, absolute ? camera.getViewMatrix() : outer.view, projection);
        if (lens == null) {
            return;
        }
        RowMajor.postMult(model, lens.eyeToWorld);
        if (onlyMoves && (!probe.inPicture || camera.getRenderOrder() == Camera.RenderOrder.NESTED_RENDER)) {
            int outerMask = cullMask;
            cullMask = camera.getCullSettings() == null ? cullMask : lens.settings.getCullMask();
            inner().set(model);
            push();
            camera.traverse(this);
            pop();
            cullMask = outerMask;
        } else if (probe.inPicture) {
            probe.stages.add(new Stage(camera, lens, model, getNodePath().nodes()));
        }
    }

    /**
     * Visits children in their own order whatever the hierarchy, so that the first of two equal hits is the one drawn.
     */
    @Override
    protected void visitChildren(Group group) {
        if (!ChildIndex.isWorthwhile(group)) {
            super.visitChildren(group);
            return;
        }
        int first = candidates.size();
        ChildIndex.of(group).collect(space.region(), candidates);
        candidates.sortFrom(first);
        for (int i = first; i < candidates.size(); i++) {
            int index = candidates.get(i);
            if ((i == first || index != candidates.get(i - 1)) && group.isChildActive(index)) {
                group.getChild(index).accept(this);
            }
        }
        candidates.truncate(first);
    }

    /** Text is hit anywhere in the rectangle of its lines. */
    private void searchText(Text text) {
        BoxView box = text.getLayoutBox();
        Matrix4d model = inner();
        if (!box.isValid() || isBehindEye(text) || !text.computePlacement(getViewpoint(), model)) {
            return;
        }
        RowMajor.postMult(model, probe.lens == null ? space.model : probe.lens.eyeToWorld);
        model.translate(box.min())
                .scale(box.max().x() - box.min().x(), box.max().y() - box.min().y(), 1);
        if (unitSquare == null) {
            unitSquare = new Geometry(PrimitiveMode.QUADS, new Vec3Array(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0));
        }
        push();
        meshSearch.search(unitSquare, probe, space);
        pop();
    }

    private Matrix4d begin(Probe newProbe) {
        probe = newProbe;
        cullMask = probe.lens == null ? ~0 : probe.lens.settings.getCullMask();
        candidates.truncate(0);
        level = 0;
        space = spaces.get(0).reset(probe);
        return space.model;
    }

    private void sortHits() {
        if (probe.hits.size() > 1) {
            probe.hits.sort(probe.inPicture ? Hit.TOPMOST_FIRST : Hit.NEAREST_FIRST);
        }
    }

    private boolean reaches(Node node) {
        return (node.getNodeMask() & cullMask) != 0
                && !(Bounds.settle(node) && node.isCullable() && space.region().misses(node.getBound()));
    }

    /** An orthographic view with a fitted near plane draws behind the eye, but not what lies wholly there. */
    private boolean isBehindEye(Drawable drawable) {
        if (probe.near != Double.NEGATIVE_INFINITY) {
            return false;
        }
        Frustum ahead = new Frustum().setLocal(new Frustum().addPlane(0, 0, -1, ROUNDING), space.getModelViewMatrix());
        return ahead.test(drawable.getBoundingBox()) == Frustum.Containment.OUTSIDE;
    }

    /** Returns the matrix to fill in before {@link #push}. */
    private Matrix4d inner() {
        if (level + 1 == spaces.size()) {
            spaces.add(new Space());
        }
        return spaces.get(level + 1).reset(probe).model;
    }

    private void push() {
        space = spaces.get(++level);
    }

    private void pop() {
        space = spaces.get(--level);
    }

    private static Matrix4d lookAlong(Ray ray) {
        Vector3d up = Math.abs(ray.direction().z()) < 0.999 ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0);
        return new Matrix4d()
                .setLookAlong(ray.direction(), up)
                .translate(ray.origin().negate(up));
    }
}
