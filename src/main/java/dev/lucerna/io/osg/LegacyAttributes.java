package dev.lucerna.io.osg;

import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.Stencil;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The attributes that say how primitives become pixels, and the choice among all attributes. */
final class LegacyAttributes {
    private LegacyAttributes() {}

    /** Returns null for a class that is not a known attribute. */
    static @Nullable Object read(String className, LegacyBlock in) throws IOException {
        return switch (className) {
            case "Material" -> in.fill(new Material(), LegacyLighting::materialField);
            case "Light" -> in.fill(new Light(), LegacyLighting::lightField);
            case "LightModel" -> in.fill(new LightModel(), LegacyLighting::modelField);
            case "Fog" -> in.fill(new Fog(), LegacyLighting::fogField);
            case "Texture2D" -> new LegacyTextures().texture(new Texture2D(), in);
            case "TextureCubeMap" -> new LegacyTextures().texture(new TextureCubeMap(), in);
            case "TexEnv" -> in.fill(new TexEnv(), LegacyTextures::environmentField);
            case "TexEnvCombine" -> in.fill(new TexEnvCombine(), LegacyTextures::combineField);
            case "TexGen" -> in.fill(new TexGen(), LegacyTextures::generatorField);
            case "TexMat" -> LegacyTextures.matrix(in);
            case "ShadeModel" ->
                in.fill(new ShadeModel(), only("mode", shade -> shade.setShading(in.choice(ShadeModel.Shading.class))));
            case "CullFace" -> in.fill(new CullFace(), only("mode", cull -> cull.setFace(in.choice(Face.class))));
            case "FrontFace" ->
                in.fill(new FrontFace(), only("mode", front -> front.setWinding(in.choice(FrontFace.Winding.class))));
            case "PolygonMode" ->
                in.fill(
                        new PolygonMode(),
                        only(
                                "mode",
                                polygon -> polygon.setMode(in.choice(Face.class), in.choice(PolygonMode.Style.class))));
            case "LineWidth" -> in.fill(new LineWidth(), only("width", line -> line.setWidth(in.number())));
            case "Point" -> in.fill(new Point(), LegacyAttributes::pointField);
            case "PolygonOffset" -> in.fill(new PolygonOffset(), LegacyAttributes::offsetField);
            case "ClipPlane" -> in.fill(new ClipPlane(), LegacyAttributes::clipField);
            case "BlendFunc", "Transparency" -> in.fill(new BlendFunc(), LegacyAttributes::blendField);
            case "AlphaFunc" -> in.fill(new AlphaFunc(), LegacyAttributes::alphaField);
            case "Depth" -> in.fill(new Depth(), LegacyAttributes::depthField);
            case "Stencil" -> in.fill(new Stencil(), LegacyAttributes::stencilField);
            case "ColorMask" -> in.fill(new ColorMask(), LegacyAttributes::maskField);
            default -> null;
        };
    }

    /** Reads the value of a class's single field. */
    private interface Setter<T> {
        void read(T target) throws IOException;
    }

    private static <T> LegacyBlock.FieldReader<T> only(String name, Setter<T> setter) {
        return (target, field, in) -> {
            if (field.equals(name)) {
                setter.read(target);
            } else {
                in.other(field);
            }
        };
    }

    private static void pointField(Point point, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "size" -> point.setSize(in.number());
            case "fade_threshold_size" -> point.setFadeThresholdSize(in.number());
            case "distance_attenuation" -> point.setDistanceAttenuation(in.vector3());
            default -> in.other(field);
        }
    }

    private static void offsetField(PolygonOffset offset, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "factor" -> offset.setFactor(in.number());
            case "units" -> offset.setUnits(in.number());
            default -> in.other(field);
        }
    }

    private static void clipField(ClipPlane clip, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "clipPlaneNum" -> clip.setClipPlaneNum(in.integer());
            case "plane" -> clip.setClipPlane(in.vector4());
            default -> in.other(field);
        }
    }

    private static void blendField(BlendFunc blend, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "source" -> blend.setSource(in.choice(BlendFunc.Factor.class));
            case "destination" -> blend.setDestination(in.choice(BlendFunc.Factor.class));
            case "sourceAlpha" -> blend.setSourceAlpha(in.choice(BlendFunc.Factor.class));
            case "destinationAlpha" -> blend.setDestinationAlpha(in.choice(BlendFunc.Factor.class));
            default -> in.other(field);
        }
    }

    private static void alphaField(AlphaFunc alpha, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "comparisonFunc" -> alpha.setFunction(in.choice(Comparison.class));
            case "referenceValue" -> alpha.setReferenceValue(in.number());
            default -> in.other(field);
        }
    }

    private static void depthField(Depth depth, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "function" -> depth.setFunction(in.choice(Comparison.class));
            case "writeMask" -> depth.setWriteMask(in.flag());
            case "range" -> {
                double near = in.number();
                depth.setFar(in.number());
                depth.setNear(near);
            }
            default -> in.other(field);
        }
    }

    private static void stencilField(Stencil stencil, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "function" -> stencil.setFunction(in.choice(Comparison.class));
            case "functionRef" -> stencil.setFunctionRef(in.integer());
            case "functionMask" -> stencil.setFunctionMask(in.integer());
            case "stencilFailOperation" -> stencil.setStencilFailOperation(in.choice(Stencil.Operation.class));
            case "stencilPassAndDepthFailOperation" ->
                stencil.setDepthFailOperation(in.choice(Stencil.Operation.class));
            case "stencilPassAndDepthPassOperation" ->
                stencil.setDepthPassOperation(in.choice(Stencil.Operation.class));
            case "writeMask" -> stencil.setWriteMask(in.integer());
            default -> in.other(field);
        }
    }

    private static void maskField(ColorMask mask, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "redMask" -> mask.setRed(in.flag());
            case "greenMask" -> mask.setGreen(in.flag());
            case "blueMask" -> mask.setBlue(in.flag());
            case "alphaMask" -> mask.setAlpha(in.flag());
            default -> in.other(field);
        }
    }
}
