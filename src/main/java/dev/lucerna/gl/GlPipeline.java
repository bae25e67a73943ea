package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL21.glDrawArrays;
import static org.lwjgl.opengl.GL21.glFlush;
import static org.lwjgl.opengl.GL21.glViewport;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.draw.Adaptation;
import dev.lucerna.draw.Buffer;
import dev.lucerna.draw.Commands;
import dev.lucerna.draw.Layer;
import dev.lucerna.draw.Materials;
import dev.lucerna.draw.Mesh;
import dev.lucerna.draw.Pipeline;
import dev.lucerna.draw.Ranges;
import dev.lucerna.light.DriverLights;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Face;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.Light;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Program;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * The part of a pipeline that does not depend on the OpenGL profile: it works out what differs from one state to the
 * next, and makes the draw calls. A subclass supplies transform and lighting.
 */
public abstract class GlPipeline implements Pipeline {
    protected final Floats floats = new Floats();
    protected final LightSlots lights = new LightSlots();
    protected final ClipPlanes clipPlanes = new ClipPlanes();
    protected final VertexInputs inputs = new VertexInputs();
    protected final ModeSwitches modes;
    protected final TextureBindings units;
    protected final Programs programs;
    protected final LightTable lightTable;

    final Driver driver;
    private final ContextObjects objects;
    private final DrawCalls calls = new DrawCalls();

    // What the driver has now. Of the attributes, only the defaults outlast a stage.
    private final Matrix4d modelView = new Matrix4d();
    private final Matrix4d projection = new Matrix4d();
    private final AppliedAttributes attributes = new AppliedAttributes();
    private final Sides sides = new Sides();
    private @Nullable Matrix4dc lastProjection;
    private @Nullable Viewport viewport;
    private @Nullable State state;
    private boolean layered;
    private @Nullable Mesh mesh;

    private int unitsTouched;

    /** The primitives for which the mesh was last set up in full, or null if it has yet to be. */
    private @Nullable PrimitiveMode prepared;

    /** Whether something has gone past all that, so that none of it can be trusted in the next stage. */
    private boolean bypassed = true;

    /** {@code switchableModes} has the {@link Mode#bit() bits} of the modes that the profile's glEnable knows. */
    protected GlPipeline(boolean core, long switchableModes) {
        modes = new ModeSwitches(switchableModes);
        driver = Driver.current(core);
        objects = new ContextObjects(driver);
        units = objects.units;
        programs = objects.programs;
        lightTable = new LightTable(objects.buffers.create());
    }

    /** Applies an attribute outside the texture units that depends on the profile. */
    protected abstract void apply(StateAttribute attribute);

    /** Applies what differs in a unit besides its texture. With no previous state, everything does. */
    protected abstract void applyUnit(int unit, @Nullable State previous, State next);

    protected abstract void loadModelView(Matrix4dc matrix);

    protected abstract void loadProjection(Matrix4dc matrix);

    protected void loadViewport(Viewport area) {
        glViewport(area.x(), area.y(), area.width(), area.height());
    }

    /** Takes note of what a light number now holds. */
    protected abstract void loadLight(int number);

    /**
     * Gets ready to draw under the current state, by choosing a program and setting the {@link #modes}.
     *
     * @param faces the faces that this call is for
     * @return the primitive mode to give OpenGL
     */
    protected abstract int prepare(PrimitiveMode mode, Mesh.Instancing instancing, Face faces);

    /** Returns the faces that one call can draw under the current state: both, or the backs before the fronts. */
    protected Face firstFaces(PrimitiveMode mode) {
        return Face.FRONT_AND_BACK;
    }

    /** Takes note that OpenGL's state is being changed behind this class's back. */
    protected final void bypass() {
        bypassed = true;
    }

    protected final State state() {
        return requireNonNull(state);
    }

    protected final boolean isLlvmpipe() {
        return driver.llvmpipe();
    }

    /** Returns whether a stack stands for the first unit's texture. */
    protected final boolean isLayered() {
        return layered;
    }

    /** Returns the attribute of a type that holds now, be it the state's or the default. */
    protected final StateAttribute applied(StateAttribute.Type type) {
        return attributes.get(type);
    }

    /** Instances that bring a material bring only its front, so a back that differs from that is the state's. */
    protected final boolean readsMaterial(Mesh.Instancing instancing) {
        if (programs.isUsers()) {
            return instancing == Mesh.Instancing.NONE || StateNeeds.programReadsMaterial(state());
        }
        return !instancing.material()
                || (StateNeeds.backMaterial(state())
                        && !StateNeeds.material(state()).isSameOnBothFaces());
    }

    protected final Matrix4dc modelView() {
        return modelView;
    }

    protected final Matrix4dc projection() {
        return projection;
    }

    /** Returns whether front faces run counter-clockwise on screen. */
    protected final boolean isFrontCounterClockwise() {
        return sides.isFrontCounterClockwise();
    }

    /** Returns the bits of the modes that the current state wants on, leaving out lights and planes that are absent. */
    protected final long wantedModes() {
        long numbered = 0xFFL << Mode.LIGHT0.ordinal() | 0x3FL << Mode.CLIP_PLANE0.ordinal();
        return (state().enabledModes() & ~numbered)
                | (long) lights.shining(state()) << Mode.LIGHT0.ordinal()
                | (long) clipPlanes.cutting(state()) << Mode.CLIP_PLANE0.ordinal();
    }

    @Override
    public final boolean canInstance() {
        return driver.instancing();
    }

    @Override
    public final @Nullable Adaptation adapt(State wanted, boolean looksDiffer) {
        return programs.adapt(wanted, looksDiffer);
    }

    @Override
    public final Buffer createBuffer() {
        return objects.buffers.create();
    }

    @Override
    public final @Nullable Layer layerOf(Texture2D texture) {
        return objects.stacks.layerOf(texture);
    }

    @Override
    public final void beginFrame(FrameStamp stamp, Matrix4dc view) {
        objects.beginFrame(stamp, view);
    }

    @Override
    public final void endFrame() {
        objects.buffers.endFrame();
    }

    @Override
    public void beginStage(RenderStage stage) {
        objects.targets.begin(stage);
        viewport = stage.viewport();
        loadViewport(stage.viewport());
        RasterState.clear(stage);
        if (bypassed || stage.camera().hasAttachments()) {
            forgetState();
        }
        bypassed = stage.camera().hasAttachments();
        lights.reset(stage.lights());
        clipPlanes.reset(stage.clipPlanes());
        for (int number = 0; number < Mode.LIGHTS; number++) {
            loadLight(number);
        }
    }

    @Override
    public void endStage(RenderStage stage) {
        inputs.unbind();
        programs.useNone();
        mesh = null;
        objects.targets.end(stage);
        forgetWhatMayBeEdited();
    }

    @Override
    public void forgetState() {
        forgetWhatMayBeEdited();
        modes.forget();
        sides.forget();
        // Foreign code and render targets leave their traces on the first unit.
        unitsTouched = Math.max(unitsTouched, 1);
        attributes.forget();
        inputs.forgetConstants();
        units.forget();
        programs.forget();
    }

    @Override
    public final void setDynamicLights(DriverLights dynamic) {
        lightTable.set(dynamic);
    }

    @Override
    public final void setLight(int number, @Nullable Light light) {
        lights.setDynamic(number, light);
        loadLight(number);
    }

    @Override
    public final void setLens(Viewpoint viewpoint) {
        if (viewpoint.getViewport() != viewport) {
            viewport = viewpoint.getViewport();
            loadViewport(viewport);
        }
        Matrix4dc matrix = viewpoint.getProjectionMatrix();
        if (matrix != lastProjection) {
            lastProjection = matrix;
            if (!projection.equals(matrix)) {
                loadProjection(projection.set(matrix));
            }
        }
    }

    @Override
    public final void setModelView(Matrix4dc matrix) {
        if (!modelView.equals(matrix)) {
            loadModelView(modelView.set(matrix));
            sides.mirrored = RowMajor.volumeScale(matrix) < 0;
        }
    }

    @Override
    public final void setInsideOut(boolean value) {
        sides.insideOut = value;
    }

    @Override
    public final void setState(State next, Layer.@Nullable Stack nextStack) {
        // A stack that grows becomes another object.
        if (next != state || nextStack != null || layered) {
            applyAttributes(next);
            applyUnits(next, (TextureStack) nextStack);
            state = next;
        }
        sides.apply((FrontFace) applied(StateAttribute.Type.FRONT_FACE));
    }

    @Override
    public final void setMesh(Mesh next) {
        mesh = next;
        prepared = null;
    }

    @Override
    public void handOver() {
        bypass();
        programs.takeAside(state());
        prepare(PrimitiveMode.TRIANGLES, Mesh.Instancing.NONE, Face.FRONT_AND_BACK);
        programs.prepareUsers(Mesh.Instancing.NONE, state(), modelView, projection);
        inputs.unbind();
        inputs.resetGenerics(programs.locations());
    }

    @Override
    public final void drawArrays(PrimitiveMode mode, int first, int count) {
        for (Face faces = firstFaces(mode); faces != null; faces = after(faces)) {
            glDrawArrays(bindMesh(mode, faces), first, count);
        }
    }

    @Override
    public final void drawElements(PrimitiveMode mode, Ranges ranges) {
        for (Face faces = firstFaces(mode); faces != null; faces = after(faces)) {
            calls.draw(bindMesh(mode, faces), ranges);
        }
    }

    @Override
    public final void drawInstances(PrimitiveMode mode, Commands commands, int from, int to, Buffer stream) {
        for (Face faces = firstFaces(mode); faces != null; faces = after(faces)) {
            calls.draw(bindMesh(mode, faces), commands, from, to, stream);
        }
    }

    @Override
    public final void flush() {
        glFlush();
    }

    @Override
    public final void release(Node node) {
        objects.release(node);
    }

    @Override
    public final int objectCount() {
        return objects.count();
    }

    @Override
    public void close() {
        lightTable.close();
        objects.close();
    }

    /** It also lets go of the scene. */
    private void forgetWhatMayBeEdited() {
        state = null;
        modelView.m33(Double.NaN);
        projection.m33(Double.NaN);
        lastProjection = null;
        sides.insideOut = false;
        units.expectEdits();
        attributes.keepOnlyDefaults();
    }

    private static @Nullable Face after(Face faces) {
        return faces == Face.BACK ? Face.FRONT : null;
    }

    /** Returns whether that set-up serves other primitives too. A shader for instances may size points. */
    private boolean staysPrepared(PrimitiveMode mode, Mesh.Instancing instancing) {
        boolean points = mode == PrimitiveMode.POINTS || prepared == PrimitiveMode.POINTS;
        return !(points && instancing != Mesh.Instancing.NONE)
                && !StateNeeds.usersProgram(state())
                && !StateNeeds.wholePolygons(state())
                && !changesProgramWithPrimitives(state(), points);
    }

    private int bindMesh(PrimitiveMode mode, Face faces) {
        Mesh drawn = requireNonNull(mesh);
        if (prepared != null && staysPrepared(mode, drawn.instancing())) {
            return mode.glValue();
        }
        prepared = mode;
        if (drawn.instancing().lights()) {
            lightTable.send(units);
        }
        if (drawn.instancing() != Mesh.Instancing.NONE) {
            programs.dropUsersUnlessInstanced(state());
        }
        int glMode = prepare(mode, drawn.instancing(), faces);
        programs.prepareUsers(drawn.instancing(), state(), modelView, projection);
        boolean fixedFunction = !driver.core() && !programs.isGenerated();
        // A new colour has the driver set up all its inputs again.
        Vector4dc missingColor = StateNeeds.ignoresVertexColor(state())
                ? Materials.FILLING
                : Materials.missingColor((Material) applied(StateAttribute.Type.MATERIAL));
        inputs.bind(drawn, programs.locations(), fixedFunction, missingColor, unitsTouched);
        return glMode;
    }

    private void applyAttributes(State next) {
        for (long rest = attributes.typesToCheck(next); rest != 0; rest &= rest - 1) {
            StateAttribute attribute = attributes.change(Long.numberOfTrailingZeros(rest), next);
            if (attribute == null) {
                continue;
            }
            if (attribute instanceof Program program) {
                programs.use(program);
            } else if (attribute instanceof Material || !RasterState.apply(attribute)) {
                apply(attribute);
            }
        }
    }

    private void applyUnits(State next, @Nullable TextureStack nextStack) {
        int count = next.textureUnitCount();
        unitsTouched = Math.max(count, unitsTouched);
        for (int unit = unitsTouched - 1; unit >= 0; unit--) {
            if (unit == 0 && nextStack != null) {
                units.bind(nextStack, requireNonNull(Skins.texture(next)));
            } else if (next.differsIn(state, unit, StateAttribute.Type.TEXTURE) || (unit == 0 && layered)) {
                units.bind(unit, (Texture) next.getTextureAttribute(unit, StateAttribute.Type.TEXTURE));
            }
            applyUnit(unit, state, next);
        }
        unitsTouched = count;
        layered = nextStack != null;
        units.select(0);
    }
}
