package dev.lucerna.gl.fixed;

import static org.lwjgl.opengl.GL21.GL_ALPHA_SCALE;
import static org.lwjgl.opengl.GL21.GL_COMBINE;
import static org.lwjgl.opengl.GL21.GL_COMBINE_ALPHA;
import static org.lwjgl.opengl.GL21.GL_COMBINE_RGB;
import static org.lwjgl.opengl.GL21.GL_EYE_PLANE;
import static org.lwjgl.opengl.GL21.GL_MAX_TEXTURE_UNITS;
import static org.lwjgl.opengl.GL21.GL_MODELVIEW;
import static org.lwjgl.opengl.GL21.GL_OBJECT_PLANE;
import static org.lwjgl.opengl.GL21.GL_OPERAND0_ALPHA;
import static org.lwjgl.opengl.GL21.GL_OPERAND0_RGB;
import static org.lwjgl.opengl.GL21.GL_RGB_SCALE;
import static org.lwjgl.opengl.GL21.GL_SRC0_ALPHA;
import static org.lwjgl.opengl.GL21.GL_SRC0_RGB;
import static org.lwjgl.opengl.GL21.GL_TEXTURE;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_ENV;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_ENV_COLOR;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_ENV_MODE;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_GEN_MODE;
import static org.lwjgl.opengl.GL21.glGetInteger;
import static org.lwjgl.opengl.GL21.glLoadMatrixf;
import static org.lwjgl.opengl.GL21.glMatrixMode;
import static org.lwjgl.opengl.GL21.glTexEnvf;
import static org.lwjgl.opengl.GL21.glTexEnvfv;
import static org.lwjgl.opengl.GL21.glTexEnvi;
import static org.lwjgl.opengl.GL21.glTexGenfv;
import static org.lwjgl.opengl.GL21.glTexGeni;

import dev.lucerna.cull.StateNeeds;
import dev.lucerna.gl.Floats;
import dev.lucerna.gl.ModeSwitches;
import dev.lucerna.gl.TextureBindings;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.TextureMode;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Applies each unit's modes, environment, coordinate generation and matrix. */
final class TextureUnits {
    private static final System.Logger LOG = System.getLogger(TextureUnits.class.getName());
    private static final List<TextureMode> MODES = List.of(TextureMode.values());
    private static final List<TexGen.Coord> COORDS = List.of(TexGen.Coord.values());

    private final Floats floats;
    private final TextureBindings bindings;
    private final TexEnv defaultEnvironment = new TexEnv();
    private final TexGen defaultGenerator = new TexGen();
    private final TexMat defaultMatrix = new TexMat();

    /** NVIDIA has 4. Further units have coordinates for shaders to use, but no switch and no environment. */
    private final int fixedUnits = glGetInteger(GL_MAX_TEXTURE_UNITS);

    private final Matrix4d[] eyePlanes =
            Stream.generate(Matrix4d::new).limit(State.TEXTURE_UNITS).toArray(Matrix4d[]::new);
    private final Vector4d plane = new Vector4d();

    /** Words with a bit for each unit. */
    private int placedPlanes;

    private int unsentPlanes;
    private boolean warned;

    TextureUnits(Floats floats, TextureBindings bindings) {
        this.floats = floats;
        this.bindings = bindings;
    }

    void apply(int unit, @Nullable State previous, State next) {
        boolean fixed = unit < fixedUnits;
        for (int i = 0; i < MODES.size(); i++) {
            TextureMode mode = MODES.get(i);
            if (!fixed && (mode == TextureMode.TEXTURE_2D || mode == TextureMode.TEXTURE_CUBE_MAP)) {
                warnIfDropped(unit, mode, next);
            } else if (previous == null || previous.isOn(unit, mode) != next.isOn(unit, mode)) {
                bindings.select(unit);
                ModeSwitches.set(mode.glValue(), next.isOn(unit, mode));
            }
        }
        if (fixed && next.differsIn(previous, unit, StateAttribute.Type.TEX_ENV)) {
            bindings.select(unit);
            StateAttribute environment = next.getTextureAttribute(unit, StateAttribute.Type.TEX_ENV);
            if (environment instanceof TexEnvCombine combiner) {
                apply(combiner);
            } else {
                apply(environment instanceof TexEnv own ? own : defaultEnvironment);
            }
        }
        if (next.differsIn(previous, unit, StateAttribute.Type.TEX_GEN)) {
            bindings.select(unit);
            apply(
                    next.getTextureAttribute(unit, StateAttribute.Type.TEX_GEN) instanceof TexGen own
                            ? own
                            : defaultGenerator);
        }
        if (next.differsIn(previous, unit, StateAttribute.Type.TEX_MAT)) {
            bindings.select(unit);
            TexMat matrix = next.getTextureAttribute(unit, StateAttribute.Type.TEX_MAT) instanceof TexMat own
                    ? own
                    : defaultMatrix;
            glMatrixMode(GL_TEXTURE);
            glLoadMatrixf(floats.of(matrix.getMatrix()));
            glMatrixMode(GL_MODELVIEW);
        }
    }

    void setEyePlanes(int unit, Matrix4dc planes) {
        eyePlanes[unit].set(planes);
        placedPlanes |= 1 << unit;
        unsentPlanes |= 1 << unit;
    }

    /** Takes note that foreign code may have set others. */
    void forgetEyePlanes() {
        unsentPlanes = placedPlanes;
    }

    boolean hasUnsentEyePlanes() {
        return unsentPlanes != 0;
    }

    /** OpenGL's own model-view matrix must be the identity. */
    void sendEyePlanes() {
        for (; unsentPlanes != 0; unsentPlanes &= unsentPlanes - 1) {
            int unit = Integer.numberOfTrailingZeros(unsentPlanes);
            bindings.select(unit);
            for (int i = 0; i < COORDS.size(); i++) {
                glTexGenfv(COORDS.get(i).glValue(), GL_EYE_PLANE, floats.of(eyePlanes[unit].getColumn(i, plane)));
            }
            bindings.select(0);
        }
    }

    private void warnIfDropped(int unit, TextureMode mode, State state) {
        if (!warned && state.isOn(unit, mode) && !StateNeeds.usersProgram(state)) {
            warned = true;
            LOG.log(
                    Level.WARNING,
                    "The texture on unit " + unit + " is not drawn: this driver's fixed pipeline has only " + fixedUnits
                            + " units. The core pipeline has " + State.TEXTURE_UNITS + ".");
        }
    }

    private void apply(TexEnv environment) {
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, environment.getMode().glValue());
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, floats.of(environment.getColor()));
    }

    private void apply(TexEnvCombine combiner) {
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
        glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, combiner.getCombineRgb().glValue());
        glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, combiner.getCombineAlpha().glValue());
        glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, (float) combiner.getScaleRgb());
        glTexEnvf(GL_TEXTURE_ENV, GL_ALPHA_SCALE, (float) combiner.getScaleAlpha());
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, floats.of(combiner.getConstantColor()));
        for (int argument = 0; argument < TexEnvCombine.ARGUMENTS; argument++) {
            glTexEnvi(
                    GL_TEXTURE_ENV,
                    GL_SRC0_RGB + argument,
                    combiner.getSourceRgb(argument).glValue());
            glTexEnvi(
                    GL_TEXTURE_ENV,
                    GL_SRC0_ALPHA + argument,
                    combiner.getSourceAlpha(argument).glValue());
            glTexEnvi(
                    GL_TEXTURE_ENV,
                    GL_OPERAND0_RGB + argument,
                    combiner.getOperandRgb(argument).glValue());
            glTexEnvi(
                    GL_TEXTURE_ENV,
                    GL_OPERAND0_ALPHA + argument,
                    combiner.getOperandAlpha(argument).glValue());
        }
    }

    private void apply(TexGen generator) {
        TexGen.Mapping mapping = generator.getMode();
        int generated = switch (mapping) {
            case SPHERE_MAP -> 2;
            case NORMAL_MAP, REFLECTION_MAP -> 3;
            case OBJECT_LINEAR, EYE_LINEAR -> 4;
        };
        for (int i = 0; i < COORDS.size(); i++) {
            // A coordinate that the mapping has no formula for may still be switched on; q must then be 1.
            TexGen source = i < generated ? generator : defaultGenerator;
            int coord = COORDS.get(i).glValue();
            glTexGeni(coord, GL_TEXTURE_GEN_MODE, source.getMode().glValue());
            glTexGenfv(coord, GL_OBJECT_PLANE, floats.of(source.getPlane(COORDS.get(i))));
        }
    }
}
