package dev.lucerna.gl.fixed;

import static org.lwjgl.opengl.GL21.GL_BACK;
import static org.lwjgl.opengl.GL21.GL_CLIP_PLANE0;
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
import static org.lwjgl.opengl.GL21.glEnable;
import static org.lwjgl.opengl.GL21.glFogf;
import static org.lwjgl.opengl.GL21.glFogfv;
import static org.lwjgl.opengl.GL21.glFogi;
import static org.lwjgl.opengl.GL21.glLoadIdentity;
import static org.lwjgl.opengl.GL21.glLoadMatrixf;
import static org.lwjgl.opengl.GL21.glMatrixMode;
import static org.lwjgl.opengl.GL21.glPointParameterf;
import static org.lwjgl.opengl.GL21.glPointParameterfv;
import static org.lwjgl.opengl.GL21.glPointSize;
import static org.lwjgl.opengl.GL21.glPolygonMode;
import static org.lwjgl.opengl.GL21.glShadeModel;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.draw.Mesh;
import dev.lucerna.gl.GlPipeline;
import dev.lucerna.math.RowMajor;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.NVFogDistance;

/** Draws with OpenGL 2.1 or any later compatibility context, which must be current when it is made. */
public final class FixedPipeline extends GlPipeline {
    private final VertexInputs inputs = new VertexInputs();
    private final FixedLighting lighting = new FixedLighting(floats, inputs);
    private final TextureUnits units = new TextureUnits(floats, this::bindTexture);
    private final double[] plane = new double[4];
    private final Vector4d eyePlane = new Vector4d();
    private final Matrix4d planeMatrix = new Matrix4d();
    private final boolean radialFog = GL.getCapabilities().GL_NV_fog_distance;
    private long unplacedModes;

    @Override
    public void beginStage(RenderStage stage) {
        super.beginStage(stage);
        // Lights and planes are taken to eye space in double precision, so OpenGL must leave them as they are.
        glMatrixMode(GL_MODELVIEW);
        glLoadIdentity();
        unplacedModes = 0;
        for (int number = 0; number < Mode.LIGHTS; number++) {
            Light light = stage.lights().get(number);
            if (light == null) {
                unplacedModes |= Mode.light(number).bit();
            } else {
                lighting.place(number, light, stage.lights().modelView(number));
            }
        }
        for (int number = 0; number < Mode.CLIP_PLANES; number++) {
            ClipPlane clip = stage.clipPlanes().get(number);
            if (clip != null
                    && RowMajor.invert(planeMatrix.set(stage.clipPlanes().modelView(number)))) {
                planeMatrix.transformTranspose(clip.getClipPlane(), eyePlane);
                for (int component = 0; component < plane.length; component++) {
                    plane[component] = eyePlane.get(component);
                }
                glClipPlane(GL_CLIP_PLANE0 + number, plane);
            } else {
                unplacedModes |= Mode.clipPlane(number).bit();
            }
        }
    }

    @Override
    public void forgetState() {
        super.forgetState();
        units.forget();
        inputs.forgetConstants();
        glEnable(GL_NORMALIZE);
        glMatrixMode(GL_MODELVIEW);
    }

    @Override
    public void setMesh(Mesh mesh) {
        inputs.bind(mesh, attributeAliases(), lighting.missingColor(), units.count());
    }

    @Override
    public void unbindMesh() {
        inputs.unbind();
    }

    @Override
    protected long switchableModes() {
        return ~unplacedModes;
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
    protected void applyTextureUnits(State next) {
        units.apply(next);
    }

    @Override
    protected void apply(StateAttribute attribute) {
        if (attribute instanceof Material material) {
            lighting.apply(material);
        } else if (attribute instanceof LightModel model) {
            lighting.apply(model);
        } else if (attribute instanceof ShadeModel model) {
            glShadeModel(model.getShading() == ShadeModel.Shading.FLAT ? GL_FLAT : GL_SMOOTH);
        } else if (attribute instanceof AlphaFunc test) {
            glAlphaFunc(test.getFunction().glValue(), (float) test.getReferenceValue());
        } else if (attribute instanceof PolygonMode mode) {
            glPolygonMode(GL_FRONT, mode.getMode(Face.FRONT).glValue());
            glPolygonMode(GL_BACK, mode.getMode(Face.BACK).glValue());
        } else if (attribute instanceof Point point) {
            glPointSize((float) point.getSize());
            glPointParameterf(GL_POINT_SIZE_MIN, (float) point.getMinSize());
            glPointParameterf(GL_POINT_SIZE_MAX, (float) point.getMaxSize());
            glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, (float) point.getFadeThresholdSize());
            glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, floats.of(point.getDistanceAttenuation()));
        } else if (attribute instanceof Fog fog) {
            applyFog(fog);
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
