package dev.lucerna.io.osg;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Swizzle;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import dev.lucerna.state.TextureCubeMap.Side;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Textures, and the other attributes of a texture unit. */
final class TextureSchemas {
    private static final int GL_DEPTH_STENCIL = 0x84F9;
    private static final int GL_UNSIGNED_INT_24_8 = 0x84FA;
    private static final String SWIZZLE_LETTERS = "RGBA01";

    private TextureSchemas() {}

    private static final class TextureDraft extends Draft {
        Texture texture;
        TextureStorage storage = TextureStorage.USE_IMAGE_DATA_FORMAT;

        TextureDraft(Texture texture) {
            this.texture = texture;
        }

        @Override
        Object finish(ObjectReader reader) {
            storage.applyTo(texture);
            return texture;
        }

        @Override
        void start(Object value) {
            texture = (Texture) value;
            storage = texture.getInternalFormat() == null ? storage : TextureStorage.USE_USER_DEFINED_FORMAT;
        }
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::Texture2D" ->
                texture(name, Texture2D::new)
                        .field(
                                "Image",
                                new ImageCodec().nested(),
                                draft -> ((Texture2D) draft.texture).getImage(),
                                (draft, image) -> ((Texture2D) draft.texture).setImage(image))
                        .extending(size(), draft -> draft.texture);
            case "osg::TextureCubeMap" ->
                texture(name, TextureCubeMap::new)
                        .extending(sides(name), draft -> (TextureCubeMap) draft.texture)
                        .extending(size(), draft -> draft.texture);
            case "osg::TexEnv" ->
                AttributeSchemas.attribute(name, TexEnv::new)
                        .field("Mode", Choice.gl(TexEnv.Function.values()), TexEnv::getMode, TexEnv::setMode)
                        .field("Color", Codecs.VEC4F, TexEnv::getColor, TexEnv::setColor);
            case "osg::TexMat" ->
                AttributeSchemas.attribute(name, TexMat::new)
                        .field("Matrix", Codecs.MATRIX, TexMat::getMatrix, TexMat::setMatrix)
                        .hint("ScaleByTextureRectangleSize", Codecs.BOOLEAN, false);
            case "osg::TexEnvCombine" -> texEnvCombine(name);
            case "osg::TexGen" -> texGen(name);
            default -> null;
        };
    }

    private static Schema<TextureDraft> texture(String name, Supplier<Texture> factory) {
        return Schema.<TextureDraft>of(name, () -> new TextureDraft(factory.get()))
                .extending(sampling(), draft -> draft.texture)
                .field(
                        "InternalFormatMode",
                        Choice.counting(List.of(TextureStorage.values())),
                        draft -> draft.storage,
                        (draft, value) -> draft.storage = value)
                .extending(formatAndShadow(), draft -> draft.texture);
    }

    private static Schema<Texture> sampling() {
        Codec<Texture.Wrap> wrap = Choice.gl(Texture.Wrap.values()).optional();
        Codec<Texture.Filter> filter = Choice.gl(Texture.Filter.values()).optional();
        return Schema.<Texture>base("osg::Texture")
                .extending(StateSetSchema.attribute())
                .field("WRAP_S", wrap, Texture::getWrapS, Texture::setWrapS)
                .field("WRAP_T", wrap, Texture::getWrapT, Texture::setWrapT)
                .field("WRAP_R", wrap, Texture::getWrapR, Texture::setWrapR)
                .field("MIN_FILTER", filter, Texture::getMinFilter, Texture::setMinFilter)
                .field("MAG_FILTER", filter, Texture::getMagFilter, Texture::setMagFilter)
                .field(
                        "MaxAnisotropy",
                        Codecs.FLOAT,
                        Texture::getMaxAnisotropy,
                        (texture, value) -> texture.setMaxAnisotropy(Math.max(1, value)))
                .hint("UseHardwareMipMapGeneration", Codecs.BOOLEAN, true)
                .hint("UnRefImageDataAfterApply", Codecs.BOOLEAN, false)
                .hint("ClientStorageHint", Codecs.BOOLEAN, false)
                .field(
                        "ResizeNonPowerOfTwoHint",
                        Codecs.BOOLEAN,
                        Texture::isResizeNonPowerOfTwoHint,
                        Texture::setResizeNonPowerOfTwoHint)
                .field("BorderColor", Codecs.VEC4D, Texture::getBorderColor, Texture::setBorderColor)
                .unsupported("BorderWidth", Codecs.INT, 0);
    }

    private static Schema<Texture> formatAndShadow() {
        Codec<Object> source = Codecs.SYMBOL.optional();
        return Schema.<Texture>base("osg::Texture")
                .field(
                        "InternalFormat",
                        internalFormats().optional(),
                        Texture::getInternalFormat,
                        Texture::setInternalFormat)
                .field("SourceFormat", source, TextureSchemas::sourceFormatOf, (texture, value) -> {})
                .field(
                        "SourceType",
                        source,
                        texture -> texture.getInternalFormat() == InternalFormat.DEPTH24_STENCIL8
                                ? GL_UNSIGNED_INT_24_8
                                : null,
                        (texture, value) -> {})
                .field("ShadowComparison", Codecs.BOOLEAN, Texture::isShadowComparison, Texture::setShadowComparison)
                .field(
                        "ShadowCompareFunc",
                        Choice.gl(Comparison.values()),
                        Texture::getShadowCompareFunc,
                        Texture::setShadowCompareFunc)
                .field(
                        "ShadowTextureMode",
                        Choice.gl(Texture.ShadowTextureMode.values()),
                        Texture::getShadowTextureMode,
                        Texture::setShadowTextureMode)
                .unsupported("ShadowAmbient", Codecs.FLOAT, 0.0)
                .unsupported(
                        "ImageAttachment",
                        Codec.readOnly(TextureSchemas::readImageAccess).optional(),
                        0)
                .since(95)
                .until(154)
                .field("Swizzle", Codecs.WORD.optional(), TextureSchemas::swizzleOf, TextureSchemas::setSwizzle)
                .since(98)
                .field("MinLOD", Codecs.FLOAT, Texture::getMinLod, Texture::setMinLod)
                .since(155)
                .field("MaxLOD", Codecs.FLOAT, Texture::getMaxLod, Texture::setMaxLod)
                .since(155)
                .field("LODBias", Codecs.FLOAT, Texture::getLodBias, Texture::setLodBias)
                .since(155);
    }

    private static Schema<Texture> size() {
        return Schema.<Texture>base("osg::Texture")
                .field(
                        "TextureWidth",
                        Codecs.INT,
                        Texture::getTextureWidth,
                        (texture, width) -> texture.setTextureSize(width, texture.getTextureHeight()))
                .field(
                        "TextureHeight",
                        Codecs.INT,
                        Texture::getTextureHeight,
                        (texture, height) -> texture.setTextureSize(texture.getTextureWidth(), height));
    }

    private static Schema<TextureCubeMap> sides(String name) {
        var images = new ImageCodec();
        Codec<Image> codec = Codec.of(Codec.Presence.FLAGGED, images::readInBraces, images::writeInBraces);
        Schema<TextureCubeMap> schema = Schema.base(name);
        List<String> fields = List.of("PosX", "NegX", "PosY", "NegY", "PosZ", "NegZ");
        for (Side side : Side.values()) {
            schema = schema.field(
                    fields.get(side.ordinal()),
                    codec,
                    map -> map.getImage(side),
                    (map, image) -> map.setImage(side, image));
        }
        return schema;
    }

    private static Choice<InternalFormat> internalFormats() {
        Choice<InternalFormat> choice = Choice.gl("GL_", InternalFormat.values());
        for (InternalFormat format : InternalFormat.values()) {
            choice.unnamed(format);
        }
        for (int channels = 1; channels <= 4; channels++) {
            choice.alsoRead(channels, requireNonNull(InternalFormat.of(channels)));
        }
        return choice.alsoRead("ONE", InternalFormat.LUMINANCE)
                .alsoRead("GL_COMPRESSED_RGB_S3TC_DXT1_EXT", InternalFormat.RGB_DXT1)
                .alsoRead("GL_COMPRESSED_RGBA_S3TC_DXT1_EXT", InternalFormat.RGBA_DXT1)
                .alsoRead("GL_COMPRESSED_RGBA_S3TC_DXT3_EXT", InternalFormat.RGBA_DXT3)
                .alsoRead("GL_COMPRESSED_RGBA_S3TC_DXT5_EXT", InternalFormat.RGBA_DXT5);
    }

    /** OSG needs the format of the pixels that a render target does not have, in order to allocate it. */
    private static @Nullable Object sourceFormatOf(Texture texture) {
        InternalFormat format = texture.getInternalFormat();
        if (format == null || texture.getTextureWidth() == 0) {
            return null;
        }
        PixelFormat pixels = format.isDepth() ? PixelFormat.DEPTH_COMPONENT : PixelFormat.RGBA;
        return format == InternalFormat.DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL : pixels.glValue();
    }

    /** Returns how shaders may use the texture as an image, which is 0 if they may not. */
    private static int readImageAccess(ObjectReader reader) throws IOException {
        Input in = reader.in;
        in.readInts(NumberType.INT, 2);
        in.readNumber(NumberType.UBYTE);
        return in.readInts(NumberType.INT, 3)[1];
    }

    private static String swizzleOf(Texture texture) {
        Swizzle swizzle = texture.getSwizzle();
        var letters = new StringBuilder();
        for (Swizzle.Channel channel : List.of(swizzle.red(), swizzle.green(), swizzle.blue(), swizzle.alpha())) {
            letters.append(SWIZZLE_LETTERS.charAt(channel.ordinal()));
        }
        return letters.toString();
    }

    private static void setSwizzle(Texture texture, String letters) {
        if (!letters.matches("[" + SWIZZLE_LETTERS + "]{4}")) {
            throw new IllegalArgumentException("There is no swizzle " + Tokenizer.quote(letters));
        }
        List<Swizzle.Channel> channels = letters.chars()
                .mapToObj(letter -> Swizzle.Channel.values()[SWIZZLE_LETTERS.indexOf(letter)])
                .toList();
        texture.setSwizzle(new Swizzle(channels.get(0), channels.get(1), channels.get(2), channels.get(3)));
    }

    private static Schema<TexEnvCombine> texEnvCombine(String name) {
        Choice<TexEnvCombine.Combine> combines = Choice.gl(TexEnvCombine.Combine.values());
        Choice<TexEnvCombine.Source> sources = Choice.gl(TexEnvCombine.Source.values());
        Choice<TexEnvCombine.Operand> operands = Choice.gl(TexEnvCombine.Operand.values());
        return AttributeSchemas.attribute(name, TexEnvCombine::new)
                .field("Combine_RGB", combines, TexEnvCombine::getCombineRgb, TexEnvCombine::setCombineRgb)
                .field("Combine_Alpha", combines, TexEnvCombine::getCombineAlpha, TexEnvCombine::setCombineAlpha)
                .extending(arguments("Source#_RGB", sources, TexEnvCombine::getSourceRgb, TexEnvCombine::setSourceRgb))
                .extending(arguments(
                        "Source#_Alpha", sources, TexEnvCombine::getSourceAlpha, TexEnvCombine::setSourceAlpha))
                .extending(
                        arguments("Operand#_RGB", operands, TexEnvCombine::getOperandRgb, TexEnvCombine::setOperandRgb))
                .extending(arguments(
                        "Operand#_Alpha", operands, TexEnvCombine::getOperandAlpha, TexEnvCombine::setOperandAlpha))
                .field("Scale_RGB", Codecs.FLOAT, TexEnvCombine::getScaleRgb, TexEnvCombine::setScaleRgb)
                .field("Scale_Alpha", Codecs.FLOAT, TexEnvCombine::getScaleAlpha, TexEnvCombine::setScaleAlpha)
                .field("ConstantColor", Codecs.VEC4F, TexEnvCombine::getConstantColor, TexEnvCombine::setConstantColor);
    }

    private interface ArgumentSetter<V> {
        void set(TexEnvCombine owner, int argument, V value);
    }

    private static <V> Schema<TexEnvCombine> arguments(
            String pattern, Codec<V> codec, BiFunction<TexEnvCombine, Integer, V> getter, ArgumentSetter<V> setter) {
        Schema<TexEnvCombine> schema = Schema.base("osg::TexEnvCombine");
        for (int i = 0; i < TexEnvCombine.ARGUMENTS; i++) {
            int argument = i;
            schema = schema.field(
                    pattern.replace("#", Integer.toString(argument)),
                    codec,
                    owner -> getter.apply(owner, argument),
                    (owner, value) -> setter.set(owner, argument, value));
        }
        return schema;
    }

    private static Schema<TexGen> texGen(String name) {
        Schema<TexGen> schema = AttributeSchemas.attribute(name, TexGen::new)
                .field("Mode", Choice.gl(TexGen.Mapping.values()), TexGen::getMode, TexGen::setMode);
        for (TexGen.Coord coord : TexGen.Coord.values()) {
            schema = schema.field(
                    "Plane" + coord,
                    Codecs.VEC4D.optional(),
                    owner -> owner.getPlane(coord),
                    (owner, plane) -> owner.setPlane(coord, plane));
        }
        return schema;
    }
}
