package dev.lucerna.gl;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** The uniforms that OSG gives every shader. A state's own uniform of the same name wins. */
final class BuiltInUniforms {
    static final String ALPHA_TEST = "legacy_AlphaTest";

    private final Map<String, Uniform> byName = new HashMap<>();
    private final Uniform frameNumber = add(UniformType.UNSIGNED_INT, "osg_FrameNumber");
    private final Uniform signedFrameNumber = new Uniform(UniformType.INT, "osg_FrameNumber");
    private final Uniform frameTime = add(UniformType.FLOAT, "osg_FrameTime");
    private final Uniform deltaFrameTime = add(UniformType.FLOAT, "osg_DeltaFrameTime");
    private final Uniform simulationTime = add(UniformType.FLOAT, "osg_SimulationTime");
    private final Uniform deltaSimulationTime = add(UniformType.FLOAT, "osg_DeltaSimulationTime");
    private final Uniform view = add(UniformType.FLOAT_MAT4, "osg_ViewMatrix");
    private final Uniform viewInverse = add(UniformType.FLOAT_MAT4, "osg_ViewMatrixInverse");
    private final Uniform modelView = add(UniformType.FLOAT_MAT4, "osg_ModelViewMatrix");
    private final Uniform projection = add(UniformType.FLOAT_MAT4, "osg_ProjectionMatrix");
    private final Uniform modelViewProjection = add(UniformType.FLOAT_MAT4, "osg_ModelViewProjectionMatrix");
    private final Uniform normalMatrix = add(UniformType.FLOAT_MAT3, "osg_NormalMatrix");

    /** For {@link LegacyGlsl}: the bits of the outcomes that fail, and the reference value. */
    private final Uniform alphaTest = add(UniformType.FLOAT_VEC2, ALPHA_TEST);

    private final float[] alphaNumbers = new float[2];
    private final Matrix4d viewMatrix = new Matrix4d();
    private @Nullable FrameStamp unreadStamp;
    private final Matrix4d scratch = new Matrix4d();
    private final Matrix3d normalScratch = new Matrix3d();

    /** Returns whether a state has its own uniform for something that follows from the model-view matrix. */
    boolean isModelViewGivenBy(State state) {
        return state.getUniform(modelView.getName()) != null
                || state.getUniform(modelViewProjection.getName()) != null
                || state.getUniform(normalMatrix.getName()) != null;
    }

    /** Returns the uniform that a shader declares with a name and type, or null if it is not built in. */
    @Nullable
    Uniform find(String name, UniformType declared) {
        Uniform found = byName.get(name);
        // Shaders older than GLSL 1.30 have no unsigned type.
        return found == frameNumber && declared == UniformType.INT ? signedFrameNumber : found;
    }

    /** Frame time follows simulation time, so that a frame for a given time is always the same picture. */
    void setFrame(FrameStamp stamp, Matrix4dc newView) {
        unreadStamp = stamp;
        viewMatrix.set(newView);
    }

    /** Brings the frame's values up to date, which a frame without users' programs is spared. */
    void catchUp() {
        FrameStamp stamp = unreadStamp;
        if (stamp == null) {
            return;
        }
        unreadStamp = null;
        frameNumber.set((int) stamp.getFrameNumber());
        signedFrameNumber.set((int) stamp.getFrameNumber());
        frameTime.set(stamp.getSimulationTime());
        simulationTime.set(stamp.getSimulationTime());
        deltaFrameTime.set(stamp.getDeltaTime());
        deltaSimulationTime.set(stamp.getDeltaTime());
        view.set(viewMatrix);
        RowMajor.invert(scratch.set(viewMatrix));
        viewInverse.set(scratch);
    }

    void setMatrices(Matrix4dc modelViewMatrix, Matrix4dc projectionMatrix) {
        modelView.set(modelViewMatrix);
        projection.set(projectionMatrix);
        modelViewProjection.set(RowMajor.multiply(modelViewMatrix, projectionMatrix, scratch));
        modelViewMatrix.normal(normalScratch);
        normalMatrix.set(normalScratch.isFinite() ? normalScratch : normalScratch.identity());
    }

    void setAlphaTest(State state) {
        AlphaFunc test = (AlphaFunc) state.getAttribute(StateAttribute.Type.ALPHA_FUNC);
        float failing = AlphaTests.failingOutcomes(state);
        float reference = test == null ? 0 : AlphaTests.reference(test);
        if (failing != alphaNumbers[0] || reference != alphaNumbers[1]) {
            alphaNumbers[0] = failing;
            alphaNumbers[1] = reference;
            alphaTest.setFloats(alphaNumbers);
        }
    }

    private Uniform add(UniformType type, String name) {
        var uniform = new Uniform(type, name);
        byName.put(name, uniform);
        return uniform;
    }
}
