package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Pool;
import dev.lucerna.math.BoxView;
import dev.lucerna.math.Frustum;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.scene.Viewport;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A coordinate system as one camera sees it during one frame. */
public final class Space implements Viewpoint {
    final Matrix4d modelView = new Matrix4d();

    /** Null if it has a frustum of its own. */
    private final @Nullable Pool<Frustum> frustums;

    private @Nullable Frustum frustum;
    private @Nullable Vector3d eye;
    private @Nullable Lens lens;
    private boolean frustumKnown;
    private boolean eyeKnown;
    private boolean handednessKnown;
    private int handedness;

    /** Whether drawables here are sorted by the depth of the origin, as a billboard's are. */
    boolean sortsByOrigin;

    /** A space that is used again and again. */
    Space() {
        frustums = null;
        frustum = new Frustum();
    }

    /** One that is used once in a frame. Thousands of those need no frustum, so it takes one only if it does. */
    Space(Pool<Frustum> frustums) {
        this.frustums = frustums;
    }

    /** Returns how far in front of the eye a local point is. */
    public static double depth(Matrix4dc modelView, double x, double y, double z) {
        return -(x * modelView.m02() + y * modelView.m12() + z * modelView.m22() + modelView.m32());
    }

    /**
     * Returns 1 for a matrix that keeps a mesh's sides, -1 for a mirror, and 0 if it is projective or close to flat.
     */
    public static int handedness(Matrix4dc matrix) {
        double volume = RowMajor.volumeScale(matrix);
        double size = Math.abs(volume);
        return matrix.isAffine() && size > 1e-100 && size < 1e100 ? volume < 0 ? -1 : 1 : 0;
    }

    /** Returns the depth of a box's centre, or 0 if the box is empty. */
    static double depth(Matrix4dc modelView, BoxView box) {
        if (!box.isValid()) {
            return 0;
        }
        Vector3dc min = box.min();
        Vector3dc max = box.max();
        return depth(modelView, (min.x() + max.x()) / 2, (min.y() + max.y()) / 2, (min.z() + max.z()) / 2);
    }

    /** Returns how far in depth a box with the given half sizes reaches from its centre. */
    static double depthReach(Matrix4dc modelView, double halfX, double halfY, double halfZ) {
        return halfX * Math.abs(modelView.m02())
                + halfY * Math.abs(modelView.m12())
                + halfZ * Math.abs(modelView.m22());
    }

    @Override
    public Matrix4dc getModelViewMatrix() {
        return modelView;
    }

    /** Returns the projection, whose near and far planes are fitted when its camera has been culled. */
    @Override
    public Matrix4dc getProjectionMatrix() {
        return lens().projection;
    }

    @Override
    public Viewport getViewport() {
        return lens().viewport;
    }

    @Override
    public double getLodScale() {
        return lens().settings.getLodScale();
    }

    /** Returns the eye's local position, or the origin in a space that has been flattened. */
    @Override
    public Vector3dc getEyeLocal() {
        if (eye == null) {
            eye = new Vector3d();
        }
        if (!eyeKnown) {
            eye.zero();
            Matrix4d inverse = inverse();
            if (inverse != null) {
                RowMajor.transform(eye, inverse, eye);
            }
            eyeKnown = true;
        }
        return eye;
    }

    @Override
    public double getPixelRatio() {
        return lens().pixelRatio;
    }

    /** Returns roughly how many pixels an eye-space unit covers at a depth, or at the near plane if that is farther. */
    public double pixelsPerUnit(double depth) {
        return lens().pixelsPerUnit(depth);
    }

    /** Returns the {@link #handedness(Matrix4dc) handedness} of the model-view matrix. */
    public int handedness() {
        if (!handednessKnown) {
            handedness = handedness(modelView);
            handednessKnown = true;
        }
        return handedness;
    }

    /**
     * Makes {@code dest} hold all that may show within some pixels of the picture, in the space that a matrix leads
     * from to the eye's.
     */
    public void enclose(Matrix4dc toEye, double pixels, Frustum dest) {
        lens().enclose(toEye, pixels, dest);
    }

    public boolean sharesProjectionWith(Space other) {
        return lens == other.lens;
    }

    /** Starts afresh under a lens. The caller then sets {@link #modelView}. */
    Space reset(Lens newLens) {
        if (lens != newLens) {
            lens = newLens;
        }
        frustumKnown = false;
        eyeKnown = false;
        handednessKnown = false;
        sortsByOrigin = false;
        return this;
    }

    /** Becomes the space of the children of a camera that stands in {@code outer}, and sets up its lens. */
    Space setNested(Camera camera, Space outer, Lens newLens) {
        camera.nestIn(modelView.set(outer.modelView), newLens.projection.set(outer.getProjectionMatrix()));
        newLens.pixelRatio = camera.hasAttachments() ? camera.getPixelRatio() : outer.getPixelRatio();
        newLens.begin(
                Objects.requireNonNullElse(camera.getViewport(), outer.getViewport()),
                Objects.requireNonNullElse(camera.getCullSettings(), outer.lens().settings));
        return reset(newLens);
    }

    /** Returns the depth that a drawable in this space is sorted by. */
    double sortDepth(Drawable drawable) {
        return sortsByOrigin ? depth(modelView, 0, 0, 0) : depth(modelView, drawable.getBoundingBox());
    }

    /** Becomes the space that {@code matrix} leads from into {@code outer}. */
    Space setInside(Space outer, Matrix4dc matrix) {
        RowMajor.multiply(matrix, outer.modelView, modelView);
        return reset(outer.lens());
    }

    /** Returns the greatest local length of a pixel's diagonal anywhere in a chunk. It may be infinite. */
    double pixelDiagonal(Chunk chunk) {
        Matrix4d inverse = modelView.isAffine() ? inverse() : null;
        double farthest = chunk.hull.extent.depth(0, modelView) + chunk.hull.extent.depthReach(0, modelView);
        return inverse == null
                ? Double.POSITIVE_INFINITY
                : lens().pixelDiagonal(farthest) * RowMajor.largestStretch(inverse);
    }

    Lens lens() {
        return requireNonNull(lens);
    }

    /** Returns the view volume in local coordinates. */
    Frustum frustum() {
        if (!frustumKnown) {
            Frustum next = frustums == null ? requireNonNull(frustum) : frustums.take();
            // Comparing a reference costs far less than storing one.
            if (frustum != next) {
                frustum = next;
            }
            next.setLocal(lens().frustum, modelView);
            frustumKnown = true;
        }
        return requireNonNull(frustum);
    }

    /** Returns whether a node that stands in this space can be skipped with all that is below it. */
    boolean culls(Node node) {
        return node.isCullable() && (frustum().excludes(node.getBound()) || isTooSmall(node));
    }

    boolean isTooSmall(Node node) {
        CullSettings settings = lens().settings;
        return settings.isSmallFeatureCulling()
                && node.isCullable()
                && pixelSize(node.getBound().center(), node.getBound().radius()) < settings.getSmallFeaturePixelSize();
    }

    /** Returns whether a drawable in this space is to be drawn, and if so makes room for it between near and far. */
    boolean admit(Drawable drawable, boolean surelyInView) {
        BoxView box = drawable.getBoundingBox();
        if (!box.isValid()) {
            return true;
        }
        boolean outside =
                !surelyInView && drawable.isCullingActive() && frustum().test(box) == Frustum.Containment.OUTSIDE;
        return !outside && lens().include(box, modelView);
    }

    /** Returns the matrix from eye space in the lens's scratch, or null if there is none. */
    private @Nullable Matrix4d inverse() {
        Matrix4d scratch = lens().scratch;
        return RowMajor.invert(scratch.set(modelView)) ? scratch : null;
    }
}
