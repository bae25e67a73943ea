package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Light;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** What one camera draws in one frame: its leaves in order, its lights, and the stages around it. */
public final class RenderStage {
    private static final Vector4dc DEFAULT_CLEAR_COLOR = new Vector4d(0.2, 0.2, 0.4, 1);
    private static final Set<Camera.Buffer> ALL_BUFFERS = Set.of(Camera.Buffer.values());

    private final Placements<Light> lights = new Placements<>(Mode.LIGHTS);
    private final Placements<ClipPlane> clipPlanes = new Placements<>(Mode.CLIP_PLANES);
    private final List<RenderStage> before = new ArrayList<>();
    private final List<RenderStage> after = new ArrayList<>();
    private final Matrix4d view = new Matrix4d();
    private final Matrix4d outerEyeToEye = new Matrix4d();

    final LightList lightList = new LightList(view);
    final Bins bins = new Bins();

    private @Nullable Camera camera;
    private Viewport viewport = new Viewport(0, 0, 0, 0);
    private Matrix4dc projection = new Matrix4d();
    private Vector4dc clearColor = DEFAULT_CLEAR_COLOR;
    private Set<Camera.Buffer> clearMask = ALL_BUFFERS;
    private @Nullable ColorMask colorMask;
    private Camera.@Nullable DrawBuffer drawBuffer;
    private boolean retained;

    RenderStage() {}

    public Camera camera() {
        return requireNonNull(camera);
    }

    public Viewport viewport() {
        return viewport;
    }

    public Vector4dc clearColor() {
        return clearColor;
    }

    /** Returns the channels to clear, or null for all. */
    public @Nullable ColorMask colorMask() {
        return colorMask;
    }

    public boolean drawsColor() {
        return drawBuffer != Camera.DrawBuffer.NONE;
    }

    public boolean clears(Camera.Buffer buffer) {
        return clearMask.contains(buffer);
    }

    /** Returns the matrix from the space of the camera's children to the eye's. */
    public Matrix4dc view() {
        return view;
    }

    /** Returns the camera's projection, with near and far as fitted. */
    public Matrix4dc projection() {
        return projection;
    }

    public Placements<Light> lights() {
        return lights;
    }

    /** Returns the dynamic lights in the order met, followed by those of the enclosing stages. */
    public List<PlacedLight> dynamicLights() {
        return lightList.lights;
    }

    public Placements<ClipPlane> clipPlanes() {
        return clipPlanes;
    }

    /** Returns the stages to draw before this one, in order. */
    public List<RenderStage> before() {
        return before;
    }

    /** Returns the stages to draw after this one, in order. */
    public List<RenderStage> after() {
        return after;
    }

    /** Returns whether it may be drawn from what is kept between frames. */
    public boolean isRetained() {
        return retained;
    }

    /** Returns how many state paths have leaves. */
    public int stateCount() {
        return bins.groups.size();
    }

    public State state(int index) {
        return bins.groups.get(index).state;
    }

    /** Returns whether the leaves of a state {@link RenderLeaf#isVaried are varied}. */
    public boolean isVaried(int index) {
        return bins.groups.get(index).varied;
    }

    /** Returns whether they {@link RenderLeaf#hasVariedSkins have varied skins}. */
    public boolean hasVariedSkins(int index) {
        return bins.groups.get(index).skinned;
    }

    /** Returns whether they {@link RenderLeaf#isSorted are sorted}. */
    public boolean isSorted(int index) {
        return bins.groups.get(index).sorted;
    }

    /** Returns about how many state paths would have leaves if none were merged. */
    public int pathCount() {
        return bins.groups.size() + bins.mergedCount;
    }

    /** Returns how many occurrences of drawables its leaves hold. */
    public int drawableCount() {
        return bins.drawableCount;
    }

    /** Returns how many leaves are in sorted bins. */
    public int sortedCount() {
        return bins.sortedCount;
    }

    public int leafCount() {
        return bins.leaves.size();
    }

    /** Returns how many leaves are in the outermost bins whose numbers are below {@code binLimit}. They come first. */
    public int leafCountBelow(long binLimit) {
        return bins.root.countBelow(binLimit);
    }

    /** Reads what drawing some leaves will need, and returns a number for {@link Prefetch#keep}. */
    public int prefetch(int from, int to) {
        return bins.leaves.prefetch(from, to);
    }

    /** Returns a leaf by its place in drawing order. */
    public RenderLeaf leaf(int index) {
        return bins.leaves.get(index);
    }

    /** Returns a leaf with the true state of one slot of a leaf that {@link RenderLeaf#isVaried}. */
    public RenderLeaf part(RenderLeaf whole, int slot) {
        return bins.part(whole, slot);
    }

    void begin(long newSerial, Camera newCamera, Space space, boolean newRetained) {
        clear();
        retained = newRetained;
        bins.serial = newSerial;
        bins.hasDepth = newCamera.hasDepthBuffer();
        camera = newCamera;
        viewport = space.getViewport();
        projection = space.getProjectionMatrix();
        view.set(space.getModelViewMatrix());
        clearColor = Objects.requireNonNullElse(newCamera.getClearColor(), DEFAULT_CLEAR_COLOR);
        clearMask = Objects.requireNonNullElse(newCamera.getClearMask(), ALL_BUFFERS);
        colorMask = newCamera.getColorMask();
        drawBuffer = newCamera.getDrawBuffer();
    }

    /** Joins the stage of the enclosing camera, in which this one's camera stands at {@code outerModelView}. */
    void nestIn(RenderStage outer, Matrix4dc outerModelView) {
        clearColor = Objects.requireNonNullElse(camera().getClearColor(), outer.clearColor);
        clearMask = Objects.requireNonNullElse(camera().getClearMask(), outer.clearMask);
        colorMask = colorMask == null ? outer.colorMask : colorMask;
        drawBuffer = drawBuffer == null ? outer.drawBuffer : drawBuffer;
        if (!RowMajor.invert(outerEyeToEye.set(outerModelView))) {
            outerEyeToEye.identity();
        }
        RowMajor.postMult(outerEyeToEye, view);
        List<RenderStage> peers =
                camera().getRenderOrder() == Camera.RenderOrder.PRE_RENDER ? outer.before : outer.after;
        int place = peers.size();
        while (place > 0 && peers.get(place - 1).camera().getRenderOrderNumber() > camera().getRenderOrderNumber()) {
            place--;
        }
        peers.add(place, this);
    }

    void add(StatePath path, Space space, Drawable drawable) {
        bins.add(path, space, drawable);
    }

    /** Puts the leaves in drawing order. */
    void finish() {
        bins.finish();
    }

    /** Hands lights and clip planes down to the nested stages, once all of them are known. */
    void passOnPlacements() {
        passOnPlacements(before);
        passOnPlacements(after);
    }

    /** Lets go of the graph. Clearing once is not enough, since pools keep what has just been in use. */
    void retire() {
        clear();
        clear();
    }

    private void clear() {
        camera = null;
        bins.clear();
        lights.clear();
        lightList.clear();
        clipPlanes.clear();
        before.clear();
        after.clear();
    }

    private void passOnPlacements(List<RenderStage> nested) {
        for (int i = 0; i < nested.size(); i++) {
            RenderStage stage = nested.get(i);
            stage.lights.inherit(lights, stage.outerEyeToEye);
            stage.lightList.inherit(lightList, stage.outerEyeToEye);
            stage.clipPlanes.inherit(clipPlanes, stage.outerEyeToEye);
            stage.passOnPlacements();
        }
    }
}
