package dev.lucerna.gl.core;

import static org.lwjgl.opengl.GL21.GL_SAMPLES;
import static org.lwjgl.opengl.GL21.glDepthFunc;
import static org.lwjgl.opengl.GL21.glDepthRange;
import static org.lwjgl.opengl.GL21.glGetIntegerv;
import static org.lwjgl.opengl.GL21.glPointSize;
import static org.lwjgl.opengl.GL21.glViewport;
import static org.lwjgl.opengl.GL30.glBindVertexArray;
import static org.lwjgl.opengl.GL30.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30.glGenVertexArrays;
import static org.lwjgl.opengl.GL33.GL_LESS;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.ShadowMap;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.draw.Cutting;
import dev.lucerna.draw.Mesh;
import dev.lucerna.draw.PixelShading;
import dev.lucerna.gl.Floats;
import dev.lucerna.gl.GlPipeline;
import dev.lucerna.gl.ShaderKey;
import dev.lucerna.gl.ShaderKey.Option;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Draws with an OpenGL 3.3 or later core context, which must be current when it is made. */
public final class CorePipeline extends GlPipeline {
    private static final long SWITCHABLE_MODES = Stream.of(
                    Mode.CLIP_PLANE0,
                    Mode.CLIP_PLANE1,
                    Mode.CLIP_PLANE2,
                    Mode.CLIP_PLANE3,
                    Mode.CLIP_PLANE4,
                    Mode.CLIP_PLANE5,
                    Mode.CULL_FACE,
                    Mode.DEPTH_TEST,
                    Mode.BLEND,
                    Mode.STENCIL_TEST,
                    Mode.POLYGON_OFFSET_FILL,
                    Mode.POLYGON_OFFSET_LINE,
                    Mode.POLYGON_OFFSET_POINT,
                    Mode.LINE_SMOOTH,
                    Mode.VERTEX_PROGRAM_POINT_SIZE)
            .mapToLong(Mode::bit)
            .sum();

    /** Whatever is drawn with the depth test casts a shadow, and does so with both faces. */
    private static final long CASTING_MODES =
            Mode.DEPTH_TEST.bit() | Mode.POINT_SMOOTH.bit() | 0x3FL << Mode.CLIP_PLANE0.ordinal();

    private final int vertexArray = glGenVertexArrays();
    private final Constants constants = new Constants();
    private final ShaderKey key = new ShaderKey();
    private final Outlines outlines = new Outlines();
    private final PolygonSettings polygons = new PolygonSettings();
    private final PixelLights pixels = new PixelLights(this, constants, units, lightTable);

    /** Those of the stage's framebuffer, or -1 until asked for. LWJGL's ways of asking without an array allocate. */
    private final int[] samples = {-1};

    private @Nullable State described;

    public CorePipeline() {
        super(true, SWITCHABLE_MODES);
    }

    @Override
    public void beginStage(RenderStage stage) {
        samples[0] = -1;
        pixels.beginStage(stage);
        super.beginStage(stage);
        constants.setClipPlanes(clipPlanes);
        if (pixels.drawnMap() != null) {
            bypass();
        }
    }

    @Override
    public void endStage(RenderStage stage) {
        pixels.endStage();
        super.endStage(stage);
    }

    @Override
    public PixelShading pixelShading() {
        return pixels;
    }

    @Override
    public void setEyePlanes(int unit, Matrix4dc planes) {
        constants.setEyePlanes(unit, planes);
    }

    @Override
    public void handOver() {
        super.handOver();
        if (pixels.drawnMap() != null) {
            // What foreign code draws is not seen from the light, so it must leave no depths.
            modes.enableOnly(0);
        }
    }

    @Override
    public void forgetState() {
        super.forgetState();
        glBindVertexArray(vertexArray);
        described = null;
        polygons.forget();
    }

    @Override
    public void close() {
        super.close();
        pixels.close();
        glDeleteVertexArrays(vertexArray);
    }

    @Override
    protected void loadModelView(Matrix4dc matrix) {
        constants.setModelView(matrix);
    }

    @Override
    protected void loadProjection(Matrix4dc matrix) {
        ShadowMap map = pixels.drawnMap();
        constants.setProjection(map == null ? matrix : map.matrix());
    }

    @Override
    protected void loadViewport(Viewport area) {
        ShadowMap map = pixels.drawnMap();
        outlines.width = map == null ? area.width() : map.size();
        outlines.height = map == null ? area.height() : map.size();
        glViewport(map == null ? area.x() : 0, map == null ? area.y() : 0, outlines.width, outlines.height);
    }

    @Override
    protected void loadLight(int number) {
        constants.setLight(number, lights, pixels.shadowCode(number));
        described = null;
    }

    @Override
    protected void apply(StateAttribute attribute) {
        constants.set(attribute);
        if (attribute instanceof Point point) {
            // This is for users' programs. A core context has no limits of its own to set.
            glPointSize(Floats.aboveZero(Math.min(Math.max(point.getSize(), point.getMinSize()), point.getMaxSize())));
        }
    }

    @Override
    protected void applyUnit(int unit, @Nullable State previous, State next) {
        constants.setUnit(unit, previous, next);
        described = null;
    }

    @Override
    protected Face firstFaces(PrimitiveMode mode) {
        return drawsFacesApart(mode) ? Face.BACK : Face.FRONT_AND_BACK;
    }

    /**
     * A core context has one polygon mode for both faces. The shader that makes up for it keeps them in order, but
     * cannot follow a user's program, and llvmpipe rounds the depths of what it fills unlike those of other passes.
     */
    private boolean drawsFacesApart(PrimitiveMode mode) {
        return mode.corners() == 3
                && StateNeeds.unlikeFaces(state())
                && pixels.drawnMap() == null
                && (programs.isUsers() || depthDecides(state()));
    }

    private static boolean depthDecides(State state) {
        boolean covers = state.isOn(Mode.DEPTH_TEST) && !state.isOn(Mode.BLEND);
        return StateNeeds.isSolid(state) || (covers && StateNeeds.isSecondPass(state));
    }

    /** Drawing faces apart would put one drawable's backs before the fronts of those that come earlier. */
    @Override
    public boolean canShareCalls(State state) {
        return !StateNeeds.unlikeFaces(state) || !StateNeeds.usersProgram(state) || depthDecides(state);
    }

    @Override
    public boolean changesProgramWithPrimitives(State state, boolean points) {
        return !StateNeeds.usersProgram(state)
                && (points || StateNeeds.lineWidth(state) > 1 || StateNeeds.wholePolygons(state));
    }

    @Override
    protected int prepare(PrimitiveMode mode, Mesh.Instancing instancing, Face faces) {
        boolean casting = pixels.drawnMap() != null;
        long wanted = (casting ? wantedModes() & CASTING_MODES : wantedModes())
                | (faces == Face.FRONT_AND_BACK ? 0 : Mode.CULL_FACE.bit());
        Face culled = culledFor(faces);
        polygons.setCulled(culled);
        boolean roundPoints = state().isOn(Mode.POINT_SMOOTH);
        var line = (LineWidth) applied(StateAttribute.Type.LINE_WIDTH);
        outlines.setLines(line, lineShape(mode, line));
        outlines.choose(
                mode,
                (PolygonMode) applied(StateAttribute.Type.POLYGON_MODE),
                (wanted & Mode.CULL_FACE.bit()) == 0 ? null : culled,
                wanted);
        var offset = (PolygonOffset) applied(StateAttribute.Type.POLYGON_OFFSET);
        if (programs.isUsers() && !casting) {
            polygons.setOffset(offset.getFactor(), offset.getUnits());
            return prepareForUsersProgram(mode, wanted);
        }
        if (described != state()) {
            described = state();
            if (casting) {
                prepareToCast();
            } else {
                key.describeVertices(this);
                key.describeFragments(this);
                pixels.describe(key, state());
            }
        }
        pixels.describeDraw(key);
        key.describeInstancing(instancing, this);
        boolean points = mode == PrimitiveMode.POINTS || outlines.drawsCorners();
        key.set(Option.POINTS, points);
        key.set(Option.SMOOTH_POINTS, points && roundPoints);
        key.set(Option.WHOLE_POINTS, points && !roundPoints && !isMultisampled());
        outlines.describe(key);
        if (outlines.needsShader()) {
            outlines.setOffset(offset, (Depth) applied(StateAttribute.Type.DEPTH), wanted);
            constants.setOutline(outlines, isFrontCounterClockwise());
        }
        polygons.setOffset(outlines.needsShader() ? 0 : offset.getFactor(), offset.getUnits());
        constants.sendTo(programs.use(key));
        wanted |= Mode.VERTEX_PROGRAM_POINT_SIZE.bit();
        modes.enableOnly(outlines.needsShader() ? outlines.modesForShader(wanted) : wanted);
        polygons.setStyle(outlines.needsShader() ? PolygonMode.Style.FILL : outlines.commonStyle());
        return switch (mode) {
            case QUADS -> PrimitiveMode.TRIANGLES.glValue();
            case POLYGON -> PrimitiveMode.TRIANGLES_ADJACENCY.glValue();
            default -> mode.glValue();
        };
    }

    /** A user's program would not write the map's kind of depth, so its geometry casts as it stands. */
    private void prepareToCast() {
        if (programs.isUsers()) {
            programs.useNone();
        }
        key.describeCaster(this);
        glDepthFunc(GL_LESS);
        glDepthRange(0, 1);
    }

    /** A user's program gets no stage of ours: its lines are 1 pixel wide, and its quads are outlined as triangles. */
    private int prepareForUsersProgram(PrimitiveMode mode, long wanted) {
        modes.enableOnly(wanted);
        polygons.setStyle(outlines.commonStyle());
        return mode.glValue();
    }

    @Override
    public boolean outlinesPolygons(State state) {
        return !StateNeeds.usersProgram(state);
    }

    @Override
    public Cutting cuttingOfOutlines() {
        return Cutting.MARKED;
    }

    /** Asking for the samples may wait for the driver, which a stage with no lines to widen is spared. */
    private Outlines.LineShape lineShape(PrimitiveMode mode, LineWidth line) {
        boolean widened = line.getWidth() > 1
                || mode == PrimitiveMode.QUADS
                || mode == PrimitiveMode.POLYGON
                || StateNeeds.unlikeFaces(state());
        if (widened && isMultisampled()) {
            return Outlines.LineShape.SQUARE;
        }
        return state().isOn(Mode.LINE_SMOOTH) ? Outlines.LineShape.SOFT : Outlines.LineShape.STEPPED;
    }

    private boolean isMultisampled() {
        if (samples[0] < 0) {
            glGetIntegerv(GL_SAMPLES, samples);
        }
        return samples[0] > 0;
    }

    /** A call for both faces culls those that the state names. */
    private Face culledFor(Face faces) {
        return switch (faces) {
            case FRONT -> Face.BACK;
            case BACK -> Face.FRONT;
            case FRONT_AND_BACK -> ((CullFace) applied(StateAttribute.Type.CULL_FACE)).getFace();
        };
    }
}
