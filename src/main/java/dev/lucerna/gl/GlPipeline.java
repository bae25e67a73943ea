package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL21.GL_CCW;
import static org.lwjgl.opengl.GL21.GL_CW;
import static org.lwjgl.opengl.GL21.glDisable;
import static org.lwjgl.opengl.GL21.glDrawArrays;
import static org.lwjgl.opengl.GL21.glEnable;
import static org.lwjgl.opengl.GL21.glFrontFace;
import static org.lwjgl.opengl.GL21.glGetInteger;
import static org.lwjgl.opengl.GL21.glUseProgram;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30.glBindFramebuffer;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.draw.Buffer;
import dev.lucerna.draw.Pipeline;
import dev.lucerna.draw.Ranges;
import dev.lucerna.internal.Resources;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Node;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Fog;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.Program;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.Stencil;
import dev.lucerna.state.Texture;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The part of a pipeline that does not depend on the OpenGL profile: it owns the context's objects, works out which
 * attributes differ from one state to the next, and makes the draw calls. A subclass supplies transform and lighting.
 */
public abstract class GlPipeline implements Pipeline {
    private static final List<StateAttribute.Type> TYPES = List.of(StateAttribute.Type.values());
    private static final List<Mode> MODES = List.of(Mode.values());

    /** Modes that files carry but that switch nothing here. */
    private static final long IGNORED_MODES =
            Mode.COLOR_MATERIAL.bit() | Mode.NORMALIZE.bit() | Mode.RESCALE_NORMAL.bit();

    protected final Floats floats = new Floats();

    private final Driver driver = Driver.current();
    private final GlBuffers buffers = new GlBuffers();
    private final BuiltInUniforms builtIns = new BuiltInUniforms();
    private final Resources<Texture, GlTexture> textures =
            new Resources<>(texture -> new GlTexture(texture, driver), GlTexture::close);
    private final Resources<Program, GlProgram> programs =
            new Resources<>(program -> new GlProgram(builtIns), GlProgram::close);
    private final Resources<Camera, RenderTarget> targets =
            new Resources<>(camera -> new RenderTarget(textures), RenderTarget::close);
    private final State defaults = defaults();
    private final MultiDraw multiDraw = new MultiDraw();

    // What the driver has now. Attributes are compared by identity, so all is forgotten at the start of each stage.
    private final Matrix4d modelView = new Matrix4d();
    private final Matrix4d projection = new Matrix4d();
    private final @Nullable StateAttribute[] applied = new StateAttribute[TYPES.size()];
    private @Nullable State state;
    private @Nullable GlProgram program;
    private long enabledModes;
    private boolean mirrored;
    private int frontFace;
    private int frameTarget;

    protected GlPipeline() {}

    /** Returns the {@link Mode#bit() bits} of the modes that {@code glEnable} may switch during this stage. */
    protected abstract long switchableModes();

    /** Applies an attribute outside the texture units that depends on the profile. */
    protected abstract void apply(StateAttribute attribute);

    /** Applies the texture units of a state, through {@link #bindTexture}. */
    protected abstract void applyTextureUnits(State next);

    protected abstract void loadModelView(Matrix4dc matrix);

    protected abstract void loadProjection(Matrix4dc matrix);

    /** Binds a texture on the active unit, with its images and parameters up to date. */
    protected final void bindTexture(Texture texture) {
        textures.of(texture).bind(texture, floats);
    }

    /** Returns where the user's program reads each attribute under OSG's name for it, or null if none is in use. */
    protected final int @Nullable [] attributeAliases() {
        return program == null ? null : program.aliases;
    }

    @Override
    public final Buffer createBuffer() {
        return buffers.create();
    }

    @Override
    public final void beginFrame(FrameStamp stamp, Matrix4dc view) {
        textures.closeOrphans();
        programs.closeOrphans();
        targets.closeOrphans();
        builtIns.setFrame(stamp, view);
    }

    @Override
    public void beginStage(RenderStage stage) {
        frameTarget = -1;
        if (stage.camera().hasAttachments()) {
            if (!driver.framebuffers()) {
                throw new IllegalStateException(
                        stage.camera() + " has attachments, which need OpenGL 3 or ARB_framebuffer_object");
            }
            frameTarget = glGetInteger(GL_FRAMEBUFFER_BINDING);
            targets.of(stage.camera()).begin(stage.camera(), stage.viewport());
        }
        RasterState.clear(stage);
        forgetState();
    }

    @Override
    public final void endStage(RenderStage stage) {
        unbindMesh();
        useProgram(null);
        if (frameTarget >= 0) {
            try {
                targets.of(stage.camera()).end(stage.camera(), stage.viewport());
            } finally {
                glBindFramebuffer(GL_FRAMEBUFFER, frameTarget);
            }
        }
        forgetState();
    }

    @Override
    public void forgetState() {
        state = null;
        frontFace = 0;
        modelView.m33(Double.NaN);
        projection.m33(Double.NaN);
        Arrays.fill(applied, null);
    }

    @Override
    public final void setProjection(Matrix4dc matrix) {
        if (!projection.equals(matrix)) {
            loadProjection(projection.set(matrix));
        }
    }

    @Override
    public final void setModelView(Matrix4dc matrix) {
        if (!modelView.equals(matrix)) {
            loadModelView(modelView.set(matrix));
            mirrored = matrix.determinant3x3() < 0;
        }
    }

    @Override
    public final void setState(State next) {
        if (next != state) {
            applyModes(next);
            applyAttributes(next);
            applyTextureUnits(next);
            state = next;
        }
        var front = (FrontFace) requireNonNull(applied[StateAttribute.Type.FRONT_FACE.ordinal()]);
        int wanted = mirrored == (front.getWinding() == FrontFace.Winding.CLOCKWISE) ? GL_CCW : GL_CW;
        if (wanted != frontFace) {
            glFrontFace(wanted);
            frontFace = wanted;
        }
        if (program != null) {
            program.sendUniforms(next, modelView, projection);
        }
    }

    @Override
    public final void drawArrays(PrimitiveMode mode, int first, int count) {
        glDrawArrays(mode.glValue(), first, count);
    }

    @Override
    public final void drawElements(PrimitiveMode mode, Ranges ranges) {
        multiDraw.draw(mode, ranges);
    }

    @Override
    public final void release(Node node) {
        State own =
                node.getStateSet() == null ? State.EMPTY : node.getStateSet().getState();
        for (int unit = 0; unit < own.textureUnitCount(); unit++) {
            if (own.getTextureAttribute(unit, StateAttribute.Type.TEXTURE) instanceof Texture texture) {
                textures.release(texture);
            }
        }
        if (own.getAttribute(StateAttribute.Type.PROGRAM) instanceof Program used) {
            programs.release(used);
        }
        if (node instanceof Camera camera) {
            targets.release(camera);
        }
    }

    @Override
    public final int objectCount() {
        return buffers.count() + textures.size() + programs.size() + targets.size();
    }

    @Override
    public void close() {
        targets.closeAll();
        textures.closeAll();
        programs.closeAll();
    }

    /** Binds one of this pipeline's buffers, or none. */
    public static void bindBuffer(int target, @Nullable Buffer buffer) {
        GlBuffers.bind(target, buffer);
    }

    /** Turns an OpenGL capability on or off. */
    public static void setEnabled(int capability, boolean on) {
        if (on) {
            glEnable(capability);
        } else {
            glDisable(capability);
        }
    }

    private void applyModes(State next) {
        long wanted = next.enabledModes() & switchableModes() & ~IGNORED_MODES;
        long changed = state == null ? ((1L << MODES.size()) - 1) & ~IGNORED_MODES : wanted ^ enabledModes;
        for (long rest = changed; rest != 0; rest &= rest - 1) {
            Mode mode = MODES.get(Long.numberOfTrailingZeros(rest));
            setEnabled(mode.glValue(), (wanted & mode.bit()) != 0);
        }
        enabledModes = wanted;
    }

    private void applyAttributes(State next) {
        long types = state == null ? defaults.attributeTypes() : state.attributeTypes() | next.attributeTypes();
        for (long rest = types; rest != 0; rest &= rest - 1) {
            StateAttribute.Type type = TYPES.get(Long.numberOfTrailingZeros(rest));
            StateAttribute own = next.getAttribute(type);
            StateAttribute attribute = requireNonNull(own == null ? defaults.getAttribute(type) : own);
            if (attribute == applied[type.ordinal()]) {
                continue;
            }
            applied[type.ordinal()] = attribute;
            if (attribute instanceof Program wanted) {
                useProgram(wanted.getShaders().isEmpty() ? null : wanted);
            } else if (!(attribute instanceof FrontFace) && !RasterState.apply(attribute)) {
                apply(attribute);
            }
        }
    }

    private void useProgram(@Nullable Program wanted) {
        program = wanted == null ? null : programs.of(wanted);
        if (program == null) {
            glUseProgram(0);
        } else {
            program.use(requireNonNull(wanted));
        }
    }

    /** Returns what applies where a state has no attribute of a type. */
    private static State defaults() {
        var set = new StateSet();
        Stream.of(
                        new Material(),
                        new LightModel(),
                        new ShadeModel(),
                        new CullFace(),
                        new FrontFace(),
                        new Point(),
                        new LineWidth(),
                        new BlendFunc(),
                        new AlphaFunc(),
                        new Depth(),
                        new Stencil(),
                        new ColorMask(),
                        new PolygonMode(),
                        new PolygonOffset(),
                        new Fog(),
                        new Program())
                .forEach(set::setAttribute);
        return set.getState();
    }
}
