package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.Image;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Require;
import dev.lucerna.math.RowMajor;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.Texture2D;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * A view of its children: where the eye is, how it projects, and what it draws on. A viewer has one at the top.
 * Others may stand in the graph, for a head-up display, an inset or drawing into a texture; a relative one adds its
 * view and projection to those above it. Setters copy matrices and colours; getters return live, read-only views.
 */
public class Camera extends Transform {
    private final Matrix4d view = new Matrix4d();
    private final Matrix4d projection = new Matrix4d();
    private @Nullable Viewport viewport;
    private @Nullable ColorMask colorMask;
    private @Nullable DrawBuffer drawBuffer;
    private boolean implicitDepth = true;
    private @Nullable PageListener pageListener;
    private @Nullable CullSettings cullSettings;
    private @Nullable Vector4d clearColor;
    private @Nullable Set<Buffer> clearMask;
    private double pixelRatio = 1;
    private double clearDepth = 1;
    private int clearStencil;
    private RenderOrder renderOrder = RenderOrder.POST_RENDER;
    private final Map<Buffer, Texture2D> textures = new EnumMap<>(Buffer.class);
    private final Map<Buffer, Image> images = new EnumMap<>(Buffer.class);
    private int renderOrderNumber;
    private TransformOrder transformOrder = TransformOrder.PRE_MULTIPLY;

    /** The layers of a drawing surface. */
    public enum Buffer {
        COLOR,
        DEPTH,
        STENCIL
    }

    /** Where the colours of a camera without attachments go. */
    public enum DrawBuffer {
        /** To the viewer's picture. */
        BACK,

        /** Nowhere, so that it clears and draws only depth and stencil. */
        NONE
    }

    /** When a camera in the graph draws. */
    public enum RenderOrder {
        /** In a stage of its own, before the enclosing camera's. */
        PRE_RENDER,

        /** Among the enclosing camera's drawables, clearing nothing. It may have a viewport of its own. */
        NESTED_RENDER,

        /** In a stage of its own, after the enclosing camera's. */
        POST_RENDER
    }

    /** How a relative camera's view and projection combine with those above it. */
    public enum TransformOrder {
        /** Its own apply first, as any transform's matrix does. */
        PRE_MULTIPLY,

        /** Its own apply last: the view in the enclosing eye's space, and the projection in clip space. */
        POST_MULTIPLY
    }

    public Camera() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Camera(Camera original, Copier copier) {
        super(original, copier);
        view.set(original.view);
        projection.set(original.projection);
        viewport = original.viewport;
        pixelRatio = original.pixelRatio;
        clearColor = original.clearColor;
        clearMask = original.clearMask;
        colorMask = copier.optionalPart(original.colorMask);
        drawBuffer = original.drawBuffer;
        implicitDepth = original.implicitDepth;
        clearDepth = original.clearDepth;
        clearStencil = original.clearStencil;
        renderOrder = original.renderOrder;
        renderOrderNumber = original.renderOrderNumber;
        transformOrder = original.transformOrder;
        cullSettings = original.cullSettings == null ? null : new CullSettings(original.cullSettings);
        original.textures.forEach((buffer, texture) -> attach(buffer, copier.part(texture)));
        original.images.forEach((buffer, image) -> attach(buffer, copier.part(image)));
    }

    @Override
    protected Camera duplicate(Copier copier) {
        return new Camera(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /** Returns the matrix from the children's space to the eye's. The eye looks along -Z with +Y up. */
    public final Matrix4dc getViewMatrix() {
        return view;
    }

    public final void setViewMatrix(Matrix4dc matrix) {
        requireEditable();
        view.set(Require.finite(matrix, "view matrix", this)).determineProperties();
        changed(Change.TRANSFORM);
    }

    /** Looks from {@code eye} at {@code center}. They must differ, and {@code up} must not lie along that line. */
    public final void setViewMatrixAsLookAt(Vector3dc eye, Vector3dc center, Vector3dc up) {
        var matrix = new Matrix4d().setLookAt(eye, center, up);
        if (!matrix.isFinite()) {
            throw Require.refusal(
                    "view", this, "is undefined: the eye is on the centre, or up is along the line of sight");
        }
        setViewMatrix(matrix);
    }

    /** Returns the matrix from eye space to clip space. A viewer's camera gets each frame's fitted near and far. */
    public final Matrix4dc getProjectionMatrix() {
        return projection;
    }

    public final void setProjectionMatrix(Matrix4dc matrix) {
        requireEditable();
        projection.set(Require.finite(matrix, "projection matrix", this)).determineProperties();
    }

    /** Sets a perspective with a vertical field of view in degrees, and the ratio of width to height. */
    public final void setProjectionMatrixAsPerspective(double degrees, double aspect, double near, double far) {
        Require.within(degrees, Double.MIN_NORMAL, Math.nextDown(180.0), "field of view", this);
        setProjectionMatrix(new Matrix4d().setPerspective(Math.toRadians(degrees), aspect, near, far));
    }

    public final void setProjectionMatrixAsOrtho(
            double left, double right, double bottom, double top, double near, double far) {
        setProjectionMatrix(new Matrix4d().setOrtho(left, right, bottom, top, near, far));
    }

    /** Sets a perspective by the rectangle that is seen on the near plane. */
    public final void setProjectionMatrixAsFrustum(
            double left, double right, double bottom, double top, double near, double far) {
        setProjectionMatrix(new Matrix4d().setFrustum(left, right, bottom, top, near, far));
    }

    @Internal
    public final @Nullable PageListener getPageListener() {
        return pageListener;
    }

    /**
     * Sets who hears what the camera at the top sees of paged nodes. A viewer sets its pager. Copies have none.
     */
    @Internal
    public final void setPageListener(@Nullable PageListener listener) {
        pageListener = listener;
    }

    /** Returns the rectangle drawn on, or null for the enclosing camera's. */
    public final @Nullable Viewport getViewport() {
        return viewport;
    }

    public final void setViewport(@Nullable Viewport viewport) {
        this.viewport = viewport;
    }

    public final double getPixelRatio() {
        return pixelRatio;
    }

    /**
     * Sets how many pixels make one unit of the desktop's, such as 2 on a HiDPI screen. Screen-sized text and the
     * tolerance of picks grow by it. A camera in the graph uses the ratio from above, unless it draws off screen.
     */
    public final void setPixelRatio(double ratio) {
        pixelRatio = Require.positive(ratio, "pixel ratio", this);
    }

    /** Returns this camera's own settings, or null if it uses the enclosing camera's. */
    public final @Nullable CullSettings getCullSettings() {
        return cullSettings;
    }

    public final CullSettings getOrCreateCullSettings() {
        if (cullSettings == null) {
            cullSettings = new CullSettings();
        }
        return cullSettings;
    }

    public final void setCullSettings(@Nullable CullSettings settings) {
        cullSettings = settings;
    }

    /** Returns the background colour, or null for the enclosing camera's. At the top that is (0.2, 0.2, 0.4, 1). */
    public final @Nullable Vector4dc getClearColor() {
        return clearColor;
    }

    public final void setClearColor(@Nullable Vector4dc color) {
        clearColor = color == null ? null : new Vector4d(Require.finite(color, "clear colour", this));
    }

    /** Returns the buffers cleared before drawing, or null for the enclosing camera's. At the top that is all. */
    public final @Nullable Set<Buffer> getClearMask() {
        return clearMask;
    }

    public final void setClearMask(@Nullable Set<Buffer> buffers) {
        clearMask = buffers == null ? null : Set.copyOf(buffers);
    }

    /** Returns the channels that it clears and draws, or null for those of the stage that it stands in. */
    public final @Nullable ColorMask getColorMask() {
        return colorMask;
    }

    /**
     * Sets those channels, and puts the mask in the camera's present state set, which does the drawing's part. As in
     * OSG, a state set given later lacks it, so that only the clear is masked. A nested camera's mask reaches no clear.
     */
    public final void setColorMask(@Nullable ColorMask mask) {
        StateSet present = getStateSet();
        StateAttribute held = present == null ? null : present.getAttribute(StateAttribute.Type.COLOR_MASK);
        if (mask != null && held != mask) {
            getOrCreateStateSet().setAttribute(mask);
        } else if (mask == null && held != null && held == colorMask) {
            getOrCreateStateSet().removeAttribute(StateAttribute.Type.COLOR_MASK);
        }
        colorMask = mask;
    }

    /** Returns where its colours go, or null if that is as for the enclosing camera. */
    public final @Nullable DrawBuffer getDrawBuffer() {
        return drawBuffer;
    }

    /** Sets where its colours go. A nested camera and one with attachments take no notice. */
    public final void setDrawBuffer(@Nullable DrawBuffer buffer) {
        drawBuffer = buffer;
    }

    public final double getClearDepth() {
        return clearDepth;
    }

    public final void setClearDepth(double depth) {
        clearDepth = Require.within(depth, 0, 1, "clear depth", this);
    }

    public final int getClearStencil() {
        return clearStencil;
    }

    public final void setClearStencil(int value) {
        clearStencil = value;
    }

    public final RenderOrder getRenderOrder() {
        return renderOrder;
    }

    public final int getRenderOrderNumber() {
        return renderOrderNumber;
    }

    public final void setRenderOrder(RenderOrder order) {
        setRenderOrder(order, 0);
    }

    /** Sets when this camera draws. Cameras of one order draw by rising number, and then as they are met. */
    public final void setRenderOrder(RenderOrder order, int number) {
        renderOrder = requireNonNull(order, "order");
        renderOrderNumber = number;
    }

    public final TransformOrder getTransformOrder() {
        return transformOrder;
    }

    public final void setTransformOrder(TransformOrder order) {
        transformOrder = requireNonNull(order, "order");
        changed(Change.TRANSFORM);
    }

    /** Draws a buffer into a texture instead of the enclosing camera's surface. */
    public final void attach(Buffer buffer, Texture2D texture) {
        textures.put(buffer, requireNonNull(texture, "texture"));
        texture.expectDrawing();
    }

    /** Draws off screen, and reads a buffer back into an image after each frame. A texture may be attached too. */
    public final void attach(Buffer buffer, Image image) {
        images.put(buffer, requireNonNull(image, "image"));
    }

    /** Removes a buffer's texture and image. */
    public final void detach(Buffer buffer) {
        textures.remove(buffer);
        images.remove(buffer);
    }

    public final @Nullable Texture2D getAttachedTexture(Buffer buffer) {
        return textures.get(buffer);
    }

    public final @Nullable Image getAttachedImage(Buffer buffer) {
        return images.get(buffer);
    }

    /** Returns whether any texture or image is attached, so that this camera draws off screen. */
    public final boolean hasAttachments() {
        return !textures.isEmpty() || !images.isEmpty();
    }

    public final boolean isImplicitDepth() {
        return implicitDepth;
    }

    /** Sets whether it has a depth buffer off screen even if none is attached. Without one, every depth test passes. */
    public final void setImplicitDepth(boolean implicit) {
        implicitDepth = implicit;
    }

    /** Returns whether what it draws on has a depth buffer, if it has a stage of its own. */
    @Internal
    public final boolean hasDepthBuffer() {
        return implicitDepth
                || !hasAttachments()
                || textures.containsKey(Buffer.DEPTH)
                || images.containsKey(Buffer.DEPTH);
    }

    /** Turns the model-view and projection that hold where this camera stands into those of its children. */
    public final void nestIn(Matrix4d modelView, Matrix4d outerProjection) {
        if (isAbsolute()) {
            modelView.set(view);
        } else if (transformOrder == TransformOrder.PRE_MULTIPLY) {
            RowMajor.preMult(modelView, view);
        } else {
            RowMajor.postMult(modelView, view);
        }
        nestProjection(outerProjection);
    }

    void nestProjection(Matrix4d outer) {
        if (isAbsolute()) {
            outer.set(projection);
        } else if (transformOrder == TransformOrder.PRE_MULTIPLY) {
            RowMajor.preMult(outer, projection);
        } else {
            RowMajor.postMult(outer, projection);
        }
    }

    @Override
    protected void preMultiply(Matrix4d matrix, @Nullable NodeVisitor visitor) {
        if (transformOrder == TransformOrder.PRE_MULTIPLY) {
            RowMajor.preMult(matrix, view);
        } else {
            RowMajor.postMult(matrix, view);
        }
    }

    @Override
    boolean isOfUncullableKind() {
        return true;
    }
}
