package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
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
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.Stencil;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The attributes that govern how primitives become pixels. */
final class AttributeSchemas {
    private static final int FRAGMENT_DEPTH = 0x8452;

    private AttributeSchemas() {}

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::ShadeModel" -> shadeModel(name);
            case "osg::CullFace" ->
                attribute(name, CullFace::new)
                        .field("Mode", Choice.gl(Face.values()), CullFace::getFace, CullFace::setFace);
            case "osg::FrontFace" ->
                attribute(name, FrontFace::new)
                        .field(
                                "Mode",
                                Choice.gl(FrontFace.Winding.values()),
                                FrontFace::getWinding,
                                FrontFace::setWinding);
            case "osg::LineWidth" ->
                attribute(name, LineWidth::new).field("Width", Codecs.FLOAT, LineWidth::getWidth, LineWidth::setWidth);
            case "osg::Point" -> point(name);
            case "osg::BlendFunc" -> blendFunc(name);
            case "osg::AlphaFunc" -> alphaFunc(name);
            case "osg::Depth" -> depth(name);
            case "osg::Stencil" -> stencil(name);
            case "osg::ColorMask" -> colorMask(name);
            case "osg::PolygonMode" -> polygonMode(name);
            case "osg::PolygonOffset" -> polygonOffset(name);
            case "osg::Fog" -> fog(name);
            case "osg::ClipPlane" -> clipPlane(name);
            default -> null;
        };
    }

    static <T extends SceneObject> Schema<T> attribute(String name, Supplier<T> factory) {
        return Schema.<T>of(name, factory).extending(StateSetSchema.attribute());
    }

    private static Schema<ShadeModel> shadeModel(String name) {
        Choice<ShadeModel.Shading> modes = new Choice<ShadeModel.Shading>()
                .with(ShadeModel.Shading.FLAT, "FLAT", 0x1D00)
                .with(ShadeModel.Shading.SMOOTH, "SMOOTH", 0x1D01);
        return attribute(name, ShadeModel::new).field("Mode", modes, ShadeModel::getShading, ShadeModel::setShading);
    }

    private static Schema<Point> point(String name) {
        return attribute(name, Point::new)
                .field("Size", Codecs.FLOAT, Point::getSize, Point::setSize)
                .field("FadeThresholdSize", Codecs.FLOAT, Point::getFadeThresholdSize, Point::setFadeThresholdSize)
                .field(
                        "DistanceAttenuation",
                        Codecs.VEC3F,
                        Point::getDistanceAttenuation,
                        Point::setDistanceAttenuation)
                .field("MinSize", Codecs.FLOAT, Point::getMinSize, Point::setMinSize)
                .field("MaxSize", Codecs.FLOAT, Point::getMaxSize, Point::setMaxSize);
    }

    private static Schema<BlendFunc> blendFunc(String name) {
        Choice<BlendFunc.Factor> factors = Choice.gl(BlendFunc.Factor.values());
        return attribute(name, BlendFunc::new)
                .field("SourceRGB", factors, BlendFunc::getSourceRgb, BlendFunc::setSourceRgb)
                .field("SourceAlpha", factors, BlendFunc::getSourceAlpha, BlendFunc::setSourceAlpha)
                .field("DestinationRGB", factors, BlendFunc::getDestinationRgb, BlendFunc::setDestinationRgb)
                .field("DestinationAlpha", factors, BlendFunc::getDestinationAlpha, BlendFunc::setDestinationAlpha);
    }

    private static Schema<AlphaFunc> alphaFunc(String name) {
        return attribute(name, AlphaFunc::new)
                .field("Function", Choice.gl(Comparison.values()), AlphaFunc::getFunction, AlphaFunc::setFunction)
                .field("ReferenceValue", Codecs.FLOAT, AlphaFunc::getReferenceValue, AlphaFunc::setReferenceValue);
    }

    private static Schema<Depth> depth(String name) {
        return attribute(name, Depth::new)
                .field("Function", Choice.gl(Comparison.values()), Depth::getFunction, Depth::setFunction)
                .field("ZNear", Codecs.DOUBLE, Depth::getNear, Depth::setNear)
                .field("ZFar", Codecs.DOUBLE, Depth::getFar, Depth::setFar)
                .field("WriteMask", Codecs.BOOLEAN, Depth::isWriteMask, Depth::setWriteMask);
    }

    private static Schema<Stencil> stencil(String name) {
        Choice<Stencil.Operation> operations = Choice.gl(Stencil.Operation.values());
        return attribute(name, Stencil::new)
                .field("Function", Choice.gl(Comparison.values()), Stencil::getFunction, Stencil::setFunction)
                .field("FunctionRef", Codecs.INT, Stencil::getFunctionRef, Stencil::setFunctionRef)
                .field("FunctionMask", Codecs.MASK, Stencil::getFunctionMask, Stencil::setFunctionMask)
                .field(
                        "StencilFailOperation",
                        operations,
                        Stencil::getStencilFailOperation,
                        Stencil::setStencilFailOperation)
                .field(
                        "StencilPassAndDepthFailOperation",
                        operations,
                        Stencil::getDepthFailOperation,
                        Stencil::setDepthFailOperation)
                .field(
                        "StencilPassAndDepthPassOperation",
                        operations,
                        Stencil::getDepthPassOperation,
                        Stencil::setDepthPassOperation)
                .field("WriteMask", Codecs.MASK, Stencil::getWriteMask, Stencil::setWriteMask);
    }

    private static Schema<ColorMask> colorMask(String name) {
        return attribute(name, ColorMask::new)
                .field("RedMask", Codecs.BOOLEAN, ColorMask::isRed, ColorMask::setRed)
                .field("GreenMask", Codecs.BOOLEAN, ColorMask::isGreen, ColorMask::setGreen)
                .field("BlueMask", Codecs.BOOLEAN, ColorMask::isBlue, ColorMask::setBlue)
                .field("AlphaMask", Codecs.BOOLEAN, ColorMask::isAlpha, ColorMask::setAlpha);
    }

    private static Schema<PolygonMode> polygonMode(String name) {
        Codec<Boolean> flag = Codecs.BOOLEAN.labelled("UseFrontAndBack");
        Choice<PolygonMode.Style> styles = Choice.gl(PolygonMode.Style.values());
        Schema<PolygonMode> mode =
                LightingSchemas.sided(name, "Mode", flag, styles, PolygonMode::getMode, PolygonMode::setMode);
        return attribute(name, PolygonMode::new).extending(mode);
    }

    private static Schema<PolygonOffset> polygonOffset(String name) {
        return attribute(name, PolygonOffset::new)
                .field("Factor", Codecs.FLOAT, PolygonOffset::getFactor, PolygonOffset::setFactor)
                .field("Units", Codecs.FLOAT, PolygonOffset::getUnits, PolygonOffset::setUnits);
    }

    private static Schema<Fog> fog(String name) {
        return attribute(name, Fog::new)
                .field("Mode", Choice.gl(Fog.Falloff.values()), Fog::getMode, Fog::setMode)
                .field("Start", Codecs.FLOAT, Fog::getStart, Fog::setStart)
                .field("End", Codecs.FLOAT, Fog::getEnd, Fog::setEnd)
                .field("Density", Codecs.FLOAT, Fog::getDensity, Fog::setDensity)
                .field("Color", Codecs.VEC4F, Fog::getColor, Fog::setColor)
                .unsupported(
                        "FogCoordinateSource",
                        new Choice<Integer>().with(FRAGMENT_DEPTH, "DEPTH", FRAGMENT_DEPTH),
                        FRAGMENT_DEPTH)
                .field("UseRadialFog", Codecs.BOOLEAN, Fog::isRadial, Fog::setRadial);
    }

    private static Schema<ClipPlane> clipPlane(String name) {
        return attribute(name, ClipPlane::new)
                .field("ClipPlane", Codecs.VEC4D, ClipPlane::getClipPlane, ClipPlane::setClipPlane)
                .field("ClipPlaneNum", Codecs.INT, ClipPlane::getClipPlaneNum, ClipPlane::setClipPlaneNum);
    }
}
