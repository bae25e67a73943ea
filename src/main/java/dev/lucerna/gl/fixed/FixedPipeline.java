package dev.lucerna.gl.fixed;

import static org.lwjgl.opengl.GL21.GL_BACK;
import static org.lwjgl.opengl.GL21.GL_CLIP_PLANE0;
import static org.lwjgl.opengl.GL21.GL_COLOR_SUM;
import static org.lwjgl.opengl.GL21.GL_FLAT;
import static org.lwjgl.opengl.GL21.GL_FOG_COLOR;
import static org.lwjgl.opengl.GL21.GL_FOG_DENSITY;
import static org.lwjgl.opengl.GL21.GL_FOG_END;
import static org.lwjgl.opengl.GL21.GL_FOG_MODE;
import static org.lwjgl.opengl.GL21.GL_FOG_START;
import static org.lwjgl.opengl.GL21.GL_FRONT;
import static org.lwjgl.opengl.GL21.GL_MODELVIEW;
import static org.lwjgl.opengl.GL21.GL_NORMALIZE;
import static org.lwjgl.opengl.GL21.GL_POINT_DISTANCE_ATTENUATION;
import static org.lwjgl.opengl.GL21.GL_POINT_FADE_THRESHOLD_SIZE;
import static org.lwjgl.opengl.GL21.GL_POINT_SIZE_MAX;
import static org.lwjgl.opengl.GL21.GL_POINT_SIZE_MIN;
import static org.lwjgl.opengl.GL21.GL_PROJECTION;
import static org.lwjgl.opengl.GL21.GL_SMOOTH;
import static org.lwjgl.opengl.GL21.glAlphaFunc;
import static org.lwjgl.opengl.GL21.glClipPlane;
import static org.lwjgl.opengl.GL21.glCullFace;
import static org.lwjgl.opengl.GL21.glDisable;
import static org.lwjgl.opengl.GL21.glEnable;
import static org.lwjgl.opengl.GL21.glFogf;
import static org.lwjgl.opengl.GL21.glFogfv;
import static org.lwjgl.opengl.GL21.glFogi;
import static org.lwjgl.opengl.GL21.glLineWidth;
import static org.lwjgl.opengl.GL21.glLoadIdentity;
import static org.lwjgl.opengl.GL21.glLoadMatrixf;
import static org.lwjgl.opengl.GL21.glMatrixMode;
import static org.lwjgl.opengl.GL21.glPointParameterf;
import static org.lwjgl.opengl.GL21.glPointParameterfv;
import static org.lwjgl.opengl.GL21.glPointSize;
import static org.lwjgl.opengl.GL21.glPolygonMode;
import static org.lwjgl.opengl.GL21.glPolygonOffset;
import static org.lwjgl.opengl.GL21.glShadeModel;
import static org.lwjgl.opengl.GL43C.GL_PRIMITIVE_RESTART_FIXED_INDEX;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.StateNeeds;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.draw.Cutting;
import dev.lucerna.draw.Mesh;
import dev.lucerna.gl.AlphaTests;
import dev.lucerna.gl.Floats;
import dev.lucerna.gl.GlPipeline;
import dev.lucerna.gl.ModeSwitches;
import dev.lucerna.gl.ShaderKey;
import dev.lucerna.gl.ShaderKey.Option;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.ProgramText;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.NVFogDistance;

/**
 * Draws with OpenGL 2.1 or any later compatibility context, which must be current when it is made. Where the driver
 * can draw instances, a vertex shader places them and lights them from OpenGL's own numbered lights and material.
 */
public final class FixedPipeline extends GlPipeline {
    /** All but those that only files carry. */
    private static final long SWITCHABLE_MODES = Stream.of(Mode.values())
            .filter(mode -> mode != Mode.COLOR_MATERIAL && mode != Mode.NORMALIZE && mode != Mode.RESCALE_NORMAL)
            .mapToLong(Mode::bit)
            .sum();

    private static final long SHADER_MODES = Mode.VERTEX_PROGRAM_POINT_SIZE.bit() | Mode.VERTEX_PROGRAM_TWO_SIDE.bit();

    private final FixedLighting lighting = new FixedLighting(floats, inputs);
    private final TextureUnits textureUnits = new TextureUnits(floats, units);
    private final ShaderKey key = new ShaderKey();
    private final double[] plane = new double[4];
    private final boolean radialFog = GL.getCapabilities().GL_NV_fog_distance;
    private @Nullable State described;
    private boolean colorSum;
    private boolean parting;

    /** Whether the driver culls the face that a call for one side chose, and not the state's. */
    private boolean cullsOtherSide;

    /** It waits for a draw that reads it, since instances may bring their own. */
    private @Nullable Material unsentMaterial;

    /** A bit for each light number that the driver has yet to be told about. */
    private int staleLights;

    public FixedPipeline() {
        super(false, SWITCHABLE_MODES);
    }

    @Override
    public void beginStage(RenderStage stage) {
        super.beginStage(stage);
        // Planes and lights are taken to eye space in double precision, so OpenGL must leave them as they are.
        glLoadIdentity();
        for (int rest = clipPlanes.placed(); rest != 0; rest &= rest - 1) {
            int number = Integer.numberOfTrailingZeros(rest);
            for (int component = 0; component < plane.length; component++) {
                plane[component] = clipPlanes.plane(number).get(component);
            }
            glClipPlane(GL_CLIP_PLANE0 + number, plane);
        }
    }

    @Override
    public void forgetState() {
        super.forgetState();
        lighting.forget();
        textureUnits.forgetEyePlanes();
        described = null;
        colorSum = false;
        glDisable(GL_COLOR_SUM);
        glEnable(GL_NORMALIZE);
        glMatrixMode(GL_MODELVIEW);
    }

    @Override
    public void setEyePlanes(int unit, Matrix4dc planes) {
        textureUnits.setEyePlanes(unit, planes);
    }

    @Override
    public boolean outlinesPolygons(State state) {
        // A geometry shader takes no quads or polygons.
        ProgramText text = StateNeeds.programText(state);
        return text == null || !text.seesPrimitives();
    }

    @Override
    public Cutting cuttingOfOutlines() {
        return canInstance() ? Cutting.PARTED : Cutting.NONE;
    }

    @Override
    public boolean canShareCalls(State state) {
        return !drawsFacesApart(state) || StateNeeds.isSolid(state);
    }

    @Override
    protected Face firstFaces(PrimitiveMode mode) {
        return mode.corners() == 3 && drawsFacesApart(state()) ? Face.BACK : Face.FRONT_AND_BACK;
    }

    @Override
    protected void loadModelView(Matrix4dc matrix) {
        glLoadMatrixf(floats.of(matrix));
    }

    @Override
    protected void loadProjection(Matrix4dc matrix) {
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixf(floats.of(matrix));
        glMatrixMode(GL_MODELVIEW);
    }

    @Override
    protected void loadLight(int number) {
        staleLights |= 1 << number;
        described = null;
    }

    @Override
    protected void applyUnit(int unit, @Nullable State previous, State next) {
        textureUnits.apply(unit, previous, next);
        described = null;
    }

    @Override
    protected int prepare(PrimitiveMode mode, Mesh.Instancing instancing, Face faces) {
        if (staleLights != 0 || textureUnits.hasUnsentEyePlanes()) {
            glLoadIdentity();
            textureUnits.sendEyePlanes();
            lighting.place(staleLights, lights);
            loadModelView(modelView());
            staleLights = 0;
        }
        if (unsentMaterial != null && readsMaterial(instancing)) {
            lighting.apply(unsentMaterial);
            unsentMaterial = null;
        }
        setParting(mode == PrimitiveMode.POLYGON && cuttingOfOutlines() == Cutting.PARTED);
        long wanted = wantedModes() | cullAllBut(faces);
        if (instancing != Mesh.Instancing.NONE && !programs.isUsers()) {
            useInstancingShader(mode, instancing, wanted);
        } else {
            if (!programs.isUsers()) {
                programs.useNone();
            }
            setColorSum(false);
            modes.enableOnly(wanted);
        }
        return mode.glValue();
    }

    @Override
    protected void apply(StateAttribute attribute) {
        if (attribute instanceof Material material) {
            unsentMaterial = material;
        } else if (attribute instanceof LightModel model) {
            lighting.apply(model);
        } else if (attribute instanceof ShadeModel model) {
            glShadeModel(model.getShading() == ShadeModel.Shading.FLAT ? GL_FLAT : GL_SMOOTH);
        } else if (attribute instanceof AlphaFunc test) {
            glAlphaFunc(AlphaTests.function(test).glValue(), AlphaTests.reference(test));
        } else if (attribute instanceof CullFace cull) {
            glCullFace(cull.getFace().glValue());
        } else if (attribute instanceof PolygonMode mode) {
            glPolygonMode(GL_FRONT, mode.getMode(Face.FRONT).glValue());
            glPolygonMode(GL_BACK, mode.getMode(Face.BACK).glValue());
        } else if (attribute instanceof PolygonOffset offset) {
            glPolygonOffset((float) offset.getFactor(), (float) offset.getUnits());
        } else if (attribute instanceof Point point) {
            glPointSize(Floats.aboveZero(point.getSize()));
            glPointParameterf(GL_POINT_SIZE_MIN, (float) point.getMinSize());
            glPointParameterf(GL_POINT_SIZE_MAX, (float) point.getMaxSize());
            glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, (float) point.getFadeThresholdSize());
            glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, floats.of(point.getDistanceAttenuation()));
        } else if (attribute instanceof LineWidth line) {
            glLineWidth(Floats.aboveZero(line.getWidth()));
        } else if (attribute instanceof Fog fog) {
            applyFog(fog);
        }
    }

    /** Once llvmpipe has smoothed a corner or an edge, it loses much of what the call draws in the other mode. */
    private boolean drawsFacesApart(State state) {
        return (state.isOn(Mode.POINT_SMOOTH) || state.isOn(Mode.LINE_SMOOTH))
                && isLlvmpipe()
                && StateNeeds.unlikeFaces(state)
                && StateNeeds.corners(state);
    }

    /** Chooses the face to cull, and returns the bit of the mode that a call for one side needs. */
    private long cullAllBut(Face faces) {
        if (faces != Face.FRONT_AND_BACK) {
            glCullFace(faces == Face.FRONT ? GL_BACK : GL_FRONT);
            cullsOtherSide = true;
            return Mode.CULL_FACE.bit();
        }
        if (cullsOtherSide) {
            apply(applied(StateAttribute.Type.CULL_FACE));
            cullsOtherSide = false;
        }
        return 0;
    }

    /** Behind a vertex shader, point sizes, back colours and separate highlights each need a switch of their own. */
    private void useInstancingShader(PrimitiveMode mode, Mesh.Instancing instancing, long wanted) {
        if (described != state()) {
            described = state();
            key.describeVertices(this);
            key.set(Option.COMPATIBILITY, true);
            if (isLayered()) {
                key.describeTexturing(this);
            }
        }
        key.describeInstancing(instancing, this);
        // llvmpipe lets small round points vanish if a shader sizes them, so that is done only where it has to be.
        boolean sizesPoints = mode == PrimitiveMode.POINTS
                && !((Point) applied(StateAttribute.Type.POINT))
                        .getDistanceAttenuation()
                        .equals(1, 0, 0);
        key.set(Option.POINTS, sizesPoints);
        programs.use(key);
        setColorSum(key.get(Option.SEPARATE_SPECULAR) != 0);
        modes.enableOnly((wanted & ~SHADER_MODES)
                | (sizesPoints ? Mode.VERTEX_PROGRAM_POINT_SIZE.bit() : 0)
                | (key.get(Option.TWO_SIDED) != 0 ? Mode.VERTEX_PROGRAM_TWO_SIDE.bit() : 0));
    }

    /** It is on only for polygons, since a driver may search all indices for the one that parts them. */
    private void setParting(boolean on) {
        if (on != parting) {
            ModeSwitches.set(GL_PRIMITIVE_RESTART_FIXED_INDEX, on);
            parting = on;
        }
    }

    private void setColorSum(boolean on) {
        if (on != colorSum) {
            ModeSwitches.set(GL_COLOR_SUM, on);
            colorSum = on;
        }
    }

    private void applyFog(Fog fog) {
        glFogi(GL_FOG_MODE, fog.getMode().glValue());
        glFogf(GL_FOG_DENSITY, (float) fog.getDensity());
        glFogf(GL_FOG_START, (float) fog.getStart());
        glFogf(GL_FOG_END, (float) fog.getEnd());
        glFogfv(GL_FOG_COLOR, floats.of(fog.getColor()));
        if (radialFog) {
            glFogi(
                    NVFogDistance.GL_FOG_DISTANCE_MODE_NV,
                    fog.isRadial() ? NVFogDistance.GL_EYE_RADIAL_NV : NVFogDistance.GL_EYE_PLANE_ABSOLUTE_NV);
        }
    }
}
