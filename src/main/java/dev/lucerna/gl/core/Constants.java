package dev.lucerna.gl.core;

import dev.lucerna.gl.AlphaTests;
import dev.lucerna.gl.ClipPlanes;
import dev.lucerna.gl.GeneratedProgram;
import dev.lucerna.gl.LightSlots;
import dev.lucerna.gl.LightTable;
import dev.lucerna.internal.Packing;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.UniformType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** The fixed-function state as uniforms. Each program is sent those that it reads, when they have changed. */
final class Constants {
    private final List<Constant> all = new ArrayList<>();
    private final Constant modelView = add("modelView", UniformType.FLOAT_MAT4, 1);
    private final Constant projection = add("projection", UniformType.FLOAT_MAT4, 1);
    private final Constant normalMatrix = add("normalMatrix", UniformType.FLOAT_MAT3, 1);
    private final Constant lights = add("lights", UniformType.FLOAT_VEC4, Mode.LIGHTS * LightTable.VECTORS);
    private final Constant frontMaterial = add("frontMaterial", UniformType.FLOAT_MAT4, 1);
    private final Constant backMaterial = add("backMaterial", UniformType.FLOAT_MAT4, 1);
    private final Constant sceneAmbient = add("sceneAmbient", UniformType.FLOAT_VEC4, 1);
    private final Constant textureMatrices = add("textureMatrices", UniformType.FLOAT_MAT4, State.TEXTURE_UNITS);
    private final Constant objectPlanes = add("objectPlanes", UniformType.FLOAT_MAT4, State.TEXTURE_UNITS);
    private final Constant eyePlanes = add("eyePlanes", UniformType.FLOAT_MAT4, State.TEXTURE_UNITS);
    private final Constant environmentColors = add("environmentColors", UniformType.FLOAT_VEC4, State.TEXTURE_UNITS);
    private final Constant environmentScales = add("environmentScales", UniformType.FLOAT_VEC4, State.TEXTURE_UNITS);
    private final Constant clipPlanes = add("clipPlanes", UniformType.FLOAT_VEC4, Mode.CLIP_PLANES);
    private final Constant pointSizes = add("pointSizes", UniformType.FLOAT_VEC3, 1);
    private final Constant pointAttenuation = add("pointAttenuation", UniformType.FLOAT_VEC3, 1);
    private final Constant fogColor = add("fogColor", UniformType.FLOAT_VEC4, 1);
    private final Constant fogRange = add("fogRange", UniformType.FLOAT_VEC3, 1);
    private final Constant alphaReference = add("alphaReference", UniformType.FLOAT, 1);
    private final Constant outline = add("outline", UniformType.FLOAT_VEC4, 1);
    private final Constant offsetFactors = add("offsetFactors", UniformType.FLOAT_VEC2, 1);

    private final Map<GeneratedProgram, Reader[]> readers = new HashMap<>();
    private final float[] packed = new float[Packing.MATERIAL_FLOATS];
    private final float[] packedLight = new float[4 * LightTable.VECTORS];
    private final Matrix3d normals = new Matrix3d();
    private final Matrix4d matrix = new Matrix4d();

    /** Where one program reads a constant, and the revision that it has. */
    private static final class Reader {
        final Constant constant;
        final int location;
        long revision = -1;

        Reader(Constant constant, int location) {
            this.constant = constant;
            this.location = location;
        }
    }

    Constants() {
        for (int unit = 0; unit < State.TEXTURE_UNITS; unit++) {
            setUnit(unit, null, State.EMPTY);
        }
    }

    /** Brings the program in use up to date. */
    void sendTo(GeneratedProgram program) {
        Reader[] own = readers.get(program);
        if (own == null) {
            own = findReaders(program);
            readers.put(program, own);
        }
        for (Reader reader : own) {
            if (reader.revision != reader.constant.revision) {
                reader.revision = reader.constant.revision;
                reader.constant.send(reader.location);
            }
        }
    }

    void setModelView(Matrix4dc value) {
        modelView.set(0, value);
        value.normal(normals);
        normalMatrix.set(normals.isFinite() ? normals : normals.identity());
    }

    void setProjection(Matrix4dc value) {
        projection.set(0, value);
    }

    void setLight(int number, LightSlots slots, int shadowCode) {
        Light light = slots.light(number);
        if (light == null) {
            Arrays.fill(packedLight, 0);
        } else {
            LightTable.pack(light, slots.position(number), slots.direction(number), packedLight, 0);
            LightTable.packReach(Double.POSITIVE_INFINITY, shadowCode, packedLight, 0);
        }
        lights.set(number * LightTable.VECTORS, packedLight);
    }

    void setClipPlanes(ClipPlanes planes) {
        for (int number = 0; number < Mode.CLIP_PLANES; number++) {
            clipPlanes.set(number, planes.plane(number));
        }
    }

    void setOutline(Outlines outlines, boolean counterClockwise) {
        outline.set(0, outlines.width, outlines.height, outlines.lineWidth, counterClockwise ? 1 : -1);
        offsetFactors.set(0, outlines.frontFactor, outlines.backFactor, 0, 0);
    }

    void set(StateAttribute attribute) {
        if (attribute instanceof Material material) {
            material.pack(Face.FRONT, packed, 0);
            frontMaterial.set(0, packed);
            material.pack(Face.BACK, packed, 0);
            backMaterial.set(0, packed);
        } else if (attribute instanceof LightModel model) {
            sceneAmbient.set(0, model.getAmbientIntensity());
        } else if (attribute instanceof AlphaFunc test) {
            alphaReference.set(0, AlphaTests.reference(test));
        } else if (attribute instanceof Point point) {
            Vector3dc attenuation = point.getDistanceAttenuation();
            pointSizes.set(0, point.getSize(), point.getMinSize(), point.getMaxSize(), 0);
            pointAttenuation.set(0, attenuation.x(), attenuation.y(), attenuation.z(), 0);
        } else if (attribute instanceof Fog fog) {
            setColor(fogColor, 0, fog.getColor());
            fogRange.set(0, fog.getDensity(), fog.getStart(), fog.getEnd(), 0);
        }
    }

    void setUnit(int unit, @Nullable State previous, State next) {
        StateAttribute environment = next.getTextureAttribute(unit, StateAttribute.Type.TEX_ENV);
        if (environment instanceof TexEnvCombine combiner) {
            setColor(environmentColors, unit, combiner.getConstantColor());
            environmentScales.set(unit, combiner.getScaleRgb(), combiner.getScaleAlpha(), 0, 0);
        } else if (next.differsIn(previous, unit, StateAttribute.Type.TEX_ENV)) {
            environmentScales.set(unit, 1, 1, 0, 0);
            if (environment instanceof TexEnv plain) {
                setColor(environmentColors, unit, plain.getColor());
            }
        }
        if (next.differsIn(previous, unit, StateAttribute.Type.TEX_MAT)) {
            textureMatrices.set(
                    unit,
                    next.getTextureAttribute(unit, StateAttribute.Type.TEX_MAT) instanceof TexMat own
                            ? own.getMatrix()
                            : matrix.identity());
        }
        if (next.differsIn(previous, unit, StateAttribute.Type.TEX_GEN)) {
            objectPlanes.set(
                    unit,
                    next.getTextureAttribute(unit, StateAttribute.Type.TEX_GEN) instanceof TexGen own
                            ? own.getPlanes(matrix)
                            : matrix.identity());
        }
    }

    void setEyePlanes(int unit, Matrix4dc planes) {
        eyePlanes.set(unit, planes);
    }

    private Reader[] findReaders(GeneratedProgram program) {
        return all.stream()
                .map(constant -> new Reader(constant, program.uniformLocation(constant.name)))
                .filter(reader -> reader.location >= 0)
                .toArray(Reader[]::new);
    }

    /** Adds a uniform. All are added before the first draw. */
    Constant add(String name, UniformType type, int count) {
        var constant = new Constant(name, type, count);
        all.add(constant);
        return constant;
    }

    private static void setColor(Constant constant, int element, Vector4dc color) {
        constant.set(element, saturate(color.x()), saturate(color.y()), saturate(color.z()), saturate(color.w()));
    }

    private static double saturate(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
